package timeline

import (
	"slices"
	"time"

	"intake/connectors/github/internal/lexicon"
	"intake/internal/text"
	"intake/internal/wire"
)

// TypeOf tells which type a label stands for.
type TypeOf func(label string) (wire.Type, bool)

// Choice is what people and forms say of an issue's type.
type Choice struct {
	// Triage is nil unless a person chose a type, or took a choice back.
	Triage *wire.Triage
	// Form is the type of a label that came with the issue, or that no event explains.
	Form wire.Type
	// Unexplained is set in the second case.
	Unexplained bool
}

// Chosen is the type that a person's choice stands at, or "".
func (c Choice) Chosen() wire.Type {
	if c.Triage == nil {
		return ""
	}
	return c.Triage.Type
}

// OtherKind is the label with which a person settled the issue without choosing a type, or "".
func (c Choice) OtherKind() string {
	if c.Triage == nil {
		return ""
	}
	return c.Triage.OtherKind
}

// OtherKind weighs the kind labels that stand for no type, on an issue whose type no one has chosen.
// withdrawn is the end of an earlier choice of type, if any, and is the answer when there is nothing to add.
func (t *Timeline) OtherKind(withdrawn *wire.Triage, isKind func(label string) bool, mayTriage func(login string) bool) *wire.Triage {
	labels := *t
	labels.Issue.Type = ""
	labels.Steps = slices.DeleteFunc(slices.Clone(t.Steps), func(s Step) bool { return s.Label == "" })
	chosen := labels.Choice(func(label string) (wire.Type, bool) { return wire.Type(label), isKind(label) }, mayTriage).Triage
	if chosen == nil {
		return withdrawn
	}
	chosen.Type, chosen.OtherKind = "", string(chosen.Type)
	if withdrawn != nil && withdrawn.At.After(chosen.At) {
		chosen.At = withdrawn.At
	}
	return chosen
}

// Choice weighs the issue's type labels and its issue type. Of people's choices the latest counts.
func (t *Timeline) Choice(typeOf TypeOf, mayTriage func(login string) bool) Choice {
	meaning := func(label string) (wire.Type, bool) {
		if label == "" {
			return lexicon.TypeOf(t.Issue.Type)
		}
		return typeOf(label)
	}
	var choice Choice
	for _, label := range t.present() {
		kind, ok := meaning(label)
		if !ok {
			continue
		}
		switch step := t.AddedBy(label); step.Who {
		case Person:
			if mayTriage(step.Actor) && (choice.Triage == nil || !step.At.Before(choice.Triage.At)) {
				choice.Triage = &wire.Triage{Type: kind, By: step.Actor, At: step.At}
			}
		case Form, Unknown:
			choice.Unexplained = choice.Unexplained || step.Who == Unknown
			if choice.Form == "" {
				choice.Form = kind
			}
		}
	}
	by, at := t.lastWithdrawal(typeOf, mayTriage)
	switch {
	case at.IsZero():
	case choice.Triage == nil && !choice.Unexplained:
		choice.Triage = &wire.Triage{By: by, At: at}
	case choice.Triage != nil && at.After(choice.Triage.At):
		// An earlier choice stands again, and must outrank the one that was withdrawn.
		choice.Triage.At = at
	}
	return choice
}

// present lists the labels that are on the issue, and "" for its type, in the
// order of their adding. Events count where they are newer than the issue.
func (t *Timeline) present() []string {
	var present []string
	shown := append(slices.Clone(t.Issue.Labels), "")
	for _, label := range shown {
		if t.last(label, len(t.Steps)) == nil {
			present = append(present, label)
		}
	}
	for i, step := range t.Steps {
		latest := t.last(step.Label, len(t.Steps)) == &t.Steps[i]
		if latest && !step.Removed && (text.ContainsFold(shown, step.Label) || !step.At.Before(t.Issue.UpdatedAt)) {
			present = append(present, step.Label)
		}
	}
	return present
}

// lastWithdrawal finds when a person's choice was last undone.
func (t *Timeline) lastWithdrawal(typeOf TypeOf, mayTriage func(string) bool) (by string, at time.Time) {
	for i, step := range slices.Backward(t.Steps) {
		before := t.last(step.Label, i)
		if step.Label == "" {
			// Changing an issue type, say to Task, withdraws the one before.
			if !step.Removed && before == nil {
				continue
			}
		} else if _, isType := typeOf(step.Label); !isType || !step.Removed {
			continue
		}
		wasChoice := before != nil && before.Who == Person && !before.Removed ||
			before == nil && !slices.ContainsFunc(t.written.Labels, Named(step.Label))
		if wasChoice && step.Who == Person && mayTriage(step.Actor) {
			return step.Actor, step.At
		}
	}
	return "", time.Time{}
}
