package github

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/wire"
)

// recentIssues is how many of Intake's own issues are searched for an item that has no record.
const recentIssues = 100

// openedIssue is stored for each issue that Intake opened.
type openedIssue struct {
	Source string `json:"source"`
	ID     string `json:"id"`
	// Undone is set when undo closes it, which is no news for the item's thread.
	Undone bool `json:"undone,omitempty"`
}

// keepIssue opens one issue for an item from elsewhere, and keeps its text current.
func (j *writer) keepIssue(ctx context.Context) error {
	a, w := j.action, j.record
	if i := slices.IndexFunc(a.Intake.Links, func(l wire.Link) bool { return strings.EqualFold(l.Repo, a.Place.Repo) }); w.Issue == nil && i >= 0 {
		w.Issue = new(a.Intake.Links[i])
	}
	if w.Issue != nil {
		return errors.Join(j.announce(ctx), j.updateIssue(ctx))
	}
	mayOpen := a.Create && a.Intake.State != wire.Deleted
	if !mayOpen && w.Trying.IsZero() {
		return wire.Skip("no issue was opened for this item")
	}
	to, err := j.audience(ctx)
	if err != nil {
		return err
	}
	if j.session, err = j.api.For(ctx, a.Place.Repo); err != nil {
		return err
	}
	switch found, err := j.findIssue(ctx); {
	case err != nil:
		return err
	case found != nil:
		w.Trying = time.Time{}
		return errors.Join(j.noteIssue(ctx, found), j.updateIssue(ctx))
	case !mayOpen:
		w.Trying = time.Time{}
		return wire.Skip("no issue was opened for this item")
	case j.mustWithhold(to):
		return j.decline(ctx, a.Place.Repo+" is public and the item is private; set allow_public on the route to copy it there",
			"I have not filed this: "+a.Place.Repo+" is public, and no route opens issues there with allow_public.")
	}
	return j.openIssue(ctx, to)
}

func (j *writer) mustWithhold(to markdown.Audience) bool {
	return to.Public && j.action.Intake.Private && !j.action.AllowPublic
}

// findIssue searches for the issue of a try that was never answered, or whose record was lost.
func (j *writer) findIssue(ctx context.Context) (*api.Issue, error) {
	self, err := j.api.Self(ctx)
	if err != nil {
		return nil, err
	}
	key, tried, read := markdown.IssueKey(&j.action.Intake), j.record.Trying, 0
	for issue, err := range j.issuesBy(ctx, self) {
		if err != nil {
			return nil, err
		}
		if markdown.MarkerIn(issue.Body).Key == key && self.MayBe(issue.User.Login, issue.User.IsBot()) {
			return issue, nil
		}
		if read++; read >= recentIssues && (tried.IsZero() || issue.CreatedAt.Before(tried.Add(-overlap))) {
			break
		}
	}
	return nil, nil
}

// issuesBy yields the repository's issues, newest first: Intake's own, or all if it has no known name.
func (j *writer) issuesBy(ctx context.Context, self api.Identity) iter.Seq2[*api.Issue, error] {
	path := "repos/" + j.place.Repo + "/issues?state=all&sort=created&direction=desc&per_page=100"
	if self.Login != "" {
		path += "&creator=" + url.QueryEscape(self.Login)
	}
	return api.Each[api.Issue](ctx, j.session, path)
}

func (j *writer) openIssue(ctx context.Context, to markdown.Audience) error {
	a, w := j.action, j.record
	// An item that is being retried has been counted.
	if w.Trying.IsZero() && a.MaxPerHour > 0 {
		if err := j.deps.Pacer.Spend(ctx, "github/route/"+a.Route, a.MaxPerHour); isSpent(err) {
			return j.decline(ctx, fmt.Sprintf("the route has opened its %d issues for this hour", a.MaxPerHour),
				fmt.Sprintf("I have not filed this: I file at most %d issues an hour. Please ask again later.", a.MaxPerHour))
		} else if err != nil {
			return err
		}
		w.Trying = j.deps.Clock.Now()
	}
	title, body := j.issueText(to)
	labels := without(j.labelsFor(to), nil)
	var issue api.Issue
	if err := j.create(ctx, "repos/"+j.place.Repo+"/issues", issueRequest{Title: title, Body: body, Labels: labels}, &issue); err != nil {
		return err
	}
	// Without push access, GitHub drops a new issue's labels and does not say so.
	if dropped := without(labels, issue.LabelNames()); len(dropped) > 0 {
		return errors.Join(j.noteIssue(ctx, &issue), j.updateIssue(ctx))
	}
	w.Digest = j.issueDigest()
	return j.noteIssue(ctx, &issue)
}

// labelsFor leaves out the labels that show a facet, where the draft is withheld: a facet may depend on the same files.
func (j *writer) labelsFor(to markdown.Audience) []string {
	in := &j.action.Intake
	if !to.WithholdsDraft(in) {
		return j.action.Labels
	}
	return slices.DeleteFunc(slices.Clone(j.action.Labels), func(label string) bool {
		_, isType := j.names().TypeOf(label)
		for _, facet := range in.Facets {
			if !isType && facet.Value != nil && strings.Contains(label, *facet.Value) {
				return true
			}
		}
		return false
	})
}

// isSpent tells a budget that is used up, which names its wait, from a store that is unavailable.
func isSpent(err error) bool {
	later, ok := errors.AsType[*wire.LaterError](err)
	return ok && later.After > 0
}

func (j *writer) issueText(to markdown.Audience) (title, body string) {
	if j.action.Overflow != nil {
		return markdown.Summary(j.action.Overflow, &j.action.Intake, to)
	}
	return markdown.Issue(&j.action.Intake, to, j.action.Thread...)
}

// issueDigest names what the Action wants the issue to say, whoever can read it.
func (j *writer) issueDigest() string {
	_, body := j.issueText(markdown.Audience{})
	if j.action.Overflow != nil {
		// Only the public text shows that an item may no longer be named.
		_, public := j.issueText(markdown.Audience{Public: true})
		body += public
	}
	return j.digestWith(body)
}

// firstIssue is the first release's wording of the issue, or "" once the thread has more to say.
func (j *writer) firstIssue(to markdown.Audience) string {
	if len(j.action.Thread) > 0 && !to.Public {
		return ""
	}
	return markdown.FirstIssue(&j.action.Intake, to)
}

func (j *writer) digestWith(body string) string {
	return markdown.Digest(fmt.Sprint(body, j.action.Intake.Sensitive, j.action.Labels))
}

func (j *writer) noteIssue(ctx context.Context, issue *api.Issue) error {
	in, w := &j.action.Intake, j.record
	w.Issue = &wire.Link{Repo: j.place.Repo, Number: issue.Number, URL: issue.HTMLURL}
	w.MessageAt = j.deps.Clock.Now()
	if !issue.IsClosed() {
		j.noteIncident()
	}
	for _, label := range j.action.Labels {
		if slices.Contains(issue.LabelNames(), label) {
			w.Labels = append(w.Labels, wire.LabelChange{Name: label, At: issue.CreatedAt})
		}
	}
	if err := j.deps.State.Note(ctx, openedKey(j.place.Repo, issue), openedIssue{Source: in.Source, ID: in.ID}); err != nil {
		return err
	}
	return j.announce(ctx)
}

// announce tells the worker of the issue, until the item shows the link.
func (j *writer) announce(ctx context.Context) error {
	in, link := &j.action.Intake, j.record.Issue
	linked := slices.ContainsFunc(in.Links, func(l wire.Link) bool { return strings.EqualFold(l.Repo, link.Repo) && l.Number == link.Number })
	hasNoItem := j.deps.Standalone || j.action.Overflow != nil || in.State == wire.Deleted
	if linked || hasNoItem {
		return nil
	}
	return j.deps.Bus.Publish(ctx, wire.Event{ID: in.ID, Source: in.Source, Update: &wire.Update{Link: link}})
}

// updateIssue never opens or closes the issue, and leaves a title or body that a person has edited.
func (j *writer) updateIssue(ctx context.Context) error {
	in, w := &j.action.Intake, j.record
	if w.Digest == j.issueDigest() || w.Digest == j.digestWith(j.firstIssue(markdown.Audience{})) && in.State != wire.Deleted {
		return nil
	}
	j.place = wire.Place{Connector: connectorName, Repo: w.Issue.Repo, Number: w.Issue.Number}
	if err := j.reread(ctx); err != nil {
		return err
	}
	to, err := j.audience(ctx)
	if err != nil {
		return err
	}
	deleted := in.State == wire.Deleted
	if j.mustWithhold(to) && !deleted {
		return wire.Skip(j.place.Repo + " has become public, so the private item is not copied there any more")
	}
	title, body := j.issueText(to)
	titleEdited, bodyEdited := markdown.Edited(j.issue.Title, j.issue.Body)
	// Text that must go, goes whoever has touched it, but once: a withdrawn issue's marker has the new title.
	newTitle, _ := markdown.Edited(title, j.issue.Body)
	withdraw := newTitle && (deleted || to.Public && in.Sensitive)
	shown := markdown.Digest(j.issue.Body)
	isCurrent := shown == markdown.Digest(body) || j.issue.Body != "" && shown == markdown.Digest(j.firstIssue(to))
	if (withdraw || !bodyEdited) && !isCurrent {
		request := issueRequest{Body: body}
		if (withdraw || !titleEdited) && title != j.issue.Title {
			request.Title = title
		}
		w.Digest = ""
		if err := j.send(ctx, http.MethodPatch, j.issuePath(), request); err != nil {
			return err
		}
	}
	if !deleted && !j.issue.IsClosed() {
		shown, action := *j, *j.action
		shown.action, action.Labels = &action, j.labelsFor(to)
		if err := shown.syncLabels(ctx, true); err != nil {
			return err
		}
	}
	w.Digest, w.Trying = j.issueDigest(), time.Time{}
	return nil
}
