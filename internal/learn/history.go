package learn

import (
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
)

const (
	// historyRows is the fewest rows that say how common each type is.
	historyRows = 100
	// ruleOutRows is the fewest rows after which a type that none has is never answered.
	ruleOutRows = 200
	// maxSentenceCells bounds rows × projects for sentence weights of each project's own, at about 14 KB per cell.
	maxSentenceCells = 20_000
)

func isHistory(rows []Row) bool {
	if len(rows) < historyRows {
		return false
	}
	first, _ := rows[0].Type()
	return slices.ContainsFunc(rows, func(row Row) bool { t, _ := row.Type(); return t != first })
}

// adaptToHistory fits the team's own model, then finds by cross-validation how
// far to trust it beside base.
func adaptToHistory(base *classify.Model, rows []Row, opts Options) (*classify.Model, error) {
	c, err := classify.New(base, opts.Options)
	if err != nil {
		return nil, err
	}
	samples, err := readSamples(c, rows, opts)
	if err != nil {
		return nil, err
	}
	blank := historyLayer(samples)
	for i, s := range samples {
		samples[i].forms = []*linear.Features{blank.Features(s.Sample).Clone()}
		samples[i].below = base.Score(s.Sample)
	}
	fit := func(samples []labelled) *classify.Layer {
		return fitLayer(blank, samples,
			linear.Options{C: 1, MinCount: 2, Epochs: 10},
			linear.Options{C: 3, Bias: 0.5, Standardize: true})
	}
	held, err := crossValidate(samples, rowFolds(len(samples)), fit, opts)
	if err != nil {
		return nil, err
	}
	layer := fit(samples)
	if layer.Sentence != nil {
		layer.Encoded = calibrate(layer, held, nil, classify.Blend{Below: 0.4, Words: 0.4, Sentence: 0.4})
	}
	for i, h := range held {
		plain := *h.Sample
		plain.Vector = nil
		held[i].parts = classify.Parts{Below: base.Score(&plain), Words: h.parts.Words}
	}
	layer.Plain = calibrate(layer, held, nil, classify.Blend{Below: 0.5, Words: 0.5})
	return base.With(&classify.Model{Layers: []*classify.Layer{layer}}), nil
}

// historyLayer is a layer for the samples' projects, without weights so far.
func historyLayer(samples []labelled) classify.Layer {
	layer := classify.Layer{Kind: classify.FromHistory, Titled: true, Taught: usedTypes(samples)}
	for _, s := range samples {
		layer.Projects = append(layer.Projects, s.Project)
		layer.Titled = layer.Titled && s.row.Title != ""
	}
	slices.Sort(layer.Projects)
	layer.Projects = slices.Compact(layer.Projects)
	layer.Several = len(layer.Projects) > 1
	if layer.Projects[0] == "" {
		layer.Projects = nil
	}
	layer.SeveralSentences = len(layer.Projects) > 1 && len(samples)*len(layer.Projects) <= maxSentenceCells
	if len(samples) >= ruleOutRows {
		layer.Unused = slices.DeleteFunc(unusedTypes(samples), classify.IsGuarded)
	}
	return layer
}
