package worker

import (
	"slices"

	"intake/internal/bus"
	"intake/internal/engine/duplicate"
	"intake/internal/wire"
)

const (
	// recentItems is how many of the latest items are searched for duplicates, besides the issues of every project's history.
	recentItems = 5000
	// An Intake lists up to maxDuplicates that are likely or score at least minScore.
	maxDuplicates = 3
	minScore      = 0.2
)

// duplicates searches for a newly classified item. A second draft keeps what it had, since items that came in the meantime are not earlier ones.
func (j *job) duplicates(in *wire.Intake) []wire.Duplicate {
	if j.isSplit() || j.redrafting {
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

// guardIndexing is for what runs outside any stage, and again at each start, so that a panic must not end the process.
func (w *Worker) guardIndexing(id string, index func()) {
	if err := bus.Guard(func() error { index(); return nil }); err != nil {
		w.Log.Error("cannot index an item for duplicates", "id", id, "error", err)
	}
}
