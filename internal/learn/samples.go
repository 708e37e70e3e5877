package learn

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// labelled is a row as a model sees it.
type labelled struct {
	*classify.Sample
	row   Row
	class int
	// weight is how much the row counts in a fit.
	weight float32
	// forms holds the features to learn from: its text's, and those of any variation.
	forms []*linear.Features
	// below holds the scores of the model that is being adapted.
	below classify.Scores
}

// accepts reports whether an answer counts as right.
func (s labelled) accepts(class int) bool {
	return agreed(wire.Types[s.class], wire.Types[class]) == wire.Types[s.class]
}

func usedTypes(samples []labelled) []wire.Type {
	return slices.DeleteFunc(slices.Clone(wire.Types), func(t wire.Type) bool {
		return !slices.ContainsFunc(samples, func(s labelled) bool { return wire.Types[s.class] == t })
	})
}

func unusedTypes(samples []labelled) []wire.Type {
	used := usedTypes(samples)
	return slices.DeleteFunc(slices.Clone(wire.Types), func(t wire.Type) bool { return slices.Contains(used, t) })
}

// readSamples reads rows on every core. A row without a label gets the class -1.
func readSamples(c *classify.Classifier, rows []Row, opts Options) ([]labelled, error) {
	samples := make([]labelled, len(rows))
	group, ctx := errgroup.WithContext(opts.context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, row := range rows {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			s, err := c.Sample(text.Parse(row.Title, row.Body), row.Project)
			if err != nil {
				return fmt.Errorf("encode row %s: %w", row.name(), err)
			}
			t, _ := row.Type()
			samples[i] = labelled{Sample: s, row: row, class: classify.Class(t), weight: 1}
			return nil
		})
	}
	return samples, group.Wait()
}

func (r Row) name() string { return cmp.Or(r.ID, fmt.Sprint("on line ", r.Line)) }

func checkTypes(rows []Row) error {
	for _, row := range rows {
		if err := row.check(NeedType); err != nil {
			return fmt.Errorf("row %s: %w", row.name(), err)
		}
	}
	return nil
}
