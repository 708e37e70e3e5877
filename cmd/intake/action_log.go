package main

import (
	"context"
	"errors"
	"log/slog"
	"os"

	"github.com/spf13/cobra"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/store"
)

var errNoActionLog = errors.New("there is no record of writes here; pass the --config that Intake runs with")

// actionLog is the stored record of Actions, if there is one, and the Deps through which a connector reaches it.
type actionLog struct {
	store *store.Store
	deps  connector.Deps
	close func()
}

// openActionLog returns offline Deps along with any error, so that a dry run can go on.
func openActionLog(cmd *cobra.Command, cfg *config.Config, create bool) (actionLog, error) {
	log := newLogger(cmd.ErrOrStderr(), cfg.Log)
	b, s, err := openStore(cmd.Context(), cfg, create, log)
	if err != nil {
		return actionLog{deps: connector.Offline(log), close: func() {}}, err
	}
	return actionLog{s, connector.Online(b, s, log), b.Close}, nil
}

// openStore reaches the record of Actions: in the running Intake if there is
// one, and otherwise in nats.dir. It makes a new store only with create.
func openStore(ctx context.Context, cfg *config.Config, create bool, log *slog.Logger) (*bus.Bus, *store.Store, error) {
	join := func() (*bus.Bus, *store.Store, error) {
		b, err := bus.Join(cfg.NATS, log)
		if err != nil {
			return nil, nil, err
		}
		s, err := store.Join(ctx, b, log)
		if err != nil {
			b.Close()
			return nil, nil, err
		}
		return b, s, nil
	}
	if cfg.NATS.URL != "" {
		return join()
	}
	if _, err := os.Stat(cfg.NATS.Dir); err != nil {
		if b, s, err := join(); err == nil {
			return b, s, nil
		} else if !create {
			return nil, nil, errNoActionLog
		}
	}
	// On a port of its own, so that no other command comes to depend on this one.
	private := cfg.NATS
	private.Listen = "127.0.0.1:0"
	b, err := bus.Open(ctx, private, cfg.Retention, log)
	if err != nil {
		// The directory is locked while a server runs on it.
		if b, s, joinErr := join(); joinErr == nil {
			return b, s, nil
		}
		return nil, nil, err
	}
	s, err := store.Open(ctx, b, cfg.Retention, log)
	if err != nil {
		b.Close()
		return nil, nil, err
	}
	return b, s, nil
}
