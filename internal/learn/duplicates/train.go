package duplicates

import (
	"math"
	"slices"

	"intake/internal/engine/duplicate"
	"intake/internal/learn"
)

const (
	// linkedShare is how many of the pairs that a reader calls the same a tracker links. A pair without a link is only weak evidence.
	linkedShare = 0.35
	// penalty is the L2 penalty on the weights.
	penalty = 0.2
	steps   = 25
	size    = len(duplicate.Features{}) + 1 // with the bias, which is last
)

// Train fits a model by Fisher scoring. A reader's verdict has the model's probability, and a tracker's link linkedShare of it.
func Train(examples []Example) *duplicate.Model {
	const stepShare, firstBias = 0.8, -2
	m := &duplicate.Model{Bias: firstBias}
	for range steps {
		system := make([][]float64, size) // the information matrix, and beside it the gradient
		for i := range system {
			system[i] = make([]float64, size+1)
		}
		for i := range examples {
			addExample(system, m, &examples[i])
		}
		for i, weight := range m.Weights {
			system[i][i] += penalty
			system[i][size] += penalty * float64(weight)
		}
		step := learn.Solve(system)
		for i := range m.Weights {
			m.Weights[i] -= float32(stepShare * step[i])
		}
		m.Bias -= float32(stepShare * step[size-1])
	}
	return m
}

func addExample(system [][]float64, m *duplicate.Model, e *Example) {
	same := float64(m.Probability(&e.Features))
	observed := same
	if !e.Read {
		observed *= linkedShare
	}
	slope := (1 - same) / math.Max(1-observed, 1e-9)
	inputs := [size]float64{size - 1: 1}
	for i, value := range e.Features {
		inputs[i] = float64(value)
	}
	for i, a := range inputs {
		for j, b := range inputs {
			system[i][j] += a * b * observed * (1 - same) * slope
		}
		system[i][size] += a * (observed - e.Same) * slope
	}
}

// CrossValidate gives each example the probability from a model that saw nothing of its fold.
func CrossValidate[K comparable](examples []Example, foldOf func(Example) K) []float64 {
	probabilities, models := make([]float64, len(examples)), map[K]*duplicate.Model{}
	for i, e := range examples {
		fold := foldOf(e)
		if models[fold] == nil {
			models[fold] = Train(slices.DeleteFunc(slices.Clone(examples), func(o Example) bool { return foldOf(o) == fold }))
		}
		probabilities[i] = float64(models[fold].Probability(&e.Features))
	}
	return probabilities
}
