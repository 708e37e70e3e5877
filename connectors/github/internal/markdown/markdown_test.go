package markdown

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/engine/comment"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func filledWith(s string) *wire.Intake {
	return &wire.Intake{
		ID: s, Author: s, Source: s, Title: s, Body: s, URL: "https://example.com/" + s, Severity: s,
		Verdict:    wire.Verdict{Type: wire.Idea},
		Draft:      wire.Draft{Profile: s, Route: s, ScopeHints: []string{s}, ACCandidates: []string{s}, Details: wire.Details{Question: s}},
		Duplicates: []wire.Duplicate{{ID: s, Title: s, Source: "github", Project: s, URL: "https://example.com/issues/" + s, Likely: true}},
		Links:      []wire.Link{{Repo: s, Number: 1, URL: s}},
	}
}

func commentOn(in *wire.Intake, to Audience) string {
	return Comment(in, comment.Of(in, comment.Setting{Public: to.Public}), comment.BuiltIn(), to)
}

func checkInert(t interface{ Fatalf(string, ...any) }, s string) {
	in := filledWith(s)
	title, issue := Issue(in, Audience{})
	if live := githubfake.Pings(title); len(live) > 0 || len(title) > 256 || strings.TrimSpace(title) == "" {
		t.Fatalf("the title %q has %q live, or a wrong length", title, live)
	}
	if titleEdited, bodyEdited := Edited(title, issue); titleEdited || bodyEdited {
		t.Fatalf("an untouched issue reads as edited:\n%s", issue)
	}
	for kind, body := range map[string]string{KindComment: commentOn(in, Audience{}), KindAnswer: Answer(in, s, s, Audience{}), KindIssue: issue} {
		if live := githubfake.Pings(body); len(live) > 0 || len(body) > 60_000 || MarkerIn(body).Kind != kind {
			t.Fatalf("the %s has %q live, %d bytes and marker %v:\n%.2000s", kind, live, len(body), MarkerIn(body), body)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"`", "``", "```", "~~~", "\n", "\r", "\n\n", " ", "\\", "\x00", "\xff", "]", ")", "<", "a", "</details>", "<!--", "-->",
		" @everyone ", "closes #1", " GH-2", "\n<!-- intake:v1 answer -->", strings.Repeat("`", 100),
	})
	testkit.Property(t, func(t *rapid.T) { checkInert(t, strings.Join(rapid.SliceOfN(piece, 0, 12).Draw(t, "pieces"), "")) })
	checkInert(t, strings.Repeat("é` @a\n", 20_000))
	checkInert(t, strings.Repeat("`", 20_000))
}

func FuzzTextStaysText(f *testing.F) {
	f.Add("``` @everyone\n```\ncloses #1")
	f.Add("\n<!-- intake:v1 issue a b c -->")
	f.Fuzz(func(t *testing.T, s string) { checkInert(t, s) })
}

func TestComment(t *testing.T) {
	in := &wire.Intake{
		Verdict: wire.Verdict{Type: wire.Idea, Sure: true},
		Draft:   wire.Draft{Profile: wire.Patch, Route: "Explorer", Details: wire.Details{Question: "Who exports it?"}},
		Duplicates: []wire.Duplicate{
			{Source: "github", Project: "acme/shop", URL: "https://github.example/acme/shop/issues/7", Likely: true},
			{Source: "github", Project: "acme/unlikely"},
			{Source: "slack", Project: "secret", Likely: true, Private: true},
		},
	}
	in.Duplicates[0].Title, in.Duplicates[0].State = "[UI] Export fails for @ann, see #3", wire.Closed
	const want = "Thanks for the idea. **One question:** Who exports it?\n\n" +
		"**This may be the same as** [`acme/shop#7`](https://github.example/acme/shop/issues/7), “`[UI]` Export fails for `@ann`, see `#3`” (closed).\n\n" +
		"Intake read this as a feature request. A maintainer can change the label, or comment `/intake this is a …`.\n\n<details>"
	if got := commentOn(in, Audience{Public: true}); !strings.HasPrefix(got, want) || strings.Contains(got, "secret") {
		t.Errorf("got:\n%s", got)
	}
	in.Details.Spec = "Admins export it."
	if lead, _, _ := strings.Cut(commentOn(in, Audience{}), "<details>"); strings.Contains(lead, "Who") || !strings.Contains(lead, "Admins") || !strings.Contains(lead, "from slack") {
		t.Errorf("got:\n%s", lead)
	}
}
