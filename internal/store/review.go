package store

import (
	"slices"
	"strings"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

// Reviews is what has come of the wire.Reviews of an item.
type Reviews struct {
	// Answers are the latest, the oldest first.
	Answers []ReviewAnswer `json:"answers,omitempty"`
	Standing
	// Undo is nil unless the last Review that was taken can be taken back.
	Undo *ReviewUndo `json:"undo,omitempty"`
}

// Standing is what Reviews ask of later revisions too.
type Standing struct {
	// Accepted are the suggestions that a person accepted in bulk.
	Accepted wire.Triaged `json:"accepted,omitzero"`
	// Restored are the type labels that a choice replaced before it was taken back.
	Restored []string `json:"restored,omitempty"`
	// PutOffUntil holds while the hash of the item's text is PutOffText.
	PutOffUntil time.Time `json:"put_off_until,omitzero"`
	PutOffText  string    `json:"put_off_text,omitempty"`
}

// ReviewAnswer is the worker's answer to a wire.Review.
type ReviewAnswer struct {
	ID string `json:"id"`
	// Refusal is empty when the Review was taken.
	Refusal string `json:"refusal,omitempty"`
	// Revision is the one that the Review made, and Records the keys of its Actions' Records.
	Revision int64    `json:"revision,omitempty"`
	Records  []string `json:"records,omitempty"`
}

// ReviewUndo is how an item stood before a Review.
type ReviewUndo struct {
	ID string `json:"id"`
	// Left is a hash of people's choices as the Review left them.
	Left string `json:"left"`

	Standing     Standing       `json:"standing,omitzero"`
	Triage       wire.Triage    `json:"triage,omitzero"`
	Decided      Decided        `json:"decided,omitzero"`
	Approval     *wire.Approval `json:"approval,omitempty"`
	ApprovedText string         `json:"approved_text,omitempty"`
	Finished     *wire.Finished `json:"finished,omitempty"`
	// TypeLabels were on the issue, and not Intake's. Edit reverses the Review's own.
	TypeLabels []string  `json:"type_labels,omitempty"`
	Edit       wire.Edit `json:"edit,omitzero"`
}

// AnswerTo is nil until the worker has handled a Review. It works on nil, as InForce does.
func (r *Reviews) AnswerTo(id string) *ReviewAnswer {
	if r == nil {
		return nil
	}
	if i := slices.IndexFunc(r.Answers, func(a ReviewAnswer) bool { return a.ID == id }); i >= 0 {
		return &r.Answers[i]
	}
	return nil
}

// InForce is empty for an item that nobody has reviewed.
func (r *Reviews) InForce() Standing {
	if r == nil {
		return Standing{}
	}
	return r.Standing
}

// PutOffUntil is zero unless a person has put the item off, as it reads now.
func (i *Item) PutOffUntil() time.Time {
	if r := i.Reviews; r != nil && r.PutOffText == wire.Hash(i.Intake.Title, i.Intake.Body) {
		return r.PutOffUntil
	}
	return time.Time{}
}

// LikelierThanNot is the probability from which a suggestion that is not sure is put to a person.
const LikelierThanNot = 0.5

// Need is a question about an item that Intake leaves to a person.
type Need string

// The needs. All but the first are an issue's.
const (
	NeedsType      Need = "type"
	NeedsDuplicate Need = "duplicate"
	NeedsAsking    Need = "missing"
	NeedsLabels    Need = "labels"
	NeedsAssignee  Need = "assignee"
)

// Needs lists why an item waits for a person. It is empty once one has chosen its type or kind.
func (i *Item) Needs() (needs []Need) {
	in := &i.Intake
	if in.State != wire.Open || in.Skipped != "" || i.SetAside() != "" || i.Triage.Type != "" || i.Triage.OtherKind != "" {
		return nil
	}
	add := func(need Need, holds bool) {
		if holds {
			needs = append(needs, need)
		}
	}
	add(NeedsType, !in.Sure)
	if seenTo := i.Muted || i.Decided != nil && !i.Decided.At.IsZero(); seenTo || i.Issue() == nil {
		return needs
	}
	add(NeedsDuplicate, slices.ContainsFunc(in.Duplicates, func(d wire.Duplicate) bool {
		// One that is too doubtful to tell the author of is still worth a triager's look.
		return (d.Likely || d.Probability >= LikelierThanNot) && d.Project == in.Project
	}))
	add(NeedsAsking, len(in.Asks()) > 0 && i.AskedFor == nil)
	add(NeedsLabels, slices.ContainsFunc(in.SuggestedLabels, func(l wire.SuggestedLabel) bool {
		return l.Sure && !text.ContainsFold(i.OwnLabels, l.Name) && !i.HasLabelOf(l.Family)
	}))
	add(NeedsAssignee, !i.Origin.IsAssigned() && slices.ContainsFunc(in.SuggestedAssignees, func(a wire.SuggestedAssignee) bool { return a.Sure }))
	return needs
}

// HasLabelOf reports whether the item has a label that its name or its suggestions show to be of a family.
func (i *Item) HasLabelOf(family string) bool {
	return slices.ContainsFunc(i.Intake.Labels, func(label string) bool {
		isMember := func(l wire.SuggestedLabel) bool { return l.Family == family && strings.EqualFold(l.Name, label) }
		return wire.LabelFamily{Name: family}.Has(label) || slices.ContainsFunc(i.Intake.SuggestedLabels, isMember)
	})
}
