package linear

import (
	"cmp"
	"math"
	"math/rand/v2"
)

// negligible is the change in an example's probability that is not worth
// writing to the weights. Skipping these makes many classes cheap.
const negligible = 1e-4

// solve runs stochastic dual coordinate ascent, which needs no learning rate.
// Each example keeps a dual variable, a distribution over classes, starting at its label, and
// the weights are always C times the sum of input × (label − dual).
func solve(examples []Example, inputs [][]input, rows int, opts Options) []float32 {
	k := opts.Classes
	weights := make([]float32, rows*k)
	duals := make([]float64, len(examples)*k)
	for i, example := range examples {
		if example.Target == nil {
			duals[i*k+example.Class] = 1
		}
		for class, p := range example.Target {
			duals[i*k+class] = float64(p)
		}
	}
	scores, predicted := make([]float32, k), make([]float64, k)
	var moves []move
	random := rand.New(rand.NewPCG(1, 2))
	for range opts.Epochs {
		for _, i := range random.Perm(len(examples)) {
			clear(scores)
			copy(scores, examples[i].Offset)
			addRows(scores, weights, inputs[i])
			var squares float32
			for _, in := range inputs[i] {
				squares += in.value * in.value
			}
			Softmax(scores, 1, predicted)
			dual, c := duals[i*k:][:k], opts.C*float64(cmp.Or(examples[i].Weight, 1))
			moves = planMoves(moves[:0], dual, predicted)
			step := bestStep(moves, c*float64(squares))
			for j, m := range moves {
				dual[m.class] += step * m.by
				moves[j].weight = float32(-c * step * m.by)
			}
			for _, in := range inputs[i] {
				row := weights[int(in.row)*k:][:k]
				for j := range moves {
					row[moves[j].class] += in.value * moves[j].weight
				}
			}
		}
	}
	return weights
}

// addRows adds each input's row of weights to scores, four rows per pass to save loads and stores.
func addRows(scores, weights []float32, inputs []input) {
	k := len(scores)
	for ; len(inputs) >= 4; inputs = inputs[4:] {
		a, b, c, d := inputs[0], inputs[1], inputs[2], inputs[3]
		ra, rb, rc, rd := weights[int(a.row)*k:][:k], weights[int(b.row)*k:][:k], weights[int(c.row)*k:][:k], weights[int(d.row)*k:][:k]
		for i, score := range scores {
			scores[i] = score + a.value*ra[i] + b.value*rb[i] + c.value*rc[i] + d.value*rd[i]
		}
	}
	for _, in := range inputs {
		addScaled(scores, weights[int(in.row)*k:], in.value)
	}
}

// move takes one class's dual variable towards the prediction.
type move struct {
	class    int
	from, by float64
	weight   float32
}

func planMoves(moves []move, dual, predicted []float64) []move {
	for class, p := range predicted {
		if by := p - dual[class]; math.Abs(by) > negligible {
			moves = append(moves, move{class: class, from: dual[class], by: by})
		}
	}
	return moves
}

// bestStep finds how far along the moves the dual objective peaks, by Newton's
// method kept inside a shrinking bracket.
func bestStep(moves []move, curvature float64) float64 {
	const tiny = 1e-12
	low, high, step := 0.0, 1.0, 1/(1+curvature/4)
	for range 4 {
		slope, curve := 0.0, tiny
		for _, m := range moves {
			at := max(m.from+step*m.by, tiny)
			slope += m.by*math.Log(max(m.from+m.by, tiny)/at) - step*curvature*m.by*m.by
			curve += m.by * m.by * (1/at + curvature)
		}
		if slope > 0 {
			low = step
		} else {
			high = step
		}
		if step += slope / curve; step < low || step > high {
			step = (low + high) / 2
		}
	}
	return step
}
