// Package history keeps the stored history of a tracker's projects: every issue, open or closed.
//
// One process of a fleet does so at a time. It copies each change to an item (items.go), and reads
// from the tracker the issues that never were items (read.go). Both save their place after each
// step, and may repeat one. It makes no item and writes nothing to the tracker.
package history

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine"
	"intake/internal/store"
)

// copyInterval is how long a change to an item may wait to be copied.
const copyInterval = 500 * time.Millisecond

// Keeper keeps one source's history.
type Keeper struct {
	Source string
	Feed   connector.HistoryFeed
	Config *config.Config
	Bus    *bus.Bus
	Store  *store.Store
	Engine *engine.Engine
	Log    *slog.Logger
}

// Run works whenever this process holds the lease, until ctx ends.
func (k *Keeper) Run(ctx context.Context) error {
	return k.Store.Lead(ctx, k.key(), k.lead)
}

// key names a stored value of the Keeper's.
func (k *Keeper) key(parts ...string) string {
	return strings.ToLower(strings.Join(append([]string{"history", k.Source}, parts...), "/"))
}

func (k *Keeper) lead(ctx context.Context) error {
	var readers sync.WaitGroup
	defer readers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	copier, shared := &copier{Keeper: k}, new(catalog)
	reading := map[string]bool{}
	read := func(repo string) {
		if key := strings.ToLower(repo); !reading[key] {
			if reading[key] = true; k.Feed.FeedsHistory(repo) {
				readers.Go(func() { (&reader{Keeper: k, repo: repo, catalog: shared}).run(ctx) })
			}
		}
	}
	named := k.Feed.NamedRepos()
	var trouble bus.Trouble
	for {
		err := bus.Guard(func() error { return copier.catchUp(ctx) })
		if ctx.Err() == nil {
			trouble.Note(k.Log, k.Store.Clock.Now(), "cannot copy issues to the history, and will try again", err)
		}
		for _, repo := range named {
			read(repo)
		}
		for _, repo := range copier.repos {
			read(repo)
		}
		if !bus.SleepOn(ctx, k.Store.Clock, copyInterval) {
			return nil
		}
	}
}
