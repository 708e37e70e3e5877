package doctor

import (
	"slices"

	"intake/internal/config"
	"intake/internal/wire"
)

// Routes suggests incidents for each route that writes about alerts one by one. That fails nothing.
func Routes(cfg *config.Config) (findings []wire.Finding) {
	for i := range cfg.Routes {
		route := &cfg.Routes[i]
		if writes := len(route.Posts) > 0 || route.Issue.Repo != ""; writes && !route.Incidents && takesAlerts(cfg, &route.Match) {
			findings = append(findings, wire.Pass("route "+route.Name,
				"suggestion: add incidents: true, or an alert on 12 pods makes 12 posts or issues; see docs/incidents.md"))
		}
	}
	return findings
}

// takesAlerts reports whether a route names a source where no people write or, naming none, selects by what only alerts and errors have.
func takesAlerts(cfg *config.Config, match *config.Match) bool {
	if len(match.Source) == 0 {
		return len(match.Severity) > 0 || slices.Contains(match.Type, string(wire.Signal))
	}
	return slices.ContainsFunc(cfg.Sources, func(source config.Source) bool {
		return !source.People && slices.ContainsFunc(match.Source, func(pattern string) bool { return config.Glob(pattern, source.Name) })
	})
}
