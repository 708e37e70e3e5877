package draft

import (
	"slices"

	"intake/internal/engine/report"
	"intake/internal/wire"
)

var (
	symptoms       = named("symptom")
	errorWords     = named("error-word")
	sinceWords     = named("since")
	wideBugs       = named("wide-bug")
	greetings      = named("report-opening")
	contrasts      = named("contrast")
	allWell        = named("all-well")
	shoulds        = named("should")
	workarounds    = named("workaround")
	avoidances     = named("avoidance")
	preludes       = named("prelude")
	pastTimes      = named("past-time")
	worksElsewhere = triggered("works-elsewhere")
)

func (it *item) bug() {
	it.readExcerpts()
	symptom := it.symptom()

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
	it.bugCriteria()
}

// symptom is the sentence that tells the fault. A brief report tells it first, unless a form asks for it.
func (it *item) symptom() span {
	if it.title == nil && it.brief {
		if i := slices.IndexFunc(it.body, (*excerpt).tellsFault); i >= 0 {
			return it.body[i].span
		}
	}
	for _, p := range it.cast(report.Fault, asOutcome) {
		inTitle := it.brief && it.titleTellsFault()
		if p.Announced == report.Observed || !inTitle && !refersBack(p.span) {
			return p.span
		}
	}
	if it.titleTellsFault() {
		return it.title.span
	}
	return span{}
}

// tellsFault judges a sentence of a brief message, nearly all of which is about the fault.
func (p *excerpt) tellsFault() bool {
	if p.len() < 2 || chats(p.span) || p.has(avoidances) {
		return false
	}
	if isAlone := p.prev == nil && p.next == nil; isAlone && p.Roles[report.NoRole] < likely {
		return !isRequest(p.span) || p.has(symptoms)
	}
	return p.Roles[report.Fault] >= asCircumstance || p.has(symptoms) && !p.has(preludes)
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
