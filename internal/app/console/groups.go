package console

import (
	"context"
	"maps"
	"slices"

	"intake/internal/app/index"
	"intake/internal/store"
	"intake/internal/wire"
)

// group is an incident in a list.
type group struct {
	ID string `json:"id"`
	// Items counts its members that match, and Open those of them that are open.
	Items int `json:"items"`
	Open  int `json:"open"`
	// Headline is empty until the incident has gathered its first members.
	Headline string `json:"headline,omitempty"`
	Flapping bool   `json:"flapping,omitempty"`
}

// describeGroups fills in the groups of a page's rows.
func (c *Console) describeGroups(ctx context.Context, rows []row, matches []*index.Row) error {
	byID, bySubject := map[string]*group{}, map[string]*group{}
	for _, r := range rows {
		if g := r.Group; g != nil {
			byID[g.ID], bySubject[store.ItemSubject(wire.IncidentSource, g.ID)] = g, g
		}
	}
	if len(byID) == 0 {
		return nil
	}
	for _, match := range matches {
		if g := byID[match.Incident]; g != nil {
			if g.Items++; match.State == wire.Open {
				g.Open++
			}
		}
	}
	incidents, err := c.Store.Items(ctx, slices.Collect(maps.Keys(bySubject)))
	for subject, item := range incidents {
		if g, incident := bySubject[subject], item.Intake.Incident; incident != nil && incident.Total > 0 {
			g.Headline, g.Flapping = c.rowOf(item).Headline, incident.Flapping
		}
	}
	return err
}
