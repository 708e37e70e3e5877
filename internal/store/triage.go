package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/wire"
)

const fallbacksName = "labels/fallbacks"

// LabelModel says what the fleet has learned of one project's labels and assignees.
type LabelModel struct {
	// Object names the model in the object store. It is "" if the history had nothing to learn.
	Object string `json:"object,omitempty"`
	// Examples is a hash of what it was trained on.
	Examples string    `json:"examples"`
	At       time.Time `json:"at"`
}

func labelModelName(project string) string { return "labels/model/" + strings.ToLower(project) }

// LabelModel is empty for a project that has not been trained on.
func (s *Store) LabelModel(ctx context.Context, project string) (model LabelModel, err error) {
	_, err = s.Get(ctx, labelModelName(project), &model)
	return model, err
}

// LearnedProjects lists the projects that have a model, in lower case and in order.
func (s *Store) LearnedProjects(ctx context.Context) (projects []string, _ error) {
	stream, subject := locate(s.state, "*")
	err := s.bus.Scan(ctx, stream, subject, 1, func(m *bus.RawMessage) bool {
		var model stored[LabelModel]
		if json.Unmarshal(m.Data, &model) == nil && model.Value.Object != "" {
			if project, isModel := strings.CutPrefix(model.Name, labelModelName("")); isModel {
				projects = append(projects, project)
			}
		}
		return true
	})
	slices.Sort(projects)
	return slices.Compact(projects), asOutage("list the models", err)
}

// ReplaceLabelModel stores a project's model, which may be nil, and deletes the one before. A lease must guard it.
func (s *Store) ReplaceLabelModel(ctx context.Context, project, examples string, data []byte) error {
	before, err := s.LabelModel(ctx, project)
	if err != nil {
		return err
	}
	next := LabelModel{Examples: examples, At: s.Clock.Now().UTC()}
	if data != nil {
		next.Object = "labels/" + wire.Hash(labelModelName(project), string(data))
		if err := s.bus.PutObject(ctx, next.Object, data); err != nil {
			return asOutage("store a model", err)
		}
	}
	if err := s.Put(ctx, labelModelName(project), next); err != nil || before.Object == "" || before.Object == next.Object {
		return err
	}
	return s.DeleteModel(ctx, before.Object)
}

// Fallback is a family of labels, or the assignees, that Intake stopped writing because people kept taking them off.
type Fallback struct {
	Project string `json:"project"`
	Family  string `json:"family"`
	// TakenOff of the latest Written had been taken off At that time.
	TakenOff int       `json:"taken_off"`
	Written  int       `json:"written"`
	At       time.Time `json:"at"`
	// ResumedAt is set once a person has ended it. Earlier writes then no longer count.
	ResumedAt time.Time `json:"resumed_at,omitzero"`
}

// Fallbacks has at most one entry for each family of a project.
type Fallbacks []Fallback

// InForce leaves out those that were ended.
func (f Fallbacks) InForce() Fallbacks {
	return slices.DeleteFunc(slices.Clone(f), func(one Fallback) bool { return !one.ResumedAt.IsZero() })
}

// Of lists a project's.
func (f Fallbacks) Of(project string) Fallbacks {
	return slices.DeleteFunc(slices.Clone(f), func(one Fallback) bool { return !strings.EqualFold(one.Project, project) })
}

// Index finds a family's entry, or gives -1.
func (f Fallbacks) Index(project, family string) int {
	return slices.IndexFunc(f, func(one Fallback) bool {
		return strings.EqualFold(one.Project, project) && strings.EqualFold(one.Family, family)
	})
}

func (f Fallback) String() string {
	return fmt.Sprintf("%s: %s fell back to suggest on %s, because people undid %d of Intake's last %d choices",
		f.Project, f.Family, f.At.Format(time.DateOnly), f.TakenOff, f.Written)
}

// Fallbacks reads every project's.
func (s *Store) Fallbacks(ctx context.Context) (all Fallbacks, err error) {
	_, err = s.Get(ctx, fallbacksName, &all)
	return all, err
}

// UpdateFallbacks edits them, and runs edit again if another process wrote them first.
func (s *Store) UpdateFallbacks(ctx context.Context, edit func(*Fallbacks) error) error {
	return update(ctx, s, fallbacksName, edit)
}

// PastIssues visits those of the ItemKeys that the history holds, in no set order.
func (s *Store) PastIssues(ctx context.Context, keys []string, visit func(*PastIssue) error) error {
	for batch := range slices.Chunk(keys, historyBatch) {
		subjects := make([]string, len(batch))
		for i, key := range batch {
			subjects[i] = bus.HistoryPrefix + key
		}
		found, err := s.bus.LatestIn(ctx, bus.HistoryStream, subjects)
		if err != nil {
			return asOutage("read the history", err)
		}
		for _, m := range found {
			issue, err := decodePastIssue(m)
			if err == nil && issue.Exists() {
				err = visit(issue)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// AnnotationOf tells what Intake has written on an issue of the history.
func (s *Store) AnnotationOf(ctx context.Context, issue *PastIssue) (*wire.Written, error) {
	record := &Record{Source: issue.Source, ID: issue.ID, Kind: wire.Annotate.On(issue.Source)}
	// The tracker's clock may be behind.
	if issue.UpdatedAt.Before(s.Began().Add(-time.Hour)) {
		return &record.Written, nil
	}
	err := s.LoadRecord(ctx, record)
	return &record.Written, err
}
