package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/wire"
)

const (
	// ackWait is how soon a dead process's work is redelivered.
	ackWait = 10 * time.Second
	// maxFailures is how often a message may fail in one process, not counting outages.
	maxFailures = 5
	// A message that is past both maxDeliveries and maxOutage has an outage that will not end.
	maxDeliveries = 10_000
	maxOutage     = 7 * 24 * time.Hour
	maxDelay      = time.Minute
	// maxInProgress bounds a consumer's messages that are being handled or wait for a retry.
	maxInProgress = 20_000
	// A batch grows by fetchSize messages at a time until it has batchBytes, so that large ones bound memory too.
	fetchSize  = 64
	batchBytes = 4 << 20
	// stopGrace is how long work in progress may go on after the stop signal.
	stopGrace = 20 * time.Second
)

// ConsumerPrefix starts the names of Intake's own consumers. The stage follows, and then
// the name of a worker's lane, or a hash of the one subject of a queue or destination.
const ConsumerPrefix = "intake-sys-"

// Stage is a durable consumer. Processes that run the same Stage share its messages.
type Stage struct {
	// Name ends the subject of the stage's dead letters.
	Name     string
	Stream   string
	Subjects []string
	// Batch is the most messages handled at once; 0 is one.
	Batch int

	// consumer, if set, names the consumer of a Stage that is no lane.
	consumer string
	// idleTimeout, if set, lets the server remove the consumer when nobody reads it.
	idleTimeout time.Duration
	lane        lane
	// yieldsTo is a lane whose messages this one also receives, and skips.
	yieldsTo *Stage
}

func (s Stage) durable() string {
	return cmp.Or(s.lane.name, s.consumer, ConsumerPrefix+s.Name+"-"+wire.Hash(s.Subjects...)[:12])
}

func (s Stage) config() jetstream.ConsumerConfig {
	return jetstream.ConsumerConfig{
		Durable: s.durable(), FilterSubjects: s.Subjects, InactiveThreshold: s.idleTimeout,
		AckPolicy: jetstream.AckExplicitPolicy, AckWait: ackWait, MaxDeliver: -1, MaxAckPending: maxInProgress,
	}
}

// Message is one delivery. A Handler sets Err on those that it could not finish.
type Message struct {
	Subject  string
	Data     []byte
	Sequence uint64
	// Stored is when the stream took the message, and so the same on every delivery.
	Stored     time.Time
	Deliveries uint64
	// Err is wire.Permanent for a dead letter now, wire.Later for an outage, or else a failure to try again.
	Err error

	raw   jetstream.Msg
	alone func() bool
}

// Alone reports whether the stage, across the fleet, has nothing unfinished but this message's batch.
func (m *Message) Alone() bool { return m.alone == nil || m.alone() }

// id is the same on every delivery, and differs from that of a message with its sequence in an earlier stream.
// It uses a lane's legacy name, so that an older process beside this one stores no second dead letter.
func (m *Message) id(stage Stage) string {
	return wire.Hash(cmp.Or(stage.lane.legacyName, stage.durable()), strconv.FormatUint(m.Sequence, 10), m.Stored.UTC().String())
}

// Handler stores the results of a batch before it returns.
type Handler func(ctx context.Context, batch []*Message)

// Each makes a Handler that takes messages one by one.
func Each(handle func(context.Context, *Message) error) Handler {
	return func(ctx context.Context, batch []*Message) {
		for _, m := range batch {
			m.Err = handle(ctx, m)
		}
	}
}

// loop is one process's run of a Stage.
type loop struct {
	*Bus
	stage    Stage
	handle   Handler
	consumer jetstream.Consumer
	// opened is when the consumer was last created or checked.
	opened time.Time
	// skipAfter gives, per subject, the sequence after which another lane handles its messages.
	skipAfter map[string]uint64
	retries   map[uint64]retryState
	// warned is the batch's last warning, which an outage would repeat for each message.
	warned string
	// trouble counts the fetches that have failed in a row.
	trouble Trouble
}

// retryState is what this process knows of a message that it will retry.
type retryState struct {
	delivery uint64
	// failures leaves out outages, unlike the server's delivery count.
	failures int
}

// Consume handles a stage's messages until ctx ends, and then finishes those in progress.
func (b *Bus) Consume(ctx context.Context, stage Stage, handle Handler) {
	work, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	clock := b.Clock // the function below may outlive this call
	defer context.AfterFunc(ctx, func() { clock.AfterFunc(stopGrace, cancel) })()

	l := &loop{Bus: b, stage: stage, handle: handle, retries: map[uint64]retryState{}}
	for ctx.Err() == nil {
		if stage.Stream == InStream && b.Stalled(ctx) != nil {
			SleepOn(ctx, b.Clock, stallCheckInterval)
			continue
		}
		batch, err := l.fetch(ctx)
		if ctx.Err() == nil && b.conn.IsConnected() {
			l.noteFetch(err)
		}
		if len(batch) > 0 {
			if pause := l.drain(ctx, work, batch); pause > 0 {
				SleepOn(ctx, b.Clock, pause)
			}
		} else if err != nil && ctx.Err() == nil {
			l.consumer = nil
			SleepOn(ctx, b.Clock, 250*time.Millisecond)
		}
	}
}

// noteFetch logs a consumer that cannot be made or read. If NATS refuses a worker's, the process is not ready.
func (l *loop) noteFetch(err error) {
	persists := l.trouble.Note(l.log, l.Clock.Now(), "cannot fetch", err, "stage", l.stage.Name, "consumer", l.stage.durable())
	if name := l.stage.lane.name; name != "" && persists && !isOutage(err) {
		l.laneFaults.Store(name, fmt.Errorf("the worker cannot read its consumer %s: %w", name, err))
	} else {
		l.laneFaults.Delete(name)
	}
}

// drain processes a batch. A large batch means a backlog, so it then fetches the next one meanwhile.
func (l *loop) drain(ctx, work context.Context, batch []*Message) (pause time.Duration) {
	for len(batch) > 0 {
		var next []*Message
		var fetching sync.WaitGroup
		release := func() {}
		if len(batch) > fetchSize && pause == 0 && ctx.Err() == nil && l.Stalled(ctx) == nil {
			fetching.Go(func() {
				next = l.fill(nil, ^uint64(0))
				release = l.hold(work, next)
			})
		}
		pause = l.process(work, batch)
		fetching.Wait()
		release()
		batch = next
	}
	return pause
}

// fetch waits for one message and takes what else is ready. A stage that takes
// messages singly fetches none ahead, so that no message times out while it waits in a buffer.
func (l *loop) fetch(parent context.Context) ([]*Message, error) {
	ctx, cancel := context.WithTimeout(parent, 5*time.Second)
	defer cancel()
	if l.consumer == nil || l.stage.lane != (lane{}) && l.Clock.Since(l.opened) >= laneCheckInterval {
		consumer, err := l.openConsumer(ctx)
		if err != nil {
			return nil, err
		}
		l.consumer, l.opened = consumer, l.Clock.Now()
	}
	batch, waiting, err := receive(l.consumer.Fetch(1, jetstream.FetchContext(ctx)))
	if len(batch) == 0 {
		if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout) {
			err = nil
		}
		// A consumer that was deleted looks like an empty one, so check that it exists after each empty fetch.
		return nil, errors.Join(err, l.confirm(parent))
	}
	return l.fill(batch, waiting), nil
}

// fill adds to a batch those of the waiting messages that fit.
func (l *loop) fill(batch []*Message, waiting uint64) []*Message {
	for size := 0; len(batch) < l.stage.Batch && waiting > 0 && size < batchBytes; {
		var more []*Message
		more, waiting, _ = receive(l.consumer.FetchNoWait(int(min(uint64(l.stage.Batch-len(batch)), waiting, fetchSize))))
		for _, m := range more {
			batch, size = append(batch, m), size+len(m.Data)
		}
	}
	return batch
}

func (l *loop) confirm(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, replicaTimeout)
	defer cancel()
	_, err := l.consumer.Info(ctx)
	return err
}

// receive collects a fetch, and tells how many messages wait behind it.
func receive(fetched jetstream.MessageBatch, err error) (batch []*Message, waiting uint64, _ error) {
	if err != nil {
		return nil, 0, err
	}
	for raw := range fetched.Messages() {
		meta, err := raw.Metadata()
		if err != nil {
			continue
		}
		if waiting = meta.NumPending; meta.NumDelivered > 1 {
			// The pending count leaves out redeliveries, and more are likely to follow.
			waiting = ^uint64(0)
		}
		batch = append(batch, &Message{
			Subject: raw.Subject(), Data: raw.Data(), Sequence: meta.Sequence.Stream, Stored: meta.Timestamp,
			Deliveries: meta.NumDelivered, raw: raw,
		})
	}
	return batch, waiting, fetched.Error()
}

// hold keeps a batch from being redelivered until release is called.
func (l *loop) hold(ctx context.Context, batch []*Message) (release func()) {
	return Every(ctx, ackWait/3, func() {
		for _, m := range batch {
			_ = m.raw.InProgress() // if this is lost, the message is only repeated
		}
	})
}

// process handles and settles a batch. It returns a pause if every message failed with an outage.
func (l *loop) process(ctx context.Context, batch []*Message) time.Duration {
	alone := sync.OnceValue(func() bool {
		info, err := l.consumer.Info(ctx)
		return err == nil && info.NumAckPending <= len(batch)
	})
	for _, m := range batch {
		m.alone = alone
	}
	if len(l.retries) > 2*maxInProgress {
		// Most of these were finished by other processes.
		clear(l.retries)
	}
	release := l.hold(ctx, batch)
	l.run(ctx, batch)
	release()
	pause := time.Second
	l.warned = ""
	for _, m := range batch {
		pause = min(pause, l.settle(ctx, m)/4)
	}
	return pause
}

// settle acknowledges, delays or dead-letters a message, and returns the delay of an outage.
// A lost acknowledgement only repeats the message, so those errors are dropped.
func (l *loop) settle(ctx context.Context, m *Message) time.Duration {
	var later *wire.LaterError
	failures := l.retries[m.Sequence].failures
	delete(l.retries, m.Sequence)
	switch {
	case m.Err == nil:
		_ = m.raw.Ack()
		return 0
	case ctx.Err() != nil:
		_ = m.raw.Nak()
		return 0
	case wire.IsPermanent(m.Err):
	case errors.As(m.Err, &later):
		if m.Deliveries < maxDeliveries || l.Clock.Since(m.Stored) < maxOutage {
			return l.retry(m, later.After, int(m.Deliveries), failures)
		}
	default:
		if failures++; failures < maxFailures {
			l.retry(m, 0, failures, failures)
			return 0
		}
	}
	if m.IsProbe() {
		return l.retry(m, 0, int(m.Deliveries), 0)
	}
	if err := l.storeDeadLetter(ctx, l.stage, m); err != nil {
		m.Err = fmt.Errorf("store a dead letter: %w", err)
		return l.retry(m, 0, int(m.Deliveries), failures)
	}
	_ = m.raw.Term()
	return 0
}

func (l *loop) retry(m *Message, delay time.Duration, attempt, failures int) time.Duration {
	l.retries[m.Sequence] = retryState{m.Deliveries, failures}
	l.Refused(m.Err)
	if delay <= 0 {
		delay = min(250*time.Millisecond<<min(attempt, 10), maxDelay)
		delay -= rand.N(delay / 4)
	}
	level := slog.LevelWarn
	if cause := m.Err.Error(); errors.Is(m.Err, ErrBusy) || cause == l.warned {
		level = slog.LevelDebug
	} else {
		l.warned = cause
	}
	l.log.Log(context.Background(), level, "will try again",
		"stage", l.stage.Name, "subject", secrets(l.Secrets).safeSubject(m.Subject), "in", delay.Round(time.Millisecond), "error", m.Err)
	if l.RetryDelay != nil {
		delay = l.RetryDelay(delay)
	}
	_ = m.raw.NakWithDelay(delay)
	if errors.Is(m.Err, ErrBusy) {
		return 0
	}
	return delay
}

// ErrBusy marks a wait for Intake's own other work, which is neither an outage nor worth a warning.
var ErrBusy = errors.New("waiting for other work")
