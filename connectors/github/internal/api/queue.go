package api

import (
	"context"
	"sync"
	"time"
)

const (
	// queueWidth keeps a session well below GitHub's limit on concurrent requests.
	queueWidth = 8
	// turnLength is how long an unanswered call keeps others waiting.
	turnLength = 250 * time.Millisecond
)

type queuedKey struct{}

// Queued makes the calls under ctx take turns with others like them, for work that starts in many repositories at once.
func Queued(ctx context.Context) context.Context { return context.WithValue(ctx, queuedKey{}, true) }

// takeTurn waits for a place in the queue. A call that hangs loses its place, and goes on.
func (s *Session) takeTurn(ctx context.Context) (end func()) {
	if ctx.Value(queuedKey{}) == nil {
		return func() {}
	}
	select {
	case <-ctx.Done():
		return func() {}
	case s.turns <- struct{}{}:
	}
	release := sync.OnceFunc(func() { <-s.turns })
	overdue := time.AfterFunc(turnLength, release)
	return func() {
		overdue.Stop()
		release()
	}
}
