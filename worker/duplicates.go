package worker

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"

	"intake/internal/bus"
	"intake/internal/engine/duplicate"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// recentItems is how many of the latest items are searched for duplicates.
	recentItems = 5000
	// An Intake lists up to maxDuplicates that score at least minScore.
	maxDuplicates = 3
	minScore      = 0.2
)

func (w *Worker) duplicates(in *wire.Intake) []wire.Duplicate {
	entry := duplicate.EntryOf(in)
	w.recent.Add(entry)
	found := slices.DeleteFunc(w.recent.Similar(entry, maxDuplicates), func(d wire.Duplicate) bool { return d.Score < minScore })
	return append([]wire.Duplicate{}, found...)
}

// reindex tells the index of a change to the item's state or privacy.
func (j *job) reindex() {
	if intake := &j.Item.Intake; j.known() && intake.Skipped == "" {
		j.recent.Add(duplicate.EntryOf(intake))
	}
}

// indexRecent builds the index and the count of versions from the stream, and adds other workers' revisions until stop is called.
func (w *Worker) indexRecent(ctx context.Context) (stop func(), err error) {
	w.recent, stop = duplicate.NewIndex(recentItems), func() {}
	if !w.Bus.IsEmbedded() {
		w.signature = rand.Text()[:10]
		stop, err = w.Bus.Watch(wire.RoutedPrefix+">", func(m *bus.RawMessage) {
			if m.Header(store.WorkerHeader) != w.signature {
				w.index(m.Data)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	stream, err := w.Bus.StreamInfo(ctx, bus.OutStream)
	if err == nil {
		// An item takes a few messages of the stream.
		const span = 4 * recentItems
		last := stream.LastSequence
		err = w.Bus.Scan(ctx, bus.OutStream, wire.RoutedPrefix+">", max(last, span)-span, func(m *bus.RawMessage) bool {
			w.index(m.Data)
			return m.Sequence < last
		})
	}
	if err != nil && ctx.Err() == nil {
		w.Log.Warn("duplicates of earlier items may be missed", "error", err)
	}
	return stop, nil
}

func (w *Worker) index(revision []byte) {
	var in wire.Intake
	switch {
	case json.Unmarshal(revision, &in) != nil:
	case in.State == wire.Deleted:
		w.recent.Remove(in.Source, in.ID)
	default:
		w.versions.Count(&in)
		// This runs outside any stage, and again at each start, so a panic here must not end the process.
		if err := bus.Guard(func() error { w.recent.Add(duplicate.EntryOf(&in)); return nil }); err != nil {
			w.Log.Error("cannot index an item for duplicates", "id", in.ID, "error", err)
		}
	}
}
