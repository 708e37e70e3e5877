package github

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/internal/wire"
)

// closeAsDuplicate closes the issue once, or answers why not. GitHub shows the closing, so that needs no comment.
func (j *writer) closeAsDuplicate(ctx context.Context) error {
	w := j.record
	if !w.Closed.IsZero() && w.Trying.IsZero() {
		return nil
	}
	if err := j.reread(ctx); err != nil {
		return err
	}
	if !w.Closed.IsZero() {
		// An earlier attempt got no answer. If it closed the issue and a person has reopened it, that stands.
		closed, err := j.wasClosedSince(ctx, w.Closed)
		if closed {
			w.Trying = time.Time{}
		}
		if closed || err != nil {
			return err
		}
		w.Closed, w.Trying = time.Time{}, time.Time{}
	}
	original, refusal, err := j.findOriginal(ctx)
	switch {
	case err != nil:
		return err
	case refusal != "" && !j.action.Create:
		return wire.Skip(refusal)
	case refusal != "":
		j.action.Text = refusal
		return j.say(ctx)
	}
	return j.close(ctx, original)
}

// findOriginal gives the id of the issue that this one repeats, or says why this one is not closed.
func (j *writer) findOriginal(ctx context.Context) (id int64, refusal string, _ error) {
	if j.issue.IsClosed() {
		// GitHub ignores a reason unless the state changes.
		return 0, "This issue is closed already, so I have left it as it is.", nil
	}
	number := j.action.DuplicateOf
	var original api.Issue
	err := j.session.Get(ctx, api.IssuePath(j.action.Place.Repo, number), &original)
	hasMoved := original.Repo() != "" && !strings.EqualFold(original.Repo(), j.issue.Repo())
	switch {
	case api.Gone(err) || hasMoved:
		return 0, fmt.Sprintf("I cannot find issue %d in this repository, so I have left this one open.", number), nil
	case err != nil:
		return 0, "", err
	case original.IsPullRequest():
		return 0, fmt.Sprintf("Number %d is a pull request, so I have left this issue open.", number), nil
	case original.Number == j.issue.Number:
		return 0, "That is this issue's own number, so I have left it open.", nil
	}
	return original.ID, "", nil
}

func (j *writer) close(ctx context.Context, original int64) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	w, now := j.record, j.deps.Clock.Now()
	w.Closed, w.Trying = now, now
	change := closing(wire.Duplicated)
	change.DuplicateOf = original
	err := j.changeState(ctx, change, func() { w.Closed, w.Trying = time.Time{}, time.Time{} })
	if err == nil {
		w.Trying = time.Time{}
	}
	return err
}

// changeState sends a change that the record has already. It calls forget if that certainly had no effect.
func (j *writer) changeState(ctx context.Context, change issueRequest, forget func()) error {
	if err := j.save(); err != nil {
		forget()
		return err
	}
	err := j.session.Send(ctx, http.MethodPatch, j.issuePath(), change, nil)
	if api.NotApplied(err) {
		forget()
	}
	return err
}

// stateEvents lists the closings and reopenings from about a time on, oldest first.
func (j *writer) stateEvents(ctx context.Context, from time.Time) ([]*api.IssueEvent, error) {
	const clockSkew = time.Minute
	events, err := api.All[api.IssueEvent](ctx, j.session, j.issuePath()+"/events?per_page=100")
	if api.Unavailable(err) {
		err = nil
	}
	return slices.DeleteFunc(events, func(e *api.IssueEvent) bool {
		return e.Event != "closed" && e.Event != "reopened" || e.CreatedAt.Before(from.Add(-clockSkew))
	}), err
}

// wasClosedSince reports whether Intake's own credentials have closed the issue since a time.
func (j *writer) wasClosedSince(ctx context.Context, since time.Time) (bool, error) {
	events, err := j.stateEvents(ctx, since)
	if err != nil {
		return false, err
	}
	self, err := j.api.Self(ctx)
	closed := slices.ContainsFunc(events, func(e *api.IssueEvent) bool {
		return e.Event == "closed" && self.MayBe(e.Actor.Login, e.Actor.IsBot())
	})
	return err == nil && (closed || len(events) == 0 && j.isClosedAsDuplicate()), err
}

func (j *writer) isClosedAsDuplicate() bool {
	return j.issue.IsClosed() && j.issue.StateReason == string(wire.Duplicated)
}

// reopen takes a closing back, unless a person has closed the issue since.
func (u *undoer) reopen(ctx context.Context) error {
	isPersons, err := u.stateIsPersons(ctx, u.record.Closed)
	if err != nil {
		return err
	}
	switch {
	case !u.issue.IsClosed():
	case isPersons || !u.isClosedAsDuplicate():
		u.Left = append(u.Left, "the issue's state")
		return nil
	default:
		if err := u.send(ctx, http.MethodPatch, u.issuePath(), reopening); err != nil {
			return err
		}
		u.Taken = append(u.Taken, "reopened the issue")
	}
	u.record.Closed, u.record.Trying = time.Time{}, time.Time{}
	return nil
}
