// Package outbox carries Actions out. It takes the place's lease, drops an
// Action that a newer one has overtaken, hands the rest to a connector, and
// records the result. What is past a budget goes into a summary instead. A held Action is recorded and goes no further.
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

const (
	// inFlightTime is how long a write that was sent may take to appear.
	inFlightTime = 3 * time.Second
	// A place with no attempt for starvedAfter has its newest Action carried out in an overtaken
	// one's turn. Otherwise an item that changes faster than the queue moves would never be written.
	starvedAfter = time.Minute
)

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

// Run carries out a connector's Actions, with one consumer per lane of each destination, until ctx ends.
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
	if priority := o.priority(action); priority != store.Ordinary {
		ctx = store.WithPriority(ctx, priority)
	}
	return o.Store.Hold(ctx, record.Key(), func(ctx context.Context) error { return o.attempt(ctx, action, record) })
}

func (o *Outbox) attempt(ctx context.Context, action *wire.Action, record *store.Record) error {
	if err := o.Store.LoadRecord(ctx, record); err != nil {
		return err
	}
	if action.Overflow != nil {
		if exists, err := o.fillSummary(ctx, action, record); !exists {
			return err
		}
	}
	p, err := o.plan(ctx, action)
	if err != nil || o.isDone(p, record) {
		return err
	}
	// A process that died in mid-write left no reason. Wait for its write to appear before searching for it.
	if wait := inFlightTime - o.Store.Clock.Since(record.At); record.Status == store.Waiting && record.Reason == "" && wait > 0 {
		return wire.Later(fmt.Errorf("%w: an earlier write may be on its way", bus.ErrBusy), min(wait, inFlightTime))
	}
	wrote, err := o.apply(ctx, action, p, record)
	// What was written must be recorded even when time has run out.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if err := o.Store.SaveRecord(saving, record); err != nil {
		return err
	}
	o.report(*record, wrote)
	if record.Status == store.Skipped {
		return nil
	}
	return err
}

// isDone reports whether a plan leaves nothing to write or to record.
func (o *Outbox) isDone(p *plan, record *store.Record) bool {
	switch revision := p.action.Intake.Revision; {
	case revision < record.Revision, p.overtaken && o.Store.Clock.Since(record.At) < starvedAfter:
		return true
	case p.merged:
		// The newer Action may have been carried out without what the older one allows.
		return revision == record.Revision && record.Status == store.Undone
	default:
		return revision == record.Revision && !record.Unfinished()
	}
}

// apply carries out a plan, concludes the record and lists what it wrote. If the
// item changes before a write, it stops there and goes on with the new plan.
func (o *Outbox) apply(ctx context.Context, original *wire.Action, p *plan, record *store.Record) (wrote []string, _ error) {
	if original.Held {
		record.Place, record.Revision, record.Summary = original.Place, original.Intake.Revision, original.String()
		record.Status, record.Reason = store.Held, ""
		return nil, nil
	}
	handled := max(record.Revision, original.Intake.Revision)
	for p.dropped == "" {
		var next *plan
		save := func() error {
			now, err := o.plan(ctx, original)
			if err != nil {
				return err
			} else if !p.sameAs(now) {
				next = now
				return errChanged
			}
			return o.Store.SaveRecord(ctx, record)
		}
		action := p.action
		record.Revision = action.Intake.Revision
		change, err := record.Attempt(&action, save, func(save func() error) error {
			return bus.Guard(func() error { return o.write(ctx, &action, record, save) })
		})
		if change != "" {
			wrote = append(wrote, change)
		}
		if next == nil {
			return wrote, err
		}
		if p = next; p.overtaken {
			p.dropped = reasonOvertaken
		}
	}
	record.Revision, record.Summary = handled, original.String()
	record.Conclude(wire.Skip(p.dropped))
	return wrote, nil
}

// report tells of one attempt, where the record tells of all attempts in its place.
func (o *Outbox) report(attempt store.Record, wrote []string) {
	for _, change := range wrote {
		o.Log.Info("done: "+change, "id", attempt.ID)
	}
	switch {
	case attempt.Status == store.Held:
		o.Log.Info("dry run: would "+attempt.Summary, "id", attempt.ID)
	case attempt.Status == store.Skipped && attempt.Share.Seen > 0:
		o.Log.Debug("summarised: "+attempt.Summary, "id", attempt.ID)
	case attempt.Status == store.Skipped:
		o.Log.Info("skipped: "+attempt.Summary, "id", attempt.ID, "cause", attempt.Reason)
	case attempt.Status == store.Made && len(wrote) == 0:
		o.Log.Debug("already up to date: "+attempt.Place.String(), "id", attempt.ID)
		attempt.Status = store.Skipped
	}
	if attempt.Status == store.Skipped && len(wrote) > 0 {
		attempt.Status = store.Made
	}
	if o.Recorded != nil {
		o.Recorded(&attempt)
	}
}
