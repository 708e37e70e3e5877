package rollout

import (
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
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

func TestSelectKeepsOnlyWhatIsToBeTakenBack(t *testing.T) {
	_, s := storetest.New(t)
	hour := func(n int) time.Time { return time.Date(2026, 3, 1, n, 0, 0, 0, time.UTC) }
	for i, record := range []*store.Record{
		{ID: "first run", Kind: wire.Annotate.On("github"), Run: hour(0).Format(runLayout)},
		{ID: "last run", Kind: wire.Annotate.On("github"), Run: hour(1).Format(runLayout)},
		{ID: "answer", Kind: wire.Say.On("slack")},
	} {
		record.Written = wire.Written{Message: "1", MessageAt: hour(i)}
		testkit.Must(t, s.SaveRecord(t.Context(), record))
	}
	for want, since := range map[string]time.Time{"last run": {}, "answer": hour(2)} {
		got, err := (&Undo{Config: configtest.Default(), Store: s, Since: since}).Select(t.Context())
		if err != nil || len(got) != 1 || got[0].ID != want {
			t.Errorf("want %q, got %+v, %v", want, got, err)
		}
	}
}
