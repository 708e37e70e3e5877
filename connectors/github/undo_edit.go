package github

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/text"
	"intake/internal/wire"
)

// undoEdit takes a person's Edit back, except where someone has changed the same label since.
func (u *undoer) undoEdit(ctx context.Context) error {
	changes, err := u.changes(ctx, u.place)
	if err != nil {
		return err
	}
	self, err := u.api.Self(ctx)
	if err != nil {
		return err
	}
	w := u.record
	added, removed := slices.Clone(w.Labels), slices.Clone(w.Removed)
	for i, label := range slices.Concat(added, removed) {
		wasAdded := i < len(added)
		switch {
		case !u.covers(label.At), text.ContainsFold(u.issue.LabelNames(), label.Name) != wasAdded:
		case !changedLastBy(self, changes, label.Name):
			u.Left = append(u.Left, "label "+label.Name)
		default:
			if err := u.revertLabel(ctx, label.Name, wasAdded); err != nil {
				return err
			}
		}
	}
	if err := u.unassign(ctx); err != nil {
		return err
	}
	return u.reassign(ctx)
}

func changedLastBy(self api.Identity, changes []timeline.Change, label string) bool {
	for _, change := range slices.Backward(changes) {
		if strings.EqualFold(change.Label, label) {
			return self.MayBe(change.Actor, change.Bot)
		}
	}
	return true
}

// revertLabel leaves no trace in the record, so that a second undo does not revert the first.
func (u *undoer) revertLabel(ctx context.Context, label string, wasAdded bool) error {
	w := u.record
	if wasAdded {
		if err := u.send(ctx, http.MethodDelete, u.issuePath()+"/labels/"+url.PathEscape(label), nil); err != nil {
			return err
		}
		w.Labels, u.Taken = slices.DeleteFunc(w.Labels, timeline.Named(label)), append(u.Taken, "removed label "+label)
		return nil
	}
	if err := u.send(ctx, http.MethodPost, u.issuePath()+"/labels", []string{label}); err != nil {
		return err
	}
	w.Removed, u.Taken = slices.DeleteFunc(w.Removed, timeline.Named(label)), append(u.Taken, "put back label "+label)
	return nil
}

// reassign brings back the assignee whom an Edit replaced, if that too is not being taken back.
func (u *undoer) reassign(ctx context.Context) error {
	w := u.record
	login := w.Unassigned.Name
	if !u.covers(w.Unassigned.At) || w.Assignee.Name != "" || u.issue.IsAssignedTo(login) {
		return nil
	}
	annotated, err := u.written(ctx, u.action.Intake.ID)
	if err != nil || annotated.Assignee.Name == "" || u.covers(annotated.Assignee.At) {
		return err
	}
	if err := u.send(ctx, http.MethodPost, u.issuePath()+"/assignees", assigneesBody{[]string{login}}); err != nil {
		return err
	}
	w.Unassigned, u.Taken = wire.FieldChange{}, append(u.Taken, "assigned "+login+" again")
	return nil
}
