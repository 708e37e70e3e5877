// Package app wires the connectors, the worker and the listeners into the
// running service. A test can start one in its own process.
package app

import (
	"context"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"intake/internal/app/console"
	"intake/internal/app/digests"
	"intake/internal/app/index"
	"intake/internal/app/items"
	"intake/internal/app/metrics"
	"intake/internal/app/retrain"
	"intake/internal/app/server"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/connector/outbox"
	"intake/internal/engine/scope"
	"intake/internal/load"
	"intake/internal/store"
)

// Options is what a service is made from.
type Options struct {
	// Config must have been read with Kinds' sources.
	Config *config.Config
	Kinds  connector.Kinds
	// Roles are the parts that this process runs; none is all.
	Roles []string
	Log   *slog.Logger
	// Warn receives what went wrong at start-up without stopping it.
	Warn func(error)
}

// App is one service, ready to run.
type App struct {
	Options
	Bus        *bus.Bus
	Store      *store.Store
	Index      *index.Index
	Connectors map[string]connector.Connector
	// Hooks is nil in a process that is only a worker.
	Hooks, Admin *server.Listener

	// Repos holds the files of projects that no connector reads, as the demo's. It is set before Run.
	Repos map[string]*scope.Repo

	engine  *load.Engine
	labels  *retrain.LabelModels
	metrics *metrics.Metrics
	// tasks run until their context ends; closers run after them, the last first.
	tasks   []func(context.Context) error
	closers []func()
}

// New does all of start-up that can fail.
func New(ctx context.Context, options Options) (*App, error) {
	a := &App{Options: options}
	if len(a.Roles) == 0 {
		a.Roles = roleGroups(a.Kinds)["all"]
	}
	for _, step := range []func(context.Context) error{
		a.openEngine, a.openStore, a.keepEngineCurrent, a.addConnectors, a.addWorker, a.listenForHooks, a.listenForAdmin,
	} {
		if err := step(ctx); err != nil {
			a.close()
			return nil, err
		}
	}
	return a, nil
}

// Run serves until ctx ends or a task fails, and returns once the work in progress is done.
func (a *App) Run(ctx context.Context) error {
	defer a.close()
	group, ctx := errgroup.WithContext(ctx)
	for _, task := range a.tasks {
		group.Go(func() error { return task(ctx) })
	}
	facts := []any{"roles", strings.Join(a.Roles, ","), "nats", a.Bus.URL(), "admin", a.Admin.URL()}
	if a.Hooks != nil {
		facts = append(facts, "http", a.Hooks.URL())
	}
	for _, kind := range a.Kinds {
		if _, writes := a.Connectors[kind.Name].(connector.Sink); writes {
			facts = append(facts, kind.Name+".write", a.Config.Sources.Named(kind.Name).Section.(config.Writable).Writes())
		}
	}
	a.Log.Info("serving", facts...)
	<-ctx.Done()
	a.Log.Info("finishing the work in progress")
	return group.Wait()
}

func (a *App) close() {
	for _, closer := range slices.Backward(a.closers) {
		closer()
	}
}

func (a *App) hasRole(role string) bool { return slices.Contains(a.Roles, role) }

func (a *App) openEngine(context.Context) (err error) {
	if a.engine, err = load.Open(a.Config, false, a.Warn); err == nil {
		a.closers = append(a.closers, func() { _ = a.engine.Close() })
	}
	return err
}

func (a *App) openStore(ctx context.Context) (err error) {
	cfg := a.Config
	if a.Bus, err = bus.Open(ctx, cfg.NATS, cfg.Retention, a.Log); err != nil {
		return err
	}
	a.closers, a.metrics = append(a.closers, a.Bus.Close), metrics.New(a.Bus, cfg.Sources)
	a.Bus.Secrets, a.Bus.OnDeadLetter = cfg.Secrets(), a.metrics.DeadLetter
	// Every process applies retention, since any may meet a full store.
	a.tasks = append(a.tasks, func(ctx context.Context) error { return a.Store.Retain(ctx, cfg.Retention) }, a.Bus.KeepOpen, a.Bus.KeepProbing)
	if a.Store, err = store.Open(ctx, a.Bus, cfg.Retention, a.Log); err == nil {
		a.metrics.WatchFallbacks(a.Store)
		a.labels = &retrain.LabelModels{Store: a.Store, Configured: a.engine.Labels, OnlyConfigured: !cfg.Classify.Learn, Log: a.Log}
		a.Index = index.New(a.Bus)
		a.tasks = append(a.tasks, a.Index.Run)
	}
	return err
}

// addConnectors opens them all, since a worker reads files through one whatever the roles.
func (a *App) addConnectors(context.Context) (err error) {
	deps := connector.Online(a.Bus, a.Store, a.Log)
	if err := deps.UseRules(a.Config.Rules); err != nil {
		return err
	}
	if a.Connectors, err = a.Kinds.Open(a.Config, deps); err != nil {
		return err
	}
	for name, c := range a.Connectors {
		if !a.hasRole(name) {
			continue
		}
		a.tasks = append(a.tasks, c.Run)
		if sink, writes := c.(connector.Sink); writes {
			sink = digests.Sink{Sink: sink, Maker: &digests.Maker{Index: a.Index, Store: a.Store, Redact: a.Bus.Redact}, Config: a.Config}
			box := &outbox.Outbox{Config: a.Config, Store: a.Store, Sink: outbox.Caller{Sink: sink, Bus: a.Bus}, Log: a.Log, Recorded: a.metrics.Recorded}
			a.tasks = append(a.tasks, func(ctx context.Context) error { return box.Run(ctx, a.Bus, name) })
		}
	}
	return nil
}

func (a *App) listenForHooks(context.Context) (err error) {
	if slices.Equal(a.Roles, []string{workerRole}) {
		return nil
	}
	mux, settings := http.NewServeMux(), map[string]string{server.EventsPath: "http.token", items.Path: "http.items_token"}
	for _, kind := range a.Kinds {
		if maps.Copy(settings, kind.Hooks); a.hasRole(kind.Name) {
			a.Connectors[kind.Name].Mount(mux)
		}
	}
	if a.hasRole(eventsRole) {
		server.MountEvents(mux, a.Config.HTTP.Token, a.Bus)
		(&items.API{Bus: a.Bus, Store: a.Store, Index: a.Index, Agents: a.Config.Agents}).Mount(mux, a.Config.HTTP.ItemsToken)
	}
	a.Hooks, err = a.listen("http.listen", a.Config.HTTP.Listen, server.ExplainMissing(mux, settings))
	return err
}

func (a *App) listenForAdmin(context.Context) (err error) {
	guarded := http.NewServeMux()
	guarded.Handle("GET /metrics", a.metrics.Handler())
	page := &console.Console{
		Bus: a.Bus, Store: a.Store, Index: a.Index, Engine: a.engine.Engine, Config: a.Config,
		Labels: a.labels, Ledger: &retrain.Ledger{Store: a.Store, Keep: a.Config.Retention.Writes},
	}
	guarded.Handle("/", page.Handler())
	a.Admin, err = a.listen("http.admin", a.Config.HTTP.Admin, server.Admin(a.Config.HTTP.AdminToken, a.Bus, guarded))
	return err
}

func (a *App) listen(key, address string, handler http.Handler) (*server.Listener, error) {
	listener, err := server.Listen(key, address, handler, a.Log)
	if err == nil {
		a.tasks = append(a.tasks, listener.Run)
		a.closers = append(a.closers, func() { _ = listener.Close() })
	}
	return listener, err
}
