package bus_test

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestAHangingDestinationHoldsUpNoOtherJobs(t *testing.T) {
	b := open(t, storetest.Config(t))
	for i := range 12 {
		testkit.Must(t, b.Enqueue(t.Context(), "lookups", fmt.Sprint("acme/slow.", i%3), []byte("hang")))
	}
	testkit.Must(t, b.Enqueue(t.Context(), "lookups", "acme/shop", []byte("healthy")))
	var handled atomic.Bool
	release := make(chan struct{})
	defer close(release)
	testkit.Background(t, func(ctx context.Context) error {
		return b.Work(ctx, "lookups", func(_ context.Context, data []byte) error {
			if string(data) == "hang" {
				<-release
			}
			handled.Store(true)
			return nil
		})
	})
	testkit.Eventually(t, "the healthy destination's job", handled.Load)
}

func TestJobsOfAnEarlierReleaseAreDoneAndTheirConsumerGoes(t *testing.T) {
	const subject = "intake.sys.job.lookups"
	cfg := storetest.Config(t)
	b := open(t, cfg)
	legacy := "intake-sys-lookups-" + wire.Hash(subject)[:12]
	_, err := b.JetStream().CreateConsumer(t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: legacy, FilterSubjects: []string{subject}})
	testkit.Must(t, err)
	send(t, b, subject, "first", "second")

	var handled atomic.Int32
	work := func(ctx context.Context) error {
		return b.Work(ctx, "lookups", func(context.Context, []byte) error { handled.Add(1); return nil })
	}
	stop := testkit.Background(t, work)
	testkit.Eventually(t, "the jobs to be handled and trimmed", func() bool {
		testkit.Must(t, b.Trim(t.Context(), cfg.Retention))
		last, err := b.Last(t.Context(), bus.OutStream, subject)
		return last == nil && err == nil
	})
	stop()

	b.Clock = storetest.FastClock(t, time.Second)
	testkit.Background(t, work)
	testkit.Eventually(t, "the consumer to go", func() bool {
		consumers, err := b.Consumers(t.Context(), bus.OutStream)
		return err == nil && !slices.ContainsFunc(consumers, func(c bus.ConsumerInfo) bool { return c.Name == legacy })
	})
	if handled.Load() != 2 {
		t.Errorf("handled %d jobs, want 2", handled.Load())
	}
}
