package locations

import (
	"math"
	"math/rand/v2"
	"slices"

	"intake/internal/engine/code"
	"intake/internal/engine/linear"
)

// The shape of a network and of its fitting. The penalties are L2, against a loss that is summed over rows.
const (
	hiddenUnits                  = 12
	directPenalty, hiddenPenalty = 2.5, 7
	steps, learningRate          = 80, 0.04
	// listLength is how many of a row's candidates are learned from. The rest are seldom right.
	listLength = 30
	// evenness is how far a large project's rows are weighed down: 0 counts rows, and 1 projects.
	evenness = 0.3
)

// list is a row's candidates, less the mean of all, of which some are right.
type list struct {
	features []code.Features
	right    []bool
	weight   float64
}

func listsOf(examples []Example) (lists []list, mean code.Features) {
	sizes := projectSizes(examples)
	var weights, count float64
	for _, e := range examples {
		n := min(len(e.right), listLength)
		l := list{right: e.right[:n], weight: math.Pow(float64(sizes[e.project]), -evenness)}
		if !slices.Contains(l.right, true) {
			continue
		}
		for _, c := range e.Candidates[:n] {
			l.features = append(l.features, c.Features)
			addScaled(&mean, &c.Features, 1)
		}
		lists, weights, count = append(lists, l), weights+l.weight, count+float64(n)
	}
	for f := range mean {
		mean[f] /= float32(max(count, 1))
	}
	for i := range lists {
		lists[i].weight *= float64(len(lists)) / weights
		for j := range lists[i].features {
			addScaled(&lists[i].features[j], &mean, -1)
		}
	}
	return lists, mean
}

// fitNetwork finds a network under which a softmax over each list puts the most on the right candidates.
func fitNetwork(lists []list, mean *code.Features, seed uint64) code.Network {
	random := rand.New(rand.NewPCG(seed, 1))
	network, slope := newNetwork(), newNetwork()
	weights, slopes := parameters(network), parameters(slope)
	for _, w := range weights {
		*w.value = w.start + w.spread*float32(random.NormFloat64())
	}
	// The steps are Adam's.
	momentum, variance := make([]float64, len(weights)), make([]float64, len(weights))
	for step := 1.0; step <= steps; step++ {
		for i, w := range weights {
			*slopes[i].value = w.penalty * *w.value
		}
		for i := range lists {
			lists[i].addSlope(network, slope)
		}
		for i, w := range weights {
			g := float64(*slopes[i].value)
			momentum[i], variance[i] = 0.8*momentum[i]+0.2*g, 0.99*variance[i]+0.01*g*g
			*w.value -= float32(learningRate * momentum[i] / (math.Sqrt(variance[i]/(1-math.Pow(0.99, step))) + 1e-6))
		}
	}
	for i := range network.Hidden {
		network.Hidden[i].Bias -= network.Hidden[i].In.Dot(mean)
	}
	for _, w := range weights {
		*w.value = float32(rounded(float64(*w.value)))
	}
	return *network
}

func rounded(x float64) float64 { return math.Round(x*1000) / 1000 }

func newNetwork() *code.Network { return &code.Network{Hidden: make([]code.Unit, hiddenUnits)} }

// parameter is one number of a network. It starts at random, around start.
type parameter struct {
	value                  *float32
	penalty, start, spread float32
}

func parameters(n *code.Network) (all []parameter) {
	for f := range n.Direct {
		all = append(all, parameter{value: &n.Direct[f], penalty: directPenalty, start: 0.1})
	}
	for i := range n.Hidden {
		unit := &n.Hidden[i]
		for f := range unit.In {
			all = append(all, parameter{value: &unit.In[f], penalty: hiddenPenalty, spread: 0.2})
		}
		all = append(all, parameter{value: &unit.Bias}, parameter{value: &unit.Out, penalty: hiddenPenalty, spread: 0.1})
	}
	return all
}

// addSlope adds the gradient of the list's loss.
func (l *list) addSlope(n, slope *code.Network) {
	const negligible = 5e-4
	var active [listLength][hiddenUnits]float32
	scores, shares := make([]float32, len(l.features)), make([]float64, len(l.features))
	for i := range l.features {
		scores[i] = n.Direct.Dot(&l.features[i])
		for h := range n.Hidden {
			unit := &n.Hidden[h]
			active[i][h] = max(0, unit.In.Dot(&l.features[i])+unit.Bias)
			scores[i] += unit.Out * active[i][h]
		}
	}
	linear.Softmax(scores, 1, shares)
	right := 1e-12
	for i, share := range shares {
		right += share * float64(count(l.right[i]))
	}
	for i, share := range shares {
		excess := share - share*float64(count(l.right[i]))/right
		if math.Abs(excess) < negligible {
			continue
		}
		by := float32(l.weight * excess)
		addScaled(&slope.Direct, &l.features[i], by)
		for h, activity := range active[i] {
			if activity > 0 {
				addScaled(&slope.Hidden[h].In, &l.features[i], by*n.Hidden[h].Out)
				slope.Hidden[h].Bias += by * n.Hidden[h].Out
				slope.Hidden[h].Out += by * activity
			}
		}
	}
}

func addScaled(to, from *code.Features, by float32) {
	for i, value := range from {
		to[i] += by * value
	}
}
