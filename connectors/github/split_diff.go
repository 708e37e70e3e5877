package github

import (
	"context"
	"fmt"
	"slices"

	"intake/connectors/github/internal/markdown"
	"intake/internal/engine/split"
	"intake/internal/wire"
)

// change is one write that would bring the issues to the text.
type change struct {
	outcome wire.TicketOutcome
	// ticket is an index of the Breakdown and record one of the record's tickets, or -1.
	ticket, record int
	// name stays the same while the change does, so that one that a triager left out is known again.
	name string
}

// difference is how the issues that Intake opened stand to the tickets that the text calls for.
type difference struct {
	state *wire.SplitRecord
	// records gives the record of each ticket that has one.
	records map[int]int
	changes []change
}

func (s *splitter) difference(ctx context.Context) (*difference, error) {
	d := &difference{state: s.state, records: map[int]int{}}
	taken := map[int]bool{}
	for i := range s.order.Tickets {
		key := s.order.Tickets[i].Key()
		if r := slices.IndexFunc(s.state.Tickets, func(t wire.TicketRecord) bool { return t.Key == key }); r >= 0 && !taken[r] {
			d.records[i], taken[r] = r, true
		}
	}
	if err := s.matchReworded(ctx, d, taken); err != nil {
		return nil, err
	}
	for i := range s.order.Tickets {
		d.compare(&s.order.Breakdown, i)
	}
	for r, record := range s.state.Tickets {
		if !taken[r] && !record.Retired {
			d.add(change{wire.TicketClosed, -1, r, record.Key})
		}
	}
	return d, nil
}

// matchReworded keeps the issue of a requirement whose wording was edited. The record holds no text, so the titles are read from GitHub.
func (s *splitter) matchReworded(ctx context.Context, d *difference, taken map[int]bool) error {
	var tickets, records []int
	var now, old []string
	for i := range s.order.Tickets {
		if _, matched := d.records[i]; !matched {
			tickets, now = append(tickets, i), append(now, s.to.TicketTitle(&s.order.Tickets[i]))
		}
	}
	for r := range s.state.Tickets {
		if taken[r] || s.state.Tickets[r].Retired || len(tickets) == 0 {
			continue
		}
		issue, err := s.issueOf(ctx, &s.state.Tickets[r])
		if err != nil {
			return err
		} else if issue != nil {
			records, old = append(records, r), append(old, issue.Title)
		}
	}
	for i, r := range split.Reworded(old, now) {
		d.records[tickets[i]], taken[records[r]] = records[r], true
	}
	return nil
}

// compare adds the change that a ticket needs, if any. It counts on the earlier tickets' changes being there.
func (d *difference) compare(b *wire.Breakdown, i int) {
	ticket := &b.Tickets[i]
	r, has := d.records[i]
	switch {
	case !has:
		d.add(change{wire.TicketOpened, i, -1, ticket.Digest()})
	case d.state.Tickets[r].Retired:
		d.add(change{wire.TicketOpened, i, r, ticket.Digest()})
	case d.state.Tickets[r].Digest != d.digest(b, i) || slices.ContainsFunc(ticket.WaitsFor, d.opens):
		d.add(change{wire.TicketUpdated, i, r, ticket.Digest()})
	}
}

func (d *difference) add(c change) {
	if !slices.Contains(d.state.Declined, c.name) {
		d.changes = append(d.changes, c)
	}
}

func (d *difference) opens(ticket int) bool {
	return slices.ContainsFunc(d.changes, func(c change) bool { return c.ticket == ticket && c.outcome == wire.TicketOpened })
}

// issue is the one that stands for a ticket now.
func (d *difference) issue(ticket int) (wire.Link, bool) {
	if r, has := d.records[ticket]; has && !d.state.Tickets[r].Retired {
		return d.state.Tickets[r].Link, true
	}
	return wire.Link{}, false
}

// family lists the issues that a ticket waits for, and its rivals. Those that a triager left out do not count.
func (d *difference) family(b *wire.Breakdown, ticket int) (family markdown.Family) {
	for _, earlier := range b.Tickets[ticket].WaitsFor {
		if issue, has := d.issue(earlier); has {
			family.WaitsFor = append(family.WaitsFor, issue)
		}
	}
	for _, i := range b.Rivals(ticket) {
		if rival := &b.Tickets[i]; !slices.Contains(d.state.Declined, rival.Digest()) {
			family.Rivals = append(family.Rivals, rival.Title)
		}
	}
	return family
}

// digest names all that a ticket's issue is asked to say, but for the hints.
func (d *difference) digest(b *wire.Breakdown, ticket int) string {
	family := d.family(b, ticket)
	return wire.Hash(b.Tickets[ticket].Digest(), fmt.Sprint(numbers(family.WaitsFor), family.Rivals))[:12]
}

func numbers(issues []wire.Link) (list []int) {
	for _, issue := range issues {
		list = append(list, issue.Number)
	}
	return list
}

func (d *difference) proposal(b *wire.Breakdown) *markdown.Proposal {
	p := &markdown.Proposal{Breakdown: b, Issues: map[int]wire.Link{}}
	for i := range b.Tickets {
		if issue, has := d.issue(i); has {
			p.Issues[i] = issue
		}
	}
	for _, c := range d.changes {
		line := markdown.Change{Outcome: c.outcome, Ticket: c.ticket}
		if c.record >= 0 {
			line.Issue = &d.state.Tickets[c.record].Link
		}
		p.Changes = append(p.Changes, line)
	}
	return p
}
