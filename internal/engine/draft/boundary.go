package draft

import (
	"slices"
	"strings"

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
	return number.ok() && number.rest().starts(nounMakers) && number.rest().cut(number.to, number.to+4).has(loadNouns, flows) && strings.HasSuffix(number.String(), "%") && number.String() != "100%"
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
		if label.asks() && label != answer && label.len() <= 8 && answer.starts(yesWords) && it.triggers[frequencies[2].cue].find(label).ok() {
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
			if s.role == expected || s.role == excluded {
				continue
			}
			// "Always" in a sentence about something else says nothing of the defect.
			about := s.line <= 1 || it.brief || s.role == actual && s.all().len() <= 25 || len(s.toks) <= 6 || s.all().has(happenings) && s.all().len() <= 25 || s.line <= 3 && s.all().has(symptoms)
			// "It renders only once" is a symptom, and no count of it.
			if !about || s.asks() || !it.brief && s.all().has(expecting) || f.name == "once" && !it.brief && len(s.toks) > 6 && !s.all().has(happenings) {
				continue
			}
			if f.name == "sometimes" && s.line <= 2 && isShare(s.all().find(aNumber)) {
				return f.name
			}
			if m := it.triggers[f.cue].find(s.all()); m.ok() && !m.leadUp(2, comma).has(obligations) {
				if isEveryTry(m) {
					return "always"
				}
				return f.name
			}
		}
	}
	return wire.Unknown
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

// boundary weighs the evidence for each boundary. A part named in the symptom
// counts for more than one named in passing, which alone is enough only in a brief report.
func (it *item) boundary(r defect) string {
	const failure, inSymptom, enough = 12, 4, 4
	if !r.headline.ok() {
		return wire.Unknown
	}
	subject := subjectOf(r.headline)
	best, bestScore := wire.Unknown, enough-1
	for _, b := range boundaries {
		score, failed := 0, false
		for n, s := range it.said[:min(len(it.said), 3*scenarioReach)] {
			central := s.sentence == r.headline.sentence || s.sentence == r.symptom.sentence
			if s.role == expected || !it.brief && !central && s.role != actual && n > 2 {
				continue
			}
			if m := it.triggers[b.failure].find(s); m.ok() && !isSound(m) && (it.brief || central || s.role == actual || s.len() <= 25) {
				failed = true
			}
			for m := range s.each(b.parts) {
				switch {
				case isSound(m), m.is(twoFaced) && it.namesLibrary():
				// What the headline is about counts for more than what it mentions.
				case m.sentence == subject.sentence && m.to == subject.to:
					score += 2 * inSymptom
				case !it.brief && (m.is(twoFaced) || !m.whole()):
					score += inSymptom / 2
				case central:
					score += inSymptom + 1
				case s.role == actual && (it.brief || s.len() <= 25 && (s.has(symptoms) || s.sentence == firstOfSection(it.said, s))) || it.brief && s.role != steps:
					score += enough
				case s.line <= 3:
					score++
				}
			}
		}
		if score = min(score, failure-1); failed {
			score = failure
		}
		if score > bestScore {
			best, bestScore = b.name, score
		}
	}
	// A name inside a quoted error or a crash is where the code gave up, and not what was called.
	if name := r.headline.findOpen(aName); best == wire.Unknown && isCall(name) && !isErrorName(name) && r.headline.len() <= 20 && !r.headline.all().has(breakdowns) {
		return "API"
	}
	return best
}

// namesLibrary reports whether a report is about code that is called, where an "image" or a "filter" is data and no part of a screen.
func (it *item) namesLibrary() bool {
	return slices.ContainsFunc(it.sentences[:min(len(it.sentences), 2*scenarioReach)], func(s *sentence) bool { return s.all().has(libraryWords) })
}

// isCall reports whether a name is that of a function or method, which is where a library meets its callers.
func isCall(name span) bool {
	text := bare(name)
	owner, _, dotted := strings.Cut(text, ".")
	return strings.HasSuffix(text, ")") || strings.Contains(text, "::") || dotted && owner != "" && !strings.ContainsAny(text, "/ -0123456789") && text != strings.ToLower(text)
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
