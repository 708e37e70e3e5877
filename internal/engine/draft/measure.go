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
func (it *item) quantities(s span) (found []quantity) {
	for i := s.from; i < s.to; i++ {
		if q := it.quantityOf(s.at(aNumber, i).or(s.at(numberWords, i)), s); q.ok() {
			found, i = append(found, q), q.to-1
		}
	}
	return found
}

// quantityOf is a number of s with what it counts.
func (it *item) quantityOf(number, s span) quantity {
	// "404s" are responses, and "the 1980s" a decade.
	if !number.ok() || s.at(httpFailures, number.from).or(s.at(decades, number.from)).len() == 2 && number.rest().first().fits(1) {
		return quantity{}
	}
	if strings.HasSuffix(number.String(), "%") {
		return quantity{number, &percent, number}
	}
	rest, before := s.after(number), number.leadUp(1, comma)
	isVersion := number.has(aDecimal) && before.is(versionCues)
	if second := rest.after(rest.opening(rangeWords, arrows)); second != rest && second.starts(aNumber) {
		// In "from 30 to 26 ms" the first figure borrows the second's unit. Otherwise it is a range.
		if q := it.unitAt(second.after(second.first())); q.unit != nil && (before.is(fromWords) || rest.starts(arrows)) {
			return quantity{number, q.unit, q.noun}
		} else if !isVersion && !before.is(fromWords) {
			rest = second.after(second.first())
		}
	}
	if m := rest.opening(magnitudes); m.ok() && it.isMagnitude(m) {
		rest = rest.after(m)
	}
	q := it.unitAt(rest)
	switch {
	case !rest.ok(), rest.toks[rest.from-1].after >= comma:
		return quantity{}
	// "A" counts only in "a minute".
	case number.is(determiners) && (q.unit == nil || !isTime(q) || before.has(loadNouns, aNumber, unitWords)):
		return quantity{}
	case q.unit == nil:
		q.noun = countedThings(rest)
	}
	q.span = s.cut(number.from, it.withSmallerUnits(q, s))
	return q
}

// countedThings is the noun that s opens with. In "characters long" it is the plural.
func countedThings(s span) span {
	near := s.cut(s.from, s.from+3)
	switch {
	case !s.isContent(s.from):
		return span{}
	case near.has(loadNouns):
		return near.find(loadNouns)
	case isPlural(s.word(s.from)) && s.first().whole():
		return s.first()
	}
	return nounPhrase(near)
}

// isMagnitude tells the "m" of "5m rows" from that of "it takes 5m".
func (it *item) isMagnitude(m span) bool {
	counts := m.rest().starts(loadNouns) || it.unitAt(m.rest()).unit != nil
	return counts || it.unitAt(m).unit == nil || m.toks[m.from].upper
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
