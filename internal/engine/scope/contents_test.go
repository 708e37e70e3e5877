package scope

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine/code"
	"intake/internal/text"
)

func indexed(files map[string]string) *Repo {
	var b code.Builder
	for path, content := range files {
		b.Add(path, []byte(content))
	}
	return New(slices.Collect(maps.Keys(files)), nil).WithCode(b.Build())
}

func TestLocateAddsNamedFilesThatAreNotSource(t *testing.T) {
	repo := indexed(map[string]string{
		"cart/total.go":    "package cart\n\nfunc applyDiscount() {}\n",
		"auth/login.go":    "package auth\n\nfunc checkPassword() {}\n",
		"deploy/shop.yaml": "replicas: 2\n",
	})
	for _, c := range []struct{ title, body, want string }{
		{"Raise the replicas in shop.yaml", "", "deploy/shop.yaml"},
		{"applyDiscount rounds down", "We deploy with deploy/shop.yaml.", "cart/total.go deploy/shop.yaml"},
		{"Who wants lunch?", "", ""},
	} {
		locations, known := repo.Locate(text.Parse(c.title, c.body), 2)
		var paths []string
		for _, l := range locations {
			paths = append(paths, l.Path)
		}
		if got := strings.Join(paths, " "); !known || got != c.want {
			t.Errorf("%q: got %q, want %q", c.title, got, c.want)
		}
	}
}

func TestNamesServeWithoutIndexedSource(t *testing.T) {
	for _, repo := range []*Repo{nil, New(shopPaths, nil), indexed(map[string]string{"README.md": "cart", "cart.cob": "cart"})} {
		if _, known := repo.Locate(text.Parse("cart", ""), 5); known {
			t.Error("the contents are said to be known")
		}
	}
}
