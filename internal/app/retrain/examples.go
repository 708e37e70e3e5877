package retrain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// example is an issue of the history, with people's choices apart from everyone else's.
type example struct {
	labels.Row
	key    string
	number int
	// kind is the one type that people labelled it with, if any.
	kind wire.Type
}

// gather reads a project's newest issues, and gives them oldest first.
func (t *LabelTrainer) gather(ctx context.Context, p *project) (examples []example, _ error) {
	err := t.Store.PastIssues(ctx, p.newest(), func(issue *store.PastIssue) (err error) {
		written := new(wire.Written)
		unexplained := slices.ContainsFunc(issue.Labels, func(l store.Label) bool { return l.By == "" })
		if unexplained || len(issue.Assignees) > 0 {
			written, err = t.Store.AnnotationOf(ctx, issue)
		}
		examples = append(examples, example{rowOf(issue, written), store.ItemKey(issue.Source, issue.ID), issue.Number, t.typeOf(issue)})
		return err
	})
	slices.SortFunc(examples, func(a, b example) int { return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.key, b.key)) })
	return examples, err
}

// rowOf asks Intake's own record too, since the history hears only later who applied a label.
func rowOf(issue *store.PastIssue, written *wire.Written) labels.Row {
	row := labels.Row{Title: issue.Title, Body: issue.Body, CreatedAt: issue.CreatedAt}
	for _, label := range issue.Labels {
		recorded := slices.ContainsFunc(written.Labels, func(own wire.LabelChange) bool { return strings.EqualFold(own.Name, label.Name) })
		switch {
		case label.By == store.ByIntake, label.By == "" && recorded:
			row.Own = append(row.Own, label.Name)
		case label.By == store.ByBot, label.By == store.ByForm:
			row.Automatic = append(row.Automatic, label.Name)
		default:
			row.Labels = append(row.Labels, label.Name)
		}
	}
	own := []string{issue.OwnAssignee, written.Assignee.Name}
	for _, login := range issue.Assignees {
		if text.ContainsFold(own, login) {
			row.OwnAssignees = append(row.OwnAssignees, login)
		} else {
			row.Assignees = append(row.Assignees, login)
		}
	}
	return row
}

// typeOf takes only labels that are known to be a person's, since forms apply most type labels.
func (t *LabelTrainer) typeOf(issue *store.PastIssue) (only wire.Type) {
	for _, label := range issue.Labels {
		if kind, ok := t.Tracker.TypeOf(issue.Project, label.Name); ok && label.By == store.ByPerson {
			if only != "" && only != kind {
				return ""
			}
			only = kind
		}
	}
	return only
}

// digestOf changes with what people did, and not with a new issue that no one has triaged.
func digestOf(examples []example, options labels.Options) string {
	digest := wire.Hash(fmt.Sprint(options.Precision, options.Ignore, len(examples) >= labels.MinRows))
	for _, e := range examples {
		if len(e.Labels)+len(e.Assignees) > 0 {
			digest = wire.Hash(digest, e.Title, e.Body, fmt.Sprint(e.Labels, e.Assignees))
		}
	}
	return digest
}
