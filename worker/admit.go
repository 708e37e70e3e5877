package worker

import (
	"context"
	"fmt"
	"time"

	"intake/internal/bus"
	"intake/internal/wire"
	"intake/router"
)

const (
	// orphanWait is how long an update to an unknown item waits for the item to arrive.
	orphanWait = 5 * time.Second
	// orphanTries, a second apart, last longer than it takes to redeliver a dead worker's inputs.
	orphanTries = 45
)

// admit reports whether the input applies to the item. One that is refused without an error is dropped.
func (j *job) admit(ctx context.Context, in *input) (bool, error) {
	item, event := j.Item, &in.event
	switch {
	case item.Unreadable != nil:
		return false, item.Unreadable
	case item.Intake.State == wire.Deleted:
		if in.Subject != bus.DueSubject {
			j.toErase = append(j.toErase, in.Sequence)
		}
		return false, nil
	case event.State == wire.Deleted:
		return true, nil
	case event.Describes() && router.Ignores(j.Config, event):
		j.noteIgnored(in)
		return false, nil
	case !j.known() && !event.Describes():
		if event.Origin.HasLeft() {
			// The history has issues that never were items.
			if err := j.Store.RemoveFromHistory(ctx, event.Source, event.ID); err != nil {
				return false, err
			}
		}
		if in.Subject != bus.DueSubject && j.mayStillArrive(ctx, in) {
			return false, wire.Later(fmt.Errorf("%w: item %s is not known yet", bus.ErrBusy, event.ID), time.Second)
		}
		// A damaged item also reads as unknown, and news of it must not vanish.
		return false, j.Store.ForgetDamaged(ctx, item.Subject)
	}
	return true, nil
}

// noteIgnored sets a known item aside, since its Intake will not show that it is closed or changed.
func (j *job) noteIgnored(in *input) {
	at := in.event.UpdatedAt
	if in.isFuture(at) {
		at = in.Stored.UTC()
	}
	if j.known() && at.After(j.Item.IgnoredAt) {
		j.Item.IgnoredAt, j.dirty = at, true
	}
}

// mayStillArrive reports whether an unknown item could still turn up: from its
// sender, from another worker that has it in progress, or on a replica that lags.
func (j *job) mayStillArrive(ctx context.Context, in *input) bool {
	justSent := in.Deliveries == 1 || j.clock().Since(in.Stored) < orphanWait
	if justSent || in.Deliveries < orphanTries && !in.Alone() {
		return true
	}
	item, err := j.Store.Item(ctx, in.event.Source, j.Item.Intake.ID)
	return item != nil || err != nil
}
