package locations

import (
	"slices"

	"intake/internal/engine/code"
)

// Result counts rows.
type Result struct {
	Rows int `json:"rows"`
	// Answered rows got any file. First and InFive got a changed file there.
	Answered int `json:"answered"`
	First    int `json:"first"`
	InFive   int `json:"in_five"`
	// Sure rows got a first file that is sure, and SureRight a changed one.
	Sure      int `json:"sure"`
	SureRight int `json:"sure_right"`
}

// Evaluate measures a model.
func Evaluate(m *code.Model, examples []Example) (r Result) {
	r.add(m, examples)
	return r
}

// ByProject measures each fold of projects with a model that was fitted and calibrated on the others.
func ByProject(examples []Example, words *code.Model) (r Result, err error) {
	folds, err := holdOut(examples, words)
	for i, f := range folds {
		calibrate(f.model, without(folds, i))
		r.add(f.model, f.examples)
	}
	return r, err
}

func (r *Result) add(m *code.Model, examples []Example) {
	for _, e := range examples {
		r.Rows++
		chosen := m.Choose(e.Shortlist, 5)
		if len(chosen) == 0 {
			continue
		}
		first, sure := e.right[chosen[0].Candidate], chosen[0].Confidence >= code.Sure
		r.Answered++
		r.First += count(first)
		r.InFive += count(slices.ContainsFunc(chosen, func(c code.Choice) bool { return e.right[c.Candidate] }))
		r.Sure += count(sure)
		r.SureRight += count(sure && first)
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
