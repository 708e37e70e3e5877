package router

import (
	"slices"
	"testing"

	"intake/internal/wire"
)

func TestUsefulWritesOnlyWhatAReaderCanUse(t *testing.T) {
	cfg := load(t, "github: {token: t, write: true, comment: useful}\nslack: {bot_token: t, write: true, reply: useful}")
	issue, thread := wire.Place{Connector: "github", Repo: "acme/shop", Number: 7}, wire.Place{Connector: "slack", Channel: "C1", Thread: "1.1"}
	thin := func(in *wire.Intake) { in.Report = &wire.Report{Missing: []string{"steps"}, Ask: []string{"steps"}} }
	duplicate := func(likely bool) func(*wire.Intake) {
		return func(in *wire.Intake) { in.Duplicates = []wire.Duplicate{{Likely: likely}} }
	}
	unsure := func(kind wire.Type, body string) func(*wire.Intake) {
		return func(in *wire.Intake) { in.Type, in.Sure, in.Title, in.Body = kind, false, "", body }
	}
	for name, c := range map[string]struct {
		place wire.Place
		edit  func(*wire.Intake)
		want  bool
	}{
		"only a type":           {issue, func(*wire.Intake) {}, false},
		"a missing part":        {issue, thin, true},
		"the same in a thread":  {thread, thin, true},
		"a likely duplicate":    {issue, duplicate(true), true},
		"an unlikely one":       {issue, duplicate(false), false},
		"a file that it names":  {issue, func(in *wire.Intake) { in.Body = "See rate.go" }, true},
		"a vague idea":          {issue, func(in *wire.Intake) { in.Type, in.Details.Question = wire.Idea, "Which pages?" }, true},
		"security is plausible": {issue, func(in *wire.Intake) { thin(in); duplicate(true)(in); in.Sensitive = true }, false},
		"an unsure message":     {thread, unsure(wire.Bug, "hm, that looks odd"), false},
		"an unsure emergency":   {thread, unsure(wire.Question, "site down??"), true},
		"one taken for chatter": {thread, unsure(wire.Chatter, "all hands please"), true},
	} {
		in := bug()
		in.Title, in.Scenario, in.Report = "Checkout fails", "none", nil
		c.edit(in)
		actions := Route(cfg, Item{Intake: in, Place: c.place}).Actions
		if got := slices.ContainsFunc(actions, func(a wire.Action) bool { return a.Create }); got != c.want {
			t.Errorf("%s: got %v", name, actions)
		}
	}
}

func TestOnlyUsefulAsks(t *testing.T) {
	for _, mode := range []string{"useful", "always", "sure", "on-request", "never"} {
		cfg := load(t, "github: {token: t, write: true, labels: {needs-info: waiting}, comment: "+mode+"}")
		action := Route(cfg, Item{Intake: bug(), Place: wire.Place{Connector: "github", Repo: "acme/shop", Number: 7}, Requested: true}).Actions[0]
		if want := mode == "useful"; len(action.Asks()) > 0 != want || slices.Contains(action.Labels, "waiting") != want {
			t.Errorf("%s: it asks for %v, with %v", mode, action.Asks(), action.Labels)
		}
	}
}

func TestOnlyUsefulAnswersAQuestionThatIsNotRouted(t *testing.T) {
	for _, mode := range []string{"useful", "always", "sure", "on-request", "never"} {
		cfg := load(t, "slack: {bot_token: t, write: true, reply: "+mode+"}")
		for _, skipped := range []string{wire.SkippedQuestion, wire.SkippedCommand} {
			for _, answers := range [][]wire.Answer{nil, {{Title: "Refunds", Path: "README.md"}}} {
				in := bug()
				in.Type, in.Skipped, in.Answers = wire.Question, skipped, answers
				plan := Route(cfg, Item{Intake: in, Place: wire.Place{Connector: "slack", Channel: "C1", Thread: "1.1"}})
				replies := slices.ContainsFunc(plan.Actions, func(a wire.Action) bool { return a.Create })
				if want := mode == "useful" && skipped == wire.SkippedQuestion && answers != nil; replies != want || len(plan.Subjects) > 0 {
					t.Errorf("%s, %s, %v: %+v", mode, skipped, answers, plan)
				}
			}
		}
	}
}
