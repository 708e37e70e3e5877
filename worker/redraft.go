package worker

import (
	"bytes"
	"context"
	"slices"
	"time"

	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

// An item looks for its repository's index after half the time that it has waited so far, at least
// leastCodeWait. It gives up after codePatience, which outlasts the hour between two downloads.
const (
	leastCodeWait = time.Second
	codePatience  = 2 * time.Hour
)

// awaitCode sets the timer for another draft while an index is coming, and otherwise clears it.
func (j *job) awaitCode(coming bool, now time.Time) {
	item := j.Item
	since := item.CodeWait.Since
	if since.IsZero() {
		since = now.UTC()
	}
	item.CodeWait = store.CodeWait{}
	if waited := now.Sub(since); coming && j.usesCode() && waited < codePatience {
		item.CodeWait = store.CodeWait{Since: since, Next: now.UTC().Add(max(waited/2, leastCodeWait))}
	}
}

func (j *job) usesCode() bool { return j.Item.Intake.State == wire.Open && j.Item.Intake.Skipped == "" }

// redraftWithCode drafts an item again once the index that it lacked is there, and reports whether that changed it.
func (j *job) redraftWithCode(ctx context.Context, in *input) (bool, error) {
	item := j.Item
	if !isDue(item.CodeWait.Next, in.Stored) {
		return false, nil
	}
	j.dirty = true
	if _, coming := j.tree(ctx); coming || !j.usesCode() {
		j.awaitCode(coming, in.Stored)
		return false, nil
	}
	was, memory := item.Intake, item.Memory
	j.redrafting = true
	j.classify(ctx, in)
	j.redrafting = false
	if item.Intake.Type != was.Type || item.Intake.Sure != was.Sure {
		// The model has changed meanwhile, which is no reason to relabel an item.
		item.Intake, item.Memory = was, memory
		item.CodeWait = store.CodeWait{}
		return false, nil
	}
	j.dropDeclined()
	if err := j.requestModelDraft(false); err != nil {
		return false, err
	}
	before, _ := wire.Encode(&was) // it has been stored
	after, err := wire.Encode(&item.Intake)
	return !bytes.Equal(before, after), err
}

// startsOnlyUsefulText reports whether all that a plan starts is a comment or reply under the mode useful.
func startsOnlyUsefulText(plan *router.Plan, outlets []wire.Outlet) bool {
	started := plan.Outlets[len(outlets):]
	return len(started) == 1 && slices.ContainsFunc(plan.Actions, func(a wire.Action) bool { return a.Useful && a.Kind == started[0].Kind })
}
