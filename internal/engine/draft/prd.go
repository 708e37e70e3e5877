package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

const (
	// mostUnits keeps a draft under 100 KB. The rest are counted in UnitsCut.
	mostUnits   = 60
	epicUnits   = 5
	epicDomains = 3
)

// The priorities, highest first.
var priorities = []struct {
	name string
	// A mark stands apart, as in "(P0)"; a verb is part of the sentence.
	marks, verbs list
}{
	{"must", named("must-mark"), named("must-verb")},
	{"should", named("should-mark"), named("should-verb")},
	{"could", named("could-mark"), named("could-verb")},
}

// unit is a requirement being drafted.
type unit struct {
	candidate
	request
	// label is the name before a colon, as in "Export: …".
	noun, label span
	priority    int
	// words and nounWords are the stems of its text and of its noun.
	words, nounWords []string
	dependsOn        []int
}

func (it *item) prd() {
	candidates := it.candidates()
	d := &it.out.Details
	d.UnitsCut = max(len(candidates)-mostUnits, 0)
	units := make([]unit, min(len(candidates), mostUnits))
	for i := range units {
		units[i] = it.newUnit(candidates[i])
	}
	it.link(units)
	d.Conflicts = it.conflicts(units)
	d.Order, d.Cycles = order(units)

	d.Units = make([]wire.Unit, len(units))
	for i, u := range units {
		d.Units[i] = wire.Unit{
			N: i + 1, Text: u.text.short(clauseBytes), Noun: orUnknown(strings.ReplaceAll(it.inline(u.noun, nounBytes), "`", "")),
			AC: it.criterion(u.request, u.topic), Priority: priorities[u.priority].name, DependsOn: numbered(u.dependsOn),
		}
	}
	// The block's own criteria are those of the queue's first units that stand alone and are not in dispute.
	for _, sound := range [...]bool{true, false} {
		for _, n := range d.Order {
			disputed := slices.ContainsFunc(d.Conflicts, func(c wire.Conflict) bool { return c.A == n || c.B == n })
			if u := &units[n-1]; !u.isScrap() && (u.standsAlone() && !disputed) == sound && (sound || len(it.out.ACCandidates) < 2) {
				it.accept(d.Units[n-1].AC)
			}
		}
	}
	if len(units) >= epicUnits || it.domains(units) >= epicDomains {
		it.widen(wire.Epic, "")
	}
}

// isScrap reports whether a unit is cut short or speaks of its document, and so makes no criterion.
func (u *unit) isScrap() bool {
	return dangles(u.core) || u.core.leadsOn() && u.core.last().is(prepositions) || u.form != noRequest && u.subject.or(u.action).has(documents) && !u.core.has(proposing) ||
		u.form == command && u.action.starts(stateVerbs) && u.action.has(aFile)
}

func (it *item) newUnit(c candidate) unit {
	statement := c.text.until(stop)
	if m := statement.cut(statement.from+2, statement.to).find(dependsWords); m.ok() && m.toks[m.from-1].after >= comma {
		statement = statement.before(m)
	}
	for _, p := range priorities {
		if m := statement.ending(p.marks); m.ok() && isMark(m) && m.from > statement.from {
			statement = statement.before(m).trim(priorityLabels)
		}
	}
	u := unit{candidate: c, request: parseRequest(statement)}
	if u.form == noRequest || !u.story && isImperative(statement.after(statement.until(colon))) && statement.until(colon).to <= u.modal.from {
		// In "Export: users can download a file" the label is the topic.
		if label := statement.until(colon); label.len() <= 5 && statement.after(label).len() > 2 {
			if r := parseRequest(statement.after(label)); r.form != noRequest {
				u.request, u.topic = r, label
			}
		}
	}
	if label := statement.until(colon); label.len() <= 5 && label.to < statement.to {
		u.label = label
	}
	u.core, u.firm = u.core.or(statement), u.firm || u.form == ability || u.form == rule && u.negated
	if u.noun = u.request.noun(); !u.noun.ok() || u.noun.last().is(actors) && c.topic.ok() {
		u.noun = nounPhrase(c.topic).or(u.noun)
	}
	u.words, u.nounWords = stems(u.core), stems(u.noun)
	u.priority = priorityOf(&u)
	return u
}

var (
	priorityLabels = named("priority-label")
	niceties       = named("nicety")
)

// isMark reports whether a word such as "high" stands apart from the sentence, or is no word at all, as "P0".
func isMark(m span) bool {
	opens := m.from == 0 || m.toks[m.from-1].after >= comma || m.leadUp(1, stop).is(priorityLabels) || m.from == m.lead || strings.HasSuffix(m.text[:m.toks[m.from].start], "[")
	closes := m.to == len(m.toks) || m.toks[m.to-1].after >= comma || m.rest().starts(priorityLabels) || strings.HasPrefix(m.text[m.toks[m.to-1].end:], "]")
	return opens && closes || m.len() == 1 && isDigit(m.text[m.toks[m.from].end-1])
}

// priorityOf takes a unit's own mark, then its section's, then its verb. With none it is the middle one.
func priorityOf(u *unit) int {
	for _, s := range slices.Concat([]span{u.text.all()}, u.notes, []span{u.text.section}) {
		for i, p := range priorities {
			for m := range s.each(p.marks) {
				if isMark(m) || s == u.text.section && s.len() <= m.len()+2 {
					return i
				}
			}
		}
	}
	if u.source.before(u.core).has(niceties) && u.source.from < u.core.from {
		return len(priorities) - 1
	}
	verb := u.modal.or(u.core.findOpen(obligations)).or(u.opener())
	for i, p := range priorities {
		if verb.starts(p.verbs) {
			return i
		}
	}
	return 1
}

// opener is the "must" of "we must …". A story's "I need to" only says that it is wanted.
func (u *unit) opener() span {
	if u.story {
		return span{}
	}
	return u.source.before(u.core).find(modals)
}

// domains counts the business areas that the units touch. A unit that names the title's area belongs to it.
func (it *item) domains(units []unit) int {
	main, _ := earliest(it.rules.Domains, it.headline())
	var seen []*entry
	for _, u := range units {
		domain, _ := earliest(it.rules.Domains, u.noun, u.core)
		if main != nil && u.core.has(main.words) {
			domain = main
		}
		if domain != nil && !slices.Contains(seen, domain) {
			seen = append(seen, domain)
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
