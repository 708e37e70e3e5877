package router

import (
	"slices"

	"intake/internal/config"
	"intake/internal/engine/labels"
	"intake/internal/text"
	"intake/internal/wire"
)

// Learned is what Intake knows of a project's own labels and assignees.
type Learned struct {
	Model *labels.Model
	// FallenBack are the families that are only suggested, because people kept taking them off.
	FallenBack []string
}

// DropUnwanted removes the suggestions that the project's settings turn off.
func DropUnwanted(cfg *config.Config, in *wire.Intake) {
	if len(in.SuggestedLabels)+len(in.SuggestedAssignees) == 0 {
		return
	}
	policy := cfg.Policy(wire.Place{Connector: cfg.Sources.Tracker().Name, Repo: in.Project})
	in.SuggestedLabels = slices.DeleteFunc(in.SuggestedLabels, func(l wire.SuggestedLabel) bool { return policy.Families.Mode(l.Family) == config.Off })
	if policy.Assign == config.Off {
		in.SuggestedAssignees = nil
	}
}

// triaged is what the settings let Intake decide for an issue, besides its type's label.
func (p *planner) triaged(policy config.Policy) (t wire.Triaged) {
	in, model := p.Intake, p.Learned.Model
	if policy.IssueTypes.NamesAny() {
		if t.IssueType = new(""); in.Sure {
			*t.IssueType = policy.IssueTypes[string(in.Type)]
		}
	}
	if model == nil {
		return t
	}
	// An area or an owner would point at a vulnerability as a path does.
	mayAdd := !in.Sensitive || in.Private
	for _, family := range model.Families {
		if policy.Families.Mode(family.Name) != config.Apply {
			continue
		}
		wanted := wire.LabelFamily{Name: family.Name}
		if family.Kind != labels.Prefixed {
			wanted.Members = family.Labels
		}
		answered := slices.ContainsFunc(in.Labels, family.Has) || p.isDeclined(wanted)
		if !answered && mayAdd && p.trusts(family.Name, family) {
			wanted.Add = sureLabels(in, family.Name, policy.Labels)
		}
		if answered || len(wanted.Add) > 0 {
			t.Families = append(t.Families, wanted)
		}
	}
	needsSomeone := policy.Assign == config.Apply && in.State == wire.Open && !p.Assigned
	if needsSomeone && mayAdd && p.trusts(wire.AssigneeFamily, model.Assignees) {
		for _, person := range in.SuggestedAssignees {
			if person.Sure {
				t.Assignees = append(t.Assignees, person.Name)
			}
		}
	}
	return t
}

// trusts asks the latest model, since an item keeps the suggestions of the one that classified it.
func (p *planner) trusts(name string, family *labels.Family) bool {
	return family != nil && family.CanBeSure() && !text.ContainsFold(p.Learned.FallenBack, name)
}

// sureLabels leaves out the labels that follow the type.
func sureLabels(in *wire.Intake, family string, own config.Labels) (names []string) {
	for _, label := range in.SuggestedLabels {
		if label.Sure && label.Family == family && !own.Has(label.Name) {
			names = append(names, label.Name)
		}
	}
	return names
}

// suggestedNames are the sure labels. The others include a guess for every family, which would match too much.
func suggestedNames(in *wire.Intake) (names []string) {
	for _, label := range in.SuggestedLabels {
		if label.Sure {
			names = append(names, label.Name)
		}
	}
	return names
}
