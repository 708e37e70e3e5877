package bus_test

import (
	"context"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// tally counts how often each body was handled.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (c *tally) work(t *testing.T, b *bus.Bus, people ...string) (stop func()) {
	return testkit.Background(t, func(ctx context.Context) error {
		b.ConsumeEvents(ctx, people, 16, bus.Each(func(_ context.Context, m *bus.Message) error {
			c.mu.Lock()
			defer c.mu.Unlock()
			if c.counts == nil {
				c.counts = map[string]int{}
			}
			c.counts[string(m.Data)]++
			return nil
		}))
		return nil
	})
}

// expect waits until only the five lanes exist and have nothing left. Each body must then have been handled once.
func (c *tally) expect(t *testing.T, b *bus.Bus, bodies ...string) {
	t.Helper()
	testkit.Eventually(t, "five idle lanes", func() bool {
		var names []string
		for _, consumer := range consumers(t, b) {
			if names = append(names, consumer.Name); consumer.Unfinished > 0 {
				return false
			}
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		slices.Sort(names)
		return len(c.counts) >= len(bodies) &&
			slices.Equal(names, []string{"intake-sys-worker-incidents", "intake-sys-worker-others", "intake-sys-worker-people", "intake-sys-worker-timers", "intake-sys-worker-urgent"})
	})
	want := map[string]int{}
	for _, body := range bodies {
		want[body] = 1
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !maps.Equal(c.counts, want) {
		t.Errorf("handled %v, want %v", c.counts, want)
	}
}

func consumers(t *testing.T, b *bus.Bus) []bus.ConsumerInfo {
	in, err := b.Consumers(t.Context(), bus.InStream)
	testkit.Must(t, err)
	out, err := b.Consumers(t.Context(), bus.OutStream)
	testkit.Must(t, err)
	return append(in, out...)
}

// legacy creates a worker's consumer as earlier releases did, and acknowledges its first messages.
func legacy(t *testing.T, b *bus.Bus, stream string, handled int, subjects ...string) jetstream.Consumer {
	consumer, err := b.JetStream().CreateOrUpdateConsumer(t.Context(), stream, jetstream.ConsumerConfig{
		Durable: "intake-sys-worker-" + wire.Hash(subjects...)[:12], FilterSubjects: subjects,
	})
	testkit.Must(t, err)
	for range handled {
		m, err := consumer.Next()
		testkit.Must(t, err)
		testkit.Must(t, m.DoubleAck(t.Context()))
	}
	return consumer
}

func TestSeveralWorkersTakeOverFromLegacyConsumers(t *testing.T) {
	t.Parallel()
	cfg := storetest.Config(t)
	b := open(t, cfg)
	send(t, b, "intake.in.github", "old issue")
	send(t, b, "intake.in.api", "old alert")
	send(t, b, "intake.in.slack", "message")
	send(t, b, "intake.in.api", "alert")
	send(t, b, bus.DueSubject, "old timer", "timer")
	legacy(t, b, bus.InStream, 1, "intake.in.github", "intake.in.slack")
	legacy(t, b, bus.InStream, 3, "intake.in.>")
	legacy(t, b, bus.OutStream, 1, bus.DueSubject)
	b.Close()

	b = open(t, cfg)
	var handled tally
	for range 4 {
		handled.work(t, b, "slack", "github", "tracker")
	}
	handled.expect(t, b, "message", "alert", "timer")
}

func TestALegacyConsumerThatComesBackIsDeletedOnceUnused(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	b.Clock = storetest.FastClock(t, time.Second)
	var handled tally
	handled.work(t, b, "github")
	send(t, b, "intake.in.api", "1")
	handled.expect(t, b, "1")
	legacy(t, b, bus.InStream, 1, "intake.in.>")
	time.Sleep(20 * time.Millisecond) // the clock passes the time of the next check
	send(t, b, "intake.in.api", "2")
	handled.expect(t, b, "1", "2")
}

func TestNoEventIsLostWhenThePeopleChange(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	var handled tally
	stop := handled.work(t, b, "github", "slack")
	handled.expect(t, b)
	stop()
	testkit.Eventually(t, "the stopped worker's requests to end", func() bool {
		for _, name := range []string{"intake-sys-worker-people", "intake-sys-worker-others"} {
			if c, err := b.JetStream().Consumer(t.Context(), bus.InStream, name); err != nil || c.CachedInfo().NumWaiting > 0 {
				return false
			}
		}
		return true
	})
	advance := func(lane string) {
		consumer, err := b.JetStream().Consumer(t.Context(), bus.InStream, "intake-sys-worker-"+lane)
		testkit.Must(t, err)
		m, err := consumer.Next()
		testkit.Must(t, err)
		testkit.Must(t, m.DoubleAck(t.Context()))
	}

	// The others lane has skipped a message from a source that is then removed.
	send(t, b, "intake.in.slack", "removed")
	advance("others")
	stop = handled.work(t, b, "github")
	handled.expect(t, b, "removed")
	stop()

	// The people lane has passed a message from a source that is then added.
	send(t, b, "intake.in.tracker", "added")
	send(t, b, "intake.in.github", "done")
	advance("people")
	handled.work(t, b, "github", "tracker")
	handled.expect(t, b, "removed", "added")
	send(t, b, "intake.in.tracker", "later")
	send(t, b, "intake.in.slack", "later still")
	handled.expect(t, b, "removed", "added", "later", "later still")
}
