package github

import (
	"context"

	"intake/connectors/github/internal/api"
	"intake/internal/wire"
)

// announceClosure tells an item that the issue which Intake opened for it is closed. The worker ignores a repeat.
func (c *Connector) announceClosure(ctx context.Context, repo string, issue *api.Issue) error {
	if !issue.IsClosed() {
		return nil
	}
	var item openedIssue
	if known, err := c.deps.State.Noted(ctx, openedKey(repo, issue), &item); !known || err != nil || item.Undone {
		return err
	}
	if item.Source == wire.OverflowSource {
		// A summary is no item.
		return nil
	}
	closure := &wire.Closure{Issue: wire.Link{Repo: repo, Number: issue.Number, URL: issue.HTMLURL}, Resolution: issueFacts(issue).Resolution}
	return c.deps.Bus.Publish(ctx, wire.Event{ID: item.ID, Source: item.Source, Update: &wire.Update{Closure: closure}})
}
