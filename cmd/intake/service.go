package main

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"intake/connectors/alerts"
	"intake/connectors/github"
	"intake/connectors/slack"
	"intake/internal/app/metrics"
	"intake/internal/app/server"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector/outbox"
	"intake/internal/store"
	"intake/internal/wire"
)

// service is the parts of one intake serve, wired and ready to run.
type service struct {
	cfg   *config.Config
	roles []string
	log   *slog.Logger
	brain *brain
	bus   *bus.Bus
	store *store.Store

	metrics *metrics.Metrics
	github  *github.Connector
	// hooks is nil in a process that receives nothing over HTTP.
	hooks, admin *server.Listener
	// tasks run until their context ends; closers run after them, the last first.
	tasks   []func(context.Context) error
	closers []func()
}

// newService does all of start-up that can fail.
func newService(ctx context.Context, cfg *config.Config, roles []string, stderr io.Writer) (_ *service, err error) {
	s := &service{cfg: cfg, roles: roles, log: newLogger(stderr, cfg.Log)}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if s.brain, err = openEngine(cfg, false, stderr); err != nil {
		return nil, err
	}
	s.closers = append(s.closers, func() { _ = s.brain.Close() })
	if s.bus, err = bus.Open(ctx, cfg.NATS, cfg.Retention, s.log); err != nil {
		return nil, err
	}
	s.closers, s.bus.Secrets = append(s.closers, s.bus.Close), cfg.Secrets()
	if s.store, err = store.Open(ctx, s.bus, cfg.Retention, s.log); err != nil {
		return nil, err
	}
	if err := s.keepEngineCurrent(ctx); err != nil {
		return nil, err
	}
	guarded := s.adminRoutes()
	if err := s.addConnectors(); err != nil {
		return nil, err
	}
	// Whichever process meets a full store must be able to make room.
	s.tasks = append(s.tasks, func(ctx context.Context) error { return s.store.Retain(ctx, cfg.Retention) })
	if s.plays(workerRole) {
		s.addWorker()
	}
	s.admin, err = s.listen("http.admin", cfg.HTTP.Admin, server.Admin(cfg.HTTP.AdminToken, s.bus, guarded))
	return s, err
}

func (s *service) plays(role string) bool { return slices.Contains(s.roles, role) }

func (s *service) listen(key, address string, handler http.Handler) (*server.Listener, error) {
	listener, err := server.Listen(key, address, handler, s.log)
	if err == nil {
		s.tasks = append(s.tasks, listener.Run)
		s.closers = append(s.closers, func() { _ = listener.Close() })
	}
	return listener, err
}

type connector interface {
	Mount(*http.ServeMux)
	Run(context.Context) error
}

func (s *service) addConnectors() (err error) {
	// The worker reads repositories' trees through it, whatever the roles.
	if s.github, err = github.New(s.cfg.GitHub, s.bus, s.store, s.log); err != nil {
		return err
	}
	slackConnector, err := slack.New(s.cfg.Slack, s.bus, s.store, s.log)
	if err != nil {
		return err
	}
	alertsConnector, err := alerts.New(s.cfg.Alerts, s.cfg.HTTP.Token, s.bus, s.store, s.log)
	if err != nil {
		return err
	}
	mux := http.NewServeMux()
	for name, c := range map[string]connector{wire.GitHub: s.github, wire.Slack: slackConnector, wire.Alerts: alertsConnector} {
		if !s.plays(name) {
			continue
		}
		c.Mount(mux)
		s.tasks = append(s.tasks, c.Run)
		if sink, writes := c.(outbox.Sink); writes {
			box := &outbox.Outbox{Config: s.cfg, Store: s.store, Sink: outbox.Caller{Sink: sink, Bus: s.bus}, Log: s.log, Recorded: s.metrics.Recorded}
			s.tasks = append(s.tasks, func(ctx context.Context) error { return box.Run(ctx, s.bus, name) })
		}
	}
	if s.plays(eventsRole) {
		server.MountEvents(mux, s.cfg.HTTP.Token, s.bus)
	}
	if !slices.Equal(s.roles, []string{workerRole}) {
		s.hooks, err = s.listen("http.listen", s.cfg.HTTP.Listen, server.ExplainMissing(mux))
	}
	return err
}

// run serves until ctx ends or a task fails, and returns once all work in hand is done.
func (s *service) run(ctx context.Context) error {
	defer s.close()
	group, ctx := errgroup.WithContext(ctx)
	for _, task := range s.tasks {
		group.Go(func() error { return task(ctx) })
	}
	where := []any{"roles", strings.Join(s.roles, ","), "nats", s.bus.URL(), "admin", s.admin.URL()}
	if s.hooks != nil {
		where = append(where, "http", s.hooks.URL())
	}
	s.log.Info("serving", append(where, "github.write", s.cfg.GitHub.Write, "slack.write", s.cfg.Slack.Write)...)
	<-ctx.Done()
	s.log.Info("finishing the work in hand")
	return group.Wait()
}

func (s *service) close() {
	for _, closer := range slices.Backward(s.closers) {
		closer()
	}
}
