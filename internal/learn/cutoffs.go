package learn

import (
	"cmp"
	"math"
	"slices"

	"intake/internal/engine/classify"
)

// strangerSlack is how far strangers may fall short of the precision. Holding
// out a data set also takes away most of some types' rows, which the finished model has.
const strangerSlack = 0.02

// answer is a held-out prediction.
type answer struct {
	label, class       int
	confidence, weight float64
	right              bool
}

func (h *heldOut) answer(blend *classify.Blend) answer {
	p := probabilities(h.scores(blend))
	class := slices.Index(p, slices.Max(p))
	return answer{h.class, class, float64(p[class]), float64(h.weight), h.accepts(class)}
}

// rankedAnswers puts the most confident first.
func rankedAnswers(rows []heldOut, blend *classify.Blend) []answer {
	var all []answer
	for _, row := range rows {
		all = append(all, row.answer(blend))
	}
	slices.SortStableFunc(all, func(a, b answer) int { return cmp.Compare(b.confidence, a.confidence) })
	return all
}

// fitCutoffs finds each type's least sure confidence, for each precision from
// 0.5 to 0.99. All sure answers together reach the precision, nearly so among
// strangers, and no one type is wrong more than twice as often as that allows.
func fitCutoffs(all, strangers []answer) []classify.Cutoff {
	var byType [classify.NumTypes][]answer
	for _, a := range all {
		byType[a.class] = append(byType[a.class], a)
	}
	var cutoffs []classify.Cutoff
	for percent := 50; percent < 100; percent++ {
		precision := float64(percent) / 100
		cutoff := classify.Cutoff{Precision: precision}
		// However easy the held-out rows were, a sure answer is never a toss-up.
		shared := max(lowestSure(all, precision), 0.5, 1-3*(1-precision))
		if len(strangers) > 0 {
			// Wrong labels put the highest precisions out of reach.
			shared = max(shared, min(lowestSure(strangers, precision-strangerSlack), (1+precision)/2))
		}
		for class, answers := range byType {
			own := lowestSure(answers, 2*precision-1)
			if own == 1 {
				own = (1 + precision) / 2
			}
			cutoff.Confidence[class] = math.Round(1000*max(shared, own)) / 1000
		}
		cutoffs = append(cutoffs, cutoff)
	}
	return cutoffs
}

// lowestSure goes down the answers as far as they stay precise enough, and returns the confidence there, or 1.
func lowestSure(answers []answer, precision float64) float64 {
	// One imagined mistake keeps a lucky handful from deciding.
	cutoff, right, all := 1.0, 0.0, 1.0
	for _, a := range answers {
		if all += a.weight; a.right {
			right += a.weight
		}
		if right >= precision*all {
			cutoff = a.confidence
		}
	}
	return cutoff
}

// measure scores held-out answers at the default precision.
func measure(answers []answer, cutoffs []classify.Cutoff) classify.Measure {
	var matrix confusion
	var all, sure, right float64
	for _, a := range answers {
		matrix.add(a.label, a.class, a.weight)
		all += a.weight
		if a.confidence < classify.CutoffAt(cutoffs, classify.DefaultPrecision, a.class) {
			continue
		}
		if sure += a.weight; a.right {
			right += a.weight
		}
	}
	return classify.Measure{F1: matrix.macroF1(), SureShare: share(sure, all), SurePrecision: share(right, sure)}
}
