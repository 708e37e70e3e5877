package draft

import (
	"slices"
	"strings"

	"intake/internal/engine/report"
)

var (
	flows        = named("flow")
	inabilities  = named("inability")
	doing        = named("doing")
	duringWords  = named("during")
	midst        = named("midst")
	captions     = named("caption")
	machineVerbs = named("machine-verb")
	linkingVerbs = named("linking-verb")
	remedyWords  = named("remedy")
)

// steps quotes the steps in which someone does something, and says whether there is code to run.
func (it *item) steps() (steps []string, hasCode bool) {
	for _, step := range it.Report.Steps {
		first := &it.Report.Units[step.Units[0]]
		i := slices.IndexFunc(it.body, func(p *excerpt) bool { return p.Unit == first })
		if i < 0 || step.Probability < likely {
			continue
		}
		switch p := it.body[i]; {
		case p.Shape == report.Code && p.Announced == report.Step && p.command() != "" && errorIn(p.Text, true) == "":
			if p.prev == nil || !p.prev.leadsOn() || !p.prev.isAction() {
				steps = append(steps, p.command())
			}
		case p.Shape == report.Code:
			hasCode = hasCode || p.Announced == report.Step
		case p.isAction() && !it.phrase(p.listIntro()).has(remedyWords):
			steps = append(steps, p.stepWords())
		}
	}
	return steps, hasCode
}

// isAction reports whether a step can be quoted, and tells what to do and not what is seen.
func (p *excerpt) isAction() bool {
	if p.stepWords() == "" || p.starts(captions, lookingSteps) || p.asks() {
		return false
	}
	if p.starts(verbs) && p.until(colon).len() > 1 {
		return true
	}
	listed := p.Shape == report.Item && (p.Numbered || p.Announced == report.Step) && p.len() > 1
	// Prose under "Steps" is one only if it is the first thing there, and tells of something done.
	told := p.Announced == report.Step && p.opensSection() && p.len() > 2 && !refersBack(p.span) && !p.has(negations, modals)
	return (listed || told && p.tellsDeed()) && !p.has(symptoms, shoulds)
}

// tellsDeed spots "Added a hook", "Opening the menu" and "I ran the script".
func (p *excerpt) tellsDeed() bool {
	verb := p.skip(speakers, adverbs, prepositions, whenWords).first()
	return verb.is(verbs, pastVerbs) || isGerund(verb) || strings.HasSuffix(verb.String(), "ed")
}

func (p *excerpt) stepWords() string {
	if p.leadsOn() {
		return p.withCode()
	}
	if !p.isWhole() || p.has(vagueThings) {
		return ""
	}
	return atMost(phraseBytes+nounBytes, verbatim(p.span))
}

// flow is what the user was doing: the steps, or else what the report's opening or its symptom names.
func (it *item) flow(symptom span) string {
	const mostSteps = 6
	steps, _ := it.steps()
	if len(steps) > mostSteps {
		steps = slices.Concat(steps[:mostSteps-2], []string{"…"}, steps[len(steps)-1:])
	}
	if len(steps) > 1 {
		return strings.Join(steps, " → ")
	}
	opening := it.opening()
	if it.title == nil {
		opening = symptom
	}
	effect, cause := splitCondition(opening)
	if attempt := attemptOf(effect); attempt.ok() {
		return attempt.short(phraseBytes)
	}
	if it.brief && (!cause.ok() || cause.starts(prepositions)) {
		cause = it.firstCause()
	}
	// "The email was forwarded" says when, but is nothing that a user does.
	if it.brief && isState(cause) {
		cause = span{}
	}
	subject := subjectOf(effect)
	switch {
	case cause.ok() && subject.has(flows) && !cause.has(flows):
		return subject.short(nounBytes) + ": " + verbatimPart(cause)
	case cause.ok():
		return verbatimPart(cause)
	case subject.has(flows, anEndpoint) || subject.len() > 1 && isGerund(subject):
		return subject.short(phraseBytes)
	case len(steps) == 1:
		return steps[0]
	case !it.brief:
		return ""
	}
	return namedFlow(effect, subject).short(phraseBytes)
}

// isState spots a clause in the passive, or one with no verb of doing.
func isState(clause span) bool {
	verb := clause.find(auxiliaries).or(clause.opening(pronouns))
	next := verb.rest().first()
	return verb.ok() && !isGerund(next) && (verb.is(auxiliaries) || strings.Contains(verb.String(), "'"))
}

// firstCause is the first thing that the body says was done: "when …", "after …ing" or "I did …, but".
func (it *item) firstCause() span {
	for _, p := range it.body {
		if _, cause := splitCondition(p.span); cause.ok() && !cause.starts(prepositions) && !p.has(shoulds, sideRemarks) {
			return cause
		}
		if deed := p.before(p.findOpen(contrasts)); deed != p.span && p.starts(speakers) && p.tellsDeed() {
			return deed
		}
		if m := p.findOpen(midst); isGerund(m.rest()) {
			return m.rest().until(comma)
		}
	}
	return span{}
}

// namedFlow is the flow or the place that a brief report names, or else the thing that misbehaves.
func namedFlow(effect, subject span) span {
	if m := effect.find(anEndpoint); m.ok() && !effect.has(flows) {
		return m
	}
	for m := range effect.before(effect.findOpen(sinceWords)).each(flows) {
		// "To new signups" only says who is hit.
		if !m.leadUp(1, comma).is(negations, modals) && (subject.len() < 2 || !m.leadUp(2, comma).has(theWordTo)) {
			return m
		}
	}
	return subject
}

// splitCondition separates "X when Y" and "when Y, X". The cause is empty unless it is one plain clause.
func splitCondition(s span) (effect, cause span) {
	const longestCause = 16
	when := s.findOpen(doing)
	switch {
	case !when.ok() || when.leadUp(1, comma).is(restrictions, conjunctions):
		return s, span{}
	case when.from == s.from:
		cause = s.after(when).until(comma)
		if cause.to == s.to {
			cause = cause.before(secondSubject(cause))
		}
		effect = s.after(cause).skip(thenWords)
	default:
		effect, cause = s.before(when), s.after(when)
	}
	plain := cause.until(comma) == cause && !cause.has(aLink, pointers, contrasts, modals) && !cause.starts(negations, auxiliaries)
	if !plain || !effect.ok() || cause.len() < 2 || cause.len() > longestCause || !cause.fits(clauseBytes) {
		return s, span{}
	}
	return effect, cause
}

// secondSubject is where "the page" starts in "I click the button the page crashes".
func secondSubject(s span) span {
	const firstClause = 3
	var subject span
	if m := s.cut(s.from+firstClause, s.to).findOpen(symptoms); m.starts(pronouns) {
		return m // "nothing happens"
	}
	for m := range s.cut(s.from+firstClause, s.to).before(s.findOpen(symptoms)).each(definites) {
		if before := m.leadUp(2, comma); s.isContent(m.from-1) && (!before.last().is(verbs) || before.starts(determiners)) {
			subject = m
		}
	}
	return subject
}

// attemptOf is what someone "can't" do.
func attemptOf(effect span) span {
	const longestAttempt = 12
	m := effect.findOpen(inabilities)
	if !m.ok() {
		return span{}
	}
	attempt := effect.after(m).until(comma)
	attempt = attempt.before(attempt.findOpen(reasons)).before(attempt.findOpen(sinceWords)).trim(trailers)
	// "Cannot read property …" is what a program says, and nothing that a person tries.
	printed := attempt.starts(machineVerbs) || strings.ContainsAny(attempt.String(), `"'`)
	byPerson := effect.before(m).last().is(actors, pronouns) || m.from == effect.from && !printed
	if !byPerson || attempt.has(happenings) || attempt.len() > longestAttempt || attempt.starts(auxiliaries) {
		return span{}
	}
	return attempt
}

// subjectOf is the thing that a symptom is told of: the few words before the verb.
func subjectOf(effect span) span {
	const longestSubject = 8
	subject := effect
	for _, id := range [...]list{symptoms, auxiliaries, modals, finiteVerbs, linkingVerbs} {
		subject = subject.before(subject.findOpen(id))
	}
	if subject == effect {
		return span{}
	}
	subject = subject.trim(adverbs).skip(determiners)
	switch {
	case subject.len() > longestSubject, subject.until(comma) != subject, subject.has(pronouns, subordinates):
		return span{}
	case subject.is(actors, theProduct, emptyNouns), isErrorName(subject), subject.last().is(prepositions, determiners, conjunctions):
		return span{}
	}
	return subject
}

func isGerund(s span) bool {
	return s.ok() && s.isContent(s.from) && strings.HasSuffix(s.word(s.from), "ing")
}
