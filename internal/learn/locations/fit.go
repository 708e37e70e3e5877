package locations

import "math"

// choice is a list of options, some of which are right.
type choice struct {
	options [][]float64
	right   []bool
	weight  float64
}

// fit finds the weights under which a softmax over each choice's options puts the most on the right ones, with an L2 penalty.
// It takes Newton steps, using the curvature of the softmax alone, which is never less than that of the loss.
func fit(choices []choice, size int, penalty float64) []float64 {
	const mostSteps, longestStep, settled = 40, 2.0, 0.01
	weights := make([]float64, size)
	for range mostSteps {
		slope, curve := make([]float64, size), make([][]float64, size)
		for i := range curve {
			curve[i] = make([]float64, i+1)
			slope[i], curve[i][i] = penalty*weights[i], penalty
		}
		for _, c := range choices {
			c.addDerivatives(weights, slope, curve)
		}
		step := solve(curve, slope)
		length := math.Sqrt(dot(step, step))
		for i := range weights {
			weights[i] -= step[i] * min(1, longestStep/length)
		}
		if length < settled {
			break
		}
	}
	return weights
}

// addDerivatives adds to the gradient and to the lower half of the Hessian.
func (c *choice) addDerivatives(weights, slope []float64, curve [][]float64) {
	const negligible = 1e-3
	shares := make([]float64, len(c.options))
	most, total, right := math.Inf(-1), 0.0, 0.0
	for i, option := range c.options {
		shares[i] = dot(weights, option)
		most = max(most, shares[i])
	}
	for i := range shares {
		shares[i] = math.Exp(shares[i] - most)
		if total += shares[i]; c.right[i] {
			right += shares[i]
		}
	}
	mean, centred := make([]float64, len(weights)), make([]float64, len(weights))
	for i, option := range c.options {
		addScaled(mean, option, shares[i]/total)
		if c.right[i] {
			addScaled(slope, option, -c.weight*shares[i]/right)
		}
	}
	addScaled(slope, mean, c.weight)
	for i, option := range c.options {
		if share := shares[i] / total; share > negligible {
			copy(centred, option)
			addScaled(centred, mean, -1)
			for row := range curve {
				addScaled(curve[row], centred, c.weight*share*centred[row])
			}
		}
	}
}

// solve finds x in a·x = b by Cholesky's method. It overwrites a, which is the lower half of a positive definite matrix.
func solve(a [][]float64, b []float64) []float64 {
	x := make([]float64, len(b))
	for i, row := range a {
		for j := range i {
			row[j] = (row[j] - dot(row[:j], a[j])) / a[j][j]
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
		x[i] = (b[i] - dot(row[:i], x)) / row[i]
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] /= a[i][i]
		addScaled(x[:i], a[i], -x[i])
	}
	return x
}

func dot(a, b []float64) (sum float64) {
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}

func addScaled(to, from []float64, by float64) {
	for i := range to {
		to[i] += by * from[i]
	}
}
