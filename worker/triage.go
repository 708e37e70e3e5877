package worker

import (
	"cmp"
	"slices"

	"intake/internal/store"
	"intake/internal/wire"
)

// applyTriage takes in a person's choice of type. It reports whether a label came off that
// had kept the chosen type's label from being written, which a new revision can now do.
func (j *job) applyTriage(in *input) (labelUnblocked bool) {
	update, current := in.event.Update, &j.Item.Triage
	if update == nil || update.Triage == nil {
		return false
	}
	choice := *update.Triage
	labelRemoved := choice.Type == "" && !choice.Direct
	chosenDirectly := current.Type != "" && current.Direct
	if !labelRemoved || !chosenDirectly {
		j.chooseType(choice)
		return false
	}
	// The label stood for an earlier choice, so its removal does not take back the current one.
	if !choice.At.After(current.At) {
		return false
	}
	current.At = choice.At
	return true
}

// chooseType makes a person's latest choice final. A choice without a type takes the last one back.
func (j *job) chooseType(choice wire.Triage) {
	item := j.Item
	unknownType := choice.Type != "" && !slices.Contains(wire.Types, choice.Type)
	if unknownType || choice.At.Before(cmp.Or(item.Triage.Saw, item.Triage.At)) {
		return
	}
	if choice.Type == item.Triage.Type {
		if choice.At.After(item.Triage.At) {
			j.dirty, item.Triage.At, item.Triage.Direct = true, choice.At, choice.Direct
			item.Triage.Saw, item.Triage.Bulk = choice.Saw, choice.Bulk
		}
		item.Triage.OtherKind = choice.OtherKind
		return
	}
	if item.Intake.DecidedBy == "" {
		item.Guess = item.Intake.Type
	}
	if item.Intake.DecidedBy != wire.ByPerson {
		item.Offered = store.Offer{Type: item.Intake.Type, Sure: item.Intake.Sure}
	}
	item.Triage = choice
}
