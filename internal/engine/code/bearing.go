package code

import (
	"math"
	"slices"
)

// Signs says how well an item matches a repository at all. The features cannot, since they compare its files with each other.
type Signs [numSigns]float64

const (
	always         = iota
	knownWords     // the share of the author's words that any file has
	titleInPassage // how much of the title the best passage has
	bestMatch      // how many rare words the best passage is worth
	itemLength
	exactClue // a path, a frame, a defined name or a quote
	numSigns
)

// readSigns must be called before the features are scaled.
func (s *search) readSigns() Signs {
	// A word that no file has counts as the rarest. Said is of the title and the prose.
	var totals struct{ title, all, said, known float32 }
	for i := range s.terms {
		t := &s.terms[i]
		if t.joined {
			continue
		}
		rare, said := s.rarest, t.weight.title+t.weight.prose
		if t.rarity > 0 {
			rare, totals.known = min(t.rarity, rare), totals.known+said
		}
		totals.title, totals.all, totals.said = totals.title+t.weight.title*rare, totals.all+t.weight.all*rare, totals.said+said
	}
	var title, all, exact float32
	for id := range s.of {
		if of, clue := &s.of[id], s.clues[id].strength; of[passageTitle] > title || of[passageAll] > all || clue > exact {
			title, all, exact = max(title, of[passageTitle]), max(all, of[passageAll]), max(exact, clue)
		}
	}
	return Signs{
		always:         1,
		knownWords:     float64(totals.known / (totals.said + 0.5)),
		titleInPassage: float64(title / (totals.title + s.rarest/2)),
		bestMatch:      math.Log(0.05 + float64(all/s.rarest)),
		itemLength:     math.Log(0.5 + float64(totals.all/s.rarest)),
		exactClue:      float64(min(exact, 1)),
	}
}

// bearing is how likely an item is to be about the repository's code.
func (m *Model) bearing(list Shortlist) float64 {
	// leastMatch is about half of what one rare word in the title gives.
	const leastMatch = 0.3
	pointsAtFile := func(c Candidate) bool { return c.Features[inStack] == 1 || c.Features[pathSaid] == 1 }
	switch {
	case slices.ContainsFunc(list.Candidates, pointsAtFile):
		return 1
	case list.Signs[bestMatch] < math.Log(leastMatch) && list.Signs[exactClue] == 0:
		return 0
	}
	sum := 0.0
	for i, sign := range list.Signs {
		sum += m.SignWeights[i] * sign
	}
	return 1 / (1 + math.Exp(-sum))
}
