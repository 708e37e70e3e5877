package locations

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"intake/internal/engine/code"
)

const (
	penalty = 2.0
	// evenness is how far a large project's rows are weighed down: 0 counts rows, and 1 projects.
	evenness  = 0.3
	mostFolds = 7
)

// Train fits the weights, and calibrates the confidence on projects that were held out.
func Train(examples []Example) (*code.Model, error) {
	folds := projectFolds(examples)
	if len(folds) < 2 {
		return nil, errors.New("the rows must be of two projects or more")
	}
	if !slices.ContainsFunc(examples, func(e Example) bool { return slices.Contains(e.right, true) }) {
		return nil, errors.New("no row's files were found in its tree; give paths from the tree's root")
	}
	var outcomes []choice
	for held := range folds {
		m := fitWeights(without(folds, held))
		for _, e := range folds[held] {
			outcomes = append(outcomes, e.outcomes(m)...)
		}
	}
	m := fitWeights(examples)
	calibration := fit(outcomes, 2, 0.1)
	m.Slope, m.Bias = calibration[0], calibration[1]
	return m, nil
}

func fitWeights(examples []Example) *code.Model {
	sizes := projectSizes(examples)
	var choices []choice
	total := 0.0
	for _, e := range examples {
		if !slices.Contains(e.right, true) {
			continue
		}
		c := choice{right: e.right, weight: math.Pow(float64(sizes[e.project]), -evenness)}
		for i := range e.candidates {
			option := make([]float64, code.NumFeatures)
			for f, value := range &e.candidates[i].Features {
				option[f] = float64(value)
			}
			c.options = append(c.options, option)
		}
		choices, total = append(choices, c), total+c.weight
	}
	for i := range choices {
		choices[i].weight *= float64(len(choices)) / total
	}
	m := &code.Model{}
	for f, weight := range fit(choices, int(code.NumFeatures), penalty) {
		m.Weights[f] = float32(weight)
	}
	return m
}

// outcomes are the rows of a logistic regression from a candidate's share to whether it was changed.
func (e *Example) outcomes(m *code.Model) (outcomes []choice) {
	const leastShare = 0.02
	for i, share := range m.Shares(e.candidates) {
		if share >= leastShare {
			options := [][]float64{{code.LogOdds(share), 1}, {0, 0}}
			outcomes = append(outcomes, choice{options, []bool{e.right[i], !e.right[i]}, 1})
		}
	}
	return outcomes
}

func projectSizes(examples []Example) map[string]int {
	sizes := map[string]int{}
	for _, e := range examples {
		sizes[e.project]++
	}
	return sizes
}

// projectFolds puts each project, the largest first, in the fold that is smallest.
func projectFolds(examples []Example) [][]Example {
	sizes := projectSizes(examples)
	folds := make([][]Example, min(mostFolds, len(sizes)))
	largestFirst := func(a, b string) int { return cmp.Or(sizes[b]-sizes[a], cmp.Compare(a, b)) }
	for _, project := range slices.SortedFunc(maps.Keys(sizes), largestFirst) {
		slices.SortStableFunc(folds, func(a, b []Example) int { return len(a) - len(b) })
		for _, e := range examples {
			if e.project == project {
				folds[0] = append(folds[0], e)
			}
		}
	}
	return folds
}

func without(folds [][]Example, held int) []Example {
	return slices.Concat(slices.Concat(folds[:held]...), slices.Concat(folds[held+1:]...))
}
