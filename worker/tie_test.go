package worker

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

func TestChangesInOneSecondEndTheSameInAnyOrder(t *testing.T) {
	r, round := newRig(t, ""), 0
	testkit.Property(t, func(p *rapid.T) {
		round++
		id := fmt.Sprint("item", round)
		now := wire.Event{ID: id, Source: "x", Project: id, Title: "filed", State: wire.Open, UpdatedAt: time.Unix(60, 0)}
		now.Origin.Change.Of = wire.Filing
		events := []wire.Event{now}
		parts := rapid.Permutation([]wire.Part{wire.TextPart, wire.TextPart, wire.StatePart, wire.OtherPart}).Draw(p, "changes")
		for i, part := range parts[:rapid.IntRange(1, len(parts)).Draw(p, "count")] {
			switch now.Origin.Change = (wire.Change{Of: part}); part {
			case wire.TextPart:
				now.Origin.Change.From, now.Title = now.Title, fmt.Sprint("edit ", i)
				now.Origin.Change.To = now.Title
			case wire.StatePart:
				now.State = wire.Closed
			}
			events = append(events, now)
		}
		r.send(rapid.Permutation(events).Draw(p, "arrival")...)
		routed := r.routed("intake.routed.*.x." + id)
		if got := routed[len(routed)-1]; got.Title != now.Title || got.State != now.State {
			p.Fatalf("ended as %q, %s; want %q, %s", got.Title, got.State, now.Title, now.State)
		}
	})
}
