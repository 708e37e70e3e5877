package github

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/connectors/github/settings"
	"intake/internal/wire"
)

// delivery is what one webhook says.
type delivery struct {
	// ignored says why there is no Event.
	ignored string
	lookup
	// issue is set when the Event is about one.
	issue *api.Issue
}

func ignore(format string, args ...any) (*delivery, error) {
	return &delivery{ignored: fmt.Sprintf(format, args...)}, nil
}

// envelope is what all the payloads that Intake reads have in common.
type envelope struct {
	Action string   `json:"action"`
	Repo   api.Repo `json:"repository"`
	Sender api.User `json:"sender"`
}

// issuePayload is the payload of an issue, a comment or a review.
type issuePayload struct {
	envelope
	Issue   *api.Issue   `json:"issue"`
	Label   api.Named    `json:"label"`
	Review  *api.Review  `json:"review"`
	Comment *api.Comment `json:"comment"`
	Changes struct {
		Title, Body *struct{ From string }

		OldIssue *api.Issue `json:"old_issue"`
		OldRepo  api.Repo   `json:"old_repository"`
		NewIssue *api.Issue `json:"new_issue"`
		NewRepo  *api.Repo  `json:"new_repository"`
	} `json:"changes"`
}

type alertPayload[Alert any] struct {
	envelope
	Alert *Alert `json:"alert"`
	// Ref is what was scanned. It is empty when a person dismissed or reopened the alert.
	Ref string `json:"ref"`
}

// edit names the issue's text before and after an edit.
func (p *issuePayload) edit() wire.Change {
	title, body := p.Issue.Title, p.Issue.Body
	after := wire.Hash(title, body)[:16]
	if p.Changes.Title != nil {
		title = p.Changes.Title.From
	}
	if p.Changes.Body != nil {
		body = p.Changes.Body.From
	}
	return wire.Change{Of: wire.TextPart, From: wire.Hash(title, body)[:16], To: after}
}

// parse reads the webhook whose X-GitHub-Event is name.
func (c *Connector) parse(name string, body []byte) (*delivery, error) {
	var d *delivery
	var err error
	switch name {
	case "issues":
		d, err = decodeWith(body, c.parseIssue)
	case "issue_comment":
		d, err = decodeWith(body, parseComment)
	case "pull_request_review":
		d, err = decodeWith(body, parseReview)
	case "pull_request_review_comment":
		d, err = decodeWith(body, parseReviewComment)
	case "dependabot_alert":
		d, err = decodeWith(body, parseDependabot)
	case "code_scanning_alert":
		d, err = decodeWith(body, parseCodeScanning)
	default:
		if !json.Valid(body) {
			return nil, errors.New("the body is not valid JSON")
		}
		return ignore("Intake does not use %.50q events", name)
	}
	switch {
	case err != nil || d.ignored != "":
		return d, err
	case !settings.IsRepo(d.Event.Project):
		return nil, errors.New("the payload has no repository.full_name")
	case !c.cfg.For(d.Event.Project).Listed:
		return ignore("%s is not in github.repos", d.Event.Project)
	}
	return d, nil
}

func decodeWith[P any](body []byte, read func(*P) (*delivery, error)) (*delivery, error) {
	var p P
	if err := json.Unmarshal(body, &p); err != nil {
		return nil, fmt.Errorf("the body is not valid JSON for this event: %w", err)
	}
	return read(&p)
}

func missing(field string) (*delivery, error) { return nil, fmt.Errorf("the payload has no %s", field) }

func (c *Connector) parseIssue(p *issuePayload) (*delivery, error) {
	if p.Issue == nil || p.Issue.Number == 0 {
		return missing("issue")
	}
	d := &delivery{issue: p.Issue}
	d.Event = issueEvent(p.Repo, p.Issue)
	change := timeline.Change{Actor: p.Sender.Login, Bot: p.Sender.IsBot(), At: d.Event.UpdatedAt}
	labels := c.cfg.For(d.Event.Project).Labels
	switch p.Action {
	case "opened":
		if old := p.Changes.OldIssue; old != nil {
			d.Event.Origin.MovedFrom = issueID(p.Changes.OldRepo.FullName, old)
		} else {
			// It is new, whatever the two clocks say.
			d.Event.Origin.CreatedAt, d.Event.Origin.Change.Of = time.Time{}, wire.Filing
			d.Event.Origin.FormType = formType(p.Issue, labels.TypeOf)
		}
	case "edited":
		d.Event.Origin.Change = p.edit()
	case "closed", "reopened":
		d.Event.Origin.Change.Of = wire.StatePart
	case "deleted":
		d.Event = withoutText(d.Event, wire.Deleted)
	case "transferred":
		if moved, to := p.Changes.NewIssue, p.Changes.NewRepo; moved != nil && to != nil && c.cfg.For(to.FullName).Listed {
			from := d.Event.ID
			d.Event = issueEvent(*to, moved)
			d.Event.Origin.MovedFrom = from
		} else {
			d.Event = withoutText(d.Event, wire.Closed)
			d.Event.Origin.Issue.Left = true
		}
	case "labeled", "unlabeled":
		d.Event.Origin.Change.Of = wire.OtherPart
		change.Label, change.Removed = p.Label.Name, p.Action == "unlabeled"
		if change.Removed {
			d.Event.Labels = slices.DeleteFunc(d.Event.Labels, func(l string) bool { return strings.EqualFold(l, change.Label) })
		}
		if _, isType := labels.TypeOf(change.Label); (isType || c.otherKinds(d.Event.Project)(change.Label)) && !change.Bot {
			d.Change, d.Issue = &change, timeline.Of(p.Issue)
		}
	case "assigned", "unassigned":
		d.Event.Origin.Change.Of = wire.OtherPart
	case "typed", "untyped":
		d.Event.Origin.Change.Of = wire.OtherPart
		if change.Removed = p.Action == "untyped"; !change.Bot {
			d.Change, d.Issue = &change, timeline.Of(p.Issue)
		}
	default:
		return ignore("an issue's being %.50q changes nothing for Intake", p.Action)
	}
	d.Trust = c.trustQuestionOf(p, change)
	return d, nil
}

func parseComment(p *issuePayload) (*delivery, error) {
	switch {
	case p.Issue == nil || p.Issue.Number == 0:
		return missing("issue")
	case p.Comment == nil:
		return missing("comment")
	case p.Action != "created":
		return ignore("only new comments are read")
	case p.Issue.IsPullRequest():
		return ignore("the comment is on a pull request")
	}
	comment := personsComment(p.Comment)
	if comment == nil {
		return ignore("the comment is a bot's, or Intake's own")
	}
	d := &delivery{issue: p.Issue}
	d.Event = issueEvent(p.Repo, p.Issue)
	d.Event.Update, d.Event.Origin.Change.Of = &wire.Update{Comment: comment}, wire.OtherPart
	d.Association = p.Comment.AuthorAssociation
	return d, nil
}

func parseReview(p *issuePayload) (*delivery, error) {
	if p.Review == nil {
		return missing("review")
	}
	event, asks := reviewEvent(p.Repo, p.Review)
	return p.feedback(event, asks, p.Review.AuthorAssociation)
}

func parseReviewComment(p *issuePayload) (*delivery, error) {
	if p.Comment == nil {
		return missing("comment")
	}
	event, asks := reviewCommentEvent(p.Repo, p.Comment)
	if p.Action == "deleted" {
		return p.deliver(withoutText(event, wire.Deleted))
	}
	return p.feedback(event, asks, p.Comment.AuthorAssociation)
}

func (e *envelope) feedback(event wire.Event, asks bool, association string) (*delivery, error) {
	if !asks {
		return ignore("the review is empty or only approves")
	}
	d, err := e.deliver(event)
	if event.Describes() {
		d.Trust = &trustQuestion{Association: association}
	}
	return d, err
}

// deliver marks an item's first webhook, which must lose to any other of the same second.
func (e *envelope) deliver(event wire.Event) (*delivery, error) {
	if e.Action == "created" || e.Action == "submitted" {
		event.Origin.Change.Of = wire.Filing
	}
	return &delivery{lookup: lookup{Event: event}}, nil
}

func parseDependabot(p *alertPayload[api.DependabotAlert]) (*delivery, error) {
	if p.Alert == nil {
		return missing("alert")
	}
	return p.deliver(dependabotEvent(p.Repo, p.Alert))
}

func parseCodeScanning(p *alertPayload[api.CodeScanningAlert]) (*delivery, error) {
	if p.Alert == nil {
		return missing("alert")
	}
	event := codeScanningEvent(p.Repo, p.Alert)
	if ref := cmp.Or(p.Ref, p.Alert.Instance().Ref); isSideRef(p.Repo, ref) {
		if p.Action != "closed_by_user" {
			return ignore("the alert is about %.100q, not the default branch", ref)
		}
		// A dismissal holds on every branch. Without text, it makes no new item.
		event = withoutText(event, wire.Closed)
	}
	if p.Action == "fixed" {
		// A fixed alert's state may be null.
		event.State = wire.Resolved
	}
	if p.Alert.UpdatedAt.IsZero() && cmp.Or(p.Action, "created") != "created" {
		// Nothing dates a reopening, so its arrival must.
		event.UpdatedAt = time.Time{}
	}
	return p.deliver(event)
}
