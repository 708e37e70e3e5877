package pack

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestKeywords(t *testing.T) {
	for _, c := range []struct{ keyword, text, want string }{
		{"add", "please ADD a field", "ADD"},
		{"add", "change my address", ""},
		{"add", "the padd and add_user", ""},
		{"can", "it can't load", ""},
		{"user", "the user's name", "user"},
		{"doesn't work", "it doesn’t\n  work", "doesn’t\n  work"},
		{"multi-step", "a multi step task", "multi step"},
		{"vulnerab*", "two vulnerabilities", "vulnerab"},
		{"c++", "in C++17", "C++"},
		{"/command", "type /command now", "/command"},
		{"만들", "스킬을 만들어줘", "만들"},
		{"검증", "코드검증을 해", "검증"},
		{"api", "API를 연동", "API"},
		{"café", "au CAFÉ.", "CAFÉ"},
		{"caf", "au café", ""},
	} {
		got := ""
		for _, hit := range NewMatcher([]*Pattern{Keyword(c.keyword)}).First(c.text) {
			got += c.text[hit.Start:hit.End]
		}
		if got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.keyword, c.text, got, c.want)
		}
	}
}

func TestFirstAndAll(t *testing.T) {
	m := NewMatcher([]*Pattern{Keyword("tea"), Keyword("green tea"), Keyword("green")})
	const text = "green tea, then tea"
	words := func(hits []Hit) (all []string) {
		for _, hit := range hits {
			all = append(all, text[hit.Start:hit.End])
		}
		return all
	}
	if got, want := words(m.First(text)), []string{"green tea", "green", "tea"}; !slices.Equal(got, want) {
		t.Errorf("First: %q, want %q", got, want)
	}
	if got, want := words(m.All(text)), []string{"green tea", "green", "tea", "tea"}; !slices.Equal(got, want) {
		t.Errorf("All: %q, want %q", got, want)
	}
}

func TestPrefilterLosesNoMatch(t *testing.T) {
	atoms := []string{"abc", "ab", "B", "c-d", " ", "É", "검증", `\d+`, `\w*`, `\b`, "(abc|bcd)", "(ab|c)?", "(?-i:ABC)", "[ab]", "(abd)+", "^", "$", ":"}
	pieces := []string{"abc", "ABC", "ab", "bcd", "abd", "b", "c-d", " ", "\n", "é", "검증", "12", ":"}
	testkit.Property(t, func(t *rapid.T) {
		expr := strings.Join(rapid.SliceOfN(rapid.SampledFrom(atoms), 1, 4).Draw(t, "regex"), "")
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "text"), "")
		pattern, err := NewRegex(expr)
		if err != nil {
			t.Fatal(err)
		}
		var got, want []string
		for _, hit := range NewMatcher([]*Pattern{pattern}).All(text) {
			got = append(got, text[hit.Start:hit.End])
		}
		for line := range strings.SplitSeq(text, "\n") {
			want = append(want, regexp.MustCompile("(?i)"+expr).FindAllString(line, -1)...)
		}
		if want = slices.DeleteFunc(want, func(s string) bool { return s == "" }); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func BenchmarkMatch(b *testing.B) {
	exprs := []string{`CVE-\d{4}-\d+`, `\w+(Error|Exception):`, `goroutine \d+ \[`, `p9[059] latency`}
	words := strings.Fields("crash leak slow gdpr proposal regression expected reproduce timeout injection refactor thanks")
	var patterns []*Pattern
	for _, expr := range exprs {
		p, _ := NewRegex(expr)
		patterns = append(patterns, p)
	}
	for _, word := range words {
		patterns = append(patterns, Keyword(word))
	}
	text := strings.Repeat("When the cart holds more than ten items, the checkout page shows the wrong total.\n", 30)
	b.Run("matcher", func(b *testing.B) {
		for m := NewMatcher(patterns); b.Loop(); {
			m.First(text)
		}
	})
	b.Run("baseline-regexp", func(b *testing.B) {
		for re := regexp.MustCompile("(?i)" + strings.Join(append(exprs, words...), "|")); b.Loop(); {
			re.FindAllStringIndex(text, -1)
		}
	})
}
