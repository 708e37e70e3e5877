package doctor

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

const (
	// maxWriteDelay is longer than any wait that a rate limit asks for.
	maxWriteDelay = 2 * time.Hour
	clusterFix    = "Check that the NATS servers are up and reach each other, then try again."
)

func checkStreams(ctx context.Context, b *bus.Bus, keep config.Retention, account bus.AccountInfo) []wire.Finding {
	names := []string{bus.InStream, bus.OutStream, bus.DeadStream}
	streams := map[string]bus.StreamInfo{}
	var missing, silent []string
	for _, name := range names {
		stream, err := b.StreamInfo(ctx, name)
		if errors.Is(err, bus.ErrNoStream) {
			missing = append(missing, name)
			continue
		} else if err != nil {
			return []wire.Finding{wire.Fail("streams", fmt.Errorf("%s: %w", name, err), clusterFix)}
		}
		streams[name] = stream
		for _, server := range stream.SilentReplicas {
			silent = append(silent, name+" on "+server)
		}
	}
	switch {
	case len(streams) == 0:
		return []wire.Finding{checkStorageLimit(account, keep)}
	case len(missing) > 0:
		return []wire.Finding{wire.Fail("streams", "missing: "+strings.Join(missing, ", "), "Restart intake serve, which creates them or says why it cannot.")}
	}
	health := wire.Pass("streams", "%s", strings.Join(names, ", "))
	if len(silent) > 0 {
		health = wire.Fail("streams", "no word from "+strings.Join(silent, ", "), clusterFix)
	}
	findings := []wire.Finding{health, checkBacklog(ctx, b, streams[bus.InStream])}
	if cause, err := b.StallCause(ctx, uint64(keep.Size)); err != nil {
		findings = append(findings, wire.Fail("workers", err, clusterFix))
	} else if cause != "" {
		findings = append(findings, wire.Fail("workers", "paused, because "+cause,
			"Mend the subscriber or the writes below, or raise retention.size. Workers then go on by themselves."))
	} else if outputs := streams[bus.OutStream]; outputs.IsOutputFull(minPayload) {
		findings = append(findings, wire.Fail("workers", fmt.Sprintf("paused, because %s is near its limit of %s", bus.OutStream, humanize.IBytes(uint64(outputs.MaxBytes))),
			"Raise retention.size, or lower retention.items."))
	} else if b.IsAnswering() {
		findings = append(findings, checkPipeline(ctx, b))
	}
	findings = append(findings, checkOldest(ctx, b)...)
	findings = append(findings, checkConsumers(ctx, b, streams[bus.OutStream], keep)...)
	if dead := streams[bus.DeadStream].Messages; dead > 0 {
		return append(findings, wire.Fail("dead letters", dead, "Read why with intake dead list, then retry or drop them."))
	}
	return append(findings, wire.Pass("dead letters", "none"))
}

func checkBacklog(ctx context.Context, b *bus.Bus, inputs bus.StreamInfo) wire.Finding {
	const check = "backlog"
	if inputs.MaxBytes > 0 && int64(inputs.Bytes) > inputs.MaxBytes/8*7 {
		return wire.Fail(check, fmt.Sprintf("nearly full, at %s; once it is, senders get 503", humanize.IBytes(inputs.Bytes)),
			"Mend any subscriber or writes that fail below, run more workers, or raise retention.backlog.")
	}
	switch waiting, err := b.WaitingEvents(ctx); {
	case err != nil:
		return wire.Fail(check, err, clusterFix)
	case b.IsAnswering():
		return wire.Pass(check, "%d waiting, and a worker is running", waiting)
	case waiting > 0:
		return wire.Fail(check, fmt.Sprintf("%d waiting, and no worker answers", waiting), "Start intake serve, with worker among its --roles.")
	}
	return wire.Pass(check, "empty; no worker is running")
}

// checkConsumers finds writes that are stuck, and subscribers that hold retention back.
func checkConsumers(ctx context.Context, b *bus.Bus, outputs bus.StreamInfo, keep config.Retention) []wire.Finding {
	consumers, err := b.Consumers(ctx, bus.OutStream)
	if err != nil {
		return []wire.Finding{wire.Fail("subscribers", err, clusterFix)}
	}
	var findings []wire.Finding
	oversized := outputs.Bytes > uint64(keep.Size)
	for _, consumer := range consumers {
		subject, age := "", time.Duration(0)
		if consumer.Unfinished > 0 {
			if m, _ := b.FirstUnfinished(ctx, bus.OutStream, consumer); m != nil {
				subject, age = m.Subject, b.Clock.Since(m.Time)
			}
		}
		behind := fmt.Sprintf("%d waiting, the oldest for %v", consumer.Unfinished, age.Round(time.Second))
		destination, writes := strings.CutPrefix(subject, bus.ActionPrefix)
		switch own, subscriber := consumer.Stage != "", "subscriber "+consumer.Name; {
		case own && writes && age > maxWriteDelay:
			findings = append(findings, wire.Fail("writes to "+destination, behind, "Check that a process has that connector's role; its log says what the writes wait for."))
		case own && writes:
			findings = append(findings, wire.Pass("writes to "+destination, "%s", behind))
		case own:
		case subject == "":
			findings = append(findings, wire.Pass(subscriber, "up to date"))
		case age > keep.Routed || oversized:
			findings = append(findings, wire.Fail(subscriber, behind+", which holds retention back",
				fmt.Sprintf("Start it again, or delete it: nats consumer rm %s %s", bus.OutStream, consumer.Name)))
		default:
			findings = append(findings, wire.Pass(subscriber, "%s", behind))
		}
	}
	return findings
}
