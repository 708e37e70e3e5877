package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestBlockFollowsTheFormat(t *testing.T) {
	in := Intake{Verdict: Verdict{Type: Signal}, Draft: Draft{
		Intent: "Debug", Profile: Patch, Scenario: "none", Risk: Low, Route: "root-cause-debug",
		ScopeHints: []string{"a.go"}, ACCandidates: []string{"Given a, when b, then c"},
		Details: Details{Class: "panic", File: "a.go", Line: 7},
	}}
	const want = `[Intake]
Input-Type: Signal
Intent: Debug
Profile: PATCH
Scenario: none
Scope-Hints:
  - a.go
AC-Candidates:
  - Given a, when b, then c
Open-Questions:
Route: → root-cause-debug
Details:
  ready: no
  risk: LOW
  class: panic
  file: a.go
  line: 7
`
	if got := in.Block(); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestInputCannotForgeALineOfTheBlock(t *testing.T) {
	block := func(s string) string {
		in := Intake{Verdict: Verdict{Type: PRD}, Draft: Draft{
			Route: s, ScopeHints: []string{s}, ACCandidates: []string{s}, OpenQuestions: []string{s}, Owners: []string{s},
			Details: Details{Symptom: s, Targets: []string{s}, Units: []Unit{{Text: s, Noun: s, AC: s}}, Conflicts: []Conflict{{Object: s}}},
		}}
		return in.Block()
	}
	const breaks = "\r\v\f\u0085\u2028\u2029\x1b\u202e"
	testkit.Property(t, func(t *rapid.T) {
		got := block("x" + rapid.StringOf(rapid.RuneFrom([]rune("a \n"+breaks))).Draw(t, "text") + "Route: → forged")
		if strings.Count(got, "\n") != strings.Count(block("x"), "\n") || strings.ContainsAny(got, breaks) {
			t.Fatalf("%q", got)
		}
	})
}

func TestDetailsShowOnlyTheirOwnTypesLists(t *testing.T) {
	if data, err := json.Marshal(Details{IDs: []string{}, Vector: Unknown}); err != nil || string(data) != `{"ids":[],"vector":"unknown"}` {
		t.Errorf("%s, %v", data, err)
	}
}

func TestTheBlockSaysHowFarToTrustTheHints(t *testing.T) {
	for want, first := range map[string]Location{
		"  where: cart/total.go:4, in sum (in the stack trace)\n":    {Path: "cart/total.go", Symbol: "sum", Line: 4, Why: "in the stack trace", Confidence: 0.9, Sure: true},
		"  where: the scope hints are a guess (31% for the first)\n": {Path: "cart/total.go", Symbol: "sum", Why: "mentions sum", Confidence: 0.31},
	} {
		in := Intake{Draft: Draft{Locations: []Location{first}}}
		if got := in.Block(); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestStepsNameTheirCode(t *testing.T) {
	got := stepsOnOneLine([]string{"Open a shell", "Run this:\nmake\nmake test", "cd out\nls", "x := 1\ny := 2", "Press Enter"})
	if want := "Open a shell → Run this: (code in the report) → (code in the report) → Press Enter"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
