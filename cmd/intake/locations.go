package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"intake/internal/engine/code"
	"intake/internal/learn/locations"
	"intake/internal/load/atomicfile"
)

// locatedExamples reads the rows, and indexes their trees.
func (f *labelledFlags) locatedExamples(args []string, words *code.Model) ([]locations.Example, error) {
	if len(f.data)+len(args) == 0 {
		return nil, usagef("name the labelled rows with --data FILE")
	}
	rows, err := locations.ReadRows(slices.Concat(f.data, args)...)
	if err != nil {
		return nil, err
	}
	return locations.Examples(rows, words, func(tree string) (*code.Index, error) {
		dir := filepath.Join(f.trees, tree)
		index, err := locations.IndexTree(os.DirFS(dir))
		if err != nil {
			return nil, fmt.Errorf("read the tree %s: %w", dir, err)
		}
		return index, nil
	})
}

// trainLocations makes the location model, for train --locations.
func (c *trainCall) trainLocations(cmd *cobra.Command, args []string) error {
	words := code.Builtin()
	if c.words != "" {
		rows, err := locations.ReadRows(c.words)
		if err != nil {
			return err
		}
		if words, err = locations.CommonWords(rows); err != nil {
			return fmt.Errorf("%s: %w", c.words, err)
		}
	}
	err := atomicfile.Write(c.out, 0o644, func(w io.Writer) error {
		examples, err := c.locatedExamples(args, words)
		if err != nil {
			return err
		}
		trained, err := locations.Train(examples, words)
		if err != nil {
			return err
		}
		data, err := trained.Bytes()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
	if err == nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s.\n", c.out)
	}
	return err
}

// evalLocations measures the location model, for eval --locations.
func (c *evalCall) evalLocations(cmd *cobra.Command, args []string) error {
	r, err := c.locationsResult(args)
	if err != nil {
		return err
	}
	if c.format.value == "json" {
		return printJSON(cmd.OutOrStdout(), r)
	}
	share := func(count, of int) float64 { return float64(count) / float64(max(of, 1)) }
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Rows        %d\nAnswered    %.3f\nFirst       %.3f\nIn five     %.3f\nSure        %.3f\nRight then  %.3f\n",
		r.Rows, share(r.Answered, r.Rows), share(r.First, r.Rows), share(r.InFive, r.Rows), share(r.Sure, r.Rows), share(r.SureRight, r.Sure))
	return err
}

func (c *evalCall) locationsResult(args []string) (none locations.Result, err error) {
	m := code.Builtin()
	if c.model != "" {
		data, err := os.ReadFile(c.model)
		if err != nil {
			return none, err
		}
		if m, err = code.OpenModel(data); err != nil {
			return none, fmt.Errorf("%s: %w", c.model, err)
		}
	}
	examples, err := c.locatedExamples(slices.Concat(args, c.byProject), m)
	if err != nil {
		return none, err
	}
	if len(c.byProject) > 0 {
		return locations.ByProject(examples, m)
	}
	return locations.Evaluate(m, examples), nil
}
