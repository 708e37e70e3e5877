// Package store keeps Intake's state in JetStream, where a whole fleet shares
// it: items, the record of Actions, corrections, cursors, leases and pacing.
// Every write that two processes could race for is guarded by a revision.
package store

import (
	"context"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

// formatVersion is stored with every value.
const formatVersion = 1

// Store is the shared state. It is safe for concurrent use.
type Store struct {
	// Clock times leases, pacing and records. It starts as the Bus's.
	Clock clockwork.Clock

	bus    *bus.Bus
	js     jetstream.JetStream
	log    *slog.Logger
	state  jetstream.KeyValue
	writes jetstream.KeyValue
	notes  jetstream.KeyValue
	leases jetstream.KeyValue
	began  time.Time
	// standingBy counts the calls of Lead that wait for their lease.
	standingBy atomic.Int64
}

// Open creates or updates the buckets.
func Open(ctx context.Context, b *bus.Bus, keep config.Retention, log *slog.Logger) (*Store, error) {
	s := &Store{Clock: b.Clock, bus: b, js: b.JetStream(), log: log}
	return s, b.Await(ctx, func(ctx context.Context) error {
		for into, bucket := range map[*jetstream.KeyValue]jetstream.KeyValueConfig{
			&s.state:  {Bucket: bus.StateBucket, Description: "Cursors, budgets and the live model"},
			&s.writes: {Bucket: bus.WritesBucket, Description: "The record of Actions", TTL: keep.Writes},
			&s.notes:  {Bucket: bus.NotesBucket, Description: "Which item each outside message is about", TTL: keep.Writes},
			&s.leases: {Bucket: bus.LeasesBucket, Description: "Who is doing what", TTL: leaseTTL},
		} {
			bucket.Replicas, bucket.Storage = b.Replicas, b.Storage
			if into == &s.leases && b.IsEmbedded() {
				// The only process that holds leases stops with the server, so a restart need not wait for them to expire.
				bucket.Storage = jetstream.MemoryStorage
				b.AfterReopen(func(ctx context.Context) error {
					_, err := s.js.CreateOrUpdateKeyValue(ctx, bucket)
					return err
				})
			}
			var err error
			if bucket.MaxBytes, err = b.MaxBytes(ctx, "KV_"+bucket.Bucket); err != nil {
				return err
			}
			if *into, err = s.js.CreateOrUpdateKeyValue(ctx, bucket); err != nil {
				return fmt.Errorf("create bucket %s: %w", bucket.Bucket, err)
			}
		}
		return s.begin(ctx)
	})
}

// Join opens a running Intake's buckets for a command. It changes none.
func Join(ctx context.Context, b *bus.Bus, log *slog.Logger) (*Store, error) {
	s := &Store{Clock: b.Clock, bus: b, js: b.JetStream(), log: log}
	for name, into := range map[string]*jetstream.KeyValue{
		bus.StateBucket: &s.state, bus.WritesBucket: &s.writes, bus.NotesBucket: &s.notes, bus.LeasesBucket: &s.leases,
	} {
		var err error
		if *into, err = s.js.KeyValue(ctx, name); err != nil {
			return nil, fmt.Errorf("open bucket %s, which intake serve creates: %w", name, err)
		}
	}
	_, err := s.Get(ctx, "began", &s.began)
	return s, err
}

func (s *Store) begin(ctx context.Context) error {
	// A store that is full must still open.
	if found, err := s.Get(ctx, "began", &s.began); found || err != nil {
		return err
	}
	return update(ctx, s, "began", func(began *time.Time) error {
		if began.IsZero() {
			// GitHub's times are whole seconds.
			*began = s.Clock.Now().UTC().Truncate(time.Second)
		}
		s.began = *began
		return nil
	})
}

// Began is when Intake first ran on this store.
func (s *Store) Began() time.Time { return s.began }

func checkVersion(what string, version int) error {
	if version > formatVersion {
		// During a rolling upgrade a newer process will take the work.
		return wire.Later(fmt.Errorf("%s has format %d, from a later release than this one (format %d); upgrade Intake", what, version, formatVersion), 0)
	}
	return nil
}

// asOutage marks a failed call to NATS as an outage.
func asOutage(what string, err error) error {
	if err == nil {
		return nil
	}
	return wire.Later(fmt.Errorf("%s: %w", what, err), 0)
}

// putGuarded writes a key only if it is still at revision; 0 is a key that was not there.
func putGuarded(ctx context.Context, bucket jetstream.KeyValue, key string, data []byte, revision uint64) (uint64, error) {
	if revision == 0 {
		return bucket.Create(ctx, key, data)
	}
	return bucket.Update(ctx, key, data, revision)
}

// isConflict reports whether a write failed because another came first.
func isConflict(err error) bool { return bus.IsConflict(err) }
