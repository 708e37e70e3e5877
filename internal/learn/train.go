package learn

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// Train makes a model from nothing, and calibrates it on held-out projects.
func Train(rows []Row, opts Options) (*classify.Model, error) {
	samples, err := prepare(rows, opts)
	if err != nil {
		return nil, err
	}
	english, foreign := setForeignApart(samples)
	general, err := trainGeneral(english, opts)
	if err != nil {
		return nil, err
	}
	m := &classify.Model{Layers: []*classify.Layer{general}}
	if len(foreign) == 0 {
		return m, nil
	}
	languages, err := trainLanguages(english, foreign, opts)
	if err != nil {
		return nil, err
	}
	m.Layers = append(m.Layers, languages)
	return m, nil
}

// prepare reads rows for a general layer.
func prepare(rows []Row, opts Options) ([]labelled, error) {
	if err := checkTypes(rows); err != nil {
		return nil, err
	}
	c, err := classify.New(&classify.Model{}, opts.Options)
	if err != nil {
		return nil, err
	}
	samples, err := readSamples(c, rows, opts)
	if err != nil {
		return nil, err
	}
	if len(usedTypes(samples)) < 2 {
		return nil, errors.New("training from nothing needs rows of at least two types")
	}

	opts.Encoder = nil
	if c, err = classify.New(&classify.Model{}, opts.Options); err != nil {
		return nil, err
	}
	for i, s := range samples {
		samples[i].forms = []*linear.Features{s.Features}
		for _, row := range restyle(s, c.Untagged(s.row.Title), i) {
			other, _ := c.Sample(text.Parse(row.Title, row.Body), s.Project) // only an encoder fails
			samples[i].forms = append(samples[i].forms, other.Features)
		}
	}
	return samples, nil
}

// restyle gives other forms of an issue to learn beside it, so that its style
// cannot carry its label. Turn spreads the rarer forms over the rows.
func restyle(s labelled, untagged string, turn int) []Row {
	if s.row.Title == "" {
		return nil
	}
	var forms []Row
	if untagged != s.row.Title {
		forms = append(forms, Row{Title: untagged, Body: s.row.Body})
	}
	// Public chat has few plain reports and requests, and a title reads much like one.
	// A question's title does not: its label often means only that it was no bug.
	if t := wire.Types[s.class]; turn%3 == 0 && t != wire.Question && t != wire.PRD {
		forms = append(forms, Row{Body: untagged})
	}
	if turn%4 == 0 {
		forms = append(forms, Row{Body: untagged + ".\n" + s.row.Body})
	}
	return forms
}

func trainGeneral(samples []labelled, opts Options) (*classify.Layer, error) {
	balance(samples)
	blank := classify.Layer{Kind: classify.General, Unused: unusedTypes(samples)}
	// Rare features are noise and bulk in a large set, but all that a small one has.
	minCount := min(1+len(samples)/1000, 3)
	fit := func(samples []labelled) *classify.Layer {
		layer := fitLayer(blank, samples, linear.Options{C: 2, MinCount: minCount, Epochs: 6}, linear.Options{C: 1, Bias: 0.5, Standardize: true})
		layer.Concern = fitConcerns(samples, linear.Options{C: 2, MinCount: 2*minCount - 1, Epochs: 4})
		layer.Meaning = fitMeaning(samples)
		return layer
	}
	var held, strangers []heldOut
	var group errgroup.Group
	group.Go(func() (err error) {
		held, err = crossValidate(samples, projectFolds(samples), fit, opts)
		return err
	})
	if foldOf := datasetFolds(samples); foldOf != nil {
		group.Go(func() (err error) {
			strangers, err = crossValidate(samples, foldOf, fit, opts)
			return err
		})
	}
	layer := fit(samples)
	if err := group.Wait(); err != nil {
		return nil, err
	}
	weighAsTraffic(strangers)
	if isCollection(samples) {
		weighAsTraffic(held)
	} else {
		for i := range held {
			held[i].weight = 1
		}
	}
	if layer.Sentence != nil {
		layer.Encoded = calibrate(layer, held, strangers, classify.Blend{Words: 0.8, Sentence: 0.4})
	}
	for _, rows := range [][]heldOut{held, strangers} {
		for i := range rows {
			rows[i].parts.Sentence = classify.Scores{}
		}
	}
	layer.Plain = calibrate(layer, held, strangers, classify.Blend{Words: 0.8, Concern: 0.3})
	return layer, nil
}

// fitConcerns learns what texts are about, with defects, requests and questions as one class of no concern.
// It returns nil if no row has one.
func fitConcerns(samples []labelled, opts linear.Options) *linear.Linear {
	examples, concerned := wordExamples(samples), false
	for i, example := range examples {
		examples[i].Class = classify.ConcernOf(example.Class)
		concerned = concerned || examples[i].Class != 0
	}
	if !concerned {
		return nil
	}
	opts.Classes = classify.NumConcerns
	return linear.Fit(examples, opts)
}

func wordExamples(samples []labelled) []linear.Example {
	var examples []linear.Example
	for _, s := range samples {
		for _, form := range s.forms {
			examples = append(examples, linear.Example{Features: form, Class: s.class, Weight: s.weight / float32(len(s.forms))})
		}
	}
	return examples
}

// fitLayer gives layer its weights for words and, if the samples have vectors, for sentences.
func fitLayer(layer classify.Layer, samples []labelled, forWords, forSentences linear.Options) *classify.Layer {
	var sentences []linear.Example
	for _, s := range samples {
		if s.Vector != nil {
			sentences = append(sentences, linear.Example{Dense: layer.Dense(s.Sample), Class: s.class, Weight: s.weight})
		}
	}
	forWords.Classes, forSentences.Classes = classify.NumTypes, classify.NumTypes
	layer.Rows, layer.Words = len(samples), linear.Fit(wordExamples(samples), forWords)
	if len(sentences) > 0 {
		layer.Sentence = linear.Fit(sentences, forSentences)
	}
	return &layer
}

// Options steer training and measuring; the zero value suits a server's corrections.
type Options struct {
	classify.Options
	// History tells Adapt that the rows are a fair sample of a team's items, not
	// only those that the model got wrong. It then learns how common each type
	// is, and the projects gain from each other. Rows with no project stand for
	// every project.
	History bool
	// Ordinary holds recent items of the same projects that nobody corrected;
	// labels are not needed. They keep a project's everyday words and template
	// from being taken for the reason for a correction. A hundred are plenty.
	Ordinary []Row
	// Context, if set, stops the work when it ends.
	Context context.Context
}

func (o Options) context() context.Context {
	if o.Context == nil {
		return context.Background()
	}
	return o.Context
}
