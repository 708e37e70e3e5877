package duplicate

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"time"

	"intake/internal/wire"
)

// How items are scored. docs/duplicates.md says how each number was chosen.
const (
	// The query's queryTerms heaviest terms find the candidates. The best 2 × limit + spare of those are compared in full.
	queryTerms = 24
	spare      = 4
	// An item that is halfAge items old loses half of ageShare.
	ageShare = 0.5
	halfAge  = 200.0
	// otherProject lowers an item from the same source but another repository or project.
	otherProject = 0.8
	// likelyScore is the cutoff above which a comment may show an item.
	likelyScore = 0.7
)

// search is the scratch space of Similar.
type search struct {
	query      []term
	sums       []float32 // by slot
	touched    []int32   // the slots whose sum is not 0
	candidates []candidate
}

type candidate struct {
	slot  int32
	score float64
}

// Similar returns at most limit items that came before e and may be about the same thing, the likeliest first.
// Add e first: its text is then read once.
func (x *Index) Similar(e Entry, limit int) []wire.Duplicate {
	p := x.profileOf(e)
	x.mu.Lock()
	defer x.mu.Unlock()
	order := x.added + 1
	if slot, ok := x.slotOf(itemKey{e.Source, e.ID}); ok {
		order = x.items[slot].order
	}
	x.setQuery(p.terms)
	defer x.clearQuery()
	candidates := x.candidates(order, e.CreatedAt, max(limit, 0)*2+spare)
	for i, c := range candidates {
		it := &x.items[c.slot]
		score := x.cosine(it.terms)
		if p.sameError(it.profile) {
			score = likelyScore + (1-likelyScore)*score
		} else {
			age := math.Abs(float64(order - it.order))
			score *= 1 - ageShare*age/(age+halfAge)
		}
		if it.Source == e.Source && it.Project != e.Project {
			score *= otherProject
		}
		candidates[i].score = score
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(x.items[a.slot].order, x.items[b.slot].order))
	})
	found := make([]wire.Duplicate, 0, max(0, min(limit, len(candidates))))
	for _, c := range candidates[:cap(found)] {
		if it := &x.items[c.slot]; c.score > 0 {
			found = append(found, wire.Duplicate{
				ID: it.ID, Source: it.Source, Project: it.Project, URL: it.URL, Private: it.Private,
				Title: it.titleFor(&e), State: it.State, Resolution: it.Resolution, Sensitive: it.Sensitive,
				Score:  math.Round(min(c.score, 1)*1000) / 1000,
				Likely: c.score >= likelyScore && (p.sameError(it.profile) || p.titleAgrees(it.profile)),
			})
		}
	}
	return found
}

func (it *item) isBefore(order int64, created time.Time) bool {
	if created.IsZero() || it.CreatedAt.IsZero() || created.Equal(it.CreatedAt) {
		return it.order < order
	}
	return it.CreatedAt.Before(created)
}

func (p profile) sameError(other profile) bool {
	return p.fingerprint != 0 && p.fingerprint == other.fingerprint
}

// titleAgrees rules out two kinds of near text that are no duplicates: bodies from one
// template under unrelated titles, and sibling tasks, whose titles swap a module or a version.
func (p profile) titleAgrees(other profile) bool {
	shared := 0
	for _, t := range p.terms[:p.inTitle] {
		if slices.ContainsFunc(other.terms[:other.inTitle], func(o term) bool { return o.hash == t.hash }) {
			shared++
		}
	}
	shorter, longer := min(p.inTitle, other.inTitle), max(p.inTitle, other.inTitle)
	siblings := shared < shorter && 3*shared >= 2*longer
	return 3*shared > shorter && !siblings
}

// logs holds the natural logarithm of one more than each small count.
var logs = sync.OnceValue(func() []float32 {
	table := make([]float32, 4096)
	for i := range table {
		table[i] = float32(math.Log1p(float64(i)))
	}
	return table
})

// rarities gives each term's inverse document frequency.
type rarities struct {
	buckets []bucket
	logs    []float32
	all     float32
}

func (x *Index) rarities() rarities {
	// The unseen items keep a word that the first few items share from counting for nothing.
	const unseen = 20
	return rarities{x.buckets, logs(), float32(math.Log(float64(x.slots.Len() + len(x.lasting) + unseen)))}
}

func (r rarities) of(b bucket) float32 { return r.all - r.logs[min(int(b.items), len(r.logs)-1)] }

// length is that of the terms' TF-IDF vector.
func (x *Index) length(terms []term) float32 {
	rarity, sum := x.rarities(), float32(1e-9)
	for _, t := range terms {
		weight := t.weight * rarity.of(x.buckets[x.bucketOf(t)])
		sum += weight * weight
	}
	return float32(math.Sqrt(float64(sum)))
}

// setQuery makes the query's unit vector, and marks its terms in their buckets.
func (x *Index) setQuery(terms []term) {
	s, rarity, length := &x.search, x.rarities(), x.length(terms)
	s.query = s.query[:0]
	for _, t := range terms {
		b := &x.buckets[x.bucketOf(t)]
		t.weight *= rarity.of(*b) / length
		s.query = append(s.query, t)
		b.query = int32(len(s.query))
	}
}

func (x *Index) clearQuery() {
	for _, t := range x.search.query {
		x.buckets[x.bucketOf(t)].query = 0
	}
}

// candidates estimates the cosine from the query's heaviest terms, and returns the best items that came before order.
func (x *Index) candidates(order int64, created time.Time, limit int) []candidate {
	s, rarity := &x.search, x.rarities()
	s.sums = append(s.sums, make([]float32, len(x.items)-len(s.sums))...)
	var chosen []candidate
	for i, t := range s.query {
		if b := x.buckets[x.bucketOf(t)]; b.items > 1 || b.items == 1 && order > x.added { // else only the item itself has it
			chosen = keepBest(chosen, candidate{int32(i), float64(t.weight)}, queryTerms)
		}
	}
	s.touched = s.touched[:0]
	for _, c := range chosen {
		b := x.bucketOf(s.query[c.slot])
		weight := float32(c.score) * rarity.of(x.buckets[b])
		for _, p := range x.postings[b] {
			if s.sums[p.slot] == 0 {
				s.touched = append(s.touched, p.slot)
			}
			s.sums[p.slot] += weight * p.weight
		}
	}
	s.candidates = s.candidates[:0]
	for _, slot := range s.touched {
		c := candidate{slot, float64(s.sums[slot])}
		if s.sums[slot] = 0; (len(s.candidates) < limit || c.score > s.candidates[limit-1].score) && x.items[slot].isBefore(order, created) {
			s.candidates = keepBest(s.candidates, c, limit)
		}
	}
	return s.candidates
}

// keepBest puts c in its place in a list that is best first and at most limit long.
func keepBest(best []candidate, c candidate, limit int) []candidate {
	if len(best) < limit {
		best = append(best, c)
	} else if c.score <= best[limit-1].score {
		return best
	}
	i := len(best) - 1
	for ; i > 0 && best[i-1].score < c.score; i-- {
		best[i] = best[i-1]
	}
	best[i] = c
	return best
}

// cosine compares an item with the query.
func (x *Index) cosine(terms []term) float64 {
	rarity := x.rarities()
	var dot, squares float32
	for _, t := range terms {
		b := x.buckets[x.bucketOf(t)]
		weight := t.weight * rarity.of(b)
		squares += weight * weight
		if b.query > 0 && x.search.query[b.query-1].hash == t.hash {
			dot += weight * x.search.query[b.query-1].weight
		}
	}
	return float64(dot) / math.Sqrt(float64(squares)+1e-9)
}
