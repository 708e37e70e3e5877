package bus

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Ready names a fault in this process or its store, if there is one. A full
// backlog is such a fault, unless a slow subscriber or destination is its cause.
func (b *Bus) Ready(ctx context.Context) (fault error) {
	if err := b.embedded.fault(); err != nil {
		return err
	}
	if !b.conn.IsConnected() {
		return errors.New("not connected to NATS")
	}
	inputs, err := b.StreamInfo(ctx, InStream)
	if err != nil {
		return fmt.Errorf("stream %s: %w", InStream, err)
	}
	full := inputs.MaxBytes > 0 && int64(inputs.Bytes)+min(inputs.MaxBytes/8, 1<<20) > inputs.MaxBytes
	if full && b.Stalled(ctx) == nil {
		return errors.New("the backlog is full; see retention.backlog")
	}
	if err := b.recheckRefusal(ctx); err != nil {
		return err
	}
	// Only a write shows a server that is out of storage, or a cluster with no majority.
	if _, err := b.js.Publish(ctx, attemptsPrefix+"ready", nil); err != nil {
		b.Refused(err)
		return fmt.Errorf("NATS takes no writes: %w", err)
	}
	b.laneFaults.Range(func(_, err any) bool {
		fault, _ = err.(error)
		return false
	})
	return fault
}

// refusal is a write to InStream that failed for another reason than a full backlog.
type refusal struct {
	at  time.Time
	err error
}

func (b *Bus) noteRefusal(err error) {
	now := b.Clock.Now()
	b.lastRefusal.Store(now.UnixNano())
	if b.Refused(err); !isStreamFull(err) {
		b.refusal.Store(&refusal{now, err})
	}
}

// recheckRefusal fails from a refusal until InStream takes a write again. A process
// that is not ready receives no Events, so it makes that write itself.
func (b *Bus) recheckRefusal(ctx context.Context) error {
	last := b.refusal.Load()
	if last == nil {
		return nil
	}
	// A small write may fit where an Event does not.
	if b.Clock.Since(last.at) < 5*time.Second {
		return fmt.Errorf("NATS refused a write a moment ago: %w", last.err)
	}
	if err := b.writeProbe(ctx, inProbePrefix+"ready"); err != nil && !isStreamFull(err) {
		return fmt.Errorf("stream %s takes no writes: %w", InStream, err)
	}
	b.refusal.CompareAndSwap(last, nil)
	return nil
}
