// Package worker turns Events into revisions of items. It alone changes an
// item: it loads the state, calls the engine and the router, and stores the new
// state with the Intakes and Actions that follow from it in one atomic batch.
// An input that comes twice or late therefore changes nothing.
//
// A batch of inputs is split into one job per item (batch.go, job.go). What one
// input does to its item is the list of steps in steps.go; start reading there.
package worker

import (
	"context"
	"log/slog"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/sync/errgroup"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/pattern"
	"intake/internal/engine/scope"
	"intake/internal/load/llm"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

// batchSize is how many Events share one read of their items.
const batchSize = 1000

// Worker handles the Events on the bus. Tree, Learned, Model, Stored and Clock are optional.
type Worker struct {
	Config *config.Config
	Bus    *bus.Bus
	Store  *store.Store
	Engine *engine.Engine
	Log    *slog.Logger
	// Tree gives the files of an item's project, or nil, and reports whether an index of their contents is on its way.
	Tree func(ctx context.Context, event *wire.Event) (repo *scope.Repo, coming bool)
	// Learned gives what the fleet has learned from a project's history.
	Learned func(ctx context.Context, project string) router.Learned
	// Model is the language model that drafts again, after the plain revision is stored.
	Model func(context.Context, *llm.Prompt) (wire.Wording, error)
	// Stored is called for each revision once it is stored, with the time that its input arrived.
	Stored func(in *wire.Intake, arrived time.Time, corrected bool)
	// Clock times the worker's own waits; the default is the system's. An item's timers
	// use the time at which the stream stored the input, which a redelivery does not change.
	Clock clockwork.Clock

	// earlier indexes every project's history and the latest other items, to find duplicates among.
	earlier   *earlierItems
	newIssues newIssues
	// versions counts the latest bug reports that give a version.
	versions engine.Versions
	// patterns groups errors, for the routes that have incidents.
	patterns pattern.Miner
	// signature tells this process's revisions from those of other workers. It is empty outside a fleet.
	signature string
}

// Run works until ctx ends, and then finishes the batches in progress.
func (w *Worker) Run(ctx context.Context) error {
	stop, err := w.indexRecent(ctx)
	if err != nil {
		return err
	}
	defer stop()
	var people []string
	for _, source := range w.Config.Sources {
		if source.People {
			people = append(people, source.Name)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return w.serveDraftJobs(ctx) })
	group.Go(func() error { w.followHistory(ctx); return nil })
	w.Bus.ConsumeEvents(ctx, people, batchSize, w.handle)
	return group.Wait()
}

func (w *Worker) clock() clockwork.Clock {
	if w.Clock == nil {
		return clockwork.NewRealClock()
	}
	return w.Clock
}

func (w *Worker) handle(ctx context.Context, batch []*bus.Message) {
	inputs := make([]*input, 0, len(batch))
	for _, m := range batch {
		if m.IsProbe() {
			m.Err = w.Store.AnswerProbe(ctx, m)
		} else {
			inputs = append(inputs, &input{Message: m})
		}
	}
	if len(inputs) > 0 {
		parallel(inputs, w.decode)
		w.process(ctx, inputs)
	}
}
