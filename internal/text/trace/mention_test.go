package trace

import "testing"

func TestMentioned(t *testing.T) {
	for input, want := range map[string]string{
		"getting a KeyError in cart.py, line 12":                  "KeyError | - | cart.py:12 | -",
		"see line 7 of `src/cart.rb` (NoMethodError)":             "NoMethodError | - | src/cart.rb:7 | -",
		"it dies at store.go:88 with a nil map":                   "- | - | store.go:88 | -",
		"test_refund fails, and so does CartTest#addsItem":        "- | - | - | test_refund",
		"logs say db.errors.Timeout: no reply":                    "db.errors.Timeout | - | - | -",
		"CartTest#addsItem is red":                                "- | - | - | CartTest#addsItem",
		"Testing on Node.js gives an Error":                       "- | - | - | -",
		"a TypeError from /app/node_modules/express/router.js:10": "TypeError | - | - | -",
	} {
		found := Mentioned(input)
		if got := summary(&found); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}
