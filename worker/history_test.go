package worker

import (
	"context"
	"testing"
	"time"

	"intake/internal/engine/scope"
	"intake/internal/store"
	"intake/internal/wire"
)

func copyOfPast(id string, at time.Time) wire.Event {
	origin := issue
	origin.Issue = &wire.IssueFacts{Number: 7, CreatedAt: at}
	return wire.Event{ID: id, Source: "github", Project: "acme/shop", Title: "Saving shows the wrong total", Body: bugText, UpdatedAt: at, Origin: origin}
}

func pastIssue(at time.Time) *store.PastIssue {
	event := copyOfPast("old", at)
	return &store.PastIssue{
		Source: event.Source, ID: event.ID, Project: event.Project, Title: event.Title, Body: event.Body,
		State: wire.Open, CreatedAt: at.AddDate(-1, 0, 0), UpdatedAt: at,
	}
}

func TestAnIssueThatCameBeforeItsHistoryIsSearchedForAgain(t *testing.T) {
	r := newRig(t, "")
	r.send(copyOfPast("new", r.now))
	r.earlier.addPast(pastIssue(r.now))
	for range 2 {
		r.searchAgain(t.Context(), map[string]time.Time{"acme/shop": r.clock().Now()})
	}
	r.expect("[0 1]", func(in wire.Intake) any { return len(in.Duplicates) })
}

func TestALateCopyFromTheHistoryUndoesNothing(t *testing.T) {
	for name, change := range map[string]func(*wire.Event){
		"an edit":    func(e *wire.Event) { e.Title, e.Body = "Withdrawn", "Nothing." },
		"a deletion": func(e *wire.Event) { e.State = wire.Deleted },
	} {
		r := newRig(t, "")
		late, changed := pastIssue(r.now), copyOfPast("old", r.now.Add(time.Second))
		change(&changed)
		r.send(changed)
		r.earlier.addPast(late)
		if r.send(copyOfPast("new", r.now)); len(r.last().Duplicates) > 0 {
			t.Errorf("after %s: %+v", name, r.last().Duplicates)
		}
	}
}

func TestARevisionKeepsWhatOnlyTheHistoryKnows(t *testing.T) {
	r := newRig(t, "")
	past := pastIssue(r.now)
	past.Private, past.Sensitive = true, true
	r.earlier.addPast(past)
	same := copyOfPast("old", past.UpdatedAt)
	same.Private = new(false)
	r.send(same, copyOfPast("new", r.now))
	if found := r.last().Duplicates; len(found) != 1 || !found[0].Private || !found[0].Sensitive {
		t.Errorf("got %+v", found)
	}
}

func TestIssuesThatCameAfterTheirHistoryAreNotSearchedForAgain(t *testing.T) {
	r := newRig(t, "")
	grownAt := map[string]time.Time{"acme/shop": r.clock().Now().Add(-time.Second)}
	if r.send(copyOfPast("new", r.now)); !r.searchAgain(t.Context(), grownAt) {
		t.Error("a stream of new issues would keep the search going")
	}
}

func TestALateCopyFromTheHistoryStillHidesAnIssue(t *testing.T) {
	r := newRig(t, "")
	late, edited := pastIssue(r.now), copyOfPast("old", r.now.Add(time.Second))
	late.Private, late.Sensitive, edited.Private = true, true, new(false)
	r.send(edited)
	r.earlier.addPast(late)
	r.send(copyOfPast("new", r.now))
	if found := r.last().Duplicates; len(found) != 1 || !found[0].Private || !found[0].Sensitive || found[0].Title != "" {
		t.Errorf("got %+v", found)
	}
}

func TestASecondDraftDoesNotCountAsASearchOfTheHistory(t *testing.T) {
	r := newRig(t, "")
	var repo *scope.Repo
	r.Tree = func(context.Context, *wire.Event) (*scope.Repo, bool) { return repo, repo == nil }
	r.send(copyOfPast(wakeUp.ID, r.now))
	r.earlier.addPast(pastIssue(r.now))
	grownAt := map[string]time.Time{"acme/shop": r.clock().Now()}
	repo, r.now = scope.New([]string{"main.go"}, nil), r.now.Add(time.Minute)
	r.send(wakeUp)
	if r.searchAgain(t.Context(), grownAt); len(r.last().Duplicates) != 1 {
		t.Errorf("got %+v", r.last().Duplicates)
	}
}
