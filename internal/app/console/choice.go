package console

import (
	"cmp"
	"slices"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	chooser = "a person in the console"
	// putOffFor brings an item back at about the same hour tomorrow.
	putOffFor = 23 * time.Hour
)

// proposal is a whole decision on an item: what Intake proposes, and then what a person has made of that.
type proposal struct {
	Type wire.Type `json:"type"`
	wire.Edit
	Ask         bool     `json:"ask,omitempty"`
	Parts       []string `json:"parts,omitempty"`
	DuplicateOf int      `json:"duplicate_of,omitempty"`
	// Approve is nil to leave the approval for agents as it is.
	Approve *bool `json:"approve,omitempty"`
}

// propose never asks, closes or approves: those take a key of their own.
func (c *Console) propose(item *store.Item) proposal {
	in := &item.Intake
	p := proposal{Type: in.Type}
	// In public, an area or an owner would point at a vulnerability.
	exposed := in.Sensitive && !in.Private
	if exposed || len(item.Needs()) == 0 || !c.Config.IsIssue(item.Origin.Place) {
		return p
	}
	typeLabels := c.Config.Policy(item.Origin.Place).Labels
	for _, label := range in.SuggestedLabels {
		if (label.Sure || label.Confidence >= store.LikelierThanNot) && !item.HasLabelOf(label.Family) && !typeLabels.Has(label.Name) {
			p.AddLabels = append(p.AddLabels, label.Name)
		}
	}
	if people := in.SuggestedAssignees; len(people) > 0 && !item.Origin.IsAssigned() && (people[0].Sure || people[0].Confidence >= store.LikelierThanNot) {
		p.Assignee = people[0].Name
	}
	return p
}

// itemReview names one wire.Review of one item.
type itemReview struct {
	Source string `json:"source"`
	ID     string `json:"id"`
	Review string `json:"review"`
}

// choice is what a person sends about an item: a proposal, PutOff or Undoes.
type choice struct {
	itemReview
	Revision int64 `json:"revision"`
	proposal
	// Together marks Intake's own proposal, accepted with others from a list.
	Together bool   `json:"together"`
	PutOff   bool   `json:"put_off"`
	Undoes   string `json:"undoes"`
}

// event is the choice as the worker takes it. With nothing chosen, it asks only for a revision.
func (ch *choice) event(item *store.Item) wire.Event {
	review := &wire.Review{ID: ch.Review, Revision: ch.Revision, Undoes: ch.Undoes}
	update := &wire.Update{Review: review}
	if ch.PutOff {
		review.PutOffUntil = time.Now().Add(putOffFor).UTC()
	}
	if ch.Type != "" {
		update.Triage = &wire.Triage{Type: ch.Type, By: chooser, Bulk: ch.Together}
	}
	if ch.Approve != nil {
		update.Approval = &wire.Approval{By: chooser, Revision: item.Intake.Revision, Withdrawn: !*ch.Approve}
	}
	if ch.Together {
		review.Suggestions = ch.suggestions(&item.Intake)
	} else if !ch.Edit.IsZero() || ch.Ask || ch.DuplicateOf != 0 {
		update.Decision = ch.decision()
	}
	return wire.Event{Source: ch.Source, ID: ch.ID, Update: update}
}

func (ch *choice) decision() *wire.Decision {
	return &wire.Decision{ID: ch.Review, By: chooser, Edit: ch.Edit, Ask: ch.Ask, Parts: ch.Parts, DuplicateOf: ch.DuplicateOf}
}

// suggestions are the proposal's labels and assignee, as Intake writes them by itself.
func (p *proposal) suggestions(in *wire.Intake) (t wire.Triaged) {
	for _, label := range in.SuggestedLabels {
		if !text.ContainsFold(p.AddLabels, label.Name) {
			continue
		}
		family := wire.LabelFamily{Name: cmp.Or(label.Family, label.Name), Add: []string{label.Name}}
		if !family.Has(label.Name) {
			family.Members = family.Add
		}
		t.Families = append(t.Families, family)
	}
	if slices.ContainsFunc(in.SuggestedAssignees, func(a wire.SuggestedAssignee) bool { return a.Name == p.Assignee }) {
		t.Assignees = []string{p.Assignee}
	}
	return t
}
