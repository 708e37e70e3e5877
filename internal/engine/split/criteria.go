package split

import (
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// A criterion of the whole document goes to the ticket that has most of its telling words, and at least leastShared.
	leastShared = 3
	mostShared  = 5
)

var (
	criteriaLabel = text.LazyRegexp(`(?i)^(?:(?:acceptance|success) criteria|acceptance|ACs?|done when|definition of done)\s*(?::\s*|$)`)
	givenThen     = text.LazyRegexp(`(?i)^given\b.+?\bthen\b,?\s+(.+)`)
)

func isCriteriaLabel(line string) bool { return criteriaLabel().MatchString(line) }

// partCriteria takes the list under a label such as "Acceptance criteria", and each Given, when, then, out of a unit's notes.
func partCriteria(all []wire.Note) (notes, criteria []wire.Note) {
	under := -1 // the depth of the label, while its list lasts
	for _, note := range all {
		switch {
		case note.Verbatim:
			notes = append(notes, note)
		case isCriteriaLabel(note.Text):
			under = note.Depth
			if said := criteriaLabel().ReplaceAllString(note.Text, ""); said != "" {
				criteria = append(criteria, wire.Note{Text: said, Depth: 1})
			}
		case under >= 0 && note.Depth > under:
			criteria = append(criteria, wire.Note{Text: note.Text, Depth: note.Depth - under})
		case givenThen().MatchString(note.Text):
			criteria = append(criteria, wire.Note{Text: note.Text, Depth: 1})
		default:
			under, notes = -1, append(notes, note)
		}
	}
	return notes, criteria
}

// shareCriteria gives each criterion that stands apart from the units to the one ticket that it is plainly about, if there is one.
func shareCriteria(tickets []wire.Ticket, criteria []string) {
	words, folded, given := make([][]string, len(tickets)), make([]string, len(tickets)), make([]int, len(tickets))
	for i := range tickets {
		words[i], folded[i] = stems(tickets[i].Text), fold(wording(&tickets[i]))
	}
	for _, criterion := range criteria {
		sought := fold(criterion)
		if slices.ContainsFunc(folded, func(said string) bool { return strings.Contains(said, sought) }) {
			continue
		}
		i := closest(stems(criterion), words)
		if i < 0 || given[i] == mostShared {
			continue
		}
		// It adds to the requirement, and does not replace it.
		if len(tickets[i].Criteria) == 0 {
			tickets[i].Criteria = []wire.Note{{Text: tickets[i].Text, Depth: 1}}
		}
		given[i]++
		tickets[i].Criteria = append(tickets[i].Criteria, wire.Note{Text: criterion, Depth: 1})
	}
}

// closest finds the one candidate that shares clearly the most words, or gives -1.
func closest(words []string, candidates [][]string) int {
	best, most, next := -1, 0, 0
	for i, candidate := range candidates {
		if shared := countShared(words, candidate); shared > most {
			best, most, next = i, shared, most
		} else {
			next = max(next, shared)
		}
	}
	if most < leastShared || most == next || 5*most < 2*len(words) {
		return -1
	}
	return best
}

// Checklist is the criteria of a ticket's issue as it reads now: its boxes, ticked or not.
func Checklist(doc *text.Doc) []string {
	criteria := []string{}
	for _, b := range doc.Blocks {
		if b.Kind == text.Item && checkbox().MatchString(b.Text) {
			criteria = append(criteria, plain(b.Text))
		}
	}
	return criteria
}
