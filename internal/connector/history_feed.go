package connector

import (
	"context"
	"encoding/json"
	"time"

	"intake/internal/store"
	"intake/internal/wire"
)

// HistoryFeed is a tracker's Connector that can fill the stored history in the background. Its calls
// wait for their share of the service's quota, so only one process of a fleet may make them.
type HistoryFeed interface {
	// NamedRepos lists the repositories that the configuration names, without a call.
	NamedRepos() []string
	// FeedsHistory reports whether a repository's history may be read.
	FeedsHistory(repo string) bool
	// NextPage goes on from the Cursor of the last page. The first has none.
	NextPage(ctx context.Context, repo string, cursor json.RawMessage) (HistoryPage, error)
	// HasIssue reports whether the repository still has an issue under a number.
	HasIssue(ctx context.Context, repo string, number int) (bool, error)
}

// Triage is a tracker's Connector that helps Intake learn from its triagers.
type Triage interface {
	// TypeOf tells which type a repository's label stands for, without a call.
	TypeOf(repo, label string) (wire.Type, bool)
	// TriageOf reads an issue's labels and assignees as they are now.
	TriageOf(ctx context.Context, issue wire.Place) (labels, assignees []string, _ error)
}

// HistoryPage is one step of a read.
type HistoryPage struct {
	Issues []HistoryEntry
	// Private is set unless the repository is known to be public.
	Private bool
	// Listed is set at the end of a pass over all issues, if some may be gone. It tells which numbers the pass saw.
	Listed func(number int) bool
	// Complete is set once every issue has been listed, and every event that tells who applied a label.
	Complete bool

	Cursor json.RawMessage
	// Rest is how long to wait before the next page. It is 0 while there is more to read.
	Rest time.Duration
}

// HistoryEntry is an issue as it is now.
type HistoryEntry struct {
	// Event has an Origin.Issue, and is not yet masked.
	Event wire.Event
	// Applied holds those of its labels for which the page tells who applied them.
	Applied []store.Label
}
