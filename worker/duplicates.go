package worker

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/engine/duplicate"
	"intake/internal/wire"
)

const (
	// recentItems is how many of the latest items are searched for duplicates.
	recentItems = 5000
	// An Intake lists up to maxDuplicates that score at least minScore.
	maxDuplicates = 3
	minScore      = 0.2

	workerHeader = "Intake-Worker"
)

func (w *Worker) duplicates(in *wire.Intake) []wire.Duplicate {
	entry := duplicate.EntryOf(in)
	w.recent.Add(entry)
	found := slices.DeleteFunc(w.recent.Similar(entry, maxDuplicates), func(d wire.Duplicate) bool { return d.Score < minScore })
	return append([]wire.Duplicate{}, found...)
}

// indexRecent builds the index from the stream, and adds other workers' revisions until stop is called.
func (w *Worker) indexRecent(ctx context.Context) (stop func(), err error) {
	w.recent, stop = duplicate.NewIndex(recentItems), func() {}
	if !w.Bus.IsEmbedded() {
		self := rand.Text()[:10]
		w.signature = nats.Header{workerHeader: {self}}
		others, err := w.Bus.Conn.Subscribe(wire.RoutedPrefix+">", func(m *nats.Msg) {
			if m.Header.Get(workerHeader) != self {
				w.index(m.Data)
			}
		})
		if err != nil {
			return nil, err
		}
		stop = func() { _ = others.Unsubscribe() }
	}
	stream, err := w.Bus.JS.Stream(ctx, bus.OutStream)
	if err == nil {
		// An item takes a few messages of the stream.
		const span = 4 * recentItems
		last := stream.CachedInfo().State.LastSeq
		err = w.Bus.Scan(ctx, bus.OutStream, wire.RoutedPrefix+">", max(last, span)-span, func(m *jetstream.RawStreamMsg) bool {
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
		// This runs outside any stage, and again at each start, so a panic here must not end the process.
		if err := bus.Guard(func() error { w.recent.Add(duplicate.EntryOf(&in)); return nil }); err != nil {
			w.Log.Error("cannot index an item for duplicates", "id", in.ID, "error", err)
		}
	}
}
