// Package wire is Intake's vocabulary: the Event that comes in, the Intake that
// goes out, the Action that writes outside, and the subjects that carry them.
// Its JSON names are a public contract, so they are added to and never changed.
package wire

import (
	"slices"
	"strings"
)

// Type is what kind of input an item is.
type Type string

// The types.
const (
	PRD         Type = "prd"
	Idea        Type = "idea"
	Bug         Type = "bug"
	Signal      Type = "signal"
	Performance Type = "performance"
	Security    Type = "security"
	Compliance  Type = "compliance"
	Feedback    Type = "feedback"
	Question    Type = "question"
	Chatter     Type = "chatter"
)

// Types lists every type, the most conservative first.
var Types = []Type{Security, Compliance, Signal, Bug, Performance, PRD, Feedback, Idea, Question, Chatter}

// Concerns are the types that say what a text is about. The others say what it is.
var Concerns = []Type{Security, Compliance, Performance}

// ParseType reads a type's name in any letter case.
func ParseType(name string) (Type, bool) {
	t := Type(strings.ToLower(strings.TrimSpace(name)))
	return t, slices.Contains(Types, t)
}

// Title is the type as people read it.
func (t Type) Title() string {
	if t == PRD {
		return "PRD"
	}
	return capitalize(string(t))
}

func capitalize(name string) string {
	first := min(len(name), 1)
	return strings.ToUpper(name[:first]) + name[first:]
}

// State is where an item is in its life.
type State string

// The states.
const (
	Open     State = "open"
	Closed   State = "closed"
	Resolved State = "resolved"
	Deleted  State = "deleted"
)

// States lists every state.
var States = []State{Open, Closed, Resolved, Deleted}

// Resolution is why an item was closed.
type Resolution string

// The resolutions.
const (
	Completed  Resolution = "completed"
	NotPlanned Resolution = "not_planned"
	Duplicated Resolution = "duplicate"
)

// Profiles, from the least work to the most.
const (
	Trivial  = "TRIVIAL"
	Patch    = "PATCH"
	Standard = "STANDARD"
	Epic     = "EPIC"
)

// Risks.
const (
	Low    = "LOW"
	Medium = "MEDIUM"
	High   = "HIGH"
)

// The values that an Intake's profile, risk and scenario take.
var (
	Profiles  = []string{Trivial, Patch, Standard, Epic}
	Risks     = []string{Low, Medium, High}
	Scenarios = []string{"none", "A", "B", "C", "D", "E", "Greenfield", "Migration", "Integration"}
)

// Reasons why an item is not routed.
const (
	SkippedChatter  = "chatter"
	SkippedShortcut = "shortcut"
	SkippedQuestion = "one-line-question"
	SkippedCommand  = "command"
)

// Unknown stands for a detail that the input does not give.
const Unknown = "unknown"
