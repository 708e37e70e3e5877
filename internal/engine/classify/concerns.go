package classify

import (
	"math"
	"slices"

	"intake/internal/engine/linear"
	"intake/internal/wire"
)

// likelyConcern is the probability from which a concern is listed beside another type.
const likelyConcern = 0.25

// IsGuarded reports whether a team's history may never turn a type off. Such
// reports are rare, or filed elsewhere, so their absence from a tracker says nothing.
func IsGuarded(t wire.Type) bool { return t == wire.Security || t == wire.Compliance }

// silences reports whether revised scores take a guarded answer away.
func silences(below, revised Scores) bool {
	was := below.answer()
	return IsGuarded(was) && revised.answer() != was
}

func (s Scores) answer() wire.Type {
	var p [NumTypes]float64
	linear.Softmax(s[:], 1, p[:])
	return wire.Types[rank(p[:])[0]]
}

// Concerns lists what the text is likely to be about, whatever its type is. That type is among them if it is one.
func (r Result) Concerns(chosen wire.Type) []wire.Type {
	var found []wire.Type
	for _, t := range wire.Concerns {
		if t == chosen || r.Probability(t) >= likelyConcern {
			found = append(found, t)
		}
	}
	return found
}

// keepConcerns raises each concern's probability to what it was before a history revised it.
func (r *Result) keepConcerns(before Scores, sharpness float64) {
	var p [NumTypes]float64
	linear.Softmax(before[:], sharpness, p[:])
	for class, t := range wire.Types {
		if slices.Contains(wire.Concerns, t) {
			r.probabilities[class] = max(r.probabilities[class], p[class])
		}
	}
}

// NumConcerns counts wire.Concerns, and having none.
const NumConcerns = 4

// ConcernOf numbers what a class's texts are about. It is 0 for a class that says only what a text is.
func ConcernOf(class int) int { return 1 + slices.Index(wire.Concerns, wire.Types[class]) }

// scoreConcerns gives each class the log-probability of its concern, whatever kind of text this is.
func scoreConcerns(weights *linear.Linear, f *linear.Features) Scores {
	var concerns [NumConcerns]float32
	weights.Score(f, nil, concerns[:])
	logSoftmax(concerns[:])
	var scores Scores
	for class := range scores {
		scores[class] = concerns[ConcernOf(class)]
	}
	return scores
}

func logSoftmax(scores []float32) {
	top, sum := slices.Max(scores), 0.0
	for _, score := range scores {
		sum += math.Exp(float64(score - top))
	}
	for i := range scores {
		scores[i] -= top + float32(math.Log(sum))
	}
}
