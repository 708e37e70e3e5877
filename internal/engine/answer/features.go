package answer

import (
	"math"
	"slices"

	"intake/internal/text"
)

// A Candidate is a section that may answer a question.
type Candidate struct {
	Path     string
	Headings []string
	Features Features

	section int
}

// Features are what the ranker knows of a Candidate.
type Features [featureCount]float64

// A cover is the share of the question that a text matches, in the same words or in like ones.
// A meaning is the cosine between the two, and a gap is the distance to the best section's score.
const (
	bias = iota
	wordsGap
	meaningGap
	sectionMeaning
	pageMeaning
	headingsMeaning
	openingMeaning
	passageMeaning
	headingsCover
	openingCover
	passageCover
	sectionCover
	// headingAsked and contextAsked are the shares of the headings that the question matches.
	headingAsked
	contextAsked
	// missedRarity is that of the rarest word that the section lacks, and foreignShare the part of the question that all the docs lack.
	missedRarity
	foreignShare
	questionLength
	hasExample
	sidePage
	featureCount
)

// FeatureNames names the Features in a stored Ranker.
var FeatureNames = [featureCount]string{
	"bias", "words_gap", "meaning_gap", "section_meaning", "page_meaning", "headings_meaning", "opening_meaning", "passage_meaning",
	"headings_cover", "opening_cover", "passage_cover", "section_cover", "heading_asked", "context_asked",
	"missed_rarity", "foreign_share", "question_length", "has_example", "side_page",
}

// Candidates are the sections that come closest to a question, by its words or by its meaning.
func (ix *Index) Candidates(question *text.Doc) []Candidate {
	return ix.candidates(ix.search().query(question))
}

func (ix *Index) candidates(q *query) []Candidate {
	byWords, byMeaning := q.search.scores(q)
	ids := append(best(byWords, shortlist), best(byMeaning, shortlist)...)
	if len(ids) == 0 {
		return nil
	}
	slices.Sort(ids)
	mostWords, mostMeaning := slices.Max(byWords), slices.Max(byMeaning)
	var candidates []Candidate
	for _, id := range slices.Compact(ids) {
		s, a := &ix.sections[id], &q.search.sections[id]
		f := q.features(a)
		f[wordsGap], f[meaningGap] = byWords[id]-mostWords, byMeaning[id]-mostMeaning
		f[sectionMeaning], f[pageMeaning] = byMeaning[id], meanOfBest(byMeaning[q.search.pages[a.page]:q.search.pages[a.page+1]])
		if isSidePage(s.Path) {
			f[sidePage] = 1
		}
		c := Candidate{Path: s.Path, Headings: s.Headings, section: id}
		for i, value := range f {
			c.Features[i] = float64(value)
		}
		candidates = append(candidates, c)
	}
	return candidates
}

func meanOfBest(scores []float32) (mean float32) {
	top := best(scores, 3)
	for _, i := range top {
		mean += scores[i] / float32(len(top))
	}
	return mean
}

func (q *query) features(a *analysed) (f [featureCount]float32) {
	inHeadings := match{}.with(q, a.heading).with(q, a.context)
	inSection := inHeadings
	for i, p := range a.passages {
		inPassage := inHeadings.with(q, p.prose).with(q, p.code)
		for j := range inSection {
			inSection[j] = max(inSection[j], inPassage[j])
		}
		cover, meaning := q.covered(inPassage), q.closeness(a.heading, p.prose)
		f[passageCover], f[passageMeaning] = max(f[passageCover], cover), max(f[passageMeaning], meaning)
		if i == 0 {
			f[openingCover], f[openingMeaning] = cover, meaning
		}
		if len(p.code) > 0 {
			f[hasExample] = 1
		}
	}
	f[bias], f[questionLength] = 1, float32(math.Log(float64(min(len(q.terms), longQuestion))))
	f[headingsCover], f[sectionCover] = q.covered(inHeadings), q.covered(inSection)
	f[headingAsked], f[contextAsked] = q.asked(a.heading), q.asked(a.context)
	f[headingsMeaning] = q.closeness(a.heading, a.heading, a.context)
	for i, t := range q.terms {
		f[missedRarity] = max(f[missedRarity], t.rarity/unknownRarity*(1-inSection[i]))
		if t.id < 0 {
			f[foreignShare] += t.share
		}
	}
	return f
}

// longQuestion is the number of terms beyond which the ranker has seen too few questions to trust their length.
const longQuestion = 8

// asked is the share of a heading that the question matches.
func (q *query) asked(heading []int32) float32 {
	var covered, total float32
	for _, id := range heading {
		weight := q.search.terms[id].weight()
		covered, total = covered+weight*slices.Max(q.like(id)), total+weight
	}
	return covered / max(total, 1)
}
