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

// undone takes a review of the latest revision, lets some things happen, and takes the review back.
func (r *rig) undone(review wire.Event, meanwhile ...wire.Event) {
	r.t.Helper()
	r.send(review)
	r.send(meanwhile...)
	r.send(reviewOf(wire.Review{ID: "undo", Undoes: review.Update.Review.ID}, ""))
	r.expectRefusals(map[string]string{"undo": ""})
}

func TestUndoingAnApprovalLeavesFinishedWorkFinished(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.send(s.approved(20, readyBug))
	r.ask("ada", wire.Take, "")
	r.ask("ada", wire.Finish, "")
	again := reviewOf(wire.Review{ID: "again"}, wire.Bug)
	again.Update.Approval = &wire.Approval{By: "a triager", Revision: r.last().Revision}
	r.undone(again)
	r.ask("bob", wire.Take, "has finished")
}

func TestAnUndoLeavesAnApprovalThatItsReviewDidNotTouch(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.send(s.opened(10, readyBug), s.approved(20, readyBug))
	r.undone(reviewOf(wire.Review{ID: "type"}, wire.Performance), s.edited(30, readyBug, readyBug+"\nOn Linux.", wire.Triager))
	if !r.last().Approved {
		t.Error("the triager's edit has lost its approval")
	}
}

func TestAnUndoDoesNotWaitAgainForAnAuthorWhoHasAnswered(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.Config = newRig(t, "github: {token: t, repos: [acme/shop], write: true}").Config
	r.send(s.opened(10, bugText), s.hooked(20, bugText, "triager", "/intake ask for the version"))
	if !r.reviewedItem().Decided.AwaitsAuthor() {
		t.Fatal("the author was not asked")
	}
	r.undone(reviewOf(wire.Review{ID: "type"}, wire.Performance), s.edited(30, bugText, readyBug, wire.Outsider))
	if r.reviewedItem().Decided.AwaitsAuthor() {
		t.Error("the question is open again")
	}
}

// The later Action takes the earlier one's place if that is still waiting.
func TestAcceptedSuggestionsOutlastALaterReview(t *testing.T) {
	r := newReviewRig(t)
	accepted := wire.Triaged{Families: []wire.LabelFamily{{Name: "area/", Add: []string{"area/cart"}}}}
	r.send(reviewOf(wire.Review{ID: "together", Suggestions: accepted}, wire.Bug), reviewOf(wire.Review{ID: "alone"}, wire.Performance))
	actions := r.actions()
	if got := actions[len(actions)-1].Triaged.Labels(); !slices.Equal(got, accepted.Labels()) {
		t.Errorf("the last Action adds %v", got)
	}
}
