package github

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"intake/connectors/github/internal/timeline"
	"intake/internal/text"
	"intake/internal/wire"
)

// overrulesNow reports whether a person has just chosen the type with the issue's labels before them.
func (j *writer) overrulesNow() bool { return j.action.Requested && !j.action.Overrules.IsZero() }

// standing drops what people and forms had said of the type before such a choice.
func (j *writer) standing(choice timeline.Choice) timeline.Choice {
	seen := j.action.Overrules
	if seen.IsZero() || choice.Chosen() != "" && choice.Triage.At.After(seen) {
		return choice
	}
	return timeline.Choice{}
}

// forgive lets the chosen type's label return, unless someone has taken it off since the chooser looked.
func (j *writer) forgive(line *timeline.Timeline) {
	if !j.overrulesNow() {
		return
	}
	label := j.names()[string(j.action.Intake.Type)]
	removedSince := slices.ContainsFunc(line.Steps, func(s timeline.Step) bool {
		return s.Removed && s.Who != timeline.Intake && strings.EqualFold(s.Label, label) && s.At.After(j.action.Overrules)
	})
	if w := j.record; !removedSince && text.ContainsFold(w.Refused, label) {
		w.Refused, j.forgiven = without(w.Refused, []string{label}), label
	}
}

// rivals are the type labels that the Action does not ask for.
func (j *writer) rivals(present []string) []string {
	return slices.DeleteFunc(without(present, j.action.Labels), func(label string) bool {
		_, isType := j.names().TypeOf(label)
		return !isType
	})
}

// removeOverruled takes off the other types' labels that the chooser saw, whoever put them on.
// A label that the chooser did not see stays.
func (j *writer) removeOverruled(ctx context.Context, line *timeline.Timeline, choice timeline.Choice) error {
	later := choice.Chosen()
	if !j.action.Overrules.IsZero() && later != "" && later != j.action.Intake.Type {
		j.outrun = wire.Skip(fmt.Sprintf("a triager has labelled it %q on GitHub meanwhile, and that stands", j.names()[string(later)]))
	}
	if !j.overrulesNow() || later != "" {
		return nil
	}
	for _, label := range j.rivals(line.Issue.Labels) {
		if added := line.AddedBy(label); added.Who != timeline.Intake && !added.At.After(j.action.Overrules) {
			if err := j.removeLabel(ctx, wire.LabelChange{Name: label}); err != nil {
				return err
			}
		}
	}
	return nil
}
