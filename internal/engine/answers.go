package engine

import (
	"slices"

	"intake/internal/wire"
)

// likelyQuestion is the probability from which an item of uncertain type is looked up in the docs.
const likelyQuestion = 0.25

// MayBeQuestion reports whether an item is a question, or is of uncertain type and may well be one.
func MayBeQuestion(in *wire.Intake) bool {
	isLikely := func(a wire.Alternative) bool { return a.Type == wire.Question && a.Confidence >= likelyQuestion }
	return in.Type == wire.Question || !in.Sure && slices.ContainsFunc(in.Alternatives, isLikely)
}
