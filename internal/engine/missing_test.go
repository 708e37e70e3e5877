package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine"
	"intake/internal/engine/report"
	"intake/internal/engine/scope"
	"intake/internal/wire"
)

const (
	thinCrash  = "It crashes. Please fix."
	thinExport = "The export doesn't work anymore. Please fix."
	fullReport = "Steps to reproduce:\n1. Add an item\n2. Click save\n\nExpected: the cart is saved.\nActual: nothing happens and the total is wrong."
	pythonLog  = "Traceback (most recent call last):\n  File \"shop/cart.py\", line 12, in total\n    x = d['a']\nKeyError: 'a'"
)

func publicIssue(title, body string) *wire.Event {
	return &wire.Event{ID: "new", Source: "github", Project: "acme/shop", Title: title, Body: body, Private: new(false)}
}

func TestMissing(t *testing.T) {
	e, asBug := newEngine(t), wire.Triage{Type: wire.Bug}
	strict := scope.New(nil, nil).Needing(report.Checked[:])
	byBot := publicIssue("App crashes", thinCrash)
	byBot.Origin.Bot = true
	for name, c := range map[string]struct {
		request     engine.Request
		has, hasNot string
	}{
		"without forms":    {engine.Request{Event: publicIssue("App crashes", thinCrash)}, "steps", "version expected"},
		"likely a bug":     {engine.Request{Event: publicIssue("CSV export crashes on a large order", thinCrash)}, "steps", "version expected"},
		"a crash":          {engine.Request{Event: publicIssue("App crashes", thinCrash), Repo: strict}, "steps version", "expected"},
		"a trace":          {engine.Request{Event: publicIssue("Broken", pythonLog), Repo: strict, Triage: asBug}, "", "observed expected"},
		"only a version":   {engine.Request{Event: publicIssue("Saving fails", fullReport), Repo: strict}, "version", "steps observed expected"},
		"asked already":    {engine.Request{Event: publicIssue("App crashes", thinCrash), Repo: strict, AskedFor: []string{"version"}}, "version", "steps observed"},
		"answered in part": {engine.Request{Event: publicIssue("App crashes", thinCrash), Repo: strict, Replies: []string{"v2.3.1"}}, "steps", "version"},
		"a bot":            {engine.Request{Event: byBot}, "", "steps observed"},
		"maybe an exploit": {engine.Request{Event: publicIssue("Crash", "It crashes, maybe a buffer overflow vulnerability."), Triage: asBug}, "", "steps observed"},
	} {
		in := e.Run(c.request)
		listed := func(part string) bool { return slices.Contains(in.Missing(), part) }
		unlisted := func(part string) bool { return !listed(part) }
		if slices.ContainsFunc(strings.Fields(c.has), unlisted) || slices.ContainsFunc(strings.Fields(c.hasNot), listed) || len(in.Missing()) > 3 {
			t.Errorf("%s: %s lacks %v", name, in.Type, in.Missing())
		}
	}
}

func TestOnlyAThinComplaintIsAskedForSteps(t *testing.T) {
	e, strict := newEngine(t), scope.New(nil, nil).Needing(report.Checked[:])
	for body, want := range map[string]string{
		thinCrash: "steps version",
		"It crashes with a NullPointerException. Please fix.":        "steps version",
		"It crashes on my iPhone. Please fix.":                       "steps version",
		"It crashes. ![screen](https://example.com/a.png)":           "version",
		"It crashes because `cart.total` is nil.":                    "version",
		"It crashes because load_cart is missing a lock.":            "version",
		"It crashes since https://example.com/acme/shop/pull/12.":    "",
		"It crashes because the cart is nil. We should guard there.": "",
	} {
		in := e.Run(engine.Request{Event: publicIssue("App crashes", body), Triage: wire.Triage{Type: wire.Bug}, Repo: strict})
		asks := slices.DeleteFunc(slices.Clone(in.Asks()), func(part string) bool { return part == "observed" })
		if got := strings.Join(asks, " "); got != want || len(in.Missing()) == 0 {
			t.Errorf("%q lacks %v, and is asked for %q; want %q", body, in.Missing(), got, want)
		}
	}
}

func TestAVersionIsAskedForWhereMostReportsGiveOne(t *testing.T) {
	e, versions := newEngine(t), &engine.Versions{}
	count := func(project string, from, to int, version string) {
		for n := from; n < to; n++ {
			versions.Count(&wire.Intake{
				ID: fmt.Sprint(n), Source: "github", Project: project, Verdict: wire.Verdict{Type: wire.Bug}, Report: &wire.Report{Version: version},
			})
		}
	}
	expect := func(when string, want bool) {
		t.Helper()
		in := e.Run(engine.Request{Event: publicIssue("Export is broken", thinExport), Triage: wire.Triage{Type: wire.Bug}, Versions: versions})
		if slices.Contains(in.Missing(), "version") != want {
			t.Errorf("%s: it lacks %v", when, in.Missing())
		}
	}
	count("acme/other", 0, 50, "2.1")
	count("acme/shop", 0, 15, "2.1")
	count("acme/shop", 0, 15, "2.2")
	expect("with few reports", false)
	count("acme/shop", 15, 20, "")
	expect("when most give one", true)
	count("acme/shop", 20, 30, "")
	expect("when half do", false)
}

func TestReady(t *testing.T) {
	e := newEngine(t)
	for _, c := range []struct {
		kind        wire.Type
		title, body string
		want        bool
	}{
		{"", "App crashes", thinCrash, false},
		{wire.Bug, "", thinCrash, false},
		{wire.Signal, "", thinCrash, false},
		{wire.Question, "How do I save a cart?", fullReport, false},
		{wire.Chatter, "", "thanks all", false},
		{wire.Idea, "Make it better", "", false},
		{"", "Saving the cart fails", fullReport, true},
		{"", "KeyError in checkout", pythonLog, true},
		{"", "Add a dark mode", "Please add a dark mode.\n\n## Acceptance criteria\n- [ ] Settings has a theme toggle\n- [ ] The choice survives a reload", true},
	} {
		if in := e.Run(engine.Request{Event: publicIssue(c.title, c.body), Triage: wire.Triage{Type: c.kind}}); in.Ready != c.want {
			t.Errorf("%q %q: ready is %t for %s (sure: %t), with %v %v", c.title, c.body, in.Ready, in.Type, in.Sure, in.Missing(), in.OpenQuestions)
		}
	}
}
