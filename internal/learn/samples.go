package learn

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// labelled is a row with its features and class.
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

// isCollection reports whether the rows come from several data sets, whose sizes say nothing of real traffic.
func isCollection(samples []labelled) bool {
	return slices.ContainsFunc(samples, func(s labelled) bool { return s.row.Dataset != samples[0].row.Dataset })
}

// cell is one type's rows from one data set.
type cell struct {
	dataset string
	class   int
}

func (s labelled) cell() cell { return cell{s.row.Dataset, s.class} }

// balance weighs rows for fitting, so that a large data set or a common type counts for less than its size.
func balance(samples []labelled) {
	sizes := map[cell]float64{}
	for _, s := range samples {
		sizes[s.cell()]++
	}
	var classes [classify.NumTypes]float64
	for i, s := range samples {
		weight := math.Pow(sizes[s.cell()]+50, -0.5)
		samples[i].weight = float32(weight)
		classes[s.class] += weight
	}
	var total float32
	for i, s := range samples {
		samples[i].weight *= float32(math.Pow(classes[s.class], -0.7))
		total += samples[i].weight
	}
	for i := range samples {
		samples[i].weight *= float32(len(samples)) / total
	}
}

// traffic is an assumed mix, in percent, of a team's issues and messages.
// Confidence is calibrated for it; a team's own history replaces it.
var traffic = map[wire.Type]struct{ issues, messages float32 }{
	wire.Bug:         {25, 4},
	wire.Idea:        {24, 3},
	wire.Question:    {5, 3},
	wire.Security:    {10, 1},
	wire.Performance: {6, 1},
	wire.Compliance:  {4, 0.5},
	wire.PRD:         {2, 0.5},
	wire.Feedback:    {0.1, 5},
	wire.Signal:      {1, 4},
	wire.Chatter:     {0, 3},
}

// weighAsTraffic weighs held-out rows so that they add up to the usual mix, with no data set standing for a type alone.
func weighAsTraffic(held []heldOut) {
	type stream struct {
		class  int
		titled bool
	}
	sizes, totals := map[cell]float32{}, map[stream]float32{}
	for _, h := range held {
		sizes[h.cell()]++
	}
	for i, h := range held {
		held[i].weight = min(1, 200/sizes[h.cell()])
		totals[stream{h.class, h.row.Title != ""}] += held[i].weight
	}
	for i, h := range held {
		share := traffic[wire.Types[h.class]].messages
		if h.row.Title != "" {
			share = traffic[wire.Types[h.class]].issues
		}
		held[i].weight *= min(5, share/100*float32(len(held))/totals[stream{h.class, h.row.Title != ""}])
	}
}
