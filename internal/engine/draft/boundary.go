package draft

import (
	"slices"
	"strings"

	"intake/internal/engine/report"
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

// The answers on how often a bug shows, in the order that they win.
var frequencies = []struct {
	name string
	cue  trigger
}{{"once", triggered("once")}, {"sometimes", triggered("sometimes")}, {"always", triggered("always")}}

// isEveryTry spots "5 out of 5", which the words alone would take for a share.
func isEveryTry(m span) bool {
	first := m.find(aNumber)
	return first.ok() && first.String() == m.after(first).find(aNumber).String()
}

// isShare spots the "5%" of "5% of uploads".
func isShare(number span) bool {
	isPercentage := strings.HasSuffix(number.String(), "%") && number.String() != "100%"
	whole := number.rest().cut(number.to, number.to+4)
	return isPercentage && whole.starts(ofWords) && whole.has(loadNouns, flows)
}

// statedRate reads the answer to "How often?", when it is a figure such as 100% or 3/10.
func (it *item) statedRate() string {
	for _, s := range it.sentences {
		if !s.mayHold(rateLabels) && !s.mayHold(yesWords) && !s.section.has(rateLabels) {
			continue
		}
		label := s.all().until(colon)
		answer := s.all().after(label)
		if !label.has(rateLabels) {
			label, answer = s.section, s.all()
		}
		// A form may ask "Does it happen every time?".
		agrees := label.asks() && label != answer && answer.starts(yesWords)
		if agrees && it.triggers[frequencies[2].cue].find(label).ok() {
			return "always"
		}
		if !label.has(rateLabels) || label.len() > 8 || answer.len() > 6 {
			continue
		}
		figure := answer.skip(approximations).first().String()
		switch part, whole, fraction := strings.Cut(figure, "/"); {
		case digitsAt(figure) == 0:
		case figure == "100%", fraction && part == whole:
			return "always"
		case fraction, strings.HasSuffix(figure, "%"):
			return "sometimes"
		}
	}
	return ""
}

func (it *item) reproducibility() string {
	if stated := it.statedRate(); stated != "" {
		return stated
	}
	for _, f := range frequencies {
		for _, s := range it.sentences {
			if !it.mayTellRate(s, f.name) {
				continue
			}
			if f.name == "sometimes" && s.line <= 2 && isShare(s.all().find(aNumber)) {
				return f.name
			}
			if m := it.triggers[f.cue].find(s.all()); m.ok() && !isWished(m) {
				if isEveryTry(m) {
					return "always"
				}
				return f.name
			}
		}
	}
	return wire.Unknown
}

// isWished spots the "always" of "it should always save".
func isWished(rate span) bool {
	return rate.leadUp(2, comma).has(obligations) || rate.all().has(shoulds) && !rate.all().has(contrasts, symptoms)
}

// mayTellRate rules out the "always" of a sentence about something else.
func (it *item) mayTellRate(s *sentence, rate string) bool {
	all := s.all()
	switch {
	case s.role == expected, s.role == excluded, s.asks():
		return false
	case it.brief, all.len() <= 6:
		return true
	case all.has(expecting, shoulds), all.len() > 25:
		return false
	// "It renders only once" is a symptom, and no count of it.
	case rate == "once":
		return all.has(happenings)
	}
	return s.line <= 1 || s.role == actual || all.has(happenings)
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
		if p.span != opening && (seen || it.brief && p.Announced != report.Expected && p.Announced != report.Step) {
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
	if best == wire.Unknown && isCall(name) && !isErrorName(name) && !opening.all().has(breakdowns) {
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

// isCall reports whether a name is that of a function or method, which is where a library meets its callers.
func isCall(name span) bool {
	text := bare(name)
	owner, _, dotted := strings.Cut(text, ".")
	isMethod := dotted && owner != "" && !strings.ContainsAny(text, "/ -0123456789") && text != strings.ToLower(text)
	return isMethod || strings.HasSuffix(text, ")") || strings.Contains(text, "::")
}

// isSound reports whether the clause around m says that it works.
func isSound(m span) bool {
	before, after := m.leadUp(8, comma), m.all().cut(m.from, m.to+8).until(comma)
	for c := range before.each(contrasts) {
		before = before.after(c)
	}
	after = after.before(after.find(contrasts))
	return (before.has(soundParts) || after.has(soundParts)) && !before.has(negations) && !after.has(negations)
}
