package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
)

const (
	// minCorrections is how many corrections must hold a term before it counts as the project's own.
	minCorrections = 4
	// minSurprise is how unlikely, in nats, it must be that they share it by chance.
	minSurprise = 30
	// purity is the share of the rows holding a term that must have been corrected to one type.
	purity = 0.85
	// nearlyAsGood keeps a term beside the best one, since either could be the real reason.
	nearlyAsGood = 0.75
)

// term is a word or a pair of words, and where it stands.
type term struct {
	key         uint32
	pair        bool
	corrections []int // places among the corrections
	ordinary    int
}

// fitProjectTerms gives strong weights to the few terms that explain the corrections.
// Each is learned alone, because the next issue may hold only one of them.
func (t *adapter) fitProjectTerms(corrections, ordinary []labelled) *linear.Linear {
	offsets := make([]classify.Scores, len(corrections))
	for i, s := range corrections {
		offsets[i] = t.base.Score(s.Sample)
	}
	terms := collectTerms(corrections, ordinary)
	var examples []linear.Example
	for class := range classify.NumTypes {
		for _, found := range t.findProjectTerms(terms, corrections, len(ordinary), class) {
			alone := &linear.Features{}
			alone.Add(found.key, 0)
			alone.EndFlags(1)
			// Four corrections shift the answer a little. Twenty overrule it, with a margin for an issue that the base is surer of.
			strength := float32(min(len(found.corrections), 20)) / minCorrections
			for _, i := range found.corrections {
				offset := offsets[i]
				offset[class] -= 1.5 * (strength - 1)
				examples = append(examples, linear.Example{Features: alone, Class: corrections[i].class, Offset: offset[:], Weight: strength * strength})
			}
		}
	}
	return linear.Fit(examples, linear.Options{Classes: classify.NumTypes, C: 1, Epochs: 100})
}

// collectTerms returns the terms that enough corrections hold, in a fixed order.
func collectTerms(corrections, ordinary []labelled) []*term {
	byKey := map[uint32]*term{}
	for i, s := range corrections {
		s.Terms(func(key uint32, _ int, pair bool) {
			if found := byKey[key]; found == nil {
				byKey[key] = &term{key: key, pair: pair, corrections: []int{i}}
			} else if found.corrections[len(found.corrections)-1] != i {
				found.corrections = append(found.corrections, i)
			}
		})
	}
	maps.DeleteFunc(byKey, func(_ uint32, found *term) bool { return len(found.corrections) < minCorrections })
	for _, s := range ordinary {
		seen := map[uint32]bool{}
		s.Terms(func(key uint32, _ int, _ bool) {
			if found := byKey[key]; found != nil && !seen[key] {
				found.ordinary, seen[key] = found.ordinary+1, true
			}
		})
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b *term) int { return cmp.Compare(a.key, b.key) })
}

// findProjectTerms takes the term that best explains the corrections to one type,
// then the best for those that are left, and so on.
func (t *adapter) findProjectTerms(terms []*term, corrections []labelled, ordinary, class int) []*term {
	open := map[int]bool{}
	for i, s := range corrections {
		if s.class == class {
			open[i] = true
		}
	}
	total := float64(len(open))
	count := func(found *term) (n float64) {
		for _, i := range found.corrections {
			if open[i] {
				n++
			}
		}
		return n
	}
	terms = slices.DeleteFunc(slices.Clone(terms), func(found *term) bool {
		// An ordinary row counts for little, since many wrong answers are never corrected.
		return count(found) < purity*(float64(len(found.corrections))+float64(found.ordinary)/4)
	})
	var chosen []*term
	for len(terms) > 0 {
		surprises := make([]float64, len(terms))
		for i, found := range terms {
			if n := count(found); n >= minCorrections && standsOut(found, n, total, ordinary) {
				surprises[i] = n * math.Log(n/total/t.chance(found))
			}
		}
		best := slices.Max(surprises)
		if best < minSurprise {
			break
		}
		for i, found := range terms {
			if surprises[i] >= nearlyAsGood*best {
				chosen = append(chosen, found)
				for _, correction := range found.corrections {
					delete(open, correction)
				}
			}
		}
	}
	return chosen
}

// chance is how likely any text is to hold a term. Nearly every pair of words is rare, so a pair's rarity counts for half.
func (t *adapter) chance(found *term) float64 {
	const rarest = 9
	rarity := min(float64(t.base.Layers[0].Words.Rarity(found.key))-1, rarest)
	if found.pair {
		rarity /= 2
	}
	return math.Exp(-rarity)
}

// standsOut reports whether n of total corrections is clearly more than a term's share of the ordinary rows; the
// fewer those are, the less they say. They can veto a term but not rank it, or each issue that nobody corrected
// would push the real project term below the everyday words beside it.
func standsOut(found *term, n, total float64, ordinary int) bool {
	rows := float64(ordinary + enoughOrdinary)
	return found.ordinary == 0 || n*math.Log(n/total/(float64(found.ordinary)/rows)) >= minSurprise*float64(ordinary)/rows
}
