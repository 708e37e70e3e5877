package console

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/app/retrain"
	"intake/internal/config"
	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/internal/wire"
)

// worth is what one project's learned labels are worth.
type worth struct {
	Projects []string `json:"projects"`
	Project  string   `json:"project"`
	// Writes is false in a dry run.
	Writes bool `json:"writes"`
	// Learned counts the issues of the history that the model has, and Tested the newest, on which it was tested.
	Learned  int       `json:"learned"`
	Tested   int       `json:"tested"`
	Families []*family `json:"families"`
}

// family is a family of labels, or the assignees.
type family struct {
	Name   string      `json:"name"`
	People bool        `json:"people"`
	Labels []string    `json:"labels,omitempty"`
	Mode   config.Mode `json:"mode"`
	// CanBeSure is set if the history allows writing it. Test is nil for one that the model no longer has.
	CanBeSure bool            `json:"can_be_sure"`
	Test      *labels.Report  `json:"test,omitempty"`
	Fallback  *store.Fallback `json:"fallback,omitempty"`
	// Written and Kept count all that the record holds. History has those of the span, as kept or removed.
	Written int           `json:"written"`
	Kept    int           `json:"kept"`
	History slots[string] `json:"history"`
}

// worth describes the project that is named, or else the first.
func (c *Console) worth(r *http.Request) (any, error) {
	ctx := r.Context()
	start, err := c.spanStart(r)
	if err != nil {
		return nil, err
	}
	w := worth{Families: []*family{}}
	if w.Projects, err = c.trackedProjects(ctx); err != nil {
		return nil, err
	}
	if w.Project = r.FormValue("project"); w.Project == "" && len(w.Projects) > 0 {
		w.Project = w.Projects[0]
	}
	if model := c.Labels.For(ctx, w.Project).Model; model != nil && w.Project != "" {
		w.addModel(model)
	}
	outcomes, err := c.Ledger.Outcomes(ctx, w.Project)
	if err != nil {
		return nil, err
	}
	for _, outcome := range outcomes {
		w.family(outcome.Family).add(outcome, start)
	}
	fallbacks, err := c.Store.Fallbacks(ctx)
	for _, fallback := range fallbacks.Of(w.Project).InForce() {
		w.family(fallback.Family).Fallback = &fallback
	}
	w.addSettings(c.Config.Policy(wire.Place{Connector: c.Config.Sources.Tracker().Name, Repo: w.Project}))
	return w, err
}

// trackedProjects lists those that have a model, and then the tracker's others that have items.
func (c *Console) trackedProjects(ctx context.Context) ([]string, error) {
	learned, err := c.Store.LearnedProjects(ctx)
	if err != nil {
		return nil, err
	}
	tracked, err := c.Index.Choices(ctx, index.Query{Where: func(r *index.Row) bool { return c.Config.Traits(r.Source).Tracker }})
	projects := append([]string{}, learned...)
	for _, project := range tracked.Projects {
		if i, isLearned := slices.BinarySearch(learned, strings.ToLower(project.Name)); isLearned {
			projects[i] = project.Name
		} else {
			projects = append(projects, project.Name)
		}
	}
	return projects, err
}

// family finds one by its name, or adds it.
func (w *worth) family(name string) *family {
	for _, f := range w.Families {
		if strings.EqualFold(f.Name, name) {
			return f
		}
	}
	f := &family{Name: name, People: name == wire.AssigneeFamily, History: slots[string]{}}
	w.Families = append(w.Families, f)
	return f
}

func (w *worth) addModel(model *labels.Model) {
	add := func(name string, learned *labels.Family) {
		f := w.family(name)
		f.Labels, f.CanBeSure, f.Test = learned.Labels, learned.CanBeSure(), &learned.Report
	}
	w.Learned, w.Tested = model.Rows, model.Tested
	for _, learned := range model.Families {
		add(learned.Name, learned)
	}
	if model.Assignees != nil {
		add(wire.AssigneeFamily, model.Assignees)
	}
}

func (w *worth) addSettings(policy config.Policy) {
	w.Writes = policy.Write
	for _, f := range w.Families {
		if f.Mode = policy.Families.Mode(f.Name); f.People {
			f.Mode = cmp.Or(policy.Assign, config.Suggest)
		}
	}
}

func (f *family) add(outcome retrain.Outcome, start time.Time) {
	fate := "removed"
	if f.Written++; outcome.Kept {
		fate = "kept"
		f.Kept++
	}
	if !outcome.At.Before(start) {
		f.History.count(outcome.At, fate)
	}
}
