package store_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestASummaryAddsUpThoughRecordsAreLostInCrashes(t *testing.T) {
	_, s := storetest.New(t)
	run := 0
	rapid.Check(t, func(rt *rapid.T) {
		run++
		name, last := fmt.Sprint("summary-", run), map[int]wire.Summarised{}
		for range rapid.IntRange(1, 12).Draw(rt, "steps") {
			item := rapid.IntRange(0, 3).Draw(rt, "item")
			record := &store.Record{ID: fmt.Sprint(name, "/", item)}
			testkit.Must(t, s.LoadRecord(t.Context(), record))
			if record.Share.Summary == "" {
				record.Share.Summary = name
				testkit.Must(t, s.SaveRecord(t.Context(), record))
			}
			last[item] = wire.Summarised{Seen: rapid.IntRange(0, 3).Draw(rt, "seen"), Resolved: rapid.Bool().Draw(rt, "resolved")}
			_, err := s.Summarise(t.Context(), record, last[item], func(*store.Summary) {})
			testkit.Must(t, err)
			if !rapid.Bool().Draw(rt, "crash") {
				testkit.Must(t, s.SaveRecord(t.Context(), record))
			}
		}
		var items, seen, resolved int
		for _, entry := range last {
			items, seen = items+min(entry.Seen, 1), seen+entry.Seen
			if entry.Resolved && entry.Seen > 0 {
				resolved++
			}
		}
		got, err := s.BeginSummary(t.Context(), name)
		testkit.Must(t, err)
		if got.Items != items || got.Seen != seen || got.Resolved != resolved || len(got.Commonest) != items {
			rt.Fatalf("got %+v, want %d items, seen %d times, %d resolved", got, items, seen, resolved)
		}
	})
}
