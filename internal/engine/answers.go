package engine

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

// likelyQuestion is the probability from which an item of uncertain type is looked up in the docs.
const likelyQuestion = 0.25

// MayBeQuestion reports whether an item is a question, or is of uncertain type and may well be one.
func MayBeQuestion(in *wire.Intake) bool {
	isLikely := func(a wire.Alternative) bool { return a.Type == wire.Question && a.Confidence >= likelyQuestion }
	return in.Type == wire.Question || !in.Sure && slices.ContainsFunc(in.Alternatives, isLikely)
}

// SetDuplicates gives an item its duplicates. For a question, a likely one that was settled in the same project is an answer too, after the docs'.
func SetDuplicates(in *wire.Intake, duplicates []wire.Duplicate) {
	in.Duplicates = duplicates
	in.Answers = slices.DeleteFunc(slices.Clone(in.Answers), func(a wire.Answer) bool { return a.Path == "" })
	if !MayBeQuestion(in) {
		return
	}
	for _, d := range duplicates {
		isSettled := d.State == wire.Closed && (d.Resolution == wire.Completed || d.Resolution == "")
		// A duplicate has no title where this item's readers may not see it.
		mayBeNamed := d.Title != "" && !d.Sensitive && strings.EqualFold(d.Project, in.Project)
		if d.Likely && isSettled && mayBeNamed {
			in.Answers = append(in.Answers, wire.Answer{Title: d.Title, URL: d.URL})
		}
	}
}
