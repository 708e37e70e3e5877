package github

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/connectors/github/internal/timeline"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

// historyReaders stays well below GitHub's limit on concurrent requests.
const historyReaders = 4

// pastIssue is an Issue with what its timeline starts from.
type pastIssue struct {
	Issue
	state timeline.Issue
}

// Patiently calls try again after a rate limit, however long the wait, and a few times during an outage.
func (c *Connector) Patiently(ctx context.Context, try func() error) error {
	return c.deps.Retry(ctx, func() error {
		err := try()
		if errors.Is(err, api.ErrLimited) && !c.cfg.HasCredentials() {
			// Without a token the wait is most of an hour, so the error must not ask for a retry.
			return errors.New(err.Error() + "; set GITHUB_TOKEN for a higher one")
		}
		return err
	})
}

// Issues yields a repository's issues, newest first, without pull requests and
// those that Intake opened. It waits out rate limits. An error ends it.
func (c *Connector) Issues(ctx context.Context, repo string, query Query) iter.Seq2[Issue, error] {
	return func(yield func(Issue, error) bool) {
		c.pastIssues(ctx, repo, query)(func(past pastIssue, err error) bool { return yield(past.Issue, err) })
	}
}

func (c *Connector) pastIssues(ctx context.Context, name string, query Query) iter.Seq2[pastIssue, error] {
	return func(yield func(pastIssue, error) bool) {
		var repo api.Repo
		var session *api.Session
		err := c.Patiently(ctx, func() (err error) {
			if session, err = c.api.For(ctx, name); err == nil {
				repo, err = c.api.Repo(ctx, name)
			}
			return err
		})
		if api.Status(err) == http.StatusUnauthorized {
			err = fmt.Errorf("%w; the token is wrong or has expired", err)
		} else if api.Hidden(err) {
			err = fmt.Errorf("there is no repository %s, or it is private and needs a token that can read it", name)
		}
		given := map[int]bool{}
		next := "repos/" + name + "/issues?sort=created&direction=desc&per_page=100&state=" + query.State
		for err == nil && next != "" {
			var page []api.Issue
			var reply api.Reply
			if err = c.Patiently(ctx, func() (err error) {
				page = nil
				reply, err = session.Do(ctx, api.Request{Path: next}, &page)
				return err
			}); err != nil {
				break
			}
			for i := range page {
				issue := &page[i]
				// An issue filed meanwhile pushes one onto the next page too.
				if issue.IsPullRequest() || isMarkedAsOwn(issue) || given[issue.Number] {
					continue
				}
				if given[issue.Number] = true; !yield(c.pastIssue(named(repo, name), issue), nil) || len(given) == query.Limit {
					return
				}
			}
			next = reply.Next
		}
		if err != nil {
			yield(pastIssue{}, err)
		}
	}
}

func (c *Connector) pastIssue(repo api.Repo, issue *api.Issue) pastIssue {
	past := pastIssue{Issue: Issue{Event: issueEvent(repo, issue)}, state: timeline.Of(issue)}
	bus.Tidy(&past.Event)
	typeOf := c.anyTypeOf(repo.FullName)
	for _, label := range append(issue.LabelNames(), issue.Type.Name) {
		if kind, ok := typeOf(label); ok && !slices.Contains(past.Labelled, kind) {
			past.Labelled = append(past.Labelled, kind)
		}
	}
	return past
}

// anyTypeOf knows the customary label names as well as the configured ones.
func (c *Connector) anyTypeOf(repo string) timeline.TypeOf {
	configured := c.cfg.For(repo).Labels
	return func(label string) (wire.Type, bool) {
		if kind, ok := configured.TypeOf(label); ok {
			return kind, true
		}
		return lexicon.TypeOf(label)
	}
}

// Example is an issue and what was done with it.
type Example struct {
	Event wire.Event
	// Type is set if it has one type, which a person with triage rights applied: not a form, a bot or Intake.
	Type wire.Type
	// Labels are a person's, or may be. Automatic are a bot's or a form's, and Own are Intake's.
	Labels, Automatic, Own []string
	// Assignees leaves out those whom Intake assigned.
	Assignees []string
}

// History reads a repository's newest issues, up to limit (0 is all), newest first. Each labelled issue costs a request.
func (c *Connector) History(ctx context.Context, repo string, limit int) ([]Example, error) {
	var issues []pastIssue
	for issue, err := range c.pastIssues(ctx, repo, Query{State: "all", Limit: limit}) {
		if err != nil {
			return nil, err
		}
		issues = append(issues, issue)
	}
	examples := make([]Example, len(issues))
	readers, ctx := errgroup.WithContext(ctx)
	readers.SetLimit(historyReaders)
	for i, issue := range issues {
		readers.Go(func() error {
			return c.Patiently(ctx, func() (err error) {
				examples[i], err = c.example(ctx, issue)
				return err
			})
		})
	}
	return examples, readers.Wait()
}

func (c *Connector) example(ctx context.Context, issue pastIssue) (Example, error) {
	event := &issue.Event
	e := Example{Event: *event}
	if assignees := event.Origin.Issue.Assignees; len(assignees) > 0 {
		written, err := c.written(ctx, event.ID)
		if err != nil {
			return e, err
		}
		e.Assignees = slices.DeleteFunc(slices.Clone(assignees), func(name string) bool { return strings.EqualFold(name, written.Assignee.Name) })
	}
	if len(event.Labels)+len(issue.Labelled) == 0 {
		return e, nil
	}
	line, err := c.timelineOf(ctx, event, issue.state, nil)
	if err != nil {
		return e, err
	}
	for _, label := range event.Labels {
		switch line.AddedBy(label).Who {
		case timeline.Intake:
			e.Own = append(e.Own, label)
		case timeline.Form, timeline.OtherBot:
			e.Automatic = append(e.Automatic, label)
		default:
			e.Labels = append(e.Labels, label)
		}
	}
	if len(issue.Labelled) != 1 {
		return e, nil
	}
	choice, err := c.choice(ctx, event.Project, line, c.anyTypeOf(event.Project))
	e.Type = choice.Chosen()
	return e, err
}

// Labels lists the names of a repository's labels.
func (c *Connector) Labels(ctx context.Context, repo string) ([]string, error) {
	session, err := c.api.For(ctx, repo)
	if err != nil {
		return nil, err
	}
	labels, err := api.All[api.Named](ctx, session, "repos/"+repo+"/labels?per_page=100")
	var names []string
	for _, label := range labels {
		names = append(names, label.Name)
	}
	return names, err
}

// SuggestLabels picks a repository's own label for each type that it has one for, preferring the most used.
func (*Connector) SuggestLabels(labels []string, uses map[string]int) config.Labels {
	return lexicon.Suggest(labels, uses)
}
