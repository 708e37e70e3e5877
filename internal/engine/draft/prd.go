package draft

import (
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// mostUnits keeps a draft under 100 KB. The rest are counted in UnitsCut.
	mostUnits   = 60
	epicUnits   = 5
	epicDomains = 3
)

// The priorities, highest first. A mark stands apart, as in "(P0)"; a verb is part of the sentence.
var (
	priorities     = []string{"must", "should", "could"}
	priorityMarks  = []list{named("must-mark"), named("should-mark"), named("could-mark")}
	priorityVerbs  = []list{named("must-verb"), named("should-verb"), named("could-verb")}
	priorityLabels = named("priority-label")
	niceties       = named("nicety")
)

// unit is a requirement being drafted.
type unit struct {
	candidate
	requirement
	// label is the name before a colon, as in "Export: …".
	noun, label span
	priority    int
	// words and nounWords are the stems of its text and of its noun.
	words, nounWords []string
	dependsOn        []int
}

func (it *item) prd() {
	candidates, own := it.candidates()
	d := &it.out.Details
	d.UnitsCut = max(len(candidates)-mostUnits, 0)
	units := make([]unit, min(len(candidates), mostUnits))
	for i := range units {
		units[i] = newUnit(candidates[i])
	}
	link(units)
	d.Conflicts = it.conflicts(units)
	d.Order, d.Cycles = order(units)

	d.Units = make([]wire.Unit, len(units))
	for i, u := range units {
		d.Units[i] = wire.Unit{
			N: i + 1, Text: u.text.short(clauseBytes), Noun: orUnknown(it.plainName(u.noun)),
			AC: it.unitCriterion(&u), Priority: priorities[u.priority], DependsOn: numbered(u.dependsOn),
		}
	}
	// The author's own criteria and tasks come first, and then the queue's units that are not in dispute.
	for _, c := range own {
		it.accept(it.meets(c.text, c.topic))
	}
	for _, n := range d.Order {
		disputed := slices.ContainsFunc(d.Conflicts, func(c wire.Conflict) bool { return c.A == n || c.B == n })
		if text := units[n-1].text; !disputed && text.place != inTitle && !text.leadsOn() && !text.has(pointers) {
			it.accept(d.Units[n-1].AC)
		}
	}
	if len(units) >= epicUnits || it.domains(units) >= epicDomains {
		it.widen(wire.Epic, "")
	}
}

func (it *item) plainName(noun span) string {
	return strings.ReplaceAll(it.inline(noun), "`", "")
}

// unitCriterion is the author's own criterion for a unit, or else its sentence.
func (it *item) unitCriterion(u *unit) string {
	switch {
	case u.check.text.ok():
		return it.meets(u.check.text, u.check.topic)
	// A story has a criterion's three parts already.
	case u.story && u.action.starts(verbs) && !u.action.starts(stateVerbs) && u.purpose.starts(speakers, theyWords):
		return it.say("story", "actor", u.subject.short(phraseBytes), "action", u.action.short(clauseBytes), "purpose", u.purpose.short(phraseBytes))
	}
	return it.meets(u.text, u.topic)
}

// meets quotes a requirement within Given, when, then, unless it has that form.
func (it *item) meets(s, topic span) string {
	if isGivenWhenThen(s) {
		return "G" + s.short(2 * clauseBytes)[1:]
	}
	given := it.say("given")
	if topic = topic.skip(aNumber, aVersion); topic.ok() && topic.fits(nounBytes) {
		given = it.say("given-topic", "topic", quote(topic))
	}
	return it.say("holds", "given", given, "when", it.say("when-delivered"), "request", quote(s))
}

func isGivenWhenThen(s span) bool {
	return s.starts(givenWords) && s.has(thenWords) && s.has(whenWords) && s.fits(2*clauseBytes)
}

func newUnit(c candidate) unit {
	s := c.text.until(stop)
	if m := s.cut(s.from+2, s.to).find(dependsWords); m.ok() && m.toks[m.from-1].after >= comma {
		s = s.before(m)
	}
	for _, marks := range priorityMarks {
		if m := s.ending(marks); m.from > s.from && isMark(m) {
			s = s.before(m).trim(priorityLabels)
		}
	}
	u := unit{candidate: c}
	if label := s.until(colon); label.len() <= 5 && s.after(label).len() > 2 && !label.has(modals) {
		u.label, s = label, s.after(label)
	}
	u.requirement = readRequirement(s)
	u.firm = u.firm || u.grants() || u.negated
	if u.noun = u.entity(); !u.noun.ok() || u.noun.last().is(actors) {
		u.noun = nounPhrase(u.label.or(c.topic)).or(u.noun)
	}
	u.words, u.nounWords, u.priority = stems(u.core), stems(u.noun), u.rank()
	return u
}

// isMark reports whether a word such as "high" stands apart from the sentence, or is no word at all, as "P0".
func isMark(m span) bool {
	before, end := m.leadUp(1, comma), m.toks[m.to-1].end
	opens := !before.ok() || before.is(priorityLabels) || m.from == m.lead
	closes := !m.rest().ok() || m.toks[m.to-1].after >= comma || m.rest().starts(priorityLabels) || m.text[end] == ']'
	return opens && closes || m.len() == 1 && text.IsDigit(m.text[end-1])
}

// rank takes a unit's own mark of priority, then its section's, then its verb. With none it is the middle one.
func (u *unit) rank() int {
	for _, s := range slices.Concat([]span{u.text.all()}, u.notes, []span{u.text.section}) {
		for i, marks := range priorityMarks {
			for m := range s.each(marks) {
				if isMark(m) || s == u.text.section && s.len() <= m.len()+2 {
					return i
				}
			}
		}
	}
	if u.core.opening(wishWords).has(niceties) {
		return len(priorities) - 1
	}
	verb := u.modal.or(u.core.findOpen(obligations))
	if i := slices.IndexFunc(priorityVerbs, func(id list) bool { return verb.starts(id) }); i >= 0 && !u.story {
		return i
	}
	return 1
}

// domains counts the business areas that the units touch. A unit that names the title's area belongs to it.
func (it *item) domains(units []unit) int {
	main, _ := earliest(it.rules.Domains, it.headline())
	seen := map[*entry]bool{}
	for _, u := range units {
		if main != nil && u.core.has(main.words) {
			seen[main] = true
		} else if domain, _ := earliest(it.rules.Domains, u.noun, u.core); domain != nil {
			seen[domain] = true
		}
	}
	return len(seen)
}

// numbered turns indexes into units' numbers.
func numbered(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}
