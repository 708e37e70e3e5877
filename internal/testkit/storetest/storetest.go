// Package storetest gives a test a real bus and store on an embedded NATS server.
package storetest

import (
	"encoding/json"
	"log/slog"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// Config is the default configuration with a free port and a directory of the test's own.
func Config(t testing.TB, sources ...config.Source) *config.Config {
	cfg := config.Default(sources...)
	cfg.NATS.Listen, cfg.NATS.Dir, cfg.NATS.Sync = "127.0.0.1:0", t.TempDir(), "interval"
	cfg.HTTP.Listen, cfg.HTTP.Admin = "127.0.0.1:0", "127.0.0.1:0"
	return cfg
}

// New starts a server that ends with the test.
func New(t testing.TB) (*bus.Bus, *store.Store) {
	t.Helper()
	return Open(t, Config(t))
}

// Open is New with a configuration.
func Open(t testing.TB, cfg *config.Config) (*bus.Bus, *store.Store) {
	t.Helper()
	log := slog.New(slog.DiscardHandler)
	b, err := bus.Open(t.Context(), cfg.NATS, cfg.Retention, log)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	s, err := store.Open(t.Context(), b, cfg.Retention, log)
	if err != nil {
		t.Fatal(err)
	}
	return b, s
}

// Events lists every Event stored so far.
func Events(t testing.TB, b *bus.Bus) []wire.Event {
	t.Helper()
	return Stored[wire.Event](t, b, bus.InStream, wire.InPrefix+">")
}

// Stored decodes every message that a stream holds on a subject.
func Stored[T any](t testing.TB, b *bus.Bus, stream, subject string) []T {
	t.Helper()
	var all []T
	err := b.Scan(t.Context(), stream, subject, 1, func(m *bus.RawMessage) bool {
		var value T
		if err := json.Unmarshal(m.Data, &value); err != nil {
			t.Errorf("message %d on %s: %v", m.Sequence, m.Subject, err)
		}
		all = append(all, value)
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// FastClock returns a clock that moves on by step in every real millisecond.
func FastClock(t testing.TB, step time.Duration) clockwork.Clock {
	clock := clockwork.NewFakeClockAt(time.Now())
	t.Cleanup(bus.Every(t.Context(), time.Millisecond, func() { clock.Advance(step) }))
	return clock
}
