package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// maxWaitingActions is how many Actions may wait before they count as the cause of a full output stream.
	maxWaitingActions = 1000
	// stallCheckInterval is how long Stalled reuses its last answer.
	stallCheckInterval = 250 * time.Millisecond
)

func (b *Bus) refusedWithin(d time.Duration) bool {
	return b.Clock.Since(time.Unix(0, b.lastRefusal.Load())) < d
}

// isOutOfStorage reports whether the server or the account, rather than one stream, has reached its limit.
func isOutOfStorage(err error) bool {
	const account, server, storage = 10002, 10023, 10047
	refused, ok := errors.AsType[*jetstream.APIError](err)
	return ok && slices.Contains([]jetstream.ErrorCode{account, server, storage}, refused.ErrorCode)
}

// Refused records why a write failed, and reports whether NATS is out of storage. The next Trim then makes room.
func (b *Bus) Refused(err error) bool {
	if isOutOfStorage(err) {
		b.outOfStorage.Store(true)
	}
	return isOutOfStorage(err)
}

// isStreamFull reports whether a stream refused a write at its own size limit.
func isStreamFull(err error) bool { return says(err, "maximum bytes exceeded") }

// IsConflict reports whether a guarded write failed because another came first.
func IsConflict(err error) bool {
	const wrongLastSequence, wrongLastSequenceInFlight = 10071, 10164
	refused, ok := errors.AsType[*jetstream.APIError](err)
	return errors.Is(err, jetstream.ErrKeyExists) || ok && (refused.ErrorCode == wrongLastSequence || refused.ErrorCode == wrongLastSequenceInFlight)
}

// stallCheck holds the last answer of Stalled.
type stallCheck struct {
	sync.Mutex
	checked time.Time
	cause   error
}

// Stalled says why no Events are being handled, if none are: the output stream is past
// retention.size with work that retention may not drop. Events then wait in the backlog.
func (b *Bus) Stalled(ctx context.Context) error {
	b.stall.Lock()
	defer b.stall.Unlock()
	if b.outputLimit == 0 || b.Clock.Since(b.stall.checked) < stallCheckInterval {
		return b.stall.cause
	}
	cause, err := b.StallCause(ctx, b.outputLimit)
	switch {
	case err != nil:
		// Keep the last answer while NATS is unreachable.
	case cause == "":
		b.stall.cause = nil
	default:
		if b.stall.cause == nil {
			b.log.Warn("Events wait in the backlog", "cause", cause)
		}
		b.stall.cause = errors.New(cause)
	}
	b.stall.checked = b.Clock.Now()
	return b.stall.cause
}

// StallCause says who keeps the output stream past limit, or "" if nobody does. It only reads.
// Items alone never cause a stall, because retention limits their number.
func (b *Bus) StallCause(ctx context.Context, limit uint64) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, replicaTimeout)
	defer cancel()
	stream, err := b.js.Stream(ctx, OutStream)
	if err != nil || stream.CachedInfo().State.Bytes <= limit {
		return "", err
	}
	_, consumers, err := b.positions(ctx, OutStream)
	if err != nil {
		return "", err
	}
	full := fmt.Sprintf("the output stream is past retention.size (%s)", humanize.IBytes(limit))
	for _, c := range consumers {
		if c.Stage == "" && c.Unfinished > 0 {
			return full + " and waits for the durable subscriber " + c.Name, nil
		}
	}
	destinations, err := b.subjects(ctx, ActionPrefix+">")
	var actions uint64
	for _, waiting := range destinations {
		actions += waiting
	}
	if actions > maxWaitingActions {
		return fmt.Sprintf("%s and waits for %d Actions to be carried out", full, actions), nil
	}
	return "", err
}
