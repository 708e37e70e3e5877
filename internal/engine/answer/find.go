package answer

import (
	_ "embed"
	"encoding/json"
	"math"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"intake/internal/text"
	"intake/internal/wire"
)

// Likely is the confidence from which an answer is given.
const Likely = 0.65

//go:embed ranker.json
var builtinRanker []byte

// A Ranker holds a weight for each feature. The candidates of a question compete with one another, and with
// "the docs don't say", whose score is zero.
type Ranker Features

// Builtin is the Ranker that ships.
var Builtin = sync.OnceValue(func() *Ranker {
	var byName map[string]float64
	if err := json.Unmarshal(builtinRanker, &byName); err != nil {
		panic(err)
	}
	var r Ranker
	for i, name := range FeatureNames {
		r[i] = byName[name]
	}
	return &r
})

// Probabilities gives each candidate's share. What they leave to 1 is the probability that none answers.
func (r *Ranker) Probabilities(candidates []Candidate) []float64 {
	shares, total := make([]float64, len(candidates)), 1.0
	for i := range candidates {
		var score float64
		for j, weight := range r {
			score += weight * candidates[i].Features[j]
		}
		shares[i] = math.Exp(score)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

// Best gives the likeliest of the candidates, or nil, and the probability that it answers the question.
func (r *Ranker) Best(candidates []Candidate) (best *Candidate, confidence float64) {
	if len(candidates) == 0 {
		return nil, 0
	}
	shares := r.Probabilities(candidates)
	best = &candidates[slices.Index(shares, slices.Max(shares))]
	// The parts of a long section are one answer.
	for i, c := range candidates {
		if c.Path == best.Path && slices.Equal(c.Headings, best.Headings) {
			confidence += shares[i]
		}
	}
	return best, confidence
}

// Find gives the section that answers a question, if one is Likely to. With filesURL, the address
// under which a host shows the repository's files, it has a link.
func (ix *Index) Find(question *text.Doc, filesURL string) []wire.Answer {
	if ix == nil || len(ix.sections) == 0 || isFragment(question) {
		return nil
	}
	q := ix.search().query(question)
	best, confidence := Builtin().Best(ix.candidates(q))
	if confidence < Likely {
		return nil
	}
	s := &ix.sections[best.section]
	return []wire.Answer{{
		Title: s.title(), URL: s.address(filesURL), Path: s.Path,
		Excerpt: text.Mask(q.excerpt(s, &q.search.sections[best.section])), Confidence: math.Round(100*confidence) / 100,
	}}
}

func (s *section) title() string {
	if len(s.Headings) == 0 {
		return path.Base(s.Path)
	}
	return s.Headings[len(s.Headings)-1]
}

func (s *section) address(filesURL string) string {
	if filesURL == "" {
		return ""
	}
	within := url.URL{Path: "/" + s.Path, Fragment: s.Anchor}
	if s.Line > 0 {
		within.RawQuery, within.Fragment = "plain=1", "L"+strconv.Itoa(s.Line)
	}
	return strings.TrimSuffix(filesURL, "/") + within.String()
}
