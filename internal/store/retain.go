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
// may do so at once. It takes no lease, because a full store could not hold one.
func (s *Store) Retain(ctx context.Context, keep config.Retention) error {
	var trimmedAt uint64
	for bus.SleepOn(ctx, s.Clock, retainInterval) {
		round, cancel := context.WithTimeout(ctx, 20*time.Second)
		if err := errors.Join(s.bus.Trim(round, keep), s.forget(round, keep.Items, &trimmedAt)); err != nil && ctx.Err() == nil {
			s.log.Debug("retention will try again", "error", err)
		}
		cancel()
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
	bounds := map[string]int{bus.ExamplePrefix + ">": maxExamples}
	for _, group := range itemGroups {
		bounds[bus.ItemPrefix+group+".*"] = limit
	}
	for subject, bound := range bounds {
		if err := stream.Purge(ctx, jetstream.WithPurgeSubject(subject), jetstream.WithPurgeKeep(uint64(bound))); err != nil {
			return err
		}
	}
	*trimmedAt = state.LastSeq
	return nil
}
