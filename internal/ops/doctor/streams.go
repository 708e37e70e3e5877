package doctor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nats.go/micro"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

const (
	// writePatience outlasts the longest wait that a rate limit asks for.
	writePatience = 2 * time.Hour
	// silentNode is how long a healthy node never goes unheard.
	silentNode = 10 * time.Second
	clusterFix = "Check that the NATS servers are up and reach each other, then try again."
)

func checkStreams(ctx context.Context, b *bus.Bus, keep config.Retention, account *jetstream.AccountInfo) []wire.Finding {
	names := []string{bus.InStream, bus.OutStream, bus.DeadStream}
	streams := map[string]jetstream.Stream{}
	var missing, silent []string
	for _, name := range names {
		stream, err := b.JS.Stream(ctx, name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			missing = append(missing, name)
			continue
		} else if err != nil {
			return []wire.Finding{Fail("streams", fmt.Errorf("%s: %w", name, err), clusterFix)}
		}
		streams[name], silent = stream, append(silent, silentCopies(stream.CachedInfo())...)
	}
	switch {
	case len(streams) == 0:
		return []wire.Finding{checkRoom(account, keep)}
	case len(missing) > 0:
		return []wire.Finding{Fail("streams", "missing: "+strings.Join(missing, ", "), "Restart intake serve, which creates them or says why it cannot.")}
	}
	health := Pass("streams", "%s", strings.Join(names, ", "))
	if len(silent) > 0 {
		health = Fail("streams", "no word from "+strings.Join(silent, ", "), clusterFix)
	}
	findings := []wire.Finding{health, checkBacklog(ctx, b, streams[bus.InStream])}
	if cause, err := b.StallCause(ctx, uint64(keep.Size)); err != nil {
		findings = append(findings, Fail("workers", err, clusterFix))
	} else if cause != "" {
		findings = append(findings, Fail("workers", "paused, because "+cause,
			"Mend the subscriber or the writes below, or raise retention.size. Workers then go on by themselves."))
	}
	findings = append(findings, checkReaders(ctx, streams[bus.OutStream], keep)...)
	if dead := streams[bus.DeadStream].CachedInfo().State.Msgs; dead > 0 {
		return append(findings, Fail("dead letters", dead, "Read why with intake dead list, then retry or drop them."))
	}
	return append(findings, Pass("dead letters", "none"))
}

func silentCopies(stream *jetstream.StreamInfo) (copies []string) {
	if stream.Cluster == nil {
		return nil
	}
	for _, node := range stream.Cluster.Replicas {
		if node.Offline || node.Active > silentNode {
			copies = append(copies, stream.Config.Name+" on "+node.Name)
		}
	}
	return copies
}

func checkBacklog(ctx context.Context, b *bus.Bus, inputs jetstream.Stream) wire.Finding {
	const check = "backlog"
	// The bus's own test of readiness writes, which doctor must not.
	if info := inputs.CachedInfo(); info.Config.MaxBytes > 0 && int64(info.State.Bytes) > info.Config.MaxBytes/8*7 {
		return Fail(check, fmt.Sprintf("nearly full, at %s; once it is, senders get 503", humanize.IBytes(info.State.Bytes)),
			"Mend any subscriber or writes that fail below, run more workers, or raise retention.backlog.")
	}
	consumers, err := durables(ctx, inputs)
	if err != nil {
		return Fail(check, err, clusterFix)
	}
	// The workers' consumers overlap, so the one furthest behind is the measure.
	var waiting uint64
	if len(consumers) == 0 {
		waiting = inputs.CachedInfo().State.Msgs
	}
	for _, consumer := range consumers {
		if strings.HasPrefix(consumer.Name, bus.ConsumerPrefix) {
			waiting = max(waiting, unfinished(consumer))
		}
	}
	ping, _ := micro.ControlSubject(micro.PingVerb, "intake", "") // the name is valid
	switch _, err := b.Conn.Request(ping, nil, 2*time.Second); {
	case err == nil:
		return Pass(check, "%d waiting, and a worker is running", waiting)
	case waiting > 0:
		return Fail(check, fmt.Sprintf("%d waiting, and no worker answers", waiting), "Start intake serve, with worker among its --roles.")
	}
	return Pass(check, "empty; no worker is running")
}

// checkReaders finds writes that are stuck, and subscribers that keep retention from its work.
func checkReaders(ctx context.Context, outputs jetstream.Stream, keep config.Retention) []wire.Finding {
	consumers, err := durables(ctx, outputs)
	if err != nil {
		return []wire.Finding{Fail("subscribers", err, clusterFix)}
	}
	var findings []wire.Finding
	oversized := outputs.CachedInfo().State.Bytes > uint64(keep.Size)
	for _, consumer := range consumers {
		subject, age := oldestUnfinished(ctx, outputs, consumer)
		behind := fmt.Sprintf("%d waiting, the oldest for %v", unfinished(consumer), age.Round(time.Second))
		destination, writes := strings.CutPrefix(subject, bus.ActionPrefix)
		switch own, subscriber := strings.HasPrefix(consumer.Name, bus.ConsumerPrefix), "subscriber "+consumer.Name; {
		case own && writes && age > writePatience:
			findings = append(findings, Fail("writes to "+destination, behind, "Check that a process has that connector's role; its log says what the writes wait for."))
		case own && writes:
			findings = append(findings, Pass("writes to "+destination, "%s", behind))
		case own:
		case subject == "":
			findings = append(findings, Pass(subscriber, "up to date"))
		case age > keep.Routed || oversized:
			findings = append(findings, Fail(subscriber, behind+", which holds retention back",
				fmt.Sprintf("Start it again, or delete it: nats consumer rm %s %s", bus.OutStream, consumer.Name)))
		default:
			findings = append(findings, Pass(subscriber, "%s", behind))
		}
	}
	return findings
}

func durables(ctx context.Context, stream jetstream.Stream) (found []*jetstream.ConsumerInfo, err error) {
	consumers := stream.ListConsumers(ctx)
	for consumer := range consumers.Info() {
		if consumer.Config.Durable != "" {
			found = append(found, consumer)
		}
	}
	return found, consumers.Err()
}

func unfinished(consumer *jetstream.ConsumerInfo) uint64 {
	return consumer.NumPending + uint64(consumer.NumAckPending)
}

// oldestUnfinished gives the subject and age of the first message that a consumer still needs, or "".
func oldestUnfinished(ctx context.Context, stream jetstream.Stream, consumer *jetstream.ConsumerInfo) (subject string, age time.Duration) {
	if unfinished(consumer) == 0 {
		return "", 0
	}
	filters := consumer.Config.FilterSubjects
	if len(filters) == 0 {
		filters = []string{cmp.Or(consumer.Config.FilterSubject, ">")}
	}
	for _, filter := range filters {
		m, err := stream.GetMsg(ctx, consumer.AckFloor.Stream+1, jetstream.WithGetMsgSubject(filter))
		if err == nil && (subject == "" || time.Since(m.Time) > age) {
			subject, age = m.Subject, time.Since(m.Time)
		}
	}
	return subject, age
}
