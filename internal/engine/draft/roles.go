package draft

import (
	"intake/internal/engine/report"
	"intake/internal/wire"
)

// How fit for its role a sentence must be. A wrong outcome misleads, and a wrong circumstance is only of little use.
const (
	asCircumstance = 0.25
	asWitnessed    = 0.35 // beside other evidence
	asOutcome      = 0.55
	asNextOutcome  = 0.75
)

// shortAnswer is the most words of a sentence that answers a form's question and says nothing besides.
const shortAnswer = 12

// fitness is the model's probability of a role, corrected where a form or plain wording is a second witness.
func (it *item) fitness(p *excerpt, role report.Role) float32 {
	probability := p.Roles[role]
	switch {
	case probability < asCircumstance, role == report.Fault && p.tellsWhatWorks():
		return 0
	case p.answersForm(role), p.isWordedAs(role) && !p.asks() && it.onSubject(p.span) > 1:
		return max(probability, asOutcome)
	case role == report.Fault && it.title != nil && !p.has(symptoms, negations, contrasts):
		return min(probability, likely) // With no word of trouble, it may be background.
	}
	return probability
}

func (p *excerpt) isWordedAs(role report.Role) bool {
	if role == report.Wanted {
		return p.has(wishes, shoulds) && (p.Roles[role] >= asWitnessed || !p.has(symptoms))
	}
	return p.Roles[role] >= likely && p.Announced == report.Observed || p.Roles[role] >= asWitnessed && p.has(symptoms)
}

func (p *excerpt) tellsWhatWorks() bool {
	return p.has(workarounds) || p.has(allWell) && !p.has(contrasts, negations)
}

// answersForm spots the first words under a question on that very role. A long answer may tell a story first.
func (p *excerpt) answersForm(role report.Role) bool {
	if !p.opensSection() {
		return false
	}
	if role == report.Fault {
		return p.Announced == report.Observed && p.len() <= shortAnswer
	}
	return p.Announced == report.Expected && p.len() <= shortAnswer || p.Announced == report.Request && p.Roles[role] >= asWitnessed
}

// cast lists the excerpts that can be quoted in a role with at least some fitness, the fittest first.
func (it *item) cast(role report.Role, least float32) []*excerpt {
	return it.ranked(func(p *excerpt) float32 {
		fitness := it.fitness(p, role)
		return bonus(!p.used && fitness >= least && p.outcome() != "", fitness)
	})
}

// outcomes is the excerpts that are sure enough of a role to follow "then". Each after the first must be surer.
func (it *item) outcomes(role report.Role, most int) []*excerpt {
	found := it.cast(role, asOutcome)
	for n, p := range found {
		if n == most || n > 0 && it.fitness(p, role) < asNextOutcome {
			return found[:n]
		}
	}
	return found
}

// titleAsks reports whether the title says what is wanted. Only an idea's title can do so by naming a thing.
func (it *item) titleAsks() bool {
	t := it.title
	switch {
	case t == nil || t.len() < 2 || t.asks():
		return false
	case it.Type == wire.Idea:
		return t.Roles[report.Wanted] >= asOutcome && t.Roles[report.Fault] < asCircumstance || isRequest(t.span)
	}
	return t.Roles[report.Wanted] >= likely && isRequest(t.span)
}

// titleTellsFault rules out a title that asks, or that names the fix and not the fault.
func (it *item) titleTellsFault() bool {
	t := it.title
	if t == nil || t.len() < 2 || t.has(shoulds) || t.asks() {
		return false
	}
	orders := t.starts(workVerbs, addVerbs) && !t.starts(flows, httpMethods) && isImperative(t.span)
	return t.Roles[report.Fault] >= likely && !orders && (it.Type == wire.Bug || t.has(symptoms, negations, slowWords) && !t.starts(pastVerbs))
}

// circumstance quotes what the author did, saw or lacks on the title's subject, or is "".
func (it *item) circumstance() string {
	for _, p := range it.ranked(it.circumstanceWorth) {
		if words := p.quotation(); words != "" && it.isNews(words) {
			return words
		}
	}
	return ""
}

func (it *item) circumstanceWorth(p *excerpt) float32 {
	const fewestWords = 6
	wantsSomething := p.asks() || p.Shape == report.Task || p.has(shoulds)
	if p.used || p.len() < fewestWords || wantsSomething || p.tellsWhatWorks() {
		return 0
	}
	fault := p.Roles[report.Fault]
	onSubject := min(it.onSubject(p.span), 3)
	if (onSubject == 0 || p.leadsOn()) && fault+p.Roles[report.Wanted] < asWitnessed {
		return 0
	}
	need := bonus(it.Type != wire.Bug, p.Roles[report.Wanted]/2+p.Scores[report.Motivation]/8)
	worth := fault + need + p.Scores[report.Step]/2 + 0.04*float32(onSubject)
	return bonus(worth >= asCircumstance, worth)
}
