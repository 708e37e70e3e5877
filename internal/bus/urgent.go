package bus

import (
	"context"
	"time"

	"intake/internal/wire"
)

const (
	// urgentSubject carries copies of critical alerts past a backlog. The Event itself keeps
	// its place, where subscribers expect it, and changes nothing when its turn comes.
	urgentSubject = "intake.sys.urgent"
	// longBacklog is how many Events must wait before a copy is worth its cost.
	longBacklog = 200
	// maxUrgent keeps a storm of critical alerts from being handled twice.
	maxUrgent     = 32
	urgentTimeout = time.Second
)

// These may expire, so that they hold nothing back from an earlier release.
var (
	urgentStage   = Stage{Stream: InStream, Subjects: []string{urgentSubject}, consumer: ConsumerPrefix + "worker-urgent", idleTimeout: idleTimeout}
	dueFirstStage = Stage{Stream: OutStream, Subjects: []string{DueFirstSubject}, consumer: ConsumerPrefix + "worker-incidents", idleTimeout: idleTimeout}
)

// mayOvertake reports whether an Event is a firing, critical alert that is safe to handle twice.
func mayOvertake(e *wire.Event) bool {
	firing := e.State == "" || e.State == wire.Open
	repeatable := e.Update == nil && e.Origin.Occurrences == 0
	return wire.IsCritical(e.Severity) && firing && repeatable && e.Origin.Place == wire.Place{}
}

// sendAhead copies critical alerts past a backlog. If that fails, they only wait their turn.
func (b *Bus) sendAhead(ctx context.Context, events []wire.Event) {
	var urgent []wire.Event
	for i := 0; i < len(events) && len(urgent) < maxUrgent; i++ {
		if mayOvertake(&events[i]) {
			urgent = append(urgent, events[i])
		}
	}
	if len(urgent) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, urgentTimeout)
	defer cancel()
	if b.backlog(ctx)+len(events)-len(urgent) < longBacklog {
		return
	}
	if err := b.publish(ctx, urgent, true); err != nil {
		b.log.Debug("a critical alert waits in the backlog", "error", err)
	}
}

// backlog is how many Events an alert would wait for, or 0 if that is not known.
func (b *Bus) backlog(ctx context.Context) int {
	consumer, err := b.js.Consumer(ctx, InStream, othersLane.name)
	if err != nil {
		return 0
	}
	info := consumer.CachedInfo()
	return int(info.NumPending) + info.NumAckPending
}
