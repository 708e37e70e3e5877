package outbox

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// editing is a Sink that makes one change to what is written.
type editing func(*wire.Written) error

func (e editing) Apply(_ context.Context, _ *wire.Action, written *wire.Written, save func() error) error {
	return errors.Join(save(), e(written))
}

func TestTheRecordHoldsWhatWasWritten(t *testing.T) {
	_, s := storetest.New(t)
	var log bytes.Buffer
	var counted store.Status
	cfg, err := configtest.Parse("intake.yaml", []byte("github: {token: t, write: true}"))
	testkit.Must(t, err)
	box := &Outbox{Config: cfg, Store: s, Log: slog.New(slog.NewTextHandler(&log, nil))}
	box.Recorded = func(r *store.Record) { counted = r.Status }
	now := time.Now()
	bug := []wire.LabelChange{{Name: "bug", At: now}}
	away := wire.Later(errors.New("away"), 0)
	for i, step := range []struct {
		edit           editing
		record, logged string
		counted        store.Status
	}{
		{func(*wire.Written) error { return nil }, "skipped: label a/b#1 with bug, and comment", "", store.Skipped},
		{func(w *wire.Written) error { w.Message, w.Digest = "7", "a"; return nil }, "made: comment on a/b#1", "comment on a/b#1", store.Made},
		{func(*wire.Written) error { return nil }, "made: comment on a/b#1", "", store.Skipped},
		{func(w *wire.Written) error { w.Labels, w.Trying = bug, now; return away }, "waiting: label a/b#1 with bug, and comment", "", store.Waiting},
		{func(w *wire.Written) error { w.Trying = time.Time{}; return nil }, "made: label a/b#1 with bug, and comment", "label a/b#1 with bug", store.Made},
		{func(w *wire.Written) error { w.Digest = "b"; return nil }, "made: label a/b#1 with bug, and comment", "update what Intake wrote in a/b#1", store.Made},
		{func(w *wire.Written) error { w.Labels, w.Refused = nil, []string{"bug"}; return nil }, "made: comment on a/b#1", "", store.Skipped},
		{func(w *wire.Written) error { w.Removed = bug; return nil }, "made: comment on a/b#1", "remove bug from a/b#1", store.Made},
		{func(w *wire.Written) error { w.Digest = wire.DeletedDigest; return nil }, "skipped: label a/b#1 with bug, and comment", "", store.Skipped},
	} {
		log.Reset()
		box.Sink = step.edit
		action := wire.Action{Kind: wire.Annotate.On("github"), Place: wire.Place{Connector: "github", Repo: "a/b", Number: 1}, Labels: []string{"bug"}, Create: true}
		action.Intake = wire.Intake{ID: "1", Revision: int64(i + 1)}
		_ = box.Carry(t.Context(), &action) // the record shows the error
		records, err := s.Records(t.Context(), "", "1")
		testkit.Must(t, err)
		record := string(records[0].Status) + ": " + records[0].Summary
		logged := strings.TrimPrefix(regexp.MustCompile(`done: [^"]*`).FindString(log.String()), "done: ")
		if record != step.record || logged != step.logged || counted != step.counted {
			t.Errorf("step %d: recorded %q, logged %q and counted %s", i, record, logged, counted)
		}
	}
}
