package learn

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"intake/internal/engine/classify"
)

const folds = 5

// split divides items into those of one fold and the rest.
func split[T any](items []T, fold int, foldOf func(i int) int) (rest, held []T) {
	for i, item := range items {
		if foldOf(i) == fold {
			held = append(held, item)
		} else {
			rest = append(rest, item)
		}
	}
	return rest, held
}

// rowFolds assigns rows to folds at random, the same way each time.
func rowFolds(count int) func(int) int {
	order := rand.New(rand.NewPCG(3, 4)).Perm(count)
	return func(i int) int { return order[i] % folds }
}

// family is what must not be on both sides of a split.
func (r Row) family() string { return cmp.Or(strings.ToLower(r.Project), r.Dataset) }

// projectFolds assigns whole projects, or rows if there are too few projects.
func projectFolds(samples []labelled) func(int) int {
	if foldOf := familyFolds(samples, Row.family); foldOf != nil {
		return foldOf
	}
	return rowFolds(len(samples))
}

// datasetFolds assigns whole data sets, each with its own way of labelling. It returns nil if there are too few.
func datasetFolds(samples []labelled) func(int) int {
	return familyFolds(samples, func(r Row) string { return r.Dataset })
}

// familyFolds assigns each family to the fold with the least of its types. Model-labelled rows are never held out.
func familyFolds(samples []labelled, familyOf func(Row) string) func(int) int {
	counts, sizes := map[string][classify.NumTypes]float64{}, map[string]int{}
	var totals [classify.NumTypes]float64
	for _, s := range samples {
		if s.row.LabelledBy != "model" {
			count := counts[familyOf(s.row)]
			count[s.class]++
			counts[familyOf(s.row)] = count
			sizes[familyOf(s.row)]++
			totals[s.class]++
		}
	}
	if len(counts) < 2*folds {
		return nil
	}
	families := slices.Sorted(maps.Keys(counts))
	slices.SortStableFunc(families, func(a, b string) int { return sizes[b] - sizes[a] })
	var loads [folds][classify.NumTypes]float64
	assigned := map[string]int{}
	for _, family := range families {
		var overlap [folds]float64
		for fold := range loads {
			for class, count := range counts[family] {
				overlap[fold] += loads[fold][class] * count
			}
		}
		fold := slices.Index(overlap[:], slices.Min(overlap[:]))
		for class, count := range counts[family] {
			loads[fold][class] += count / max(totals[class], 1)
		}
		assigned[family] = fold
	}
	return func(i int) int {
		if samples[i].row.LabelledBy == "model" {
			return -1
		}
		return assigned[familyOf(samples[i].row)]
	}
}

// crossValidate scores each row that has a fold with weights fitted on the other rows.
func crossValidate(samples []labelled, foldOf func(int) int, fit func([]labelled) *classify.Layer, opts Options) ([]heldOut, error) {
	var all []heldOut
	for fold := range folds {
		if err := opts.context().Err(); err != nil {
			return nil, err
		}
		rest, held := split(samples, fold, foldOf)
		if len(held) == 0 {
			continue
		}
		layer := fit(rest)
		for _, s := range held {
			all = append(all, heldOut{labelled: s, parts: layer.Parts(s.Sample, s.below)})
		}
	}
	return all, nil
}
