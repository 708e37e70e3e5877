// Package bus connects Intake to NATS JetStream, embedded or outside. It
// creates the streams, stores Events, and runs the one loop that every stage
// consumes with: acknowledge after the result is stored, retry with a delay,
// then leave a dead letter.
package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/config"
)

// Bus is a connection to NATS with Intake's streams in place.
type Bus struct {
	// Replicas and Storage are what a new stream or bucket gets.
	Replicas int
	Storage  jetstream.StorageType
	// OnDeadLetter, if set, is called with the stage of each dead letter.
	OnDeadLetter func(stage string)
	// Secrets are the configured ones, which Redact hides.
	Secrets []string
	// Clock is the real clock, unless a test replaces it before any work starts.
	Clock clockwork.Clock
	// RetryDelay, if set, changes how long a message waits for its retry. The NATS server times that wait, so Clock cannot.
	RetryDelay func(time.Duration) time.Duration

	conn     *nats.Conn
	js       jetstream.JetStream
	log      *slog.Logger
	embedded *embeddedServer
	window   time.Duration
	// outputLimit is retention.size, and stall is the last check against it.
	outputLimit uint64
	stall       stallCheck
	// lastRefusal is when an Event last could not be stored, in Unix nanoseconds.
	lastRefusal  atomic.Int64
	outOfStorage atomic.Bool
	// refusal and laneFaults, an error by a lane's name, keep the process from being ready.
	refusal    atomic.Pointer[refusal]
	laneFaults sync.Map
	// peopleSetup keeps the two loops that open the people lane from overwriting each other's change, which would repeat Events.
	peopleSetup sync.Mutex
	// sizes are the streams' size limits.
	sizes    map[string]int64
	reopened []func(context.Context) error
	// suspectMu is held while handling a message that was in progress during a crash.
	suspectMu sync.Mutex
}

// Open starts the embedded server or joins the outside one, and creates or
// updates the streams. It waits for an outside NATS that is not up yet.
func Open(ctx context.Context, cfg config.NATS, keep config.Retention, log *slog.Logger) (*Bus, error) {
	var embedded *embeddedServer
	options := []nats.Option{nats.RetryOnFailedConnect(true)}
	if cfg.URL == "" {
		var err error
		if embedded, err = startEmbedded(cfg, log); err != nil {
			return nil, err
		}
		options = []nats.Option{nats.InProcessServer(embedded)}
	}
	b, err := connect(cfg, log, options...)
	if err != nil {
		embedded.stop()
		return nil, err
	}
	if b.embedded = embedded; embedded != nil && cfg.Dir == InMemory {
		b.Storage = jetstream.MemoryStorage
	}
	if err := b.Await(ctx, func(ctx context.Context) error { return b.createStreams(ctx, keep) }); err != nil {
		b.Close()
		return nil, err
	}
	if b.outputLimit = uint64(keep.Size); embedded != nil {
		if err := b.reclaim(ctx); err != nil {
			log.Warn("work that was in progress at the last stop will resume late", "error", err)
		}
	}
	return b, nil
}

// Join connects a command to a running Intake's NATS. It creates nothing.
func Join(cfg config.NATS, log *slog.Logger) (*Bus, error) {
	if cfg.URL == "" {
		cfg.URL = "nats://" + cfg.Listen
	}
	b, err := connect(cfg, log)
	if errors.Is(err, nats.ErrNoServers) {
		return nil, fmt.Errorf("%w; start intake serve, or pass the --config that it runs with", err)
	}
	return b, err
}

func connect(cfg config.NATS, log *slog.Logger, options ...nats.Option) (*Bus, error) {
	options = append(options,
		nats.Name("intake"),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(500*time.Millisecond),
		// A node that is cut off closes no connection; only missed pings show it.
		nats.PingInterval(3*time.Second),
		nats.MaxPingsOutstanding(2),
		// What cannot be sent now must fail now, not arrive after its sender gave up.
		nats.ReconnectBufSize(-1),
		// Each read of a stream allocates a queue this long, which by default is 512 KB. It must hold a page and its end.
		nats.SyncQueueLen(longestPage+1),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("NATS is away", "error", err)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("NATS is back") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reports an error", "error", err) }),
	)
	conn, err := nats.Connect(cfg.URL, append(options, credentials(cfg)...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS at %s: %w", withoutUser(cfg.URL), withoutSecrets{err})
	}
	js, err := jetstream.New(conn, jetstream.WithPublishAsyncTimeout(publishTimeout))
	if err != nil {
		conn.Close()
		return nil, err
	}
	return &Bus{conn: conn, js: js, Replicas: cfg.Replicas, Clock: clockwork.NewRealClock(), log: log, window: cfg.DuplicateWindow}, nil
}

func credentials(cfg config.NATS) []nats.Option {
	var options []nats.Option
	if cfg.Credentials != "" {
		options = append(options, nats.UserCredentials(cfg.Credentials))
	}
	if cfg.User != "" {
		options = append(options, nats.UserInfo(cfg.User, cfg.Password))
	}
	if cfg.Token != "" {
		options = append(options, nats.Token(cfg.Token))
	}
	if cfg.TLS.CA != "" {
		options = append(options, nats.RootCAs(cfg.TLS.CA))
	}
	if cfg.TLS.Cert != "" {
		options = append(options, nats.ClientCert(cfg.TLS.Cert, cfg.TLS.Key))
	}
	return options
}

func withoutUser(text string) string {
	return regexp.MustCompile(`[^\s/,"]+@`).ReplaceAllString(text, "")
}

// withoutSecrets hides the credentials of any URL that an error quotes.
type withoutSecrets struct{ error }

func (e withoutSecrets) Error() string { return withoutUser(e.error.Error()) }
func (e withoutSecrets) Unwrap() error { return e.error }

// Await runs a step of start-up until NATS is there to answer it.
func (b *Bus) Await(ctx context.Context, step func(context.Context) error) error {
	for attempt := 0; ; attempt++ {
		if b.conn.IsClosed() {
			return fmt.Errorf("NATS refused the connection: %w", withoutSecrets{errors.Join(b.conn.LastError(), nats.ErrConnectionClosed)})
		}
		err := errors.Join(nats.ErrDisconnected, b.conn.LastError())
		if b.conn.IsConnected() {
			// A cluster leaves a request unanswered while another process creates the same stream, so the first tries are short.
			limited, cancel := context.WithTimeout(ctx, time.Duration(min(2+attempt, 10))*time.Second)
			err = step(limited)
			cancel()
			if !isOutage(err) {
				return err
			}
		}
		if attempt%20 == 2 {
			b.log.Warn("waiting for NATS with JetStream", "error", withoutSecrets{err})
		}
		if !Sleep(ctx, 500*time.Millisecond) {
			return fmt.Errorf("NATS did not answer: %w", withoutSecrets{err})
		}
	}
}

// isOutage reports whether an error will pass once NATS or its cluster is up.
func isOutage(err error) bool {
	var refused *jetstream.APIError
	if errors.As(err, &refused) {
		const temporarilyUnavailable, noPeers = 10008, 10005
		return refused.ErrorCode == temporarilyUnavailable || refused.ErrorCode == noPeers
	}
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout) ||
		errors.Is(err, nats.ErrNoResponders) || errors.Is(err, nats.ErrReconnectBufExceeded)
}

// JetStream is the raw handle, for package store and for tests only.
func (b *Bus) JetStream() jetstream.JetStream { return b.js }

// URL is where clients reach this NATS.
func (b *Bus) URL() string {
	if b.embedded != nil {
		return b.embedded.current.Load().ClientURL()
	}
	return withoutUser(b.conn.ConnectedUrl())
}

// Close sends the last acknowledgements and stops the embedded server.
func (b *Bus) Close() {
	if b.conn.IsConnected() {
		_ = b.conn.FlushTimeout(2 * time.Second) // an acknowledgement that is lost means a harmless repeat
	}
	b.conn.Close()
	b.embedded.stop()
}

// IsEmbedded reports whether the server runs in this process.
func (b *Bus) IsEmbedded() bool { return b.embedded != nil }
