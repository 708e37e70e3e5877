package draft

import (
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

var (
	happenings   = named("happening")
	twoFaced     = named("screen-or-data")
	libraryWords = named("library")
	breakdowns   = named("breakdown")
	yesWords     = named("yes")
	rateLabels   = named("how-often")
	screenParts  = named("part-of-ui")
)

var (
	// frequencies are the answers on how often a bug shows, in the order that they win.
	frequencies = []string{"once", "sometimes", "always"}
	rateCues    = map[string]trigger{"once": triggered("once"), "sometimes": triggered("sometimes"), "always": triggered("always")}
	// rateFigure matches 100% and 3/10.
	rateFigure = text.LazyRegexp(`^(\d+)(?:%|/(\d+))$`)
)

// statedRate reads the answer to a form's "How often?" or "Does it happen every time?".
func (it *item) statedRate(s *sentence) string {
	label, answer := s.section, s.body()
	if own := s.all().until(colon); own.has(rateLabels) {
		label, answer = own, s.all().after(own)
	}
	if answer.starts(yesWords) && it.triggers[rateCues["always"]].find(label).ok() {
		return "always"
	}
	if !label.has(rateLabels) || label.len() > 8 {
		return ""
	}
	switch m := rateFigure().FindStringSubmatch(answer.skip(approximations).first().String()); {
	case m == nil:
		return ""
	case m[0] == "100%", m[1] == m[2]:
		return "always"
	}
	return "sometimes"
}

func (it *item) reproducibility() string {
	for _, s := range it.sentences {
		if stated := it.statedRate(s); stated != "" {
			return stated
		}
	}
	for _, rate := range frequencies {
		for _, s := range it.sentences {
			m := it.triggers[rateCues[rate]].find(s.all())
			first := m.find(aNumber)
			switch {
			case !it.mayTellRate(s, rate):
			// The words alone would take "5 out of 5" for a share.
			case first.ok() && first.String() == m.after(first).find(aNumber).String():
				return "always"
			case m.ok() && !m.leadUp(2, comma).has(obligations), rate == "sometimes" && s.line <= 2 && isShare(s.all().find(aNumber)):
				return rate
			}
		}
	}
	return wire.Unknown
}

// isShare spots the "5%" of "5% of uploads".
func isShare(number span) bool {
	isPercentage := strings.HasSuffix(number.String(), "%") && number.String() != "100%"
	whole := number.rest().cut(number.to, number.to+4)
	return isPercentage && whole.starts(ofWords) && whole.has(loadNouns, flows)
}

// mayTellRate rules out the "always" of a sentence about something else. "It renders only once" is a symptom, and no count of it.
func (it *item) mayTellRate(s *sentence, rate string) bool {
	all := s.all()
	wished := s.role == expected || all.has(shoulds) && !all.has(contrasts, symptoms)
	if wished || s.role == excluded || s.asks() {
		return false
	}
	onFault := all.has(happenings) || rate != "once" && (s.line <= 1 || s.role == actual)
	return it.brief || all.len() <= 6 || all.len() <= 25 && onFault
}

// The boundaries, deepest first: a database error behind a 500 behind a button failed in the database.
var boundaries = []struct {
	name string
	// A failure is seen at this boundary; a part only belongs to it.
	failure trigger
	parts   list
}{
	{"DB", triggered("fails-in-db"), named("part-of-db")},
	{"Service", triggered("fails-in-service"), named("part-of-service")},
	{"API", triggered("fails-in-api"), named("part-of-api")},
	{"UI", triggered("fails-in-ui"), screenParts},
}

// soundParts is what an author says of the parts that are not at fault.
var soundParts = named("sound")

// What a mention adds to a boundary's score, and the score that names one.
const (
	seenFailing = 12
	asSubject   = 8
	inSymptom   = 5
	enough      = 4
)

// boundary weighs the evidence for each boundary in the title and in what the author saw.
func (it *item) boundary(symptom span) string {
	opening := it.opening()
	evidence := []span{opening}
	for _, p := range it.body {
		seen := p.span == symptom || p.Announced == report.Observed && p.len() <= 25
		told := it.brief && p.Announced != report.Expected && p.Announced != report.Step
		if p.span != opening && (seen || told) {
			evidence = append(evidence, p.span)
		}
	}
	best, bestScore := wire.Unknown, enough-1
	for _, b := range boundaries {
		score := 0
		for _, s := range evidence {
			if m := it.triggers[b.failure].find(s); m.ok() && !isSound(m) {
				score = seenFailing
				break
			}
			for m := range s.each(b.parts) {
				score = min(score+it.mentionWeight(m, opening, symptom), seenFailing-1)
			}
		}
		if score > bestScore {
			best, bestScore = b.name, score
		}
	}
	// A name inside a quoted error or a crash is where the code gave up, and not what was called.
	name := opening.findOpen(aName)
	if best == wire.Unknown && call().MatchString(bare(name)) && !isErrorName(name) && !opening.all().has(breakdowns) {
		return "API"
	}
	return best
}

// mentionWeight counts a part that the report is about for more than one that it mentions.
func (it *item) mentionWeight(m, opening, symptom span) int {
	switch subject := subjectOf(opening); {
	case isSound(m), m.is(twoFaced) && it.namesLibrary():
		return 0
	case m.sentence == subject.sentence && m.to == subject.to:
		return asSubject
	case !it.brief && (m.is(twoFaced) || !m.whole()):
		return enough / 2
	case m.sentence == opening.sentence, m.sentence == symptom.sentence:
		return inSymptom
	case it.brief:
		return enough
	}
	return enough / 2
}

// namesLibrary reports whether a report is about code that is called, where an "image" or a "filter" is data and no part of a screen.
func (it *item) namesLibrary() bool {
	return slices.ContainsFunc(it.sentences[:min(len(it.sentences), 2*scenarioReach)], func(s *sentence) bool { return s.all().has(libraryWords) })
}

// call matches the name of a function or method, which is where a library meets its callers.
var call = text.LazyRegexp(`\)$|::|^[A-Za-z_.]*(?:[A-Z]\w*\.[A-Za-z]|\.[a-z_]*[A-Z])[A-Za-z_.]*$`)

// isSound reports whether the clause around m says that it works.
func isSound(m span) bool {
	before, after := m.leadUp(8, comma), m.all().cut(m.from, m.to+8).until(comma)
	clause := m.all().cut(max(before.from, before.findLast(contrasts).to), after.before(after.find(contrasts)).to)
	return clause.has(soundParts) && !clause.has(negations)
}
