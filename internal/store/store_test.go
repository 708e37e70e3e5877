package store_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func isLater(err error) bool { return errors.As(err, new(*wire.LaterError)) }

func TestAnyNameIsAKeyAndSurvivesARestart(t *testing.T) {
	cfg := storetest.Config(t)
	b, s := storetest.Open(t, cfg)
	const name = "cursor org/.github ..*>"
	testkit.Must(t, s.Put(t.Context(), name, 7))
	b.Close()
	_, again := storetest.Open(t, cfg)
	var got int
	if found, err := again.Get(t.Context(), name, &got); !found || err != nil || got != 7 || !again.Began().Equal(s.Began()) {
		t.Errorf("got %v, %v, %v; began %v, then %v", got, found, err, s.Began(), again.Began())
	}
}

func TestOneLeaderAtATimeAndAnotherTakesOver(t *testing.T) {
	_, s := storetest.New(t)
	clock := clockwork.NewFakeClock()
	s.Clock = clock
	var leading, turns atomic.Int32
	lead := func(ctx context.Context) error {
		return s.Lead(ctx, "poll", func(ctx context.Context) error {
			if turns.Add(1); leading.Add(1) > 1 {
				t.Error("two leaders")
			}
			<-ctx.Done()
			leading.Add(-1)
			return nil
		})
	}
	stop := testkit.Background(t, lead)
	testkit.Eventually(t, "a leader", func() bool { return turns.Load() == 1 })
	testkit.Background(t, lead)
	if err := s.Hold(t.Context(), "lead poll", nil); !isLater(err) {
		t.Errorf("a held lease gave %v", err)
	}
	stop()
	testkit.Eventually(t, "the next leader", func() bool {
		if turns.Load() < 2 {
			clock.Advance(time.Second)
		}
		return turns.Load() >= 2
	})
}

func TestWorkEndsBeforeALeaseThatCannotBeRenewedExpires(t *testing.T) {
	b, s := storetest.New(t)
	clock := clockwork.NewFakeClock()
	s.Clock = clock
	err := s.Hold(t.Context(), "place", func(held context.Context) error {
		b.Close()
		clock.Advance(11 * time.Second)
		<-held.Done()
		return nil
	})
	if !isLater(err) {
		t.Errorf("got %v", err)
	}
}

// eachPacer runs a test on the fleet's Pacer and on a local one.
func eachPacer(t *testing.T, test func(*testing.T, *store.Pacer, *clockwork.FakeClock)) {
	_, s := storetest.New(t)
	for name, pacer := range map[string]*store.Pacer{"fleet": s.Pacer(), "local": store.NewLocalPacer()} {
		clock := clockwork.NewFakeClock()
		pacer.Clock = clock
		t.Run(name, func(t *testing.T) { test(t, pacer, clock) })
	}
}

func TestABudgetIsSharedExactlyAndComesBackAfterAnHour(t *testing.T) {
	eachPacer(t, func(t *testing.T, p *store.Pacer, clock *clockwork.FakeClock) {
		var granted atomic.Int32
		var spenders sync.WaitGroup
		for range 20 {
			spenders.Go(func() {
				if err := p.Spend(t.Context(), "issues", 7); err == nil {
					granted.Add(1)
				} else if !isLater(err) {
					t.Error(err)
				}
			})
		}
		if spenders.Wait(); granted.Load() != 7 {
			t.Errorf("%d were granted", granted.Load())
		}
		clock.Advance(61 * time.Minute)
		testkit.Must(t, p.Spend(t.Context(), "issues", 7))
	})
}

func TestPaceSpacesSlotsAndObeysAPause(t *testing.T) {
	eachPacer(t, func(t *testing.T, p *store.Pacer, clock *clockwork.FakeClock) {
		results := make(chan error, 3)
		for range 3 {
			go func() { results <- p.Pace(t.Context(), "C1", time.Second) }()
		}
		testkit.Must(t, errors.Join(<-results, clock.BlockUntilContext(t.Context(), 2)))
		clock.Advance(time.Second)
		testkit.Must(t, errors.Join(<-results, p.Pause(t.Context(), "C1", time.Hour)))
		clock.Advance(time.Second)
		if waiting, fresh := <-results, p.Pace(t.Context(), "C1", 0); !isLater(waiting) || !isLater(fresh) {
			t.Errorf("a pause gave %v and %v", waiting, fresh)
		}
		testkit.Must(t, p.Pace(t.Context(), "C2", 0))
		clock.Advance(time.Hour)
		testkit.Must(t, p.Pace(t.Context(), "C1", 0))
	})
}

func commit(t *testing.T, s *store.Store, source, id string) error {
	t.Helper()
	change := store.Change{Item: &store.Item{Subject: store.ItemSubject(source, id), Intake: wire.Intake{Source: source, ID: id}}}
	change.Send("intake.routed.bug.x._", []byte(`"`+id+`"`))
	batch, err := s.Prepare(&change)
	testkit.Must(t, err)
	return s.Commit(t.Context(), batch)
}

func TestAChangeThatLostStoresNothing(t *testing.T) {
	b, s := storetest.New(t)
	testkit.Must(t, commit(t, s, "x", "1"))
	if err := commit(t, s, "x", "1"); !errors.Is(err, store.ErrConflict) {
		t.Errorf("got %v", err)
	}
	if got := storetest.Stored[string](t, b, bus.OutStream, "intake.routed.>"); !slices.Equal(got, []string{"1"}) {
		t.Errorf("routed %v", got)
	}
}

// A commit writes to its first message's header, so a shared header would be a data race between commits.
func TestMessagesShareNoHeader(t *testing.T) {
	b, s := storetest.New(t)
	change := store.Change{Item: &store.Item{Subject: store.ItemSubject("x", "1")}, Worker: "w1"}
	change.Send("intake.routed.bug.x.first", []byte("1"))
	change.Send("intake.routed.bug.x.second", []byte("2"))
	batch, err := s.Prepare(&change)
	testkit.Must(t, errors.Join(err, s.Commit(t.Context(), batch)))
	for name, isMarked := range map[string]bool{"first": true, "second": false} {
		m, err := b.Last(t.Context(), bus.OutStream, "intake.routed.bug.x."+name)
		testkit.Must(t, err)
		if worker, attempt := m.Header(store.WorkerHeader), m.Header("Intake-Attempt"); worker != "w1" || (attempt != "") != isMarked {
			t.Errorf("the %s message has worker %q and attempt %q", name, worker, attempt)
		}
	}
}

func TestAFloodForgetsOnlyItsOwnSourcesOldestItems(t *testing.T) {
	cfg := storetest.Config(t)
	cfg.Retention.Items = 5
	_, s := storetest.Open(t, cfg)
	testkit.Must(t, commit(t, s, "github", "issue"))
	for i := range 20 {
		testkit.Must(t, commit(t, s, "alerts", fmt.Sprint(i)))
	}
	s.Clock = storetest.FastClock(t, time.Second)
	testkit.Background(t, func(ctx context.Context) error { return s.Retain(ctx, cfg.Retention) })
	known := func(source, id string) bool {
		item, err := s.Item(t.Context(), source, id)
		testkit.Must(t, err)
		return item != nil
	}
	testkit.Eventually(t, "old alerts to go", func() bool { return !known("alerts", "14") })
	if !known("alerts", "15") || !known("github", "issue") {
		t.Error("too much was forgotten")
	}
}

func TestALaterFormatIsLeftForALaterRelease(t *testing.T) {
	b, s := storetest.New(t)
	_, err := b.JetStream().Publish(t.Context(), store.ItemSubject("x", "1"), []byte(`{"version":99}`))
	testkit.Must(t, err)
	if _, err := s.Item(t.Context(), "x", "1"); !isLater(err) {
		t.Errorf("got %v", err)
	}
}

func TestLeadStartsWorkAgainAfterAPanic(t *testing.T) {
	_, s := storetest.New(t)
	s.Clock = storetest.FastClock(t, 100*time.Millisecond)
	turns := 0
	testkit.Must(t, s.Lead(t.Context(), "poll", func(context.Context) error {
		if turns++; turns == 1 {
			panic("a defect")
		}
		return nil
	}))
	if turns != 2 {
		t.Errorf("work ran %d times", turns)
	}
}

func TestNotesExpireAndDeletedValuesLeaveNothing(t *testing.T) {
	cfg := storetest.Config(t)
	cfg.Retention.Writes = 200 * time.Millisecond
	b, s := storetest.Open(t, cfg)
	before := len(storetest.Stored[any](t, b, "KV_INTAKE_STATE", ">"))
	testkit.Must(t, errors.Join(s.Put(t.Context(), "run", 1), s.Delete(t.Context(), "run"), s.Note(t.Context(), "reply", 1)))
	if after := len(storetest.Stored[any](t, b, "KV_INTAKE_STATE", ">")); after != before {
		t.Errorf("%d values became %d", before, after)
	}
	testkit.Eventually(t, "the note to expire", func() bool {
		found, err := s.Noted(t.Context(), "reply", new(int))
		return !found && err == nil
	})
}
