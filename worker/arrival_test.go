package worker

import (
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func TestAnItemKeepsItsArrivalAndWhatWasOffered(t *testing.T) {
	r := newRig(t, "")
	stored := func(id string) *store.Item {
		item, err := r.Store.Item(t.Context(), "github", id)
		testkit.Must(t, err)
		return item
	}
	choose := func(chosen wire.Type, at int64) wire.Event {
		return wire.Event{ID: "new", Source: "github", Update: &wire.Update{Triage: &wire.Triage{Type: chosen, At: time.Unix(at, 0)}}}
	}
	old := issue
	old.CreatedAt = time.Date(2020, 1, 2, 0, 0, 0, 0, time.UTC)
	r.send(wire.Event{ID: "new", Source: "github", Title: bugText, Origin: issue}, wire.Event{ID: "old", Source: "github", Title: bugText, Origin: old})
	first := stored("new")
	r.send(choose(wire.Idea, 1), choose(wire.Question, 2), wire.Event{ID: "new", Source: "github", State: wire.Closed})

	last := stored("new")
	if first.ArrivedAt.IsZero() || !last.ArrivedAt.Equal(first.ArrivedAt) {
		t.Errorf("it arrived at %v, and then at %v", first.ArrivedAt, last.ArrivedAt)
	}
	if want := (store.Offer{Type: wire.Bug, Sure: first.Intake.Sure}); last.Offered != want || last.Intake.Type != wire.Question {
		t.Errorf("a %s was offered as %+v, want %+v", last.Intake.Type, last.Offered, want)
	}
	if got := stored("old").Arrived(); !got.Equal(old.CreatedAt) {
		t.Errorf("an old issue arrived at %v", got)
	}
}
