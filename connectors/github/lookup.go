package github

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/connectors/github/internal/timeline"
	"intake/internal/wire"
)

const (
	lookupQueue   = "github"
	lookupVersion = 1
)

// lookup is an Event that may still lack what only GitHub's API can tell: who
// chose a type, or whether the author of a command or of the item is a triager.
type lookup struct {
	Version int        `json:"version"`
	Event   wire.Event `json:"event"`
	// Change and Issue are set when a person changed a type label or the issue's type.
	Change *timeline.Change `json:"change,omitempty"`
	Issue  timeline.Issue   `json:"issue,omitzero"`
	// Association is how a comment's author stands to the repository.
	Association string `json:"association,omitempty"`
	// Trust is set when the Event bears on the item's approval.
	Trust *trustQuestion `json:"trust,omitempty"`
}

func (l *lookup) needed() bool {
	return l.Change != nil || l.Trust != nil || l.Event.Update != nil && l.Event.Update.Comment.Addressed
}

func (c *Connector) handleLookup(ctx context.Context, data []byte) error {
	var job lookup
	if err := json.Unmarshal(data, &job); err != nil {
		return wire.Permanent(fmt.Errorf("read a GitHub look-up: %w", err))
	}
	if job.Version != lookupVersion {
		return wire.Permanent(fmt.Errorf("a GitHub look-up has version %d, and this release reads %d", job.Version, lookupVersion))
	}
	if err := c.complete(ctx, &job); err != nil {
		return err
	}
	onlyTrust := job.Trust != nil && job.Change == nil
	if onlyTrust && !tellsOfTrust(&job.Event) {
		return nil
	}
	if (job.Event.Update != nil || onlyTrust) && !job.Event.UpdatedAt.IsZero() {
		// The issue went ahead. This late copy must lose the tie with a change in the same second, such as its closing.
		job.Event.UpdatedAt = job.Event.UpdatedAt.Add(-time.Nanosecond)
	}
	return c.publish(ctx, job.Event)
}

// complete adds to the Event what it lacks.
func (c *Connector) complete(ctx context.Context, job *lookup) error {
	var err error
	if job.Change != nil {
		err = c.addChoice(ctx, &job.Event, job.Issue, job.Change)
	} else if job.Event.Update != nil {
		err = c.addRights(ctx, &job.Event, job.Association)
	}
	if err != nil || job.Trust == nil {
		return err
	}
	return c.addTrust(ctx, &job.Event, job.Trust)
}

// addChoice adds what people and forms say of the issue's type. announced is the change that a webhook reported, if any.
func (c *Connector) addChoice(ctx context.Context, event *wire.Event, issue timeline.Issue, announced *timeline.Change) error {
	line, err := c.timelineOf(ctx, event, issue, announced)
	if err != nil {
		return err
	}
	choice, err := c.choice(ctx, event.Project, line, c.cfg.For(event.Project).Labels.TypeOf)
	if err != nil {
		return err
	}
	if choice.Triage != nil {
		event.Update = &wire.Update{Triage: choice.Triage}
	}
	event.Origin.FormType = choice.Form
	return nil
}

func (c *Connector) timelineOf(ctx context.Context, event *wire.Event, issue timeline.Issue, announced *timeline.Change) (*timeline.Timeline, error) {
	changes, err := c.changes(ctx, event.Origin.Place)
	// A webhook may come from a repository that the credentials cannot see, and then it is all there is to go by.
	if webhookOnly := announced != nil && api.Hidden(err); err != nil && !webhookOnly {
		return nil, err
	}
	if announced != nil {
		changes = timeline.With(changes, *announced)
	}
	// Read after the events: Intake records a label before it adds it.
	written, err := c.written(ctx, event.ID)
	if err != nil {
		return nil, err
	}
	return c.timeline(ctx, issue, changes, written)
}

func (c *Connector) written(ctx context.Context, id string) (wire.Written, error) {
	return c.deps.State.Written(ctx, connectorName, id, wire.Annotate.On(connectorName), wire.Place{})
}

// changes reads an issue's label and type events.
func (c *Connector) changes(ctx context.Context, place wire.Place) ([]timeline.Change, error) {
	events, err := c.issueEvents(ctx, place)
	return changesIn(events), err
}

// issueEvents has none where the endpoint is not offered.
func (c *Connector) issueEvents(ctx context.Context, place wire.Place) ([]*api.IssueEvent, error) {
	if !c.canRead() {
		return nil, nil
	}
	session, err := c.api.For(ctx, place.Repo)
	var events []*api.IssueEvent
	if err == nil {
		events, err = api.All[api.IssueEvent](ctx, session, api.IssuePath(place.Repo, place.Number)+"/events?per_page=100")
	}
	if err != nil && !api.Unavailable(err) {
		return nil, err
	}
	return events, nil
}

func changesIn(events []*api.IssueEvent) (changes []timeline.Change) {
	for _, event := range events {
		kind, label := event.Event, event.Label.Name
		if (kind == "labeled" || kind == "unlabeled") && label != "" || strings.HasPrefix(kind, "issue_type_") {
			changes = append(changes, timeline.Change{
				Label: label, Removed: kind == "unlabeled" || kind == "issue_type_removed",
				Actor: event.Actor.Login, Bot: event.Actor.IsBot(), At: event.CreatedAt,
			})
		}
	}
	return changes
}

// canRead is false for a set-up with webhooks alone, which calls nothing.
func (c *Connector) canRead() bool { return c.cfg.HasCredentials() || c.cfg.WebhookSecret == "" }

func (c *Connector) timeline(ctx context.Context, issue timeline.Issue, changes []timeline.Change, w wire.Written) (*timeline.Timeline, error) {
	self, err := c.api.Self(ctx)
	return timeline.New(issue, changes, w, self), err
}

func (c *Connector) choice(ctx context.Context, repo string, line *timeline.Timeline, typeOf timeline.TypeOf) (timeline.Choice, error) {
	var failure error
	mayTriage := func(login string) bool {
		right, err := c.rightOf(ctx, repo, login)
		if err != nil {
			failure = err
		}
		// Where GitHub won't say, its own rule stands in: only triagers can change labels.
		return right != withheld
	}
	choice := line.Choice(typeOf, mayTriage)
	// A type label that no event explains may be a person's choice, which another kind must not take back.
	if choice.Chosen() == "" && !choice.Unexplained {
		choice.Triage = line.OtherKind(choice.Triage, c.otherKinds(repo), mayTriage)
	}
	return choice, failure
}

// otherKinds recognises the labels that say what kind an issue is, and stand for none of Intake's types.
func (c *Connector) otherKinds(repo string) func(label string) bool {
	names := c.cfg.For(repo).Labels
	return func(label string) bool { return !names.Has(label) && lexicon.IsKind(label, names) }
}

// formType is the type that the labels or the issue type of a new issue suggest.
func formType(issue *api.Issue, typeOf timeline.TypeOf) wire.Type {
	for _, label := range issue.LabelNames() {
		if kind, ok := typeOf(label); ok {
			return kind
		}
	}
	if kind, ok := lexicon.TypeOf(issue.Type.Name); ok {
		return kind
	}
	return ""
}
