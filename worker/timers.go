package worker

import (
	"time"

	"intake/internal/wire"
)

// countInterval is the least time between two revisions that differ only in count.
const countInterval = time.Minute

// fireTimers resolves an alert that has gone quiet. It reports whether a
// revision is due, for that or for a count that has waited long enough.
func (j *job) fireTimers(in *input) bool {
	item, now := j.Item, in.Stored
	if isDue(item.WakeAt, now) {
		item.WakeAt, j.dirty = time.Time{}, true
	}
	if item.Intake.State == wire.Open && isDue(item.ExpiresAt, now) {
		item.Intake.State = wire.Resolved
		return true
	}
	return j.hasUnpublishedCount() && now.Sub(item.PublishedAt) >= countInterval
}

// scheduleWakeUp asks for a wake-up at the earliest timer, unless one is due by then anyway.
func (j *job) scheduleWakeUp() error {
	item := j.Item
	var next time.Time
	if item.Intake.State == wire.Open {
		next = item.ExpiresAt
	}
	if countDue := item.PublishedAt.Add(countInterval); j.hasUnpublishedCount() && !isDue(next, countDue) {
		next = countDue
	}
	if look := item.CodeWait.Next; !look.IsZero() && !isDue(next, look) {
		next = look
	}
	if end := j.claimEnd(); !end.IsZero() && !isDue(next, end) {
		next = end
	}
	if next.IsZero() || isDue(item.WakeAt, next) {
		return nil
	}
	j.dirty = true
	return j.Wake(next)
}

func (j *job) hasUnpublishedCount() bool { return j.Item.Intake.Count != j.Item.PublishedCount }

// isDue reports whether a timer is set, for that time or earlier.
func isDue(timer, by time.Time) bool { return !timer.IsZero() && !by.Before(timer) }
