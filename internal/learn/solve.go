package learn

// Solve is Gauss-Jordan elimination, in place. Each row ends with its right-hand side.
// The matrix must be positive definite, so that it needs no pivoting.
func Solve(system [][]float64) []float64 {
	for i, pivot := range system {
		for r, row := range system {
			if r == i {
				continue
			}
			factor := row[i] / pivot[i]
			for j := range row {
				row[j] -= factor * pivot[j]
			}
		}
	}
	solution := make([]float64, len(system))
	for i, row := range system {
		solution[i] = row[len(system)] / row[i]
	}
	return solution
}
