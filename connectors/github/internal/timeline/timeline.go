// Package timeline works out, from an issue's events, who put each label on it
// and who took one off. It makes no calls.
//
// With a personal token Intake and a maintainer share a login, so a change is
// Intake's only if Intake's own record has it too.
package timeline

import (
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// atCreation is how long after an issue's creation its form's labels may be dated.
	atCreation = 3 * time.Second
	// clockSkew is how far GitHub's date for a write may be from Intake's.
	clockSkew = 5 * time.Minute
)

// Change is one addition or removal of a label or, with no Label, of the issue's type.
type Change struct {
	Label   string    `json:"label,omitempty"`
	Removed bool      `json:"removed,omitempty"`
	Actor   string    `json:"actor"`
	Bot     bool      `json:"bot,omitempty"`
	At      time.Time `json:"at"`
}

// Issue is what an issue looked like at UpdatedAt.
type Issue struct {
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	Labels    []string  `json:"labels,omitempty"`
	Type      string    `json:"type,omitempty"`
}

// Of takes from an issue what a Timeline needs.
func Of(issue *api.Issue) Issue {
	return Issue{issue.User.Login, issue.CreatedAt, issue.UpdatedAt, issue.LabelNames(), issue.Type.Name}
}

// Who made a change.
type Who int

// The makers of a change. Unknown is for a label that no event explains.
const (
	Unknown Who = iota
	Form
	Person
	Intake
	OtherBot
)

// Step is a Change and its maker.
type Step struct {
	Change
	Who Who
}

// Timeline is an issue's changes, oldest first.
type Timeline struct {
	Issue   Issue
	Steps   []Step
	written wire.Written
}

// New attributes each change.
func New(issue Issue, changes []Change, written wire.Written, self api.Identity) *Timeline {
	t := &Timeline{Issue: issue, written: written}
	for _, change := range changes {
		t.Steps = append(t.Steps, Step{Change: change})
	}
	slices.SortStableFunc(t.Steps, func(a, b Step) int { return a.At.Compare(b.At) })
	for _, removal := range written.Removed {
		if i := t.claim(removal, true, self); i >= 0 {
			// Intake removes only what it added.
			if added := t.last(removal.Name, i); added != nil && !added.Removed {
				added.Who = Intake
			}
		}
	}
	for _, addition := range written.Labels {
		t.claim(addition, false, self)
	}
	for _, write := range written.IssueTypes {
		t.claim(wire.LabelChange{At: write.At}, write.Name == "", self)
	}
	creating := true
	for i := range t.Steps {
		step := &t.Steps[i]
		creating = creating && step.Who == Unknown && !step.Removed &&
			strings.EqualFold(step.Actor, issue.Author) && step.At.Sub(issue.CreatedAt) <= atCreation
		switch {
		case step.Who == Intake, self.Bot && self.Login != "" && self.MayBe(step.Actor, step.Bot):
			step.Who = Intake
		case creating:
			step.Who = Form
		case step.Bot:
			step.Who = OtherBot
		default:
			step.Who = Person
		}
	}
	return t
}

// claim marks the first step that can be the recorded write as Intake's, and gives its index or -1.
func (t *Timeline) claim(write wire.LabelChange, removed bool, self api.Identity) int {
	fits := func(s Step) bool {
		// Intake adds only a label that no one else has had on, so an addition cannot be too early to be its own.
		late := s.At.Sub(write.At)
		return s.Who == Unknown && s.Removed == removed && strings.EqualFold(s.Label, write.Name) &&
			self.MayBe(s.Actor, s.Bot) && late <= clockSkew && (!removed || late >= -clockSkew)
	}
	i := slices.IndexFunc(t.Steps, fits)
	// A label that returns has been added before, so the last addition is the recorded one.
	for later := i + 1; write.Again && i >= 0 && later < len(t.Steps); later++ {
		if fits(t.Steps[later]) {
			i = later
		}
	}
	if i >= 0 {
		t.Steps[i].Who = Intake
	}
	return i
}

// last is the latest of the first n steps that changed label.
func (t *Timeline) last(label string, n int) *Step {
	for i := n - 1; i >= 0; i-- {
		if strings.EqualFold(t.Steps[i].Label, label) {
			return &t.Steps[i]
		}
	}
	return nil
}

// AddedBy tells who put on a label that is there; "" asks about the issue's type.
func (t *Timeline) AddedBy(label string) Step {
	if step := t.last(label, len(t.Steps)); step != nil && !step.Removed {
		return *step
	}
	if slices.ContainsFunc(t.written.Labels, Named(label)) && !t.Refused(label) {
		return Step{Who: Intake}
	}
	if own := t.written.IssueType().Name; label == "" && own != "" && strings.EqualFold(own, t.Issue.Type) {
		return Step{Who: Intake}
	}
	return Step{}
}

// OthersChanged reports whether anyone but Intake ever added or removed one of some labels.
func (t *Timeline) OthersChanged(among func(label string) bool) bool {
	return slices.ContainsFunc(t.Steps, func(s Step) bool { return s.Who != Intake && among(s.Label) })
}

// OthersChangedType is OthersChanged for the issue's type.
func (t *Timeline) OthersChangedType() bool {
	return t.OthersChanged(func(label string) bool { return label == "" })
}

// Refused reports whether anyone but Intake ever took the label off. Another
// bot's removal counts too, or the two would take turns for ever.
func (t *Timeline) Refused(label string) bool {
	return text.ContainsFold(t.written.Refused, label) || slices.ContainsFunc(t.Steps, func(s Step) bool {
		return s.Removed && s.Who != Intake && strings.EqualFold(s.Label, label)
	})
}

// IntakeHad reports whether a label was on the issue, as Intake's, just before a time.
func (t *Timeline) IntakeHad(label string, before time.Time) bool {
	n, _ := slices.BinarySearchFunc(t.Steps, before.Truncate(time.Second), func(s Step, at time.Time) int { return s.At.Compare(at) })
	step := t.last(label, n)
	return step != nil && !step.Removed && step.Who == Intake
}

// With adds a change that a webhook reported, unless the events already have it.
func With(changes []Change, announced Change) []Change {
	known := slices.ContainsFunc(changes, func(c Change) bool {
		return c.Removed == announced.Removed && strings.EqualFold(c.Label, announced.Label) &&
			strings.EqualFold(c.Actor, announced.Actor) && c.At.Sub(announced.At).Abs() <= clockSkew
	})
	if known {
		return changes
	}
	return append(changes, announced)
}

// Named matches the record of one label.
func Named(label string) func(wire.LabelChange) bool {
	return func(c wire.LabelChange) bool { return strings.EqualFold(c.Name, label) }
}
