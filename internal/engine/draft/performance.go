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
	timings      = named("timing-output")
)

func (it *item) performance() {
	found := it.measurements()
	baseline, former, target, load := found[asBaseline], found[asFormer], found[asTarget], found[asLoad]
	d := &it.out.Details
	measured := cmp.Or(baseline.figure(), it.pastedTiming())
	// "Adds 300 ms" measures a difference, and keeps the word that says so.
	added := false
	if baseline.ok() {
		if m := baseline.leadUp(3, comma).trim(approximations).ending(increments); m.ok() {
			added, measured = true, baseline.all().cut(m.from, baseline.to).short(nounBytes)
		}
	}
	endpoint := it.slowPlace()
	if endpoint.starts(improveVerbs, comparatives, comparisons) && !endpoint.has(anEndpoint) {
		endpoint = span{}
	}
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
		text = it.said[:min(len(it.said), 3)]
	}
	if q.ok() {
		if name := percentileOf(q, 3); strings.HasPrefix(name, "p") && q.kind() == "time" {
			return it.say("percentile", "percentile", name)
		}
		if m := q.leadUp(3, comma).find(percentiles).or(q.leadUp(10, stop).find(percentiles)).or(q.all().find(percentiles)); m.ok() && q.kind() == "time" {
			return it.say("percentile", "percentile", it.inline(m, nounBytes))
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
	if m := it.endpoint(); m.ok() && (m.line <= 3 || it.brief || m.len() > 1 || m.all().has(slowWords)) {
		return m
	}
	// Where a report says nothing of speed, its subject is not a slow place.
	h := it.headline()
	if !h.ok() || (h.has(errorWords) || h.place == inTitle) && !slices.ContainsFunc(it.said[:min(len(it.said), 3)], it.complains) {
		return span{}
	}
	// A title that proposes a change names its means, and not what is slow.
	if h.place == inTitle && !h.has(slowWords, tunings, regressions, comparisons) && (!it.brief || h.has(modals) || !it.complains(h) && (isImperative(h) || h.starts(prohibitions))) {
		return span{}
	}
	for n, s := range it.said[:min(len(it.said), 2)] {
		s = s.skip(fillers, greetings)
		if n > 0 && (!it.brief || !it.complains(s)) {
			continue
		}
		if m := s.find(aName); m.ok() && s.place == inTitle && m.leadUp(1, comma).is(placeWords) && !m.leadUp(1, comma).is(theWordTo) && it.isIdentifier(bare(m)) {
			return m
		}
		if owner := it.measuredThing(s); owner.ok() {
			return owner
		}
		if task := slowTask(s); task.ok() {
			return task
		}
		if m := s.findOpen(surfaces); m.ok() {
			if next := m.rest().opening(surfaces); next.ok() && m.toks[m.to-1].after < comma {
				m = next
			}
			if noun := nounEndingAt(m); noun.len() > m.len() || m.is(flows) || len(it.said) <= 3 && m.leadUp(1, comma).is(definites) && m.whole() && !nounPhrase(s.cut(m.from, s.to)).after(m).has(aName, measures, resources, loadNouns) {
				return noun
			}
		}
		if subject := subjectOf(s.before(s.find(slowWords).rest())); subject.ok() && s.has(slowWords) && !subject.has(resources, percentiles, prepositions, throughputs) && !subject.starts(verbs) || subject.is(flows) && it.complains(s) {
			return subject
		}
		// In "invoicing feels slow" all that comes before the complaint is its subject.
		if subject := s.before(s.findOpen(slowWords)).skip(determiners); subject.len() < s.len() && subject.ok() && nounPhrase(subject) == subject && !subject.has(resources, percentiles, throughputs, modifiers, verbs, aNumber, measures) {
			return subject
		}
	}
	// In chat, a name in lower case is as often a column as a function.
	if m := it.headline().find(aName); m.ok() && it.isIdentifier(bare(m)) && !m.leadUp(8, stop).has(comparands) && !m.toks[m.from].aside && (m.place == inTitle || isCall(m) || bare(m) != strings.ToLower(bare(m))) {
		return m
	}
	if len(it.said) <= 3 && it.brief {
		return it.firstTopic(afterLabel(it.headline()).skip(fillers, greetings))
	}
	return span{}
}

// complains reports whether s speaks of speed or size at all.
func (it *item) complains(s span) bool {
	return s.has(slowWords, resources, measures, throughputs, percentiles, comparisons, tunings, regressions, unitWords) ||
		it.namesMetric(s)
}

func (it *item) namesMetric(s span) bool {
	return slices.ContainsFunc(it.rules.Metrics, func(m entry) bool { return s.has(m.words) })
}

// firstTopic is the first thing that a brief complaint names, other than what is measured.
func (it *item) firstTopic(s span) span {
	if isGerund(s) && !s.starts(slowWords) {
		if rest := s.after(s.first()).skip(determiners); plainNoun(rest).from == rest.from && rest.ok() {
			return s.cut(s.from, plainNoun(rest).to)
		}
	}
	for rest := s; rest.ok(); {
		noun := plainNoun(rest)
		measured := noun.has(resources, percentiles, throughputs, measures, slowWords, unitWords, aNumber, aVersion, products, modifiers) || noun.is(actors, loadNouns) || noun.starts(improveVerbs) ||
			it.namesMetric(noun)
		if !noun.ok() || !measured && (noun.leadUp(1, comma).is(definites) || noun.from == s.from && isGerund(noun.last()) && noun.len() > 1) {
			return noun
		}
		rest = rest.after(noun)
	}
	return span{}
}

// plainNoun is the first noun phrase of s, up to any word of the complaint.
func plainNoun(s span) span {
	noun := nounPhrase(s)
	tail := noun.cut(noun.from+1, noun.to)
	return noun.before(tail.find(slowWords)).before(tail.find(finiteVerbs)).before(tail.find(sureVerbs)).before(tail.find(formerCues)).before(tail.find(comparisons))
}

// measuredThing is what a brief complaint opens with: the "address lookup" of "address lookup latency is high", or "deploys".
func (it *item) measuredThing(s span) span {
	noun := plainNoun(s)
	if len(it.said) > 3 || noun.from != s.skip(determiners).from || noun.has(aName, modifiers, percentiles, resources, products) || noun.starts(improveVerbs, slowWords) {
		return span{}
	}
	if noun.is(surfaces) && noun.from == s.from && isPlural(noun.String()) && !noun.rest().starts(prepositions) {
		return noun
	}
	if measure := s.cut(noun.from+1, noun.to+1).find(measures); measure.ok() && s.cut(noun.from, measure.from).has(surfaces, flows) {
		return s.cut(noun.from, measure.from)
	}
	return span{}
}

// slowTask is the "opening a board" of "opening a board with many cards takes long".
func slowTask(s span) span {
	noun := nounPhrase(s.after(s.first()))
	if !isGerund(s) || !s.after(s.first()).starts(determiners) || !s.after(noun).has(slowWords) {
		return span{}
	}
	return s.cut(s.from, noun.to).before(noun.findOpen(slowWords))
}

// endpoint is the first URL path that the author names, with its method.
func (it *item) endpoint() span {
	m := it.firstOf(anEndpoint)
	if m.ok() && m.line > 2*scenarioReach {
		return span{}
	}
	return withMethod(m)
}

func withMethod(path span) span {
	if path.ok() && path.leadUp(1, comma).is(httpMethods) && path.toks[path.from-1].upper {
		path.from--
	}
	return path
}

// nounEndingAt extends a noun to the left over the words that qualify it.
func nounEndingAt(head span) span {
	for n := 0; head.from > head.lead && (n < 2 || head.toks[head.from-1].after == glued); n++ {
		i := head.from - 1
		word := head.all().cut(i, i+1)
		if !head.all().isContent(i) || head.toks[i].after >= comma || word.has(symptoms, slowWords, aNumber) || word.has(modifiers, finiteVerbs, addVerbs, workVerbs, improveVerbs) && !word.leadUp(1, comma).is(definites) || i == head.lead && strings.HasSuffix(word.String(), "ing") {
			break
		}
		head.from--
	}
	return head
}
