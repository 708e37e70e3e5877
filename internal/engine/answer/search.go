package answer

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"intake/internal/text"
)

// BM25's constants, and how much more a word counts in a section's own heading and in those above it.
const (
	saturation    = 1.2
	lengthPenalty = 0.6
	headingCount  = 3
	contextCount  = 1
	codeCount     = 0.5
)

// shortlist is how many sections go on to the ranker by their words, and how many by their meaning.
const shortlist = 20

// search is an Index's sections as terms and vectors.
type search struct {
	ids        map[string]int32
	terms      []term
	sections   []analysed
	meanLength float32
	// pages holds each file's first section, and then the number of sections.
	pages []int
}

type term struct {
	postings []posting
	// row is the term's place in the word table, or -1.
	row int32
	// idf is how rare it is in these docs, and rarity in issues at large.
	idf, rarity float32
}

type posting struct {
	section int32
	count   float32
}

// analysed is a section with terms for words. Its context is the headings above its own, and its file's name.
type analysed struct {
	heading, context []int32
	passages         []analysedPassage
	page             int32
	length           float32
	meaning          packed
}

type analysedPassage struct{ prose, code []int32 }

func newSearch(sections []section) *search {
	s := &search{ids: map[string]int32{}, sections: make([]analysed, len(sections))}
	for i := range sections {
		if i == 0 || sections[i].Path != sections[i-1].Path {
			s.pages = append(s.pages, i)
		}
		s.sections[i] = s.analyse(&sections[i], int32(len(s.pages)-1))
		s.post(int32(i))
		s.meanLength += s.sections[i].length / float32(len(sections))
	}
	s.pages = append(s.pages, len(sections))
	for i := range s.terms {
		t := &s.terms[i]
		t.idf, t.postings = s.idf(len(t.postings)), slices.Clone(t.postings)
	}
	s.findMeanings()
	return s
}

// findMeanings sums each section's words, and takes away most of what all the sections share.
func (s *search) findMeanings() {
	// In a few sections, the mean is mostly each one's own meaning.
	const sharedPart, fewSections = 0.8, 10
	meanings := make([]vector, len(s.sections))
	for _, t := range s.terms {
		for _, p := range t.postings {
			meanings[p.section].add(t.row, t.weight()*float32(math.Sqrt(float64(p.count))))
		}
	}
	var shared vector
	for i := range meanings {
		meanings[i].normalise()
		for d, value := range &meanings[i] {
			shared[d] += sharedPart * value / float32(len(meanings)+fewSections)
		}
	}
	for i := range meanings {
		for d, value := range &shared {
			meanings[i][d] -= value
		}
		meanings[i].normalise()
		s.sections[i].meaning = meanings[i].pack()
	}
}

// weight is how much a term says: little if it is common either here or anywhere.
func (t *term) weight() float32 { return float32(math.Sqrt(float64(t.idf * t.rarity))) }

func (s *search) idf(sectionsWith int) float32 {
	return float32(math.Log(1 + (float64(len(s.sections)-sectionsWith)+0.5)/(float64(sectionsWith)+0.5)))
}

func (s *search) analyse(from *section, page int32) analysed {
	above := max(len(from.Headings)-1, 0)
	name := strings.TrimSuffix(path.Base(from.Path), path.Ext(from.Path))
	a := analysed{
		page: page, passages: make([]analysedPassage, len(from.Passages)),
		heading: s.intern(strings.Join(from.Headings[above:], "")), context: s.intern(name + " " + strings.Join(from.Headings[:above], " ")),
	}
	for i, p := range from.Passages {
		a.passages[i] = analysedPassage{s.intern(p.Prose), s.intern(p.Code)}
	}
	return a
}

func (s *search) intern(prose string) []int32 {
	var ids []int32
	EachWord(prose, func(word string) {
		stem := text.Stem(word)
		id, known := s.ids[stem]
		if !known {
			id = int32(len(s.terms))
			row, rarity := words().lookUp(stem)
			s.ids[strings.Clone(stem)], s.terms = id, append(s.terms, term{row: row, rarity: rarity})
		}
		ids = append(ids, id)
	})
	return slices.Clone(ids)
}

func (s *search) post(id int32) {
	a := &s.sections[id]
	count := func(terms []int32, each float32) {
		for _, t := range terms {
			postings := &s.terms[t].postings
			if n := len(*postings); n == 0 || (*postings)[n-1].section != id {
				*postings = append(*postings, posting{section: id})
			}
			(*postings)[len(*postings)-1].count += each
			a.length += each
		}
	}
	count(a.heading, headingCount)
	count(a.context, contextCount)
	for _, p := range a.passages {
		count(p.prose, 1)
		count(p.code, codeCount)
	}
}

// scores gives each section's BM25, as a share of the most that is possible, and its cosine with the question.
func (s *search) scores(q *query) (byWords, byMeaning []float32) {
	byWords, byMeaning = make([]float32, len(s.sections)), make([]float32, len(s.sections))
	for _, t := range q.terms {
		if t.id < 0 {
			continue
		}
		for _, p := range s.terms[t.id].postings {
			length := 1 - lengthPenalty + lengthPenalty*s.sections[p.section].length/s.meanLength
			byWords[p.section] += t.share * p.count / (p.count + saturation*length)
		}
	}
	meaning := q.meaning.pack()
	for i := range s.sections {
		byMeaning[i] = meaning.cosine(&s.sections[i].meaning)
	}
	return byWords, byMeaning
}

// best gives the places of the n highest scores above zero.
func best(scores []float32, n int) []int {
	var top []int
	for i, score := range scores {
		if score > 0 && (len(top) < n || score > scores[top[n-1]]) {
			at, _ := slices.BinarySearchFunc(top, score, func(j int, score float32) int { return cmp.Or(cmp.Compare(score, scores[j]), -1) })
			top = slices.Insert(top, at, i)
			top = top[:min(len(top), n)]
		}
	}
	return top
}
