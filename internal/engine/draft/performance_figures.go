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
	shellTimes     = named("shell-time")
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

// measurements picks the first quantity of each use.
func (it *item) measurements() (found [asLoad + 1]quantity) {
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
			if u == asBaseline && header != nil && header != s.sentence {
				u = it.useByColumn(q, header)
			}
			if !it.brief && s.place != inTitle && !it.isSureFigure(q, u) {
				continue
			}
			if u == asBaseline && q.kind() == "rate" {
				rate = cmp.Or(rate, q)
				continue
			}
			// A duration says more of slowness than a share or a size does, and "3x slower" least.
			better := u == asBaseline && (q.kind() == "time" && found[u].unit == &percent && (!found[u].all().has(resources) || q.leadUp(3, comma).has(slowWords)) || found[u].ok() && found[u].kind() == "factor" && q.kind() != "factor")
			// Of "a regression: 1 s in the old version, 3 s in the new" the worse is today's.
			if old := found[u]; u == asBaseline && old.ok() && old.sentence == q.sentence && old.kind() == q.kind() && old.beats(q) && q.all().has(regressions) && !found[asFormer].ok() {
				found[asFormer], better = old, true
			}
			// Of "fine at 200 users, slow at 2,000 users" the second is the load.
			heavier := u == asLoad && (q.noun.has(actors) && !found[u].noun.has(actors) || found[u].ok() && found[u].sentence == q.sentence && found[u].kind() == q.kind() && q.value() > found[u].value())
			if !found[u].ok() || better || heavier {
				found[u] = q
			}
		}
	}
	found[asBaseline] = it.atTargetPercentile(found[asBaseline], found[asTarget])
	// "It does 40 a second and we need 500" leaves the unit out.
	if known := cmp.Or(found[asBaseline], rate); known.ok() && !found[asTarget].ok() {
		for _, s := range it.said[:min(len(it.said), 3)] {
			last := s.last()
			if last.is(aNumber) && last != known.last() && isWanted(last) {
				found[asTarget] = quantity{span: last, unit: known.unit, noun: last}
			}
		}
	}
	// So does "it must stay under 2 seconds, and we're seeing 6".
	if target := found[asTarget]; target.ok() && !found[asBaseline].ok() && !rate.ok() {
		if last := target.rest().last(); last.is(aNumber) && last.leadUp(4, comma).trim(approximations).ending(presentCues).ok() {
			found[asBaseline] = quantity{span: last, unit: target.unit, noun: last}
		}
	}
	// Beside a duration, a rate is the load that it was measured at.
	if !found[asBaseline].ok() || rate.ok() && found[asTarget].ok() && found[asTarget].kind() == "rate" {
		found[asBaseline] = rate
	} else if !found[asLoad].ok() && (it.brief || rate.sentence == found[asBaseline].sentence) {
		found[asLoad] = rate
	}
	return found
}

// isSureFigure reports whether its own sentence says what a figure in a long report is.
func (it *item) isSureFigure(q quantity, u use) bool {
	s := q.all()
	switch {
	case u == unused || q.place == inRow || q.section.has(targetCues, nowWords, loadCues) && q.role != expected && len(q.toks) <= 12:
		return true
	case !q.has(aNumber) && (u == asLoad || !q.leadUp(3, comma).has(slowWords)), s.has(guesses) && u != asTarget:
		return false
	case u == asLoad:
		return q.value() >= 20 && (it.complains(s) || q.leadUp(3, comma).has(loadCues)) && !q.toks[q.from].aside
	case u == asTarget:
		return q.leadUp(10, stop).has(targetCues, limitCues) || q.rest().starts(targetAfter) || q.role == expected && len(q.toks) < 8
	case q.kind() == "size" && !it.complains(it.headline()) && it.Doc.Title != "":
		return false
	case q.kind() == "percent" || q.kind() == "factor":
		return q.line <= 3 && (s.has(worsenings, regressions) || q.leadUp(3, comma).has(resources) || q.rest().starts(resources))
	}
	return it.complains(s.before(q.span)) || q.leadUp(4, comma).has(presentCues, formerCues, usageVerbs) || q.role == actual
}

// isWanted reports whether a bare number is what "we need at least …" asks for.
func isWanted(number span) bool {
	lead := number.leadUp(6, comma)
	cue := lead.find(targetCues)
	between := lead.after(cue)
	if lead.ending(theWordTo).ok() && number.all().has(improveVerbs) && number.all().has(fromWords) {
		return true
	}
	return cue.ok() && !between.has(products, versionCues) && len(stems(between)) <= 1 && (!between.ok() || between.starts(approximations, limitCues, theWordTo, auxiliaries))
}

// percentileOf is the "p95" or "p(95)" just before a figure.
func percentileOf(q quantity, reach int) string {
	lead := q.leadUp(reach, colon)
	for i := lead.to - 1; i >= lead.from; i-- {
		if m := lead.at(percentiles, i); m.ok() {
			return m.String()
		}
		if start := lead.toks[i].start; lead.word(i) == "p" && strings.HasPrefix(lead.text[start:], "p(") && lead.at(aNumber, i+1).ok() {
			return lead.cut(i, i+2).String()
		}
	}
	return ""
}

// atTargetPercentile picks, of "p50 80ms, p99 2s", the figure that the target is set for.
func (it *item) atTargetPercentile(baseline, target quantity) quantity {
	if !baseline.ok() || !target.ok() {
		return baseline
	}
	rank := func(q quantity, reach int) string {
		return strings.Trim(strings.ToLower(percentileOf(q, reach)), "p()")
	}
	wanted := rank(target, 6)
	if wanted == "" || rank(baseline, 3) == wanted {
		return baseline
	}
	for _, q := range it.quantities(baseline.rest()) {
		if q.span != target.span && q.kind() == baseline.kind() && rank(q, 3) == wanted {
			return q
		}
	}
	return baseline
}

// useByColumn judges a figure in a table by its column's heading.
func (it *item) useByColumn(q quantity, header *sentence) use {
	column := strings.Count(strings.TrimPrefix(q.text[:q.toks[q.from].start], "|"), "|")
	if column >= len(header.cells) {
		return asBaseline
	}
	switch heading := it.phrase(header.cells[column]); {
	case heading.has(targetCues):
		return asTarget
	case heading.has(formerCues):
		return asFormer
	}
	return asBaseline
}

func (it *item) useOf(q quantity, earlier, later []quantity) use {
	lead, next := q.leadUp(10, stop), q.rest().until(comma)
	if n := len(earlier); n > 0 && earlier[n-1].unit != nil {
		lead = lead.cut(earlier[n-1].to, lead.to)
	}
	if q.toks[q.to-1].after >= comma {
		next = span{}
	}
	near := lead.trim(approximations)
	switch kind := q.kind(); {
	case q.unit == nil && (q.noun.has(loadNouns) || isBulk(q) && near.ending(bulkCues).ok()) && !near.ending(products).ok():
		return asLoad
	// "A 10 minute video" sizes the input, and "99% of calls" picks a percentile.
	case kind == "time" && !isPlural(q.noun.String()) && next.starts(loadNouns) && near != lead:
		return asLoad
	case kind == "percent" && next.starts(nounMakers) && next.cut(next.from, next.from+3).has(loadNouns):
		return unused
	case q.unit == nil, isFlagValue(q), near.ending(notNeeded).ok(), kind == "period" && !near.ending(presentCues).ok():
		return unused
	case kind == "size" && next.cut(next.from, next.from+2).has(loadNouns) && !next.cut(next.from, next.from+2).has(memories), kind == "rate" && near.ending(loadCues).ok() && !q.all().has(throughputs) && !near.ending(presentCues).ok() && !q.noun.is(frameRates):
		return asLoad
	case near.ending(idleCues).ok() && !lead.has(slowWords) && !near.ending(targetCues).ok() || near.ending(intervals).ok(), next.starts(idleAfter) && (kind != "time" || !near.ending(hitting).ok()):
		return unused
	case kind == "size" && q.all().has(hardware) && !lead.has(usageVerbs) && !q.rest().has(targetCues) && !lead.has(targetCues):
		return unused
	case kind == "factor" && !next.starts(comparatives), (kind == "percent" || kind == "size") && !q.all().has(resources, comparatives, improveVerbs, slowWords, targetCues) && !it.headline().has(resources):
		return unused
	}
	improving := q.all().before(q.span).has(improveVerbs, targetCues) || q.role == expected || q.role == proposal
	// "It drops from 30 to 26 ms" tells what a change would gain.
	gains := q.all().before(q.span).has(wouldMove)
	toBareFigure := next.len() == 2 && next.starts(theWordTo) && next.last().is(aNumber)
	if near.ending(fromWords).ok() && (toBareFigure && improving || len(later) > 0 && later[0].kind() == q.kind()) || next.starts(arrows) {
		if improving || gains && len(later) > 0 && later[0].beats(q) {
			return asBaseline
		}
		return asFormer
	}
	if n := len(earlier); n > 0 && earlier[n-1].kind() == q.kind() && near.has(arrows, theWordTo) && near.len() <= 3 && !near.has(targetCues, formerCues) {
		if improving || gains && q.beats(earlier[n-1]) {
			return asTarget
		}
		return asBaseline
	}
	// In "2 GB within 10 minutes" the limit is on something else.
	if n := len(earlier); n > 0 && earlier[n-1].unit != nil && earlier[n-1].kind() != q.kind() && lead.is(limitCues) {
		return unused
	}
	u := cueOf(q, lead, next)
	// Nobody aims at "10x as long", except as a limit.
	if u == asTarget && q.kind() == "factor" && next.starts(worsenings) && !lead.has(limitCues) {
		return unused
	}
	return u
}

// isBulk reports whether q counts many of anything, such as "3,000 cards".
func isBulk(q quantity) bool {
	const many = 20
	return strings.HasSuffix(q.noun.String(), "s") && !q.noun.has(finiteVerbs, hardware, aName) && !q.has(aDecimal) && len(q.noun.String()) > len("us") && (q.value() >= many || q.has(magnitudes))
}

// isFlagValue spots a setting on a pasted command line, such as -timeout=300s.
func isFlagValue(q quantity) bool {
	before := q.text[:q.toks[q.from].start]
	return strings.HasSuffix(before, "=") && strings.HasPrefix(before[strings.LastIndexByte(before, ' ')+1:], "-")
}

// cueOf judges a quantity by the nearest word that says when it holds.
func cueOf(q quantity, lead, next span) use {
	switch {
	case next.starts(targetAfter):
		return asTarget
	case next.starts(formerAfter) && !lead.has(targetCues):
		return asFormer
	}
	u, nearest := asBaseline, -1
	if (q.role == expected || q.role == acceptance || q.role == goals) && (q.kind() == "time" || len(q.toks) < 8) {
		u = asTarget
	}
	for _, cue := range [...]struct {
		id list
		use
	}{{presentCues, asBaseline}, {formerCues, asFormer}, {targetCues, asTarget}} {
		for m := range lead.each(cue.id) {
			// In "should take" and "used to take" the verb adds nothing.
			if m.to >= nearest && (cue.use != asBaseline || u != asTarget && !m.leadUp(4, comma).has(targetCues, formerCues) || m.is(nowWords)) {
				u, nearest = cue.use, m.to
			}
		}
	}
	// In "it now needs 2 s" the need is a cost, and in "the launch needs 300 a second" a goal.
	switch cost := lead.trim(approximations).ending(costVerbs); {
	case cost.ok() && q.kind() == "rate":
		return asTarget
	case cost.ok() && cost.leadUp(1, comma).is(nowWords) && !cost.leadUp(2, comma).has(speakers):
		return asBaseline
	}
	if nearest < 0 && (lead.ending(limitCues).ok() || lead.has(improveVerbs) && lead.trim(approximations).ending(byOrTo).ok()) {
		return asTarget
	}
	return u
}

// pastedTiming finds a measurement in a tool's output. Of several, none is known to be the baseline.
func (it *item) pastedTiming() string {
	var values []string
	for _, code := range it.code {
		for line := range strings.Lines(code[:min(len(code), longestLine)]) {
			if !mayTime(line) || it.budget < -reportTokens {
				continue
			}
			s := it.phrase(strings.ReplaceAll(line, "\t", " "))
			if !s.has(timings) && !strings.HasPrefix(line, "Benchmark") {
				continue
			}
			for _, q := range it.quantities(s) {
				if q.kind() == "time" || q.kind() == "rate" {
					values = append(values, q.short(nounBytes))
				}
			}
			if len(values) > 1 || len(values) == 0 && s.starts(shellTimes) && s.len() == 2 {
				return it.say("pasted-timings")
			}
		}
	}
	return strings.Join(values, "")
}

func mayTime(line string) bool {
	return len(line) < clauseBytes && strings.ContainsAny(line, "0123456789") && !strings.ContainsAny(line, ";{")
}

// isRelative reports whether q compares two measurements, as "3x" and "40% slower" do, and is none itself.
func (q quantity) isRelative() bool {
	return q.kind() == "factor" || q.kind() == "percent" && q.all().has(comparatives) && !q.all().has(resources)
}
