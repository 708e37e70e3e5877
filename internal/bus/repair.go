package bus

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	healthInterval = time.Second
	maxReopenWait  = 30 * time.Second
)

// createConsumer calls create, and rebuilds a consumer whose stored state is damaged. The new one
// starts at the first stored message, which is safe: handled ones are removed, or harmless to repeat.
func (b *Bus) createConsumer(ctx context.Context, stream string, config jetstream.ConsumerConfig,
	create func(context.Context, string, jetstream.ConsumerConfig) (jetstream.Consumer, error),
) (jetstream.Consumer, error) {
	consumer, err := create(ctx, stream, config)
	switch {
	case says(err, "storage type can not be updated"):
		// It was rebuilt in memory before.
		config.MemoryStorage = true
	case !says(err, "error creating store for consumer"):
		return consumer, err
	case b.embedded != nil:
		b.log.Warn("rebuilding a damaged consumer", "stream", stream, "consumer", config.Durable)
		state := filepath.Join(b.embedded.options.StoreDir, server.JetStreamStoreDir, server.DEFAULT_GLOBAL_ACCOUNT, "streams", stream, "obs", config.Durable)
		// Two lanes open the same consumer, and the second must not remove what the first has rebuilt.
		b.embedded.rebuilding.Lock()
		defer b.embedded.rebuilding.Unlock()
		if consumer, err := b.js.Consumer(ctx, stream, config.Durable); !errors.Is(err, jetstream.ErrConsumerNotFound) {
			return consumer, err
		}
		if err := os.RemoveAll(state); err != nil {
			return nil, err
		}
	default:
		b.log.Warn("rebuilding a damaged consumer in memory; remove its directory from the NATS server's store",
			"directory", filepath.Join("streams", stream, "obs", config.Durable))
		config.MemoryStorage = true
	}
	return create(ctx, stream, config)
}

// says reports whether NATS refused with these words, for causes that share one error code.
func says(err error, words string) bool {
	refused, ok := errors.AsType[*jetstream.APIError](err)
	return ok && strings.Contains(refused.Description, words)
}

// AfterReopen adds a step that restores what the embedded server kept in memory. Call it before KeepOpen.
func (b *Bus) AfterReopen(step func(context.Context) error) { b.reopened = append(b.reopened, step) }

// KeepOpen restarts the embedded server after a write error, until ctx ends.
// NATS stores nothing in a stream from its first write error until then.
func (b *Bus) KeepOpen(ctx context.Context) error {
	if b.embedded == nil || b.Storage == jetstream.MemoryStorage {
		return nil
	}
	var failure error
	var last time.Time
	for wait := healthInterval; SleepOn(ctx, b.Clock, healthInterval); {
		if failure == nil {
			failure = b.embedded.fault()
		}
		if failure == nil || b.Clock.Since(last) < wait {
			continue
		}
		if wait = min(2*wait, maxReopenWait); b.Clock.Since(last) > 2*maxReopenWait {
			wait = healthInterval
		}
		b.log.Error("reopening the store", "cause", failure)
		failure, last = b.reopen(ctx), b.Clock.Now()
	}
	return nil
}

func (b *Bus) reopen(ctx context.Context) error {
	if err := b.embedded.restart(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, maxReopenWait)
	defer cancel()
	for _, step := range b.reopened {
		if err := b.Await(ctx, step); err != nil {
			return err
		}
	}
	return b.embedded.fault()
}

// fault says why the server stores nothing until it is restarted, if so. Its log has an error by then.
func (e *embeddedServer) fault() error {
	if e == nil || !e.logger.hasErred.Load() {
		return nil
	}
	running := e.current.Load()
	if !running.Running() || !running.JetStreamEnabled() {
		return errors.New("the store has stopped; the log has the cause")
	}
	for _, problem := range running.Healthz(&server.HealthzOptions{Details: true}).Errors {
		// A restart is not made for a stream that someone else keeps on this server.
		if strings.Contains(problem.Stream, "INTAKE") {
			return fmt.Errorf("the store has failed: %s", problem.Error)
		}
	}
	return nil
}
