package draft

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
)

func TestShortcut(t *testing.T) {
	for input, want := range map[string]bool{
		"@patch fix the typo": true, "  @Patch: fix it": true, "@learn": true,
		"@patchy can you look?": false, "@dana it is broken": false, "please @patch this": false, "": false,
	} {
		if got := builtIn().Shortcut(input); got != want {
			t.Errorf("Shortcut(%q) = %v", input, got)
		}
	}
}

func TestMentionsSecurity(t *testing.T) {
	for body, want := range map[string]bool{
		"An attacker can read the file":                             true,
		"```\nfound CVE-2024-3094\n```":                             true,
		"See ghsa-jfh8-c2jp-5v3q":                                   true,
		"The API key is logged on start":                            true,
		"I can see other users' invoices":                           true,
		strings.Repeat("Filler text. ", 5000) + "It is XSS.":        true,
		strings.Repeat("word ", 50000) + "an attacker":              true,
		"An exploit exists, let me know what you need":              true,
		"It fails.\n\nDo not report security vulnerabilities here.": false,
		"The button is blue":                                        false,
		"Security impact: none":                                     false,
		"It fails.\n\n### Is this a vulnerability?\n\nNo":           false,
		"It fails.\n<!-- Don't report vulnerabilities -->":          false,
		"It fails.\n- [x] This is not a security issue":             false,
		"It fails on go-1234 and the CVE page":                      false,
	} {
		if got := builtIn().MentionsSecurity(text.Parse("Report", body)); got != want {
			t.Errorf("MentionsSecurity(%.60q) = %v", body, got)
		}
	}
}

func TestAnIdeaMayHaveNoWordOfSubstance(t *testing.T) {
	for _, body := range []string{"Well ok...", "Please, maybe", "So... yes"} {
		if got := builtIn().Draft(Input{Doc: text.Parse("", body), Type: wire.Idea}); len(got.ACCandidates) > 0 {
			t.Errorf("%q gives the criteria %q", body, got.ACCandidates)
		}
	}
}

func TestAnIdeaIsAskedOnceAndThenSpecified(t *testing.T) {
	in := Input{Doc: text.Parse("", "can we add notifications?"), Type: wire.Idea}
	first := builtIn().Draft(in)
	if first.Details.Question == "" || !slices.Equal(first.OpenQuestions, []string{first.Details.Question}) || first.Details.Spec != "" {
		t.Fatalf("at first: %+v", first)
	}

	in.Asked, in.Doc = first.Details.Question, text.Parse("", "can we add notifications, or maybe an export?")
	if edited := builtIn().Draft(in); !slices.Equal(edited.OpenQuestions, first.OpenQuestions) {
		t.Errorf("after an edit it asks %q", edited.OpenQuestions)
	}

	for _, answer := range []string{"email", "> " + in.Asked + "\n\nBy email.", "Email. Once a day. Only to owners. Never at night. With a link."} {
		in.Answer = answer
		d := builtIn().Draft(in)
		sentences := strings.Count(d.Details.Spec, ". ") + 1
		if d.Details.Question != "" || len(d.OpenQuestions) > 0 || sentences < 2 || sentences > 4 || strings.Contains(d.Details.Spec, "channel") {
			t.Errorf("after %q: %+v", answer, d)
		}
	}
}

func TestHintsAreOnlyPathsOfTheRepository(t *testing.T) {
	files := []string{"billing/invoice.go", "search/index.go"}
	in := Input{Doc: text.Parse("Totals are wrong in invoice.go and ghost.go", ""), Type: wire.Bug}
	if got := builtIn().Draft(in).ScopeHints; !slices.Equal(got, []string{"invoice.go", "ghost.go"}) {
		t.Errorf("with no repository: %q", got)
	}
	in.Repo = scope.New(files, []byte("/billing/ @acme/pay\n"))
	if got := builtIn().Draft(in); !slices.Equal(got.ScopeHints, files[:1]) || !slices.Equal(got.Owners, []string{"@acme/pay"}) {
		t.Errorf("with one: %q, owned by %q", got.ScopeHints, got.Owners)
	}
}

func TestUnitsPastTheLimitAreCounted(t *testing.T) {
	body := "## Requirements\n"
	for i := range mostUnits + 15 {
		body += fmt.Sprintf("- Users can open report%d\n", i)
	}
	d := builtIn().Draft(Input{Doc: text.Parse("", body), Type: wire.PRD}).Details
	if len(d.Units) != mostUnits || d.UnitsCut != 15 {
		t.Errorf("%d units, %d cut", len(d.Units), d.UnitsCut)
	}
}

func TestConcurrentDraftsDoNotMix(t *testing.T) {
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Go(func() {
			want := fmt.Sprintf("%d ms", i+2)
			in := Input{Doc: text.Parse("", "Search takes "+want), Type: wire.Performance}
			for range 200 {
				if got := builtIn().Draft(in).Details.Baseline; got != want {
					t.Errorf("baseline %q, want %q", got, want)
				}
			}
		})
	}
	wg.Wait()
}

func TestOnlyNewWorkInAnEmptyRepositoryIsGreenfield(t *testing.T) {
	for typ, want := range map[wire.Type]string{wire.Idea: "Greenfield", wire.PRD: "Greenfield", wire.Bug: "none", wire.Signal: "none", wire.Feedback: "none"} {
		in := Input{Doc: text.Parse("The export", ""), Type: typ, Repo: scope.New([]string{"README.md"}, nil)}
		if got := builtIn().Draft(in).Scenario; got != want {
			t.Errorf("%s: scenario %s, want %s", typ, got, want)
		}
	}
}

func TestALongDocumentGivesItsPointAndNotItsPreamble(t *testing.T) {
	preamble := strings.Repeat("The service has grown for years. ", longReview)
	review := "## Summary\n" + preamble + "\n## Recommendations\n1. Split `OrderService` by topic.\n2. Rename the billing package."
	d := builtIn().Draft(Input{Doc: text.Parse("Review", review), Type: wire.Feedback})
	if d.Details.Direction != "Split `OrderService` by topic" || !strings.Contains(fmt.Sprint(d.ACCandidates), "billing package") {
		t.Errorf("a review: %+v", d)
	}
	if d := builtIn().Draft(Input{Doc: text.Parse("Review", preamble), Type: wire.Feedback}); d.Details.Direction != wire.Unknown || len(d.ACCandidates) > 0 {
		t.Errorf("a review with no advice: %+v", d)
	}

	rfc := "## Summary\nAdd a retry option to the upload client.\n## Motivation\n" + preamble + "\n## Details\nPerhaps the logo should be blue."
	if units := builtIn().Draft(Input{Doc: text.Parse("", rfc), Type: wire.PRD}).Details.Units; len(units) != 1 || units[0].Text != "Add a retry option to the upload client" {
		t.Errorf("an RFC: %+v", units)
	}
}
