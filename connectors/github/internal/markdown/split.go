package markdown

import (
	"fmt"
	"strconv"
	"strings"

	"intake/internal/wire"
)

// KindSplit marks a comment that holds a list of tickets. An issue has at most one whose Key is PendingList.
const (
	KindSplit   = "split"
	PendingList = "pending"
	settledList = "settled"
)

// Change is a line of a proposed list.
type Change struct {
	Outcome wire.TicketOutcome
	// Ticket is an index of the Breakdown, or -1 for an issue to close. Issue is nil for one to open.
	Ticket int
	Issue  *wire.Link
}

// Proposal is the list that a triager is asked to confirm.
type Proposal struct {
	*wire.Breakdown
	Changes []Change
	// Issues are those that the tickets have already, by ticket.
	Issues map[int]wire.Link
	// Edition is set for a list that replaces another in its comment.
	Edition int
}

// Comment words the proposal.
func (p *Proposal) Comment(to Audience) string {
	lead := "I would split this into " + count(len(p.Changes), "sub-issue") + ", in this order:"
	if p.isDifference() {
		lead = "The sub-issues differ from the text as it is now. I would make " + count(len(p.Changes), "change") + ":"
	}
	var lines []string
	for i, change := range p.Changes {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, p.line(change, to)))
	}
	command := ConfirmCommand(p.Edition)
	closing := fmt.Sprintf("Nothing happens until a triager says `%s`.", command)
	if len(p.Changes) > 1 {
		closing += fmt.Sprintf(" To leave lines out, say `%s without 1, 2`.", command)
	}
	if p.Edition > 0 {
		closing = "The list has changed since I first showed it. " + closing
	}
	body := paragraphs("**Intake:** "+lead, strings.Join(lines, "\n"), p.warnings(to), p.leftOut(), closing)
	return paragraphs(body, Marker{Kind: KindSplit, Key: PendingList}.String())
}

// ConfirmCommand is what confirms an edition of a list, or with 0 one that was never edited.
func ConfirmCommand(edition int) string {
	if edition == 0 {
		return "/intake confirm"
	}
	return "/intake confirm v" + strconv.Itoa(edition)
}

func (p *Proposal) isDifference() bool {
	return len(p.Issues) > 0 || p.Changes[len(p.Changes)-1].Outcome == wire.TicketClosed
}

func (p *Proposal) line(change Change, to Audience) string {
	if change.Outcome == wire.TicketClosed {
		return "**Close** " + to.reference(*change.Issue) + ", whose requirement is gone"
	}
	ticket := &p.Tickets[change.Ticket]
	line := to.Prose(ticket.Title, maxTitle)
	if waits := p.names(ticket.WaitsFor, to); waits != "" {
		line += " (after " + waits + ")"
	}
	switch {
	case change.Outcome == wire.TicketUpdated:
		return "**Update** " + to.reference(*change.Issue) + ": " + line
	case change.Issue != nil:
		return "**Reopen** " + to.reference(*change.Issue) + ": " + line
	case p.isDifference():
		return "**Open:** " + line
	}
	return line
}

// names calls tickets by their issues, or else by their lines. It leaves out one that has neither.
func (p *Proposal) names(tickets []int, to Audience) string {
	var names []string
	for _, ticket := range tickets {
		if issue, ok := p.Issues[ticket]; ok {
			names = append(names, to.reference(issue))
		} else if line := p.lineOf(ticket); line > 0 {
			names = append(names, "line "+strconv.Itoa(line))
		}
	}
	return series(names)
}

func (p *Proposal) lineOf(ticket int) int {
	for i, change := range p.Changes {
		if change.Ticket == ticket {
			return i + 1
		}
	}
	return 0
}

// warnings lists the conflicts and cycles that the changes have a part in.
func (p *Proposal) warnings(to Audience) string {
	// A document may contradict itself in hundreds of pairs.
	const most = 10
	var lines []string
	for _, c := range p.Conflicts {
		if p.lineOf(c.A)+p.lineOf(c.B) > 0 {
			lines = append(lines, fmt.Sprintf("- **Conflict** over %s: %s.", to.Prose(c.Object, maxName), p.names([]int{c.A, c.B}, to)))
		}
	}
	for _, cycle := range p.Cycles {
		lines = append(lines, fmt.Sprintf("- **Cycle:** %s wait for each other, so I kept their written order.", p.names(cycle, to)))
	}
	if len(lines) > most {
		lines = append(lines[:most], fmt.Sprintf("- And %d more.", len(lines)-most))
	}
	return strings.Join(lines, "\n")
}

func (p *Proposal) leftOut() string {
	var parts []string
	if p.Ticked > 0 && !p.isDifference() {
		parts = append(parts, count(p.Ticked, "requirement")+" marked as done")
	}
	if p.Cut > 0 {
		parts = append(parts, count(p.Cut, "requirement")+" past the limit of one issue")
	}
	if len(parts) == 0 {
		return ""
	}
	return "I left out " + series(parts) + "."
}

// Settled replaces a list once it is carried out. Issues that are no sub-issues go in a task list, which GitHub ticks as they close.
func Settled(by string, tickets []wire.TicketRecord, isSubIssue func(*wire.TicketRecord) bool, to Audience) string {
	lists := map[wire.TicketOutcome]string{}
	for i := range tickets {
		t, bullet := &tickets[i], "\n- "
		if t.Outcome == wire.TicketOpened && !isSubIssue(t) {
			bullet = "\n- [ ] "
		}
		lists[t.Outcome] += bullet + to.reference(t.Link)
	}
	parts := []string{"**Intake:** " + span(by, maxName) + " confirmed the split."}
	for _, part := range []struct {
		outcome wire.TicketOutcome
		heading string
	}{
		{wire.TicketOpened, "Opened, in the order of work:"}, {wire.TicketUpdated, "Updated:"}, {wire.TicketClosed, "Closed:"},
		{wire.TicketLeft, "Left as they are, since someone has edited, closed or taken them up:"},
	} {
		if list := lists[part.outcome]; list != "" {
			parts = append(parts, part.heading+"\n"+list)
		}
	}
	return paragraphs(paragraphs(parts...), Marker{Kind: KindSplit, Key: settledList}.String())
}

// WithdrawnList replaces a list that no longer applies.
func WithdrawnList() string {
	return paragraphs("**Intake:** the list of sub-issues that was here no longer applies.", Marker{Kind: KindSplit, Key: settledList}.String())
}

// Notice answers a command with Intake's own words, which may hold Markdown.
func Notice(markup, asked string) string {
	return paragraphs("**Intake:** "+markup, Marker{Kind: KindAnswer, Key: AnswerKey(asked, "")}.String())
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func series(parts []string) string {
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(parts, "")
}
