package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	mandates         = named("mandate")
	dataKinds        = named("data")
	complianceTopics = named("compliance-topic")
	highStakes       = named("high-stakes")
	mandateVerbs     = named("mandate-verb")
	articleWords     = named("article")
	emptyDemands     = named("empty-demand")
	thatWords        = named("that")
	rulings          = named("ruling")
	matters          = named("matter")
	paperwork        = named("paperwork")
	bearings         = named("bearing")
	dismissals       = named("dismissal")
)

func (it *item) compliance() {
	d := &it.out.Details
	d.Mandates = it.mandates()
	if it.firstOf(highStakes).ok() {
		it.widen(wire.Standard, wire.High)
	}
	constraint := it.constraint()
	d.Constraint = orUnknown(constraint.short(quoteBytes))

	// Only the constraint and the opening say which duty this is; later mentions are in passing.
	text := []span{constraint}
	for _, s := range it.lead(3) {
		// An issue may name a duty only as the subject of something else, such as a parser of consents.
		if it.title == nil || isRequest(s) || s.has(mandates) {
			text = append(text, s)
		}
	}
	duties := it.duties(text)
	var proofs []string
	for _, duty := range duties {
		slots := []string{"data", it.data(duty.where, text), "period", it.period(duty.where)}
		proofs = append(proofs, fill(duty.Verify, slots...))
		it.accept(fill(duty.Criterion, slots...))
	}
	if len(proofs) == 0 && constraint.ok() && constraint.place != inTitle && !constraint.has(emptyDemands) {
		proofs = append(proofs, it.say("compliance-check", "constraint", quote(constraint)))
	}
	d.Verification = orUnknown(strings.Join(proofs, "; "))
	if rule := readRequirement(constraint); len(it.out.ACCandidates) == 0 && rule.firm && it.isNews(constraint.String()) {
		it.accept(it.meets(constraint, span{}))
	}
}

// mandates lists the laws and standards that the author names, as the author spells them.
func (it *item) mandates() []string {
	found := []string{}
	key := strings.NewReplacer(" ", "", "-", "")
	var seen []string
	for n, s := range it.sentences {
		for m := range s.all().each(mandates) {
			name := m.short(nounBytes)
			// "PCI", "PCI DSS" and "pci-dss" are one standard.
			folded := key.Replace(strings.ToLower(name))
			same := func(other string) bool { return strings.HasPrefix(other, folded) || strings.HasPrefix(folded, other) }
			if s.role == excluded || inPassing(m, n) || slices.ContainsFunc(seen, same) {
				continue
			}
			if len(folded) <= len("iso27001") && name == strings.ToLower(name) {
				name = strings.ToUpper(name)
			}
			found, seen = appendNew(found, name, mostNames), append(seen, folded)
		}
	}
	return found
}

// inPassing reports whether a mandate, named in the nth sentence, is one that the item sets aside or only brushes.
func inPassing(m span, n int) bool {
	clause := m.all().cut(m.leadUp(8, comma).from, m.to+12).until(comma)
	denied := m.leadUp(2, comma).trim(determiners).ending(negations).ok() && m.rest().starts(matters)
	binds := m.all().has(obligations, mandateVerbs, emptyDemands, articleWords, complianceTopics, highStakes)
	return clause.has(dismissals) || denied || n >= scenarioReach && !binds
}

// constraint is the sentence that says what is required or forbidden.
func (it *item) constraint() span {
	var best span
	top := 0
	for n, s := range it.lead(2 * scenarioReach) {
		if s = s.skip(fillers); s.asks() || !quotable(s) {
			continue
		}
		if rank := it.rankAsConstraint(s, n); rank > top {
			best, top = s, rank
		}
	}
	return best
}

// rankAsConstraint puts a law's demand above another demand, that above a rule, and a rule above a mere mention. It is 0 for the rest.
func (it *item) rankAsConstraint(s span, n int) int {
	r, verb := readRequirement(s), s.findOpen(mandateVerbs)
	duty, _ := earliest(it.rules.Obligations, s)
	onTopic, brief := duty != nil || s.has(mandates, complianceTopics), len(it.said) <= 3
	// "We must comply with the GDPR" states the regulation, and no behaviour.
	empty := s.has(emptyDemands) && s.len() < 12 || s.ending(mandates).ok() && s.len() < 6
	demands := r.firm && r.standsAlone() && !empty
	opensMessage := n < 3 && (it.title == nil || it.brief)
	offTopic := it.title != nil && (!onTopic || s.has(errorWords)) || s.has(bearings) && !s.has(obligations)
	switch {
	case verb.rest().len() > 1 && s.before(verb).has(mandates, articleWords) && !verb.rest().starts(paperwork):
		return 5
	case s.has(ideaAsides), s.place == inTitle && duty == nil && !r.firm:
	case demands && (onTopic || opensMessage):
		return 4
	case n >= 3, offTopic:
	case s.has(obligations, rulings) && !s.starts(backwards):
		return 3
	case duty != nil:
		return 2
	case brief && onTopic && s.len() > 4:
		return 1
	}
	return 0
}

type duty struct {
	*entry
	where span
}

// overlaps reports whether two duties rest on the same words, or are two forms of one, such as "erase" and "erase in time".
func overlaps(a, b duty) bool {
	verb := func(d duty) string { return strings.SplitN(d.Name, " ", 2)[0] }
	return verb(a) == verb(b) || a.where.sentence == b.where.sentence && a.where.from < b.where.to && b.where.from < a.where.to
}

// duties finds up to two kinds of obligation.
func (it *item) duties(text []span) []duty {
	var found []duty
	add := func(d duty) {
		known := slices.ContainsFunc(found, func(other duty) bool { return overlaps(d, other) })
		if !d.where.ok() || d.where.asks() || known || len(found) == 2 {
			return
		}
		if !strings.Contains(d.Criterion, "{period}") || it.period(d.where) != "" {
			found = append(found, d)
		}
	}
	table := it.rules.Obligations
	for _, s := range text {
		for i := range table {
			add(duty{&table[i], table[i].when.find(s)})
		}
	}
	// A brief item may describe its duty in words that no pattern expects.
	for i := 0; i < len(table) && len(found) == 0 && len(it.said) <= 3 && it.title == nil; i++ {
		add(duty{&table[i], it.touches(table[i])})
	}
	return found
}

// data is the kind of data that a duty covers.
func (it *item) data(where span, text []span) string {
	for _, s := range append([]span{where, where.all()}, text...) {
		if m := s.find(dataKinds); m.ok() {
			return it.the(m)
		}
	}
	return it.say("some-data")
}

// period is the length of time in a duty's sentence.
func (it *item) period(where span) string {
	for _, q := range it.quantities(where.all()) {
		if isTime(q) {
			return q.short(nounBytes)
		}
	}
	return ""
}
