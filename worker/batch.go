package worker

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// partSize is how many items share one flush to disk.
	partSize = 200
	// maxConflicts is how often a batch starts over before it goes back on the bus.
	maxConflicts = 4
	// quietDeliveries is how often an input may come back in conflict before that is a fault.
	quietDeliveries = 2
)

// process applies the inputs and stores the results. It sets the Err of each input that failed.
func (w *Worker) process(ctx context.Context, inputs []*input) {
	inputs = slices.DeleteFunc(inputs, (*input).failed)
	for conflicts := 0; len(inputs) > 0; {
		jobs, err := w.load(ctx, inputs)
		if err != nil {
			fail(inputs, err)
			return
		}
		var conflicted []*input
		// Batches shrink with each conflict, so that a contended item does not fail the others.
		inputs, conflicted = w.runAndCommit(ctx, jobs, store.MaxBatch>>(3*conflicts))
		if len(conflicted) == 0 {
			continue
		}
		if conflicts++; conflicts > maxConflicts {
			for _, in := range conflicted {
				in.Err = w.explainConflict(ctx, in)
			}
			continue
		}
		w.backOff(ctx, conflicts)
		inputs = append(inputs, conflicted...)
	}
}

// explainConflict tells a race between workers from a conflict that will not pass.
func (w *Worker) explainConflict(ctx context.Context, in *input) error {
	if in.Deliveries <= quietDeliveries {
		return wire.Later(fmt.Errorf("%w: %w", bus.ErrBusy, store.ErrConflict), 0)
	}
	if err := w.Store.ForgetDamaged(ctx, in.item); err != nil {
		return err
	}
	return wire.Later(fmt.Errorf("NATS keeps refusing the change to %s as a conflict", in.item), 0)
}

// backOff waits for a random time, so that workers in conflict do not try again together.
func (w *Worker) backOff(ctx context.Context, conflicts int) {
	select {
	case <-ctx.Done():
	case <-w.clock().After(rand.N(time.Duration(conflicts) * 20 * time.Millisecond)):
	}
}

func fail(inputs []*input, err error) {
	for _, in := range inputs {
		in.Err = err
	}
}

// load reads the inputs' items, following transfers, and makes one job per item.
func (w *Worker) load(ctx context.Context, inputs []*input) ([]*job, error) {
	ids := make([]string, len(inputs))
	subjects := make([]string, len(inputs))
	for i, in := range inputs {
		ids[i] = in.event.ID
		if from := in.event.Origin.MovedFrom; from != "" {
			ids[i] = from
		}
		subjects[i] = store.ItemSubject(in.event.Source, ids[i])
	}
	items, err := w.Store.Items(ctx, unique(subjects))
	if err != nil {
		return nil, err
	}
	var moved []string
	for i, in := range inputs {
		if item := items[subjects[i]]; item != nil && item.MovedTo != "" {
			ids[i], subjects[i] = item.MovedTo, store.ItemSubject(in.event.Source, item.MovedTo)
			moved = append(moved, subjects[i])
		}
	}
	if len(moved) > 0 {
		originals, err := w.Store.Items(ctx, unique(moved))
		if err != nil {
			return nil, err
		}
		maps.Copy(items, originals)
	}

	var jobs []*job
	bySubject := make(map[string]*job, len(inputs))
	// A transfer replaces the new id's state with a pointer, so that id's own inputs wait a round.
	transfers := map[string]*job{}
	for i, in := range inputs {
		own := subjects[i]
		in.item = own
		j := bySubject[own]
		if transfers[own] != nil {
			transfers[own].waiting = append(transfers[own].waiting, in)
			continue
		}
		if j == nil {
			item := items[own]
			if item == nil {
				item = &store.Item{Subject: own}
			}
			if item.Intake.ID == "" {
				item.Intake.ID, item.Intake.Source = ids[i], in.event.Source
			}
			j = &job{Worker: w, Change: store.Change{Item: item, Worker: w.signature}}
			bySubject[own], jobs = j, append(jobs, j)
		}
		if in.event.Origin.MovedFrom != "" {
			if target := store.ItemSubject(in.event.Source, in.event.ID); target != own && bySubject[target] != nil {
				j.waiting = append(j.waiting, in)
				continue
			} else if target != own {
				transfers[target] = j
			}
		}
		j.inputs = append(j.inputs, in)
	}
	return jobs, nil
}

func unique(subjects []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(subjects)))
}

// runAndCommit stores each part of the jobs while the next part runs, so that no core waits for the disk.
func (w *Worker) runAndCommit(ctx context.Context, jobs []*job, limit int) (waiting, conflicted []*input) {
	var storing sync.WaitGroup
	for part := range slices.Chunk(jobs, partSize) {
		parallel(part, func(j *job) { j.run(ctx) })
		storing.Wait()
		storing.Go(func() {
			err := bus.Guard(func() error {
				partWaiting, partConflicted := w.commit(ctx, part, limit)
				waiting, conflicted = append(waiting, partWaiting...), append(conflicted, partConflicted...)
				return nil
			})
			for _, j := range part {
				if err != nil {
					fail(slices.Concat(j.inputs, j.waiting), err)
				}
				// Free the job's messages now: they are large, and the batch may run for a while yet.
				*j = job{}
			}
		})
	}
	storing.Wait()
	return waiting, conflicted
}

// commit stores the jobs' changes in batches of up to limit messages. It returns the
// inputs that wait for another round, and those whose batch conflicted with another worker's.
func (w *Worker) commit(ctx context.Context, jobs []*job, limit int) (waiting, conflicted []*input) {
	var changes store.Batch
	var batch []*job
	flush := func() {
		w.tellFleet(batch)
		err := w.Store.Commit(ctx, changes)
		for _, j := range batch {
			switch {
			case err == nil:
				j.afterCommit(ctx)
			case errors.Is(err, store.ErrConflict):
				conflicted = append(conflicted, j.inputs...)
			default:
				fail(j.inputs, err)
			}
		}
		changes, batch = store.Batch{}, nil
	}
	for _, j := range jobs {
		waiting = append(waiting, j.waiting...)
		if changes.Len()+j.prepared.Len() > limit {
			flush()
		}
		changes.Add(j.prepared)
		batch = append(batch, j)
	}
	flush()
	return waiting, conflicted
}

// parallel calls work for each value, on every core.
func parallel[T any](values []T, work func(T)) {
	var next atomic.Int64
	drain := func() {
		for i := next.Add(1); int(i) <= len(values); i = next.Add(1) {
			work(values[i-1])
			// Yield to the embedded server, or each commit and request waits for a whole time slice.
			runtime.Gosched()
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(values)) - 1 {
		others.Go(drain)
	}
	drain()
	others.Wait()
}
