package detect

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

const (
	// oddsPerWeight is the factor by which each unit of weight multiplies an intent's odds.
	oddsPerWeight = 4
	// patternTrust makes a lone keyword 0.72 sure, and a lone pattern 0.93.
	patternTrust = 0.85
	// minUncertainty is the room that even a sure model leaves for a pattern to disagree.
	minUncertainty = 0.15
	// maxWeight keeps a long text, full of keywords, from becoming certain.
	maxWeight = 5
	// nameBytes is the opening of a text in which the thing that it is about is looked for.
	nameBytes = 300
)

// evidence is what a pack's patterns found in a text.
type evidence struct {
	weights   []float64 // by intent
	strong    []bool    // by intent: one of its patterns can decide alone
	hits      []pack.Hit
	notes     []string // signals that are not hits
	triggered []*pack.Combination
}

func gather(p *pack.Pack, s string, exists func(string) bool) *evidence {
	e := &evidence{weights: make([]float64, len(p.Intents)), strong: make([]bool, len(p.Intents))}
	var longest pack.Hit // hits come in order, so only the keyword that reaches furthest can hold another
	for _, hit := range p.Match(s) {
		if !hit.Regex {
			if hit.End <= longest.End && hit.End-hit.Start < longest.End-longest.Start {
				continue // "make" says nothing in "make sure"
			}
			longest = hit
		}
		sameSignal := func(h pack.Hit) bool { return h.Intent == hit.Intent && h.Signal == hit.Signal }
		if hit.Signal == "" || !slices.ContainsFunc(e.hits, sameSignal) {
			e.hits = append(e.hits, hit)
			e.add(hit.Intent, hit.Weight)
		}
	}
	if exists != nil && p.Names != nil {
		e.lookUp(p, text.Clip(s, nameBytes), exists)
	}
	for i := range p.Combinations {
		c := &p.Combinations[i]
		if hits := c.Triggers.First(s); len(hits) > 0 {
			e.triggered = append(e.triggered, c)
			e.notes = append(e.notes, fmt.Sprintf("%q → %s", s[hits[0].Start:hits[0].End], strings.Join(c.Intents, " + ")))
			if !slices.ContainsFunc(c.Intents, func(name string) bool { return e.strong[p.Index(name)] }) {
				e.add(p.Index(c.Intents[0]), pack.StrongWeight)
			}
		}
	}
	return e
}

func (e *evidence) add(intent int, weight float64) {
	e.weights[intent] += weight
	e.strong[intent] = e.strong[intent] || weight >= pack.StrongWeight
}

// lookUp applies the signals that depend on whether the thing that s names exists.
func (e *evidence) lookUp(p *pack.Pack, s string, exists func(string) bool) {
	name, found := "", false
	for _, hit := range p.Names.All(s) {
		candidate := s[hit.Start:hit.End]
		if at, ok := capture(hit.Pattern, "name", candidate); ok {
			candidate = candidate[at.start:at.end]
		}
		if found = exists(candidate); found || name == "" {
			name = candidate
		}
		if found {
			break
		}
	}
	for i, intent := range p.Intents {
		for _, c := range intent.Conditions {
			if name != "" && c.Exists == found {
				e.add(i, c.Weight)
				e.notes = append(e.notes, signal(name, c.Signal, c.Weight, intent.Name))
			}
		}
	}
}

// update turns the model's probability for each intent into a confidence. The rest of
// the probability is the chance of no intent, which patterns can claim.
func (e *evidence) update(p *pack.Pack, predicted []float64) []float64 {
	none := 1.0
	for _, prediction := range predicted {
		none -= prediction
	}
	none = max(none, 0)
	winner := -1
	for i := 0; p.Precedence && winner < 0 && i < len(predicted); i++ {
		if e.strong[i] && e.weights[i] > 0 {
			winner = i
		}
	}
	decided := slices.Max(e.weights) >= pack.StrongWeight
	odds, total := slices.Clone(predicted), none
	for i, weight := range e.weights {
		if winner >= 0 && i != winner {
			// An intent that precedence overrules stays a suggestion.
			odds[i], weight = odds[i]*minUncertainty, min(weight, 0.25)
		} else if i == winner {
			weight = max(weight, pack.StrongWeight)
		} else if decided && weight < pack.StrongWeight {
			// The author's pattern counts for more than similarity to another intent's examples.
			odds[i] *= minUncertainty
		}
		if weight != 0 {
			factor := math.Pow(oddsPerWeight, min(weight, maxWeight))
			odds[i] = odds[i]*factor + patternTrust*max(none, minUncertainty)*max(factor-1, 0)
		}
		total += odds[i]
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}

func (e *evidence) describe(p *pack.Pack, s string) []string {
	signals := []string{}
	for _, hit := range e.hits {
		signals = append(signals, signal(text.Clip(s[hit.Start:hit.End], 80), hit.Signal, hit.Weight, p.Intents[hit.Intent].Name))
	}
	return append(signals, e.notes...)
}

func signal(seen, name string, weight float64, intent string) string {
	if weight < 0 {
		intent = "not " + intent
	}
	if name == "" {
		return fmt.Sprintf("%q → %s", seen, intent)
	}
	return fmt.Sprintf("%q (%s) → %s", seen, name, intent)
}

// combination returns the largest one that holds the chosen intent, and that the text calls for.
func (e *evidence) combination(p *pack.Pack, chosen int) []string {
	var largest []string
	for i := range p.Combinations {
		c := &p.Combinations[i]
		shown := !slices.ContainsFunc(c.Intents, func(name string) bool { return e.weights[p.Index(name)] <= 0 })
		if (shown || slices.Contains(e.triggered, c)) && len(c.Intents) > len(largest) && slices.Contains(c.Intents, p.Intents[chosen].Name) {
			largest = c.Intents
		}
	}
	return slices.Clone(largest)
}
