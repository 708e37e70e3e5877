package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// paceName is shared by all repositories, because GitHub limits the writer and not the place.
	paceName = "github"
	// hiddenPatience is how long a write waits for a repository that answers 404.
	hiddenPatience = 24 * time.Hour
)

// pauseName is what a rate limit pauses: every write with a token, and one installation's with an App.
func pauseName(installation int64) string {
	if installation == 0 {
		return paceName
	}
	return fmt.Sprintf("%s/installation/%d", paceName, installation)
}

var errNoCredentials = wire.Permanent(errors.New("writing to GitHub needs github.token or github.app"))

// issueRequest opens an issue, or changes the fields that it has.
type issueRequest struct {
	Title       string   `json:"title,omitempty"`
	Body        string   `json:"body,omitempty"`
	Labels      []string `json:"labels,omitempty"`
	Parent      int64    `json:"parent_issue_id,omitempty"`
	State       string   `json:"state,omitempty"`
	Reason      string   `json:"state_reason,omitempty"`
	DuplicateOf int64    `json:"duplicate_issue_id,omitempty"`
}

var reopening = issueRequest{State: "open", Reason: "reopened"}

func closing(reason wire.Resolution) issueRequest {
	return issueRequest{State: "closed", Reason: string(reason)}
}

// writer carries out one Action.
type writer struct {
	*Connector
	action  *wire.Action
	record  *wire.Written
	save    func() error
	session *api.Session
	// place is where the issue is now, and issue is how it looked when it was reread.
	place wire.Place
	issue *api.Issue
	// forgiven is a label that may return although it was taken off.
	forgiven string
	// outrun is set when a person's choice of type finds a later one on the issue.
	outrun error
}

// Apply makes GitHub show what the Action wants, and notes in w what it did. It
// calls save, which may be nil, directly before each write, and stops at its error.
func (c *Connector) Apply(ctx context.Context, a *wire.Action, w *wire.Written, save func() error) error {
	if !c.cfg.HasCredentials() {
		return errNoCredentials
	}
	if save == nil {
		save = func() error { return nil }
	}
	job := &writer{Connector: c, action: a, record: w, save: save, place: a.Place}
	var err error
	switch a.Kind.Verb() {
	case wire.Annotate:
		err = job.annotate(ctx)
	case wire.OpenIssue:
		if err = job.keepIssue(ctx); err == nil {
			err = job.followIncident(ctx)
		}
	case wire.Say:
		err = job.say(ctx)
	case wire.Decide:
		err = job.decide(ctx)
	case wire.Split:
		err = newSplitter(job).run(ctx)
	case wire.Close:
		err = job.closeAsDuplicate(ctx)
	default:
		err = wire.Permanent(fmt.Errorf("the GitHub connector cannot carry out %q", a.Kind))
	}
	return job.outcome(ctx, err)
}

// outcome shares a rate limit with the other processes, and turns a place that is closed to writes into a Skip.
func (j *writer) outcome(ctx context.Context, err error) error {
	if limit, ok := errors.AsType[*api.Limit](err); ok {
		if err := j.deps.Pacer.Pause(ctx, pauseName(limit.Installation), api.LimitWait(err)); err != nil {
			j.deps.Log.Warn("cannot tell the fleet of a rate limit", "error", err)
		}
	}
	refusal, ok := errors.AsType[*api.Refusal](err)
	switch {
	case !ok:
		return err
	case api.Hidden(err):
		return j.awaitAccess(refusal)
	case refusal.Status == http.StatusGone && j.issuesAreOff(refusal):
		return fmt.Errorf("%w; turn issues on in the settings of %s", err, j.place.Repo)
	case refusal.Status == http.StatusGone:
		return wire.Skip("gone from GitHub: " + refusal.Message)
	case refusal.Status != http.StatusForbidden:
		return err
	case strings.Contains(refusal.Message, "archived") || strings.Contains(refusal.Message, "locked"):
		return wire.Skip(refusal.Message)
	}
	return fmt.Errorf("%w; the token or App needs the permission \"Issues: Read and write\" there", err)
}

// issuesAreOff tells the 410 of a repository without issues from that of a deleted issue.
func (j *writer) issuesAreOff(refusal *api.Refusal) bool {
	return j.place.Number == 0 || strings.Contains(refusal.Message, "disabled")
}

// awaitAccess keeps a write for a repository that may come back, and at last makes it a dead letter.
func (j *writer) awaitAccess(refusal *api.Refusal) error {
	err := fmt.Errorf("%s does not exist, or the token or App has no access to it: %w", j.place.Repo, refusal)
	// A revision is no earlier than its input's arrival, in milliseconds.
	if revision := j.action.Intake.Revision; revision > 0 && j.deps.Clock.Since(time.UnixMilli(revision)) > hiddenPatience {
		return wire.Permanent(err)
	}
	return wire.Later(err, 0)
}

// reread fetches the issue, and follows it through a rename or a transfer.
func (j *writer) reread(ctx context.Context) (err error) {
	if j.session, err = j.api.For(ctx, j.place.Repo); err != nil {
		return err
	}
	j.issue = new(api.Issue)
	if err := j.session.Get(ctx, j.issuePath(), j.issue); api.Gone(err) && api.Status(err) == http.StatusNotFound {
		return wire.Skip(fmt.Sprintf("%s#%d is gone", j.place.Repo, j.place.Number))
	} else if err != nil {
		return err
	}
	now := j.issue.Repo()
	if now == "" || strings.EqualFold(now, j.place.Repo) {
		return nil
	}
	if !j.cfg.For(now).Listed || !j.cfg.For(now).Write {
		repo, err := j.api.Repo(ctx, j.place.Repo)
		if err != nil {
			return err
		}
		if renamed := strings.EqualFold(repo.FullName, now); !renamed {
			return wire.Skip("the issue has moved to " + now + ", where Intake does not write")
		}
	}
	j.place = wire.Place{Connector: connectorName, Repo: now, Number: j.issue.Number}
	return nil
}

func (j *writer) issuePath() string { return api.IssuePath(j.place.Repo, j.place.Number) }

// audience asks who can read the repository now.
func (j *writer) audience(ctx context.Context) (markdown.Audience, error) {
	repo, err := j.api.Repo(ctx, j.place.Repo)
	return markdown.Audience{Public: !knownPrivate(repo), Repo: j.place.Repo, RepoURL: repo.HTMLURL, Standalone: j.deps.Standalone}, err
}

// slot waits for the turn to write.
func (j *writer) slot(ctx context.Context) error {
	if installation := j.session.Installation; installation != 0 {
		// With no interval, this only asks whether the installation is paused.
		if err := j.deps.Pacer.Pace(ctx, pauseName(installation), 0); err != nil {
			return err
		}
	}
	return j.deps.Pacer.Pace(ctx, paceName, j.cfg.WriteInterval)
}

// send makes a write that is safe to repeat, and needs nothing recorded first.
func (j *writer) send(ctx context.Context, method, path string, body any) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	if err := j.save(); err != nil {
		return err
	}
	return j.session.Send(ctx, method, path, body, nil)
}

// create makes a write that cannot be repeated safely. Trying stays set while its outcome is in doubt.
func (j *writer) create(ctx context.Context, path string, body, into any) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	if j.cfg.WritesPerHour > 0 {
		if err := j.deps.Pacer.Spend(ctx, paceName, store.Allowance(ctx, j.cfg.WritesPerHour)); err != nil {
			return err
		}
	}
	tried := j.record.Trying
	if tried.IsZero() {
		j.record.Trying = j.deps.Clock.Now()
	}
	if err := j.save(); err != nil {
		j.record.Trying = tried
		return err
	}
	if err := j.session.Send(ctx, http.MethodPost, path, body, into); err != nil {
		return err
	}
	j.record.Trying = time.Time{}
	return nil
}
