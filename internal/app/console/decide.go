package console

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	maxChoices  = 50
	maxReviewID = 64
	// answerWait is how long a request waits for the worker. The page goes on asking after that.
	answerWait = 5 * time.Second
	answerPoll = 20 * time.Millisecond
)

// The states of a choice.
const (
	pending = "pending"
	stored  = "stored"
	refused = "refused"
)

// outcome is what is known to have come of a choice, from the item and from the record of Actions.
type outcome struct {
	State    string  `json:"state"`
	Reason   string  `json:"reason,omitempty"`
	Undoable bool    `json:"undoable,omitempty"`
	Writes   []write `json:"writes"`
}

type write struct {
	Status  store.Status `json:"status"`
	Summary string       `json:"summary,omitempty"`
	Reason  string       `json:"reason,omitempty"`
}

func (ch *choice) check() error {
	switch {
	case ch.Review == "" || len(ch.Review) > maxReviewID:
		return refuse(http.StatusBadRequest, "give the review an id of at most %d bytes", maxReviewID)
	case ch.Type != "" && !slices.Contains(wire.Types, ch.Type):
		return refuse(http.StatusBadRequest, "%.40q is not a type", ch.Type)
	}
	if err := ch.decision().Check(); err != nil {
		return refuse(http.StatusBadRequest, "%w", err)
	}
	return nil
}

func decodeList[T any](r *http.Request) (list []T, _ error) {
	if err := decode(r, &list); err != nil {
		return nil, err
	} else if len(list) == 0 || len(list) > maxChoices {
		return nil, refuse(http.StatusBadRequest, "send 1 to %d choices", maxChoices)
	}
	return list, nil
}

// decide puts choices on the bus, as a connector would, and waits a while for the worker's answers.
func (c *Console) decide(r *http.Request) (any, error) {
	choices, err := decodeList[choice](r)
	if err != nil {
		return nil, err
	}
	var events []wire.Event
	var sent []itemReview
	for _, ch := range choices {
		if err := ch.check(); err != nil {
			return nil, err
		}
		if decides := ch.Type != "" || ch.PutOff; ch.Undoes == "" && (!decides || ch.Revision == 0) {
			return nil, refuse(http.StatusBadRequest, "a choice needs a type, and the revision that was shown")
		}
		item, err := c.Store.Item(r.Context(), ch.Source, ch.ID)
		if err != nil {
			return nil, err
		}
		if sent = append(sent, ch.itemReview); item != nil {
			events = append(events, ch.event(item))
		}
	}
	if err := c.Bus.Publish(r.Context(), events...); err != nil {
		return nil, err
	}
	return c.outcomesOf(r.Context(), sent, time.Now().Add(answerWait))
}

func (c *Console) outcomes(r *http.Request) (any, error) {
	reviews, err := decodeList[itemReview](r)
	if err != nil {
		return nil, err
	}
	return c.outcomesOf(r.Context(), reviews, time.Time{})
}

// outcomesOf waits until a deadline for those that the worker has yet to answer.
func (c *Console) outcomesOf(ctx context.Context, reviews []itemReview, deadline time.Time) (all []outcome, _ error) {
	for _, review := range reviews {
		o, err := c.outcomeOf(ctx, review)
		for err == nil && o.State == pending && time.Now().Before(deadline) && bus.Sleep(ctx, answerPoll) {
			o, err = c.outcomeOf(ctx, review)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, o)
	}
	return all, nil
}

func (c *Console) outcomeOf(ctx context.Context, review itemReview) (outcome, error) {
	o := outcome{State: pending, Writes: []write{}}
	item, err := c.Store.Item(ctx, review.Source, review.ID)
	if err != nil {
		return o, err
	}
	if item == nil || item.Intake.State == wire.Deleted {
		o.State, o.Reason = refused, "It has been deleted."
		return o, nil
	}
	answer := item.Reviews.AnswerTo(review.Review)
	if answer == nil {
		return o, nil
	} else if answer.Refusal != "" {
		o.State, o.Reason = refused, answer.Refusal
		return o, nil
	}
	o.State, o.Undoable = stored, item.Reviews.Undo != nil && item.Reviews.Undo.ID == review.Review
	records, err := c.Store.Records(ctx, item.Intake.Source, item.Intake.ID)
	for _, key := range answer.Records {
		w := write{Status: store.Waiting}
		// A record of an earlier revision tells nothing of this one.
		if i := slices.IndexFunc(records, func(r *store.Record) bool { return r.Key() == key && r.Revision >= answer.Revision }); i >= 0 {
			w = write{records[i].Status, records[i].Summary, records[i].Reason}
		}
		o.Writes = append(o.Writes, w)
	}
	return o, err
}

// correct sets a type whatever the revision, and does not wait. No type takes a choice back.
func (c *Console) correct(r *http.Request) (any, error) {
	var asked struct {
		Source, ID string
		Type       wire.Type
	}
	if err := decode(r, &asked); err != nil {
		return nil, err
	}
	ch := choice{itemReview: itemReview{asked.Source, asked.ID, rand.Text()}, proposal: proposal{Type: asked.Type}}
	if err := ch.check(); err != nil {
		return nil, err
	}
	item, err := c.find(r.Context(), ch.Source, ch.ID)
	if err != nil {
		return nil, err
	} else if item.Intake.State == wire.Deleted {
		return nil, refuse(http.StatusConflict, "the item was deleted")
	}
	event := ch.event(item)
	event.Update.Triage = &wire.Triage{Type: ch.Type, By: chooser}
	return struct{}{}, c.Bus.Publish(r.Context(), event)
}
