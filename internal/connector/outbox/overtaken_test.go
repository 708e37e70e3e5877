package outbox

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"testing"

	"intake/connectors/slack"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// history is one item in a real store, and the Sink of its Actions.
type history struct {
	*testing.T
	box    *Outbox
	writes []string
	// pacing runs once, where a sink waits for its turn to write.
	pacing func()
}

func newHistory(t *testing.T) *history {
	_, s := storetest.New(t)
	h := &history{T: t}
	h.box = &Outbox{Config: configtest.Default(), Store: s, Sink: h, Log: slog.New(slog.DiscardHandler)}
	config.SectionOf[*slack.Config](h.box.Config).Write = true
	return h
}

func (h *history) Apply(_ context.Context, a *wire.Action, w *wire.Written, save func() error) error {
	if pacing := h.pacing; pacing != nil {
		h.pacing = nil
		pacing()
	}
	if err := save(); err != nil {
		return err
	}
	write := a.Text + a.Intake.Body
	if a.Requested {
		write += ", requested"
	}
	if a.Create {
		write += ", create"
	}
	if a.Intake.Sensitive {
		write += ", sensitive"
	}
	h.writes, w.Message, w.Digest = append(h.writes, write), "1", write
	return nil
}

// revise stores the next revision as the worker does, with the Action if it has a kind.
func (h *history) revise(a wire.Action) *wire.Action {
	s := h.box.Store
	item, err := s.Item(h.Context(), "slack", "1")
	testkit.Must(h, err)
	if item == nil {
		item = &store.Item{Subject: store.ItemSubject("slack", "1")}
	}
	a.Intake.Source, a.Intake.ID, a.Intake.Revision = "slack", "1", item.Intake.Revision+1
	a.Place, item.Intake = wire.Place{Connector: "slack", Channel: "C1"}, a.Intake
	change := &store.Change{Item: item}
	if a.Kind != "" {
		data, err := wire.Encode(a)
		testkit.Must(h, err)
		change.Send(bus.ActionSubject(&a), data)
	}
	batch, err := s.Prepare(change)
	testkit.Must(h, err)
	testkit.Must(h, s.Commit(h.Context(), batch))
	return &a
}

func (h *history) carry(actions ...*wire.Action) {
	for _, a := range actions {
		if a.Kind != "" {
			testkit.Must(h, h.box.Carry(h.Context(), a))
		}
	}
}

func (h *history) wantWrites(want ...string) {
	h.Helper()
	if !slices.Equal(h.writes, want) {
		h.Errorf("wrote %q, want %q", h.writes, want)
	}
	records, err := h.box.Store.Records(h.Context(), "slack", "1")
	testkit.Must(h, err)
	if slices.ContainsFunc(records, (*store.Record).Unfinished) {
		h.Error("a record is left unfinished")
	}
}

var reply, post, say = wire.Reply.On("slack"), wire.Post.On("slack"), wire.Say.On("slack")

func TestOvertakenWritesAreNeverMade(t *testing.T) {
	type action = wire.Action
	first, second, sensitive := wire.Intake{Body: "first"}, wire.Intake{Body: "second"}, wire.Intake{Body: "first", Sensitive: true}
	for name, c := range map[string]struct {
		older, newer action
		want         []string
	}{
		"edited":                {action{Kind: reply, Intake: first}, action{Kind: reply, Intake: second}, []string{"second"}},
		"deleted":               {action{Kind: reply, Intake: first}, action{Intake: wire.Intake{State: wire.Deleted}}, nil},
		"requested":             {action{Kind: reply, Intake: first, Requested: true}, action{Kind: reply, Intake: second}, []string{"second, requested"}},
		"create":                {action{Kind: reply, Intake: first, Create: true}, action{Kind: reply, Intake: second}, []string{"second, create"}},
		"create, then skipped":  {action{Kind: reply, Intake: first, Create: true}, action{Kind: reply, Intake: wire.Intake{Body: "hi", Skipped: "chatter"}}, []string{"hi"}},
		"answer":                {action{Kind: say, Text: "about ", Intake: first}, action{Kind: reply, Intake: second}, []string{"about first", "second"}},
		"answer, now sensitive": {action{Kind: say, Intake: first}, action{Intake: sensitive}, []string{"first, sensitive"}},
		"no newer Action":       {action{Kind: reply, Intake: first}, action{Intake: first}, []string{"first"}},
		"another place":         {action{Kind: reply, Intake: first}, action{Kind: post, Intake: first}, []string{"first", "first"}},
		"text removed":          {action{Kind: reply, Intake: first}, action{Intake: second}, nil},
		"now sensitive":         {action{Kind: reply, Intake: first}, action{Intake: sensitive}, nil},
		"requested and removed": {action{Kind: reply, Intake: first, Requested: true}, action{Intake: second}, []string{"second, requested"}},
	} {
		t.Run(name+" in the queue", func(t *testing.T) {
			h := newHistory(t)
			h.carry(h.revise(c.older), h.revise(c.newer))
			h.wantWrites(c.want...)
		})
		t.Run(name+" during the pace", func(t *testing.T) {
			h := newHistory(t)
			var newer *wire.Action
			h.pacing = func() { newer = h.revise(c.newer) }
			h.carry(h.revise(c.older))
			h.carry(newer)
			h.wantWrites(c.want...)
		})
	}
}

func TestThirtyEditsMakeOneWrite(t *testing.T) {
	h := newHistory(t)
	var queue []*wire.Action
	for i := range 30 {
		queue = append(queue, h.revise(wire.Action{Kind: reply, Intake: wire.Intake{Body: fmt.Sprint("edit ", i+1)}}))
	}
	h.carry(queue...)
	h.wantWrites("edit 30")
}

func TestARequestThatIsRetriedAfterANewerActionStillCounts(t *testing.T) {
	h := newHistory(t)
	requested := h.revise(wire.Action{Kind: reply, Requested: true, Intake: wire.Intake{Body: "first"}})
	h.carry(h.revise(wire.Action{Kind: reply, Intake: wire.Intake{Body: "second"}}), requested)
	h.wantWrites("second", "second, requested")
}

func TestAnItemThatChangesFasterThanTheQueueMovesIsStillWritten(t *testing.T) {
	h := newHistory(t)
	older := h.revise(wire.Action{Kind: reply, Intake: wire.Intake{Body: "first"}})
	h.revise(wire.Action{Kind: reply, Intake: wire.Intake{Body: "second"}})
	h.carry(older)
	h.wantWrites("second")
}
