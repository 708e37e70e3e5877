package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Limits on one Decision.
const (
	MaxDecidedLabels = 20
	maxDecidedName   = 200
)

// ReportParts are the parts of a report that its author can be asked for.
var ReportParts = []string{"steps", "observed", "version", "expected"}

// Decision is a person's choices for an item, beyond its type. It is a request to write, even on an old or
// closed issue. For an item from elsewhere, it applies to the issue that Intake opened for it.
type Decision struct {
	// ID names it among the item's decisions, so that a repeat does nothing. It is optional.
	ID string `json:"id,omitempty"`
	By string `json:"by,omitempty"`

	Edit
	// Ask asks the author for Parts, or without any for what Intake finds missing.
	Ask   bool     `json:"ask,omitempty"`
	Parts []string `json:"parts,omitempty"`
	// DuplicateOf closes the issue as a duplicate of that number.
	DuplicateOf int `json:"duplicate_of,omitempty"`
}

// Edit is what a person wants changed on an issue. Only the tracker can tell which of it is possible.
type Edit struct {
	AddLabels []string `json:"add_labels,omitempty"`
	// RemoveLabels come off, and Intake does not add them again. Naming one that is not on declines a suggestion.
	RemoveLabels []string `json:"remove_labels,omitempty"`
	// Priority, such as "high" or "P1", picks one of the repository's priority labels in place of the others.
	Priority string `json:"priority,omitempty"`
	Assignee string `json:"assignee,omitempty"`
	// Unassign takes an earlier Edit's Assignee back.
	Unassign string `json:"unassign,omitempty"`
}

// IsZero reports whether the Edit asks for nothing.
func (e *Edit) IsZero() bool {
	return len(e.AddLabels)+len(e.RemoveLabels) == 0 && e.Priority == "" && e.Assignee == "" && e.Unassign == ""
}

func (e *Edit) describe(place string) string {
	var steps []string
	if len(e.AddLabels) > 0 {
		steps = append(steps, "label "+place+" with "+strings.Join(e.AddLabels, ", "))
	}
	if len(e.RemoveLabels) > 0 {
		steps = append(steps, "remove "+strings.Join(e.RemoveLabels, ", ")+" from "+place)
	}
	if e.Priority != "" {
		steps = append(steps, "give "+place+" the priority "+e.Priority)
	}
	if e.Assignee != "" {
		steps = append(steps, "assign "+place+" to "+e.Assignee)
	}
	if e.Unassign != "" {
		steps = append(steps, "unassign "+e.Unassign+" from "+place)
	}
	return strings.Join(steps, ", and ")
}

// Check fails for a Decision that is too large, or that contradicts itself.
func (d *Decision) Check() error {
	labels := slices.Concat(d.AddLabels, d.RemoveLabels)
	isLong := func(name string) bool { return len(name) > maxDecidedName }
	isRemoved := func(label string) bool {
		return slices.ContainsFunc(d.RemoveLabels, func(removed string) bool { return strings.EqualFold(removed, label) })
	}
	switch {
	case len(labels) > MaxDecidedLabels:
		return fmt.Errorf("a decision may name at most %d labels", MaxDecidedLabels)
	case slices.ContainsFunc(append(labels, d.ID, d.By, d.Priority, d.Assignee, d.Unassign), isLong):
		return fmt.Errorf("a name in a decision may have at most %d bytes", maxDecidedName)
	case slices.ContainsFunc(d.AddLabels, isRemoved):
		return errors.New("a decision cannot both add and remove a label")
	case slices.ContainsFunc(d.Parts, func(part string) bool { return !slices.Contains(ReportParts, part) }):
		return fmt.Errorf("a decision can ask only for %s", strings.Join(ReportParts, ", "))
	case d.DuplicateOf < 0:
		return errors.New("a decision's duplicate_of is negative")
	}
	return nil
}

// Inquiry is what a triager has Intake ask an item's author: parts of a report, or an idea's question.
type Inquiry struct {
	Parts    []string `json:"parts,omitempty"`
	Question string   `json:"question,omitempty"`
}

// Asker is the comment that gave a command, and so where to tell its Outcome.
type Asker struct {
	Place   Place  `json:"place"`
	Comment string `json:"comment"`
}

// Outcome is a connector's word on a command that it carried out, for the place where that was given.
type Outcome struct {
	// Answers is the id of the comment that gave the command.
	Answers string `json:"answers"`
	Text    string `json:"text"`
}
