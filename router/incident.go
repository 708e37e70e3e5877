package router

import (
	"slices"

	"intake/internal/config"
	"intake/internal/wire"
)

// Incident is what the router must know of an incident besides its Intake.
type Incident struct {
	// Routes are those that its members match.
	Routes []string
	// First is set for its first revision, and Withdraws for one that takes a deleted member's text away.
	First, Withdraws bool
}

// joinsIncident reports whether a matched route leaves the item's post and issue to its incident. What people write is never grouped.
func (p *planner) joinsIncident(route *config.Route) bool {
	return route.Incidents && !p.cfg.Traits(p.Intake.Source).People
}

// routeIncident plans an incident's revision. It has no subjects, since subscribers get its members.
func (p *planner) routeIncident() Plan {
	if p.Muted && !p.Incident.Withdraws {
		p.withdraw()
		return p.plan
	}
	var routes []*config.Route
	for i := range p.cfg.Routes {
		if route := &p.cfg.Routes[i]; route.Incidents && slices.Contains(p.Incident.Routes, route.Name) {
			routes = append(routes, route)
			p.labels = append(p.labels, fillLabels(route.Labels, p.Intake)...)
		}
	}
	for _, route := range routes {
		// One that was over before it could be shown is still news.
		if p.Intake.State == wire.Open || p.Incident.First {
			p.startOutlets(route)
		}
	}
	for _, outlet := range p.Outlets {
		p.keepCurrent(outlet)
	}
	for i := range p.plan.Actions {
		action := &p.plan.Actions[i]
		closes := slices.ContainsFunc(routes, func(r *config.Route) bool { return r.Name == action.Route && r.Issue.Close })
		action.CloseIssue = closes && action.Kind.Verb() == wire.OpenIssue && p.Intake.Incident.Over
	}
	return p.plan
}
