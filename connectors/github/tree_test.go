package github

import (
	"maps"
	"net/http"
	"slices"
	"testing"

	"intake/internal/testkit/githubfake"
)

func TestTree(t *testing.T) {
	r := newRig(t)
	read := func(last *Tree) *Tree {
		t.Helper()
		tree, err := r.Tree(t.Context(), shop, last)
		if err != nil {
			t.Fatal(err)
		}
		return tree
	}
	empty := read(nil)
	equal(t, "an empty repository", empty.Commit == "" && len(empty.Paths) == 0, true)
	if _, err := r.Tree(t.Context(), "acme/hidden", nil); err == nil {
		t.Error("an unreadable repository passed for an empty one")
	}

	files := map[string]string{".github/CODEOWNERS": "* @acme/all", "CODEOWNERS": "unused", "a/b/c.go": "", "a/b/d.go": "", "a/e.go": "", "z/f.go": ""}
	r.fake.SetRepo(githubfake.Repo{Name: shop, Files: files, TreeLimit: 3})
	tree := read(empty)
	if want := slices.Sorted(maps.Keys(files)); !slices.Equal(tree.Paths, want) || tree.Partial {
		t.Errorf("got %+v, want %q", tree, want)
	}
	equal(t, "CODEOWNERS", string(tree.Codeowners), "* @acme/all")

	before := len(r.fake.Calls())
	equal(t, "the unchanged tree", read(tree), tree)
	calls := r.fake.Calls()[before:]
	equal(t, "its cost", len(calls) == 1 && calls[0].Status == http.StatusNotModified, true)
}

func TestTreeWhereHEADIsNotResolved(t *testing.T) {
	r := newRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Files: map[string]string{"a/b.go": ""}})
	r.fake.Inject(githubfake.Fault{Path: "/commits/", Status: http.StatusNotFound})
	if tree, err := r.Tree(t.Context(), shop, nil); err != nil || !slices.Equal(tree.Paths, []string{"a/b.go"}) {
		t.Errorf("got %+v, %v", tree, err)
	}
}
