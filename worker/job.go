package worker

import (
	"context"
	"slices"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

// roundSize ends a job's round while the next revision is still sure to fit in the batch.
const roundSize = store.MaxBatch / 2

// job is one item's inputs within a batch, and the change that they make.
type job struct {
	*Worker
	store.Change
	inputs []*input
	// waiting are inputs left for the next round.
	waiting []*input
	// dirty is set once the item needs storing.
	dirty bool
	// prepared is the change, ready to commit.
	prepared store.Batch
	// isRouted is set once there is a revision on a routed subject. In a fleet, brief then tells of the latest.
	isRouted bool
	brief    []byte
	// revisions go to Worker.Stored after the commit.
	revisions []revision
	// reviewed are the Actions of the Review in hand. While rehearsing is set, nothing outside the job may change.
	reviewed   []wire.Action
	rehearsing bool
	// redrafting is set while an unchanged item is drafted again.
	redrafting bool
	// toErase are the sequences of inputs that hold the text of a deleted item.
	toErase []uint64
	// erasesCopies is set when an incident's earlier Actions may hold the text of a deleted member.
	erasesCopies bool
}

type revision struct {
	intake    wire.Intake
	arrived   time.Time
	corrected bool
}

// run applies the inputs in order, and prepares the messages to commit.
func (j *job) run(ctx context.Context) {
	for i, in := range j.inputs {
		if j.Size() > roundSize {
			j.inputs, j.waiting = j.inputs[:i], slices.Concat(j.inputs[i:], j.waiting)
			break
		}
		in.Err = bus.Guard(func() error { return j.apply(ctx, in) })
		if wire.IsPermanent(in.Err) {
			// The item may be half changed, so the others start again without this one.
			others := slices.Concat(j.inputs[:i], j.inputs[i+1:])
			j.waiting = slices.Concat(slices.DeleteFunc(others, (*input).failed), j.waiting)
			j.inputs, j.dirty, j.toErase, j.revisions = nil, false, nil, nil
			return
		}
	}
	j.inputs = slices.DeleteFunc(j.inputs, (*input).failed)
	if !j.dirty {
		return
	}
	prepared, err := j.Store.Prepare(&j.Change)
	if err == nil && j.isRouted && j.signature != "" {
		err = bus.Guard(func() (err error) { j.brief, err = j.encodeBrief(); return err })
	}
	if err != nil {
		fail(j.inputs, err)
		j.inputs, j.toErase, j.revisions = nil, nil, nil
		return
	}
	j.prepared = prepared
}

// known reports whether the item has been classified, or deleted, before.
func (j *job) known() bool { return j.Item.Intake.Schema != 0 }

// afterCommit does what must wait until the change is stored.
func (j *job) afterCommit(ctx context.Context) {
	if intake := &j.Item.Intake; intake.State == wire.Deleted || j.Item.Origin.HasLeft() {
		j.earlier.remove(intake.Source, intake.ID, j.Config.Traits(intake.Source).Tracker)
	}
	for i := range j.revisions {
		j.Stored(&j.revisions[i].intake, j.revisions[i].arrived, j.revisions[i].corrected)
	}
	if len(j.toErase) == 0 && !j.erasesCopies {
		return
	}
	// These inputs are erased last, so that if erasing is interrupted, a redelivery finishes it.
	j.Item.Inputs = append(j.Item.Inputs, j.toErase...)
	fail(j.inputs, j.Store.EraseText(ctx, j.Item))
}
