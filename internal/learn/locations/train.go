package locations

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"intake/internal/engine/code"
)

const networks, mostFolds = 4, 7

// Train fits a model that knows the common words, and calibrates its confidence on projects that were held out.
func Train(examples []Example, words *code.Model) (*code.Model, error) {
	folds, err := holdOut(examples, words)
	if err != nil {
		return nil, err
	}
	m := fit(examples, words)
	calibrate(m, folds)
	return m, nil
}

func fit(examples []Example, words *code.Model) *code.Model {
	lists, mean := listsOf(examples)
	m := code.NewModel(words.Words)
	m.Networks = make([]code.Network, networks)
	var wg sync.WaitGroup
	for i := range m.Networks {
		wg.Go(func() { m.Networks[i] = fitNetwork(lists, &mean, uint64(i)) })
	}
	wg.Wait()
	return m
}

// fold is some projects' rows, and a model that was fitted on the others'.
type fold struct {
	examples []Example
	model    *code.Model
}

func holdOut(examples []Example, words *code.Model) (folds []fold, err error) {
	groups := projectFolds(examples)
	if len(groups) < 2 {
		return nil, errors.New("the rows must be of two projects or more")
	}
	if !slices.ContainsFunc(examples, func(e Example) bool { return slices.Contains(e.right, true) }) {
		return nil, errors.New("no row's files were found in its tree; give paths from the tree's root")
	}
	for i, held := range groups {
		folds = append(folds, fold{held, fit(slices.Concat(without(groups, i)...), words)})
	}
	return folds, nil
}

func projectSizes(examples []Example) map[string]int {
	sizes := map[string]int{}
	for _, e := range examples {
		sizes[e.project]++
	}
	return sizes
}

// projectFolds puts each project, the largest first, in the fold that is smallest.
func projectFolds(examples []Example) [][]Example {
	sizes := projectSizes(examples)
	folds := make([][]Example, min(mostFolds, len(sizes)))
	largestFirst := func(a, b string) int { return cmp.Or(sizes[b]-sizes[a], cmp.Compare(a, b)) }
	for _, project := range slices.SortedFunc(maps.Keys(sizes), largestFirst) {
		slices.SortStableFunc(folds, func(a, b []Example) int { return len(a) - len(b) })
		for _, e := range examples {
			if e.project == project {
				folds[0] = append(folds[0], e)
			}
		}
	}
	return folds
}

func without[T any](all []T, i int) []T { return slices.Concat(all[:i], all[i+1:]) }
