package retrain

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// Ledger tells what became of the labels and assignees that Intake chose. It reads nothing
// until it is first asked, and from then on only what has changed. It is safe for concurrent use.
type Ledger struct {
	Store *store.Store
	// Keep is how long a record is kept, or 0 for ever.
	Keep time.Duration

	mu sync.Mutex
	// records and history are how far each has been read.
	records, history uint64
	// issues are those with a choice of Intake's, by ItemKey. The stale ones are still to be compared with the history.
	issues map[string]*ledgerEntry
	stale  map[string]bool
}

// Outcome is a label or an assignee that Intake wrote, and whether the issue still has it.
type Outcome struct {
	wire.LearnedLabel
	Kept bool
}

type ledgerEntry struct {
	// project is "" while the history lacks the issue.
	project  string
	recorded time.Time
	refused  []string
	outcomes []Outcome
}

// Outcomes lists a project's, in no set order. What Intake itself took back is left out.
func (l *Ledger) Outcomes(ctx context.Context, project string) (outcomes []Outcome, _ error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.catchUp(ctx); err != nil {
		return nil, err
	}
	now := l.Store.Clock.Now()
	for key, entry := range l.issues {
		if l.Keep > 0 && now.Sub(entry.recorded) > l.Keep {
			delete(l.issues, key)
		} else if entry.project != "" && strings.EqualFold(entry.project, project) {
			outcomes = append(outcomes, entry.outcomes...)
		}
	}
	return outcomes, nil
}

// catchUp keeps what it has read when it fails.
func (l *Ledger) catchUp(ctx context.Context) (err error) {
	if l.issues == nil {
		// The issues of the first records are looked up by key, so the history matters only from here on.
		if l.history, err = l.Store.HistoryEnd(ctx); err != nil {
			return err
		}
		l.issues, l.stale = map[string]*ledgerEntry{}, map[string]bool{}
	}
	if l.records, err = l.Store.ChangedRecords(ctx, l.records, l.noteRecord); err != nil {
		return err
	}
	if l.history, err = l.Store.EachPastIssue(ctx, l.history, l.noteIssue); err != nil {
		return err
	}
	err = l.Store.PastIssues(ctx, slices.Collect(maps.Keys(l.stale)), func(issue *store.PastIssue) error {
		l.noteIssue(issue)
		return nil
	})
	if err == nil {
		clear(l.stale)
	}
	return err
}

func (l *Ledger) noteRecord(record *store.Record) {
	if record.Kind.Verb() != wire.Annotate {
		return
	}
	key, entry := store.ItemKey(record.Source, record.ID), &ledgerEntry{recorded: record.At, refused: record.Written.Refused}
	for _, made := range choicesIn(&record.Written) {
		entry.outcomes = append(entry.outcomes, Outcome{LearnedLabel: made})
	}
	if delete(l.issues, key); len(entry.outcomes) > 0 {
		l.issues[key], l.stale[key] = entry, true
	}
}

func (l *Ledger) noteIssue(issue *store.PastIssue) {
	key := store.ItemKey(issue.Source, issue.ID)
	entry := l.issues[key]
	if entry == nil {
		return
	}
	delete(l.stale, key)
	entry.project = issue.Project
	labels := labelNames(issue)
	for i, made := range entry.outcomes {
		// A copy from before the write cannot show it.
		awaitsEcho := !issue.UpdatedAt.After(made.At) && !text.ContainsFold(entry.refused, made.Name)
		entry.outcomes[i].Kept = awaitsEcho || stands(made.LearnedLabel, labels, issue.Assignees)
	}
}
