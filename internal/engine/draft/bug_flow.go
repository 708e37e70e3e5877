package draft

import (
	"strings"
)

// splitCondition separates "X when Y" and "when Y, X".
func splitCondition(s span) (effect, cause span) {
	when := s.findOpen(doing)
	if m := s.findOpen(afterWords); !when.ok() && m.ok() && isGerund(s.after(m)) {
		// "After saving" is kept whole, since "when saving" would be another moment.
		if clause := s.cut(m.from, s.to).until(comma); m.from == s.from && clause.to < s.to {
			return s.after(clause), clause
		}
	}
	switch {
	case !when.ok(), when.leadUp(1, comma).is(onlyWords) && !when.leadUp(1, comma).is(adverbs):
	case when.from == s.from:
		if clause := s.until(comma); clause.to < s.to && clause.len() > 2 {
			return s.after(clause).skip(thenWords), clause.after(when)
		}
		if m := s.cut(when.to+2, s.to).findOpen(outcomes); m.ok() {
			return s.cut(m.from, s.to), s.cut(when.to, m.from)
		}
		if at := secondSubject(s.after(when)); at.ok() {
			return s.cut(at.from, s.to), s.cut(when.to, at.from)
		}
		// With no comma, "when saving a draft the page …" ends at its noun.
		if noun := object(s.after(when)); isGerund(s.after(when)) && noun.rest().starts(determiners, pronouns) {
			return s.after(noun), s.cut(when.to, noun.to)
		}
	default:
		clause := s.after(when).until(comma)
		if clause = clause.before(clause.findOpen(contrasts)); !when.leadUp(1, comma).is(conjunctions) && clause.len() > 1 && clause.len() <= 20 && !clause.has(aLink, pointers) && !clause.starts(auxiliaries) {
			return s.before(when).trim(onlyWords), clause
		}
	}
	return s, span{}
}

// secondSubject is where "the page" starts in "I click the button the page crashes".
func secondSubject(s span) span {
	symptom := s.cut(s.from+4, s.to).findOpen(symptoms)
	for i := symptom.from - 1; symptom.ok() && i >= max(s.from+3, symptom.from-4); i-- {
		if m := s.at(definites, i); m.ok() && s.isContent(i-1) && !s.at(verbs, i-1).ok() && !strings.HasSuffix(s.word(i-1), "ing") && !s.at(finiteVerbs, i-1).ok() {
			return m
		}
	}
	return span{}
}

func (it *item) flow(r defect) string {
	if len(r.steps) > 1 || len(r.steps) == 1 && quotable(r.steps[0]) && !r.action.ok() && (it.about(r.steps[0], 2) && isImperative(r.steps[0]) || it.brief && (it.about(r.steps[0], 1) || r.steps[0].has(flows, screenParts))) {
		var parts []string
		for _, step := range r.steps[:min(len(r.steps), 6)] {
			parts = append(parts, step.short(phraseBytes))
		}
		if len(parts) < len(r.steps) {
			parts = append(parts, "…")
		}
		return strings.Join(parts, " → ")
	}
	effect, _ := splitCondition(r.headline)
	if attempt := attemptOf(effect); attempt.ok() && !r.printed {
		return attempt.short(phraseBytes)
	}
	subject := subjectOf(effect)
	if !it.brief {
		return r.action.or(sureFlow(subject, r.headline)).short(phraseBytes)
	}
	switch {
	case r.action.ok() && (subject.has(flows) || subject.len() > 1 && (isGerund(subject) || r.action.starts(pronouns) && !r.action.starts(speakers))) && !r.action.has(flows):
		return subject.short(nounBytes) + ": " + r.action.short(phraseBytes)
	case r.action.ok():
		return r.action.short(phraseBytes)
	case subject.has(flows) || isGerund(subject) && subject.len() > 1 || !r.headline.has(flows) && subject.last().has(aName, anEndpoint, surfaces, screenParts):
		return subject.short(phraseBytes)
	}
	if m := r.headline.findOpen(midst); m.ok() && isGerund(m.rest()) {
		return m.rest().cut(m.to, max(object(m.rest()).to, m.to+1)).short(phraseBytes)
	}
	if did := deed(r.headline); did.ok() {
		return did.short(phraseBytes)
	}
	if m := r.headline.find(anEndpoint); m.ok() && !r.headline.has(flows) {
		return bare(withMethod(m))
	}
	// In a long sentence, such a word is there by chance.
	if r.headline.len() > 20 || len(it.said) > 1 && r.headline.find(flows).leadUp(1, comma).is(theWordTo) && r.headline.has(speakers) {
		return ""
	}
	// "At checkout" names the flow, where "to new signups" only names who is hit.
	if m := r.headline.find(flows); subject.len() > 1 && nounPhrase(subject) == subject && m.ok() && !m.leadUp(3, comma).has(duringWords) && len(it.said) <= 3 {
		return subject.short(nounBytes)
	}
	// In "the worker reports an error" and "does not install" the word is the verb.
	if m := r.headline.before(r.headline.findOpen(sinceWords)).find(flows); m.ok() && (m.place != inTitle || namesFlow(m)) && (!m.is(finiteVerbs) || m.from == r.headline.from || m.leadUp(1, comma).is(determiners, prepositions) || !m.rest().ok()) {
		return m.String()
	}
	if subject.ok() && nounPhrase(subject) == subject && effect.has(symptoms) && subject.len() > 1 {
		return subject.short(nounBytes)
	}
	if m := r.symptom.before(r.symptom.findOpen(sinceWords)).find(flows); m.ok() && !m.is(finiteVerbs) && m.leadUp(1, comma).is(determiners, duringWords) && !nounPhrase(m.all().cut(m.from, m.to+1)).after(m).ok() {
		return m.String()
	}
	// Failing all else, it is the place that is named, or the thing that misbehaves.
	for _, id := range [...]list{surfaces, screenParts} {
		if m := r.headline.findOpen(id); m.ok() && !subject.has(id) && nounEndingAt(m).len() > 1 && nounEndingAt(m).leadUp(2, comma).has(placeWords) {
			return nounEndingAt(m).short(nounBytes)
		}
	}
	if (subject.len() > 1 || subject.ok() && len(it.said) <= 3) && (subject.place != inTitle || nounPhrase(subject) == subject && !subject.last().is(verbs)) && !subject.has(aNumber, adverbs) && subject.isContent(subject.to-1) && !isGerund(subject.last()) {
		return subject.short(phraseBytes)
	}
	return ""
}

// namesFlow reports whether a title's word stands alone as a noun: it opens the title, or follows "the" or "at".
func namesFlow(m span) bool {
	return m.whole() && (m.from <= m.lead+1 && !m.leadUp(1, comma).is(negations, modals) || m.leadUp(2, comma).has(determiners, duringWords))
}

// sureFlow is what a long report's headline plainly names as a flow: an activity, a known flow or an endpoint.
func sureFlow(subject, headline span) span {
	switch {
	case !headline.ok() || headline.place != inTitle && headline.has(speakers):
		return span{}
	case isGerund(subject) && subject.len() > 1 && !subject.starts(symptoms), subject.last().has(flows, surfaces, screenParts) && nounPhrase(subject) == subject:
		return subject
	}
	return withMethod(headline.find(anEndpoint))
}

// deed is what was done in "I changed my address, but …".
func deed(s span) span {
	did := s.before(s.findOpen(upshots)).until(comma)
	if did == s || did.len() < 3 || did.len() > 14 || !did.starts(speakers, actors) && !isPastTense(did.first()) || did.has(symptoms, auxiliaries, modals) {
		return span{}
	}
	return did
}

func isPastTense(word span) bool { return strings.HasSuffix(word.String(), "ed") }

// stillSound is a brief remark on a case that works, such as "fine on iOS", which the fix must not break.
func (it *item) stillSound(r defect) span {
	for _, s := range it.said[:min(len(it.said), scenarioReach)] {
		if s.role == expected || s.role == steps || s.asks() || s.quoted {
			continue
		}
		s = s.skip(fillers)
		if it.triggers[worksElsewhere].find(s).ok() && s.sentence != r.headline.sentence && s.len() <= 14 && quotable(s) && !isImperative(s) && !s.has(symptoms, negations, modals, contrasts, conditions, pastTimes) {
			return s
		}
	}
	return span{}
}

func isGerund(s span) bool {
	return s.ok() && s.isContent(s.from) && strings.HasSuffix(s.word(s.from), "ing")
}

// attemptOf is what someone "can't" do.
func attemptOf(effect span) span {
	m := effect.findOpen(inabilities)
	// After "guests can't" any word is a verb.
	acts := effect.after(m).starts(verbs) || m.ok() && effect.before(m).last().is(actors) && m.leadUp(1, comma).ok() && effect.after(m).ok() && effect.isContent(m.to)
	if !m.ok() || !acts || m.from > effect.from && !effect.before(m).last().is(actors, pronouns) {
		return span{}
	}
	attempt := effect.after(m).until(comma)
	attempt = attempt.before(attempt.findOpen(reasons)).before(attempt.findOpen(fragments)).trim(trailers)
	// "Cannot read property …" is what a program says, and nothing that a person tries.
	if !movable(attempt, 12) || attempt.starts(auxiliaries) || m.from == effect.from && (attempt.starts(machineVerbs) || m.toks[m.from].aside || strings.ContainsAny(attempt.String(), `"'`)) {
		return span{}
	}
	return attempt
}

// subjectOf is the thing that a symptom is told of.
func subjectOf(effect span) span {
	subject := effect
	for _, id := range [...]list{symptoms, auxiliaries, modals, finiteVerbs, linkingVerbs} {
		subject = subject.before(subject.findOpen(id))
	}
	subject = subject.before(likelyVerb(subject)).trim(adverbs).skip(determiners)
	if last := subject.last(); subject.len() > 2 && strings.HasSuffix(last.String(), "ly") && !last.is(verbs) {
		subject = subject.before(last)
	}
	if subject.len() == effect.skip(determiners).len() || subject.len() > 8 || subject.has(pronouns, subordinates) || subject.last().is(modifiers, prepositions, determiners, conjunctions) ||
		subject.is(actors, theProduct, emptyNouns) || isErrorName(subject) || subject.starts(adverbs, negations) || subject.starts(workVerbs, addVerbs) || subject.until(comma).to < subject.to {
		return span{}
	}
	return subject
}
