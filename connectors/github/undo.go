package github

import (
	"context"
	"net/http"
	"slices"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/connectors/github/internal/timeline"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// Undo takes back what a record says was written since a time. Labels return
// to how Intake had them then, a comment made since is deleted, an issue opened
// since is closed, and one closed since is reopened. It may be repeated after a failure.
func (c *Connector) Undo(ctx context.Context, record *store.Record, since time.Time, save func() error) (Undone, error) {
	if !c.cfg.HasCredentials() {
		return Undone{}, errNoCredentials
	}
	if save == nil {
		save = func() error { return nil }
	}
	kind, place, w := record.Kind, record.Place, &record.Written
	if w.Issue != nil {
		place = wire.Place{Connector: connectorName, Repo: w.Issue.Repo, Number: w.Issue.Number}
	}
	u := &undoer{writer: writer{Connector: c, action: &wire.Action{Kind: kind, Place: place}, record: w, save: save, place: place}, since: since}
	u.action.Intake.Source, u.action.Intake.ID = record.Source, record.ID
	err := u.outcome(ctx, u.undo(ctx))
	return u.Undone, err
}

type undoer struct {
	writer
	Undone
	since time.Time
}

func (u *undoer) covers(at time.Time) bool { return !at.IsZero() && !at.Before(u.since) }

func (u *undoer) undo(ctx context.Context) error {
	if u.place.Number == 0 {
		return nil
	}
	if err := u.reread(ctx); err != nil {
		return err
	}
	if u.action.Kind.Verb() == wire.OpenIssue && u.covers(u.record.MessageAt) {
		return u.closeIssue(ctx)
	}
	if u.action.Kind.Verb() == wire.Decide {
		return u.undoEdit(ctx)
	}
	if u.action.Kind.Verb() == wire.Split {
		return u.undoSplit(ctx)
	}
	if u.covers(u.record.Closed) {
		return u.reopen(ctx)
	}
	for _, step := range []func(context.Context) error{u.restoreState, u.restoreLabels, u.unassign, u.restoreIssueType, u.deleteComment} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (u *undoer) restoreLabels(ctx context.Context) error {
	w := u.record
	recent := func(changes []wire.LabelChange) []wire.LabelChange {
		return slices.DeleteFunc(slices.Clone(changes), func(c wire.LabelChange) bool { return !u.covers(c.At) })
	}
	added, removed := recent(w.Labels), recent(w.Removed)
	if len(added)+len(removed) == 0 {
		return nil
	}
	line, choice, err := u.readTimeline(ctx)
	if err != nil {
		return err
	}
	var back []string
	for _, label := range removed {
		missing := !text.ContainsFold(line.Issue.Labels, label.Name) && !text.ContainsFold(back, label.Name)
		if missing && line.IntakeHad(label.Name, u.since) && !line.Refused(label.Name) && !u.overruled(label.Name, choice) {
			back = append(back, label.Name)
		}
	}
	if err := u.addLabels(ctx, back); err != nil {
		return err
	}
	for _, label := range back {
		u.Taken = append(u.Taken, "put back label "+label)
	}
	for _, label := range added {
		switch own := slices.ContainsFunc(w.Labels, timeline.Named(label.Name)); {
		case own && !line.IntakeHad(label.Name, u.since):
			if err := u.removeLabel(ctx, label); err != nil {
				return err
			}
			u.Taken = append(u.Taken, "removed label "+label.Name)
		case !own && (text.ContainsFold(line.Issue.Labels, label.Name) || text.ContainsFold(w.Refused, label.Name)):
			u.Left = append(u.Left, "label "+label.Name)
		}
	}
	return nil
}

func (u *undoer) deleteComment(ctx context.Context) error {
	w := u.record
	inDoubt := w.Message == "" && u.covers(w.Trying)
	postedSince := w.Message != "" && u.covers(w.MessageAt)
	if w.Digest == wire.DeletedDigest || u.action.Kind.Verb() == wire.OpenIssue || !inDoubt && !postedSince {
		return nil
	}
	var comment *api.Comment
	var err error
	if u.action.Kind.Verb() == wire.Annotate {
		comment, err = u.search(ctx, markdown.KindComment, "")
	} else if !inDoubt {
		comment, err = u.search(ctx, markdown.KindAnswer, w.Digest)
	}
	if err != nil {
		return err
	}
	if w.Trying = (time.Time{}); comment == nil {
		// A person deleted it, or edited its marker away.
		if !inDoubt {
			w.Digest = wire.DeletedDigest
		}
		return nil
	}
	// Intake edits its comment, so only the text shows a person's edit; it never edits an answer.
	edited := comment.UpdatedAt.After(comment.CreatedAt)
	if u.action.Kind.Verb() == wire.Annotate && w.Digest != "" {
		edited = markdown.Digest(comment.Body) != w.Digest
	}
	if edited {
		u.Left = append(u.Left, "the comment")
		return nil
	}
	if err := u.send(ctx, http.MethodDelete, u.commentPath(comment.ID), nil); err != nil && !api.Gone(err) {
		return err
	}
	w.Message, w.MessageAt, w.Digest = "", time.Time{}, ""
	u.Taken = append(u.Taken, "deleted the comment")
	return nil
}

// closeIssue is as near as the API comes to deleting one.
func (u *undoer) closeIssue(ctx context.Context) error {
	switch touched, err := u.isTouched(ctx); {
	case err != nil:
		return err
	case u.issue.IsClosed():
	case touched:
		u.Left = append(u.Left, "the issue")
		return nil
	default:
		in := &u.action.Intake
		if err := u.deps.State.Note(ctx, openedKey(u.place.Repo, u.issue), openedIssue{Source: in.Source, ID: in.ID, Undone: true}); err != nil {
			return err
		}
		if err := u.send(ctx, http.MethodPatch, u.issuePath(), closing(wire.NotPlanned)); err != nil {
			return err
		}
		u.Taken = append(u.Taken, "closed the issue")
	}
	u.record.MessageAt, u.record.Labels = time.Time{}, nil
	return nil
}
