package wire

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// OverflowSource is the source in the Actions and records of summaries. No item has it.
const OverflowSource = "intake:summary"

// Overflow is the summary of the items that got no post or issue of their own, because a budget was spent.
type Overflow struct {
	Since   time.Time `json:"since,omitzero"`
	Lane    Lane      `json:"lane,omitempty"`
	PerHour int       `json:"per_hour,omitempty"`
	Routes  []string  `json:"routes,omitempty"`
	// Items is how many there are, Resolved how many of those have ended, and Seen how often all have happened.
	Items    int `json:"items,omitempty"`
	Resolved int `json:"resolved,omitempty"`
	Seen     int `json:"seen,omitempty"`
	// Commonest lists a few of them, the fatal and then the most often seen first.
	Commonest []Summarised `json:"commonest,omitempty"`
}

// Summarised is one item in an Overflow.
type Summarised struct {
	Key      string `json:"key"`
	Title    string `json:"title"`
	Project  string `json:"project,omitempty"`
	URL      string `json:"url,omitempty"`
	Seen     int    `json:"seen"`
	Resolved bool   `json:"resolved,omitempty"`
	// Fatal is set for an error of critical severity, which is listed first.
	Fatal bool `json:"fatal,omitempty"`
	// Public is set if a public place may name it.
	Public bool `json:"public,omitempty"`
}

// Headline counts the items. A noun is what each would have had: "post" or "issue".
func (o *Overflow) Headline(noun string) string {
	if o.Items == 0 {
		return "Nothing is left in this summary"
	}
	what := "more item"
	if o.Lane == CriticalLane {
		what = "more critical alert"
	}
	return fmt.Sprintf("%s had no %s of %s own", counted(o.Items, what), noun, either(o.Items == 1, "its", "their"))
}

// Explanation says why, and how often they have happened.
func (o *Overflow) Explanation(noun string) string {
	sentences := []string{fmt.Sprintf("The budget of %s an hour ran out at %s.", counted(o.PerHour, "new "+noun), o.Since.UTC().Format("15:04 UTC on 2 January"))}
	if o.Seen > o.Items {
		sentences = append(sentences, fmt.Sprintf("%s seen %s in all.", either(o.Items == 1, "It was", "They were"), counted(o.Seen, "time")))
	}
	if o.Resolved > 0 {
		sentences = append(sentences, fmt.Sprintf("%s %s resolved.", humanize.Comma(int64(o.Resolved)), either(o.Resolved == 1, "has", "have")))
	}
	return strings.Join(sentences, " ")
}

// Caption heads the list of the commonest.
func (o *Overflow) Caption() string {
	switch {
	case len(o.Commonest) == o.Items:
		return "In this summary"
	case len(o.Commonest) > 0 && o.Commonest[0].Fatal:
		return "The gravest"
	case o.Seen > o.Items:
		return "The commonest"
	}
	return "Among them"
}

// Pointer says where to see them all. Code marks a name up.
func (o *Overflow) Pointer(code func(string) string) string {
	subjects := make([]string, len(o.Routes))
	for i, route := range o.Routes {
		subjects[i] = code(ToSubject(route))
	}
	return "Every one is in Intake's console, and was sent to " + strings.Join(subjects, " or ") + "."
}

// Facts follow the title in a list. Prose makes a name safe.
func (s *Summarised) Facts(prose func(string) string) string {
	var facts []string
	if s.Project != "" {
		facts = append(facts, prose(s.Project))
	}
	if s.Fatal {
		facts = append(facts, "fatal")
	}
	if s.Seen > 1 {
		facts = append(facts, counted(s.Seen, "time"))
	}
	if s.Resolved {
		facts = append(facts, "resolved")
	}
	if len(facts) == 0 {
		return ""
	}
	return " (" + strings.Join(facts, ", ") + ")"
}

func counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + noun + either(n == 1, "", "s")
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
