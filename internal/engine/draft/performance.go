package draft

import (
	"cmp"
	"slices"
	"strings"
)

var (
	fromWords    = named("from")
	loadNouns    = named("load-noun")
	loadCues     = named("load-cue")
	targetCues   = named("target-cue")
	limitCues    = named("limit-cue")
	presentCues  = named("present-cue")
	formerCues   = named("former-cue")
	formerAfter  = named("former-after")
	targetAfter  = named("target-after")
	idleCues     = named("no-measure-before")
	idleAfter    = named("no-measure-after")
	improveVerbs = named("improve-verb")
	slowWords    = named("slow")
	surfaces     = named("surface")
	httpMethods  = named("http-method")
	percentiles  = named("percentile")
	increments   = named("increment")
	comparisons  = named("speed-up")
	measures     = named("measure")
	tunings      = named("tuning")
	comparands   = named("comparand")
)

func (it *item) performance() {
	found := it.measurements()
	baseline, former, target, load := found[asBaseline], found[asFormer], found[asTarget], found[asLoad]
	d := &it.out.Details
	measured := baseline.figure()
	// "Adds 300 ms" measures a difference, and keeps the word that says so.
	added := false
	if baseline.ok() {
		if m := baseline.leadUp(3, comma).trim(approximations).ending(increments); m.ok() {
			added, measured = true, baseline.all().cut(m.from, baseline.to).short(nounBytes)
		}
	}
	endpoint := it.slowPlace()
	metric := it.metric(baseline, target)
	d.Metric, d.Baseline, d.Target = orUnknown(metric), orUnknown(measured), orUnknown(target.figure())
	d.Load, d.Endpoint = orUnknown(load.short(nounBytes)), orUnknown(strings.TrimSuffix(bare(endpoint), "'s"))
	d.FirstStep = "establish_baseline"
	if measured != "" {
		d.FirstStep, it.out.Intent, it.out.Route = "profile", "Change", "Scenario D"
	}

	given, subject := it.say("given-same"), it.say("that-case")
	if endpoint.ok() {
		subject = strings.TrimSuffix(it.the(endpoint), "'s")
	}
	if load.ok() {
		given = it.say("given-load", "load", d.Load)
	}
	slots := []string{
		"given", given, "subject", subject, "metric", cmp.Or(metric, it.say("some-metric")),
		"baseline", baseline.figure(), "target", d.Target, "former", former.figure(), "load", d.Load,
	}
	const minute = 60_000
	switch responds := target.ok() && endpoint.ok() && target.kind() == "time" && target.value() < minute; {
	case responds && load.ok():
		it.accept(it.say("perf-responds-at", slots...))
	case responds:
		it.accept(it.say("perf-responds", slots...))
	case target.ok():
		it.accept(it.say("perf-target", slots...))
	case measured == "" && endpoint.ok() && it.brief && it.title == nil:
		it.accept(it.say("perf-measure", slots...))
	case !baseline.ok():
	case former.ok() && former.kind() == baseline.kind() && former.beats(baseline):
		it.accept(it.say("perf-former", slots...))
	case baseline.isRelative(), added:
		it.accept(it.say("perf-gap", slots...))
	default:
		it.accept(it.say("perf-better", slots...))
	}
}

// metric names what is measured: by the words beside the figure, by its unit, or by the complaint.
func (it *item) metric(baseline, target quantity) string {
	q := cmp.Or(baseline, target)
	// With no figure, a word further down is too often about something else.
	text := []span{it.headline()}
	if q.ok() && q.kind() != "factor" || len(it.said) <= 3 {
		text = it.lead(3)
	}
	if q.ok() {
		if m := q.leadUp(10, stop).findLast(percentiles).or(q.all().find(percentiles)); m.ok() && q.kind() == "time" {
			return it.say("percentile", "percentile", it.inline(m))
		}
		text = append([]span{q.leadUp(6, colon), q.all()}, text...)
	}
	var fitting []entry
	for _, m := range it.rules.Metrics {
		if !q.ok() || q.isRelative() || strings.Contains(m.Unit, q.kind()) {
			fitting = append(fitting, m)
		}
	}
	// The last metric is the plainest, so the others are looked for first.
	for _, metrics := range [...][]entry{fitting[:max(len(fitting)-1, 0)], fitting} {
		for _, s := range text {
			for i := range metrics {
				if s.has(metrics[i].words) || q.ok() && metrics[i].when.find(s).ok() {
					return metrics[i].Name
				}
			}
		}
	}
	if q.ok() && len(fitting) > 0 && q.kind() != "percent" && q.kind() != "factor" {
		return fitting[len(fitting)-1].Name
	}
	return ""
}

// slowPlace is the endpoint, page or operation that the report is about.
func (it *item) slowPlace() span {
	h := it.headline()
	if m := it.endpoint(); m.ok() && (m.line <= 3 || it.brief || m.len() > 1 || m.all().has(slowWords)) {
		return m
	}
	if !h.ok() || !it.isComplaint(h) {
		return span{}
	}
	name := h.findOpen(aName)
	if !it.isIdentifier(bare(name)) || name.leadUp(8, stop).has(comparands) {
		name = span{}
	}
	if name.ok() && h.place == inTitle && name.leadUp(1, comma).is(placeWords) {
		return name
	}
	place := slowThing(h).or(name)
	if it.brief {
		return place.or(it.firstTopic(h))
	}
	return place
}

// isComplaint rules out a headline that says nothing of speed, and a title that names a change and not what is slow.
func (it *item) isComplaint(h span) bool {
	if h.place != inTitle {
		return !h.has(errorWords) || slices.ContainsFunc(it.lead(3), it.complains)
	}
	proposes := h.has(modals) || isImperative(h)
	return h.has(slowWords, tunings, regressions, comparisons) || it.brief && !proposes && slices.ContainsFunc(it.said, it.complains)
}

// slowThing is the task that a sentence opens with, the page or job that it names, or what it calls slow.
func slowThing(s span) span {
	s = s.skip(fillers, greetings)
	subject := s.before(s.findOpen(slowWords)).skip(determiners)
	if isGerund(s) && s.cut(s.from+1, s.to).starts(determiners) {
		return subject.cut(s.from, nounPhrase(subject.after(s.first())).to)
	}
	if m := s.findOpen(surfaces); m.ok() {
		m = s.cut(m.from, s.to).until(comma).at(surfaces, m.to).or(m)
		noun := nounEndingAt(m)
		if noun.len() > m.len() || m.is(flows) || m.from == s.from || m.leadUp(1, comma).is(definites) {
			return noun
		}
	}
	subject = subject.before(subject.findOpen(auxiliaries))
	isMeasure := subject.has(resources, percentiles, throughputs, modifiers, aNumber, measures, comparisons)
	if subject.to < s.to && nounPhrase(subject) == subject && !isMeasure && !isImperative(s) {
		return subject
	}
	return span{}
}

// complains reports whether s speaks of speed or size at all.
func (it *item) complains(s span) bool {
	return s.has(slowWords, resources, measures, throughputs, percentiles, comparisons, tunings, regressions, unitWords) ||
		slices.ContainsFunc(it.rules.Metrics, func(m entry) bool { return s.has(m.words) })
}

// firstTopic is the first thing that a brief complaint names, other than what is measured.
func (it *item) firstTopic(s span) span {
	if rest := s.after(s.first()); isGerund(s) && !s.starts(slowWords) {
		return s.cut(s.from, nounPhrase(rest).to).or(s.first())
	}
	for noun := nounPhrase(s); noun.ok(); noun = nounPhrase(noun.rest()) {
		thing := noun
		for _, id := range [...]list{slowWords, finiteVerbs, sureVerbs, comparisons} {
			thing = thing.before(thing.cut(thing.from+1, thing.to).find(id))
		}
		if thing.ok() && thing.leadUp(1, comma).is(definites) && !it.complains(thing) && !thing.has(products) && !thing.is(actors) {
			return thing
		}
	}
	return span{}
}

// endpoint is the first URL path that the author names, with its method.
func (it *item) endpoint() span {
	m := it.firstOf(anEndpoint)
	if m.ok() && m.line > 2*scenarioReach {
		return span{}
	}
	if m.ok() && m.leadUp(1, comma).is(httpMethods) && m.toks[m.from-1].upper {
		m.from--
	}
	return m
}

// nounEndingAt extends a noun to the left over the words that qualify it.
func nounEndingAt(head span) span {
	for n := 0; head.from > head.lead && (n < 2 || head.toks[head.from-1].after == glued); n++ {
		word := head.leadUp(1, comma)
		isVerb := word.has(modifiers, finiteVerbs, addVerbs, workVerbs, improveVerbs) && !word.leadUp(1, comma).is(definites)
		if !word.ok() || !word.isContent(word.from) || word.has(symptoms, slowWords, aNumber) || isVerb {
			break
		}
		head.from--
	}
	return head
}
