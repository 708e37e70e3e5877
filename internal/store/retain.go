package store

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/config"
)

const (
	retainInterval = 2 * time.Second
	// maxExamples bounds the corrections that are kept and learned from.
	maxExamples = 10_000
)

// Retain keeps the store within its bounds until ctx ends. Any number of processes
// may do so at once, though each passes its turn while another is at work.
func (s *Store) Retain(ctx context.Context, keep config.Retention) error {
	var itemsTrimmedAt, examplesTrimmedAt uint64
	var trouble bus.Trouble
	turns := s.bus.TrimTurns()
	defer turns.Stop()
	for bus.SleepOn(ctx, s.Clock, retainInterval) {
		if !turns.IsMine() {
			continue
		}
		round, cancel := context.WithTimeout(ctx, 20*time.Second)
		err := errors.Join(s.bus.Trim(round, keep), s.forget(round, keep.Items, &itemsTrimmedAt), s.forgetExamples(round, &examplesTrimmedAt))
		if ctx.Err() == nil {
			trouble.Note(s.log, s.Clock.Now(), "retention fails, and will try again", err)
		}
		if cancel(); err == nil {
			turns.Finished()
		}
	}
	return nil
}

// forget drops the least recently changed items past the limit. That reads the
// stream, so it waits until a tenth of the limit may have come in since trimmedAt.
func (s *Store) forget(ctx context.Context, limit int, trimmedAt *uint64) error {
	stream, err := s.js.Stream(ctx, bus.OutStream)
	if err != nil {
		return err
	}
	state := stream.CachedInfo().State
	if state.NumSubjects <= uint64(limit) || state.LastSeq < *trimmedAt+uint64(limit)/5 {
		return nil
	}
	for _, group := range itemGroups {
		if err := stream.Purge(ctx, jetstream.WithPurgeSubject(bus.ItemPrefix+group+".*"), jetstream.WithPurgeKeep(uint64(limit))); err != nil {
			return err
		}
	}
	*trimmedAt = state.LastSeq
	return nil
}

// forgetExamples drops the oldest corrections past maxExamples, if one has come in since trimmedAt.
func (s *Store) forgetExamples(ctx context.Context, trimmedAt *uint64) error {
	last, err := s.LastExample(ctx)
	if err != nil || last == *trimmedAt || last <= maxExamples {
		return err
	}
	stream, err := s.js.Stream(ctx, bus.OutStream)
	if err == nil {
		err = stream.Purge(ctx, jetstream.WithPurgeSubject(bus.ExamplePrefix+">"), jetstream.WithPurgeKeep(maxExamples))
	}
	if err == nil {
		*trimmedAt = last
	}
	return err
}
