package store

import "context"

// Priority is a write's standing with a Pacer. It travels in the context, so a connector need not know of it.
type Priority int

// The priorities.
const (
	Ordinary Priority = iota
	// Sparing is ordinary, and leaves a tenth of a service's hourly limit to urgent writes.
	Sparing
	// Urgent takes the next slot from an ordinary write that waits for it.
	Urgent
)

type priorityKey struct{}

// WithPriority gives a priority to the writes made under a context.
func WithPriority(ctx context.Context, priority Priority) context.Context {
	return context.WithValue(ctx, priorityKey{}, priority)
}

func priorityOf(ctx context.Context) Priority {
	priority, _ := ctx.Value(priorityKey{}).(Priority)
	return priority
}

// Allowance is how much of a service's hourly limit the writes under a context may spend.
func Allowance(ctx context.Context, perHour int) int {
	if priorityOf(ctx) == Sparing {
		return perHour - perHour/10
	}
	return perHour
}
