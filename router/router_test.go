package router

import (
	"slices"
	"strings"
	"testing"

	"intake/internal/config"
	"intake/internal/testkit/configtest"
	"intake/internal/wire"
)

func load(t *testing.T, file string) *config.Config {
	t.Helper()
	cfg, err := configtest.Parse("intake.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func bug() *wire.Intake {
	return &wire.Intake{
		ID: "1", State: wire.Open, Source: "github", Project: "acme/shop", Channel: "C1", Labels: []string{"p1"}, Severity: "critical",
		Verdict: wire.Verdict{Type: wire.Bug, Sure: true, Confidence: 0.9}, Concerns: []wire.Type{wire.Performance},
		Draft:  wire.Draft{Risk: wire.Low, Profile: wire.Patch, Scenario: "A", ScopeHints: []string{"billing/tax/rate.go"}, Owners: []string{"@acme/pay"}},
		Report: &wire.Report{Missing: []string{"steps"}, Ask: []string{"steps"}},
		Facets: map[string]wire.Facet{"area": {Value: new("billing")}, "mood": {}},
	}
}

func TestEveryMatchKey(t *testing.T) {
	for key, values := range map[string][2]string{
		"type": {"[signal, bug]", "idea"}, "source": {"github", "slack"}, "project": {"ACME/*", "acme"}, "channel": {"C1", "C2"},
		"labels": {"[p0, p1]", "p2"}, "severity": {"critical", "warning"}, "state": {"open", "closed"}, "risk": {"low", "HIGH"},
		"profile": {"PATCH", "EPIC"}, "scenario": {"A", "none"}, "sure": {"true", "false"}, "confidence": {"0.9", "0.91"},
		"paths": {"billing/**", "web/*"}, "owners": {`"@acme/pay"`, `"@acme/web"`}, "facets": {"{area: bill*}", `{mood: "*"}`},
		"ready": {"false", "true"}, "missing": {"[steps, version]", "observed"}, "concern": {"performance", "security"},
	} {
		cfg := load(t, "routes: [{name: a, match: {"+key+": "+values[0]+"}}, {name: b, match: {"+key+": "+values[1]+"}}]")
		if got := Route(cfg, Item{Intake: bug()}).Subjects; !slices.Equal(got, []string{"intake.routed.bug.github.acme/shop", "intake.to.a"}) {
			t.Errorf("%s: got %v", key, got)
		}
		if got := Mismatch(&cfg.Routes[1].Match, bug()); !strings.HasPrefix(got, key) {
			t.Errorf("%s: the mismatch is put down to %q", key, got)
		}
	}
}

func TestWrites(t *testing.T) {
	const on = "github: {token: t, write: true}\nslack: {bot_token: t, write: true}\n"
	issue, thread := wire.Place{Connector: "github", Repo: "acme/shop", Number: 7}, wire.Place{Connector: "slack", Channel: "C1", Thread: "1.1"}
	post := wire.Outlet{Kind: wire.Post.On("slack"), Place: wire.Place{Connector: "slack", Channel: "C9"}}
	unsure := func(in *wire.Intake) { in.Sure = false }
	state := func(s wire.State) func(*wire.Intake) { return func(in *wire.Intake) { in.State = s } }
	for name, c := range map[string]struct {
		config string
		item   Item
		edit   func(*wire.Intake)
		want   string
	}{
		"sure":              {on, Item{Place: issue}, nil, "label acme/shop#7 with bug, and comment"},
		"dry run":           {"", Item{Place: issue}, nil, "held label acme/shop#7 with bug, and comment"},
		"unsure":            {on, Item{Place: issue}, unsure, "label acme/shop#7 with needs-triage"},
		"always":            {"github: {comment: always}", Item{Place: issue}, unsure, "held label acme/shop#7 with needs-triage, and comment"},
		"no label":          {`github: {comment: never, labels: {bug: ""}}`, Item{Place: issue}, nil, "held keep Intake's labels off acme/shop#7"},
		"route labels":      {on + "routes: [{name: a, labels: ['area/{area}', 'mood/{mood}', bug]}]", Item{Place: issue}, nil, "label acme/shop#7 with bug, area/billing, and comment"},
		"old":               {on + "routes: [{name: a, slack: C9}]", Item{Place: issue, Old: true}, nil, ""},
		"old, on request":   {on, Item{Place: issue, Old: true, Requested: true}, unsure, "label acme/shop#7 with needs-triage, and comment"},
		"closed":            {on, Item{Place: issue}, state(wire.Closed), ""},
		"closed, commented": {on, Item{Place: issue, Outlets: []wire.Outlet{{Kind: wire.Annotate.On("github")}}}, state(wire.Closed), ""},
		"closed, and the analysis must go": {
			on, Item{Place: issue, Outlets: []wire.Outlet{{Kind: wire.Annotate.On("github")}}},
			func(in *wire.Intake) { in.State, in.Sensitive = wire.Closed, true }, "label acme/shop#7 with bug, and comment",
		},
		"muted":                   {on, Item{Place: issue, Muted: true}, nil, ""},
		"muted, with an analysis": {on, Item{Place: issue, Muted: true, Outlets: []wire.Outlet{{Kind: wire.Annotate.On("github")}}}, nil, ""},
		"muted, and the analysis must go": {
			on, Item{Place: issue, Muted: true, Outlets: []wire.Outlet{
				{Kind: wire.Annotate.On("github")}, post, {Kind: wire.OpenIssue.On("github"), Place: wire.Place{Connector: "github", Repo: "acme/web"}},
			}},
			func(in *wire.Intake) { in.Sensitive = true }, "withdraw what Intake wrote in acme/shop#7; withdraw what Intake wrote in acme/web",
		},
		"reply":          {on, Item{Place: thread}, nil, "reply in the thread in Slack channel C1"},
		"unsure in chat": {on, Item{Place: thread}, unsure, ""},
		"reply is kept":  {on, Item{Place: thread, Outlets: []wire.Outlet{{Kind: wire.Reply.On("slack")}}}, unsure, "reply in the thread in Slack channel C1"},
		"reply goes":     {on, Item{Place: thread, Outlets: []wire.Outlet{{Kind: wire.Reply.On("slack")}}}, state(wire.Deleted), "update what Intake wrote in C1"},
		"skipped":        {on + "routes: [{name: a, slack: C9}]", Item{Place: thread}, func(in *wire.Intake) { in.Skipped = wire.SkippedChatter }, ""},
		"one of each": {
			on + "routes: [{name: a, slack: C9, issue: acme/shop}, {name: b, slack: C9, issue: acme/web}]", Item{}, nil,
			"post to Slack channel C9; open an issue in acme/shop",
		},
		"no issue for an issue": {"routes: [{name: a, issue: acme/web}]", Item{Place: issue}, unsure, "held label acme/shop#7 with needs-triage"},
		"post is kept":          {on, Item{Outlets: []wire.Outlet{post}}, state(wire.Resolved), "post to Slack channel C9"},
		"too late to post":      {on + "routes: [{name: a, slack: C9}]", Item{}, state(wire.Resolved), ""},
	} {
		if c.item.Intake = bug(); c.edit != nil {
			c.edit(c.item.Intake)
		}
		plan := Route(load(t, c.config), c.item)
		var got []string
		for _, action := range plan.Actions {
			got = append(got, map[bool]string{true: "held "}[action.Held]+action.String())
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if strings.HasPrefix(c.want, "held") && len(plan.Outlets) > 0 {
			t.Errorf("%s: a dry run left %v", name, plan.Outlets)
		}
	}
}

func TestWhatARetypedItemLeavesHearsOfIt(t *testing.T) {
	cfg := load(t, "routes: [{name: bugs, match: {type: bug}}, {name: all}]")
	before := Route(cfg, Item{Intake: bug()})
	in := bug()
	in.Type, in.PreviousType = wire.Idea, wire.Bug
	after := Route(cfg, Item{Intake: in, Subjects: before.Subjects})
	if want := []string{"intake.routed.bug.github.acme/shop", "intake.to.bugs"}; !slices.Equal(after.Left, want) {
		t.Errorf("got %v, want %v", after.Left, want)
	}
}

func TestIgnores(t *testing.T) {
	cfg := load(t, "ignore: {authors: ['renovate[bot]'], bots: true, labels: [wontfix], titles: ['release *']}")
	for i, event := range []wire.Event{
		{Author: "Renovate[bot]"}, {Labels: []string{"a", "wontfix"}}, {Title: "Release 1.2"}, {Source: "github", Origin: wire.Origin{Bot: true}},
		{Author: "renovateb", Title: "The release fails"}, {Source: "slack", Origin: wire.Origin{Bot: true}},
	} {
		if got := Ignores(cfg, &event); got != (i < 4) {
			t.Errorf("%+v: got %v", event, got)
		}
	}
}

func TestABotsEchoIsIgnored(t *testing.T) {
	for body, echo := range map[string]bool{
		"New task:\n```\n" + bug().Block() + "```":                                           true,
		"Issue opened\n*Intake: Bug*, profile `PATCH`, next step `root-cause-debug`.\nFrom…": true,
		"[Intake] dead letters are piling up":                                                false,
		"*Intake: backlog* is above 1000":                                                    false,
	} {
		for _, bot := range []bool{true, false} {
			if got := Ignores(configtest.Default(), &wire.Event{Body: body, Origin: wire.Origin{Bot: bot}}); got != (echo && bot) {
				t.Errorf("%q, by a bot %v: got %v", body, bot, got)
			}
		}
	}
}
