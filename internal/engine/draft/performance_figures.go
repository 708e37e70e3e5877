package draft

import (
	"cmp"
	"strings"
)

var (
	resources      = named("resource")
	approximations = named("approximation")
	hardware       = named("hardware")
	usageVerbs     = named("usage-verb")
	intervals      = named("interval")
	comparatives   = named("comparative")
	throughputs    = named("throughput")
	hitting        = named("hitting")
	arrows         = named("arrow")
	nowWords       = named("now")
	byOrTo         = named("by-or-to")
	notNeeded      = named("not-needed")
	worsenings     = named("worsening")
	costVerbs      = named("cost-verb")
	regressions    = named("regression")
	memories       = named("memory")
	frameRates     = named("frame-rate")
	bulkCues       = named("bulk-cue")
	wouldMove      = named("would-move")
	guesses        = named("guess")
)

// use is what a quantity is to a performance report.
type use uint8

const (
	unused use = iota
	asBaseline
	asFormer
	asTarget
	asLoad
)

// figures holds a report's quantity of each use.
type figures [asLoad + 1]quantity

// measurements picks the first quantity of each use, unless a later one says more.
func (it *item) measurements() (found figures) {
	var rate quantity
	var header *sentence
	for _, s := range it.said {
		if s.place != inRow {
			header = nil
		} else if header == nil {
			header = s.sentence
		}
		all := it.quantities(s.all())
		for i, q := range all {
			u := it.useOf(q, all[:i], all[i+1:])
			if u == asBaseline && it.columnOf(q, header).has(targetCues) {
				u = asTarget
			}
			switch {
			// Under a title with no complaint, a table lists what to try more often than what was measured.
			case u == asBaseline && s.place == inRow && it.title != nil && !it.title.has(slowWords, regressions, symptoms) && !it.columnOf(q, header).has(nowWords):
			case !it.brief && s.place != inTitle && !it.isSureFigure(q, u):
			case u == asBaseline && q.kind() == "rate":
				rate = cmp.Or(rate, q)
			case !found[u].ok(), u == asBaseline && q.isTruerThan(found[u]), u == asLoad && q.isHeavierThan(found[u]):
				found[u] = q
			}
		}
	}
	found[asBaseline] = it.atTargetPercentile(found[asBaseline], found[asTarget])
	it.addBareFigures(&found, cmp.Or(found[asBaseline], rate))
	// Beside a duration, a rate is the load that it was measured at.
	aimsAtRate := rate.ok() && found[asTarget].ok() && found[asTarget].kind() == "rate"
	if !found[asBaseline].ok() || aimsAtRate {
		found[asBaseline] = rate
	} else if it.brief || rate.sentence == found[asBaseline].sentence {
		found[asLoad] = cmp.Or(found[asLoad], rate)
	}
	return found
}

// isTruerThan reports whether q is a better baseline than an earlier figure. A duration says more of
// slowness than a share does, and "3x slower" least. Of the two figures of a regression or a "but", the worse is today's.
func (q quantity) isTruerThan(old quantity) bool {
	switch old.kind() {
	case q.kind():
		return old.sentence == q.sentence && old.beats(q) && (q.all().has(regressions) || q.all().after(old.span).before(q.span).has(contrasts))
	case "percent":
		return q.kind() == "time" && (!old.all().has(resources) || q.leadUp(3, comma).has(slowWords))
	}
	return old.kind() == "factor"
}

// isHeavierThan picks the second load of "fine at 200 users, slow at 2,000 users".
func (q quantity) isHeavierThan(old quantity) bool {
	return old.sentence == q.sentence && old.kind() == q.kind() && q.value() > old.value()
}

// addBareFigures reads a number whose unit is left out: "it does 40 a second and we need 500", "it must stay under 2 s, and we're seeing 6".
func (it *item) addBareFigures(found *figures, known quantity) {
	target := found[asTarget]
	for _, s := range it.lead(3) {
		switch last := s.last(); {
		case !last.is(aNumber), last == known.last():
		case known.ok() && !target.ok() && isWanted(last):
			found[asTarget] = quantity{span: last, unit: known.unit, noun: last}
		case target.ok() && !known.ok() && last.leadUp(4, comma).trim(approximations).ending(presentCues).ok():
			found[asBaseline] = quantity{span: last, unit: target.unit, noun: last}
		}
	}
}

// isSureFigure reports whether its own sentence or heading says what a figure in a long report is.
func (it *item) isSureFigure(q quantity, u use) bool {
	s := q.all()
	switch {
	case u == unused, !q.has(aNumber), s.has(guesses):
		return false
	case q.place == inRow, q.section.has(targetCues, nowWords, loadCues) && s.len() <= 12:
		return true
	case u == asLoad:
		return q.value() >= manyThings && it.complains(s)
	case u == asTarget:
		return q.leadUp(10, stop).has(targetCues, limitCues)
	case q.kind() == "percent", q.kind() == "factor", q.kind() == "size":
		return it.complains(it.headline()) && s.has(worsenings, regressions, resources)
	}
	return it.complains(s.before(q.span)) || q.leadUp(4, comma).has(presentCues, formerCues, usageVerbs)
}

// isWanted reports whether a bare number is what "we need at least …" or "cut it from 38 minutes to …" asks for.
func isWanted(number span) bool {
	lead := number.leadUp(6, comma)
	cue := lead.find(targetCues)
	cuts := lead.last().is(theWordTo) && number.all().has(improveVerbs) && number.all().has(fromWords)
	return cuts || cue.ok() && len(stems(lead.after(cue))) <= 1 && !lead.after(cue).has(products, versionCues)
}

// atTargetPercentile picks, of "p50 80ms, p99 2s" or "p(99)=2s", the figure that the target is set for.
func (it *item) atTargetPercentile(baseline, target quantity) quantity {
	if !baseline.ok() || !target.ok() {
		return baseline
	}
	wanted := target.leadUp(6, colon).find(percentiles).String()
	for _, q := range it.quantities(baseline.all()) {
		named := wanted != "" && strings.Contains(strings.ReplaceAll(q.leadUp(2, colon).String(), "(", ""), wanted)
		if named && q.span != target.span {
			return q
		}
	}
	return baseline
}

// columnOf is the heading of a figure's column, if it is in a table.
func (it *item) columnOf(q quantity, header *sentence) span {
	column := strings.Count(strings.TrimPrefix(q.text[:q.toks[q.from].start], "|"), "|")
	if header == nil || column >= len(header.cells) {
		return span{}
	}
	return it.phrase(header.cells[column])
}

// useOf judges a quantity by the words around it and by the other figures of its sentence.
func (it *item) useOf(q quantity, earlier, later []quantity) use {
	var previous quantity
	lead, next := q.leadUp(10, stop), q.all().cut(q.to-1, len(q.toks)).until(comma).after(q.span)
	if n := len(earlier); n > 0 && earlier[n-1].unit != nil {
		previous, lead = earlier[n-1], lead.cut(earlier[n-1].to, lead.to)
	}
	near := lead.trim(approximations)
	if q.isLoad(lead, next) {
		return asLoad
	}
	if q.unit == nil || q.measuresNothing(lead, next) {
		return unused
	}
	// Of "from 30 to 26 ms", a wish or a gain ends at its target, and a story at today's figure.
	improving := q.all().before(q.span).has(improveVerbs, targetCues) || q.role == expected || q.role == proposal
	gains := q.all().before(q.span).has(wouldMove)
	hasSecond := len(later) > 0 && later[0].kind() == q.kind()
	opensPair := next.starts(arrows) || near.last().is(fromWords) && (hasSecond || improving)
	closesPair := previous.ok() && previous.kind() == q.kind() && near.has(arrows, theWordTo) && near.len() <= 3 && !near.has(targetCues, formerCues)
	switch {
	case opensPair && (improving || gains && hasSecond && later[0].beats(q)):
		return asBaseline
	case opensPair:
		return asFormer
	case closesPair && (improving || gains && q.beats(previous)):
		return asTarget
	case closesPair:
		return asBaseline
	// In "2 GB within 10 minutes" the limit is on something else.
	case previous.ok() && previous.kind() != q.kind() && lead.is(limitCues):
		return unused
	}
	u := cueOf(q, lead, next)
	// Nobody aims at "10x as long", except as a limit.
	if u == asTarget && q.kind() == "factor" && next.starts(worsenings) && !lead.has(limitCues) {
		return unused
	}
	return u
}

const manyThings = 20

// isLoad reports whether q sizes the input: "500 users", "3,000 cards", "a 10 minute video", "a 50 MB file", "at 150 rps".
func (q quantity) isLoad(lead, next span) bool {
	near, thing := lead.trim(approximations), next.cut(next.from, next.from+2)
	switch q.kind() {
	case "time":
		return !isPlural(q.noun.String()) && next.starts(loadNouns) && near != lead
	case "size":
		return thing.has(loadNouns) && !thing.has(memories)
	case "rate":
		return near.ending(loadCues).ok() && !q.all().has(throughputs) && !near.ending(presentCues).ok() && !q.noun.is(frameRates)
	}
	isBulk := isPlural(q.noun.String()) && (q.value() >= manyThings || q.has(magnitudes)) && near.ending(bulkCues).ok()
	return q.unit == nil && (q.noun.has(loadNouns) || isBulk) && !near.ending(products).ok()
}

// measuresNothing spots a setting, an interval, a machine's size, and the "99% of calls" that picks a percentile.
func (q quantity) measuresNothing(lead, next span) bool {
	s, near := q.all(), lead.trim(approximations)
	idleBefore := near.ending(idleCues).ok() && !lead.has(slowWords) && !near.ending(targetCues).ok()
	idleBehind := next.starts(idleAfter) && !near.ending(hitting).ok()
	if idleBefore || idleBehind || isFlagValue(q) || near.ending(notNeeded).ok() || near.ending(intervals).ok() {
		return true
	}
	onTopic := s.has(resources, comparatives, improveVerbs, slowWords, targetCues)
	switch q.kind() {
	case "period":
		return !near.ending(presentCues).ok()
	case "factor":
		return !next.starts(comparatives)
	case "percent":
		return !onTopic || next.starts(nounMakers) && next.cut(next.from, next.from+3).has(loadNouns)
	case "size":
		return !onTopic || s.has(hardware) && !lead.has(usageVerbs) && !s.has(targetCues)
	}
	return false
}

// isFlagValue spots a setting on a pasted command line, such as -timeout=300s.
func isFlagValue(q quantity) bool {
	before := q.text[:q.toks[q.from].start]
	return strings.HasSuffix(before, "=") && strings.HasPrefix(before[strings.LastIndexByte(before, ' ')+1:], "-")
}

// cueOf judges a quantity by the nearest word that says when it holds.
func cueOf(q quantity, lead, next span) use {
	cost := lead.trim(approximations).ending(costVerbs)
	switch {
	// In "it now needs 2 s" the need is a cost, and in "the launch needs 300 a second" a goal.
	case next.starts(targetAfter), cost.ok() && q.kind() == "rate":
		return asTarget
	case cost.ok() && cost.leadUp(1, comma).is(nowWords) && !cost.leadUp(2, comma).has(speakers):
		return asBaseline
	case next.starts(formerAfter) && !lead.has(targetCues):
		return asFormer
	}
	present, former, target := lead.findLast(presentCues), lead.findLast(formerCues), lead.findLast(targetCues)
	// In "should take" and "used to take" the verb adds nothing.
	if present.ok() && !present.is(nowWords) && present.leadUp(4, comma).has(targetCues, formerCues) {
		present = span{}
	}
	limited := lead.ending(limitCues).ok() || lead.has(improveVerbs) && lead.trim(approximations).ending(byOrTo).ok()
	switch max(present.to, former.to, target.to) {
	case 0:
		if limited || q.role == expected || q.role == acceptance || q.role == goals {
			return asTarget
		}
	case target.to:
		return asTarget
	case former.to:
		return asFormer
	}
	return asBaseline
}

// isRelative reports whether q compares two measurements, as "3x" and "40% slower" do, and is none itself.
func (q quantity) isRelative() bool {
	return q.kind() == "factor" || q.kind() == "percent" && q.all().has(comparatives) && !q.all().has(resources)
}
