// Package split turns the units of a PRD into tickets that an engineer can work from without the PRD open.
//
// The drafter finds the units and their order. This package adds a title, what the document says
// under each, its criteria and where to look. Every word is the author's or the repository's.
package split

import (
	"slices"
	"strings"

	"intake/internal/engine/draft"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
)

const mostHints = 3

// Breakdown lists a document's tickets. The repository may be nil.
func Breakdown(doc *text.Doc, spec draft.Spec, repo *scope.Repo) wire.Breakdown {
	out := wire.Breakdown{Cut: spec.UnitsCut}
	excerpts := excerptsOf(doc, spec.Passages)
	// place gives the index of a unit's ticket, by the unit's number.
	place := map[int]int{}
	for _, n := range spec.Order {
		if excerpts[n-1].ticked {
			out.Ticked++
			continue
		}
		ticket := newTicket(doc, &spec.Passages[n-1], &excerpts[n-1])
		// Only earlier tickets have a place yet, which breaks a cycle.
		ticket.Priority, ticket.WaitsFor = spec.Units[n-1].Priority, placesOf(spec.Units[n-1].DependsOn, place)
		place[n] = len(out.Tickets)
		out.Tickets = append(out.Tickets, ticket)
	}
	for _, c := range spec.Conflicts {
		if pair := placesOf([]int{c.A, c.B}, place); len(pair) == 2 {
			out.Conflicts = append(out.Conflicts, wire.Conflict{A: pair[0], B: pair[1], Object: c.Object})
		}
	}
	for _, cycle := range spec.Cycles {
		if members := placesOf(cycle, place); len(members) > 1 {
			out.Cycles = append(out.Cycles, members)
		}
	}
	shareCriteria(out.Tickets, spec.Criteria)
	tellApart(out.Tickets)
	for i := range out.Tickets {
		out.Tickets[i].Hints = hints(&out.Tickets[i], repo)
	}
	return out
}

func placesOf(units []int, place map[int]int) (places []int) {
	for _, n := range units {
		if i, ok := place[n]; ok {
			places = append(places, i)
		}
	}
	slices.Sort(places)
	return places
}

func newTicket(doc *text.Doc, p *draft.Passage, e *excerpt) wire.Ticket {
	var topic string
	if e.name == "" && !namesDocument(doc, p.Topic) {
		topic = unnumbered(p.Topic)
	}
	t := wire.Ticket{Title: title(p, e.name, topic), Text: p.Text, Ref: p.ID, Section: section(e.headings, topic)}
	t.Notes, t.Criteria = partCriteria(e.notes)
	if len(t.Criteria) == 0 && p.Story != "" {
		t.Criteria = []wire.Note{{Text: p.Story, Depth: 1}}
	}
	// A name such as "Session cleanup" is nothing to check, but the paragraph that it leads is.
	if len(t.Criteria) == 0 && e.leads && len(t.Notes) > 0 {
		t.Notes, t.Criteria = t.Notes[1:], []wire.Note{{Text: t.Text + ": " + t.Notes[0].Text, Depth: 1}}
	}
	return t
}

// namesDocument reports whether a heading is the title of the whole.
func namesDocument(doc *text.Doc, heading string) bool {
	top := titleBlock(doc.Blocks)
	return top >= 0 && fold(doc.Blocks[top].Text) == fold(heading) || fold(doc.Title) == fold(heading)
}

// section is the last two of the headings and the label that a unit stands under.
func section(headings []string, topic string) string {
	if topic != "" && !slices.ContainsFunc(headings, func(h string) bool { return strings.Contains(fold(h), fold(topic)) }) {
		headings = append(headings, topic)
	}
	return strings.Join(headings[max(len(headings)-2, 0):], " / ")
}

// hints are the files that the ticket's own words point to.
func hints(t *wire.Ticket, repo *scope.Repo) []wire.Location {
	if repo == nil {
		return nil
	}
	body := wording(t)
	locations, indexed := repo.Locate(text.Parse(t.Title, body), mostHints)
	if !indexed {
		for _, path := range repo.Rank(scope.Query{Title: t.Title, Text: body}, mostHints) {
			locations = append(locations, wire.Location{Path: path})
		}
	}
	repo.Link(locations)
	return locations
}

// wording is all that a ticket says.
func wording(t *wire.Ticket) string {
	parts := []string{t.Text}
	for _, note := range slices.Concat(t.Notes, t.Criteria) {
		parts = append(parts, note.Text)
	}
	return strings.Join(parts, "\n\n")
}
