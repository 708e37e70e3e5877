package markdown

import (
	"fmt"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// KindTicket marks an issue that was split from another. Unlike one of KindIssue, it becomes an item.
const KindTicket = "ticket"

// maxNote bounds one paragraph of a ticket.
const maxNote = 4000

// titleWord is a word of a title that GitHub might take for a mention, a reference or a link.
var titleWord = text.LazyRegexp("`[^`]+`|[^\\s`]*(?i:[@#<]|://|gh-)[^\\s`]*|`")

// TicketKey is the Key in a ticket's marker. With it an issue alone tells whose it is and what it was asked to say.
type TicketKey struct{ Parent, Ticket, Digest string }

func (k TicketKey) String() string { return k.Parent + "." + k.Ticket + "." + k.Digest }

// TicketKeyIn reads the key in an issue's body, if it is a ticket's.
func TicketKeyIn(body string) (TicketKey, bool) {
	marker := MarkerIn(body)
	parts := strings.Split(marker.Key, ".")
	if marker.Kind != KindTicket || len(parts) != 3 {
		return TicketKey{}, false
	}
	return TicketKey{parts[0], parts[1], parts[2]}, true
}

// Family is what a ticket says of other issues.
type Family struct {
	Parent   wire.Link
	WaitsFor []wire.Link
	// Rivals are the titles of the tickets that contradict it.
	Rivals []string
}

// Ticket is the issue for one unit of a PRD.
func Ticket(t *wire.Ticket, key TicketKey, family Family, to Audience) (title, body string) {
	requirement, criteria := to.Prose(t.Text, maxNote), t.Criteria
	if len(criteria) == 0 {
		criteria = []wire.Note{{Text: t.Text, Depth: 1}}
	}
	// A requirement that is its own criterion, or only the title, is said once.
	if len(t.Notes) == 0 && criteria[0].Text == t.Text || t.Text == t.Title {
		requirement = ""
	}
	var waits, rivals []string
	for _, sibling := range family.WaitsFor {
		waits = append(waits, "- "+to.reference(sibling))
	}
	for _, rival := range family.Rivals {
		rivals = append(rivals, "- "+to.Prose(rival, maxLine))
	}
	if len(rivals) > 0 {
		rivals = append(rivals, "\nOnce that is settled, delete this section to make the issue ready.")
	}
	body = to.finish(paragraphs(
		to.provenance(t, family.Parent), requirement, to.notes(t.Notes, "- "),
		section("Done when", to.notes(criteria, "- [ ] ")),
		section("Waits for", strings.Join(waits, "\n")),
		section(wire.ConflictHeading, strings.Join(rivals, "\n")),
		section("Where to look", hints(t.Hints)),
	))
	title = to.TicketTitle(t)
	return title, paragraphs(body, Marker{KindTicket, key.String(), Digest(title), Digest(body)}.String())
}

// TicketTitle puts only what GitHub might act on into code spans, since a title shows no other markup.
func (to Audience) TicketTitle(t *wire.Ticket) string {
	title := clip(text.OneLine(printable(to.finish(t.Title))), maxTitle)
	inert := titleWord().ReplaceAllStringFunc(title, func(word string) string { return span(strings.Trim(word, "`"), maxTitle) })
	if len(inert) > maxTitle || strings.Contains(inert, "``") || strings.Contains(title, `\`) || strings.TrimSpace(inert) == "" {
		return span(strings.ReplaceAll(title, "`", "'"), maxTitle)
	}
	return inert
}

func section(heading, content string) string {
	if content == "" {
		return ""
	}
	return "### " + heading + "\n\n" + content
}

// notes keeps the shape of the author's lists. bullet starts an item of the outermost.
func (to Audience) notes(notes []wire.Note, bullet string) string {
	var out strings.Builder
	depth := 0
	for _, note := range notes {
		if depth == 0 || note.Depth == 0 {
			out.WriteByte('\n')
		}
		// An item that is indented past its parent would be read as code.
		switch depth = min(note.Depth, depth+1); {
		case note.Verbatim:
			out.WriteString(fence(note.Text, maxNote))
		case depth == 0:
			out.WriteString(to.Prose(note.Text, maxNote))
		case depth == 1:
			out.WriteString(bullet + to.Prose(note.Text, maxNote))
		default:
			out.WriteString(strings.Repeat("  ", depth-1) + "- " + to.Prose(note.Text, maxNote))
		}
		out.WriteByte('\n')
	}
	return strings.TrimSpace(out.String())
}

// hints says which files are a guess, so that nobody takes shared words for a finding.
func hints(locations []wire.Location) string {
	var lines []string
	for _, at := range locations {
		line := "- " + Audience{}.Link(span(at.Path, maxLine), at.URL)
		if at.Symbol != "" && !at.SymbolGuessed {
			line += ", at " + span(at.Symbol, maxName)
		}
		if !at.Sure {
			line += " (a guess)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func (to Audience) provenance(t *wire.Ticket, parent wire.Link) string {
	line := "Split from " + to.reference(parent)
	if t.Ref != "" && !text.IsDigit(t.Ref[0]) {
		line += ", where it is " + span(t.Ref, maxName)
	}
	if t.Section != "" {
		line += ", under “" + to.Prose(t.Section, maxTitle) + "”"
	}
	// The middle priority is also what a unit gets when its author gave none.
	switch t.Priority {
	case "must":
		return line + ". Priority: must."
	case "could":
		return line + ". Priority: could."
	}
	return line + "."
}

// reference links to an issue, which GitHub then shows with its title and state.
func (to Audience) reference(issue wire.Link) string {
	if strings.EqualFold(issue.Repo, to.Repo) {
		return fmt.Sprintf("#%d", issue.Number)
	}
	return fmt.Sprintf("%s#%d", issue.Repo, issue.Number)
}
