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
	// recentItems is how many of the latest items are searched for duplicates, besides the issues of every project's history.
	recentItems = 5000
	// An Intake lists up to maxDuplicates that are likely or score at least minScore.
	maxDuplicates = 3
	minScore      = 0.2
)

// duplicates searches for a newly classified item.
func (j *job) duplicates(in *wire.Intake) []wire.Duplicate {
	if j.isSplit() {
		j.addToIndex(in)
		return append([]wire.Duplicate{}, j.Item.Intake.Duplicates...)
	}
	if j.Item.Issue() != nil && !j.Item.Old {
		j.newIssues.add(in, j.clock().Now())
	}
	return j.search(in)
}

func (j *job) search(in *wire.Intake) []wire.Duplicate {
	found := j.earlier.index.Similar(j.addToIndex(in), maxDuplicates)
	return append([]wire.Duplicate{}, slices.DeleteFunc(found, func(d wire.Duplicate) bool { return d.Score < minScore && !d.Likely })...)
}

// reindex tells the index of a change to the item's state, privacy or labels.
func (j *job) reindex() {
	if intake := &j.Item.Intake; j.known() && intake.Skipped == "" && !j.rehearsing {
		j.addToIndex(intake)
	}
}

func (j *job) addToIndex(in *wire.Intake) duplicate.Entry {
	entry := j.entryOf(in)
	if issue := j.Item.Issue(); issue != nil {
		entry.Lasting, entry.CreatedAt, entry.Resolution = true, issue.CreatedAt, issue.Resolution
	}
	return j.earlier.add(entry, in.UpdatedAt)
}

func (w *Worker) entryOf(in *wire.Intake) duplicate.Entry {
	entry := duplicate.EntryOf(in)
	entry.Sensitive = entry.Sensitive || w.Engine.LabelsAreSensitive(in.Labels)
	return entry
}

// indexRecent builds the index and the count of versions from the stream, and adds other workers' revisions until stop is called.
func (w *Worker) indexRecent(ctx context.Context) (stop func(), err error) {
	w.earlier, stop = newEarlierItems(recentItems), func() {}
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
		w.earlier.remove(in.Source, in.ID, w.Config.Traits(in.Source).Tracker)
	default:
		w.versions.Count(&in)
		w.guardIndexing(in.ID, func() {
			w.earlier.add(w.entryOf(&in), in.UpdatedAt)
			w.learnPattern(&in)
		})
	}
}

// guardIndexing is for what runs outside any stage, and again at each start, so that a panic must not end the process.
func (w *Worker) guardIndexing(id string, index func()) {
	if err := bus.Guard(func() error { index(); return nil }); err != nil {
		w.Log.Error("cannot index an item for duplicates", "id", id, "error", err)
	}
}
