package worker

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// rememberedReviews is how many answers an item keeps for senders that have yet to read theirs.
const rememberedReviews = 16

// Why a Review is refused.
const (
	refusedStale     = "It has changed since you saw it."
	refusedOvertaken = "Someone has decided on it since, and their choice stands."
)

func (in *input) review() *wire.Review {
	if in.event.Update == nil {
		return nil
	}
	return in.event.Update.Review
}

// routerReview makes a request to write of a Review that sets the type, or takes it back.
func (j *job) routerReview(in *input) router.Review {
	standing := j.Item.Reviews.InForce()
	return router.Review{
		Now:       in.review() != nil && in.event.Update.Triage != nil,
		Overrules: j.Item.Triage.Saw, Accepted: standing.Accepted, Restored: standing.Restored,
	}
}

// review is update for an input with a Review. The answer is stored in the same batch as what it answers for.
func (j *job) review(ctx context.Context, in *input) error {
	review := in.review()
	if j.Item.Reviews.AnswerTo(review.ID) != nil {
		return nil
	}
	reviews := cmp.Or(j.Item.Reviews, new(store.Reviews))
	j.Item.Reviews, j.dirty, j.reviewed = reviews, true, nil
	answer := store.ReviewAnswer{ID: review.ID, Refusal: j.refusalOf(review)}
	if answer.Refusal == "" {
		take := j.takeReview
		if review.Undoes != "" {
			take = j.undoReview
		}
		// The input itself stays as it came, since a conflict applies it again.
		own := *in
		own.event.Update = new(*in.event.Update)
		if err := take(ctx, &own); err != nil {
			return err
		}
		j.reindex()
		answer.Revision = j.Item.Intake.Revision
		for _, action := range j.reviewed {
			answer.Records = append(answer.Records, store.NewRecord(&action).Key())
		}
	}
	reviews.Answers = append(reviews.Answers[max(len(reviews.Answers)-rememberedReviews+1, 0):], answer)
	return nil
}

func (j *job) refusalOf(review *wire.Review) string {
	undo := j.Item.Reviews.Undo
	switch {
	case review.Revision != 0 && review.Revision != j.Item.Intake.Revision:
		return refusedStale
	case review.Undoes != "" && (undo == nil || undo.ID != review.Undoes || undo.Left != j.choicesHash()):
		return refusedOvertaken
	}
	return ""
}

// choicesHash changes whenever a person chooses something for the item, by any means.
func (j *job) choicesHash() string {
	item := j.Item
	triage, approval := item.Triage, cmp.Or(item.Trust.Approval, new(wire.Approval))
	decided := cmp.Or(item.Decided, new(store.Decided))
	// The echo of a label that the Review itself wrote may move At, and leaves Saw.
	chosenAt := cmp.Or(triage.Saw, triage.At)
	return wire.Hash(fmt.Sprint(triage.Type, triage.OtherKind, triage.Direct, chosenAt.UnixNano(), decided.At.UnixNano(), approval.At.UnixNano()))
}

func (j *job) takeReview(ctx context.Context, in *input) error {
	item, update := j.Item, in.event.Update
	review, reviews := update.Review, item.Reviews
	undo := j.undoOf(update)
	if reviews.PutOffUntil, reviews.PutOffText = review.PutOffUntil, ""; !review.PutOffUntil.IsZero() {
		reviews.PutOffText = wire.Hash(item.Intake.Title, item.Intake.Body)
	} else {
		if accepts := len(review.Suggestions.Families)+len(review.Suggestions.Assignees) > 0; accepts {
			// Earlier ones stay otherwise, since their Action may be overtaken before it is written.
			reviews.Accepted = review.Suggestions
		}
		reviews.Restored = nil
		if update.Triage != nil {
			update.Triage = j.dated(*update.Triage, in)
		}
		if err := j.update(ctx, in); err != nil {
			return err
		}
	}
	undo.Left, reviews.Undo = j.choicesHash(), undo
	if d := update.Decision; d != nil && (d.Ask || len(d.Parts) > 0 || d.DuplicateOf != 0) {
		// The author has been notified, which nothing takes back.
		reviews.Undo = nil
	}
	return nil
}

// dated makes a choice outrank all that the person saw, whatever the clocks say, and nothing that they did not.
func (j *job) dated(choice wire.Triage, in *input) *wire.Triage {
	had := j.Item.Triage
	choice.Saw = latest(in.notFuture(j.Item.Intake.UpdatedAt), cmp.Or(had.Saw, had.At)).Add(time.Millisecond)
	choice.At = latest(in.Stored.UTC(), latest(had.At, choice.Saw).Add(time.Millisecond))
	choice.Direct = true
	return &choice
}

// undoOf notes how the item stands before a Review is taken.
func (j *job) undoOf(update *wire.Update) *store.ReviewUndo {
	item, present := j.Item, j.Item.Intake.Labels
	undo := &store.ReviewUndo{
		ID: update.Review.ID, Standing: item.Reviews.Standing, Triage: item.Triage, Decided: *cmp.Or(item.Decided, new(store.Decided)),
		Approval: item.Trust.Approval, ApprovedText: item.Trust.Text, Finished: item.Intake.Finished,
	}
	names := j.Config.Policy(item.Origin.Place).Labels
	for _, label := range j.othersLabels(present) {
		if kind, isType := names.TypeOf(label); isType && update.Triage != nil && kind != update.Triage.Type {
			undo.TypeLabels = append(undo.TypeLabels, label)
		}
	}
	edit, accepted := cmp.Or(update.Decision, new(wire.Decision)).Edit, update.Review.Suggestions
	isPresent := func(label string) bool { return text.ContainsFold(present, label) }
	undo.Edit.RemoveLabels = slices.DeleteFunc(slices.Concat(edit.AddLabels, accepted.Labels()), isPresent)
	undo.Edit.AddLabels = slices.DeleteFunc(slices.Clone(edit.RemoveLabels), func(label string) bool { return !isPresent(label) })
	assignee := cmp.Or(append([]string{edit.Assignee}, accepted.Assignees...)...)
	if issue := item.Issue(); issue == nil || !text.ContainsFold(issue.Assignees, assignee) {
		undo.Edit.Unassign = assignee
	}
	return undo
}

// undoReview puts people's choices back as they were, and has the issue follow.
func (j *job) undoReview(ctx context.Context, in *input) error {
	item, reviews, review := j.Item, j.Item.Reviews, in.review()
	undo, wasPutOff := reviews.Undo, reviews.PutOffText != ""
	if reviews.Standing, reviews.Undo = undo.Standing, nil; wasPutOff {
		return nil
	}
	if undo.Triage.Type == "" {
		reviews.Restored = slices.Concat(reviews.Restored, undo.TypeLabels)
	}
	decided := cmp.Or(item.Decided, new(store.Decided))
	undo.Decided.Edits, undo.Decided.Awaiting = decided.Edits, decided.Awaiting
	item.Decided = &undo.Decided
	if now, was := item.Trust.Approval, undo.Approval; now != nil && (was == nil || !now.At.Equal(was.At)) {
		item.Trust.Approval, item.Trust.Text = was, undo.ApprovedText
		item.Intake.Finished = cmp.Or(item.Intake.Finished, undo.Finished)
	}
	in.event.Update = &wire.Update{Review: review, Triage: j.dated(undo.Triage, in)}
	if err := j.update(ctx, in); err != nil {
		return err
	}
	return j.sendEdit(review.ID, undo.Edit, nil)
}
