package doctor

import (
	"context"
	"log/slog"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// checkFallbacks fails each family that the configuration applies and Intake has stopped writing.
func checkFallbacks(ctx context.Context, b *bus.Bus, cfg *config.Config) (findings []wire.Finding) {
	// The other checks tell of a store that cannot be read.
	s, err := store.Join(ctx, b, slog.New(slog.DiscardHandler))
	if err != nil {
		return nil
	}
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
