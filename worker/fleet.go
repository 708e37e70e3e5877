package worker

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/duplicate"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// Briefs go to briefPrefix and the signature of their sender. No stream stores them.
	briefPrefix = "intake.sys.brief."
	// briefFormat starts a signature. It changes with the fields of a brief.
	briefFormat = "a" + duplicate.ReadingFormat + "."
)

// brief is what every worker must know of a revision. The one that made it has already read its text.
type brief struct {
	Entry     duplicate.Entry
	UpdatedAt time.Time
	// Version is set for a bug report, even if it gives none.
	Version *string
	// IsError is set if errors are grouped and this is one. The Entry then keeps its body.
	IsError bool
}

func (w *Worker) briefOf(in *wire.Intake) brief {
	b := brief{Entry: w.entryOf(in), UpdatedAt: in.UpdatedAt, IsError: in.IsError() && w.Config.HasIncidents()}
	if in.Type == wire.Bug && in.Report != nil {
		b.Version = &in.Report.Version
	}
	return b
}

// encodeBrief is for the item's latest revision.
func (j *job) encodeBrief() ([]byte, error) {
	intake := &j.Item.Intake
	b := j.briefOf(intake)
	if intake.State != wire.Deleted {
		if b.Entry = j.earlier.index.Brief(b.Entry); b.IsError {
			b.Entry.Body = intake.Body
		}
	}
	return wire.Encode(&b)
}

// tellFleet comes before the commit, so that no crash hides a stored revision from the other workers.
func (w *Worker) tellFleet(jobs []*job) {
	for _, j := range jobs {
		if j.brief != nil {
			w.Bus.Announce(briefPrefix+w.signature, j.brief)
		}
	}
}

// followFleet takes in other workers' revisions until stop is called. Only those
// of another release, which sends no briefs or other ones, are decoded and read.
func (w *Worker) followFleet() (stop func(), _ error) {
	w.signature = briefFormat + rand.Text()[:10]
	stopBriefs, err := w.Bus.Watch(briefPrefix+briefFormat+"*", func(m *bus.RawMessage) {
		var b brief
		if !strings.HasSuffix(m.Subject, w.signature) && json.Unmarshal(m.Data, &b) == nil {
			w.takeBrief(b)
		}
	})
	if err != nil {
		return nil, err
	}
	stopRevisions, err := w.Bus.Watch(wire.RoutedPrefix+">", func(m *bus.RawMessage) {
		if !strings.HasPrefix(m.Header(store.WorkerHeader), briefFormat) {
			w.index(m.Data)
		}
	})
	if err != nil {
		stopBriefs()
		return nil, err
	}
	return func() { stopBriefs(); stopRevisions() }, nil
}

// indexRecent builds the index and the count of versions from the stream, and adds other workers' revisions until stop is called.
func (w *Worker) indexRecent(ctx context.Context) (stop func(), err error) {
	w.earlier, stop = newEarlierItems(recentItems), func() {}
	if !w.Bus.IsEmbedded() {
		if stop, err = w.followFleet(); err != nil {
			return nil, err
		}
	}
	stream, err := w.Bus.StreamInfo(ctx, bus.OutStream)
	if err == nil {
		// An item takes a few messages of the stream.
		const span = 4 * recentItems
		last := stream.LastSequence
		err = w.Bus.Scan(ctx, bus.OutStream, wire.RoutedPrefix+">", max(last, span)-span, func(m *bus.RawMessage) bool {
			w.index(m.Data)
			return m.Sequence < last
		})
	}
	if err != nil && ctx.Err() == nil {
		w.Log.Warn("duplicates of earlier items may be missed", "error", err)
	}
	return stop, nil
}

func (w *Worker) index(revision []byte) {
	var in wire.Intake
	if json.Unmarshal(revision, &in) == nil {
		w.takeBrief(w.briefOf(&in))
	}
}

// takeBrief takes in a revision from before this process began, or from another worker.
func (w *Worker) takeBrief(b brief) {
	e := &b.Entry
	if e.State == wire.Deleted {
		w.earlier.remove(e.Source, e.ID, w.Config.Traits(e.Source).Tracker)
		return
	}
	if b.Version != nil {
		report := wire.Intake{Source: e.Source, ID: e.ID, Project: e.Project}
		report.Type, report.Report = wire.Bug, &wire.Report{Version: *b.Version}
		w.versions.Count(&report)
	}
	w.guardIndexing(e.ID, func() {
		if w.earlier.add(*e, b.UpdatedAt); b.IsError {
			w.patterns.Add(e.Project, e.Title, e.Body)
		}
	})
}
