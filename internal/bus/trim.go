package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"

	"intake/internal/config"
	"intake/internal/wire"
)

// Trim applies retention once. It removes nothing that a durable consumer,
// Intake's or a subscriber's, has yet to acknowledge.
func (b *Bus) Trim(ctx context.Context, keep config.Retention) error {
	outOfStorage := b.outOfStorage.Swap(false)
	if outOfStorage {
		b.log.Warn("NATS is out of storage, so handled Events and the oldest routed Intakes go early")
	}
	return errors.Join(b.trimInputs(ctx, outOfStorage), b.trimOutputs(ctx, keep, outOfStorage))
}

// positions lists all of a stream's durable consumers, each with the first sequence that it needs.
func (b *Bus) positions(ctx context.Context, name string) (jetstream.Stream, []ConsumerInfo, error) {
	stream, err := b.js.Stream(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	consumers, complete, err := listConsumers(ctx, stream)
	if err != nil {
		return nil, nil, err
	} else if !complete {
		return nil, nil, fmt.Errorf("not every consumer of %s answered", name)
	}
	for i, c := range consumers {
		// Intake's consumers in OutStream hold back only their own subjects, so they need not skip ahead.
		if c.Unfinished > 0 || c.Stage != "" && name == OutStream {
			continue
		}
		first, err := b.FirstUnfinished(ctx, name, c)
		if err != nil {
			return nil, nil, err
		}
		if consumers[i].next = stream.CachedInfo().State.LastSeq + 1; first != nil {
			consumers[i].next = min(consumers[i].next, first.Sequence)
		}
	}
	return stream, consumers, nil
}

// trimInputs keeps handled Events for the duplicate window, unless storage is short.
func (b *Bus) trimInputs(ctx context.Context, outOfStorage bool) error {
	stream, consumers, err := b.positions(ctx, InStream)
	if err != nil || !hasInputLanes(consumers) {
		return err
	}
	info := stream.CachedInfo()
	cut := info.State.LastSeq + 1
	for _, c := range consumers {
		cut = min(cut, c.next)
	}
	if !slices.ContainsFunc(consumers, readsSubmitted) {
		// The lanes of an earlier release do not hold these back.
		if first, err := b.askLeader(ctx, InStream, query{Sequence: 1, Next: submitted}); err != nil {
			return err
		} else if first != nil {
			cut = min(cut, first.Sequence)
		}
	}
	short := int64(info.State.Bytes) > info.Config.MaxBytes/2 || outOfStorage || b.wasJustRefused()
	if !short {
		if cut, err = b.before(ctx, InStream, b.Clock.Now().Add(-b.window), cut); err != nil {
			return err
		}
	}
	return b.purge(ctx, stream, "", cut)
}

func (b *Bus) wasJustRefused() bool { return b.refusedWithin(10 * time.Second) }

func readsSubmitted(c ConsumerInfo) bool {
	return c.Stage == WorkerStage && slices.Contains(c.subjects, submitted)
}

func (b *Bus) trimOutputs(ctx context.Context, keep config.Retention, outOfStorage bool) error {
	stream, consumers, err := b.positions(ctx, OutStream)
	if err != nil {
		return err
	}
	state := stream.CachedInfo().State
	acknowledged := state.LastSeq + 1
	isEmpty, err := b.emptyQueues(ctx)
	problems := []error{err}
	for _, c := range consumers {
		if c.Stage == "" {
			acknowledged = min(acknowledged, c.next)
			continue
		}
		for _, subject := range c.subjects {
			if !isEmpty(subject) {
				problems = append(problems, b.purge(ctx, stream, subject, c.next))
			}
		}
	}

	// Purging by subject reads the stream, so it waits until enough messages have expired.
	oldest, err := b.page(ctx, OutStream, 1, jetstreamext.GetBatchSubject(wire.RoutedPrefix+">"), jetstreamext.GetBatchSeq(1))
	if err != nil || len(oldest) == 0 {
		return errors.Join(append(problems, err)...)
	}
	var cut uint64
	if b.Clock.Since(oldest[0].Time) > keep.Routed+keep.Routed/100 {
		cut, err = b.before(ctx, OutStream, b.Clock.Now().Add(-keep.Routed), acknowledged)
	}
	if outOfStorage || state.Bytes > uint64(keep.Size) {
		first := oldest[0].Sequence
		cut = max(cut, min(first+(max(state.LastSeq, first)-first)/5+1, acknowledged))
	}
	return errors.Join(append(problems, err,
		b.purge(ctx, stream, wire.RoutedPrefix+">", cut), b.purge(ctx, stream, wire.ToPrefix+">", cut))...)
}

// emptyQueues tells which subjects of Actions and jobs hold nothing, so that an idle repository costs no read.
func (b *Bus) emptyQueues(ctx context.Context) (isEmpty func(subject string) bool, _ error) {
	actions, actionsErr := b.subjects(ctx, ActionPrefix+">")
	jobs, jobsErr := b.subjects(ctx, jobPrefix+">")
	err := errors.Join(actionsErr, jobsErr)
	return func(subject string) bool {
		isCounted := (strings.HasPrefix(subject, ActionPrefix) || strings.HasPrefix(subject, jobPrefix)) && !strings.ContainsAny(subject, "*>")
		return err == nil && isCounted && actions[subject]+jobs[subject] == 0
	}, err
}

// before lowers limit to the first sequence that was stored at or after a time.
func (b *Bus) before(ctx context.Context, stream string, at time.Time, limit uint64) (uint64, error) {
	first, err := b.page(ctx, stream, 1, jetstreamext.GetBatchStartTime(at))
	if err != nil {
		return 0, err
	} else if len(first) > 0 {
		return min(limit, first[0].Sequence), nil
	}
	return limit, nil
}

// purge removes a subject's messages below a sequence, if there are any.
func (b *Bus) purge(ctx context.Context, stream jetstream.Stream, subject string, below uint64) error {
	// To the server, a sequence of 0 or 1 means everything.
	if info := stream.CachedInfo(); below <= max(info.State.FirstSeq, 1) {
		return nil
	} else if subject != "" {
		first, err := b.page(ctx, info.Config.Name, 1, jetstreamext.GetBatchSubject(subject), jetstreamext.GetBatchSeq(1))
		if err != nil || len(first) == 0 || first[0].Sequence >= below {
			return err
		}
	}
	return stream.Purge(ctx, jetstream.WithPurgeSubject(subject), jetstream.WithPurgeSequence(below))
}
