package draft

import (
	"intake/internal/engine/report"
	"intake/internal/wire"
)

var (
	symptoms          = named("symptom")
	errorWords        = named("error-word")
	sinceWords        = named("since")
	expecting         = named("expecting")
	wideBugs          = named("wide-bug")
	greetings         = named("report-opening")
	emptyExpectations = named("empty-expectation")
	contrasts         = named("contrast")
	allWell           = named("all-well")
	shoulds           = named("should")
	sideRemarks       = named("side-remark")
	avoidances        = named("avoidance")
	preludes          = named("prelude")
	pastTimes         = named("past-time")
	worksElsewhere    = triggered("works-elsewhere")
)

func (it *item) bug() {
	it.readExcerpts()
	faults := it.ranked(it.faultWorth)
	symptom := it.symptom(faults)

	d := &it.out.Details
	d.Symptom = orUnknown(symptom.short(quoteBytes))
	d.Flow = orUnknown(it.flow(symptom))
	d.Reproducibility = it.reproducibility()
	d.Boundary = it.boundary(symptom)
	if it.firstOf(wideBugs).ok() {
		it.widen(wire.Standard, wire.Medium)
	}
	if it.Repo != nil && len(it.code) > 0 {
		it.findTrace()
	}
	it.ownCriteria()
	it.bugCriteria(faults)
}

// faultWorth is how well an excerpt tells what goes wrong. The model also calls
// background and the cases that work "observed", so it takes a second sign.
func (it *item) faultWorth(p *excerpt) float32 {
	observed := p.Scores[report.Observed]
	if p.asks() || p.has(sideRemarks, shoulds, expecting) || p.Announced == report.Expected {
		return 0
	}
	if p.has(allWell) && !p.has(contrasts, negations) || p.outcome() == "" {
		return 0
	}
	answersForm := p.Announced == report.Observed && p.opensSection()
	onSubject := it.onSubject(p.span)
	related := onSubject > 0 || it.title == nil || it.brief || p.Announced == report.Observed
	complains := p.has(symptoms) && observed >= likely/2 && (related || observed >= 0.7)
	objects := p.has(negations, contrasts) && observed >= likely && onSubject > 1
	if !complains && !objects && (!answersForm || !it.isPlainAnswer(p)) {
		return 0
	}
	return observed + bonus(complains, 0.4) + bonus(p.Announced == report.Observed, 0.5) + bonus(answersForm, 0.6) + 0.15*float32(min(onSubject, 3)) -
		bonus(refersBack(p.span), 0.3) - bonus(p.len() > 30, 0.3)
}

func (p *excerpt) opensSection() bool { return p.prev == nil || p.prev.Heading != p.Heading }

// isPlainAnswer reports whether the first sentence under "What happened?" tells the outcome, and does not start a story.
func (it *item) isPlainAnswer(p *excerpt) bool {
	const longestAnswer = 22
	turnsNext := p.next != nil && p.next.ok() && p.next.all().starts(contrasts)
	return p.len() <= longestAnswer && !p.has(speakers) && (!p.leadsOn() && it.brief && !turnsNext || it.onSubject(p.span) > 1)
}

// symptom is the sentence that tells the fault. A brief report tells it first, unless a form asks for it.
func (it *item) symptom(faults []*excerpt) span {
	var told span
	if len(faults) > 0 {
		best := faults[0]
		if best.Announced == report.Observed {
			return best.span
		}
		if !refersBack(best.span) {
			told = best.span
		}
	}
	if told.ok() && !it.brief {
		return told
	}
	if it.title != nil {
		if it.titleTellsFault() {
			return it.title.span
		}
		return told
	}
	for _, p := range it.body {
		if it.brief && p.tellsFault() && (!told.ok() || p.has(symptoms) || p.prev == nil) {
			return p.span
		}
	}
	return told
}

// tellsFault judges a sentence of a brief message, nearly all of which is about the fault.
func (p *excerpt) tellsFault() bool {
	if p.len() < 2 || chats(p.span) || p.has(avoidances, preludes) || refersBack(p.span) && !p.has(symptoms) {
		return false
	}
	return p.has(symptoms) || (!p.starts(speakers) || p.starts(determiners)) && p.Scores[report.Observed] >= likely/2
}

// titleTellsFault rules out a title that asks, or that names the fix and not the fault.
func (it *item) titleTellsFault() bool {
	t := it.title
	if t.len() < 2 || t.asks() || t.has(shoulds) || t.starts(prohibitions) {
		return false
	}
	orders := t.starts(workVerbs, addVerbs) && !t.starts(flows, httpMethods) && isImperative(t.span)
	if t.has(symptoms, negations) {
		return !orders
	}
	return !isImperative(t.span) && t.Scores[report.Observed] >= 0.7
}

// expectationWorth is how well an excerpt tells what should happen.
func (it *item) expectationWorth(p *excerpt) float32 {
	if p.used || p.asks() || p.has(speculations, sideRemarks) || p.is(emptyExpectations) {
		return 0
	}
	score := p.Scores[report.Expected] + p.Scores[report.Request]
	demands := p.has(shoulds, expecting)
	if p.Announced != report.Expected {
		return bonus(demands && score >= 0.25 && p.Announced != report.Step, score)
	}
	// Authors also put the fault under "Expected", and notes after it.
	retellsFault := p.has(symptoms) && !p.has(negations, withoutWords) || p.has(inabilities)
	if !demands && (retellsFault || !p.opensSection() || p.starts(speakers) && !p.has(modals)) {
		return 0
	}
	return 1 + score + bonus(demands, 0.5) + bonus(p.opensSection(), 0.3)
}

// outcome quotes what happens or should. In answer to a form's question on that, "it" needs no explaining.
func (p *excerpt) outcome() string {
	asked := p.Announced == report.Expected || p.Announced == report.Observed && p.opensSection()
	if asked && p.isWhole() && p.len() > 1 && !p.has(vagueThings) && !p.starts(sequels) {
		return verbatim(p.span)
	}
	return p.quotation()
}

// soundCase is a short remark on a case that works, such as "fine on iOS", which the fix must not break.
func (it *item) soundCase() string {
	const longestRemark = 16
	for _, p := range it.body {
		if p.len() > longestRemark || !it.triggers[worksElsewhere].find(p.span).ok() || p.Label == report.Expected {
			continue
		}
		if p.isWhole() && !p.asks() && !refersBack(p.span) && !p.has(symptoms, negations, modals, contrasts, conditions, pastTimes, aVersion) {
			return verbatim(p.span)
		}
	}
	return ""
}
