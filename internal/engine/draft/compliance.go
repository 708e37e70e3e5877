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
	sayVerbs         = named("say-verb")
)

func (it *item) compliance() {
	d := &it.out.Details
	d.Mandates = it.mandates()
	if it.firstOf(highStakes).ok() {
		it.widen(wire.Standard, wire.High)
	}
	asked := slices.DeleteFunc(it.requests(it.said, mostCriteria), func(r request) bool {
		// "We must comply with the GDPR" states the regulation, and no behaviour.
		return r.core.has(emptyDemands) && r.core.len() < 12 || r.subject.has(mandates) || r.noun().ending(mandates).ok() && r.core.len() < 6
	})
	constraint := it.constraint(asked)
	d.Constraint = orUnknown(constraint.short(clauseBytes))

	// Only the constraint and the opening say which duty this is; later mentions are in passing.
	text := append([]span{constraint}, it.said[:min(len(it.said), 3)]...)
	duties := it.duties(text)
	var proofs []string
	for _, duty := range duties {
		slots := []string{"data", it.data(duty.where, text), "period", it.period(duty.where)}
		proofs = append(proofs, fill(duty.Verify, slots...))
		it.accept(fill(duty.Criterion, slots...))
	}
	if len(proofs) == 0 && constraint.ok() {
		proofs = append(proofs, it.say("compliance-check", "constraint", quote(constraint)))
	}
	d.Verification = orUnknown(strings.Join(proofs, "; "))
	for _, r := range asked {
		if !r.core.has(mandates) || len(it.out.ACCandidates) == 0 {
			it.accept(it.criterion(r, span{}))
		}
	}
	// A constraint that no rule knows is its own test.
	if rule := constraint.after(constraint.find(mandates)); len(it.out.ACCandidates) == 0 && constraint.has(modals) && !constraint.has(speakers, emptyDemands) && rule.has(modals) && len(it.said) <= 3 {
		it.accept(it.say("holds", "given", it.say("given"), "when", it.say("when-delivered"), "request", quote(rule)))
	}
	switch headline := it.headline().trim(trailers); {
	case len(it.out.ACCandidates) > 1:
	case constraint.has(obligations) && !constraint.has(contrasts) || constraint.starts(mandateVerbs) || isImperative(constraint) || constraint.ok() && constraint.leadUp(2, comma).has(mandateVerbs) && !constraint.leadUp(2, comma).has(sayVerbs):
		it.accept(it.say("compliance-proof", "constraint", quote(constraint)))
	case constraint.ok():
		it.accept(it.say("compliance-gap", "constraint", quote(constraint)))
	case headline.len() > 1 && headline.has(mandates, complianceTopics) && (headline.place == inTitle || quotable(headline)):
		it.accept(it.say("compliance-gap", "constraint", quote(headline)))
	case headline.len() > 2 && headline.place == inTitle && len(it.out.ACCandidates) == 0:
		it.accept(it.addressed(headline))
	}
}

// mandates lists the laws and standards that the author names, as the author spells them.
func (it *item) mandates() []string {
	found := []string{}
	var keys []string
	for n, s := range it.sentences {
		for m := range s.all().each(mandates) {
			name := m.short(nounBytes)
			key := strings.NewReplacer(" ", "", "-", "").Replace(strings.ToLower(name))
			if s.role == excluded || it.inPassing(m, n) || slices.ContainsFunc(keys, func(k string) bool { return strings.HasPrefix(k, key) || strings.HasPrefix(key, k) }) {
				continue
			}
			if len(key) <= len("iso27001") && name == strings.ToLower(name) {
				name = strings.ToUpper(name)
			}
			if len(found) == mostNames {
				return found
			}
			found, keys = append(found, name), append(keys, key)
		}
	}
	return found
}

// inPassing reports whether a mandate, named in the nth sentence, is one that the item sets aside or only brushes.
func (it *item) inPassing(m span, n int) bool {
	clause := m.all().cut(m.leadUp(8, comma).from, m.to+12).until(comma)
	if clause.has(dismissals) || m.leadUp(2, comma).trim(determiners).ending(negations).ok() && m.rest().starts(matters) {
		return true
	}
	return n >= scenarioReach && len(m.toks) > 8 && !m.all().has(obligations, mandateVerbs, emptyDemands, articleWords, complianceTopics, highStakes)
}

// constraint is the sentence that says what is required or forbidden.
func (it *item) constraint(asked []request) span {
	for _, s := range it.said[:min(len(it.said), 2*scenarioReach)] {
		verb := s.findOpen(mandateVerbs)
		if !verb.ok() || s.asks() || !quotable(s) || s.after(verb).len() < 2 || !s.before(verb).has(mandates, articleWords) || verb.rest().starts(paperwork) {
			continue
		}
		if rest := s.after(verb).skip(thatWords); verb.is(sayVerbs) || rest.has(modals) || rest.from > verb.to {
			return rest
		}
		return s.cut(verb.from, s.to)
	}
	for _, firm := range [...]bool{true, false} {
		for _, r := range asked {
			if r.firm == firm {
				return r.source.or(r.core)
			}
		}
	}
	// Of the opening sentences that bear on a duty, one that states the rule is better than one that tells of its breach.
	var breach span
	for _, s := range it.said[:min(len(it.said), 3)] {
		if s.asks() || !quotable(s) || s.has(bearings) && !s.has(obligations) {
			continue
		}
		e, _ := earliest(it.rules.Obligations, s)
		states := s.has(obligations) && (e != nil || s.has(mandates, complianceTopics)) || s.has(rulings) && (e != nil || s.has(mandates) || len(it.said) <= 3 && s.sentence != it.said[0].sentence)
		if states && !leans(s) {
			return s.skip(fillers)
		} else if states || e != nil {
			breach = breach.or(s.skip(fillers))
		}
	}
	if breach.ok() {
		return breach
	}
	// In a brief report, what is said beside the mandate is what it bears on.
	for _, s := range it.said {
		if len(it.said) <= 3 && s.has(obligations) && !s.asks() && quotable(s) {
			return s.skip(fillers)
		}
	}
	if headline := it.headline(); len(it.said) <= 3 && (len(it.out.Details.Mandates) > 0 || headline.has(complianceTopics, articleWords)) && headline.len() > 4 && !headline.asks() && quotable(headline) && headline.has(functionWords...) {
		return headline
	}
	return span{}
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
	for _, s := range text {
		for i := range it.rules.Obligations {
			e := &it.rules.Obligations[i]
			m := e.when.find(s)
			known := slices.ContainsFunc(found, func(d duty) bool { return d.entry == e || overlaps(d, duty{e, m}) })
			if m.ok() && !known && len(found) < 2 && !s.asks() && (!strings.Contains(e.Criterion, "{period}") || it.period(m) != "") {
				found = append(found, duty{e, m})
			}
		}
	}
	// A brief item may describe its duty in words that no pattern expects.
	for i := 0; i < len(it.rules.Obligations) && len(found) == 0 && len(it.said) <= 3; i++ {
		e := &it.rules.Obligations[i]
		if m := it.touches(*e); m.ok() && !m.asks() && (!strings.Contains(e.Criterion, "{period}") || it.period(m) != "") {
			found = append(found, duty{e, m})
		}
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
		if q.kind() == "time" || q.kind() == "period" {
			return q.short(nounBytes)
		}
	}
	return ""
}
