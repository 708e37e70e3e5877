package wire

import "intake/internal/text"

// Lane is one of a destination's queues. All share the destination's pace.
type Lane string

// The lanes. A critical alert and a reply to a person go first.
const (
	OrdinaryLane Lane = ""
	CriticalLane Lane = "critical"
	ReplyLane    Lane = "reply"
	SummaryLane  Lane = "summary"
)

// IsCritical reports whether a severity calls for a person at once.
func IsCritical(severity string) bool {
	return severity != "" && text.ContainsFold([]string{"critical", "fatal", "emergency", "page"}, severity)
}

// IsCriticalAlert leaves out a log's fatal errors, or a flood of them would spend the budget of the alert that follows.
func (in *Intake) IsCriticalAlert() bool { return IsCritical(in.Severity) && !in.IsError() }

// IsError reports whether an item is a log's or an error tracker's, or an incident of those, and not a rule's alert.
func (in *Intake) IsError() bool {
	if in.Incident != nil {
		return in.Incident.Errors
	}
	return in.Type == Signal && in.DecidedBy == BySource
}

// Lane is the queue that the Action waits in.
func (a *Action) Lane() Lane {
	switch {
	case a.Overflow != nil:
		return SummaryLane
	case a.Requested, a.Answers != "", a.Kind.Verb() == Reply:
		return ReplyLane
	case a.Kind.Verb() != Annotate && a.Intake.IsCriticalAlert():
		return CriticalLane
	}
	return OrdinaryLane
}
