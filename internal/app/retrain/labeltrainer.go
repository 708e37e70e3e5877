package retrain

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"intake/internal/app/history"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// maxHistoryRows of a project's newest issues are learned from.
	maxHistoryRows = 10_000
	// A project rests between trainings for restFactor times as long as the last one took, and at least minRest.
	restFactor = 4
	minRest    = 2 * time.Second
	// failureRest follows a training that failed.
	failureRest = 30 * time.Second
)

// Tracker is a connector that keeps a history to learn from.
type Tracker interface {
	connector.HistoryFeed
	connector.Triage
}

// LabelTrainer learns each project's labels and assignees from the stored history, one project at a time.
type LabelTrainer struct {
	Source  string
	Tracker Tracker
	Config  *config.Config
	Store   *store.Store
	Log     *slog.Logger
}

// project is where to find one project's issues. Their text is read only for a training.
type project struct {
	name string
	// numbers has each issue's, by its ItemKey.
	numbers map[string]int
	changed bool
	restsTo time.Time
}

// catalog follows the history, and tells which projects have changed.
type catalog struct {
	position uint64
	projects map[string]*project
	byIssue  map[string]*project
}

// Run trains on a project once its history is read, and again when it changes, in one process of the fleet, until ctx ends.
func (t *LabelTrainer) Run(ctx context.Context) error {
	return t.Store.Lead(ctx, "labels/train/"+t.Source, func(ctx context.Context) error {
		known := &catalog{projects: map[string]*project{}, byIssue: map[string]*project{}}
		var trouble bus.Trouble
		for rest := checkInterval; bus.SleepOn(ctx, t.Store.Clock, rest); {
			started := t.Store.Clock.Now()
			err := bus.Guard(func() error { return t.step(ctx, known) })
			if ctx.Err() == nil {
				trouble.Note(t.Log, t.Store.Clock.Now(), "cannot learn from the history, and will try again", err)
			}
			// Learning takes at most half of a core's time from the worker.
			rest = max(checkInterval, t.Store.Clock.Since(started))
		}
		return nil
	})
}

// step trains on the project that has waited longest, if any is due.
func (t *LabelTrainer) step(ctx context.Context, known *catalog) error {
	if err := t.catchUp(ctx, known); err != nil {
		return err
	}
	for _, p := range known.due(t.Store.Clock.Now()) {
		started := t.Store.Clock.Now()
		p.restsTo = started.Add(minRest)
		// Until all is read, a bot's or a form's label cannot be told from a person's.
		if read, err := history.IsRead(ctx, t.Store, t.Source, p.name); err != nil {
			return err
		} else if !read && t.Tracker.FeedsHistory(p.name) {
			continue
		}
		p.restsTo = started.Add(failureRest)
		if err := t.catchUp(ctx, known); err != nil {
			return err
		}
		trained, err := t.train(ctx, p)
		if err != nil {
			return err
		}
		p.changed, p.restsTo = false, t.Store.Clock.Now().Add(max(minRest, restFactor*t.Store.Clock.Since(started)))
		if trained {
			return nil
		}
	}
	return nil
}

func (t *LabelTrainer) catchUp(ctx context.Context, known *catalog) (err error) {
	known.position, err = t.Store.EachPastIssue(ctx, known.position, func(issue *store.PastIssue) {
		if issue.Source == t.Source {
			known.note(issue)
		}
	})
	return err
}

func (c *catalog) note(issue *store.PastIssue) {
	key, name := store.ItemKey(issue.Source, issue.ID), strings.ToLower(issue.Project)
	if was := c.byIssue[key]; was != nil {
		was.changed = true
		delete(was.numbers, key)
		delete(c.byIssue, key)
	}
	if !issue.Exists() {
		return
	}
	p := c.projects[name]
	if p == nil {
		p = &project{name: issue.Project, numbers: map[string]int{}}
		c.projects[name] = p
	}
	p.numbers[key], p.changed, c.byIssue[key] = issue.Number, true, p
}

func (c *catalog) due(now time.Time) (due []*project) {
	for _, p := range c.projects {
		if p.changed && !p.restsTo.After(now) {
			due = append(due, p)
		}
	}
	slices.SortFunc(due, func(a, b *project) int { return cmp.Or(a.restsTo.Compare(b.restsTo), cmp.Compare(a.name, b.name)) })
	return due
}

// newest lists the keys of the issues to learn from.
func (p *project) newest() []string {
	keys := slices.SortedFunc(maps.Keys(p.numbers), func(a, b string) int { return cmp.Compare(p.numbers[b], p.numbers[a]) })
	return keys[:min(len(keys), maxHistoryRows)]
}

// train does nothing if people have done nothing new since the stored model.
func (t *LabelTrainer) train(ctx context.Context, p *project) (trained bool, _ error) {
	policy := t.Config.Policy(wire.Place{Connector: t.Source, Repo: p.name})
	stored, err := t.Store.LabelModel(ctx, p.name)
	if err != nil || !policy.Listed || len(p.numbers) < labels.MinRows && stored.Object == "" {
		return false, err
	}
	examples, err := t.gather(ctx, p)
	if err != nil {
		return false, err
	}
	if err := t.offerTypes(ctx, p.name, examples); err != nil {
		return false, err
	}
	options := labels.Options{
		Precision: t.Config.Classify.Precision, Context: ctx,
		Ignore: []string{policy.Labels[config.NeedsTriage], policy.Labels[config.NeedsInfo]},
	}
	digest := digestOf(examples, options)
	if stored.Examples == digest {
		// A model that this release cannot open is made again.
		if _, _, err := openLabels(ctx, t.Store, stored.Object); err == nil {
			return false, nil
		}
	}
	rows := make([]labels.Row, len(examples))
	for i := range examples {
		rows[i] = examples[i].Row
	}
	model, err := labels.Train(rows, options)
	if err != nil {
		return true, err
	}
	var data []byte
	if !model.IsEmpty() {
		data = model.Bytes()
	}
	if err := t.Store.ReplaceLabelModel(ctx, p.name, digest, data); err != nil {
		return true, err
	}
	t.report(p.name, model, policy)
	return true, nil
}

func (t *LabelTrainer) report(project string, model *labels.Model, policy config.Policy) {
	var sure, unsure, unearned []string
	note := func(name string, family *labels.Family, mode config.Mode) {
		switch {
		case family.CanBeSure():
			sure = append(sure, name)
		case mode == config.Apply:
			unearned = append(unearned, name)
			fallthrough
		default:
			unsure = append(unsure, name)
		}
	}
	for _, family := range model.Families {
		note(family.Name, family, policy.Families.Mode(family.Name))
	}
	if model.Assignees != nil {
		note(wire.AssigneeFamily, model.Assignees, policy.Assign)
	}
	t.Log.Info("learned from the history", "repo", project, "issues", model.Rows, "can_be_sure", sure, "only_suggested", unsure)
	if len(unearned) > 0 {
		t.Log.Info("set to apply, but not reliable enough on the history to be written", "repo", project, "families", unearned)
	}
	found := slices.Concat(sure, unsure)
	for _, pattern := range slices.Sorted(maps.Keys(policy.Families)) {
		matches := slices.ContainsFunc(found, func(name string) bool { return config.Glob(pattern, name) })
		if !matches && policy.Families[pattern] == config.Apply {
			t.Log.Warn("set to apply, but the history has no such family", "repo", project, "family", pattern, "found", found)
		}
	}
}
