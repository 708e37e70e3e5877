package locations

import (
	"math"

	"intake/internal/engine/code"
)

// outcome is one row of a logistic regression.
type outcome struct {
	inputs []float64
	is     bool
	weight float64
}

// calibrate learns how likely an item is to be about a repository at all, and how likely a held-out candidate with some share is to be changed.
func calibrate(m *code.Model, folds []fold) {
	// Far more of a tracker's issues are about its code than are not.
	const leastShare, foreignWeight = 0.02, 0.15
	var changed, about []outcome
	for _, f := range folds {
		for _, e := range f.examples {
			for i, share := range f.model.Shares(e.Candidates) {
				if share >= leastShare {
					changed = append(changed, outcome{[]float64{code.LogOdds(share), 1}, e.right[i], 1})
				}
			}
			for _, signs := range e.own {
				about = append(about, outcome{signs[:], true, 1})
			}
			for _, signs := range e.foreign {
				about = append(about, outcome{signs[:], false, foreignWeight})
			}
		}
	}
	line := regress(changed, 2)
	m.Slope, m.Bias = line[0], line[1]
	copy(m.SignWeights[:], regress(about, len(m.SignWeights)))
}

// regress fits a logistic regression with a slight L2 penalty, by Newton steps on one weight at a time.
func regress(outcomes []outcome, size int) []float64 {
	const rounds, penalty = 150, 0.2
	weights, sums := make([]float64, size), make([]float64, len(outcomes))
	for range rounds {
		for w := range weights {
			slope, curve := penalty*weights[w], penalty
			for i, o := range outcomes {
				p, x := 1/(1+math.Exp(-sums[i])), o.inputs[w]
				slope, curve = slope+o.weight*(p-float64(count(o.is)))*x, curve+o.weight*p*(1-p)*x*x
			}
			step := min(max(slope/curve, -1), 1)
			weights[w] -= step
			for i, o := range outcomes {
				sums[i] -= step * o.inputs[w]
			}
		}
	}
	for w := range weights {
		weights[w] = rounded(weights[w])
	}
	return weights
}
