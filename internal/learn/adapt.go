package learn

import (
	"errors"
	"maps"
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
)

const (
	// enoughOrdinary is how many ordinary rows of a project balance its corrections.
	enoughOrdinary = 20
	// commonRarity is the rarity of a feature that one text in 150 has; commoner ones are not a project's own.
	commonRarity = 6
)

// Adapt returns base with layers on top that serve the rows' projects and no
// others. Give it the same base and all the rows each time; Model.Above
// gives the new layers alone, which are small.
func Adapt(base *classify.Model, rows []Row, opts Options) (*classify.Model, error) {
	if len(base.Layers) == 0 {
		return nil, errors.New("the model to adapt is empty")
	}
	if err := checkTypes(rows); err != nil {
		return nil, err
	}
	if opts.History && isHistory(rows) {
		return adaptToHistory(base, rows, opts)
	}
	t, err := newAdapter(base, rows, opts)
	if err != nil {
		return nil, err
	}
	adapted := t.adapt(t.corrections)
	for _, layer := range adapted.Above(base).Layers {
		if opts.History && layer.Projects[0] == "" {
			layer.Projects = nil
		}
	}
	return adapted, nil
}

// adapter learns from corrections: rows that say little about how common a
// type is, and much about what a project's own words mean.
type adapter struct {
	base                  *classify.Model
	classifier            *classify.Classifier
	corrections, ordinary []labelled
	// fair is set when the corrections are a fair sample, and need no ordinary rows to balance them.
	fair bool
}

func newAdapter(base *classify.Model, rows []Row, opts Options) (*adapter, error) {
	// A project's terms are in the words, and the encoder would make each retraining take seconds.
	opts.Encoder = nil
	c, err := classify.New(base, opts.Options)
	if err != nil {
		return nil, err
	}
	samples, err := readSamples(c, slices.Concat(rows, opts.Ordinary), opts)
	if err != nil {
		return nil, err
	}
	return &adapter{base, c, samples[:len(rows)], samples[len(rows):], opts.History}, nil
}

// adapt fits each project's layers from that project's rows alone.
func (t *adapter) adapt(corrections []labelled) *classify.Model {
	byProject := map[string][]labelled{}
	for _, s := range corrections {
		byProject[s.Project] = append(byProject[s.Project], s)
	}
	adapted := t.base
	for _, project := range slices.Sorted(maps.Keys(byProject)) {
		own := byProject[project]
		ordinary := slices.DeleteFunc(slices.Clone(t.ordinary), func(s labelled) bool { return s.Project != project })
		adapted = stack(adapted, classify.ProjectTerms, own, t.fitProjectTerms(own, ordinary))
		// Mistakes alone would teach that everything about the project points away from the base's answer.
		if t.fair || len(ordinary) >= enoughOrdinary {
			adapted = stack(adapted, classify.FromCorrections, own, t.fitSharedFeatures(adapted, own, ordinary))
		}
	}
	return adapted
}

// stack returns below with one more layer, for the corrections' project.
func stack(below *classify.Model, kind classify.LayerKind, corrections []labelled, weights *linear.Linear) *classify.Model {
	layer := &classify.Layer{
		Kind: kind, Projects: []string{corrections[0].Project}, Rows: len(corrections),
		Taught: usedTypes(corrections), Words: weights, Plain: classify.Blend{Below: 1, Words: 1},
	}
	for _, s := range corrections {
		layer.Corrections = append(layer.Corrections, s.row.fingerprint())
	}
	return below.With(&classify.Model{Layers: []*classify.Layer{layer}})
}

// fitSharedFeatures learns gently from everything that the corrections share, while ordinary rows keep their answers.
func (t *adapter) fitSharedFeatures(below *classify.Model, corrections, ordinary []labelled) *linear.Linear {
	var examples []linear.Example
	for _, s := range corrections {
		scores := below.Score(s.Sample)
		examples = append(examples, linear.Example{Features: s.Features.Flat(), Class: s.class, Offset: scores[:]})
	}
	for _, s := range ordinary {
		scores := below.Score(s.Sample)
		examples = append(examples, linear.Example{Features: s.Features.Flat(), Target: probabilities(scores), Offset: scores[:]})
	}
	general := t.base.Layers[0].Words
	return linear.Fit(examples, linear.Options{
		Classes: classify.NumTypes, C: 0.1, MinCount: 3,
		Keep: func(key uint32) bool { return general.Rarity(key) >= commonRarity },
	})
}

func (r Row) fingerprint() uint32 { return linear.Name(r.Label + "\x00" + r.Title + "\x00" + r.Body) }

func probabilities(scores classify.Scores) []float32 {
	var exact [classify.NumTypes]float64
	linear.Softmax(scores[:], 1, exact[:])
	p := make([]float32, len(exact))
	for class := range p {
		p[class] = float32(exact[class])
	}
	return p
}
