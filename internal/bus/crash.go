package bus

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/wire"
)

const (
	// attemptsStream records the attempts in progress, with one subject per message.
	attemptsStream = "INTAKE_ATTEMPTS"
	attemptsPrefix = "intake.sys.attempt."
	// suspectFrom is the delivery from which a message is a suspect. Any crash redelivers whole batches once.
	suspectFrom = 3
	// maxCrashes is how many processes in a row may crash while handling a suspect.
	maxCrashes = 4
)

// Guard runs work and returns its panic, if any, as a permanent error.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = wire.Permanent(fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
	}()
	return work()
}

// run calls the handler. An Event that is redelivered without this process having
// asked for it may be crashing processes, so it is handled alone. Other stages are
// exempt: they mostly wait on outside services, so any crash would interrupt them.
func (l *loop) run(ctx context.Context, batch []*Message) {
	var trusted, suspects []*Message
	for _, m := range batch {
		if after, shared := l.skipAfter[m.Subject]; shared && m.Sequence > after {
			continue
		}
		unasked := m.Deliveries >= suspectFrom && l.retries[m.Sequence].delivery != m.Deliveries-1
		if l.stage.Stream == InStream && unasked && !m.IsProbe() {
			suspects = append(suspects, m)
		} else {
			trusted = append(trusted, m)
		}
	}
	if len(trusted) > 0 {
		l.runGuarded(ctx, trusted)
	}
	for i, m := range suspects {
		if err := l.runSuspect(ctx, m); err != nil {
			// The work must be done even if attempts cannot be recorded.
			l.runGuarded(ctx, suspects[i:])
			return
		}
	}
}

// runGuarded takes the messages singly after a panic, to find the one at fault.
func (l *loop) runGuarded(ctx context.Context, batch []*Message) {
	err := Guard(func() error { l.handle(ctx, batch); return nil })
	if err == nil {
		return
	}
	if len(batch) == 1 {
		batch[0].Err = err
		return
	}
	for i := range batch {
		batch[i].Err = nil
		l.runGuarded(ctx, batch[i:i+1])
	}
}

// runSuspect records the attempt first, since running out of memory or stack leaves
// no chance to do so afterwards. On an error the message has not been handled.
func (l *loop) runSuspect(ctx context.Context, m *Message) error {
	subject := attemptsPrefix + m.id(l.stage)
	note := func(crashes int) error {
		_, err := l.js.Publish(ctx, subject, []byte(strconv.Itoa(crashes)))
		return err
	}
	last, err := l.Last(ctx, attemptsStream, subject)
	if err != nil {
		return err
	}
	crashes := 0
	if last != nil {
		crashes, _ = strconv.Atoi(string(last.Data)) // anything else counts as none
	}
	if crashes >= maxCrashes {
		m.Err = wire.Permanent(fmt.Errorf("the process ended %d times in a row while it was handling this message", crashes))
		return nil
	}
	if crashes > 0 {
		// Handle one at a time, so that the next crash is counted against the right message.
		l.suspectMu.Lock()
		defer l.suspectMu.Unlock()
	}
	if err := note(crashes + 1); err != nil {
		return err
	}
	l.runGuarded(ctx, []*Message{m})
	_ = note(0) // if this is lost, the next attempt that ends clears the count
	return nil
}

// reclaim redelivers the messages that were in progress when the embedded server last
// stopped. It briefly shortens ackWait, which they would otherwise have to wait for.
func (b *Bus) reclaim(ctx context.Context) error {
	var holders []*jetstream.ConsumerInfo
	for _, name := range []string{InStream, OutStream} {
		stream, err := b.js.Stream(ctx, name)
		if err != nil {
			return err
		}
		consumers := stream.ListConsumers(ctx)
		for info := range consumers.Info() {
			if strings.HasPrefix(info.Name, ConsumerPrefix) && info.NumAckPending > 0 {
				holders = append(holders, info)
			}
		}
		if err := consumers.Err(); err != nil {
			return err
		}
	}
	if len(holders) == 0 {
		return nil
	}
	err := b.setAckWait(ctx, holders, time.Millisecond)
	// The server looks at its timers 100 ms after the change. If it is late, the work only waits as usual.
	Sleep(ctx, 150*time.Millisecond)
	return errors.Join(err, b.setAckWait(ctx, holders, ackWait))
}

func (b *Bus) setAckWait(ctx context.Context, consumers []*jetstream.ConsumerInfo, wait time.Duration) error {
	for _, consumer := range consumers {
		consumer.Config.AckWait = wait
		if _, err := b.js.UpdateConsumer(ctx, consumer.Stream, consumer.Config); err != nil {
			return err
		}
	}
	return nil
}
