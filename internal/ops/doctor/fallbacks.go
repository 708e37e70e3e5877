package doctor

import (
	"context"

	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// checkFallbacks fails each family that the configuration applies and Intake has stopped writing.
func checkFallbacks(ctx context.Context, s *store.Store, cfg *config.Config) (findings []wire.Finding) {
	all, _ := s.Fallbacks(ctx)
	for _, fallback := range all.InForce() {
		policy := cfg.Policy(wire.Place{Connector: cfg.Sources.Tracker().Name, Repo: fallback.Project})
		mode := policy.Families.Mode(fallback.Family)
		if fallback.Family == wire.AssigneeFamily {
			mode = policy.Assign
		}
		if mode == config.Apply {
			findings = append(findings, wire.Fail("learned labels", fallback,
				"Set it to suggest in the configuration, or let Intake write it again with: intake model resume "+fallback.Project))
		}
	}
	return findings
}
