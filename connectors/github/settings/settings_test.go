package settings

import "testing"

func TestIsRepo(t *testing.T) {
	for name, want := range map[string]bool{"Acme/shop.js": true, "acme/.github": true, "acme": false, "acme/..": false, "a/b/c": false, "a/b?c": false, "acme/*": false} {
		if IsRepo(name) != want {
			t.Errorf("%q: want %v", name, want)
		}
	}
}
