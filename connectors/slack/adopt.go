package slack

import (
	"context"
	"time"

	"intake/internal/wire"
)

// mayHaveAnswered reports whether a message may have an answer of Intake's that
// the record lacks: a post is in doubt, or the message is from before this store or old.
func (d *delivery) mayHaveAnswered(ts string) bool {
	began, sent := d.deps.State.Began(), timeOf(ts)
	// Began is rounded down to the second.
	recorded := !began.IsZero() && sent.After(began.Add(time.Second)) && d.deps.Clock.Since(sent) < recentFor
	return !recorded || !d.written.Trying.IsZero()
}

// adopt looks for a message that an earlier attempt, or an earlier store, left there.
func (d *delivery) adopt(ctx context.Context) error {
	w := d.written
	found, err := d.findOwn(ctx, d.place)
	switch {
	case isPassing(err):
		return err
	case found != nil:
		w.Message, w.MessageAt, w.Digest = found.TS, timeOf(found.TS), ""
	case isThreadGone(err):
		return d.abandon(ctx, "")
	case err != nil && !w.Trying.IsZero():
		d.deps.Log.Warn("cannot tell whether an earlier post arrived, so it may appear twice", "channel", d.place.Channel, "error", err)
	}
	w.Trying = time.Time{}
	return nil
}

func (d *delivery) findOwn(ctx context.Context, place wire.Place) (*message, error) {
	if err := d.identify(ctx); isPassing(err) {
		return nil, err
	}
	self, tried := d.self.Load(), d.written.Trying
	var farEnough func(*message) bool
	if place.Thread == "" {
		farEnough = func(m *message) bool { return tried.IsZero() || timeOf(m.TS).Before(tried.Add(-clockSkew)) }
	}
	return d.search(ctx, place, func(m *message) bool { return d.mark.isOn(m) && self.mayHaveWritten(m) }, farEnough)
}

// abandon gives up on a thread whose parent is gone. Slack puts a reply to such a thread in the channel,
// so it deletes the stray with that ts, or one that an unanswered post left. Until then Trying stays set.
func (d *delivery) abandon(ctx context.Context, stray string) error {
	if stray == "" && !d.written.Trying.IsZero() {
		found, err := d.findOwn(ctx, wire.Place{Channel: d.place.Channel})
		if isPassing(err) {
			return err
		} else if found != nil {
			stray = found.TS
		}
	}
	if stray != "" {
		if err := d.paused(ctx, "chat.delete", d.place.Channel); err != nil {
			return err
		}
		if _, _, err := d.api.DeleteMessageContext(ctx, d.place.Channel, stray); err != nil && !isGone(err) {
			return d.failed(ctx, "chat.delete", err)
		}
	}
	d.written.Trying = time.Time{}
	return wire.Skip("the message to reply to was deleted")
}
