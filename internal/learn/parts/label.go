package parts

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

// How much a unit counts, by where its label came from.
const (
	sentenceWeight = 2.5 // someone labelled that very sentence
	sectionWeight  = 1.0 // it opens a template's section; later ones count less
	typeWeight     = 0.3 // it is the title, or the whole message, of a bug or an idea
)

// maxLabelled leaves out texts that are mostly pasted output.
const maxLabelled = 60

// target is a unit's share in each class.
type target [report.NumClasses]float32

// labelled is a text with a target for each unit. A unit of weight 0 has no label.
type labelled struct {
	row     *Row
	sample  *report.Sample
	targets []target
	weights []float32
	// first holds the scores of a first model that did not see the row.
	first []report.Scores
}

// labelRows keeps the rows that have something to teach, and each title once.
func labelRows(rows []Row) []*labelled {
	var texts []*labelled
	seen := map[string]bool{}
	for i := range rows {
		if rows[i].Parts != nil && rows[i].Title != "" {
			seen[rows[i].Title] = true
		}
	}
	for i := range rows {
		row := &rows[i]
		if row.Answers != nil || row.Of != "" || row.Parts == nil && seen[row.Title] {
			continue
		}
		seen[row.Title] = row.Title != ""
		sample := report.NewSample(text.Parse(row.Title, row.Body), row.Label)
		t := &labelled{row: row, sample: sample, targets: make([]target, len(sample.Units)), weights: make([]float32, len(sample.Units))}
		if len(sample.Units) <= maxLabelled && t.label() {
			texts = append(texts, t)
		}
	}
	return texts
}

func (t *labelled) label() (useful bool) {
	switch {
	case t.row.Parts != nil:
		t.labelByParts()
	case t.isTemplated():
		t.labelByHeadings()
	case t.row.Label == wire.Idea && len(t.sample.Units) > 1 && slices.ContainsFunc(t.sample.Units[1:], asks):
		t.labelProseIdea()
	case t.row.byModel() && len(t.sample.Units) == 1:
		return t.labelByType()
	default:
		return false
	}
	if len(t.sample.Units) > 0 && t.sample.Units[0].Shape == report.Title {
		t.labelByType()
	}
	return true
}

func (t *labelled) labelByType() bool {
	label, ok := map[wire.Type]report.Label{
		wire.Bug: report.Observed, wire.Idea: report.Request, wire.Chatter: report.Other, wire.Question: report.Other,
	}[t.row.Label]
	if t.targets[0], t.weights[0] = (target{}), 0; ok {
		t.targets[0][label], t.weights[0] = 1, typeWeight
	}
	return ok
}

func (t *labelled) labelByParts() {
	var pairs [report.NumLabels]map[string]bool
	for label := range pairs {
		pairs[label] = map[string]bool{}
		part := t.row.Parts[report.Label(label).String()]
		for _, pair := range wordPairs(part) {
			pairs[label][pair] = true
		}
		for line := range strings.Lines(part) {
			if single := words(line); len(single) > 0 && len(single) <= 2 {
				pairs[label][single[len(single)-1]] = true
			}
		}
	}
	for i, unit := range t.sample.Units {
		own := wordPairs(unit.Text)
		var shares report.Scores
		for label := range shares {
			shares[label] = shareIn(own, pairs[label])
		}
		t.targets[i], t.weights[i] = targetOf(shares), sentenceWeight
		if t.row.Parts[report.Version.String()] == "" && t.targets[i][report.Other] == 1 && namesVersion().MatchString(unit.Text) {
			t.labelUnmarkedVersion(i)
		}
	}
	if t.row.byTemplate() {
		t.weighSections()
	}
}

var namesVersion = text.LazyRegexp(`\d\.\d|(?i)\b(version|build id|operating system)\b`)

// labelUnmarkedVersion corrects for rows in which nobody marked versions: a short line that names one is one, and a long one may be.
func (t *labelled) labelUnmarkedVersion(i int) {
	t.targets[i] = target{report.Version: 1}
	if unit := t.sample.Units[i]; len(strings.Fields(unit.Text)) > 7 || unit.Shape == report.Code || unit.Shape == report.Title || strings.Contains(unit.Text, "://") {
		t.targets[i] = target{report.Other: 0.8, report.Version: 0.2}
	}
}

// targetOf divides a unit between the parts that hold most of it.
func targetOf(shares report.Scores) (shared target) {
	top := slices.Max(shares[:])
	if top < 0.6 {
		return target{report.Other: 1}
	}
	for i, pair := range report.Both {
		if shares[pair[0]] == top && shares[pair[1]] == top {
			shared[report.NumLabels+i] = 1
			return shared
		}
	}
	var count float32
	for label, share := range shares {
		if share == top {
			shared[label] = 1
			count++
		}
	}
	for label := range shared {
		shared[label] /= count
	}
	return shared
}

// isTemplated reports whether a bug or an idea has headings for two parts or more.
func (t *labelled) isTemplated() bool {
	parts := map[report.Label]bool{report.Other: true}
	for _, unit := range t.sample.Units {
		parts[unit.Announced] = true
	}
	return len(parts) > 2 && slices.Contains([]wire.Type{wire.Bug, wire.Idea, ""}, t.row.Label)
}

// inIdeas is what the sections of a bug template hold when an idea is written in it.
var inIdeas = map[report.Label]report.Label{report.Expected: report.Request, report.Observed: report.Motivation}

func (t *labelled) labelByHeadings() {
	for i, unit := range t.sample.Units {
		label := unit.Announced
		if other, ok := inIdeas[label]; ok && t.row.Label == wire.Idea {
			label = other
		}
		t.targets[i][label] = 1
	}
	t.weighSections()
	for i, unit := range t.sample.Units {
		// What stands under "Description", or under no heading, may be any part.
		if unit.Announced == report.Other && !text.ContainsAny(strings.ToLower(unit.Heading), "additional", "checklist", "do you want", "have you", "anything else", "how often") {
			t.weights[i] = 0
		}
		switch elaborates := unit.Shape == report.Code || t.weights[i] < sectionWeight; {
		case t.row.Label != wire.Idea:
		case asks(unit) && unit.Announced != report.Alternative:
			t.targets[i], t.weights[i] = target{report.Request: 1}, sectionWeight
		case t.targets[i][report.Request] == 1 && elaborates:
			t.targets[i] = target{report.Request: 0.35, report.Other: 0.65}
		}
	}
}

// asking finds the plainest ways to ask for something. It only labels examples, from which the model learns the other ways.
var asking = text.LazyRegexp(`(?i)(would|'d|’d|will|could|might) be (\w+ )?(nice|great|good|useful|helpful|cool|awesome|better|handy|convenient)|` +
	`\b(i|we)(( would|'d|’d)( \w+)? (like|love)| propose| suggest| wish)|\b(we|it|there) should\b|\b(can|could) (we|you) (please )?(add|have|make|get|support)|` +
	`^(please |let's )?(add|allow|support|provide|implement|expose|introduce|consider) \w+ \w+|would it be possible`)

func asks(unit report.Unit) bool {
	return unit.Shape != report.Code && !strings.Contains(unit.Text, "to know") && asking().MatchString(unit.Text)
}

// labelProseIdea labels an idea that has no template but plainly asks. Its other sentences are mostly reasons and details.
func (t *labelled) labelProseIdea() {
	for i, unit := range t.sample.Units {
		t.targets[i], t.weights[i] = target{report.Other: 0.55, report.Motivation: 0.35, report.Request: 0.1}, typeWeight
		switch {
		case asks(unit):
			t.targets[i], t.weights[i] = target{report.Request: 1}, sectionWeight
		case unit.Shape == report.Code || unit.Announced != report.Other:
			t.weights[i] = 0
		}
	}
}

// weighSections lets a section's opening count most, since it answers the heading and the rest may wander.
func (t *labelled) weighSections() {
	place := 0
	for i := range t.weights {
		if place++; i == 0 || t.targets[i] != t.targets[i-1] || t.sample.Units[i-1].Shape == report.Title {
			place = 1
		}
		t.weights[i] = sectionWeight / float32(math.Sqrt(float64(place)))
	}
}

func words(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// wordPairs returns each word with the next, or the only word.
func wordPairs(s string) []string {
	all := words(s)
	if len(all) < 2 {
		return all
	}
	for i := range len(all) - 1 {
		all[i] += " " + all[i+1]
	}
	return all[:len(all)-1]
}

func shareIn(items []string, set map[string]bool) float32 {
	found := 0
	for _, item := range items {
		if set[item] {
			found++
		}
	}
	return float32(found) / float32(max(len(items), 1))
}
