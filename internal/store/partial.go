package store

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"

	"intake/internal/bus"
	"intake/internal/wire"
)

// attemptHeader marks the first message of a batch, so that the batch can be found again.
const attemptHeader = "Intake-Attempt"

// fullStoreWait is the pause between attempts on a store that is full.
const fullStoreWait = 500 * time.Millisecond

// completePartialBatch checks a batch that got no answer. A single server that runs out
// of storage within a batch keeps its first part, which may end in revisions without
// their item. A retry would store those again, so their Change is finished here.
func (s *Store) completePartialBatch(ctx context.Context, messages []*nats.Msg) error {
	last, count, err := s.storedPart(ctx, messages[0].Header.Get(attemptHeader))
	if err != nil || count == 0 || count >= len(messages) {
		return err
	}
	end := count + slices.IndexFunc(messages[count:], isItem)
	// The rest may be missing only because a later change has replaced it.
	if untouched, err := s.isUntouched(ctx, messages[end]); !untouched {
		return err
	}
	var copies []uint64
	for back := 0; back < count && isCopy(messages[count-1-back]); back++ {
		copies = append(copies, last-uint64(back))
	}
	if err := s.finish(ctx, messages[count:end], messages[end], &copies); err == nil {
		return nil
	}
	// The retry will store them again. Only a subscriber that has already received them gets them twice.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	if untouched, err := s.isUntouched(ctx, messages[end]); !untouched {
		return err
	}
	return s.bus.Erase(ctx, bus.OutStream, copies...)
}

// isUntouched reports whether the stored item is still the one that a state would replace.
func (s *Store) isUntouched(ctx context.Context, state *nats.Msg) (bool, error) {
	now, err := s.bus.Last(ctx, bus.OutStream, state.Subject)
	if now == nil {
		now = new(bus.RawMessage)
	}
	return err == nil && strconv.FormatUint(now.Sequence, 10) == state.Header.Get(jetstream.ExpectedLastSubjSeqHeader), err
}

// finish stores the rest of a Change message by message, and adds to copies.
func (s *Store) finish(ctx context.Context, rest []*nats.Msg, state *nats.Msg, copies *[]uint64) error {
	for _, m := range rest {
		sequence, err := s.publishWhenPossible(ctx, m)
		if err != nil {
			return err
		} else if isCopy(m) {
			*copies = append(*copies, sequence)
		}
	}
	// The copies no longer stand right before the item.
	var item Item
	if err := json.Unmarshal(state.Data, &item); err != nil {
		return err
	} else if item.Beside > 0 {
		item.Beside, item.Copies = 0, append(item.Copies, *copies...)
	}
	data, err := wire.Encode(&item)
	if err == nil {
		_, err = s.publishWhenPossible(ctx, &nats.Msg{Subject: state.Subject, Header: state.Header, Data: data})
	}
	return err
}

func (s *Store) publishWhenPossible(ctx context.Context, m *nats.Msg) (sequence uint64, _ error) {
	for {
		stored, err := s.js.PublishMsg(ctx, m)
		if err == nil {
			return stored.Sequence, nil
		} else if !s.bus.Refused(err) || !bus.SleepOn(ctx, s.Clock, fullStoreWait) {
			return 0, err
		}
	}
}

func isItem(m *nats.Msg) bool { return m.Header.Get(jetstream.ExpectedLastSubjSeqHeader) != "" }
func isCopy(m *nats.Msg) bool { return !isItem(m) && m.Header.Get(jetstream.MsgRollup) == "" }

// storedPart finds a batch near the stream's end: the sequence of its last message there, and which of the batch that is.
func (s *Store) storedPart(ctx context.Context, attempt string) (last uint64, count int, _ error) {
	stream, err := s.bus.StreamInfo(ctx, bus.OutStream)
	if err != nil {
		return 0, 0, err
	}
	const reach = 2 * MaxBatch
	var batch string
	err = s.bus.Scan(ctx, bus.OutStream, ">", max(stream.LastSequence, reach)-reach, func(m *bus.RawMessage) bool {
		if m.Header(attemptHeader) == attempt {
			batch = m.Header(jetstreamext.BatchIDHeader)
		}
		if batch != "" && m.Header(jetstreamext.BatchIDHeader) == batch {
			last = m.Sequence
			count, _ = strconv.Atoi(m.Header(jetstreamext.BatchSeqHeader)) // the server has checked it
		}
		return true
	})
	return last, count, err
}
