package duplicate

// The query's findingTerms heaviest terms find items. The best of those, at least comparedItems, are compared in full.
const (
	findingTerms  = 32
	comparedItems = 20
)

// search is one query, and the scratch space for it.
type search struct {
	*item
	rarity rarities
	set    termSet
	// rarities has one for each of the query's terms.
	rarities []float32
	// squares are those of its vectors' lengths.
	squares fields
	letters letterSet
	// unfilled is set if the query has a form's own title.
	unfilled bool

	finders []found
	sums    []float32 // by slot
	touched []int32   // the slots whose sum is not 0
	best    []found
	pairs   []pair
}

// found is a slot or a term, and its worth.
type found struct {
	which uint32
	worth float32
}

// compare returns the pairs of e with the earlier items that are most like it. They last until the next search.
func (x *Index) compare(e Entry, p profile, limit int) []pair {
	query := item{order: x.added + 1}
	if it := x.find(itemKey{e.Source, e.ID}); it != nil {
		query = *it
	}
	x.place(&query, e)
	query.profile = p
	query.describe(e)
	s := &x.search
	s.start(&query, x.raritiesIn(query.project))
	s.sums = append(s.sums, make([]float32, len(x.items)-len(s.sums))...)
	for _, lists := range [...]postings{x.history, x.recent} {
		for _, f := range s.nearest(lists, x.items, max(limit, comparedItems), e.Complaint) {
			s.pairs = append(s.pairs, s.pairWith(x.items[f.which]))
		}
	}
	setContext(s.pairs)
	return s.pairs
}

func (s *search) start(query *item, rarity rarities) {
	s.item, s.rarity, s.squares = query, rarity, fields{}
	s.rarities, s.pairs = s.rarities[:0], s.pairs[:0]
	s.set.reset()
	for _, t := range query.terms {
		s.set.add(t)
		s.rarities = append(s.rarities, rarity.of(t))
		s.squares.add(t, t, rarity.of(t))
	}
	s.letters.read(query.heading)
	s.unfilled = query.isIssue() && isUnfilled(query.heading)
}

// nearest estimates the cosine from the query's heaviest terms, and returns the slots of the best earlier items.
func (s *search) nearest(lists postings, items []*item, limit int, wantsAlerts bool) []found {
	s.finders, s.touched, s.best = s.finders[:0], s.touched[:0], s.best[:0]
	if len(lists) == 0 {
		return nil
	}
	for t, weight := range s.item.finders() {
		list := lists[listOf(t)]
		if len(list) == 0 || len(list) == 1 && items[list[0].slot()].order == s.order {
			continue
		}
		rarity := min(s.rarity.of(t), max(s.rarity.all-log1p(len(list)), leastRarity)) // only its list counts a phrase
		s.finders = keepBest(s.finders, found{uint32(t), weight * rarity * rarity}, findingTerms)
	}
	for _, f := range s.finders {
		for _, p := range lists[listOf(term(f.which))] {
			if s.sums[p.slot()] == 0 {
				s.touched = append(s.touched, p.slot())
			}
			s.sums[p.slot()] += f.worth * p.weight()
		}
	}
	for _, slot := range s.touched {
		f := found{uint32(slot), s.sums[slot]}
		s.sums[slot] = 0
		if wantsAlerts && items[slot].isFiring() {
			f.worth *= firingBoost
		}
		if len(s.best) == limit && f.worth <= s.best[limit-1].worth {
			continue
		}
		// An alert often fires a little after the first complaint.
		if it := items[slot]; s.follows(it) || wantsAlerts && it.isFiring() {
			s.best = keepBest(s.best, f, limit)
		}
	}
	return s.best
}

// follows reports whether the query came after it. Two projects' clocks may differ, so there the order of arrival counts too.
func (s *search) follows(it *item) bool {
	return it.order != s.order && (it.moment < s.moment || it.project != s.project && it.order < s.order)
}

// age is how many items of its project have come since it.
func (s *search) age(it *item) int {
	now := len(it.project.moments)
	if it.project == s.project {
		now = it.project.before(s.moment)
	}
	return max(now-it.project.before(it.moment), 1)
}

// keepBest puts f in its place in a list that is best first and at most limit long.
func keepBest(best []found, f found, limit int) []found {
	if len(best) < limit {
		best = append(best, f)
	} else if f.worth <= best[limit-1].worth {
		return best
	}
	i := len(best) - 1
	for ; i > 0 && best[i-1].worth < f.worth; i-- {
		best[i] = best[i-1]
	}
	best[i] = f
	return best
}
