package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"intake/internal/engine/labels"
	"intake/internal/learn"
	"intake/internal/load"
)

// evalLabels measures a model's labels on the rows that it has not learned from. If it has none, the rows' own periods serve.
func (c *evalCall) evalLabels(cmd *cobra.Command, file *load.ModelFile, rows []learn.Row) (labels.Set, error) {
	if c.adapt || len(file.Labels) == 0 {
		return learn.TrainLabels(cmd.Context(), c.untagged(rows), c.precision)
	}
	unseen := slices.DeleteFunc(slices.Clone(rows), func(row learn.Row) bool { return file.HasLearned(row.Title, row.Body) })
	measured := labels.Set{}
	for project, own := range learn.TriageByProject(c.untagged(unseen)) {
		if m := file.Labels.For(project); m != nil {
			measured[project] = m.Evaluate(own)
		}
	}
	return measured, nil
}

func (c *evalCall) untagged(rows []learn.Row) []learn.Row {
	if c.hideTags {
		return learn.HideAreaTags(rows)
	}
	return rows
}

func printFamilies(out io.Writer, set labels.Set) error {
	for _, project := range slices.Sorted(maps.Keys(set)) {
		fmt.Fprintf(out, "\nThe labels of %s, on %d issues that were not learned from:\n", cmp.Or(project, "the rows"), set[project].Tested)
		if err := learn.WriteFamilies(out, set[project]); err != nil {
			return err
		}
	}
	return nil
}
