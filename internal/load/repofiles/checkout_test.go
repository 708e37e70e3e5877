package repofiles

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func folder(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestACheckoutHasNoIgnoredOrDeletedFile(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	dir := folder(t, map[string]string{"shop/café.go": "", "shop/gone.go": "", "shop2/new.go": "", "build/scratch.go": "", ".gitignore": "build/", "node_modules/left.js": ""})
	for _, args := range [][]string{{"init"}, {"add", "shop"}} {
		if out, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	os.Remove(filepath.Join(dir, "shop/gone.go"))
	for _, which := range []Files{Tracked, Unignored} {
		repo, err := ReadCheckout(dir, which)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]bool{"shop/café.go": true, "new.go": which == Unignored, "gone.go": false, "scratch.go": false, "left.js": false} {
			if repo.Has(name) != want {
				t.Errorf("with files %d, Has(%q) = %v", which, name, !want)
			}
		}
	}
}

func TestOwnersAsPeopleSaveThem(t *testing.T) {
	const clean = "# Owners\n\n* @acme/all\n/shop/ @acme/shop\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, content := range map[string]string{
		"clean": clean, "BOM": "\uFEFF" + clean, "UTF-16": utf16, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":   strings.ReplaceAll(clean, "\n", "\r"),
		"tabs": strings.ReplaceAll(clean, " ", "\t"), "no last newline": strings.TrimSpace(clean), "title": "Code owners\n" + clean,
	} {
		repo, err := ReadCheckout(folder(t, map[string]string{
			".github/CODEOWNERS": content, "CODEOWNERS": "* @shadowed", "shop/cart.go": "", "node_modules/left/pad.js": "",
		}), Unignored)
		if err != nil {
			t.Fatal(err)
		}
		if got := repo.Owners([]string{"shop/cart.go"}); !slices.Equal(got, []string{"@acme/shop"}) || repo.Has("pad.js") {
			t.Errorf("%s: owners %q, has pad.js %v", name, got, repo.Has("pad.js"))
		}
	}
}

func TestWrongFolderIsNamed(t *testing.T) {
	dir := folder(t, map[string]string{"README.md": ""})
	for _, wrong := range []string{filepath.Join(dir, "missing"), filepath.Join(dir, "README.md")} {
		if _, err := ReadCheckout(wrong, Unignored); err == nil || !strings.Contains(err.Error(), wrong) {
			t.Errorf("ReadCheckout(%q, Unignored): %v", wrong, err)
		}
	}
	if repo, err := ReadCheckout(dir, Unignored); err != nil || !repo.Empty() {
		t.Errorf("a folder with only a README is not empty (%v)", err)
	}
}
