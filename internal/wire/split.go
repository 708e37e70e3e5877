package wire

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Split shows how an issue would be split into tickets and, once a triager confirms that list, opens them.
const Split Verb = "split"

// ConflictHeading opens the part of a ticket that names its rivals. The ticket is not ready while it has that part.
const ConflictHeading = "Settle first: this conflicts with"

// Breakdown is the tickets that an issue's text calls for.
type Breakdown struct {
	// Tickets are in the order of work. Everything else names one by its index here.
	Tickets []Ticket `json:"tickets,omitempty"`
	// Cut counts the requirements past the limit, and Ticked those that the author has marked as done. Neither are tickets.
	Cut       int        `json:"cut,omitempty"`
	Ticked    int        `json:"ticked,omitempty"`
	Conflicts []Conflict `json:"conflicts,omitempty"`
	Cycles    [][]int    `json:"cycles,omitempty"`
}

// Ticket is one unit of a PRD, as work of its own. Its text is the author's.
type Ticket struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	// Section is the heading that it stands under, and Ref the document's own name for it, such as FR-2.
	Section  string `json:"section,omitempty"`
	Ref      string `json:"ref,omitempty"`
	Priority string `json:"priority"`
	// Notes are what else the document says under it. Criteria is empty where Text is the only one.
	Notes    []Note `json:"notes,omitempty"`
	Criteria []Note `json:"criteria,omitempty"`
	// WaitsFor holds earlier tickets only.
	WaitsFor []int      `json:"waits_for,omitempty"`
	Hints    []Location `json:"hints,omitempty"`
}

// Note is a paragraph of a document, a list item, or a block of code.
type Note struct {
	Text string `json:"text"`
	// Depth is 0 outside a list.
	Depth int `json:"depth,omitempty"`
	// Verbatim is set for code and tables, whose lines matter.
	Verbatim bool `json:"verbatim,omitempty"`
}

// Key names a ticket for as long as its requirement reads the same.
func (t *Ticket) Key() string { return Hash(strings.ToLower(t.Text))[:12] }

// Digest changes with what the author wrote of the ticket. It leaves out the hints, which follow the code, and its place among the others.
func (t *Ticket) Digest() string {
	return Hash(t.Title, t.Text, t.Section, t.Ref, t.Priority, fmt.Sprint(t.Notes, t.Criteria))[:12]
}

// Digest names the list that a triager is asked to confirm.
func (b *Breakdown) Digest() string {
	parts := []string{fmt.Sprint(b.Cut, b.Conflicts, b.Cycles)}
	for i := range b.Tickets {
		parts = append(parts, b.Tickets[i].Digest(), fmt.Sprint(b.Tickets[i].WaitsFor))
	}
	return Hash(parts...)[:16]
}

// Rivals lists the tickets that contradict one.
func (b *Breakdown) Rivals(ticket int) (rivals []int) {
	for _, c := range b.Conflicts {
		if c.A == ticket {
			rivals = append(rivals, c.B)
		} else if c.B == ticket {
			rivals = append(rivals, c.A)
		}
	}
	return rivals
}

// SplitCommands are the latest that triagers gave about splitting an issue.
type SplitCommands struct {
	// Asked and Confirmed are ids of comments.
	Asked     string `json:"asked,omitempty"`
	Confirmed string `json:"confirmed,omitempty"`
	// By wrote the confirmation. Edition is the list that it names, or 0, and Without the lines that it leaves out.
	By      string `json:"by,omitempty"`
	Edition int    `json:"edition,omitempty"`
	Without []int  `json:"without,omitempty"`
}

// SplitOrder is what a Split wants. It is whole, so a newer one can take an older one's place.
type SplitOrder struct {
	Breakdown
	SplitCommands
}

// SplitRecord is how far the splitting of an issue has come.
type SplitRecord struct {
	// Asked and Confirmed are the last commands that were dealt with.
	Asked     string `json:"asked,omitempty"`
	Confirmed string `json:"confirmed,omitempty"`
	// Edition counts the lists that were shown, and List is a digest of what the last was made from.
	Edition int    `json:"edition,omitempty"`
	List    string `json:"list,omitempty"`
	// Pending is the comment that holds a list, until that is carried out or withdrawn.
	Pending int64 `json:"pending,omitempty"`
	// Announced is the comment after which a confirmation can only mean the last edition. It is 0 after a silent edit.
	Announced int64 `json:"announced,omitempty"`
	// ApprovedBy is set while the last list is being carried out.
	ApprovedBy string `json:"approved_by,omitempty"`
	// Declined names the changes that a triager left out.
	Declined []string       `json:"declined,omitempty"`
	Tickets  []TicketRecord `json:"tickets,omitempty"`
	// Comments are those that Intake made, by id.
	Comments []FieldChange `json:"comments,omitempty"`
}

// TicketRecord is an issue that Intake opened for a Ticket.
type TicketRecord struct {
	Link
	// Item is its id in Intake, and IssueID in the tracker.
	Item    string    `json:"item"`
	IssueID int64     `json:"issue_id"`
	At      time.Time `json:"at"`
	Key     string    `json:"key"`
	// Digest names what it was last asked to say, and WaitsFor holds issues' numbers.
	Digest   string `json:"digest"`
	WaitsFor []int  `json:"waits_for,omitempty"`
	// Outcome is what the list of this Edition did with it.
	Edition int           `json:"edition"`
	Outcome TicketOutcome `json:"outcome"`
	// Retired is set once no requirement stands for it.
	Retired bool `json:"retired,omitempty"`
}

// TicketOutcome is what was done with a ticket's issue.
type TicketOutcome string

// The outcomes. An issue is left when a person has edited, closed or taken it up.
const (
	TicketOpened  TicketOutcome = "opened"
	TicketUpdated TicketOutcome = "updated"
	TicketClosed  TicketOutcome = "closed"
	TicketLeft    TicketOutcome = "left"
)

// StandsSince reports whether Intake opened the issue from a time on, and has not closed it again.
func (t *TicketRecord) StandsSince(since time.Time) bool { return !t.Retired && !t.At.Before(since) }

// DescribeUndo lists what taking back the writes from a time on would do.
func (r *SplitRecord) DescribeUndo(since time.Time) (steps []string) {
	for i := range r.Tickets {
		if t := &r.Tickets[i]; t.StandsSince(since) {
			steps = append(steps, fmt.Sprintf("close #%d", t.Number))
		}
	}
	if slices.ContainsFunc(r.Comments, func(c FieldChange) bool { return !c.At.Before(since) }) {
		steps = append(steps, "delete the comments on splitting it")
	}
	return steps
}

// describeSplit says what a Split wrote between two states.
func describeSplit(place string, before, after *SplitRecord) string {
	counts := map[TicketOutcome]int{}
	for _, t := range after.Tickets {
		same := func(was TicketRecord) bool { return was.Item == t.Item && was.Edition == t.Edition }
		if !slices.ContainsFunc(before.Tickets, same) {
			counts[t.Outcome]++
		}
	}
	switch {
	case counts[TicketOpened]+counts[TicketUpdated]+counts[TicketClosed] > 0:
		return fmt.Sprintf("split %s: open %d sub-issues, update %d and close %d", place, counts[TicketOpened], counts[TicketUpdated], counts[TicketClosed])
	case after.Edition != before.Edition:
		return "propose sub-issues on " + place
	case after.Asked != before.Asked || after.Confirmed != before.Confirmed:
		return "answer on " + place
	}
	return ""
}

// Parent ties a ticket's item to the issue that it was split from.
type Parent struct {
	ID  string `json:"id"`
	URL string `json:"url,omitempty"`
	// Blockers are the tickets that this one comes after.
	Blockers []Blocker `json:"blockers,omitempty" jsonschema:"The sub-issues that come first. This one is ready once all are closed."`
}

// Blocker is a ticket that another waits for, and its state at a time.
type Blocker struct {
	Number int       `json:"number"`
	Closed bool      `json:"closed"`
	At     time.Time `json:"at"`
}

// HoldsBack reports whether work on the ticket has to wait.
func (p *Parent) HoldsBack() bool {
	return slices.ContainsFunc(p.Blockers, func(b Blocker) bool { return !b.Closed })
}

// Family is one piece of news of an item's relatives.
type Family struct {
	// Parent is told to a ticket when Intake has opened or updated it, and Blocker when one that it waits for changes its state.
	Parent  *Parent  `json:"parent,omitempty"`
	Blocker *Blocker `json:"blocker,omitempty"`
	// SubIssues are told to the issue that was split. An empty list takes them back.
	SubIssues []int `json:"sub_issues,omitzero"`
	// Undone is set when undo has closed some. No write may follow from that, or it would bring back what undo took.
	Undone bool `json:"undone,omitempty"`
}
