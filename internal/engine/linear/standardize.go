package linear

import "math"

// spread maps a dense input x to (x − mean) × scale.
type spread struct{ mean, scale float32 }

// standardize gives each of the examples' dense inputs a mean of 0, and together about unit length. Every example must have all of them.
func standardize(inputs [][]input, dense int) []spread {
	// floor keeps an input that hardly varies from being blown up.
	const floor = 1e-8
	sums, squares := make([]float64, dense), make([]float64, dense)
	for _, example := range inputs {
		for i, in := range example[1 : 1+dense] {
			sums[i] += float64(in.value)
			squares[i] += float64(in.value) * float64(in.value)
		}
	}
	spreads, count := make([]spread, dense), float64(len(inputs))
	for i := range spreads {
		mean := sums[i] / count
		spreads[i] = spread{float32(mean), float32(1 / math.Sqrt((squares[i]/count-mean*mean+floor)*float64(dense)))}
	}
	for _, example := range inputs {
		for i, s := range spreads {
			example[1+i].value = (example[1+i].value - s.mean) * s.scale
		}
	}
	return spreads
}

// unstandardize moves the spreads into the dense weights and the bias.
func unstandardize(weights []float32, spreads []spread, classes int) {
	for i, s := range spreads {
		row := weights[(1+i)*classes:][:classes]
		for class := range row {
			row[class] *= s.scale
			weights[class] -= row[class] * s.mean
		}
	}
}
