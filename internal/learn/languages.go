package learn

import (
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
)

const (
	// foreignRows is the fewest rows in other languages that get a layer of their own.
	foreignRows = 200
	// exampleWeight is what a model-labelled row counts for in calibration, where it stands for most languages.
	exampleWeight = 3
)

// setForeignApart takes out the rows in other languages, if they are enough for a layer and the fewer.
func setForeignApart(samples []labelled) (english, foreign []labelled) {
	for _, s := range samples {
		if s.Foreign {
			foreign = append(foreign, s)
		} else {
			english = append(english, s)
		}
	}
	if len(foreign) < foreignRows || len(foreign) > len(english) {
		return samples, nil
	}
	return english, foreign
}

// trainLanguages fits the layer for text in other languages, which replaces the general layer's answer.
// The foreign rows teach their own words, and the table of meanings carries over what the English ones teach.
func trainLanguages(english, foreign []labelled, opts Options) (*classify.Layer, error) {
	balance(foreign)
	blank := classify.Layer{Kind: classify.OtherLanguages, Taught: usedTypes(foreign)}
	for i, s := range foreign {
		foreign[i].forms = []*linear.Features{blank.Features(s.Sample).Clone()}
		if s.row.LabelledBy == "model" {
			// A word may be in one example alone, and must not be dropped as rare.
			foreign[i].forms = slices.Repeat(foreign[i].forms, 2)
		}
	}
	fit := func(samples []labelled) *classify.Layer {
		layer := fitLayer(blank, samples, linear.Options{C: 3, MinCount: 2, Epochs: 6}, linear.Options{})
		layer.Meaning = fitMeaning(slices.Concat(english, samples))
		return layer
	}
	// Model-labelled rows are held out too. Without them, calibration would
	// learn that foreign text never has the types that the real rows lack.
	byProject, byRow := projectFolds(foreign), rowFolds(len(foreign))
	foldOf := func(i int) int {
		if fold := byProject(i); fold >= 0 {
			return fold
		}
		return byRow(i)
	}
	held, err := crossValidate(foreign, foldOf, fit, opts)
	if err != nil {
		return nil, err
	}
	for i, h := range held {
		held[i].weight = 1
		if h.row.LabelledBy == "model" {
			held[i].weight = exampleWeight
		}
	}
	// The cutoffs must hold for the real rows alone.
	public := slices.DeleteFunc(slices.Clone(held), func(h heldOut) bool { return h.row.LabelledBy == "model" })
	layer := fit(foreign)
	layer.Plain = calibrate(layer, held, public, classify.Blend{Words: 0.8, Meaning: 0.8})
	return layer, nil
}

func fitMeaning(samples []labelled) *linear.Linear {
	examples := make([]linear.Example, len(samples))
	for i, s := range samples {
		examples[i] = linear.Example{Dense: s.Meaning, Class: s.class, Weight: s.weight}
	}
	return linear.Fit(examples, linear.Options{Classes: classify.NumTypes, C: 2, Bias: 0.5, Standardize: true, Epochs: 4})
}
