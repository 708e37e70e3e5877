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
	unit
	actor, verb string
	quantities  []quantity
}

func (it *item) conflicts(units []unit) []wire.Conflict {
	claims := make([]claim, len(units))
	for i, u := range units {
		claims[i] = it.claimOf(u)
	}
	found := []wire.Conflict{}
	for i := range claims {
		for j := i + 1; j < len(claims) && len(found) < mostConflicts; j++ {
			a, b := &claims[i], &claims[j]
			if object := commonObject(a, b); object.ok() && mayClash(a, b) && (it.opposed(a, b) || differ(a, b)) {
				found = append(found, wire.Conflict{A: i + 1, B: j + 1, Object: it.plainName(object)})
			}
		}
	}
	return found
}

func (it *item) claimOf(u unit) claim {
	// A plain statement, such as "profiles are public", is a demand in a PRD.
	if subject := nounPhrase(u.core); !u.action.ok() && u.core.after(subject).starts(auxiliaries, finiteVerbs, verbs, negations) {
		u.subject, u.action, u.firm = subject, u.core.after(subject), true
		u.negated = u.action.cut(u.action.from, u.action.from+2).has(negations)
	}
	c := claim{unit: u, quantities: it.quantities(u.core)}
	if u.subject.last().is(actors) && !u.subject.is(everyone) {
		c.actor = strings.Join(stems(u.subject), " ")
	}
	c.verb = stem(u.action.skip(negations, adverbs, abilities, auxiliaries).first().String())
	return c
}

// mayClash reports whether two claims make demands of the same people in the same circumstances.
func mayClash(a, b *claim) bool {
	// A list of features, such as "add notes" and "delete notes", holds no demands.
	features := a.action.starts(createVerbs) || b.action.starts(createVerbs) || shared(a.words, b.words) < max(len(a.words), len(b.words))-1
	figures := len(a.quantities) > 0 && len(b.quantities) > 0
	x, y := stems(circumstance(a)), stems(circumstance(b))
	switch {
	case !a.firm && !b.firm && features && !figures, excepts(a, b), excepts(b, a):
		return false
	case a.actor != b.actor && a.subject.last().is(actors) && b.subject.last().is(actors):
		return false
	}
	return len(x) == 0 || len(y) == 0 || shared(x, y) == max(len(x), len(y))
}

// commonObject is the noun that both claims are about. "Draft invoices" and "paid invoices" are two things.
func commonObject(a, b *claim) span {
	if len(b.nounWords) < len(a.nounWords) {
		a, b = b, a
	}
	if len(a.nounWords) == 0 {
		return span{}
	}
	common := shared(a.nounWords, b.nounWords)
	aInB, bInA := shared(a.nounWords, b.words) == len(a.nounWords), shared(b.nounWords, a.words) == len(b.nounWords)
	measured := len(a.quantities) > 0 && len(b.quantities) > 0 && a.quantities[0].unit != nil
	switch {
	case common == len(a.nounWords), common == 0 && aInB && (bInA || measured):
		return a.noun
	}
	return span{}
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
	if b.negated {
		a, b = b, a
	}
	if a.negated {
		// All that a forbids, b asks for.
		spare := 1 + len(stems(a.subject)) - shared(stems(a.subject), a.nounWords)
		sameDeed := a.verb != "" && a.verb == b.verb && len(a.words)-shared(a.words, b.words) <= spare
		limited := len(a.quantities) > 0 || b.subject.starts(onlyWords)
		return !b.negated && (sameDeed || it.synonyms(a, b)) && !limited
	}
	if a.grants() && b.grants() || min(len(a.words), len(b.words))-shared(a.words, b.words) > 3 {
		return false
	}
	return slices.ContainsFunc(it.rules.Contraries, func(pair entry) bool { return contrary(pair, a, b) || contrary(pair, b, a) })
}

// contrary reports whether x has a pair's verb and y its opposite. "Keep for 30 days" agrees with "delete after 30 days".
func contrary(pair entry, x, y *claim) bool {
	if len(x.quantities) > 0 && len(y.quantities) > 0 && x.quantities[0].value() <= y.quantities[0].value() {
		return false
	}
	return x.says(pair.words) && y.says(pair.against) && !x.says(pair.against) && !y.says(pair.words)
}

// says reports whether a claim's own verb, and not its noun, is in a list.
func (c *claim) says(id list) bool {
	m := c.action.findOpen(id)
	inNoun := m.to > c.noun.from && m.from < c.noun.to
	return m.ok() && m.from <= c.action.from+3 && !inNoun
}

// synonyms reports whether two claims differ only by verbs of one meaning.
func (it *item) synonyms(a, b *claim) bool {
	return len(a.words)-shared(a.words, b.words) <= 1 && slices.ContainsFunc(it.rules.Contraries, func(pair entry) bool {
		return a.says(pair.words) && b.says(pair.words) || a.says(pair.against) && b.says(pair.against)
	})
}

// differ reports whether two claims give different numbers for the same thing.
func differ(a, b *claim) bool {
	// One platform or plan may have its own figure.
	if (a.action.findOpen(circumstances).len() > 1) != (b.action.findOpen(circumstances).len() > 1) {
		return false
	}
	for _, x := range a.quantities {
		for _, y := range b.quantities {
			sameKind := x.kind() == y.kind() || isTime(x) && isTime(y)
			sameValue := x.value() == y.value() && x.value() != 0 || strings.EqualFold(x.String(), y.String())
			if !sameKind || sameValue {
				continue
			}
			// A floor and a ceiling conflict only when they cross.
			if bound(x)*bound(y) < 0 {
				return bound(x) < 0 == (x.value() > y.value())
			}
			// Where the verbs are the same, the words left over are what sets the cases apart.
			onlyA, onlyB := a.extraWords(b, x), b.extraWords(a, y)
			alike := bound(x)*bound(y) > 0 && onlyA+onlyB <= 4 || a.action.starts(lifetimes) && b.action.starts(lifetimes)
			if onlyA == 0 || onlyB == 0 || alike && a.verb != b.verb {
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
