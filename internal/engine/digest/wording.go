package digest

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"intake/internal/wire"
)

const (
	maxTitle = 120
	maxName  = 60
	day      = 24 * time.Hour
)

// Markup is how a place writes text. Prose makes input safe, and the others take only what is safe.
type Markup interface {
	Prose(text string, limit int) string
	Bold(inert string) string
	Link(label, address string) string
	Bullet() string
}

type writer struct {
	Markup
	*wire.Digest
}

// Headline counts the items in one sentence, with no input in it.
func Headline(d *wire.Digest) string {
	line := fmt.Sprintf("%s came in over %s", counted(d.Items, "item"), length(d))
	switch {
	case !isCompared(d):
		return line
	case d.Items > d.Previous:
		return line + ", up from " + humanize.Comma(int64(d.Previous))
	case d.Items < d.Previous:
		return line + ", down from " + humanize.Comma(int64(d.Previous))
	}
	return line + ", the same as before"
}

// isCompared is false if Intake saw nothing of the period before.
func isCompared(d *wire.Digest) bool { return !d.Partial || d.Previous > 0 }

func length(d *wire.Digest) string {
	// A change of the clocks makes a day an hour longer or shorter.
	span := d.Before.Sub(d.Since)
	if days := span.Round(day); days > day && (span-days).Abs() <= time.Hour {
		span = days
	}
	return wire.Roughly(span)
}

// Paragraphs words a Digest, with its dates in the time zone of its end. A part that has nothing to say is left out.
func Paragraphs(d *wire.Digest, markup Markup) (paragraphs []string) {
	w := writer{markup, d}
	for _, lines := range [][]string{
		w.counts(), w.themes(), w.errors(), w.backlog("a triager", d.ForTriager), w.backlog("the author", d.ForAuthor), w.privacyNote(),
	} {
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n"))
		}
	}
	return paragraphs
}

func (w writer) counts() []string {
	const layout = "2 Jan 15:04"
	scope := w.Since.In(w.Before.Location()).Format(layout) + " to " + w.Before.Format(layout+" MST")
	if len(w.Projects) > 0 {
		scope += ", in " + w.Prose(strings.Join(w.Projects, ", "), maxTitle)
	}
	lines := []string{w.Bold(Headline(w.Digest)), scope}
	var types []string
	for _, count := range w.Types {
		part := count.Type.Title() + " " + humanize.Comma(int64(count.Items))
		if change := count.Items - count.Previous; change != 0 && isCompared(w.Digest) {
			part += fmt.Sprintf(" (%+d)", change)
		}
		types = append(types, part)
	}
	if len(types) > 0 {
		lines = append(lines, strings.Join(types, " · "))
	}
	if w.Unsure > 0 {
		lines = append(lines, "Intake is not sure of the type of "+counted(w.Unsure, "item")+".")
	}
	if w.Partial && w.Previous > 0 {
		lines = append(lines, "The period before is only partly known, so a rise may be overstated.")
	}
	return lines
}

func (w writer) themes() (lines []string) {
	for _, theme := range w.Themes {
		name, facts := "Likely the same report", counted(theme.Items, "item")
		if theme.Phrase != "" {
			name = "“" + w.Prose(theme.Phrase, maxName) + "”"
		}
		if theme.People > 0 {
			facts += fmt.Sprintf(" from %d people", theme.People)
		}
		if closed := theme.Items - theme.Open; closed > 0 {
			facts += fmt.Sprintf(", %d closed", closed)
		}
		if theme.Previous > 0 {
			facts += fmt.Sprintf(", after %d in the period before", theme.Previous)
		}
		lines = append(lines, name+": "+facts)
		for _, example := range theme.Examples {
			lines = append(lines, w.entry(example))
		}
	}
	return w.headed("Raised by several people", lines)
}

func (w writer) errors() (lines []string) {
	for _, noise := range w.Errors {
		facts := []string{counted(noise.Count, "time")}
		if noise.ArrivedAt.Before(w.Since) {
			facts[0] += " since " + noise.ArrivedAt.In(w.Before.Location()).Format("2 Jan 2006")
		} else if isCompared(w.Digest) {
			facts = append(facts, "new")
		}
		if noise.Members > 1 {
			facts = append(facts, fmt.Sprintf("an incident of %d", noise.Members))
		}
		if !noise.Open {
			facts = append(facts, "resolved")
		}
		lines = append(lines, w.entry(noise.Mention, facts...))
	}
	return w.headed("The noisiest errors and alerts", lines)
}

func (w writer) backlog(whom string, b wire.Backlog) []string {
	if b.Items == 0 {
		return nil
	}
	heading := w.Bold("Waiting for "+whom+": "+humanize.Comma(int64(b.Items))) + olderNote(b)
	lines := []string{heading}
	for _, item := range b.Oldest {
		lines = append(lines, w.entry(item, "came in "+wire.Roughly(w.Before.Sub(item.ArrivedAt))+" ago"))
	}
	return lines
}

func olderNote(b wire.Backlog) string {
	switch b.New {
	case b.Items:
		return ""
	case 0:
		return " (none from this period)"
	}
	return fmt.Sprintf(" (%s from before this period)", humanize.Comma(int64(b.Items-b.New)))
}

func (w writer) privacyNote() []string {
	if !w.Withheld {
		return nil
	}
	return []string{"Private items are left out."}
}

func (w writer) headed(heading string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append([]string{w.Bold(heading)}, lines...)
}

// entry is an item in a list, with where it is from and more facts, which hold no input.
func (w writer) entry(m wire.Mention, facts ...string) string {
	var origin string
	if len(w.Projects) != 1 {
		origin = w.Prose(m.Project, maxName)
	}
	if m.Number != 0 {
		origin += fmt.Sprint("#", m.Number)
	}
	if origin != "" {
		facts = append([]string{origin}, facts...)
	}
	line := w.Bullet() + " " + w.Link(w.Prose(m.Title, maxTitle), m.URL)
	if len(facts) == 0 {
		return line
	}
	return line + " (" + strings.Join(facts, ", ") + ")"
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}
