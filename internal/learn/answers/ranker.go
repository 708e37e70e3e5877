package answers

import (
	"encoding/json"
	"math"
	"slices"

	"intake/internal/engine/answer"
	"intake/internal/text"
)

// An Example is a Question with the candidates that its docs offer.
type Example struct {
	Question
	Candidates []answer.Candidate
}

// Examples looks each question up in the docs of its tree.
func Examples(questions []Question, docs map[string]*answer.Index) []Example {
	var examples []Example
	for _, q := range questions {
		examples = append(examples, Example{q, docs[q.Tree].Candidates(text.Parse("", q.Question))})
	}
	return examples
}

// Fit makes the Ranker under which the right candidates, or none where none is right, are likeliest.
func Fit(examples []Example) *answer.Ranker {
	const rounds, rate, momentum, penalty = 400, 0.1, 0.9, 4
	mean, spread := moments(examples)
	var weights, velocity answer.Features // for features with no mean and unit spread
	for range rounds {
		ranker := unstandardise(weights, mean, spread)
		var gradient answer.Features
		for i := range examples {
			for j, miss := range examples[i].misses(ranker) {
				for k, value := range &examples[i].Candidates[j].Features {
					gradient[k] += miss * (value - mean[k]) / spread[k]
				}
			}
		}
		for k := range weights {
			if k > 0 {
				gradient[k] += penalty * weights[k]
			}
			velocity[k] = momentum*velocity[k] - rate*gradient[k]/float64(len(examples))
			weights[k] += velocity[k]
		}
	}
	return unstandardise(weights, mean, spread)
}

// misses gives each candidate's probability less the one that it should have.
func (e *Example) misses(ranker *answer.Ranker) []float64 {
	shares := ranker.Probabilities(e.Candidates)
	var right []int
	var rightShare float64
	for i := range e.Candidates {
		if e.IsAnsweredBy(&e.Candidates[i]) {
			right, rightShare = append(right, i), rightShare+shares[i]
		}
	}
	for _, i := range right {
		shares[i] -= shares[i] / rightShare
	}
	return shares
}

// moments gives each feature's mean and standard deviation. The first is the bias, which stays as it is.
func moments(examples []Example) (mean, spread answer.Features) {
	var n float64
	for _, e := range examples {
		for _, c := range e.Candidates {
			n++
			for k, value := range c.Features {
				mean[k], spread[k] = mean[k]+value, spread[k]+value*value
			}
		}
	}
	for k := range mean {
		mean[k] /= n
		spread[k] = math.Sqrt(max(spread[k]/n-mean[k]*mean[k], 1e-6))
	}
	mean[0], spread[0] = 0, 1
	return mean, spread
}

func unstandardise(weights, mean, spread answer.Features) *answer.Ranker {
	var ranker answer.Ranker
	for k, weight := range weights {
		ranker[k] += weight / spread[k]
		ranker[0] -= weight / spread[k] * mean[k]
	}
	return &ranker
}

// Encode gives a Ranker as it is built in.
func Encode(ranker *answer.Ranker) ([]byte, error) {
	byName := map[string]float64{}
	for k, name := range answer.FeatureNames {
		byName[name] = math.Round(1000*ranker[k]) / 1000
	}
	data, err := json.MarshalIndent(byName, "", "  ")
	return append(data, '\n'), err
}

// An Outcome is a ranker's best candidate for a question.
type Outcome struct {
	Confidence        float64
	Answerable, Right bool
}

// Try gives the Outcome of each example.
func Try(ranker *answer.Ranker, examples []Example) []Outcome {
	var outcomes []Outcome
	for _, e := range examples {
		best, confidence := ranker.Best(e.Candidates)
		outcomes = append(outcomes, Outcome{confidence, len(e.Sections) > 0, best != nil && e.IsAnsweredBy(best)})
	}
	return outcomes
}

// CrossValidate tries each tree's examples with a Ranker fitted to the other trees'.
func CrossValidate(examples []Example) []Outcome {
	var outcomes []Outcome
	for rest := examples; len(rest) > 0; {
		tree := rest[0].Tree
		inTree := func(e Example) bool { return e.Tree == tree }
		heldOut := slices.DeleteFunc(slices.Clone(rest), func(e Example) bool { return !inTree(e) })
		outcomes = append(outcomes, Try(Fit(slices.DeleteFunc(slices.Clone(examples), inTree)), heldOut)...)
		rest = slices.DeleteFunc(slices.Clone(rest), inTree)
	}
	return outcomes
}

// A Score counts the answers that are shown from some confidence on.
type Score struct {
	Shown, Right int
	// Covered is how many of the Answerable questions are shown an answer.
	Covered, Answerable int
	// Expected is how many would be Right if the confidences were true.
	Expected float64
}

// ScoreFrom scores the outcomes with at least a confidence.
func ScoreFrom(confidence float64, outcomes []Outcome) (s Score) {
	for _, o := range outcomes {
		if o.Answerable {
			s.Answerable++
		}
		if o.Confidence < confidence {
			continue
		}
		s.Shown, s.Expected = s.Shown+1, s.Expected+o.Confidence
		if o.Answerable {
			s.Covered++
		}
		if o.Right {
			s.Right++
		}
	}
	return s
}
