package bus

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"

	"intake/internal/config"
)

// InMemory is the nats.dir that keeps everything in memory. A configuration file cannot ask for it.
const InMemory = ""

// LockFile is the file in nats.dir that a running embedded server holds.
const LockFile = "intake.lock"

// embeddedServer is a NATS server in this process, and the lock on its directory.
type embeddedServer struct {
	// current is replaced by restart.
	current    atomic.Pointer[server.Server]
	options    *server.Options
	logger     *serverLog
	lock       *flock.Flock
	rebuilding sync.Mutex
}

func startEmbedded(cfg config.NATS, log *slog.Logger) (*embeddedServer, error) {
	options, err := embeddedOptions(cfg)
	if err != nil {
		return nil, err
	}
	if cfg.Dir == InMemory {
		// The server wants a directory to start in, though it will store nothing there.
		if cfg.Dir, err = os.MkdirTemp("", "intake-"); err != nil {
			return nil, err
		}
		defer os.RemoveAll(cfg.Dir)
		options.StoreDir = cfg.Dir
	}
	if err := os.MkdirAll(cfg.Dir, 0o750); err != nil {
		return nil, fmt.Errorf("nats.dir: %w", err)
	}
	// Two servers on one directory would corrupt it.
	lock := flock.New(filepath.Join(cfg.Dir, LockFile))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("nats.dir: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("another intake serve is using %s; stop it, or set nats.dir to another directory", cfg.Dir)
	}
	embedded := &embeddedServer{options: options, lock: lock, logger: &serverLog{log: log, fatal: make(chan string, 1)}}
	if err := embedded.start(); err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}
	return embedded, nil
}

func (e *embeddedServer) start() error {
	started, err := server.NewServer(e.options.Clone())
	if err != nil {
		return fmt.Errorf("start the embedded NATS: %w", err)
	}
	started.SetLogger(e.logger, false, false)
	started.Start()
	for !started.ReadyForConnections(50 * time.Millisecond) {
		select {
		case cause := <-e.logger.fatal:
			shutDown(started)
			return fmt.Errorf("start the embedded NATS (see nats.listen and nats.dir): %s", cause)
		default:
		}
	}
	e.current.Store(started)
	return nil
}

// restart keeps the lock and the port, and so the clients reconnect by themselves.
func (e *embeddedServer) restart() error {
	running := e.current.Load()
	if address, ok := running.Addr().(*net.TCPAddr); ok {
		e.options.Port = address.Port
	}
	shutDown(running)
	return e.start()
}

// InProcessConn connects to the server that runs now.
func (e *embeddedServer) InProcessConn() (net.Conn, error) { return e.current.Load().InProcessConn() }

func shutDown(s *server.Server) {
	s.Shutdown()
	s.WaitForShutdown()
}

func embeddedOptions(cfg config.NATS) (*server.Options, error) {
	host, portText, err := net.SplitHostPort(cfg.Listen)
	if err != nil {
		return nil, fmt.Errorf("nats.listen: %w", err)
	}
	port, err := strconv.Atoi(portText)
	if err != nil {
		return nil, fmt.Errorf("nats.listen: %w", err)
	}
	if port == 0 {
		port = server.RANDOM_PORT
	}
	return &server.Options{
		ServerName: "intake", Host: host, Port: port, NoSigs: true,
		JetStream: true, StoreDir: cfg.Dir, SyncAlways: cfg.Sync == "always",
		Username: cfg.User, Password: cfg.Password, Authorization: cfg.Token,
	}, nil
}

func (e *embeddedServer) stop() {
	if e != nil {
		shutDown(e.current.Load())
		_ = e.lock.Unlock() // it also goes with the process
	}
}

// serverLog passes the server's warnings on, and keeps the cause of a failed start.
type serverLog struct {
	log   *slog.Logger
	fatal chan string
	// hasErred is set by the first warning or error.
	hasErred atomic.Bool
}

func (l *serverLog) Noticef(string, ...any) {}
func (l *serverLog) Debugf(string, ...any)  {}
func (l *serverLog) Tracef(string, ...any)  {}

func (l *serverLog) Warnf(format string, args ...any) {
	l.hasErred.Store(true)
	l.log.Warn("embedded NATS", "says", fmt.Sprintf(format, args...))
}

func (l *serverLog) Errorf(format string, args ...any) {
	l.hasErred.Store(true)
	l.log.Error("embedded NATS", "says", fmt.Sprintf(format, args...))
}

func (l *serverLog) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Sprintf(format, args...):
	default:
	}
}
