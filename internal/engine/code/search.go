package code

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"intake/internal/text"
)

// mostCandidates is how many files the model chooses among.
const mostCandidates = 50

// search is the work of ranking one item. Its memory is used again.
type search struct {
	*Index
	query
	// of, sums and clues are by file, and matches by passage.
	of      []Features
	sums    []contentSums
	clues   []clue
	matches []passageMatch
	// saidWords are by their number in compounds, and named lists the passages that the item names.
	saidWords []saidWord
	named     []int32
	// titleWeight is the rarity of the title's terms, together.
	titleWeight float32
	signs       Signs

	hits     []fileHit
	inRanked []passageHit
	impacts  impacts
	quotes   []quote
	keys     []uint32
	rows     []int32
	lists    []postings
}

type passageMatch struct {
	title, all float32
	// symbol is how well the defined name matches the title, and named how surely the item names it.
	symbol, named float32
	// quoted is how much of the passage the item quotes.
	quoted float32
}

func (x *Index) search(item *text.Doc, m *Model) *search {
	s, _ := x.searches.Get().(*search)
	if s == nil {
		n := len(x.files)
		s = &search{Index: x, of: make([]Features, n), sums: make([]contentSums, n), clues: make([]clue, n), matches: make([]passageMatch, len(x.passages))}
		s.saidWords = make([]saidWord, x.compounds.count+1)
	}
	s.query.read(item)
	s.matchTerms(m.common)
	s.matchNames()
	s.matchPaths()
	s.matchFrames()
	s.matchQuotes()
	s.sumPassages()
	s.signs = s.readSigns()
	matching := s.bestMatching()
	s.scale(0, usedByBest, weakMatch*s.rarest)
	s.spread(matching)
	s.scale(usedByBest, firstUnscaled, 1e-6)
	return s
}

func (s *search) release() {
	clear(s.of)
	clear(s.sums)
	clear(s.clues)
	clear(s.matches)
	clear(s.saidWords)
	s.query.reset()
	s.named, s.titleWeight = s.named[:0], 0
	s.searches.Put(s)
}

// sumPassages gives each file the scores of its best passages.
func (s *search) sumPassages() {
	for id, f := range s.files {
		if !f.kind.ranked() {
			continue
		}
		var top [3]float32
		of := &s.of[id]
		for _, m := range s.matches[f.first:f.end] {
			if m.title > of[passageTitle] || m.symbol > of[symbolTitle] {
				of[passageTitle], of[symbolTitle] = max(of[passageTitle], m.title), max(of[symbolTitle], m.symbol)
			}
			if m.all > top[2] {
				top = [3]float32{max(top[0], m.all), min(top[0], max(top[1], m.all)), min(top[1], m.all)}
			}
		}
		of[passageAll], of[passagesTop] = top[0], top[0]+top[1]+top[2]
	}
}

// weakMatch is the part of a rare word that is added to the best score before dividing by it, so that the best of poor matches stays poor.
const weakMatch = 0.15

func (s *search) scale(from, to feature, floor float32) {
	var most Features
	for id := range s.of {
		if s.files[id].kind.ranked() {
			for f := from; f < to; f++ {
				most[f] = max(most[f], s.of[id][f])
			}
		}
	}
	for f := from; f < to; f++ {
		most[f] = 1 / (most[f] + floor)
	}
	for id := range s.of {
		of := &s.of[id]
		for f := from; f < to; f++ {
			of[f] *= most[f]
		}
	}
}

// scored is a file or a passage.
type scored struct {
	id    int32
	score float32
}

// podium keeps the highest scores above zero, in order. Of equal ones it keeps those that come first by before.
type podium struct {
	places int
	before func(a, b int32) int
	top    []scored
}

func (p *podium) offer(id int32, score float32) {
	if score > 0 && (len(p.top) < p.places || score >= p.top[p.places-1].score) {
		p.insert(scored{id, score})
	}
}

func (p *podium) insert(next scored) {
	at := len(p.top)
	for at > 0 && (p.top[at-1].score < next.score || p.top[at-1].score == next.score && p.before(next.id, p.top[at-1].id) < 0) {
		at--
	}
	p.top = slices.Insert(p.top, at, next)
	p.top = p.top[:min(p.places, len(p.top))]
}

// bestFiles does not depend on the order in which the files were added.
func (s *search) bestFiles(n int, score func(id int32) float32) []scored {
	best := podium{n, func(a, b int32) int { return strings.Compare(s.files[a].path, s.files[b].path) }, make([]scored, 0, n+1)}
	for id := range int32(len(s.files)) {
		best.offer(id, score(id))
	}
	return best.top
}

func (s *search) passagePodium(n int) podium {
	return podium{n, func(a, b int32) int {
		return cmp.Or(strings.Compare(s.files[s.passages[a].file].path, s.files[s.passages[b].file].path), cmp.Compare(a, b))
	}, make([]scored, 0, n+1)}
}

// Candidate is a file that the model may choose.
type Candidate struct {
	Path     string
	Features Features
	id       int32
}

// Shortlist is the files that the model chooses among for an item.
type Shortlist struct {
	Candidates []Candidate
	Signs      Signs
}

// Shortlist makes that of an item, for training. It uses only the model's common words.
func (x *Index) Shortlist(item *text.Doc, m *Model) Shortlist {
	s := x.search(item, m)
	defer s.release()
	return s.shortlist()
}

func (s *search) shortlist() Shortlist {
	top := s.bestFiles(mostCandidates, func(id int32) (sum float32) {
		if !s.files[id].kind.ranked() {
			return 0
		}
		for _, value := range s.of[id][:firstPrior] {
			sum += value
		}
		return sum
	})
	candidates := make([]Candidate, len(top))
	s.weighWords()
	for i, t := range top {
		s.addPriors(t.id)
		s.matchSymbols(t.id)
		s.matchFileName(t.id)
		candidates[i] = Candidate{Path: s.files[t.id].path, Features: s.of[t.id], id: t.id}
	}
	return Shortlist{candidates, s.signs}
}

// addPriors adds what is known of a file whatever the item.
func (s *search) addPriors(id int32) {
	f, of := &s.files[id], &s.of[id]
	of[size] = log(1+float32(f.length-f.commentLength)) / 5
	of[functionCount] = log(1+float32(f.functions)) / 4
	of[userCount] = log(1+float32(f.users)) / 4
	of[testUserCount] = log(1+float32(f.testUsers)) / 4
	of[commentShare] = float32(f.commentLength) / float32(f.length+1)
	of[isAside] = flag(f.kind == aside)
	of[isEntryFile] = flag(len(f.module) == strings.Count(f.path, "/"))
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}

func log(x float32) float32  { return float32(math.Log(float64(x))) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
