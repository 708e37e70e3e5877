package github

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/wire"
)

const (
	// maxSwept bounds the open issues that a repository's first poll reads.
	maxSwept = 1000
	// maxSweptLookups bounds those whose labels are traced to a person, at a request each.
	maxSweptLookups = 100
)

func sinceParam(t time.Time) string { return "since=" + t.UTC().Format(time.RFC3339) }

// pollIssues follows the one list that shows every change to an issue or a pull request.
func (p *poller) pollIssues(ctx context.Context) error {
	list := &p.cursor.Issues
	path := "repos/" + p.name + "/issues?state=all&sort=updated&direction=desc&per_page=100&" + sinceParam(list.since())
	issues, reply, err := changesSince(ctx, p.session, path, list, func(i *api.Issue) time.Time { return i.UpdatedAt })
	if err != nil || reply.Unchanged {
		return err
	}
	var latest time.Time
	var failures error
	for _, issue := range issues {
		latest = issue.UpdatedAt
		err := p.takeIn(ctx, issue)
		if errors.Is(err, api.ErrLimited) || ctx.Err() != nil {
			return err
		}
		// One issue's trouble holds up no other. It holds the cursor back while a retry may mend it.
		if wire.IsPermanent(err) {
			p.deps.Log.Warn("cannot read all of an issue", "repo", p.name, "number", issue.Number, "error", err)
		} else if failures == nil {
			failures = err
		}
	}
	if failures != nil {
		return failures
	}
	p.changed = p.changed || latest.After(list.Latest)
	list.advance(latest, reply.ETag)
	return nil
}

func (p *poller) takeIn(ctx context.Context, issue *api.Issue) error {
	repo, err := p.repository(ctx)
	if err != nil {
		return err
	}
	list, event := &p.cursor.Issues, issueEvent(repo, issue)
	digest := digestOf(&event, issue.Type.Name, strconv.Itoa(issue.CommentCount()))
	switch {
	case list.has(digest):
		return nil
	case issue.IsPullRequest():
		err = p.optional("reviews", func() error { return p.pollReviews(ctx, repo, issue.Number) })
	case !issue.IsClosed() || !event.UpdatedAt.Before(p.cursor.Floor):
		err = p.publishIssue(ctx, event, issue, true)
	}
	if err == nil {
		list.note(digest, event.UpdatedAt)
		p.changed = true
	}
	return err
}

// publishIssue publishes an issue and, if thorough, people's choice of its type and their new comments.
func (p *poller) publishIssue(ctx context.Context, event wire.Event, issue *api.Issue, thorough bool) error {
	if _, err := p.api.Self(ctx); err != nil {
		return err
	}
	if own, err := p.openedByIntake(ctx, event.Project, issue); err != nil {
		return err
	} else if own {
		return p.announceClosure(ctx, event.Project, issue)
	}
	p.markTicket(&event)
	item := event
	var trustErr error
	if thorough || isInsider(issue.AuthorAssociation) {
		trustErr = p.addAuthorRights(ctx, &item, issue.AuthorAssociation)
	}
	if !thorough {
		item.Origin.FormType = formType(issue, p.cfg.For(p.name).Labels.TypeOf)
		return errors.Join(trustErr, p.deps.Bus.Publish(ctx, item))
	}
	mayHaveChoice, lookupErr := p.mayHaveChoice(ctx, event.ID, issue)
	if mayHaveChoice {
		lookupErr = p.addChoice(ctx, &item, timeline.Of(issue), nil)
	}
	approvalErr := p.addApproval(ctx, &item, timeline.Of(issue), nil)
	p.spareOld(&item)
	if err := errors.Join(lookupErr, trustErr, approvalErr, p.publish(ctx, item)); err != nil {
		return err
	}
	if !issue.MayHaveComments() || event.UpdatedAt.Before(p.cursor.Floor) {
		return nil
	}
	return p.pollComments(ctx, event)
}

// mayHaveChoice spares the look-up for an issue that has no type and never had one from a person.
func (p *poller) mayHaveChoice(ctx context.Context, id string, issue *api.Issue) (bool, error) {
	if formType(issue, p.cfg.For(p.name).Labels.TypeOf) != "" || slices.ContainsFunc(issue.LabelNames(), p.otherKinds(p.name)) {
		return true, nil
	}
	item, err := p.deps.State.Item(ctx, connectorName, id)
	return item != nil && (item.Intake.DecidedBy == wire.ByPerson || item.Triage.OtherKind != ""), err
}

// spareOld keeps writes off what was there before watching began. The worker
// does so for issues older than the store; a repository may join much later.
func (p *poller) spareOld(event *wire.Event) {
	if event.UpdatedAt.Before(p.cursor.Floor) && !event.Origin.CreatedAt.Before(p.deps.State.Began()) {
		event.Origin.Place = wire.Place{}
	}
}

func (p *poller) pollComments(ctx context.Context, item wire.Event) error {
	list, from := &p.cursor.Issues, p.newFrom()
	path := api.IssuePath(p.name, item.Origin.Place.Number) + "/comments?per_page=100&" + sinceParam(from)
	comments, err := api.All[api.Comment](ctx, p.session, path)
	if err != nil && !api.Unavailable(err) {
		return err
	}
	for _, comment := range comments {
		said := personsComment(comment)
		if said == nil || said.At.Before(from) || list.has(said.ID) {
			continue
		}
		event := item
		event.Update = &wire.Update{Comment: said}
		if err := p.addRights(ctx, &event, comment.AuthorAssociation); err != nil {
			return err
		}
		if err := p.deps.Bus.Publish(ctx, event); err != nil {
			return err
		}
		list.note(said.ID, said.At)
		p.changed = true
	}
	return nil
}

// newFrom is the earliest that a comment or review can be dated and still be news.
func (p *poller) newFrom() time.Time {
	if since := p.cursor.Issues.since(); since.After(p.cursor.Floor) {
		return since
	}
	return p.cursor.Floor
}

func (p *poller) pollReviews(ctx context.Context, repo api.Repo, number int) error {
	pull, from := fmt.Sprintf("repos/%s/pulls/%d", p.name, number), p.newFrom()
	reviews, err := api.All[api.Review](ctx, p.session, pull+"/reviews?per_page=100")
	if err != nil {
		return err
	}
	comments, err := api.All[api.Comment](ctx, p.session, pull+"/comments?per_page=100&"+sinceParam(from))
	publish := func(event wire.Event, asks bool, association string) {
		if err != nil || !asks || event.UpdatedAt.Before(from) {
			return
		}
		if err = p.addAuthorRights(ctx, &event, association); err == nil {
			err = p.publishOnce(ctx, &p.cursor.Issues, event)
		}
	}
	for _, review := range reviews {
		event, asks := reviewEvent(repo, review)
		publish(event, asks, review.AuthorAssociation)
	}
	for _, comment := range comments {
		event, asks := reviewCommentEvent(repo, comment)
		publish(event, asks, comment.AuthorAssociation)
	}
	return err
}

// sweep publishes the issues that were open when watching began, newest first.
func (p *poller) sweep(ctx context.Context) error {
	taken := 0
	for issue, err := range api.Each[api.Issue](ctx, p.session, "repos/"+p.name+"/issues?state=open&sort=created&direction=desc&per_page=100") {
		if err != nil {
			return err
		}
		if issue.IsPullRequest() || issue.IsClosed() || !issue.UpdatedAt.Before(p.cursor.Issues.since()) {
			continue
		}
		repo, err := p.repository(ctx)
		if err != nil {
			return err
		}
		event, thorough := issueEvent(repo, issue), taken < maxSweptLookups
		if !thorough {
			p.spareOld(&event)
		}
		if err := p.publishIssue(ctx, event, issue, thorough); err != nil {
			return err
		}
		if taken++; taken == maxSwept {
			p.deps.Log.Info("took in only the newest open issues; intake backfill reaches the rest", "repo", p.name, "issues", taken)
			break
		}
	}
	p.cursor.Swept, p.changed = true, true
	return nil
}
