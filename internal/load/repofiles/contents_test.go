package repofiles

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/testkit"
)

func indexOf(t *testing.T, dir, cache string) *Index {
	t.Helper()
	checkout, err := ReadCheckout(dir, Unignored)
	testkit.Must(t, err)
	index, err := checkout.Index(cache)
	testkit.Must(t, err)
	return index
}

func TestTheCacheIsUsedOnlyWhileItIsRight(t *testing.T) {
	dir, cache := folder(t, map[string]string{"cart/total.go": cartCode, "README.md": "# Shop\n\nIt sells things.\n"}), t.TempDir()
	source := filepath.Join(dir, "cart/total.go")
	indexOf(t, dir, cache)
	files, _ := filepath.Glob(filepath.Join(cache, "*"))
	if len(files) != 1 {
		t.Fatalf("the cache holds %q", files)
	}
	damage := func(edit func([]byte) []byte) func() error {
		return func() error {
			data, _ := os.ReadFile(files[0])
			return os.WriteFile(files[0], edit(data), 0o600)
		}
	}
	for _, step := range []struct {
		name    string
		change  func() error
		rebuilt bool
	}{
		{"nothing", func() error { return nil }, false},
		{"an edit that keeps the size and time", func() error {
			was, _ := os.Stat(source)
			testkit.Must(t, os.WriteFile(source, []byte(strings.ReplaceAll(cartCode, "Discount", "Shipping")), 0o600))
			return os.Chtimes(source, was.ModTime(), was.ModTime())
		}, true},
		{"a link", func() error { return os.Symlink(source, filepath.Join(dir, "link.go")) }, false},
		{"a rename", func() error { return os.Rename(source, filepath.Join(dir, "sum.go")) }, true},
		{"a cut cache", damage(func(data []byte) []byte { return data[:len(data)/2] }), true},
		{"a flipped bit", damage(func(data []byte) []byte { data[len(data)-9] ^= 1; return data }), true},
		{"an empty cache", damage(func([]byte) []byte { return nil }), true},
	} {
		testkit.Must(t, step.change())
		before, _ := os.Stat(files[0])
		got := indexOf(t, dir, cache)
		after, _ := os.Stat(files[0])
		if rebuilt := !os.SameFile(before, after); rebuilt != step.rebuilt {
			t.Errorf("%s: rebuilt is %v", step.name, rebuilt)
		}
		if string(got.encode()) != string(indexOf(t, dir, "").encode()) {
			t.Errorf("%s: the index differs from a fresh one", step.name)
		}
	}
	if index := indexOf(t, dir, filepath.Join(dir, "README.md", "no folder")); index.code.Files() == 0 {
		t.Error("there is no index where the cache cannot be written")
	}
}

func TestTheCacheIsBounded(t *testing.T) {
	cache := t.TempDir()
	for n := range cachedIndexes + 3 {
		indexOf(t, folder(t, map[string]string{fmt.Sprint(n, ".go"): cartCode}), cache)
	}
	if files, _ := os.ReadDir(cache); len(files) != cachedIndexes {
		t.Errorf("it holds %d files", len(files))
	}
}

func TestACommitIsNamedOnlyForAWholeCloneOfTheRepository(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	dir := folder(t, map[string]string{"cart/total.go": cartCode})
	for _, command := range []string{"init", "add .", "-c user.name=a -c user.email=a@example.com commit -m a"} {
		git(dir, strings.Fields(command)...)
	}
	for origin, want := range map[string]bool{
		"https://github.example/Acme/Shop": true, "git@github.example:acme/shop.git": true,
		"https://github.example/acme/tools": false, "https://github.example/not-acme/shop": false,
	} {
		git(dir, "config", "remote.origin.url", origin)
		if got := CommitOf(dir, "acme/shop"); (got != "") != want {
			t.Errorf("%s: %q", origin, got)
		}
	}
	git(dir, "config", "remote.origin.url", "https://github.example/acme/shop")
	below := CommitOf(filepath.Join(dir, "cart"), "acme/shop")
	git(dir, "config", "core.sparseCheckout", "true")
	if sparse := CommitOf(dir, "acme/shop"); below+sparse != "" {
		t.Errorf("a folder below the top: %q; a sparse checkout: %q", below, sparse)
	}
}
