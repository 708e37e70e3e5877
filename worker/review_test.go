package worker

import (
	"slices"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

const reviewedRepo = "github: {token: t, repos: [acme/shop]}"

// newReviewRig holds one issue, whose type Intake is unsure of.
func newReviewRig(t *testing.T) *rig {
	r := newRig(t, reviewedRepo)
	r.send(wire.Event{Source: "github", ID: "1", Title: "Cart", Origin: issue})
	return r
}

func reviewOf(review wire.Review, kind wire.Type) wire.Event {
	update := &wire.Update{Review: &review}
	if kind != "" {
		update.Triage = &wire.Triage{Type: kind, By: "a triager"}
	}
	return wire.Event{Source: "github", ID: "1", Update: update}
}

func (r *rig) reviewedItem() *store.Item {
	item, err := r.Store.Item(r.t.Context(), "github", "1")
	testkit.Must(r.t, err)
	return item
}

func (r *rig) expectRefusals(want map[string]string) {
	r.t.Helper()
	for id, refusal := range want {
		if answer := r.reviewedItem().Reviews.AnswerTo(id); answer == nil || answer.Refusal != refusal {
			r.t.Errorf("the answer to %s is %+v, want the refusal %q", id, answer, refusal)
		}
	}
}

func TestOfTwoReviewsOfOneRevisionOnlyTheFirstIsTaken(t *testing.T) {
	r := newReviewRig(t)
	first := reviewOf(wire.Review{ID: "first", Revision: r.last().Revision}, wire.Question)
	r.deliver(r.message(first), r.message(reviewOf(wire.Review{ID: "second", Revision: r.last().Revision}, wire.Idea)))
	r.send(first)
	r.expectRefusals(map[string]string{"first": "", "second": refusedStale})
	if taken := r.routed(wire.RoutedPrefix + "question.>"); len(taken) != 1 || r.last().Revision != taken[0].Revision {
		t.Errorf("it was routed %d times as a question, and is now %s", len(taken), r.last().Type)
	}
}

func TestAnUndoTakesBackOnlyTheLatestChoice(t *testing.T) {
	r := newReviewRig(t)
	r.send(reviewOf(wire.Review{ID: "first", Revision: r.last().Revision}, wire.Security))
	r.send(reviewOf(wire.Review{ID: "second", Revision: r.last().Revision}, wire.Idea))
	r.send(reviewOf(wire.Review{ID: "undo-first", Undoes: "first"}, ""), reviewOf(wire.Review{ID: "undo-second", Undoes: "second"}, ""))
	r.expectRefusals(map[string]string{"undo-first": refusedOvertaken, "undo-second": ""})
	if in := r.last(); in.Type != wire.Security || in.DecidedBy != wire.ByPerson {
		t.Errorf("after the undo it is %s, by %q", in.Type, in.DecidedBy)
	}
}

func TestTheEchoOfAReviewsLabelLeavesItsUndo(t *testing.T) {
	r := newReviewRig(t)
	r.send(reviewOf(wire.Review{ID: "choice", Revision: r.last().Revision}, wire.Bug))
	r.send(wire.Event{Source: "github", ID: "1", Update: &wire.Update{Triage: &wire.Triage{OtherKind: "docs", At: r.now.Add(time.Second)}}})
	r.send(reviewOf(wire.Review{ID: "undo", Undoes: "choice"}, ""))
	r.expectRefusals(map[string]string{"undo": ""})
}

func TestAnItemThatWasPutOffReturnsWithAnEdit(t *testing.T) {
	r := newReviewRig(t)
	until := r.now.Add(time.Hour).UTC()
	r.send(reviewOf(wire.Review{ID: "later", Revision: r.last().Revision, PutOffUntil: until}, ""))
	if got := r.reviewedItem().PutOffUntil(); !got.Equal(until) || len(r.all()) != 1 {
		t.Errorf("it is put off until %v, and has %d revisions", got, len(r.all()))
	}
	r.send(wire.Event{Source: "github", ID: "1", Title: "Cart", Body: bugText, Origin: issue})
	if got := r.reviewedItem().PutOffUntil(); !got.IsZero() {
		t.Errorf("after an edit it is put off until %v", got)
	}
}

func TestARehearsalStoresNothingAndForetellsTheActions(t *testing.T) {
	r := newReviewRig(t)
	choice, before := reviewOf(wire.Review{ID: "choice", Revision: r.last().Revision}, wire.Question), len(r.actions())
	foretold, err := r.Rehearse(t.Context(), r.message(choice).Data)
	testkit.Must(t, err)
	if len(r.all()) != 1 || len(r.actions()) != before || r.reviewedItem().Reviews != nil {
		t.Fatal("the rehearsal was stored")
	}
	r.send(choice)
	same := func(a, b wire.Action) bool { return a.String() == b.String() && a.Intake.Block() == b.Intake.Block() }
	if made := r.actions()[before:]; len(made) == 0 || !slices.EqualFunc(foretold, made, same) {
		t.Errorf("the rehearsal gave %+v, and the choice %+v", foretold, made)
	}
}
