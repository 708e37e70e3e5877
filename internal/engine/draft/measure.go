package draft

import (
	"strconv"
	"strings"
)

var (
	unitWords    = named("unit")
	numberWords  = named("number-word")
	httpFailures = named("http-failure")
	decades      = named("decade")
	versionCues  = named("version-cue")
	magnitudes   = named("magnitude")
	perTime      = named("per-time")
	rateDivisors = named("rate-divisor")
	rangeWords   = named("range")
)

// quantity is a number with what it counts.
type quantity struct {
	span
	// unit is nil when it counts things, such as "500 users".
	unit *entry
	// noun is the unit's or the things' word.
	noun span
}

// quantities lists the numbers of s that are followed by a word. A version has none.
func (it *item) quantities(s span) []quantity {
	if !s.has(aNumber, numberWords) {
		return nil
	}
	var found []quantity
	for i := s.from; i < s.to; i++ {
		number := s.at(aNumber, i).or(s.at(numberWords, i))
		if !number.ok() {
			continue
		}
		rest := s.after(number)
		// In "from 30 to 26 ms" the first figure borrows the second's unit.
		if second := rest.skip(theWordTo, arrows); second.from == rest.from+1 && number.is(aNumber) && (number.leadUp(1, comma).is(fromWords) || rest.starts(arrows)) && second.starts(aNumber) {
			if q := it.unitAt(second.after(second.first())); q.unit != nil {
				q.span = number
				found = append(found, q)
				continue
			}
		}
		if high := rest.skip(rangeWords); high.from == rest.from+1 && high.starts(aNumber) && !number.leadUp(1, comma).is(fromWords) && (!number.has(aDecimal) || !number.leadUp(1, comma).is(versionCues)) {
			rest = high.after(high.first())
		}
		if m := rest.opening(magnitudes); m.ok() && it.isMagnitude(m) {
			rest = rest.after(m)
		}
		q := it.unitAt(rest)
		// "A" counts only in "a minute", "404s" are responses, and "the 1980s" a decade.
		if number.is(determiners) && (q.unit == nil || q.unit.Name != "time" && q.unit.Name != "period" || q.noun.fits(3) || number.leadUp(1, comma).has(loadNouns, aNumber, unitWords) || q.noun.rest().starts(verbs, surfaces)) ||
			q.noun.fits(1) && s.at(httpFailures, i).or(s.at(decades, i)).len() == 2 {
			continue
		}
		if strings.HasSuffix(number.String(), "%") {
			q = quantity{noun: number, unit: &percent}
		} else if !rest.ok() || rest.toks[rest.from-1].after >= comma {
			continue
		} else if q.unit == nil {
			near := rest.cut(rest.from, rest.from+3)
			if q.noun = near.find(loadNouns); !q.noun.ok() || !rest.isContent(rest.from) {
				q.noun = nounPhrase(near)
				if q.noun.from != rest.from {
					continue
				}
				// In "500 characters long" the plural is what is counted.
				if isPlural(rest.word(rest.from)) && rest.first().whole() {
					q.noun = rest.first()
				}
			}
		}
		q.span = s.cut(i, it.withSmallerUnits(q, s))
		found = append(found, q)
		i = q.to - 1
	}
	return found
}

// isMagnitude tells the "m" of "5m rows" from that of "it takes 5m".
func (it *item) isMagnitude(m span) bool {
	unit, rest := it.unitAt(m), m.rest()
	return unit.unit == nil || m.toks[m.from].upper || rest.cut(rest.from, rest.from+2).until(comma).has(loadNouns) && rest.isContent(rest.from) || it.unitAt(rest).unit != nil
}

// withSmallerUnits is where a duration such as "1h 20m" or "2 minutes and 30 seconds" ends.
func (it *item) withSmallerUnits(q quantity, s span) int {
	for q.unit != nil && q.unit.Name == "time" && q.noun.toks[q.noun.to-1].after < comma {
		number := s.after(q.noun).skip(andOr).opening(aNumber)
		next := it.unitAt(number.rest())
		if next.unit == nil || next.unit.Name != "time" || next.unit.Scale*60 != q.unit.Scale {
			break
		}
		q = next
	}
	return q.noun.to
}

// figure is a quantity as the author wrote it, with the unit that it borrows.
func (q quantity) figure() string {
	if q.ok() && q.noun.from > q.to {
		return q.short(nounBytes) + " " + q.noun.short(nounBytes)
	}
	return q.short(nounBytes)
}

var (
	percent   = entry{Name: "percent", Scale: 1}
	perSecond = entry{Name: "rate", Scale: 1}
)

func (it *item) unitAt(s span) quantity {
	var q quantity
	for i := range it.rules.Units {
		if m := s.opening(it.rules.Units[i].words); m.len() > q.noun.len() {
			q.unit, q.noun = &it.rules.Units[i], m
		}
	}
	if q.unit != nil || !s.ok() {
		return q
	}
	// Anything counted by the second is a rate: "uploads/sec", "new orders per minute".
	_, divisor, divided := strings.Cut(s.word(s.from), "/")
	if per := s.cut(s.from, s.from+5).until(comma).find(perTime); per.ok() && (per.from == s.from || nounPhrase(s) == s.before(per)) {
		q.unit, q.noun = &perSecond, s.cut(s.from, per.to)
	} else if divided && it.lex.holds(rateDivisors, divisor) {
		q.unit, q.noun = &perSecond, s.first()
	}
	return q
}

// kind is what a quantity measures: time, size, rate, percent, or the stem of the things counted.
func (q quantity) kind() string {
	if q.unit != nil {
		return q.unit.Name
	}
	return stem(q.noun.last().String())
}

// value is a quantity in its kind's smallest unit. It is 0 for a range or a number in words.
func (q quantity) value() float64 {
	n, _ := strconv.ParseFloat(strings.TrimSuffix(strings.ReplaceAll(q.word(q.from), ",", ""), "%"), 64)
	if q.unit != nil {
		return n * q.unit.Scale
	}
	return n
}

// beats reports whether q is the better of two figures of one kind.
func (q quantity) beats(other quantity) bool {
	return q.value() != other.value() && (q.value() > other.value()) == (q.kind() == "rate")
}
