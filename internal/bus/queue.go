package bus

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"intake/internal/wire"
)

// Enqueue stores a job on a connector's private queue, masked like an Event.
// The destination is the repository or channel that the job will call.
func (b *Bus) Enqueue(ctx context.Context, queue, destination string, data []byte) error {
	if err := b.OutputRoom(ctx, len(data)); err != nil {
		return err
	}
	subject := jobPrefix + wire.Token(queue) + "." + wire.Token(destination)
	if _, err := b.js.Publish(ctx, subject, secrets(b.Secrets).maskMessage(data)); err != nil {
		b.Refused(err)
		return wire.Later(fmt.Errorf("store the job: %w", err), 0)
	}
	return nil
}

// Work handles a queue's jobs until ctx ends. Destinations are served at the
// same time, each in order, so that one that hangs holds up no other.
func (b *Bus) Work(ctx context.Context, queue string, handle func(ctx context.Context, data []byte) error) error {
	// Earlier releases kept all of a queue's jobs on this subject, and a dead letter of theirs returns to it.
	legacy := jobPrefix + wire.Token(queue)
	handler := Each(func(ctx context.Context, m *Message) error { return handle(ctx, m.Data) })
	group, ctx := errgroup.WithContext(ctx)
	for _, pattern := range []string{legacy + ".*", legacy} {
		group.Go(func() error { return b.ConsumeApart(ctx, queue, pattern, handler) })
	}
	group.Go(func() error {
		for !b.retireQueue(ctx, queue, legacy) && SleepOn(ctx, b.Clock, scanInterval) {
		}
		return nil
	})
	return group.Wait()
}

// retireQueue deletes the consumer of a queue's legacy subject once that is
// empty and no process reads it. It reports whether the consumer is gone.
func (b *Bus) retireQueue(ctx context.Context, queue, subject string) bool {
	name := Stage{Name: queue, Subjects: []string{subject}}.durable()
	consumer, err := b.js.Consumer(ctx, OutStream, name)
	if err != nil {
		return errors.Is(err, jetstream.ErrConsumerNotFound)
	}
	// Without its consumer, handled jobs that Trim has yet to remove would be repeated.
	if last, err := b.Last(ctx, OutStream, subject); err != nil || last != nil || b.isInUse(consumer.CachedInfo()) {
		return false
	}
	return b.js.DeleteConsumer(ctx, OutStream, name) == nil
}
