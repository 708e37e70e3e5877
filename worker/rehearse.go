package worker

import (
	"context"
	"errors"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

// Rehearse takes an Event with a Review through the real steps, and gives the Actions that it would cause. It stores nothing.
func (w *Worker) Rehearse(ctx context.Context, event []byte) ([]wire.Action, error) {
	in := &input{Message: &bus.Message{Data: event, Stored: w.clock().Now()}}
	if w.decode(in); in.failed() {
		return nil, in.Err
	}
	if in.review() == nil || in.event.Describes() {
		return nil, errors.New("only a review can be rehearsed")
	}
	item, err := w.Store.Item(ctx, in.event.Source, in.event.ID)
	if item == nil || item.Intake.State == wire.Deleted {
		return nil, err
	}
	j := &job{Worker: w, Change: store.Change{Item: item}, rehearsing: true}
	err = j.review(ctx, in)
	return j.reviewed, err
}
