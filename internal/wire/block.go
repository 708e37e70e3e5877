package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Block is the Intake as text: the fixed lines, then a Details section. Every
// value stays on its own line, so input cannot add a line to it.
func (in *Intake) Block() string {
	b := block{compact: true}
	b.fixedLines(in)
	if !in.Sure && in.Confidence > 0 {
		b.detail("unsure", in.doubt())
	}
	b.detail("summary", in.Summary)
	b.detail("ready", in.readiness())
	b.detail("missing", in.Missing()...)
	b.detail("where", in.where())
	if answer := in.DocsAnswer(); answer != nil {
		b.detail("answer", answer.Title+", in "+cmp.Or(answer.URL, answer.Path))
	}
	b.handling(in)
	b.report(in.Report)
	b.requirements(&in.Details)
	b.details(&in.Details)
	return b.String()
}

// FirstBlock is the block as the first release wrote it, with the whole draft and nothing else. That release's comments are recognised by it.
func (in *Intake) FirstBlock() string {
	var b block
	b.fixedLines(in)
	b.handling(in)
	b.requirements(&in.Details)
	b.details(&in.Details)
	return b.String()
}

func (in *Intake) doubt() string {
	doubt := fmt.Sprintf("the type is a guess (%s %.0f%%", in.Type.Title(), 100*in.Confidence)
	if len(in.Alternatives) > 0 {
		doubt += fmt.Sprintf(", %s %.0f%%", in.Alternatives[0].Type.Title(), 100*in.Alternatives[0].Confidence)
	}
	return doubt + "), and the rest follows from it"
}

// where gives the first location if the ranker is sure of it, and otherwise says how far to trust the hints.
func (in *Intake) where() string {
	if len(in.Locations) == 0 || in.Locations[0].Confidence == 0 {
		return ""
	}
	first := in.Locations[0]
	if !first.Sure {
		return fmt.Sprintf("the scope hints are a guess (%.0f%% for the first)", 100*first.Confidence)
	}
	place := first.Path
	if first.Line > 0 {
		place += ":" + strconv.Itoa(first.Line)
	}
	switch {
	case first.SymbolGuessed:
		place += ", perhaps in " + first.Symbol
	case first.Symbol != "":
		place += ", in " + first.Symbol
	}
	return place + " (" + first.Why + ")"
}

// readiness is empty where there is no work to start.
func (in *Intake) readiness() string {
	switch {
	case in.Type == Question || in.Type == Chatter:
		return ""
	case in.Ready:
		return "yes"
	}
	return "no"
}

func (b *block) fixedLines(in *Intake) {
	b.WriteString("[Intake]\n")
	b.line("Input-Type: ", in.Type.Title())
	b.line("Intent: ", cmp.Or(in.Intent, "none"))
	b.line("Profile: ", cmp.Or(in.Profile, "none"))
	b.line("Scenario: ", cmp.Or(in.Scenario, "none"))
	b.list("Scope-Hints:", in.ScopeHints)
	b.list("AC-Candidates:", in.ACCandidates)
	b.list("Open-Questions:", in.OpenQuestions)
	b.line("Route: → ", cmp.Or(in.Route, "none"))
	b.WriteString("Details:\n")
}

func (b *block) handling(in *Intake) {
	b.detail("skipped", in.Skipped)
	b.detail("risk", in.Risk)
	b.detail("invoke", in.Invoke...)
	b.detail("owners", in.Owners...)
}

// maxPart is how many characters of a report's part the block shows.
const maxPart = 200

func (b *block) report(r *Report) {
	if r == nil {
		return
	}
	trusted := func(name, part string) string {
		if slices.Contains(r.Doubtful, name) {
			return ""
		}
		return shorten(part)
	}
	b.quote("request", trusted("request", r.Request))
	b.quote("observed", trusted("observed", r.Observed))
	b.quote("expected", trusted("expected", r.Expected))
	b.quote("steps", trusted("steps", stepsOnOneLine(r.Steps)))
	b.detail("version", trusted("version", r.Version))
}

// stepsOnOneLine names each stretch of code, which cannot be read without its line breaks.
func stepsOnOneLine(steps []string) string {
	const code = "(code in the report)"
	shown := slices.Clone(steps)
	for i, step := range steps {
		switch first, _, isCode := strings.Cut(step, "\n"); {
		case isCode && strings.HasSuffix(first, ":") && !strings.ContainsAny(first, "(="):
			shown[i] = first + " " + code
		case isCode:
			shown[i] = code
		}
	}
	return strings.Join(slices.Compact(shown), " → ")
}

func shorten(part string) string {
	if utf8.RuneCountInString(part) <= maxPart {
		return part
	}
	start := fmt.Sprintf("%.*s", maxPart, part)
	if space := strings.LastIndexByte(start, ' '); space > 0 {
		start = start[:space]
	}
	return start + " …"
}

type block struct {
	strings.Builder
	// compact leaves out details that are unknown, or that the block has already said.
	compact bool
}

// quote is detail for the author's words.
func (b *block) quote(name, said string) {
	if !b.compact || !strings.Contains(lettersOf(b.String()), lettersOf(said)) {
		b.detail(name, said)
	}
}

// lettersOf makes a sentence comparable with its quotation.
func lettersOf(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
}

func (b *block) line(prefix, value string) {
	b.WriteString(prefix)
	b.WriteString(strings.Join(strings.FieldsFunc(value, breaksLine), " "))
	b.WriteByte('\n')
}

// breaksLine reports spaces, and what a terminal could use to move or reorder text.
func breaksLine(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

func (b *block) list(heading string, items []string) {
	b.line(heading, "")
	for _, item := range items {
		b.line("  - ", item)
	}
}

func (b *block) detail(name string, values ...string) {
	if value := strings.Join(values, ", "); value != "" && (!b.compact || value != Unknown) {
		b.line("  "+name+": ", value)
	}
}

func (b *block) requirements(d *Details) {
	if len(d.Units) > 0 {
		b.WriteString("  units:\n")
	}
	for _, u := range d.Units {
		facts := u.Priority + "; " + u.Noun
		if len(u.DependsOn) > 0 {
			facts += "; after " + numbers(u.DependsOn)
		}
		b.line(fmt.Sprintf("    %d. ", u.N), u.Text+" ("+facts+")")
		b.line("       ", u.AC)
	}
	if d.UnitsCut > 0 {
		b.detail("units_cut", strconv.Itoa(d.UnitsCut))
	}
	for _, c := range d.Conflicts {
		b.detail("conflict", fmt.Sprintf("%d and %d, on %s", c.A, c.B, c.Object))
	}
	b.detail("order", numbers(d.Order))
	for _, cycle := range d.Cycles {
		b.detail("cycle", numbers(cycle))
	}
}

func (b *block) details(d *Details) {
	b.quote("question", d.Question)
	b.detail("spec", d.Spec)
	b.quote("flow", d.Flow)
	b.quote("symptom", d.Symptom)
	b.detail("reproducibility", d.Reproducibility)
	b.detail("boundary", d.Boundary)
	b.detail("class", d.Class)
	b.detail("message", d.Message)
	b.detail("file", d.File)
	if d.Line > 0 {
		b.detail("line", strconv.Itoa(d.Line))
	}
	b.detail("test", d.Test)
	b.detail("metric", d.Metric)
	b.detail("baseline", d.Baseline)
	b.detail("target", d.Target)
	b.detail("load", d.Load)
	b.detail("endpoint", d.Endpoint)
	b.detail("first_step", d.FirstStep)
	b.detail("ids", d.IDs...)
	b.detail("vulnerability", d.Vulnerability)
	b.detail("vector", d.Vector)
	b.detail("blast_radius", d.BlastRadius)
	b.detail("mandates", d.Mandates...)
	b.quote("constraint", d.Constraint)
	b.detail("verification", d.Verification)
	b.quote("direction", d.Direction)
	b.detail("kind", d.Kind)
	b.detail("targets", d.Targets...)
}

func numbers(ns []int) string {
	words := make([]string, len(ns))
	for i, n := range ns {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, ", ")
}
