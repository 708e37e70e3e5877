package learn

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/classify"
)

// ordinarySlack is the share of everyday items that all corrections together may cost.
const ordinarySlack = 0.03

// Tally counts the right answers of two models on the same examples.
type Tally struct {
	Rows      int `json:"rows"`
	Live      int `json:"live"`
	Candidate int `json:"candidate"`
}

// Comparison is Gate's finding.
type Comparison struct {
	Passed bool `json:"passed"`
	// Corrections is cross-validated: neither model is asked about a row that it learned.
	Corrections Tally `json:"corrections"`
	// Everyday is on the examples that ship with Intake, which no adaptation learns from.
	Everyday Tally `json:"everyday"`
}

func (c Comparison) String() string {
	return fmt.Sprintf("held-out corrections: %d of %d right, against %d live; everyday examples: %d of %d, against %d",
		c.Corrections.Candidate, c.Corrections.Rows, c.Corrections.Live, c.Everyday.Candidate, c.Everyday.Rows, c.Everyday.Live)
}

// Gate says whether Adapt(base, rows, opts) is no worse than live, which is
// base itself or an earlier adaptation of it to corrections.
func Gate(base, live *classify.Model, rows []Row, opts Options) (Comparison, error) {
	if err := checkTypes(rows); err != nil {
		return Comparison{}, err
	}
	t, err := newAdapter(base, rows, opts)
	if err != nil {
		return Comparison{}, err
	}
	learned := map[uint32]bool{}
	for _, layer := range live.Above(base).Layers {
		for _, fingerprint := range layer.Corrections {
			learned[fingerprint] = true
		}
	}
	var result Comparison
	for fold := range folds {
		rest, held := split(t.corrections, fold, func(i int) int { return i % folds })
		result.Corrections.Rows += len(held)
		result.Corrections.Candidate += t.countRight(t.adapt(rest), held)
		rest = slices.DeleteFunc(rest, func(s labelled) bool { return !learned[s.row.fingerprint()] })
		result.Corrections.Live += t.countRight(t.adapt(rest), held)
	}

	everyday, err := readSamples(t.classifier, everydayExamples(), opts)
	if err != nil {
		return Comparison{}, err
	}
	result.Passed = result.Corrections.Candidate >= result.Corrections.Live
	candidate := t.adapt(t.corrections)
	for _, layer := range candidate.Above(base).Layers {
		if layer.Kind != classify.ProjectTerms { // each project has exactly one
			continue
		}
		for _, s := range everyday {
			s.Project = layer.Projects[0]
		}
		before, now, next := t.countRight(base, everyday), t.countRight(live, everyday), t.countRight(candidate, everyday)
		result.Passed = result.Passed && next >= min(now, before-int(ordinarySlack*float64(len(everyday))))
		result.Everyday = Tally{result.Everyday.Rows + len(everyday), result.Everyday.Live + now, result.Everyday.Candidate + next}
	}
	return result, nil
}

func (t *adapter) countRight(m *classify.Model, samples []labelled) int {
	c, right := t.classifier.Using(m), 0
	for _, s := range samples {
		if s.accepts(classify.Class(c.Decide(s.Sample, classify.Input{}).Type)) {
			right++
		}
	}
	return right
}

// everydayFile is an even sample of training/*.jsonl, which is too large to build in whole. A test keeps it current.
//
//go:embed everyday.jsonl
var everydayFile string

var everydayExamples = sync.OnceValue(func() (sample []Row) {
	for row, err := range Rows("everyday.jsonl", strings.NewReader(everydayFile), NeedType) {
		if err == nil {
			sample = append(sample, row)
		}
	}
	return sample
})
