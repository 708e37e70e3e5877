package labels

import (
	"cmp"
	"math"
	"slices"
)

// minSure is the fewest answers on which a cutoff may rest.
const minSure = 15

// guess is the best label for an issue that the predictor had not seen.
type guess struct {
	probability float64
	right       bool
}

// curve turns a predictor's probability into how often such an answer was right. It is a line in log-odds.
type curve struct {
	Slope  float64 `json:"slope"`
	Offset float64 `json:"offset"`
}

func logOdds(p float64) float64 {
	p = min(max(p, 1e-6), 1-1e-6)
	return math.Log(p / (1 - p))
}

func (c curve) at(probability float64) float64 {
	return 1 / (1 + math.Exp(-c.Slope*logOdds(probability)-c.Offset))
}

// fitCurve is a logistic regression by Newton's method, drawn towards the curve that changes nothing.
func fitCurve(guesses []guess) curve {
	const pull, maxStep, minSlope = 2.0, 0.5, 0.05
	c := curve{Slope: 1}
	for range 30 {
		bySlope, byOffset := pull*(c.Slope-1), pull*c.Offset
		xx, x1, ones := pull, 0.0, pull
		for _, g := range guesses {
			x, p := logOdds(g.probability), c.at(g.probability)
			miss, spread := p, p*(1-p)
			if g.right {
				miss--
			}
			bySlope, byOffset = bySlope+miss*x, byOffset+miss
			xx, x1, ones = xx+spread*x*x, x1+spread*x, ones+spread
		}
		determinant := xx*ones - x1*x1
		slope, offset := (ones*bySlope-x1*byOffset)/determinant, (xx*byOffset-x1*bySlope)/determinant
		scale := min(1, maxStep/max(math.Abs(slope), math.Abs(offset), 1e-12))
		c.Slope, c.Offset = max(minSlope, c.Slope-scale*slope), c.Offset-scale*offset
	}
	return c
}

// fitCutoff finds the least confidence from which the guesses reach a precision, or 0. A lucky run is not enough:
// they must reach it by the curve too, and with one more mistake than they made.
func fitCutoff(guesses []guess, c curve, precision float64) float64 {
	// However good the rest, an answer that is this much less likely than the precision is not sure.
	const slack = 0.1
	guesses = slices.SortedFunc(slices.Values(guesses), func(a, b guess) int { return cmp.Compare(b.probability, a.probability) })
	var cutoff, right, expected float64
	var allReach bool
	for i, g := range guesses {
		confidence, count := c.at(g.probability), float64(i+1)
		if confidence < max(0.5, precision-slack) {
			break
		}
		if expected += confidence; g.right {
			right++
		}
		tied := i+1 < len(guesses) && guesses[i+1].probability == g.probability
		allReach = count >= minSure && min(right/(count+1), expected/count) >= precision
		if allReach && !tied {
			cutoff = confidence
		}
	}
	if allReach {
		// Nothing was seen that speaks against the curve.
		return min(cutoff, precision)
	}
	return cutoff
}
