package router

import (
	"slices"

	"intake/internal/text"
	"intake/internal/wire"
)

// withoutDeclined leaves out the labels that a person has turned down.
func (p *planner) withoutDeclined(labels []string) []string {
	if len(p.Declined) == 0 {
		return labels
	}
	return slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return text.ContainsFold(p.Declined, label) })
}

// isDeclined reports whether a person has turned down a label of the family, which leaves all of it to people.
func (p *planner) isDeclined(family wire.LabelFamily) bool {
	return slices.ContainsFunc(p.Declined, family.Has)
}
