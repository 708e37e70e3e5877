package store_test

import (
	"context"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/internal/store"
	"intake/internal/testkit"
)

func TestAnUrgentWriteGoesFirstAndThePaceHolds(t *testing.T) {
	eachPacer(t, func(t *testing.T, p *store.Pacer, clock *clockwork.FakeClock) {
		testkit.Must(t, p.Pace(t.Context(), "C1", time.Second))
		written, waiting := make(chan string, 4), 0
		queue := func(ctx context.Context, name string) {
			go func() {
				if err := p.Pace(ctx, "C1", time.Second); err != nil {
					name = err.Error()
				}
				written <- name
			}()
			waiting++
			testkit.Must(t, clock.BlockUntilContext(t.Context(), waiting))
		}
		urgent := store.WithPriority(t.Context(), store.Urgent)
		queue(t.Context(), "first")
		queue(t.Context(), "second")
		queue(urgent, "alert")
		queue(urgent, "reply")
		for _, want := range []string{"alert", "reply", "first", "second"} {
			clock.Advance(time.Second)
			got := <-written
			waiting--
			testkit.Must(t, clock.BlockUntilContext(t.Context(), waiting))
			if got != want || len(written) > 0 {
				t.Fatalf("%q has the slot of %q, with %d others", got, want, len(written))
			}
		}
	})
}

func TestOnlyASparingWriteLeavesSomeOfTheHourlyLimit(t *testing.T) {
	for priority, want := range map[store.Priority]int{store.Ordinary: 500, store.Sparing: 450, store.Urgent: 500} {
		if got := store.Allowance(store.WithPriority(t.Context(), priority), 500); got != want {
			t.Errorf("priority %d may spend %d, want %d", priority, got, want)
		}
	}
}
