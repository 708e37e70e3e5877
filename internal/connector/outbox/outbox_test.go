package outbox

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"

	"intake/connectors/slack"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// scripted is a Sink that notes each revision and fails as it is told to.
type scripted struct {
	applied []int64
	err     error
}

func (s *scripted) Apply(_ context.Context, action *wire.Action, written *wire.Written, save func() error) error {
	s.applied, written.Message = append(s.applied, action.Intake.Revision), written.Message+"x"
	return errors.Join(save(), s.err)
}

func TestEachRevisionIsAppliedOnceAndRecorded(t *testing.T) {
	_, s := storetest.New(t)
	sink := &scripted{}
	box := &Outbox{Config: configtest.Default(), Store: s, Sink: sink, Log: slog.New(slog.DiscardHandler)}
	for i, step := range []struct {
		revision    int64
		held, write bool
		err         error
		want        store.Status
	}{
		{1, true, false, nil, store.Held},
		{1, true, true, nil, store.Held}, // turning writes on releases nothing
		{2, false, false, nil, store.Held},
		{4, false, true, wire.Later(errors.New("away"), 0), store.Waiting},
		{4, false, true, nil, store.Made},
		{4, false, true, nil, store.Made},
		{3, false, true, nil, store.Made},
		{5, false, true, wire.Skip("gone"), store.Skipped},
		{6, false, true, wire.Permanent(errors.New("refused")), store.Failed},
		{6, false, true, nil, store.Made},
	} {
		config.SectionOf[*slack.Config](box.Config).Write, sink.err = step.write, step.err
		action := wire.Action{Kind: wire.Reply.On("slack"), Place: wire.Place{Connector: "slack", Channel: "C1"}, Held: step.held, Intake: wire.Intake{ID: "1", Revision: step.revision}}
		err := box.Carry(t.Context(), &action)
		records, listing := s.Records(t.Context(), "", "1")
		testkit.Must(t, listing)
		if len(records) != 1 || records[0].Status != step.want || (err != nil) != (step.want == store.Waiting || step.want == store.Failed) {
			t.Fatalf("step %d: %v, %+v", i, err, records[0])
		}
	}
	written, err := s.Written(t.Context(), "", "1", wire.Reply.On("slack"), wire.Place{})
	if !slices.Equal(sink.applied, []int64{4, 4, 5, 6, 6}) || err != nil || written.Message != "xxxxx" {
		t.Errorf("applied %v; written %+v, %v", sink.applied, written, err)
	}
}
