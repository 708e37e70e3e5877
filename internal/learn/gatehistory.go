package learn

import (
	"slices"

	"intake/internal/engine/classify"
)

// guardedSlack is the share of everyday security and compliance items that a history may cost.
const guardedSlack = 0.05

// AdaptIfBetter adapts base to one project's history, given oldest first, for a server that no one has asked to.
// It returns the new layers alone, or nil unless they beat base on the newest fifth without having learned
// from it, and still find the everyday examples of security and compliance. The other everyday examples
// may change, since a team has its own idea of a bug. The layers rule no type out.
func AdaptIfBetter(base *classify.Model, rows []Row, opts Options) (*classify.Model, Comparison, error) {
	opts.History = true
	adapt := func(rows []Row) (*classify.Model, error) {
		adapted, err := Adapt(base, rows, opts)
		if err != nil {
			return nil, err
		}
		for _, layer := range adapted.Above(base).Layers {
			layer.Unused = nil
		}
		return adapted, nil
	}
	older, newest := rows[:len(rows)*4/5], rows[len(rows)*4/5:]
	trial, err := adapt(older)
	if err != nil {
		return nil, Comparison{}, err
	}
	judge, err := newAdapter(base, newest, opts)
	if err != nil {
		return nil, Comparison{}, err
	}
	held := judge.corrections
	result := Comparison{Corrections: Tally{len(held), judge.countRight(base, held), judge.countRight(trial, held)}}
	if result.Corrections.Candidate <= result.Corrections.Live {
		return nil, result, nil
	}
	candidate, err := adapt(rows)
	if err != nil {
		return nil, result, err
	}
	opts.Encoder = nil
	guarded := slices.DeleteFunc(slices.Clone(everydayExamples()), func(row Row) bool { t, _ := row.Type(); return !classify.IsGuarded(t) })
	everyday, err := readSamples(judge.classifier, guarded, opts)
	if err != nil {
		return nil, result, err
	}
	for _, s := range everyday {
		s.Project = rows[0].Project
	}
	result.Everyday = Tally{len(everyday), judge.countRight(base, everyday), judge.countRight(candidate, everyday)}
	if result.Passed = result.Everyday.Candidate >= result.Everyday.Live-int(guardedSlack*float64(len(everyday))); !result.Passed {
		return nil, result, nil
	}
	return candidate.Above(base), result, nil
}
