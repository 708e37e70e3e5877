package bus

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
)

// Sleep is SleepOn the real clock.
func Sleep(ctx context.Context, d time.Duration) bool {
	return SleepOn(ctx, clockwork.NewRealClock(), d)
}

// SleepOn waits for d, and reports false if ctx ended first.
func SleepOn(ctx context.Context, clock clockwork.Clock, d time.Duration) bool {
	timer := clock.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return false
	case <-timer.Chan():
		return true
	}
}

// Every is EveryOn the real clock.
func Every(ctx context.Context, interval time.Duration, tick func()) (stop func()) {
	return EveryOn(ctx, clockwork.NewRealClock(), interval, tick)
}

// EveryOn calls tick at each interval until ctx ends or stop is called. Stop waits for a call in progress.
func EveryOn(ctx context.Context, clock clockwork.Clock, interval time.Duration, tick func()) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for SleepOn(ctx, clock, interval) {
			tick()
		}
	}()
	return func() { cancel(); <-done }
}
