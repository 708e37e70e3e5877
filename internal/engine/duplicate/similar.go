package duplicate

import (
	"cmp"
	"math"
	"slices"

	"intake/internal/wire"
)

// What the model has no examples to learn.
const (
	// copyProbability is that of a word-for-word copy of at least copyTerms terms.
	copyProbability = 0.99
	copyTerms       = 3
	// errorProbability is the least for one error in an alert or a chat message, whose titles say little. errorScore is the least score for one error.
	errorProbability = 0.9
	errorScore       = 0.7
	// unfilledProbability is the most for two issues that kept a form's title, since what they share may all be the form's.
	unfilledProbability = 0.5
	// otherProject lowers an item from the same source but another repository or project.
	otherProject = 0.8
)

// Similar returns at most limit items that came before e and may be about the same thing: the likely ones first, and then by score.
// Add e first: its text is then read once.
func (x *Index) Similar(e Entry, limit int) []wire.Duplicate {
	found := []wire.Duplicate{}
	x.rank(e, limit, func(p *pair) {
		d := wire.Duplicate{
			ID: p.id, Source: p.project.source, Project: p.project.name, URL: p.url, Private: p.private, Sensitive: p.sensitive,
			State: p.state, Resolution: p.resolution, Firing: p.isFiring(),
			Score: round(p.score), Probability: round(p.probability), Likely: p.isLikely(),
		}
		if p.showsTitleTo(e) {
			d.Title = p.heading
		}
		found = append(found, d)
	})
	return found
}

// Compare gives the features of the items that Similar would weigh, by their ids, for training. The best score comes first.
func (x *Index) Compare(e Entry) (ids []string, features []Features) {
	p, _ := x.profileOf(e)
	x.mu.Lock()
	defer x.mu.Unlock()
	pairs := x.compare(e, p, 0)
	slices.SortFunc(pairs, func(a, b pair) int { return byScore(&a, &b) })
	for i := range pairs {
		ids, features = append(ids, pairs[i].id), append(features, pairs[i].features)
	}
	return ids, features
}

func (x *Index) rank(e Entry, limit int, visit func(*pair)) {
	p, _ := x.profileOf(e)
	x.mu.Lock()
	defer x.mu.Unlock()
	pairs := x.compare(e, p, limit)
	for i := range pairs {
		pairs[i].probability = x.search.probabilityOf(&pairs[i])
	}
	if e.Complaint {
		x.search.raiseFiring(pairs)
	}
	slices.SortFunc(pairs, func(a, b pair) int {
		return cmp.Or(cmp.Compare(flag(b.isLikely()), flag(a.isLikely())), byScore(&a, &b))
	})
	for i := range min(limit, len(pairs)) {
		if pairs[i].cosines.text > 0 || pairs[i].features[sameError] > 0 {
			visit(&pairs[i])
		}
	}
}

// byScore puts the original before its copies, but the latest of equal alerts first.
func byScore(a, b *pair) int {
	byTime := cmp.Or(cmp.Compare(a.moment, b.moment), cmp.Compare(a.order, b.order))
	if a.alert && b.alert {
		byTime = -byTime
	}
	return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(flag(a.alert), flag(b.alert)), byTime)
}

func (p *pair) isLikely() bool { return round(p.probability) >= Likely }

// scoreOf is a likeness from 0 to 1. An old item loses up to half of it, unless it has the same error or the same text.
func (s *search) scoreOf(p *pair) float32 {
	f := &p.features
	score := 0.6*p.cosines.text + 0.2*p.cosines.body + 0.1*(f[titleLeast]+s.letters.overlap(p.heading))
	switch {
	case s.isCopyOf(p.item):
		score = 1
	case f[sameError] > 0:
		score = errorScore + (1-errorScore)*score
	default:
		score *= 1 - f[age]/2
	}
	return min(score, 1) * s.projectShare(p.item)
}

func (s *search) probabilityOf(p *pair) float32 {
	probability := BuiltIn().Probability(&p.features)
	switch {
	case s.unfilled && p.features[sameError] == 0 && isUnfilled(p.heading):
		probability = min(probability, unfilledProbability)
	case s.isCopyOf(p.item):
		probability = copyProbability
	case p.features[sameError] > 0 && (!s.isIssue() || !p.isIssue()):
		probability = max(probability, errorProbability)
	}
	return probability * s.projectShare(p.item)
}

func (s *search) isCopyOf(it *item) bool { return s.digest == it.digest && len(s.terms) >= copyTerms }

func (s *search) projectShare(it *item) float32 {
	if it.project.source == s.project.source && it.project.name != s.project.name {
		return otherProject
	}
	return 1
}

func (it *item) isIssue() bool { return !it.alert && !it.untitled }

// showsTitleTo reports whether whoever can read e may see the item's title.
func (it *item) showsTitleTo(e Entry) bool {
	sameReaders := e.Private && it.project.projectKey == projectKey{e.Source, e.Project}
	return !it.untitled && !it.sensitive && (!it.private || sameReaders)
}

func round(x float32) float64 { return math.Round(float64(x)*1000) / 1000 }
