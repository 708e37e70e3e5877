package store

import (
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/wire"
)

const (
	// leaseTTL is how long a dead holder blocks the others.
	leaseTTL     = 12 * time.Second
	leaseRenewal = leaseTTL / 4
	// claimInterval spreads one process's attempts to lead, since each repository has a lease and every process wants them all.
	claimInterval = 10 * time.Millisecond
	// panicWait keeps work that panics every time from flooding the log.
	panicWait = 10 * time.Second
)

// Hold runs work while no other process holds the name. If one does, it returns
// a wire.Later at once. Work's context ends before the lease could pass to another.
func (s *Store) Hold(ctx context.Context, name string, work func(context.Context) error) error {
	key, asked := wire.Hash(name), s.Clock.Now()
	revision, err := s.leases.Create(ctx, key, nil)
	if isConflict(err) {
		return wire.Later(fmt.Errorf("%w: %s is held", bus.ErrBusy, name), 500*time.Millisecond)
	} else if err != nil {
		return asOutage("take the lease on "+name, err)
	}

	held, lose := context.WithCancel(ctx)
	defer lose()
	const safe = leaseTTL - leaseRenewal/2
	expiry := s.Clock.AfterFunc(safe-s.Clock.Since(asked), lose)
	defer expiry.Stop()
	stop := bus.EveryOn(held, s.Clock, leaseRenewal, func() {
		asked := s.Clock.Now()
		limited, cancel := context.WithTimeout(held, leaseRenewal)
		defer cancel()
		if renewed, err := s.leases.Update(limited, key, nil, revision); err == nil {
			revision = renewed
			expiry.Reset(safe - s.Clock.Since(asked))
		} else if isConflict(err) {
			lose()
		}
	})
	defer func() {
		stop()
		limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
		defer cancel()
		_ = s.leases.Delete(limited, key, jetstream.LastRevision(revision)) // otherwise it expires
	}()

	err = work(held)
	if held.Err() != nil && ctx.Err() == nil {
		return wire.Later(fmt.Errorf("lost the lease on %s", name), 0)
	}
	return err
}

// Lead runs work in one process at a time, and starts it again wherever the
// lease goes next. It returns when ctx ends, or when work returns by itself.
// Work that panics is started again.
func (s *Store) Lead(ctx context.Context, name string, work func(context.Context) error) error {
	for {
		finished := false
		err := s.Hold(ctx, "lead "+name, func(held context.Context) error {
			var err error
			if cause := bus.Guard(func() error { err = work(held); return nil }); cause != nil {
				s.log.Error("background work failed and will start again", "work", name, "error", cause)
				bus.SleepOn(held, s.Clock, panicWait)
				return nil
			}
			finished = held.Err() == nil
			return err
		})
		if finished {
			return err
		}
		if !s.standBy(ctx) {
			return nil
		}
	}
}

// standBy waits for the next attempt to lead, and reports false if ctx ends first.
func (s *Store) standBy(ctx context.Context) bool {
	defer s.standingBy.Add(-1)
	return bus.SleepOn(ctx, s.Clock, max(time.Second, time.Duration(s.standingBy.Add(1))*claimInterval))
}
