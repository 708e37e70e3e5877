package worker

import (
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	bugText  = "The save button does nothing when I click it, and the page shows the wrong total. It is broken since yesterday."
	ideaText = "What if we added a dark mode?"
)

var issue = wire.Origin{Place: wire.Place{Connector: "github", Repo: "acme/shop", Number: 7}}

// rig is a Worker on a real store. It delivers the batches itself, so that a test sets their order and times.
type rig struct {
	*Worker
	t        *testing.T
	now      time.Time
	sequence uint64
}

// noWaitClock ends each wait at once.
type noWaitClock struct{ clockwork.Clock }

func (c noWaitClock) After(time.Duration) <-chan time.Time { return c.Clock.After(0) }

func newRig(t *testing.T, file string) *rig {
	t.Helper()
	cfg, err := configtest.Parse("intake.yaml", []byte(file))
	testkit.Must(t, err)
	cfg.NATS = storetest.Config(t).NATS
	model, err := classify.Builtin()
	testkit.Must(t, err)
	types, err := classify.New(model, classify.Options{})
	testkit.Must(t, err)
	drafter, err := draft.New(nil)
	testkit.Must(t, err)
	w := &Worker{Config: cfg, Engine: engine.New(types, drafter, cfg), Log: slog.New(slog.DiscardHandler)}
	w.Clock = noWaitClock{clockwork.NewRealClock()}
	w.earlier = newEarlierItems(100)
	w.Bus, w.Store = storetest.Open(t, cfg)
	return &rig{Worker: w, t: t, now: time.Now(), sequence: 1 << 20}
}

// message is an Event as it would arrive a second after the last.
func (r *rig) message(event wire.Event) bus.Message {
	data, err := wire.Encode(event)
	testkit.Must(r.t, err)
	r.now, r.sequence = r.now.Add(time.Second), r.sequence+1
	subject := wire.InSubject(event.Source)
	if event.Update != nil && event.Update.Wake {
		subject = bus.DueSubject
	}
	return bus.Message{Subject: subject, Data: data, Sequence: r.sequence, Stored: r.now, Deliveries: 1}
}

func (r *rig) deliver(messages ...bus.Message) []*bus.Message {
	var batch []*bus.Message
	for _, m := range messages {
		batch = append(batch, &m)
	}
	r.handle(r.t.Context(), batch)
	return batch
}

// send handles each Event in a batch of its own, twice over.
func (r *rig) send(events ...wire.Event) {
	r.t.Helper()
	for _, event := range events {
		m := r.message(event)
		for range 2 {
			testkit.Must(r.t, r.deliver(m)[0].Err)
		}
	}
}

func (r *rig) routed(subject string) []wire.Intake {
	return storetest.Stored[wire.Intake](r.t, r.Bus, bus.OutStream, subject)
}

func (r *rig) all() []wire.Intake { return r.routed(wire.RoutedPrefix + ">") }

func (r *rig) last() wire.Intake {
	all := r.all()
	return all[len(all)-1]
}

func (r *rig) actions() []wire.Action {
	return storetest.Stored[wire.Action](r.t, r.Bus, bus.OutStream, bus.ActionPrefix+">")
}

// expect compares one fact of every routed revision, in order.
func (r *rig) expect(want string, fact func(wire.Intake) any) {
	r.t.Helper()
	var got []any
	for _, in := range r.all() {
		got = append(got, fact(in))
	}
	if fmt.Sprint(got) != want {
		r.t.Fatalf("got %v, want %s", got, want)
	}
}
