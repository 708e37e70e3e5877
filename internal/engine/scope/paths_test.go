package scope

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/text/trace"
)

var shopPaths = strings.Fields(`README.md main.go docs/checkout.md index.js
	internal/cart/cart.go internal/cart/cart_test.go internal/cart/coupon.go
	internal/payments/stripe.go internal/payments/refund.go internal/payments/handler.go internal/orders/handler.go
	internal/users/handler.go internal/auth/login.go internal/auth/password_reset.go internal/auth/session.go
	web/src/components/CheckoutButton.tsx web/src/components/CheckoutButton.test.tsx web/src/router/index.js web/logo.png
	billing/src/main/java/com/acme/billing/Invoice.java legacy/src/main/java/com/acme/legacy/Invoice.java
	shoplib/export/csv_writer.py vendor/github.com/lib/pq/conn.go`)

func TestRank(t *testing.T) {
	repo := New(shopPaths, nil)
	for _, c := range []struct{ name, title, text, want string }{
		{"container path", "", "panic: boom\n\ngoroutine 1 [running]:\nshop/internal/orders.List()\n\t/app/internal/orders/handler.go:9 +0x1\nmain.main()\n\t/app/main.go:3 +0x1",
			"internal/orders/handler.go main.go"},
		{"JVM package", "", "java.lang.NullPointerException\n\tat com.acme.legacy.Invoice.total(Invoice.java:4)", "legacy/src/main/java/com/acme/legacy/Invoice.java"},
		{"library's namesake", "", "TypeError: x\n    at next (/app/node_modules/express/lib/router/index.js:2:1)", ""},
		{"installed copy of this project", "", "Traceback (most recent call last):\n  File \"/v/site-packages/shoplib/export/csv_writer.py\", line 2, in f\nKeyError: 1",
			"shoplib/export/csv_writer.py"},
		{"compiled file", "", "TypeError: x\n    at f (/srv/dist/components/CheckoutButton.js:2:1)", "web/src/components/CheckoutButton.tsx"},
		{"Windows path", "Typo", `See C:\work\shop\internal\cart\coupon.go.`, "internal/cart/coupon.go"},
		{"named test", "Flaky", "cart_test.go fails now and then", "internal/cart/cart_test.go"},
		{"named folder", "Tidy up", "Split internal/cart/ in two", "internal/cart/cart.go"},
		{"identifier", "CheckoutButton stays disabled", "", "web/src/components/CheckoutButton.tsx"},
		{"nouns", "Password reset emails never arrive", "", "internal/auth/password_reset.go"},
		{"plural", "Refunds are paid twice", "", "internal/payments/refund.go"},
		{"chat", "", "coupons do nothing since Monday", "internal/cart/coupon.go"},
		{"ambiguous name", "Oops", "handler.go is too long", ""},
		{"absent path", "Oops", "see lib/missing/thing.rb", ""},
		{"nothing in common", "The app is wrong", "It shows an error in the main file. Please fix this issue.", ""},
	} {
		q := Query{Title: c.title, Text: c.text}
		if signal := trace.Find(c.text); signal != nil {
			q.Frames = signal.Frames
		}
		if got := strings.Join(repo.Rank(q, 5), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRankNamesOnlyWhatIsThere(t *testing.T) {
	pieces := rapid.SampledFrom(append(strings.Fields(`/ . .. \ @ _ é cart Handler .go`), append(shopPaths, " ", "")...))
	texts := rapid.Map(rapid.SliceOfN(pieces, 0, 6), func(p []string) string { return strings.Join(p, "") })
	testkit.Property(t, func(t *rapid.T) {
		paths, limit := rapid.SliceOf(texts).Draw(t, "paths"), rapid.IntRange(0, 5).Draw(t, "limit")
		q := Query{Title: texts.Draw(t, "title"), Text: texts.Draw(t, "text"), Paths: rapid.SliceOf(texts).Draw(t, "named")}
		q.Frames = []Frame{{File: texts.Draw(t, "file"), Function: texts.Draw(t, "function"), Own: true}}
		repo := New(paths, nil)
		got := repo.Rank(q, limit)
		if len(got) > limit || !slices.Equal(got, repo.Rank(q, limit)) {
			t.Fatalf("%q is too long or not repeatable", got)
		}
		for i, p := range got {
			if !slices.Contains(paths, p) || slices.Contains(got[:i], p) {
				t.Fatalf("%q is absent or repeated", p)
			}
		}
	})
}

func TestOwners(t *testing.T) {
	repo := New(shopPaths, []byte("* @acme/all\n/internal/payments/ @acme/pay pay@example.com # money\n*.go not-an-owner\n[bad @x\n/docs/\n"))
	got := repo.Owners([]string{"internal/payments/refund.go", "docs/checkout.md", "main.go", "index.js"})
	if want := []string{"@acme/pay", "pay@example.com", "@acme/all"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOwnersReadsPatternsAsGitHubDoes(t *testing.T) {
	for _, c := range []struct{ rule, owned, other string }{
		{"/app/routes/$slug.tsx @web", "app/routes/$slug.tsx", "app/routes/slug.tsx"},
		{`/pages/\[id\]/ @web`, "pages/[id]/edit.js", "pages/i/edit.js"},
		{"/pages/[id]/ @web", "pages/[id]/edit.js", "pages/i/edit.js"},
		{"(shop)/{a,b}+@c/ @web", "(shop)/{a,b}+@c/x", "(shop)/a+@c/x"},
		{"/módulos/ @web", "módulos/cart.py", "a/módulos/cart.py"},
		{"/web/ @web web@example.technology", "web/cart.js", "web"},
		{`My\ App/ @web # ours`, "src/My App/cart.py", "App/cart.py"},
		{"docs/*\t@web", "docs/a.md", "docs/more/a.md"},
		{"*.js @web", "a/b.js", "a/b.jsx"},
		{"**/logs @web", "a/logs/b/c", "a/catalogs/b"},
		{"/c#/ @web", "c#/a.cs", "c/a.cs"},
	} {
		repo := New(nil, []byte("\uFEFF* @all\r\n"+c.rule))
		if got := repo.Owners([]string{c.owned, c.other}); got[0] != "@web" || got[len(got)-1] != "@all" || repo.OwnersWarning() != nil {
			t.Errorf("%s: %q, %v", c.rule, got, repo.OwnersWarning())
		}
	}
}

func TestOwnersNamesTheLinesThatItSkips(t *testing.T) {
	warning := fmt.Sprint(New(nil, []byte("# ours\n/My App/ @web\n\n!docs @web\na\\")).OwnersWarning())
	for _, want := range []string{`line 2: "App/" is not a @user`, "line 4: a pattern cannot be negated", "line 5: "} {
		if !strings.Contains(warning, want) {
			t.Errorf("%q lacks %q", warning, want)
		}
	}
}

func TestHasAndEmpty(t *testing.T) {
	repo := New(shopPaths, nil)
	for name, want := range map[string]bool{
		"payment": true, "PasswordReset": true, "checkout button": true, "internal/auth/": true, "csv_writer.py": true, "wishlist": false, "": false,
	} {
		if repo.Has(name) != want {
			t.Errorf("Has(%q) = %v", name, !want)
		}
	}
	var unknown *Repo
	if repo.Empty() || unknown.Empty() || !New(nil, nil).Empty() || !New([]string{"README.md", "LICENSE", ".gitignore"}, nil).Empty() {
		t.Error("only a known repository without source is empty")
	}
}

func BenchmarkRank(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("order cart user payment session cache queue report search export invoice token mail image price stock")
	for i := range 2000 {
		words = append(words, fmt.Sprintf("topic%c%c%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/676))
	}
	skewed := rand.NewZipf(random, 1.1, 4, uint64(len(words)-1))
	word := func() string { return words[skewed.Uint64()] }
	var paths []string
	for len(paths) < 100_000 {
		dir := "src/" + word() + "/" + word() + "/" + word() + "/"
		for range 10 {
			paths = append(paths, dir+word()+"_"+word()+".go")
		}
	}
	q := Query{Title: "Invoice export drops the payment when the cart is cached"}
	for range 100 {
		q.Text += "Then I open the " + word() + " page again. "
	}
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			New(paths, nil)
		}
	})
	b.Run("rank", func(b *testing.B) {
		repo := New(paths, nil)
		for b.Loop() {
			repo.Rank(q, 5)
		}
	})
	b.Run("baseline: scan every path", func(b *testing.B) {
		for b.Loop() {
			terms, best := pathWords(q.Title+" "+q.Text), 0
			for _, p := range paths {
				score := 0
				for _, term := range terms {
					if strings.Contains(p, term) {
						score++
					}
				}
				best = max(best, score)
			}
		}
	})
}
