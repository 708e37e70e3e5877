package bus_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	quiet  = slog.New(slog.DiscardHandler)
	inputs = bus.Stage{Name: "worker", Stream: bus.InStream, Subjects: []string{"intake.in.>"}, Batch: 16}
)

func open(t *testing.T, cfg *config.Config) *bus.Bus {
	b, _ := storetest.Open(t, cfg)
	b.RetryDelay = func(d time.Duration) time.Duration { return d / 1000 }
	return b
}

func send(t *testing.T, b *bus.Bus, subject string, bodies ...string) {
	t.Helper()
	for _, body := range bodies {
		_, err := b.JetStream().Publish(t.Context(), subject, []byte(body))
		testkit.Must(t, err)
	}
}

func consume(t *testing.T, b *bus.Bus, stage bus.Stage, handle func(*bus.Message) error) (stop func()) {
	return testkit.Background(t, func(ctx context.Context) error {
		b.Consume(ctx, stage, bus.Each(func(_ context.Context, m *bus.Message) error { return handle(m) }))
		return nil
	})
}

func awaitDead(t *testing.T, b *bus.Bus, n int) (letters []bus.DeadLetter) {
	t.Helper()
	testkit.Eventually(t, "dead letters", func() bool {
		letters, _ = b.DeadLetters(t.Context(), 100)
		return len(letters) >= n
	})
	return letters
}

func TestEachKindOfFailure(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	send(t, b, "intake.in.x", "fine", "panics", "permanent", "fails", "outage")
	var outages, fine atomic.Int32
	consume(t, b, inputs, func(m *bus.Message) error {
		switch string(m.Data) {
		case "panics":
			panic("out of\nrange")
		case "permanent":
			return wire.Permanent(errors.New("unreadable"))
		case "fails":
			return errors.New("still wrong")
		case "outage":
			if outages.Add(1) < 12 {
				return wire.Later(errors.New("away"), 0)
			}
		}
		fine.Add(1)
		return nil
	})
	testkit.Eventually(t, "the outage to pass", func() bool { return outages.Load() >= 12 })
	want := map[string]string{"panics": "panic: out of range", "permanent": "unreadable", "fails": "still wrong"}
	for _, listed := range awaitDead(t, b, 3) {
		letter, err := b.DeadLetter(t.Context(), listed.Sequence)
		testkit.Must(t, err)
		reason, expected := want[string(letter.Data)]
		if !expected || !strings.HasPrefix(letter.Reason, reason) || letter.Subject != "intake.in.x" || letter.Stage != "worker" {
			t.Errorf("dead letter %q: %+v", letter.Data, letter)
		}
	}
	if fine.Load() < 2 {
		t.Errorf("%d messages were handled", fine.Load())
	}
}

func TestTheLargestMessageIsDeadLetteredWholeAndRetried(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	largest := strings.Repeat("x ", int(b.JetStream().Conn().MaxPayload())/2)
	send(t, b, "intake.in.x", largest)
	var mended atomic.Bool
	retried := make(chan []byte, 1)
	consume(t, b, inputs, func(m *bus.Message) error {
		if !mended.Load() {
			return wire.Permanent(errors.New("unreadable"))
		}
		retried <- m.Data
		return nil
	})
	letter, err := b.DeadLetter(t.Context(), awaitDead(t, b, 1)[0].Sequence)
	testkit.Must(t, err)
	mended.Store(true)
	testkit.Must(t, b.Retry(t.Context(), letter))
	if got := <-retried; !bytes.Equal(got, []byte(largest)) {
		t.Errorf("%d of %d bytes came back", len(got), len(largest))
	}
	if left, err := b.DeadLetters(t.Context(), 10); err != nil || len(left) != 0 {
		t.Errorf("left: %v, %v", left, err)
	}
}

func TestStoppingFinishesTheWorkInProgress(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	send(t, b, "intake.in.x", "slow")
	ctx, stop := context.WithCancel(t.Context())
	b.Consume(ctx, inputs, func(work context.Context, batch []*bus.Message) {
		stop()
		time.Sleep(50 * time.Millisecond)
		batch[0].Err = work.Err()
	})
	stream, err := b.JetStream().Stream(t.Context(), bus.InStream)
	testkit.Must(t, err)
	testkit.Eventually(t, "the acknowledgement", func() bool { return (<-stream.ListConsumers(t.Context()).Info()).AckFloor.Stream == 1 })
}

func TestAStalledSubjectHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	send(t, b, bus.ActionPrefix+"slack.stalled", "a", "b")
	done := make(chan struct{})
	testkit.Background(t, func(ctx context.Context) error {
		return b.ConsumeApart(ctx, "slack", bus.ActionPrefix+"slack.*", bus.Each(func(_ context.Context, m *bus.Message) error {
			if string(m.Data) == "c" {
				close(done)
			}
			<-done
			return nil
		}))
	})
	send(t, b, bus.ActionPrefix+"slack.fine", "c")
	<-done
}

func TestPublishMasksCutsAndDropsRepeats(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	token := "ghp_" + strings.Repeat("aB3", 12)
	event := wire.Event{ID: "1", Source: "a.b", Title: "use " + token, Body: strings.Repeat("\x01", 1<<20), UpdatedAt: time.Now()}
	testkit.Must(t, b.Publish(t.Context(), event, event))
	stored := storetest.Stored[wire.Event](t, b, bus.InStream, "intake.in.a%2Eb")
	if len(stored) != 1 || strings.Contains(stored[0].Title, token) || !stored[0].Truncated || stored[0].Body == "" {
		t.Fatalf("stored %.200v", fmt.Sprint(stored))
	}
}

func TestAFullBacklogRefusesAndRecoversWithNothingDropped(t *testing.T) {
	t.Parallel()
	cfg := storetest.Config(t)
	cfg.Retention.Backlog = 1 << 20
	b := open(t, cfg)
	publish := func(i int) error {
		return b.Publish(t.Context(), wire.Event{ID: fmt.Sprint(i), Source: "x", Body: strings.Repeat("a ", 50_000)})
	}
	accepted := 0
	for publish(accepted) == nil {
		accepted++
	}
	testkit.Must(t, b.Trim(t.Context(), cfg.Retention))
	if got := len(storetest.Events(t, b)); got != accepted || b.Ready(t.Context()) == nil {
		t.Fatalf("%d of %d are kept; ready: %v", got, accepted, b.Ready(t.Context()))
	}
	var handled atomic.Int32
	testkit.Background(t, func(ctx context.Context) error {
		b.ConsumeEvents(ctx, nil, 16, func(_ context.Context, batch []*bus.Message) { handled.Add(int32(len(batch))) })
		return nil
	})
	testkit.Eventually(t, "room", func() bool {
		return b.Trim(t.Context(), cfg.Retention) == nil && len(storetest.Events(t, b)) == 0
	})
	if int(handled.Load()) != accepted {
		t.Errorf("%d of %d were handled", handled.Load(), accepted)
	}
	testkit.Must(t, publish(accepted))
}

func TestRetentionWaitsForADurableSubscriber(t *testing.T) {
	t.Parallel()
	cfg := storetest.Config(t)
	cfg.Retention.Routed = time.Nanosecond
	b := open(t, cfg)
	send(t, b, "intake.routed.bug.x._", "1", "2", "3")
	send(t, b, bus.ItemPrefix+"other.a", "4")
	send(t, b, bus.ActionPrefix+"slack.C1", "5")
	consumer, err := b.JetStream().CreateConsumer(t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: "team", FilterSubject: "intake.routed.>"})
	testkit.Must(t, err)
	for want := range 4 {
		testkit.Must(t, b.Trim(t.Context(), cfg.Retention))
		if got := storetest.Stored[int](t, b, bus.OutStream, ">"); len(got) != 5-want || got[0] != want+1 {
			t.Fatalf("after %d acknowledgements, %v are kept", want, got)
		}
		if want < 3 {
			m, err := consumer.Next()
			testkit.Must(t, err)
			testkit.Must(t, m.DoubleAck(t.Context()))
		}
	}
}

func TestStartUpNamesWhatIsInTheWay(t *testing.T) {
	t.Parallel()
	running := storetest.Config(t)
	running.NATS.Token = "the-right-token"
	b := open(t, running)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer taken.Close()
	for want, edit := range map[string]func(*config.NATS){
		"another intake serve":    func(n *config.NATS) { n.Dir = running.NATS.Dir },
		"address already in use":  func(n *config.NATS) { n.Listen = taken.Addr().String() },
		"authorization violation": func(n *config.NATS) { n.URL, n.Token = b.URL(), "a-wrong-token" },
	} {
		cfg := storetest.Config(t)
		edit(&cfg.NATS)
		if _, err := bus.Open(t.Context(), cfg.NATS, cfg.Retention, quiet); err == nil || !strings.Contains(strings.ToLower(err.Error()), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
