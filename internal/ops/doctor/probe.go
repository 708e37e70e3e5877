package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/wire"
)

const (
	// probeWait is longer than a crashed worker's messages take to be redelivered.
	probeWait = 12 * time.Second
	// maxEventAge is longer than an update waits for its item.
	maxEventAge = 2 * time.Minute
	logFix      = "Read the workers' log, which says what fails; docs/operations.md explains each cause."
)

// checkPipeline sends a probe down each of the worker's lanes. A lane that is behind passes if it moves.
func checkPipeline(ctx context.Context, b *bus.Bus) wire.Finding {
	const check = "pipeline"
	if err := b.SendProbes(ctx, 0); err != nil {
		return wire.Fail(check, err, "Make room in the backlog or on the disk, and read the log of NATS. An external server needs a restart after a write error.")
	}
	first, err := b.Probes(ctx)
	last := first
	isOpen := func(p bus.Probe) bool { return p.Waiting || p.NoConsumer }
	for start := b.Clock.Now(); err == nil && slices.ContainsFunc(last, isOpen) && b.Clock.Since(start) < probeWait; {
		bus.SleepOn(ctx, b.Clock, 50*time.Millisecond)
		last, err = b.Probes(ctx)
	}
	if err != nil {
		return wire.Fail(check, err, clusterFix)
	}
	var stuck, notes []string
	for i, p := range last {
		switch lane := "the " + p.Lane + " lane "; {
		case p.NoConsumer:
			stuck = append(stuck, lane+"has no consumer")
		case p.Waiting && p.Position == first[i].Position:
			stuck = append(stuck, fmt.Sprintf("%shas not moved, and its probe has waited %v", lane, p.Wait.Round(time.Second)))
		case p.Waiting:
			notes = append(notes, lane+"is behind, and moving")
		case p.Unprobed || first[i].Unprobed || first[i].NoConsumer:
			notes = append(notes, lane+"was not probed, as its worker is starting or from an earlier release")
		}
	}
	switch {
	case len(stuck) > 0:
		return wire.Fail(check, strings.Join(stuck, "\n"), logFix)
	case len(notes) > 0:
		return wire.Pass(check, "%s", strings.Join(notes, "\n"))
	}
	return wire.Pass(check, "a probe went through each lane")
}

// checkOldest finds an Event that is stuck, even while others pass it.
func checkOldest(ctx context.Context, b *bus.Bus) []wire.Finding {
	const check = "oldest Event"
	ages, err := b.OldestUnfinished(ctx)
	if err != nil {
		return []wire.Finding{wire.Fail(check, err, clusterFix)}
	}
	if age := ages[bus.WorkerStage]; age > maxEventAge {
		return []wire.Finding{wire.Fail(check, fmt.Sprintf("unfinished after %v", age.Round(time.Second)), logFix+" If nothing does, add workers.")}
	}
	return nil
}
