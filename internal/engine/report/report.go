// Package report reads which sentence of an issue or message says what: what
// happened, what was expected, the steps, the version and what is asked for.
//
// The text is split into units. One linear model scores each unit by its own
// words, and a second revises the scores by the heading, the neighbours and the
// rest of the text. Everything in a Report is the author's own words. The package
// does no I/O, its cost is linear in the text, and it is safe for concurrent use.
package report

import (
	"slices"

	"intake/internal/text"
	"intake/internal/wire"
)

// Label is what a unit says.
type Label uint8

// The labels. Stored models depend on their order.
const (
	Other Label = iota
	Observed
	Expected
	Step
	Version
	Request
	Motivation
	Alternative
	NumLabels = iota
)

var labelNames = [NumLabels]string{"other", "observed", "expected", "steps", "version", "request", "motivation", "alternative"}

// String is the part's name, as in an Intake's report.
func (l Label) String() string { return labelNames[l] }

// Shape is how a unit is written.
type Shape uint8

// The shapes. Stored models depend on their order.
const (
	Sentence Shape = iota
	Title
	Item // a sentence of a list item
	Task // a whole task-list item that the author wrote
	Code // code, a command, a log or a table, fenced or not
)

// Scores holds a probability for each Label. They may add up to more than 1, since a sentence can say both what was done and what happened.
type Scores [NumLabels]float32

// Unit is a title, a sentence, a task or a block of code.
type Unit struct {
	// Text is verbatim, with its line breaks and inline Markdown, but without a
	// list marker, a box, the tags of an HTML block or a leading "Expected:".
	Text  string
	Shape Shape
	// Heading is the heading or "Expected:" label above, and Announced what it says will follow.
	Heading   string
	Announced Label
	// Block is the same for the sentences of one paragraph or list item.
	Block int
	// Depth is how deep in lists the unit is.
	Depth                    int
	Numbered, Ticked, Quoted bool
	// Reply is 0 in the item itself, and counts the replies from 1.
	Reply int

	// Label is the likeliest of Scores, and Probability its score.
	Label       Label
	Probability float32
	Scores      Scores
	// Roles holds a probability for each Role. All are 0 for code, versions and plain steps.
	Roles [NumRoles]float32

	// underHeading counts the blocks between the heading and the unit.
	underHeading int
}

// Quote is a passage in whole sentences, on one line unless it holds code. The zero value means that there is none.
type Quote struct {
	Text string
	// Probability is that of the passage's best unit.
	Probability float32
	// Units are the passage's places in Report.Units.
	Units []int
}

// Report is what a text says. It is for one goroutine. A part is quoted from the title only when the body does not give it.
type Report struct {
	// Units are in the text's order, without headings, empty fields, placeholders and a form's unticked boxes.
	Units []Unit

	// Of a type that only asks for something, nothing but Request is quoted.
	Observed, Expected, Version, Request Quote
	// Steps has a Quote for each list item, sentence or block of code.
	Steps []Quote

	// English is false when the model cannot read the text. Then only headings and shapes are evidence.
	English bool

	model  *Model
	sample *Sample
}

// Read reads an item of the given type, and its author's replies, with the built-in model.
func Read(doc *text.Doc, kind wire.Type, replies ...string) *Report {
	return Builtin().Read(doc, kind, replies...)
}

// Answers reports whether a reply says anything to the point, by the built-in model.
func Answers(reply string) bool { return Builtin().Answers(reply) }

// Wire is the report as an Intake of the given type carries it, or nil if it has nothing to say.
func (r *Report) Wire(kind wire.Type) *wire.Report {
	var out wire.Report
	switch {
	case kind == wire.Chatter:
		return nil
	case onlyAsks(kind):
		out.Request = r.Request.Text
	case kind == wire.Bug:
		out = r.asDefect(0)
		for _, part := range []Label{Step, Observed} {
			if r.Lacks(part) {
				out.Missing = append(out.Missing, part.String())
			}
		}
	default:
		// These types hold both defects and requests, so a part is not presumed to be there.
		out = r.asDefect(likely)
		out.Request = r.Request.textFrom(likely)
	}
	if out.Observed+out.Expected+out.Version+out.Request == "" && len(out.Steps)+len(out.Missing) == 0 {
		return nil
	}
	out.Doubtful = r.doubtful(&out)
	return &out
}

func onlyAsks(kind wire.Type) bool {
	return kind == wire.Idea || kind == wire.PRD || kind == wire.Feedback || kind == wire.Compliance
}

func (r *Report) asDefect(least float32) wire.Report {
	out := wire.Report{Observed: r.Observed.textFrom(least), Expected: r.Expected.textFrom(least), Version: r.Version.textFrom(least)}
	if slices.ContainsFunc(r.Steps, func(step Quote) bool { return step.Probability >= least }) {
		for _, step := range r.Steps {
			out.Steps = append(out.Steps, step.Text)
		}
	}
	return out
}

func (q Quote) textFrom(least float32) string {
	if q.Probability < least {
		return ""
	}
	return q.Text
}
