package learn

import (
	"math"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/wire"
)

// heldOut is a row with its scores from weights that were fitted without it.
type heldOut struct {
	labelled
	parts    classify.Parts
	ruledOut classify.Scores
}

func (h *heldOut) scores(blend *classify.Blend) classify.Scores {
	scores := blend.Mix(h.parts)
	for class, penalty := range h.ruledOut {
		scores[class] += penalty
	}
	return scores
}

// A blend's parameters are five weights, then one bias per type.
const (
	blendWeights = 5
	blendSize    = blendWeights + classify.NumTypes
)

func blendOf(v [blendSize]float64) classify.Blend {
	blend := classify.Blend{Below: float32(v[0]), Words: float32(v[1]), Sentence: float32(v[2]), Concern: float32(v[3]), Meaning: float32(v[4])}
	for class := range blend.Bias {
		blend.Bias[class] = float32(v[blendWeights+class])
	}
	return blend
}

// fitBlend finds the blend under which the held-out labels are most likely, by
// Newton's method. Weights are pulled towards start and biases towards zero,
// which matters only when there are few rows.
func fitBlend(rows []heldOut, start classify.Blend) classify.Blend {
	const weightPenalty, biasPenalty = 20, 5
	origin := [blendSize]float64{float64(start.Below), float64(start.Words), float64(start.Sentence), float64(start.Concern), float64(start.Meaning)}
	v := origin
	for range 12 {
		var gradient [blendSize]float64
		var hessian [blendSize][blendSize]float64
		for i := range v {
			if hessian[i][i] = biasPenalty; i < blendWeights {
				hessian[i][i] = weightPenalty
			}
			gradient[i] = hessian[i][i] * (origin[i] - v[i])
		}
		blend := blendOf(v)
		for _, row := range rows {
			row.addDerivatives(&blend, &gradient, &hessian)
		}
		system := make([][]float64, blendSize)
		for i := range system {
			system[i] = append(hessian[i][:], gradient[i])
		}
		step, longest := Solve(system), 0.0
		for _, by := range step {
			longest = max(longest, math.Abs(by))
		}
		for i := range v {
			v[i] += step[i] / max(1, 2*longest)
		}
	}
	return sharpened(rows, v)
}

// sharpened scales a blend until the confidence in its first choice is best calibrated.
// Likelihood alone leaves it underconfident, because wrong labels cost it so much.
func sharpened(rows []heldOut, v [blendSize]float64) classify.Blend {
	best, least := blendOf(v), math.Inf(1)
	for percent := 90; percent <= 130; percent += 2 {
		scaled := v
		for i := range scaled {
			scaled[i] *= float64(percent) / 100
		}
		blend, loss := blendOf(scaled), 0.0
		for _, row := range rows {
			a := row.answer(&blend)
			miss := a.confidence
			if a.right {
				miss = 1 - miss
			}
			loss += a.weight * miss * miss
		}
		if loss < least {
			best, least = blend, loss
		}
	}
	return best
}

func (h *heldOut) addDerivatives(blend *classify.Blend, gradient *[blendSize]float64, hessian *[blendSize][blendSize]float64) {
	var p [classify.NumTypes]float64
	scores := h.scores(blend)
	linear.Softmax(scores[:], 1, p[:])
	weight := float64(h.weight)
	var mean [blendSize]float64
	for class, chance := range p {
		at := [...]int{0, 1, 2, 3, 4, blendWeights + class}
		x := [...]float64{
			float64(h.parts.Below[class]), float64(h.parts.Words[class]), float64(h.parts.Sentence[class]),
			float64(h.parts.Concern[class]), float64(h.parts.Meaning[class]), 1,
		}
		for a, i := range at {
			mean[i] += chance * x[a]
			if class == h.class {
				gradient[i] += weight * x[a]
			}
			for b, j := range at {
				hessian[i][j] += weight * chance * x[a] * x[b]
			}
		}
	}
	for i := range mean {
		gradient[i] -= weight * mean[i]
		for j := range mean {
			hessian[i][j] -= weight * mean[i] * mean[j]
		}
	}
}

// calibrate fits a blend and its cutoffs to held-out rows, starting from a guess. Strangers, which
// may be nil, are rows held out with their whole data set, and the cutoffs hold for them too.
func calibrate(layer *classify.Layer, held, strangers []heldOut, guess classify.Blend) classify.Blend {
	ruleOut(layer.Unused, held)
	ruleOut(layer.Unused, strangers)
	blend := fitBlend(held, guess)
	near, far := rankedAnswers(held, &blend), rankedAnswers(strangers, &blend)
	blend.Cutoffs = fitCutoffs(near, far)
	blend.HeldOut = measure(near, blend.Cutoffs)
	if len(far) > 0 {
		blend.Strangers = measure(far, blend.Cutoffs)
	}
	return blend
}

func ruleOut(unused []wire.Type, held []heldOut) {
	for i := range held {
		for _, t := range unused {
			held[i].ruledOut[classify.Class(t)] = classify.RuledOut
		}
	}
}
