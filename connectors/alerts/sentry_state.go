package alerts

import (
	"context"
	"time"

	"intake/internal/wire"
)

// changeStep orders changes that Sentry gives the same time. Many of them fit before the next event's tick.
const changeStep = time.Microsecond

// sentryChange is the last change of state that Sentry reported for an item. It is
// noted here because the next webhook may come before the worker has stored the item.
type sentryChange struct {
	Action string     `json:"action"`
	State  wire.State `json:"state"`
	// Given is the time that follows from the webhook, and At is the one that its Event got.
	Given time.Time `json:"given"`
	At    time.Time `json:"at"`
}

func changeNote(id string) string { return "alerts last change " + id }

// orderChange puts a change of state after the one before it. Sentry's webhooks don't say when a change
// was made, so a second "resolved" is the same as the first, and would be dropped as its repeat.
func (c *Connector) orderChange(ctx context.Context, event *wire.Event, action string, item *wire.Intake) error {
	if action == "created" || event.UpdatedAt.IsZero() {
		return nil
	}
	var last sentryChange
	if _, err := c.deps.State.Noted(ctx, changeNote(event.ID), &last); err != nil {
		return err
	}
	change := sentryChange{Action: action, State: event.State, Given: event.UpdatedAt, At: event.UpdatedAt}
	if change.Given.Before(last.Given) {
		return nil // it is late, and the worker will see that
	}
	if action == last.Action && change.Given.Equal(last.Given) {
		event.UpdatedAt = last.At
		return nil
	}
	after := last.At
	// An archive holds even against an event that is newer than the lastSeen, and so must its end.
	archive := item != nil && (event.State == wire.Closed || item.State == wire.Closed)
	if archive && item.UpdatedAt.After(after) {
		after = item.UpdatedAt
	}
	if !change.At.After(after) {
		change.At = after.Add(changeStep)
	}
	event.UpdatedAt = change.At
	return c.deps.State.Note(ctx, changeNote(event.ID), change)
}

// keepArchived makes an event of an archived issue only a count. Sentry sends
// events whatever the status, and sends "unresolved" when an archive ends.
func (c *Connector) keepArchived(ctx context.Context, event *wire.Event, item *wire.Intake) error {
	var last sentryChange
	noted, err := c.deps.State.Noted(ctx, changeNote(event.ID), &last)
	if !noted && item != nil {
		last.State, last.At = item.State, item.UpdatedAt
	}
	if last.State == wire.Closed {
		event.State, event.UpdatedAt = wire.Closed, last.At.Add(-changeStep)
	}
	return err
}
