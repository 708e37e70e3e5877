package github

import (
	"context"
	"slices"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/connectors/github/internal/timeline"
	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

func openedKey(repo string, issue *api.Issue) string { return "github/opened/" + issueID(repo, issue) }

func hasIssueMarker(issue *api.Issue) bool {
	return markdown.MarkerIn(issue.Body).Kind == markdown.KindIssue
}

// isMarkedAsOwn reports whether an issue says that Intake opened it, for an item or as a sub-issue.
func isMarkedAsOwn(issue *api.Issue) bool {
	kind := markdown.MarkerIn(issue.Body).Kind
	return kind == markdown.KindIssue || kind == markdown.KindTicket
}

// openedByIntake makes no call to GitHub. The store knows an issue whose marker a person has edited away.
func (c *Connector) openedByIntake(ctx context.Context, repo string, issue *api.Issue) (bool, error) {
	author, bot := issue.User.Login, issue.User.IsBot()
	self := c.api.KnownSelf()
	mayBeOwn := self == nil || self.MayBe(author, bot)
	if hasIssueMarker(issue) && (mayBeOwn || bot) {
		return true, nil
	}
	if !mayBeOwn {
		return false, nil
	}
	return c.deps.State.Noted(ctx, openedKey(repo, issue), new(openedIssue))
}

// publish stores an Event, unless all its news is a label of a backfill or its undoing.
// The worker did not ask for that label, so it would take it for a person's and comment.
func (c *Connector) publish(ctx context.Context, event wire.Event) error {
	if echo, err := c.echoesBackfill(ctx, event); echo || err != nil {
		return err
	}
	if err := c.followTicket(ctx, &event); err != nil {
		return err
	}
	return c.deps.Bus.Publish(ctx, event)
}

func (c *Connector) echoesBackfill(ctx context.Context, event wire.Event) (bool, error) {
	if event.Update != nil || event.Origin.Change.Editor != "" || event.Origin.Place.Number == 0 || event.Origin.CreatedAt.IsZero() {
		return false, nil
	}
	record := &store.Record{Source: connectorName, ID: event.ID, Kind: wire.Annotate.On(connectorName)}
	if err := c.deps.State.LoadRecord(ctx, record); err != nil || record.Run == "" {
		return false, err
	}
	item, err := c.deps.State.Item(ctx, connectorName, event.ID)
	if item == nil {
		return false, err
	}
	own := slices.Concat(record.Written.Labels, record.Written.Removed)
	others := func(labels []string) []string {
		return slices.DeleteFunc(slices.Sorted(slices.Values(labels)), func(l string) bool { return slices.ContainsFunc(own, timeline.Named(l)) })
	}
	bus.Tidy(&event)
	known := &item.Intake
	return event.Title == known.Title && event.Body == known.Body && event.State == known.State && event.URL == known.URL &&
		event.IsPrivate() == known.Private && slices.Equal(others(event.Labels), others(known.Labels)), nil
}
