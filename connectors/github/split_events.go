package github

import (
	"context"
	"slices"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/wire"
)

// announceTickets makes items of the issues that a list opened or updated, approved by whoever confirmed it.
func (s *splitter) announceTickets(ctx context.Context, done []wire.TicketRecord) error {
	for i := range done {
		t := &done[i]
		if t.Outcome != wire.TicketOpened && t.Outcome != wire.TicketUpdated {
			continue
		}
		issue, err := s.issueOf(ctx, t)
		if err == nil && issue != nil {
			err = s.announceTicket(ctx, t, issue)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *splitter) announceTicket(ctx context.Context, t *wire.TicketRecord, issue *api.Issue) error {
	in := &s.action.Intake
	parent := &wire.Parent{ID: in.ID, URL: in.URL}
	for i := range s.state.Tickets {
		if sibling := &s.state.Tickets[i]; slices.Contains(t.WaitsFor, sibling.Number) {
			blocker, err := s.issueOf(ctx, sibling)
			if err != nil {
				return err
			} else if blocker != nil {
				parent.Blockers = append(parent.Blockers, wire.Blocker{Number: blocker.Number, Closed: blocker.IsClosed(), At: blocker.UpdatedAt})
			}
		}
	}
	repo, err := s.api.Repo(ctx, t.Repo)
	if err != nil {
		return err
	}
	event := issueEvent(repo, issue)
	event.Origin.Ticket, event.Origin.Type, event.Origin.Change.Of = true, wire.Idea, wire.OtherPart
	if t.Outcome == wire.TicketUpdated {
		event.Origin.Change.Of = wire.TextPart
	}
	event.Update = &wire.Update{Family: &wire.Family{Parent: parent}}
	if s.mayRewrite(t, issue) {
		// The approval comes after Intake's own write, which GitHub dates to the second.
		event.Update.Approval = &wire.Approval{By: s.state.ApprovedBy, At: issue.UpdatedAt.Add(time.Millisecond)}
	}
	return s.deps.Bus.Publish(ctx, event)
}

// announceSubIssues tells the parent's item which issues hold its work now.
func (s *splitter) announceSubIssues(ctx context.Context, undone bool) error {
	if s.deps.Standalone {
		return nil
	}
	standing := []int{}
	for _, t := range s.state.Tickets {
		if !t.Retired {
			standing = append(standing, t.Number)
		}
	}
	in := &s.action.Intake
	return s.deps.Bus.Publish(ctx, wire.Event{ID: in.ID, Source: in.Source, Update: &wire.Update{Family: &wire.Family{SubIssues: standing, Undone: undone}}})
}

// mayBeOwn makes no call to GitHub, so it is true of any issue until Intake has learned its own name.
func (c *Connector) mayBeOwn(event *wire.Event) bool {
	self := c.api.KnownSelf()
	return event.Origin.Issue != nil && (self == nil || self.MayBe(event.Author, event.Origin.Bot))
}

// markTicket keeps a ticket from being triaged like a report. It does not approve it.
func (c *Connector) markTicket(event *wire.Event) {
	if _, marked := markdown.TicketKeyIn(event.Body); marked && c.mayBeOwn(event) {
		event.Origin.Ticket, event.Origin.Type = true, wire.Idea
	}
}

// followTicket marks the Event of a ticket's issue, and tells the tickets that wait for it of its state. It makes no call to GitHub.
func (c *Connector) followTicket(ctx context.Context, event *wire.Event) error {
	if !c.mayBeOwn(event) {
		return nil
	}
	c.markTicket(event)
	// A poll does not say what changed, and a deletion has no text.
	change := event.Origin.Change.Of
	if mayBeNews := change == wire.StatePart || change == "" && (event.Origin.Ticket || event.State != wire.Open); !mayBeNews {
		return nil
	}
	item, err := c.deps.State.Item(ctx, connectorName, event.ID)
	if item == nil || item.Intake.Parent == nil {
		return err
	}
	written, err := c.deps.State.Written(ctx, connectorName, item.Intake.Parent.ID, wire.Split.On(connectorName), wire.Place{})
	state := &wire.Blocker{Number: event.Origin.Issue.Number, Closed: event.State != wire.Open, At: event.UpdatedAt}
	for _, t := range written.Split.Tickets {
		if err == nil && slices.Contains(t.WaitsFor, state.Number) {
			err = c.deps.Bus.Publish(ctx, wire.Event{ID: t.Item, Source: connectorName, Update: &wire.Update{Family: &wire.Family{Blocker: state}}})
		}
	}
	return err
}
