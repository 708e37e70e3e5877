package learn

import (
	"math"
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/wire"
)

// isCollection reports whether the rows come from several data sets, whose sizes say nothing of real traffic.
func isCollection(samples []labelled) bool {
	return slices.ContainsFunc(samples, func(s labelled) bool { return s.row.Dataset != samples[0].row.Dataset })
}

// cell is one type's rows from one data set.
type cell struct {
	dataset string
	class   int
}

func (s labelled) cell() cell { return cell{s.row.Dataset, s.class} }

// balance weighs rows for fitting, so that a large data set or a common type counts for less than its size.
func balance(samples []labelled) {
	sizes := map[cell]float64{}
	for _, s := range samples {
		sizes[s.cell()]++
	}
	var classes [classify.NumTypes]float64
	for i, s := range samples {
		weight := math.Pow(sizes[s.cell()]+50, -0.5)
		samples[i].weight = float32(weight)
		classes[s.class] += weight
	}
	var total float32
	for i, s := range samples {
		samples[i].weight *= float32(math.Pow(classes[s.class], -0.7))
		total += samples[i].weight
	}
	for i := range samples {
		samples[i].weight *= float32(len(samples)) / total
	}
}

// traffic is an assumed mix, in percent, of a team's issues and messages.
// Confidence is calibrated for it; a team's own history replaces it.
var traffic = map[wire.Type]struct{ issues, messages float32 }{
	wire.Bug:         {25, 4},
	wire.Idea:        {24, 3},
	wire.Question:    {5, 3},
	wire.Security:    {10, 1},
	wire.Performance: {6, 1},
	wire.Compliance:  {4, 0.5},
	wire.PRD:         {2, 0.5},
	wire.Feedback:    {0.1, 5},
	wire.Signal:      {1, 4},
	wire.Chatter:     {0, 3},
}

// weighAsTraffic weighs held-out rows so that they add up to the usual mix, with no data set standing for a type alone.
func weighAsTraffic(held []heldOut) {
	type stream struct {
		class  int
		titled bool
	}
	sizes, totals := map[cell]float32{}, map[stream]float32{}
	for _, h := range held {
		sizes[h.cell()]++
	}
	for i, h := range held {
		held[i].weight = min(1, 200/sizes[h.cell()])
		totals[stream{h.class, h.row.Title != ""}] += held[i].weight
	}
	for i, h := range held {
		share := traffic[wire.Types[h.class]].messages
		if h.row.Title != "" {
			share = traffic[wire.Types[h.class]].issues
		}
		held[i].weight *= min(5, share/100*float32(len(held))/totals[stream{h.class, h.row.Title != ""}])
	}
}
