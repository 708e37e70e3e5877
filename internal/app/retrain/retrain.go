// Package retrain lets a running fleet learn from its triagers. One process trains, and
// every worker follows the result without a restart.
//
// The Trainer adapts the types to corrections and to the history; a new model goes live only if
// it is no worse on held-out examples. The LabelTrainer learns each project's own labels and
// assignees from its history, and the Watcher stops a family whose labels people keep taking off.
package retrain

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/classify"
	"intake/internal/learn"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	checkInterval = 500 * time.Millisecond
	// ordinaryItems is how many uncorrected items of a project show what is usual there, and
	// ordinarySpan how far back in the stream they are looked for.
	ordinaryItems = 100
	ordinarySpan  = 20_000
)

// Trainer adapts Base to the projects' histories, and that to the stored corrections.
type Trainer struct {
	Bus     *bus.Bus
	Store   *store.Store
	Base    *classify.Model
	Options classify.Options
	Log     *slog.Logger

	// histories holds the last adaptation to each project's history.
	histories map[string]typeHistory
}

// Run retrains after each burst of corrections, in one process of the fleet, until ctx ends.
func (t *Trainer) Run(ctx context.Context) error {
	return t.Store.Lead(ctx, "teach", func(ctx context.Context) error {
		base := wire.Hash(string(t.Base.Bytes()))
		var seen uint64
		for rest, unsettled := checkInterval, 0; bus.SleepOn(ctx, t.Store.Clock, rest); {
			rest = checkInterval
			last, err := t.Store.LastExample(ctx)
			// Corrections come in bursts, so it waits for a pause, but not forever.
			if unsettled++; err != nil || last != seen && unsettled < 20 {
				seen = last
				continue
			}
			started := t.Store.Clock.Now()
			if err := bus.Guard(func() error { return t.consider(ctx, last, base) }); err != nil && ctx.Err() == nil {
				t.Log.Warn("could not learn from corrections", "error", err)
				rest = 30 * time.Second
			}
			// Learning takes at most half of a core's time from the worker.
			rest, unsettled = max(rest, t.Store.Clock.Since(started)), 0
		}
		return nil
	})
}

// consider tries the histories and the corrections up to a sequence, unless that was done.
func (t *Trainer) consider(ctx context.Context, through uint64, base string) error {
	models, err := t.Store.Models(ctx)
	offered := models.History.Offered
	upToDate := models.Considered >= through && models.History.Considered == offered && models.Base == base
	if err != nil || upToDate || through == 0 && offered == 0 {
		return err
	}
	below, err := t.adaptToHistories(ctx, models.History)
	if err != nil {
		return err
	}
	rows, options, err := t.gather(ctx, below.model, models.SetAside, through)
	if err != nil {
		return err
	}
	next, outcome, err := t.train(ctx, below, rows, options, models.Live, models.Base == base)
	if err != nil {
		return err
	}
	var dropped string
	err = t.Store.UpdateModels(ctx, func(now *store.Models) error {
		if now.Live.Object != models.Live.Object {
			return errors.New("the model was restored meanwhile")
		}
		now.Considered, now.Base, now.Outcome, dropped = through, base, outcome, ""
		now.History.Considered = offered
		if next != nil && next.Object != now.Live.Object {
			if now.Previous != nil && now.Previous.Object != next.Object {
				dropped = now.Previous.Object
			}
			next.Through, next.Offered, next.At = through, offered, t.Store.Clock.Now().UTC()
			now.Previous, now.Live = new(now.Live), *next
		}
		return nil
	})
	if err != nil {
		return err
	}
	if len(rows) > 0 || next != nil && next.Object != models.Live.Object {
		t.Log.Info("retrained", "corrections", len(rows), "live", next != nil, "held_out", outcome)
	}
	if dropped == "" {
		return nil
	}
	return t.Store.DeleteModel(ctx, dropped)
}

// train returns the stored adaptation to rows, or nil if it is worse than the live one.
func (t *Trainer) train(ctx context.Context, below historyBase, rows []learn.Row, options learn.Options, live store.Adaptation, sameBase bool) (*store.Adaptation, string, error) {
	if len(rows) == 0 {
		next, err := t.put(ctx, below, below.model, 0)
		return next, "no corrections stand", err
	}
	// What was learned on another base, or cannot be read, is not compared.
	baseline, sameHistory := below.model, live.History == below.digest
	if model, err := load(ctx, t.Store, t.Base, live.Object); err == nil && sameBase && sameHistory {
		baseline = model
	}
	comparison, err := learn.Gate(below.model, baseline, rows, options)
	if err != nil || !comparison.Passed && sameHistory {
		return nil, comparison.String(), err
	}
	adapted, corrections := below.model, 0
	if comparison.Passed {
		if adapted, err = learn.Adapt(below.model, rows, options); err != nil {
			return nil, "", err
		}
		corrections = len(rows)
	}
	next, err := t.put(ctx, below, adapted, corrections)
	return next, comparison.String(), err
}

// put stores the layers that a model adds to Base, if any.
func (t *Trainer) put(ctx context.Context, below historyBase, model *classify.Model, corrections int) (next *store.Adaptation, err error) {
	next = &store.Adaptation{Corrections: corrections, PastIssues: below.issues, History: below.digest}
	if added := model.Above(t.Base); len(added.Layers) > 0 {
		next.Object, err = t.Store.PutModel(ctx, added.Bytes())
	}
	return next, err
}

// gather reads the corrections that count, and their projects' ordinary items.
func (t *Trainer) gather(ctx context.Context, base *classify.Model, setAside [][2]uint64, through uint64) ([]learn.Row, learn.Options, error) {
	options := learn.Options{Options: t.Options, Context: ctx}
	examples, err := t.Store.Examples(ctx)
	if err != nil {
		return nil, options, err
	}
	var rows []learn.Row
	projects, corrected := map[string]bool{}, map[itemName]bool{}
	for _, e := range examples {
		corrected[itemName{e.Source, e.ID}] = true
		aside := slices.ContainsFunc(setAside, func(span [2]uint64) bool { return e.Sequence > span[0] && e.Sequence <= span[1] })
		if !aside && e.Sequence <= through {
			rows = append(rows, learn.Row{ID: e.ID, Source: e.Source, Project: e.Project, Title: e.Title, Body: e.Body, Label: string(e.Label)})
			projects[wire.Token(e.Project)] = true
		}
	}
	unadapted, err := classify.New(base, classify.Options{Precision: t.Options.Precision, Rules: t.Options.Rules})
	if err != nil {
		return nil, options, err
	}
	options.Ordinary, err = t.ordinary(ctx, unadapted, projects, max(through, ordinarySpan)-ordinarySpan, corrected)
	return rows, options, err
}

// itemName tells items apart, since two sources may use the same id.
type itemName struct{ source, id string }

// ordinary lists the latest items that the model was sure of and nobody corrected, for projects given as subject tokens.
// One that only the adapted model got right is left out, because it would count against the words that were learned.
func (t *Trainer) ordinary(ctx context.Context, unadapted *classify.Classifier, projects map[string]bool, from uint64, corrected map[itemName]bool) (all []learn.Row, err error) {
	if len(projects) == 0 {
		return nil, nil
	}
	byProject := map[string][]learn.Row{}
	err = t.Bus.Scan(ctx, bus.OutStream, wire.RoutedPrefix+">", from, func(m *bus.RawMessage) bool {
		var in wire.Intake
		project := m.Subject[strings.LastIndexByte(m.Subject, '.')+1:]
		if !projects[project] || json.Unmarshal(m.Data, &in) != nil {
			return true
		}
		if corrected[itemName{in.Source, in.ID}] || in.DecidedBy != "" || !in.Sure || in.State == wire.Deleted {
			return true
		}
		rows := slices.DeleteFunc(byProject[project], func(row learn.Row) bool { return row.ID == in.ID && row.Source == in.Source })
		base := unadapted.Classify(classify.Input{Doc: text.Parse(in.Title, in.Body), Project: in.Project, NoEvidence: true})
		if base.Type == in.Type && base.Sure {
			rows = append(rows[max(len(rows)-ordinaryItems+1, 0):], learn.Row{ID: in.ID, Source: in.Source, Project: in.Project, Title: in.Title, Body: in.Body})
		}
		byProject[project] = rows
		return true
	})
	for _, project := range slices.Sorted(maps.Keys(byProject)) {
		all = append(all, byProject[project]...)
	}
	return all, err
}
