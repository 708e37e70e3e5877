package bus_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestACriticalAlertOvertakesABacklogAndKeepsItsPlaceThere(t *testing.T) {
	b, _ := storetest.New(t)
	var critical atomic.Int32
	var stuck atomic.Bool
	release := make(chan struct{})
	testkit.Background(t, func(ctx context.Context) error {
		b.ConsumeEvents(ctx, nil, 16, bus.Each(func(_ context.Context, m *bus.Message) error {
			if strings.Contains(string(m.Data), "critical") {
				critical.Add(1)
				return nil
			}
			stuck.Store(true)
			select {
			case <-release:
			case <-ctx.Done():
			}
			return nil
		}))
		return nil
	})
	flood := make([]wire.Event, 300)
	for i := range flood {
		flood[i] = wire.Event{ID: fmt.Sprint(i), Source: "alerts", Body: "error"}
	}
	testkit.Must(t, b.Publish(t.Context(), flood...))
	testkit.Eventually(t, "the flood to block its lane", stuck.Load)

	// A copy of the first would be counted twice.
	counted := wire.Event{ID: "fatal", Source: "alerts", Body: "x", Severity: "critical", Origin: wire.Origin{Occurrences: 1}}
	testkit.Must(t, b.Publish(t.Context(), counted, wire.Event{ID: "down", Source: "alerts", Body: "x", Severity: "critical"}))
	testkit.Eventually(t, "the alert to overtake", func() bool { return critical.Load() == 1 })
	close(release)
	testkit.Eventually(t, "both to come in their turn", func() bool { return critical.Load() == 3 })
	if copies := storetest.Stored[wire.Event](t, b, bus.InStream, "intake.sys.urgent"); len(copies) != 1 || copies[0].ID != "down" {
		t.Errorf("copied %+v", copies)
	}
}
