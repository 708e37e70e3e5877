package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

// vector is how an attacker gets in: "via …", a crafted input, or a named parameter.
func (it *item) vector() span {
	said := it.said[:min(len(it.said), 2*scenarioReach)]
	var crafted, input, acted, lone span
	for n, s := range said {
		attack := s.has(attackers, harms, securityWords, craftedWords)
		if m := s.findOpen(vectorCues); m.ok() && attack && !s.has(discoveries) {
			if way := phraseAfter(s, m); way.ok() && !way.has(aLink) && !way.is(pronouns, determiners) && !way.starts(prepositions, unnamed, aVersion) && way.len() <= 12 && (it.brief || s.place == inTitle || way.has(craftedWords, inputs, anEndpoint)) {
				return way
			}
		}
		if m := s.after(s.find(attackers)).findOpen(meansWords); m.ok() && s.starts(attackers) && s.before(m).has(modals) && !acted.ok() {
			acted = phraseAfter(s, m)
		}
		// In "sending X makes a member an admin" the subject is the way in.
		if act := afterLabel(s).skip(fillers); n < 3 && act.starts(attackActs) && !acted.ok() {
			if result := act.cut(act.from+2, act.to).findOpen(harms).or(act.findOpen(finiteVerbs)); result.ok() {
				acted = act.before(result).until(colon)
			}
		}
		if m := s.findOpen(craftedWords); m.ok() && !crafted.ok() {
			if noun := nounPhrase(s.after(m)); noun.from == m.to && !noun.has(actors, attackers, payloads) && (!noun.rest().starts(nounMakers) || !s.cut(noun.to, noun.to+2).has(resources)) {
				crafted = s.cut(m.from, noun.to)
			}
		}
		for m := range s.each(inputs) {
			noun := nounEndingAt(m)
			if !input.ok() && (attack || n < 3 && it.brief) && (noun.len() > m.len() || m.len() > 1) && !noun.has(securityWords, givenWords) && noun.leadUp(2, comma).has(prepositions, determiners) {
				input = noun
			}
			if !lone.ok() && it.brief && (s.has(securityWords) || n < 2 && len(said) <= 4) && (m.leadUp(1, comma).is(definites) || m.starts(determiners)) {
				lone = m
			}
		}
	}
	return crafted.or(input).or(acted).or(lone)
}

// afterLabel drops an opening such as "Pen test:".
func afterLabel(s span) span {
	if label := s.until(colon); label.len() <= 4 && label.to < s.to {
		return s.after(label)
	}
	return s
}

// phraseAfter is the rest of a clause after a cue, without what it leads to.
func phraseAfter(s, cue span) span {
	rest := s.after(cue).until(comma)
	// A name goes on after its short form, as in "a JSON Web Token (JWT) header".
	if short := s.after(rest).first(); rest.ok() && short.ok() && short.toks[short.from].aside && short.toks[short.from].upper {
		if tail := s.after(short).until(comma); tail.ok() && !tail.toks[tail.from].aside && tail.isContent(tail.from) {
			rest.to = tail.to
		}
	}
	for _, id := range [...]list{subordinates, conjunctions, modals, auxiliaries, harms} {
		rest = rest.before(rest.cut(rest.from+1, rest.to).findOpen(id))
	}
	return rest.trim(prepositions).trim(determiners)
}

// harm is the author's own words on what an attack achieves.
func (it *item) harm() span {
	var harm span
	for _, s := range it.said[:min(len(it.said), 2*scenarioReach)] {
		switch m := s.findOpen(harms); {
		case !quotable(s) || s.asks():
		case s.role == impact && (!harm.ok() || harm.role != impact):
			harm = s
		case m.ok() && !harm.ok() && (s.has(attackers) || s.has(assets, actors) && s.has(trespasses) || s.line <= 2 && s.place != inTitle && s.after(m).cut(m.to, m.to+5).has(trespasses)) && !isImperative(s) && s.after(m).len() > 1 && !m.leadUp(3, comma).has(negations, obligations) && !m.rest().starts(negations):
			harm = s
		}
	}
	for _, s := range it.said[:min(len(it.said), 4)] {
		if !harm.ok() && s.findOpen(damages).ok() && quotable(s) && !s.asks() && s.fits(clauseBytes) && !s.has(obligations) && !isImperative(s) && len(it.said) <= scenarioReach && (it.Doc.Title == "" || !readRequirement(it.headline()).action.ok()) {
			harm = s.skip(fillers)
		}
	}
	return harm
}

// blastRadius says what is exposed: the harm, or else the endpoints, data and roles named.
func (it *item) blastRadius(harm, place span) string {
	var parts []string
	radius := harm.short(quoteBytes)
	for _, name := range append([]string{bare(place)}, it.names(anEndpoint, 3)...) {
		if !strings.Contains(radius+strings.Join(parts, " "), name) {
			parts = appendNew(parts, name, 3)
		}
	}
	if !harm.ok() && it.brief && (it.out.Details.Vulnerability != wire.Unknown || len(it.out.Details.IDs) > 0 || it.firstOf(securityWords).ok()) {
		for _, s := range it.said[:min(len(it.said), 3)] {
			if m := s.findOpen(victims); m.ok() {
				parts = appendNew(parts, s.cut(m.from, s.to).until(comma).short(phraseBytes), 5)
				continue
			}
			for m := range s.each(assets) {
				if m.whole() {
					if noun := nounEndingAt(m); noun.leadUp(1, comma).is(determiners) {
						m = noun
					}
					parts = appendNew(parts, it.inline(m, nounBytes), 5)
				}
			}
		}
	}
	parts = appendNew(parts, radius, mostNames)
	if d := it.out.Details; it.brief && (d.Vulnerability != wire.Unknown || len(d.IDs) > 0 || it.Doc.Title == "" && !isImperative(it.headline())) {
		parts = it.addReach(parts)
	}
	return strings.Join(parts, "; ")
}

// addReach adds what else a brief finding says is reached: its consequences, and the systems, data and roles that it names.
func (it *item) addReach(parts []string) []string {
	add := func(s span) {
		text := s.short(phraseBytes)
		if len(parts) < 4 && !strings.Contains(strings.ToLower(strings.Join(parts, " ")), strings.ToLower(text)) {
			parts = append(slices.DeleteFunc(parts, func(part string) bool { return strings.Contains(text, part) }), text)
		}
	}
	for _, s := range it.said {
		if s.asks() || s.has(obligations) || isImperative(s.skip(fillers)) {
			continue
		}
		for m := range s.each(consequences) {
			if clause := s.after(m).until(colon); m.from > s.from && clause.len() > 2 && clause.has(harms, damages) && !clause.has(speakers) {
				add(clause)
			}
		}
		if m := s.findOpen(affecting); m.ok() && !m.leadUp(2, comma).has(negations) {
			add(phraseAfter(s, m))
		}
		// "Removed users can still read it" tells who reaches what.
		if m := s.findOpen(harms); m.starts(modals) && s.before(m).has(attackers, actors) && !m.rest().starts(negations) && s.fits(phraseBytes) {
			add(afterLabel(s))
		}
		for _, id := range [...]list{assets, systems} {
			for m := range s.each(id) {
				if noun := nounEndingAt(m); noun.whole() && (id == assets || noun.len() > m.len() && noun.from > s.from+2 && noun.leadUp(4, comma).has(placeWords, definites)) {
					add(noun.skip(securityWords))
				}
			}
		}
	}
	return parts
}
