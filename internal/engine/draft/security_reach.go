package draft

import "strings"

// vector is how an attacker gets in, where the author says so: "via …", a crafted input, or a named parameter.
func (it *item) vector() span {
	var crafted, input span
	for _, s := range it.lead(2 * scenarioReach) {
		attack := s.has(attackers, harms, securityWords, craftedWords)
		if way := wayAfter(s.findOpen(vectorCues)); way.ok() && attack && !s.has(discoveries) {
			if it.brief || s.place == inTitle || way.has(craftedWords, inputs, anEndpoint) {
				return way
			}
		}
		if means := s.findOpen(meansWords); s.starts(attackers) && s.before(means).has(modals) {
			input = input.or(wayAfter(means))
		}
		m := s.findOpen(craftedWords)
		noun := nounPhrase(m.rest())
		// A "malicious user" and "very large amounts of memory" are no inputs.
		isInput := !noun.has(actors, attackers, payloads) && !s.cut(noun.to, noun.to+2).has(resources)
		if noun.ok() && noun.from == m.to && isInput {
			crafted = crafted.or(s.cut(m.from, noun.to))
		}
		for m := range s.each(inputs) {
			noun := nounEndingAt(m)
			if attack && noun.len() > 1 && noun.leadUp(1, comma).is(definites) && !noun.has(securityWords) {
				input = input.or(noun)
			}
		}
	}
	return crafted.or(input)
}

// wayAfter is what follows "via", without what it leads to.
func wayAfter(cue span) span {
	const longestWay = 12
	way := cue.rest()
	// A name goes on after its short form, as in "a JSON Web Token (JWT) header".
	if short := way.after(way.until(comma)).first(); short.ok() && short.toks[short.from].aside && short.toks[short.from].upper {
		way = way.cut(way.from, max(short.to, short.rest().until(comma).to))
	} else {
		way = way.until(comma)
	}
	for _, id := range [...]list{subordinates, conjunctions, modals, auxiliaries, harms} {
		way = way.before(way.cut(way.from+1, way.to).findOpen(id))
	}
	way = way.trim(prepositions).trim(determiners)
	if way.len() > longestWay || way.has(aLink) || way.is(pronouns) || way.starts(prepositions, unnamed, aVersion) {
		return span{}
	}
	return way
}

// wayIn stands in for a vector in a brief finding: the file or part that its title names, or else the sentence that names a way in.
func (it *item) wayIn() span {
	if !it.brief || it.title != nil && isRequest(it.headline()) {
		return it.endpoint()
	}
	for _, s := range it.said {
		switch {
		case s.asks(), s.has(smallTalk, shoulds), it.title != nil && s.has(speakers):
		case s.has(secrets) && s.has(aFile) && !s.has(leakPlaces):
			return s.find(aFile)
		case s.place == inTitle && s.last().is(surfaces, entrances):
			return nounEndingAt(s.last())
		case s.place != inTitle && (s.has(anEndpoint, inputs, entrances, doors, surfaces, leakPlaces) || it.sitesWeakness(s)):
			return s
		}
	}
	return it.endpoint()
}

// sitesWeakness spots "XSS in the ticket subject".
func (it *item) sitesWeakness(s span) bool {
	_, m := earliest(it.rules.Weaknesses, s)
	return m.rest().starts(placeWords) && m.rest().skip(placeWords).starts(definites)
}

// tellsHarm reports whether a sentence says what an attacker can do.
func tellsHarm(s span) bool {
	m := s.findOpen(harms)
	return m.ok() && s.has(attackers) && !m.leadUp(3, comma).has(negations, obligations) && !m.rest().starts(negations)
}

// reach is the sentences that say what is exposed. A long finding must say so outright.
func (it *item) reach() (found []span) {
	const mostSentences = 2
	for _, s := range it.lead(2 * scenarioReach) {
		orders := isImperative(s) && s.until(colon) == s
		demands := it.title != nil && s.has(obligations)
		if orders || demands || !quotable(s) || s.asks() || !s.fits(quoteBytes) {
			continue
		}
		damaging := s.has(damages) && len(it.said) <= scenarioReach && !s.has(obligations)
		namesTarget := it.brief && s.has(assets, systems, victims, anEndpoint, trespasses, harms)
		if s.role == impact || tellsHarm(s) || damaging || namesTarget {
			found = append(found, s)
		}
	}
	// The body says it better than the title.
	if len(found) > 1 && found[0].place == inTitle {
		found = found[1:]
	}
	return found[:min(len(found), mostSentences)]
}

func joinSentences(all []span) string {
	var parts []string
	for _, s := range all {
		parts = append(parts, s.String())
	}
	return strings.Join(parts, ". ")
}
