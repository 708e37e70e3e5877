package github

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"intake/connectors/github/settings"
	"intake/internal/testkit/githubfake"
)

func TestHistoryTakesOnlyTriagersLabels(t *testing.T) {
	r := newBusRig(t)
	for _, seed := range []githubfake.Issue{
		{Title: "own name", Labels: []string{"kind/bug", "p1"}, LabelledBy: maintainer, Closed: true},
		{Title: "a form's", Labels: []string{"bug"}},
		{Title: "a bot's", Labels: []string{"bug"}, LabelledBy: "labeller[bot]"},
		{Title: "no rights", Labels: []string{"bug"}, LabelledBy: "passer-by"},
		{Title: "two types", Labels: []string{"bug", "question"}, LabelledBy: maintainer},
		{Title: "a pull request", Labels: []string{"bug"}, LabelledBy: maintainer, PullRequest: true},
		{Title: "a triager's", Labels: []string{"Type: Feature"}, LabelledBy: "triager"},
	} {
		seed.CreatedAt = time.Now().Add(-time.Hour)
		r.fake.Seed(shop, seed)
	}
	r.file().apply("bug")
	r.fake.Inject(githubfake.Fault{Path: "/events", Times: 1, Status: http.StatusTooManyRequests, RetryAfter: time.Second})
	for limit, want := range map[int]string{0: "a triager's idea, own name bug", 3: "a triager's idea"} {
		examples, err := r.History(t.Context(), shop, limit)
		equal(t, "error", err, nil)
		var got []string
		for _, example := range examples {
			if example.Type != "" {
				got = append(got, example.Event.Title+" "+string(example.Type))
			}
		}
		equal(t, "examples", strings.Join(got, ", "), want)
	}
	examples, err := r.History(t.Context(), shop, 0)
	equal(t, "error", err, nil)
	var people, automatic, own []string
	for _, e := range examples {
		people, automatic, own = append(people, e.Labels...), append(automatic, e.Automatic...), append(own, e.Own...)
	}
	equal(t, "people's, automatic and Intake's labels", [3]int{len(people), len(automatic), len(own)}, [3]int{6, 2, 1})
	_, err = r.History(t.Context(), "acme/typo", 0)
	wantText(t, err.Error(), "there is no repository acme/typo", true)
}

func TestCheck(t *testing.T) {
	repo := func(about githubfake.Repo) func(*rig, *settings.Config) {
		about.Name = shop
		return func(r *rig, _ *settings.Config) { r.fake.SetRepo(about) }
	}
	fault := func(path string, status int) func(*rig, *settings.Config) {
		return func(r *rig, _ *settings.Config) { r.fake.Inject(githubfake.Fault{Path: path, Status: status}) }
	}
	for name, c := range map[string]struct {
		change func(*rig, *settings.Config)
		fix    string
	}{
		"a token":      {repo(githubfake.Repo{}), ""},
		"an App":       {asApp, ""},
		"a bad token":  {func(_ *rig, cfg *settings.Config) { cfg.Token = "expired" }, "Make a new one"},
		"no token":     {func(_ *rig, cfg *settings.Config) { cfg.Token = "" }, "Set github.token"},
		"no input":     {func(_ *rig, cfg *settings.Config) { cfg.WebhookSecret = "" }, "github.poll"},
		"a typo":       {func(_ *rig, cfg *settings.Config) { cfg.Repos[0].Name = "acme/shoq" }, "Check the name"},
		"renamed":      {func(r *rig, _ *settings.Config) { r.fake.Rename(shop, "acme/store") }, "new name"},
		"an outage":    {fault("", http.StatusBadGateway), "network"},
		"no files":     {fault("/commits", http.StatusForbidden), "Contents: Read"},
		"no rights":    {repo(githubfake.Repo{ReadOnly: true}), "Triage role"},
		"other labels": {repo(githubfake.Repo{Labels: []string{"kind/bug"}}), `{bug: "kind/bug"}`},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.change)
			var fixes []string
			for _, finding := range r.Check(t.Context()) {
				if !finding.OK {
					fixes = append(fixes, finding.Fix)
				}
			}
			equal(t, "failures", len(fixes), min(len(c.fix), 1))
			wantText(t, strings.Join(fixes, " "), c.fix, true)
			equal(t, "writes", len(r.fake.Writes()), 0)
		})
	}
}
