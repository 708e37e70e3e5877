package retrain

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"intake/internal/engine/classify"
	"intake/internal/learn"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// A project's types are adapted to its newest maxTyped issues that a person gave one, if it has minTyped.
	minTyped = 125
	maxTyped = 500
	// maxTypedProjects bounds the type model, which holds a layer for each.
	maxTypedProjects = 50
	// offerAgainAfter is how many of them must be new. Corrections teach the Trainer in the meantime.
	offerAgainAfter = 50
	typedPrefix     = "labels/typed/"
)

// offerTypes has the Trainer try a project's history beneath the corrections.
func (t *LabelTrainer) offerTypes(ctx context.Context, project string, examples []example) error {
	typed := map[string]wire.Type{}
	for _, e := range slices.Backward(examples) {
		if e.kind != "" && len(typed) < maxTyped {
			typed[e.key] = e.kind
		}
	}
	if kinds := slices.Compact(slices.Sorted(maps.Values(typed))); len(typed) < minTyped || len(kinds) < 2 {
		return nil
	}
	project = strings.ToLower(project)
	models, err := t.Store.Models(ctx)
	isOffered := slices.Contains(models.History.Projects, project)
	if err != nil || !isOffered && len(models.History.Projects) >= maxTypedProjects {
		return err
	}
	var offered map[string]wire.Type
	if _, err := t.Store.Get(ctx, typedPrefix+project, &offered); err != nil || isOffered && countNew(typed, offered) < offerAgainAfter {
		return err
	}
	if err := t.Store.Put(ctx, typedPrefix+project, typed); err != nil {
		return err
	}
	return t.Store.UpdateModels(ctx, func(now *store.Models) error {
		if now.History.Offered++; !slices.Contains(now.History.Projects, project) {
			now.History.Projects = append(now.History.Projects, project)
		}
		return nil
	})
}

func countNew(typed, offered map[string]wire.Type) (count int) {
	for key, kind := range typed {
		if offered[key] != kind {
			count++
		}
	}
	return count
}

// typeHistory is the adaptation to one offer of a project's issues. It has no layers if they were no better.
type typeHistory struct {
	digest string
	issues int
	layers *classify.Model
}

// historyBase is Base with the layers of the histories that passed, on which the corrections are learned.
type historyBase struct {
	model  *classify.Model
	issues int
	// digest names the issues, and is "" without any.
	digest string
}

// adaptToHistories trains only for the projects whose offer is new to this process.
func (t *Trainer) adaptToHistories(ctx context.Context, offer store.TypedHistory) (historyBase, error) {
	below := historyBase{model: t.Base}
	if offer.SetAside == offer.Offered {
		return below, nil
	}
	if t.histories == nil {
		t.histories = map[string]typeHistory{}
	}
	for _, project := range offer.Projects {
		var typed map[string]wire.Type
		_, err := t.Store.Get(ctx, typedPrefix+project, &typed)
		if digest := wire.Hash(fmt.Sprint(typed)); err == nil && digest != t.histories[project].digest {
			err = t.adaptToHistory(ctx, project, digest, typed)
		}
		if err != nil {
			return below, err
		}
		if own := t.histories[project]; own.layers != nil {
			below = historyBase{below.model.With(own.layers), below.issues + own.issues, wire.Hash(below.digest, own.digest)}
		}
	}
	return below, nil
}

func (t *Trainer) adaptToHistory(ctx context.Context, project, digest string, typed map[string]wire.Type) error {
	var issues []*store.PastIssue
	err := t.Store.PastIssues(ctx, slices.Collect(maps.Keys(typed)), func(issue *store.PastIssue) error {
		if strings.EqualFold(issue.Project, project) {
			issues = append(issues, issue)
		}
		return nil
	})
	if err != nil || len(issues) < minTyped {
		return err
	}
	slices.SortFunc(issues, func(a, b *store.PastIssue) int { return cmp.Compare(a.Number, b.Number) })
	name, rows := issues[len(issues)-1].Project, make([]learn.Row, len(issues))
	for i, issue := range issues {
		rows[i] = learn.Row{Project: name, Title: issue.Title, Body: issue.Body, Label: string(typed[store.ItemKey(issue.Source, issue.ID)])}
	}
	layers, comparison, err := learn.AdaptIfBetter(t.Base, rows, learn.Options{Options: t.Options, Context: ctx})
	if err != nil {
		return err
	}
	t.histories[project] = typeHistory{digest, len(rows), layers}
	t.Log.Info("tried the history's types", "repo", name, "issues", len(rows), "better", layers != nil,
		"newest", comparison.Corrections.Rows, "right", comparison.Corrections.Candidate, "right_before", comparison.Corrections.Live)
	return nil
}
