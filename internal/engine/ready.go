package engine

import (
	"slices"

	"intake/internal/engine/report"
	"intake/internal/wire"
)

// stated is the probability from which a sentence of the body is taken to give a part.
const stated = 0.5

// givesAStart reports whether an item holds what work on its type starts from. That
// takes evidence: a report may be too thin to start on, and yet not surely lack a part.
func (r *reading) givesAStart(in *wire.Intake, answered bool) bool {
	details := &in.Details
	switch in.Type {
	case wire.Bug:
		return r.hasStack() || r.states(report.Step) && r.saysOutcome()
	case wire.Signal:
		return r.trace != nil || in.DecidedBy == wire.BySource
	case wire.Idea, wire.Feedback, wire.Compliance:
		return r.hasOwnCriteria() || r.states(report.Request) && len(in.ACCandidates) > 0 || answered
	case wire.PRD:
		return len(details.Units) > 0 && len(details.Conflicts) == 0
	case wire.Performance:
		return isKnown(details.Baseline) || isKnown(details.Target) || r.states(report.Step)
	case wire.Security:
		return len(details.IDs) > 0 || isKnown(details.Vulnerability) && isKnown(details.Vector)
	}
	return false
}

func isKnown(detail string) bool { return detail != "" && detail != wire.Unknown }

// hasStack reports whether there is an error that says where it happened.
func (r *reading) hasStack() bool {
	return r.trace != nil && (r.trace.File != "" || r.trace.Test != "")
}

func (r *reading) saysOutcome() bool {
	return r.trace != nil || r.Observed.Text != "" || r.states(report.Expected)
}

// states reports whether the body or a reply gives a part.
func (r *reading) states(part report.Label) bool {
	return r.repliedWith(part) || slices.ContainsFunc(r.Units, func(u report.Unit) bool {
		return u.Shape != report.Title && u.Scores[part] >= stated
	})
}

func (r *reading) hasOwnCriteria() bool {
	return slices.ContainsFunc(r.Units, func(u report.Unit) bool {
		return u.Shape == report.Task && !u.Ticked || u.Announced == report.Expected
	})
}
