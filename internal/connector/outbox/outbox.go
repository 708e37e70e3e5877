// Package outbox carries Actions out. It takes the place's lease, drops an
// Action that a newer one has overtaken, hands the rest to a connector, and
// records the result. A held Action is recorded and goes no further.
package outbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/wire"
)

// inFlightTime is how long a write that was sent may take to appear.
const inFlightTime = 3 * time.Second

var errChanged = errors.New("the item changed before the write")

// Outbox serves one connector's Actions.
type Outbox struct {
	Config *config.Config
	Store  *store.Store
	Sink   connector.Sink
	Log    *slog.Logger
	// Recorded, if set, is called with the result of each attempt.
	Recorded func(*store.Record)
}

// Run carries out a connector's Actions, with one consumer per destination, until ctx ends.
func (o *Outbox) Run(ctx context.Context, b *bus.Bus, name string) error {
	return b.ConsumeApart(ctx, name, bus.ActionPrefix+name+".*", bus.Each(func(ctx context.Context, m *bus.Message) error {
		var action wire.Action
		if err := json.Unmarshal(m.Data, &action); err != nil {
			return wire.Permanent(fmt.Errorf("malformed Action: %w", err))
		}
		return o.Carry(ctx, &action)
	}))
}

// Carry handles one Action.
func (o *Outbox) Carry(ctx context.Context, action *wire.Action) error {
	record := store.NewRecord(action)
	// Writes that were turned off since the Action was made stay off.
	if action.Held || !o.Config.Policy(action.Place).Write {
		action.Held = true
		return o.attempt(ctx, action, record)
	}
	return o.Store.Hold(ctx, record.Key(), func(ctx context.Context) error { return o.attempt(ctx, action, record) })
}

func (o *Outbox) attempt(ctx context.Context, action *wire.Action, record *store.Record) error {
	if err := o.Store.LoadRecord(ctx, record); err != nil {
		return err
	}
	p, err := o.plan(ctx, action)
	if err != nil || isDone(p, record) {
		return err
	}
	// A process that died in mid-write left no reason. Wait for its write to appear before searching for it.
	if wait := inFlightTime - o.Store.Clock.Since(record.At); record.Status == store.Waiting && record.Reason == "" && wait > 0 {
		return wire.Later(fmt.Errorf("%w: an earlier write may be on its way", bus.ErrBusy), min(wait, inFlightTime))
	}
	for again := true; again; {
		p, again, err = o.apply(ctx, action, p, record)
	}
	// What was written must be recorded even when time has run out.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if err := o.Store.SaveRecord(saving, record); err != nil {
		return err
	}
	o.report(record)
	if record.Status == store.Skipped {
		return nil
	}
	return err
}

// isDone reports whether a plan leaves nothing to write or to record.
func isDone(p *plan, record *store.Record) bool {
	switch revision := p.action.Intake.Revision; {
	case p.dropped == reasonOvertaken, revision < record.Revision:
		return true
	case p.merged:
		// The newer Action may have been carried out without what the older one allows.
		return revision == record.Revision && record.Status == store.Undone
	default:
		return revision == record.Revision && !record.Unfinished()
	}
}

// apply carries out a plan and concludes the record. If the item changes
// before a write, it stops there and returns the plan to try instead.
func (o *Outbox) apply(ctx context.Context, original *wire.Action, p *plan, record *store.Record) (next *plan, again bool, err error) {
	action := p.action
	if p.dropped != "" {
		record.Revision, record.Summary = max(record.Revision, original.Intake.Revision), original.String()
		record.Conclude(wire.Skip(p.dropped))
		return nil, false, nil
	}
	record.Place, record.Revision, record.Summary = action.Place, action.Intake.Revision, action.String()
	if record.Status, record.Reason = store.Held, ""; action.Held {
		return nil, false, nil
	}
	record.Status = store.Waiting
	save := func() error {
		now, err := o.plan(ctx, original)
		if err != nil {
			return err
		}
		if !p.sameAs(now) {
			next = now
			return errChanged
		}
		return o.Store.SaveRecord(ctx, record)
	}
	err = bus.Guard(func() error { return o.Sink.Apply(ctx, &action, &record.Written, save) })
	record.Conclude(err)
	return next, next != nil, err
}

func (o *Outbox) report(record *store.Record) {
	switch record.Status {
	case store.Held:
		o.Log.Info("dry run: would "+record.Summary, "id", record.ID)
	case store.Made:
		o.Log.Info("done: "+record.Summary, "id", record.ID)
	case store.Skipped:
		o.Log.Info("skipped: "+record.Summary, "id", record.ID, "cause", record.Reason)
	}
	if o.Recorded != nil {
		o.Recorded(record)
	}
}
