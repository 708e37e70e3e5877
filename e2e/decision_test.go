package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

var teamLabels = []string{"area/cart", "area/search", "good first issue", "needs info", "priority/high", "priority/low", "bug", "question"}

// newTeamWorld has a private repository with a team's labels, where dana can be assigned.
func newTeamWorld(t *testing.T, more settings) *world {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true, Labels: teamLabels})
	w.github.Grant(repo, "dana", "write")
	w.start(settings{"github": settings{"labels": settings{"needs-info": "needs info"}}}.With(more))
	w.echoWrites()
	return w
}

func (w *world) decide(id string, decision wire.Decision) {
	w.t.Helper()
	testkit.Must(w.t, w.Bus.Publish(w.t.Context(), wire.Event{ID: id, Source: "github", Update: &wire.Update{Decision: &decision}}))
	w.Settle()
}

func (w *world) expectTriage(number int, assignee string, labels ...string) githubfake.Issue {
	w.t.Helper()
	issue := w.github.Issue(repo, number)
	slices.Sort(labels)
	if !slices.Equal(slices.Sorted(slices.Values(issue.Labels)), labels) || strings.Join(issue.Assignees, ",") != assignee {
		w.t.Fatalf("it has %q and %q, want %q and %q; comments: %+v", issue.Labels, issue.Assignees, labels, assignee, issue.Comments)
	}
	return issue
}

func TestADecisionIsWrittenToAnOldIssueOnceAndUndone(t *testing.T) {
	w := newTeamWorld(t, nil)
	since := time.Now().Add(-time.Second).Format(time.RFC3339)
	seed := githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody, Labels: []string{"area/search", "priority/low"}}
	original, old := w.github.Seed(repo, seed), w.github.Seed(repo, seed)
	w.hook(w.github.Comment(repo, old.Number, "bystander", "Same here."))
	decision := wire.Decision{ID: "1", By: "lee", Parts: []string{"version"}, Edit: wire.Edit{
		AddLabels: []string{"area/cart", "invented"}, RemoveLabels: []string{"area/search"}, Priority: "high", Assignee: "dana",
	}}
	w.decide(old.ID, decision)
	w.decide(old.ID, decision)
	comments := w.expectTriage(old.Number, "dana", "area/cart", "priority/high", "needs info").Comments
	if len(comments) != 2 || !strings.Contains(comments[1].Body, "Which version") || len(githubfake.Pings(comments[1].Body)) > 0 {
		t.Fatalf("comments: %+v", comments)
	}
	t.Log(comments[1].Body)
	w.decide(old.ID, wire.Decision{Edit: wire.Edit{Assignee: "stranger", Priority: "low"}, DuplicateOf: original.Number})
	if issue := w.expectTriage(old.Number, "dana", "area/cart", "priority/low", "needs info"); issue.DuplicateOf != original.Number || len(issue.Comments) != 2 {
		t.Fatalf("got %+v", issue)
	}

	for range 2 {
		w.command("undo", "--since", since, "--write")
		w.Settle()
		if issue := w.expectTriage(old.Number, "", seed.Labels...); issue.Closed || len(issue.Comments) != 1 {
			t.Fatalf("after undo: %+v", issue)
		}
	}
}

func TestADecisionOutlastsLaterRevisions(t *testing.T) {
	for name, isApp := range map[string]bool{"token": false, "app": true} {
		t.Run(name, func(t *testing.T) {
			var more settings
			if isApp {
				more = settings{"github": settings{"token": "", "app": settings{"id": githubfake.AppID, "private_key": githubfake.AppKey()}}}
			}
			w := newTeamWorld(t, more)
			issue := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
			w.decide(issue.ID, wire.Decision{Edit: wire.Edit{AddLabels: []string{"cart"}, RemoveLabels: []string{"question"}, Priority: "low"}})
			w.expectTriage(issue.Number, "", "bug", "area/cart", "priority/low")
			w.hook(w.github.Edit(repo, issue.Number, "reporter", "How do I export my cart?", "Is there a way to do that? I could not find it in the docs."))
			w.Latest(issue.ID, func(in wire.Intake) bool { return in.Type == wire.Question })
			w.expectTriage(issue.Number, "", "area/cart", "priority/low")
		})
	}
}
