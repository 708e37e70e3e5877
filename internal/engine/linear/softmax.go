package linear

import (
	"math"
	"slices"
)

// Softmax writes the probabilities of scores × sharpness to probabilities.
func Softmax(scores []float32, sharpness float64, probabilities []float64) {
	top, sum := slices.Max(scores), 0.0
	for i, score := range scores {
		probabilities[i] = math.Exp(float64(score-top) * sharpness)
		sum += probabilities[i]
	}
	for i := range scores {
		probabilities[i] /= sum
	}
}
