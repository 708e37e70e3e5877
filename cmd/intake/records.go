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

var errNoRecords = errors.New("there is no record of writes here; pass the --config that Intake runs with")

// records is the record of Actions, if there is one, and a connector's way to it.
type records struct {
	store *store.Store
	deps  connector.Deps
	close func()
}

// openRecords gives offline records together with any error.
func openRecords(cmd *cobra.Command, cfg *config.Config, create bool) (records, error) {
	log := newLogger(cmd.ErrOrStderr(), cfg.Log)
	b, s, err := openStore(cmd.Context(), cfg, create, log)
	if err != nil {
		return records{deps: connector.Offline(log), close: func() {}}, err
	}
	return records{s, connector.Online(b, s, log), b.Close}, nil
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
			return nil, nil, errNoRecords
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
