package worker

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// historyInterval is how often a worker looks for changes to the stored history.
	historyInterval = 500 * time.Millisecond
	// While a project's history comes in, its maxNewIssues latest issues of the last newIssueAge
	// are searched for again, at most once in searchAgainInterval.
	maxNewIssues        = 256
	newIssueAge         = 24 * time.Hour
	searchAgainInterval = 2 * time.Second
)

// followHistory feeds the index from the stored history, from its start, until ctx ends. Events do not wait
// for it: an issue that came first is searched for again once more of its project's history is in.
func (w *Worker) followHistory(ctx context.Context) {
	var position uint64
	var trouble bus.Trouble
	var searchedAt time.Time
	// grownAt has the projects whose history has grown since their new issues were searched for.
	grownAt := map[string]time.Time{}
	for {
		var err error
		position, err = w.Store.EachPastIssue(ctx, position, func(issue *store.PastIssue) {
			w.guardIndexing(issue.ID, func() {
				// An issue that has just been filed came as a revision, too.
				if isNew := w.earlier.addPast(issue); isNew && w.clock().Since(issue.CreatedAt) > time.Minute {
					grownAt[strings.ToLower(issue.Project)] = w.clock().Now()
				}
			})
		})
		if ctx.Err() != nil {
			return
		}
		now := w.clock().Now()
		trouble.Note(w.Log, now, "cannot read the history, so duplicates of old issues may be missed", err)
		if len(grownAt) > 0 && now.Sub(searchedAt) >= searchAgainInterval {
			if searchedAt = now; w.searchAgain(ctx, grownAt) {
				clear(grownAt)
			}
		}
		if !bus.SleepOn(ctx, w.clock(), historyInterval) {
			return
		}
	}
}

// searchAgain wakes the new issues that came before their project's history grew, and reports whether all were handled.
func (w *Worker) searchAgain(ctx context.Context, grownAt map[string]time.Time) (done bool) {
	now, done := w.clock().Now(), true
	var inputs []*input
	for _, issue := range w.newIssues.outrun(now.Add(-newIssueAge), grownAt) {
		inputs = append(inputs, &input{
			Message: &bus.Message{Subject: bus.DueSubject, Stored: now, Deliveries: 1},
			event:   wire.Event{ID: issue.id, Source: issue.source, Update: &wire.Update{Wake: true}},

			historyGrew: true,
		})
		// One that is not stored yet would be taken for unknown.
		done = done && now.Sub(issue.searchedAt) >= searchAgainInterval
	}
	w.process(ctx, slices.Clone(inputs))
	return done && !slices.ContainsFunc(inputs, func(in *input) bool { return in.failed() && !wire.IsPermanent(in.Err) })
}

// findMissedDuplicate searches again after the history has grown, and reports whether that found another likely duplicate.
func (j *job) findMissedDuplicate(in *input) bool {
	intake := &j.Item.Intake
	if !in.historyGrew || intake.State != wire.Open || j.isSplit() {
		return false
	}
	found := j.search(intake)
	gained := slices.ContainsFunc(found, func(d wire.Duplicate) bool {
		return d.Likely && !slices.ContainsFunc(intake.Duplicates, func(had wire.Duplicate) bool { return had.Likely && had.ID == d.ID })
	})
	if gained {
		engine.SetDuplicates(intake, found)
	}
	return gained
}

// newIssues are the latest issues that this worker has searched for. The zero newIssues is empty.
type newIssues struct {
	mu     sync.Mutex
	issues []newIssue
}

type newIssue struct {
	source, id, project string
	searchedAt          time.Time
}

func (n *newIssues) add(in *wire.Intake, now time.Time) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.issues = slices.DeleteFunc(n.issues, func(i newIssue) bool { return i.id == in.ID })
	n.issues = append(n.issues[max(len(n.issues)-maxNewIssues+1, 0):], newIssue{in.Source, in.ID, strings.ToLower(in.Project), now})
}

// outrun gives the issues that were searched for since a time, and before their project's history last grew.
func (n *newIssues) outrun(since time.Time, grownAt map[string]time.Time) []newIssue {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(n.issues), func(i newIssue) bool {
		return i.searchedAt.Before(since) || i.searchedAt.After(grownAt[i.project])
	})
}
