package worker

import (
	"intake/internal/store"
	"intake/internal/wire"
)

// news gives the input's Event without what is older than the item, and reports whether anything is left.
func (j *job) news(in *input) (wire.Event, bool) {
	change := in.event.Origin.Change
	if change.Of != "" && j.known() && in.event.UpdatedAt.Equal(j.Item.Intake.UpdatedAt) {
		return j.breakTie(in)
	}
	if !j.isSupersededBy(in) {
		return in.event, false
	}
	j.Item.Tie = store.Tie{
		TextCopied: change.Of != "" && change.Of != wire.TextPart, StateCopied: change.Of != "" && change.Of != wire.StatePart,
		From: change.From, To: change.To,
	}
	j.Item.Arrival = in.Sequence
	return in.event, true
}

// breakTie merges an Event that has the item's own time. GitHub dates changes to the second and delivers them
// in any order, so a change to the text or the state beats a copy of it, and only equals go by arrival.
func (j *job) breakTie(in *input) (wire.Event, bool) {
	event, change, tie, intake := in.event, in.event.Origin.Change, &j.Item.Tie, &j.Item.Intake
	later := in.Sequence > j.Item.Arrival
	laterCopy := later && change.Of != wire.Filing
	takeText, takeState := tie.TextCopied && laterCopy, tie.StateCopied && laterCopy
	switch change.Of {
	case wire.TextPart:
		alreadyReplaced := change.To == tie.From && change.From != tie.To
		if takeText = tie.TextCopied || later && !alreadyReplaced; takeText {
			tie.TextCopied, tie.From, tie.To = false, change.From, change.To
		}
	case wire.StatePart:
		takeState, tie.StateCopied = tie.StateCopied || later, false
	}
	if !takeText {
		event.Title, event.Body, event.Truncated = intake.Title, intake.Body, intake.Truncated
	}
	if !takeState {
		event.State = intake.State
	}
	if !laterCopy {
		event.Labels = intake.Labels
	}
	j.Item.Arrival = max(j.Item.Arrival, in.Sequence)
	return event, later || takeText || takeState
}
