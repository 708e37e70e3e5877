package digests

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	lookInterval = 20 * time.Second
	// maxDelay is how late a digest is still posted, after Intake was down.
	maxDelay = 12 * time.Hour
)

// Schedule sends for each digest when it is due. Every process of a fleet may: they send
// the same Action, which the outbox carries out once, so the record is all that is stored.
type Schedule struct {
	Config *config.Config
	Store  *store.Store
	Log    *slog.Logger

	// sent holds the keys of the records of the due digests that this process has dealt with.
	sent map[string]bool
}

// Run works until ctx ends.
func (s *Schedule) Run(ctx context.Context) error {
	for {
		if err := s.sendDue(ctx, s.Store.Clock.Now()); err != nil && ctx.Err() == nil {
			s.Log.Warn("cannot send for the digest, and will try again", "error", err)
		}
		if !bus.SleepOn(ctx, s.Store.Clock, lookInterval) {
			return nil
		}
	}
}

func (s *Schedule) sendDue(ctx context.Context, now time.Time) error {
	sent := map[string]bool{}
	for _, action := range s.due(now) {
		record := store.NewRecord(action)
		key := record.Key()
		if !s.sent[key] && !sent[key] {
			if err := s.Store.LoadRecord(ctx, record); err != nil {
				return err
			}
			if record.Status == "" {
				if err := s.Store.SendAction(ctx, action); err != nil {
					return err
				}
			}
		}
		sent[key] = true
	}
	s.sent = sent
	return nil
}

func (s *Schedule) due(now time.Time) (actions []*wire.Action) {
	for _, d := range s.Config.Digests {
		if d.Every == "" {
			continue
		}
		since, before := d.LastPeriod(now)
		// Once its record has expired, a digest would be posted again.
		if now.Sub(before) >= min(maxDelay, s.Config.Retention.Writes) {
			continue
		}
		// The id leaves out the time of day, so that changing it makes no second post.
		id := strings.Join(append([]string{"digest", d.Every, before.Format(time.DateOnly)}, d.Projects...), ":")
		for _, place := range d.Places() {
			actions = append(actions, &wire.Action{
				Kind: wire.Post.On(place.Connector), Place: place, Create: true, Held: !s.Config.Policy(place).Write,
				Digest: &wire.DigestOrder{Since: since, Before: before, Projects: d.Projects},
				Intake: wire.Intake{Schema: wire.Schema, Source: wire.DigestSource, ID: id, Revision: 1, State: wire.Open, Private: true},
			})
		}
	}
	return actions
}
