package draft

import (
	"slices"
	"strings"

	"intake/internal/engine/report"
)

var (
	machineVerbs = named("machine-verb")
	flows        = named("flow")
	inabilities  = named("inability")
	doing        = named("doing")
	duringWords  = named("during")
	captions     = named("caption")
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
		case p.Shape == report.Code:
			hasCode = hasCode || p.Announced == report.Step && strings.Contains(p.Text, "\n")
		case p.isAction() && !it.label(p.listIntro()).has(remedyWords):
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

// flow is what the user was doing: the steps, or else the author's words on when the fault shows.
func (it *item) flow(symptom span) string {
	const mostSteps = 6
	steps, _ := it.steps()
	if len(steps) > mostSteps {
		steps = slices.Concat(steps[:mostSteps-2], []string{"…"}, steps[len(steps)-1:])
	}
	if len(steps) > 1 || len(steps) == 1 && !it.brief {
		return strings.Join(steps, " → ")
	}
	opening := it.opening()
	if it.title == nil {
		opening = symptom
	}
	if attempt := attemptOf(opening); attempt.ok() {
		return attempt.short(phraseBytes)
	}
	for _, p := range it.body[:min(len(it.body), scenarioReach)] {
		if it.title != nil && p.tellsWhen() && (it.brief || it.onSubject(p.span) > 1) {
			return verbatim(p.span)
		}
	}
	subject := subjectOf(opening)
	_, cause := splitCondition(opening)
	namesFlow := it.firstOf(flows).ok() || opening.has(anEndpoint) || isGerund(opening) || subject.rest().starts(finiteVerbs)
	switch {
	case cause.ok() && isGerund(cause) && it.title != nil:
		return verbatimPart(cause)
	case !it.brief, it.title != nil && (!namesFlow || !it.titleTellsFault()):
		return ""
	case subject.ok() && !opening.after(subject).has(doing, duringWords, anEndpoint):
		return subject.short(phraseBytes)
	}
	return opening.short(clauseBytes)
}

// tellsWhen reports whether a sentence says what someone was doing.
func (p *excerpt) tellsWhen() bool {
	const fewestWords = 5
	standsAlone := p.len() >= fewestWords && p.isWhole() && !p.leadsOn() && !refersBack(p.span)
	narrates := !p.asks() && !p.has(shoulds, workarounds)
	return standsAlone && narrates && (p.findOpen(doing).ok() || isGerund(p.span))
}

// attemptOf is what someone "can't" do. "Cannot read property …" is what a program says, and nothing that a person tries.
func attemptOf(s span) span {
	m := s.findOpen(inabilities)
	attempt := m.rest().until(comma)
	attempt = attempt.before(attempt.findOpen(sinceWords))
	printed := attempt.starts(machineVerbs) || strings.ContainsAny(attempt.String(), `"'`)
	byPerson := s.before(m).last().is(actors) || m.from == s.from && !printed
	if !byPerson || attempt.has(happenings) || attempt.starts(auxiliaries) {
		return span{}
	}
	return attempt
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
	isClause := subject.until(comma) != subject || subject.has(pronouns, subordinates) || subject.last().is(determiners)
	if isClause || subject.len() > longestSubject || subject.is(actors) {
		return span{}
	}
	return subject
}

func isGerund(s span) bool {
	return s.ok() && s.isContent(s.from) && strings.HasSuffix(s.word(s.from), "ing")
}
