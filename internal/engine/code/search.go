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
	matches passageMatches
	// saidWords are by their number in compounds.
	saidWords []saidWord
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

// passageMatches keeps each score apart, since most terms add to only one.
type passageMatches struct {
	// symbol is how well the defined name matches the title.
	title, all, symbol []float32
	// named is how surely the item names a passage, and quoted how much of it the item quotes. Few have either.
	named, quoted map[int32]float32
}

func (x *Index) newSearch() *search {
	files, passages := len(x.files), len(x.passages)
	return &search{
		Index: x, of: make([]Features, files), sums: make([]contentSums, files), clues: make([]clue, files),
		saidWords: make([]saidWord, x.compounds.count+1),
		matches: passageMatches{
			title: make([]float32, passages), all: make([]float32, passages), symbol: make([]float32, passages),
			named: map[int32]float32{}, quoted: map[int32]float32{},
		},
	}
}

func (x *Index) search(item *text.Doc, m *Model) *search {
	s, _ := x.searches.Get().(*search)
	if s == nil {
		s = x.newSearch()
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
	clear(s.matches.title)
	clear(s.matches.all)
	clear(s.matches.symbol)
	clear(s.matches.named)
	clear(s.matches.quoted)
	clear(s.saidWords)
	s.query.reset()
	s.titleWeight = 0
	s.searches.Put(s)
}

// sumPassages gives each file the scores of its best passages.
func (s *search) sumPassages() {
	var first int32
	for id, f := range s.outlines {
		if sum, of := &s.sums[id], &s.of[id]; f.ranked && sum.all > 0 {
			of[passageAll], of[passagesTop] = bestThree(s.matches.all[first:f.end])
			if sum.title > 0 {
				of[passageTitle] = largest(s.matches.title[first:f.end])
			}
		}
		if s.sums[id].definitionsTitle > 0 {
			s.of[id][symbolTitle] = largest(s.matches.symbol[first:f.end])
		}
		first = max(first, f.end)
	}
}

// largest is for scores that are not negative. Their bits are in the same order as they are, and compare without a branch.
func largest(scores []float32) float32 {
	var most uint32
	for _, score := range scores {
		most = max(most, math.Float32bits(score))
	}
	return math.Float32frombits(most)
}

// bestThree is like largest, and also adds up the three largest.
func bestThree(scores []float32) (most, sum float32) {
	var first, second, third uint32
	for _, score := range scores {
		bits := math.Float32bits(score)
		first, second, third = max(first, bits), max(second, min(first, bits)), max(third, min(second, bits))
	}
	most = math.Float32frombits(first)
	return most, most + math.Float32frombits(second) + math.Float32frombits(third)
}

// weakMatch is the part of a rare word that is added to the best score before dividing by it, so that the best of poor matches stays poor.
const weakMatch = 0.15

func (s *search) scale(from, to feature, floor float32) {
	var most Features
	scales := most[from:to]
	for id, file := range s.outlines {
		if file.ranked {
			for f, value := range s.of[id][from:to] {
				if value > scales[f] {
					scales[f] = value
				}
			}
		}
	}
	for f, value := range scales {
		scales[f] = 1 / (value + floor)
	}
	for id := range s.of {
		of := s.of[id][from:to]
		for f, scale := range scales {
			of[f] *= scale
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
		if !s.outlines[id].ranked {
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
