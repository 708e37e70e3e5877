package learn

import (
	"slices"
	"sync"

	"intake/internal/engine/classify"
)

// Evaluate measures m on labelled rows.
func Evaluate(m *classify.Model, rows []Row, opts Options) (*Report, error) {
	outcomes, err := answerRows(m, rows, opts)
	if err != nil {
		return nil, err
	}
	return newReport(outcomes), nil
}

// EvaluateAdapted estimates what Adapt would gain: each fifth of the rows is
// answered by base adapted to the other four.
func EvaluateAdapted(base *classify.Model, rows []Row, opts Options) (*Report, error) {
	if opts.Encoder != nil {
		opts.Encoder = &memoizedEncoder{Encoder: opts.Encoder}
	}
	var all []outcome
	foldOf := rowFolds(len(rows))
	for fold := range folds {
		rest, held := split(rows, fold, foldOf)
		adapted, err := Adapt(base, rest, opts)
		if err != nil {
			return nil, err
		}
		outcomes, err := answerRows(adapted, held, opts)
		if err != nil {
			return nil, err
		}
		all = append(all, outcomes...)
	}
	return newReport(all), nil
}

// HideTags returns the rows without the tags, such as "[Bug]", that open their titles.
func HideTags(rows []Row, opts Options) ([]Row, error) {
	c, err := classify.New(&classify.Model{}, opts.Options)
	if err != nil {
		return nil, err
	}
	rows = slices.Clone(rows)
	for i, row := range rows {
		if title := c.Untagged(row.Title); title != "" {
			rows[i].Title = title
		}
	}
	return rows, nil
}

func answerRows(m *classify.Model, rows []Row, opts Options) ([]outcome, error) {
	if err := checkTypes(rows); err != nil {
		return nil, err
	}
	c, err := classify.New(m, opts.Options)
	if err != nil {
		return nil, err
	}
	samples, err := readSamples(c, rows, opts)
	if err != nil {
		return nil, err
	}
	outcomes := make([]outcome, len(samples))
	for i, s := range samples {
		outcomes[i] = outcome{s, c.Decide(s.Sample, classify.Input{}).Verdict}
	}
	return outcomes, nil
}

// memoizedEncoder encodes each text once, however many folds ask for it.
type memoizedEncoder struct {
	classify.Encoder
	vectors sync.Map
}

func (e *memoizedEncoder) Describe(text string) ([]float32, error) {
	if vector, ok := e.vectors.Load(text); ok {
		return vector.([]float32), nil
	}
	vector, err := e.Encoder.Describe(text)
	if err == nil {
		e.vectors.Store(text, vector)
	}
	return vector, err
}
