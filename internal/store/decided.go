package store

import (
	"time"

	"intake/internal/wire"
)

// Decided is what people's Decisions on an item have come to.
type Decided struct {
	// By and At are those of the latest.
	By string    `json:"by,omitempty"`
	At time.Time `json:"at"`
	// Edits are the ids of the latest that changed the issue. Each has a Record.
	Edits []string `json:"edits,omitempty"`
	// Added and Removed are labels. The later choice for a label stands.
	Added    []string `json:"added,omitempty"`
	Removed  []string `json:"removed,omitempty"`
	Assignee string   `json:"assignee,omitempty"`
	// Awaiting is the id of the Decision that asked the author for more, until the author answers.
	Awaiting    string `json:"awaiting,omitempty"`
	DuplicateOf int    `json:"duplicate_of,omitempty"`
}

// Declined lists the labels that Intake must not add. Like the methods below, it works on nil.
func (d *Decided) Declined() []string {
	if d == nil {
		return nil
	}
	return d.Removed
}

// HasAssignee reports whether a person has said whose the item is.
func (d *Decided) HasAssignee() bool { return d != nil && d.Assignee != "" }

// AwaitsAuthor reports whether a triager's question is still open.
func (d *Decided) AwaitsAuthor() bool { return d != nil && d.Awaiting != "" }

// EditRecords are the Records of the item's Edits in a tracker, still to be loaded.
func (i *Item) EditRecords(tracker string) (records []*Record) {
	if i.Decided == nil {
		return nil
	}
	for _, id := range i.Decided.Edits {
		records = append(records, &Record{Source: i.Intake.Source, ID: i.Intake.ID, Kind: wire.Decide.On(tracker), Answers: id})
	}
	return records
}
