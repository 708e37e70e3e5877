package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	lowerBounds   = named("lower-bound")
	upperBounds   = named("upper-bound")
	lifetimes     = named("lifetime")
	exceptions    = named("exception")
	everyone      = named("everyone")
	circumstances = named("circumstance")
)

const mostConflicts = 20

// claim is what a unit says, in the terms that two units are compared by.
type claim struct {
	*unit
	actor      string
	verb       string
	quantities []quantity
}

func (it *item) conflicts(units []unit) []wire.Conflict {
	claims := make([]claim, len(units))
	for i := range units {
		u := asRule(units[i])
		c := claim{unit: u, quantities: it.quantities(u.core)}
		if u.subject.last().is(actors) && !u.subject.last().is(everyone) || u.subject.len() > 1 && u.subject.last().is(actors) {
			c.actor = strings.Join(stems(u.subject), " ")
		}
		if verb := u.action.skip(negations, adverbs, abilities, auxiliaries).first(); verb.ok() {
			c.verb = stem(verb.String())
		}
		claims[i] = c
	}
	found := []wire.Conflict{}
	for i := range claims {
		for j := i + 1; j < len(claims) && len(found) < mostConflicts; j++ {
			a, b := &claims[i], &claims[j]
			// A list of features, such as "add notes" and "delete notes", holds no demands to clash.
			if !a.firm && !b.firm && (!a.limits() || !b.limits()) && (len(a.quantities) == 0 && (a.action.starts(createVerbs) || b.action.starts(createVerbs) || a.form != command || b.form != command) || shared(a.words, b.words) < max(len(a.words), len(b.words))-1) {
				continue
			}
			if object := commonObject(a, b); object.ok() && sameCase(a, b) && (it.opposed(a, b) || differ(a, b) && !specialCase(a, b)) {
				found = append(found, wire.Conflict{A: i + 1, B: j + 1, Object: strings.ReplaceAll(it.inline(object, nounBytes), "`", "")})
			}
		}
	}
	return found
}

// asRule reads a plain statement, such as "profiles are public", as the demand that it is in a PRD.
func asRule(u unit) *unit {
	if u.form == noRequest && isStatement(u.core) {
		u.subject = nounPhrase(u.core)
		u.action, u.firm = u.core.after(u.subject), true
		u.negated = u.action.cut(u.action.from, u.action.from+2).has(negations)
	}
	return &u
}

// limits reports whether a claim sets a floor or a ceiling.
func (c *claim) limits() bool { return len(c.quantities) > 0 && bound(c.quantities[0]) != 0 }

// commonObject is the noun that both claims are about. "Draft invoices" and "paid invoices" are two things.
func commonObject(a, b *claim) span {
	if len(b.nounWords) < len(a.nounWords) {
		a, b = b, a
	}
	switch n := len(a.nounWords); {
	case n == 0:
	case shared(a.nounWords, b.nounWords) == n:
		return a.noun
	case shared(a.nounWords, b.nounWords) > 0:
	case len(a.quantities) > 0 && len(b.quantities) > 0 && a.quantities[0].unit != nil && shared(a.nounWords, b.words) == n:
		return a.noun
	case len(a.quantities) > 0 && len(b.quantities) > 0 && a.quantities[0].unit != nil && shared(b.nounWords, a.words) == len(b.nounWords):
		return b.noun
	case shared(a.nounWords, b.words) == n && shared(b.nounWords, a.words) == len(b.nounWords):
		return a.noun
	}
	return span{}
}

// sameCase reports whether two claims speak of the same people in the same circumstances.
func sameCase(a, b *claim) bool {
	if a.actor != b.actor && (a.actor != "" && b.actor != "" || a.subject.last().is(actors) && b.subject.last().is(actors)) || excepts(a, b) || excepts(b, a) {
		return false
	}
	if a.topic != b.topic && a.topic.ok() && b.topic.ok() && len(a.nounWords) < 2 && len(a.words) < 4 {
		return false
	}
	x, y := stems(circumstance(a)), stems(circumstance(b))
	return len(x) == 0 || len(y) == 0 || shared(x, y) == max(len(x), len(y))
}

// specialCase reports whether just one of two claims is for one platform or plan, and so may have its own figure.
func specialCase(a, b *claim) bool {
	narrow := func(c *claim) bool { return c.action.findOpen(circumstances).len() > 1 }
	return narrow(a) != narrow(b)
}

// excepts reports whether a leaves room for b, which it does not when both say "by default".
func excepts(a, b *claim) bool {
	m := a.core.find(exceptions)
	return m.ok() && (m.to < a.core.to || !strings.EqualFold(m.String(), b.core.ending(exceptions).String()))
}

func circumstance(c *claim) span {
	if m := c.action.findOpen(circumstances); m.ok() && !c.action.after(m).skip(approximations, upperBounds, lowerBounds).starts(aNumber) {
		return c.action.after(m)
	}
	return c.condition
}

// opposed reports whether one claim forbids what the other wants, or wants its contrary.
func (it *item) opposed(a, b *claim) bool {
	if a.negated != b.negated {
		if len(a.quantities) > 0 && a.negated || len(b.quantities) > 0 && b.negated || a.subject.starts(onlyWords) || b.subject.starts(onlyWords) {
			return false
		}
		if b.negated {
			a, b = b, a
		}
		// All that a forbids, b asks for.
		if a.verb != "" && (a.verb == b.verb || it.synonyms(a, b)) && len(a.words)-shared(a.words, b.words) <= 1+len(stems(a.subject))-shared(stems(a.subject), a.nounWords) {
			return true
		}
	}
	if a.negated || b.negated || a.form == ability && b.form == ability {
		return false
	}
	for _, pair := range it.rules.Contraries {
		for _, sides := range [...][2]*claim{{a, b}, {b, a}} {
			x, y := sides[0], sides[1]
			if x.says(pair.words) && y.says(pair.against) && !x.says(pair.against) && !y.says(pair.words) && !agreeOnPeriod(x, y) && min(len(x.words), len(y.words))-shared(x.words, y.words) <= 3 {
				return true
			}
		}
	}
	return false
}

// says reports whether a claim's own verb, and not its noun, is in a list.
func (c *claim) says(id list) bool {
	m := c.action.findOpen(id)
	return m.ok() && m.from <= c.action.from+3 && (m.to <= c.noun.from || m.from >= c.noun.to) && !m.leadUp(1, comma).is(negations)
}

func (it *item) synonyms(a, b *claim) bool {
	return slices.ContainsFunc(it.rules.Contraries, func(pair entry) bool {
		return a.action.has(pair.words) && b.action.has(pair.words) || a.action.has(pair.against) && b.action.has(pair.against)
	})
}

// agreeOnPeriod spots "keep for 30 days" beside "delete after 30 days".
func agreeOnPeriod(keep, drop *claim) bool {
	return len(keep.quantities) > 0 && len(drop.quantities) > 0 && keep.quantities[0].value() > 0 && keep.quantities[0].value() <= drop.quantities[0].value()
}

// differ reports whether two claims give different numbers for the same thing.
func differ(a, b *claim) bool {
	for _, x := range a.quantities {
		for _, y := range b.quantities {
			if x.kind() != y.kind() && (!isTime(x) || !isTime(y)) || x.value() == y.value() && (x.value() != 0 || strings.EqualFold(x.String(), y.String())) {
				continue
			}
			// A floor and a ceiling conflict only when they cross.
			if low, high := bound(x), bound(y); low*high < 0 {
				return low < 0 == (x.value() > y.value())
			}
			// Where the verbs are the same, the words left over are what sets the cases apart.
			sameVerb := a.verb == b.verb && a.verb != ""
			onlyA, onlyB := a.extraWords(b, x), b.extraWords(a, y)
			if onlyA == 0 || onlyB == 0 || !sameVerb && (bound(x) != 0 && bound(y) != 0 && onlyA+onlyB <= 4 || a.action.starts(lifetimes) && b.action.starts(lifetimes)) {
				return true
			}
		}
	}
	return false
}

func isTime(q quantity) bool { return q.kind() == "time" || q.kind() == "period" }

// bound is -1 for "at least", 1 for "at most", and 0 for a plain figure.
func bound(q quantity) int {
	lead := q.leadUp(4, comma)
	switch {
	case lead.has(upperBounds):
		return 1
	case lead.has(lowerBounds):
		return -1
	}
	return 0
}

// extraWords counts the words of c, other than its figure's, that other lacks.
func (c *claim) extraWords(other *claim, q quantity) int {
	ignored := slices.Concat(other.words, stems(q.span), stems(c.core.find(theProduct)), stems(c.core.find(upperBounds)), stems(c.core.find(lowerBounds)))
	return len(c.words) - shared(c.words, ignored)
}
