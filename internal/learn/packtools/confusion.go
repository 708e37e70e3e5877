package packtools

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
)

// Confusion is how a pack does on its own examples, each judged by a model that has not seen it.
type Confusion struct {
	Folds    int     `json:"folds"`
	Examples int     `json:"examples"`
	Accuracy float64 `json:"accuracy"` // of the best intent, whatever its confidence
	Unsure   float64 `json:"unsure"`   // the share below the threshold
	Pairs    []*Pair `json:"pairs"`    // the most confused first
}

// Pair is two intents that are taken for each other.
type Pair struct {
	Intents  [2]string `json:"intents"`
	Mistakes []Mistake `json:"mistakes"`
	// Rate is the share of the two intents' examples that went to the other.
	Rate     float64 `json:"rate"`
	Strategy string  `json:"strategy"` // merge, context, examples or question
	Advice   string  `json:"advice"`
}

// Mistake is an example that was taken for the pair's other intent.
type Mistake struct {
	Text   string `json:"text"`
	Line   int    `json:"line"`
	Intent string `json:"intent"`
}

// CrossValidate holds out each of a pack's examples once, and returns at most the given number of pairs.
func CrossValidate(ctx context.Context, p *pack.Pack, encoder detect.Encoder, folds, pairs int) (*Confusion, error) {
	if !slices.ContainsFunc(p.Intents, func(intent pack.Intent) bool { return len(intent.Examples) > 1 }) {
		return nil, fmt.Errorf("%s: cross-validation needs intents with at least two examples", p.File)
	}
	c := &Confusion{Folds: folds, Pairs: []*Pair{}}
	byIntents := map[[2]int]*Pair{}
	config := detect.Config{Encoder: detect.Memoize(encoder)}
	for fold := range folds {
		rest, held := p.Fold(fold, folds)
		d, err := detect.New(ctx, rest, config)
		if err != nil {
			return nil, err
		}
		for want, examples := range held {
			for _, example := range examples {
				name, confidence := d.Intent(example.Text, detect.Options{Threshold: new(0.0)})
				if c.Examples++; confidence < p.Threshold {
					c.Unsure++
				}
				if name == nil || confidence == 0 {
					continue
				}
				got := p.Index(*name)
				if got == want {
					c.Accuracy++
					continue
				}
				key := [2]int{min(want, got), max(want, got)}
				if byIntents[key] == nil {
					byIntents[key] = &Pair{Intents: [2]string{p.Intents[key[0]].Name, p.Intents[key[1]].Name}}
					c.Pairs = append(c.Pairs, byIntents[key])
				}
				byIntents[key].Mistakes = append(byIntents[key].Mistakes, Mistake{example.Text, example.Line, p.Intents[want].Name})
			}
		}
	}
	c.Accuracy, c.Unsure = c.Accuracy/float64(c.Examples), c.Unsure/float64(c.Examples)
	slices.SortStableFunc(c.Pairs, func(a, b *Pair) int { return len(b.Mistakes) - len(a.Mistakes) })
	c.Pairs = c.Pairs[:min(pairs, len(c.Pairs))]
	for _, pair := range c.Pairs {
		pair.advise(p.Intents[p.Index(pair.Intents[0])], p.Intents[p.Index(pair.Intents[1])])
	}
	return c, nil
}

// confusedExamples is how many examples an easily confused intent needs.
const confusedExamples = 50

func (pair *Pair) advise(a, b pack.Intent) {
	pair.Rate = float64(len(pair.Mistakes)) / float64(len(a.Examples)+len(b.Examples))
	short := 0
	for _, mistake := range pair.Mistakes {
		if len(shares([]string{mistake.Text})) == 0 || len(words(mistake.Text)) <= 2 {
			short++
		}
	}
	switch {
	case pair.Rate >= 0.35 && len(pair.Mistakes) >= 4:
		pair.Strategy = "merge"
		pair.Advice = "Merge them, and keep the difference in a slot: their examples hardly tell them apart."
	case 2*short > len(pair.Mistakes) && short > 1:
		pair.Strategy = "context"
		pair.Advice = "Separate them by context: most of these messages are too short to tell, so ask with a slot's prompt or decide by the step before."
	case min(len(a.Examples), len(b.Examples)) < confusedExamples:
		inA, inB := shares(textsOf(a.Examples)), shares(textsOf(b.Examples))
		list := func(words []string) string { return cmp.Or(strings.Join(words, ", "), "none yet") }
		pair.Strategy = "examples"
		pair.Advice = fmt.Sprintf("Add distinguishing examples, to %d each, with words that only one has (%s: %s; %s: %s).",
			confusedExamples, a.Name, list(distinctive(inA, inB, 4)), b.Name, list(distinctive(inB, inA, 4)))
	default:
		pair.Strategy = "question"
		pair.Advice = fmt.Sprintf("Check these examples' labels, then add a clarifying question: `questions: [{between: [%s, %s], ask: …}]`.", a.Name, b.Name)
	}
}
