package wire

import (
	"slices"
	"strings"
	"time"
)

// AssigneeFamily names the assignees where they are listed beside the families of labels.
const AssigneeFamily = "assignees"

// Triaged is the part of an Annotate that is written only where no one has decided yet.
type Triaged struct {
	// Families are those whose labels Intake may add. It never takes one off again.
	Families []LabelFamily `json:"families,omitempty"`
	// Assignees are best first. The first who can be assigned is.
	Assignees []string `json:"assignees,omitempty"`
	// IssueType is the tracker's own type. Nil leaves it alone, and "" clears one that Intake set.
	IssueType *string `json:"issue_type,omitempty"`
}

// LabelFamily is a set of a team's labels that answer one question about an issue.
type LabelFamily struct {
	Name string `json:"name"`
	// Members are its labels. Without any, they are all that start with Name.
	Members []string `json:"members,omitempty"`
	// Add are the labels for an issue that has none of the family.
	Add []string `json:"add,omitempty"`
}

// Has reports whether a label is one of the family's.
func (f LabelFamily) Has(label string) bool {
	if len(f.Members) == 0 {
		return strings.HasPrefix(strings.ToLower(label), strings.ToLower(f.Name))
	}
	return slices.ContainsFunc(f.Members, func(member string) bool { return strings.EqualFold(member, label) })
}

// Labels lists what all the families add.
func (t Triaged) Labels() (labels []string) {
	for _, family := range t.Families {
		labels = append(labels, family.Add...)
	}
	return labels
}

// Fields describes the writes besides labels.
func (t Triaged) Fields() (steps []string) {
	if len(t.Assignees) > 0 {
		steps = append(steps, "assign "+strings.Join(t.Assignees, " or "))
	}
	if t.IssueType != nil && *t.IssueType != "" {
		steps = append(steps, "set the issue type "+*t.IssueType)
	}
	return steps
}

// LearnedLabel says that Intake chose a label as one of a family.
type LearnedLabel struct {
	Name   string    `json:"name"`
	Family string    `json:"family"`
	At     time.Time `json:"at"`
}

// FieldChange is a value that Intake gave to an issue's assignee or type.
type FieldChange struct {
	Name string    `json:"name"`
	At   time.Time `json:"at"`
	// InDoubt is set until the tracker has confirmed the write.
	InDoubt bool `json:"in_doubt,omitempty"`
}

// IsLearned reports whether Intake chose a label as one of a family.
func (w *Written) IsLearned(label string) bool {
	return slices.ContainsFunc(w.Learned, func(l LearnedLabel) bool { return strings.EqualFold(l.Name, label) })
}

// Applied lists the learned labels that Intake is known to have added, and has not taken back. People may have removed them.
func (w *Written) Applied() []LearnedLabel {
	names := slices.Clone(w.Refused)
	for _, label := range w.addedLabels() {
		names = append(names, label.Name)
	}
	return slices.DeleteFunc(slices.Clone(w.Learned), func(l LearnedLabel) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, l.Name) })
	})
}

// IssueType is Intake's last write of the issue's type, if any.
func (w *Written) IssueType() FieldChange {
	if len(w.IssueTypes) == 0 {
		return FieldChange{}
	}
	return w.IssueTypes[len(w.IssueTypes)-1]
}

// IssueTypeBefore is the type that Intake had given the issue just before a time, or "".
func (w *Written) IssueTypeBefore(t time.Time) string {
	for _, change := range slices.Backward(w.IssueTypes) {
		if change.At.Before(t) {
			return change.Name
		}
	}
	return ""
}

// describeFields says what was written to the assignee and the type between two states.
func describeFields(place string, before, after *Written) (steps []string) {
	if now := after.Assignee; now.Name != "" && !now.InDoubt && now != before.Assignee {
		steps = append(steps, "assign "+place+" to "+now.Name)
	}
	if now := after.Unassigned; now.Name != "" && now != before.Unassigned {
		steps = append(steps, "unassign "+now.Name+" from "+place)
	}
	switch now := after.IssueType(); {
	case now.InDoubt, now == before.IssueType():
	case now.Name != "":
		steps = append(steps, "set the issue type of "+place+" to "+now.Name)
	case before.IssueType().Name != "":
		steps = append(steps, "clear the issue type of "+place)
	}
	return steps
}
