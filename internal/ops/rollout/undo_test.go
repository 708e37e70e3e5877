package rollout

import (
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit/configtest"
	"intake/internal/wire"
)

func TestADryRunDoesNotOfferToReverseAnEarlierUndo(t *testing.T) {
	hour := func(n int) time.Time { return time.Date(2026, 3, 1, n, 0, 0, 0, time.UTC) }
	record := &store.Record{Kind: wire.Annotate.On("github"), Status: store.Undone, UndoneSince: hour(3)}
	record.Written.Removed = []wire.LabelChange{{Name: "needs-triage", At: hour(2)}, {Name: "bug", At: hour(4)}}
	if got, want := (&Undo{Config: configtest.Default(), Since: hour(1)}).Describe(record).Done, "put back label needs-triage if it was there then"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
