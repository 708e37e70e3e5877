package github

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/engine/comment"
	"intake/internal/wire"
)

type commentBody struct {
	Body string `json:"body"`
}

func (j *writer) annotate(ctx context.Context) error {
	in := &j.action.Intake
	if in.State == wire.Deleted {
		return wire.Skip("the issue was deleted")
	}
	if !j.overrulesNow() && j.labelsSettled(in.Labels) && j.commentSettled() && j.triagedSettled(in.Labels) {
		return nil
	}
	if err := j.reread(ctx); err != nil {
		return err
	}
	if j.action.OnlyTriaged {
		return j.syncTriaged(ctx)
	}
	if err := j.findComment(ctx); err != nil {
		return err
	}
	mayAdd := !j.issue.IsClosed() || j.action.Requested
	if !mayAdd && (j.record.Message == "" || j.record.Digest == wire.DeletedDigest) {
		return wire.Skip("the issue is closed")
	}
	// A refused label must not keep an analysis from being withdrawn.
	labelErr := j.syncLabels(ctx, mayAdd)
	if labelErr != nil && !wire.IsPermanent(labelErr) {
		return labelErr
	}
	if err := j.syncComment(ctx); err != nil {
		return err
	}
	if !mayAdd {
		return labelErr
	}
	return cmp.Or(j.syncTriaged(ctx), labelErr, j.outrun)
}

// commentSettled reports, from the record alone, that the comment needs no work.
func (j *writer) commentSettled() bool {
	switch w := j.record; {
	case !w.Trying.IsZero():
		return false
	case w.Digest == wire.DeletedDigest:
		return true
	case w.Message == "":
		// Whatever added a label has searched for a comment too.
		return !j.action.Create && len(w.Labels)+len(w.Removed)+len(w.Refused) > 0
	}
	to, forAnyone := j.anyAudience()
	return forAnyone && j.commentIsCurrent(to)
}

// anyAudience gives an Audience without asking GitHub, and whether the comment is the same whoever can read it.
func (j *writer) anyAudience() (private markdown.Audience, forAnyone bool) {
	private = markdown.Audience{Standalone: j.deps.Standalone, Repo: j.place.Repo}
	public := private
	public.Public = true
	return private, j.commentFor(private) == j.commentFor(public)
}

func (j *writer) content(to markdown.Audience) comment.Content {
	return comment.Of(&j.action.Intake, comment.SettingOf(j.action, j.record, to.Public))
}

func (j *writer) commentFor(to markdown.Audience) string {
	return markdown.Comment(&j.action.Intake, j.content(to), j.deps.Wording, to)
}

// fingerprint names what the comment has to say. It covers what is hidden from the public, too.
func (j *writer) fingerprint(to markdown.Audience) string {
	_, forAnyone := j.anyAudience()
	return fmt.Sprint(j.content(to).Fingerprint(&j.action.Intake), to.Public && !forAnyone)
}

// commentIsCurrent reports whether the recorded comment says what there is to say, in today's words or earlier ones.
func (j *writer) commentIsCurrent(to markdown.Audience) bool {
	w := j.record
	if w.Says(j.fingerprint(to)) || w.Digest == markdown.Digest(j.commentFor(to)) {
		return true
	}
	return len(j.action.Asks()) == 0 && w.Digest == markdown.Digest(markdown.FirstComment(&j.action.Intake, to))
}

// Comment is the text that a first comment would have.
func (c *Connector) Comment(a *wire.Action) string {
	j := &writer{Connector: c, action: a, record: new(wire.Written)}
	return j.commentFor(knownAudience(a))
}

// findComment recovers a comment that the record does not have.
func (j *writer) findComment(ctx context.Context) error {
	w := j.record
	if w.Message != "" || !j.action.Create && w.Trying.IsZero() && !j.issue.MayHaveComments() {
		return nil
	}
	comment, err := j.search(ctx, markdown.KindComment, "")
	if comment != nil {
		j.noteComment(comment, comment.Body)
	}
	return err
}

// search finds Intake's comment by its marker and its author, or gives nil.
func (j *writer) search(ctx context.Context, kind, key string) (*api.Comment, error) {
	for comment, err := range api.Each[api.Comment](ctx, j.session, j.issuePath()+"/comments?per_page=100") {
		if err != nil {
			return nil, err
		}
		if marker := markdown.MarkerIn(comment.Body); marker.Kind != kind || marker.Key != key {
			continue
		}
		self, err := j.api.Self(ctx)
		if err != nil {
			return nil, err
		}
		if self.MayBe(comment.User.Login, comment.User.IsBot()) {
			return comment, nil
		}
	}
	return nil, nil
}

func (j *writer) noteComment(comment *api.Comment, body string) {
	w := j.record
	w.Message, w.Digest = strconv.FormatInt(comment.ID, 10), markdown.Digest(body)
	if w.MessageAt = comment.CreatedAt; w.MessageAt.IsZero() || j.deps.Clock.Since(w.MessageAt) < time.Second {
		w.MessageAt = j.deps.Clock.Now()
	}
}

func (j *writer) syncComment(ctx context.Context) error {
	w := j.record
	if w.Message != "" || !j.action.Create {
		w.Trying = time.Time{}
	}
	if w.Digest == wire.DeletedDigest || w.Message == "" && !j.action.Create {
		return nil
	}
	to, forAnyone := j.anyAudience()
	if !forAnyone {
		var err error
		if to, err = j.audience(ctx); err != nil && !api.Unavailable(err) {
			return err
		}
	}
	if w.Message != "" && j.commentIsCurrent(to) {
		return nil
	}
	if err := j.writeComment(ctx, j.commentFor(to)); err != nil {
		return err
	}
	w.Said(j.fingerprint(to), j.content(to).AsksAuthor())
	return nil
}

func (j *writer) writeComment(ctx context.Context, body string) error {
	if j.record.Message != "" {
		return j.editComment(ctx, body)
	}
	var comment api.Comment
	if err := j.create(ctx, j.issuePath()+"/comments", commentBody{body}, &comment); err != nil {
		return err
	}
	j.noteComment(&comment, body)
	return nil
}

func (j *writer) editComment(ctx context.Context, body string) error {
	w := j.record
	if markdown.Digest(body) == w.Digest {
		return nil
	}
	if err := j.slot(ctx); err != nil {
		return err
	}
	// Until GitHub answers, either text may be there.
	shown := w.Digest
	w.Digest = ""
	if err := j.save(); err != nil {
		w.Digest = shown
		return err
	}
	err := j.session.Send(ctx, http.MethodPatch, j.commentPath(w.Message), commentBody{body}, nil)
	if err == nil {
		w.Digest = markdown.Digest(body)
	}
	if !api.Gone(err) {
		return err
	}
	// A transfer gives a comment a new id; otherwise a person deleted it, and it stays away.
	lost := w.Message
	comment, err := j.search(ctx, markdown.KindComment, "")
	switch {
	case err != nil:
		return err
	case comment == nil:
		w.Digest = wire.DeletedDigest
		return nil
	}
	if j.noteComment(comment, comment.Body); w.Message == lost {
		return wire.Permanent(errors.New("GitHub lists Intake's comment but does not let it be edited"))
	}
	return j.editComment(ctx, body)
}

// commentPath takes an id as GitHub gives it, or as the record holds it.
func (j *writer) commentPath(id any) string {
	return fmt.Sprintf("repos/%s/issues/comments/%v", j.place.Repo, id)
}

// say answers a command, once.
func (j *writer) say(ctx context.Context) error {
	a, w := j.action, j.record
	key := markdown.AnswerKey(a.Answers, a.Text)
	if strings.TrimSpace(a.Text) == "" {
		return wire.Skip("there is nothing to say")
	}
	if w.Digest == key {
		return nil
	}
	if err := j.reread(ctx); err != nil {
		return err
	}
	comment, err := j.search(ctx, markdown.KindAnswer, key)
	if err != nil {
		return err
	}
	if comment == nil {
		var to markdown.Audience
		if a.Intake.Sensitive || a.Intake.Private {
			if to, err = j.audience(ctx); err != nil && !api.Unavailable(err) {
				return err
			}
		}
		comment = new(api.Comment)
		body := markdown.Say(a, j.deps.Wording, to)
		if err := j.create(ctx, j.issuePath()+"/comments", commentBody{body}, comment); err != nil {
			return err
		}
	}
	j.noteComment(comment, "")
	w.Digest, w.Trying = key, time.Time{}
	return nil
}
