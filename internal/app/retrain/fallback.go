package retrain

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// A family falls back when people have undone more than a third of its latest writes, and at least minTakenOff.
	latestWrites = 20
	minTakenOff  = 3
	// watchInterval gives the echo of a write time to reach the history.
	watchInterval = time.Second
)

// Watcher sets a family back to suggest when people keep taking Intake's choices off.
type Watcher struct {
	Source  string
	Tracker connector.Triage
	Config  *config.Config
	Store   *store.Store
	Log     *slog.Logger
}

// familyName is a family within a project, in lower case.
type familyName struct{ project, family string }

// choice is a label or an assignee that Intake wrote on an issue.
type choice struct {
	wire.LearnedLabel
	id    string
	place wire.Place
	// missing is set if the history lacks it. That may only be a late copy, until it is confirmed.
	missing, confirmed bool
}

// tally holds each family's latest choices, the oldest first.
type tally struct {
	position uint64
	choices  map[familyName][]choice
	changed  map[familyName]bool
}

// Run watches in one process of the fleet, until ctx ends.
func (w *Watcher) Run(ctx context.Context) error {
	return w.Store.Lead(ctx, "labels/watch/"+w.Source, func(ctx context.Context) error {
		t := &tally{choices: map[familyName][]choice{}, changed: map[familyName]bool{}}
		var trouble bus.Trouble
		for rest := watchInterval; bus.SleepOn(ctx, w.Store.Clock, rest); {
			rest = watchInterval
			err := w.step(ctx, t)
			if err != nil {
				rest = failureRest
			}
			if ctx.Err() == nil {
				trouble.Note(w.Log, w.Store.Clock.Now(), "cannot see whether people take Intake's labels off, and will try again", err)
			}
		}
		return nil
	})
}

func (w *Watcher) step(ctx context.Context, t *tally) error {
	var failure error
	position, err := w.Store.EachPastIssue(ctx, t.position, func(issue *store.PastIssue) {
		place := wire.Place{Connector: w.Source, Repo: issue.Project, Number: issue.Number}
		if failure == nil && issue.Source == w.Source && issue.Exists() && w.Config.Policy(place).Applies() {
			failure = w.note(ctx, t, issue, place)
		}
	})
	if err := cmp.Or(err, failure); err != nil {
		return err
	}
	t.position = position
	for name := range t.changed {
		if err := w.judge(ctx, t.choices[name]); err != nil {
			failure = err
		} else {
			delete(t.changed, name)
		}
	}
	return failure
}

// note replaces what the tally has of an issue.
func (w *Watcher) note(ctx context.Context, t *tally, issue *store.PastIssue, place wire.Place) error {
	written, err := w.Store.AnnotationOf(ctx, issue)
	if err != nil {
		return err
	}
	labels := labelNames(issue)
	for _, made := range choicesIn(written) {
		name := familyName{strings.ToLower(issue.Project), strings.ToLower(made.Family)}
		latest := slices.DeleteFunc(t.choices[name], func(c choice) bool { return c.id == issue.ID && c.Name == made.Name })
		latest = append(latest, choice{LearnedLabel: made, id: issue.ID, place: place, missing: !stands(made, labels, issue.Assignees)})
		slices.SortStableFunc(latest, func(a, b choice) int { return a.At.Compare(b.At) })
		t.choices[name], t.changed[name] = latest[max(0, len(latest)-latestWrites):], true
	}
	login := written.Assignee.Name
	if login == "" || login == issue.OwnAssignee {
		return nil
	}
	// The record expires, and the assignee must not become an example then.
	return w.Store.UpdateHistory(ctx, []string{store.ItemKey(issue.Source, issue.ID)}, func(_ int, stored *store.PastIssue) {
		if stored.Exists() {
			stored.OwnAssignee = login
		}
	})
}

func labelNames(issue *store.PastIssue) (names []string) {
	for _, label := range issue.Labels {
		names = append(names, label.Name)
	}
	return names
}

func choicesIn(written *wire.Written) []wire.LearnedLabel {
	choices := written.Applied()
	if own := written.Assignee; own.Name != "" && !own.InDoubt {
		choices = append(choices, wire.LearnedLabel{Name: own.Name, Family: wire.AssigneeFamily, At: own.At})
	}
	return choices
}

func stands(made wire.LearnedLabel, labels, assignees []string) bool {
	if made.Family == wire.AssigneeFamily {
		return text.ContainsFold(assignees, made.Name)
	}
	return text.ContainsFold(labels, made.Name)
}

// judge asks the tracker only when the history says that the family should fall back.
func (w *Watcher) judge(ctx context.Context, choices []choice) error {
	if countMissing(choices) < minTakenOff {
		return nil
	}
	fallbacks, err := w.Store.Fallbacks(ctx)
	if err != nil {
		return err
	}
	project, family := choices[0].place.Repo, choices[0].Family
	if i := fallbacks.Index(project, family); i >= 0 {
		resumedAt := fallbacks[i].ResumedAt
		if resumedAt.IsZero() {
			return nil
		}
		first, _ := slices.BinarySearchFunc(choices, resumedAt, func(c choice, at time.Time) int { return c.At.Compare(at) })
		choices = choices[first:]
	}
	for i := 0; i < len(choices) && tooManyMissing(choices); i++ {
		if err := w.confirm(ctx, &choices[i]); err != nil {
			return err
		}
	}
	if !tooManyMissing(choices) {
		return nil
	}
	return w.fallBack(ctx, store.Fallback{Project: project, Family: family, TakenOff: countMissing(choices), Written: len(choices), At: w.Store.Clock.Now().UTC()})
}

func countMissing(choices []choice) (missing int) {
	for _, c := range choices {
		if c.missing {
			missing++
		}
	}
	return missing
}

func tooManyMissing(choices []choice) bool {
	missing := countMissing(choices)
	return missing >= minTakenOff && 3*missing > len(choices)
}

// confirm clears a choice that is there after all, that Intake itself took back, or whose issue is gone.
func (w *Watcher) confirm(ctx context.Context, c *choice) error {
	if !c.missing || c.confirmed {
		return nil
	}
	labels, assignees, err := w.Tracker.TriageOf(ctx, c.place)
	if wire.IsPermanent(err) {
		c.missing = false
		return nil
	} else if err != nil {
		return err
	}
	written, err := w.Store.Written(ctx, w.Source, c.id, wire.Annotate.On(w.Source), wire.Place{})
	if err != nil {
		return err
	}
	onRecord := slices.ContainsFunc(choicesIn(&written), func(made wire.LearnedLabel) bool { return made.Name == c.Name })
	c.missing, c.confirmed = onRecord && !stands(c.LearnedLabel, labels, assignees), true
	return nil
}

func (w *Watcher) fallBack(ctx context.Context, fallback store.Fallback) error {
	err := w.Store.UpdateFallbacks(ctx, func(all *store.Fallbacks) error {
		if i := all.Index(fallback.Project, fallback.Family); i >= 0 {
			*all = slices.Delete(*all, i, i+1)
		}
		*all = append(*all, fallback)
		return nil
	})
	if err == nil {
		w.Log.Warn(fallback.String(), "to_apply_again", "intake model resume "+fallback.Project)
	}
	return err
}

// Resume ends a project's fallbacks, or only those of some families, and lists them.
func Resume(ctx context.Context, s *store.Store, project string, families []string) (resumed []string, err error) {
	err = s.UpdateFallbacks(ctx, func(all *store.Fallbacks) error {
		resumed = nil
		for _, fallback := range all.Of(project).InForce() {
			if len(families) == 0 || text.ContainsFold(families, fallback.Family) {
				(*all)[all.Index(project, fallback.Family)].ResumedAt = s.Clock.Now().UTC()
				resumed = append(resumed, fallback.Family)
			}
		}
		if len(resumed) == 0 {
			return fmt.Errorf("no such family of %s has fallen back; intake model status lists those that have", project)
		}
		return nil
	})
	return resumed, err
}
