package connector

import (
	"context"
	"errors"
	"time"

	"intake/internal/bus"
	"intake/internal/wire"
)

// maxOutageTries is how often a command tries through an outage.
const maxOutageTries = 4

// Retry repeats a command's call after a rate limit, however long, and a few times through an outage.
func (d Deps) Retry(ctx context.Context, call func() error) error {
	for failures := 0; ; {
		err := call()
		later, ok := errors.AsType[*wire.LaterError](err)
		if !ok || ctx.Err() != nil {
			return err
		}
		wait := later.After
		if wait == 0 || errors.Is(err, ErrRefused) {
			if failures++; failures == maxOutageTries {
				return err
			}
			wait = max(wait, time.Second<<failures/4)
		}
		if wait > 5*time.Second {
			d.Log.Info("waiting", "for", wait.Round(time.Second), "because", err)
		}
		if !d.Sleep(ctx, wait) {
			return ctx.Err()
		}
	}
}

// ErrRefused matches a service's error that is no rate limit, even if it names a time to wait.
var ErrRefused = errors.New("the service refused")

// KeepTrying runs work until it succeeds or ctx ends, and waits longer after each failure.
func (d Deps) KeepTrying(ctx context.Context, complaint string, work func(context.Context) error) {
	for wait := time.Second; ; wait = min(2*wait, time.Minute) {
		err := work(ctx)
		if err == nil || ctx.Err() != nil {
			return
		}
		d.Log.Warn(complaint, "error", err, "retry_in", wait)
		if !d.Sleep(ctx, wait) {
			return
		}
	}
}

// Sleep waits on the Clock, and reports false if ctx ended first.
func (d Deps) Sleep(ctx context.Context, wait time.Duration) bool {
	return bus.SleepOn(ctx, d.Clock, wait)
}
