package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"intake/internal/engine/report"
	"intake/internal/learn/parts"
	"intake/internal/load/atomicfile"
)

func (f *labelledFlags) partsRows(args []string) ([]parts.Row, error) {
	if len(f.data)+len(args) == 0 {
		return nil, usagef("name the labelled rows with --data FILE")
	}
	return parts.ReadRows(slices.Concat(f.data, args)...)
}

// trainParts makes the report model, for train --parts.
func (c *trainCall) trainParts(cmd *cobra.Command, args []string) error {
	rows, err := c.partsRows(args)
	if err != nil {
		return err
	}
	heldOut, err := parts.ReadRows(c.holdOut...)
	if err != nil {
		return err
	}
	var size int
	err = atomicfile.Write(c.out, 0o644, func(w io.Writer) error {
		file, err := c.partsFile(parts.Without(rows, heldOut))
		if err == nil {
			size, err = w.Write(file)
		}
		return err
	})
	if err == nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%s).\n", c.out, humanize.Bytes(uint64(size)))
	}
	return err
}

func (c *trainCall) partsFile(rows []parts.Row) ([]byte, error) {
	if c.roles {
		return parts.TrainRoles(report.Builtin(), rows)
	}
	trained, err := parts.Train(rows)
	if err != nil {
		return nil, err
	}
	return trained.Bytes(), nil
}

// evalParts measures the report model, for eval --parts.
func (c *evalCall) evalParts(cmd *cobra.Command, args []string) error {
	results, err := c.partsResults(args)
	if err != nil {
		return err
	}
	if c.format.value == "json" {
		return printJSON(cmd.OutOrStdout(), results)
	}
	share := func(count float64, of int) string {
		if of == 0 {
			return "-"
		}
		return fmt.Sprintf("%.3f", count/float64(of))
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Part\tPresent\tHit\tCovered\tAbsent\tPrecision\tRecall")
	for _, r := range results {
		fmt.Fprintf(w, "%s\t%d\t%s\t%s\t%d\t%s\t%s\n", r.Part, r.Present, share(float64(r.Hits), r.Present), share(r.Covered, r.Present),
			r.Absent, share(float64(r.CalledRightly), r.Called), share(float64(r.CalledRightly), r.Absent))
	}
	return w.Flush()
}

func (c *evalCall) partsResults(args []string) (none parts.Results, err error) {
	if len(c.byProject) > 0 {
		rows, err := parts.ReadRows(c.byProject...)
		if err != nil {
			return none, err
		}
		extra, err := parts.ReadRows(slices.Concat(c.data, args)...)
		if err != nil {
			return none, err
		}
		return parts.CrossValidate(rows, extra)
	}
	rows, err := c.partsRows(args)
	if err != nil {
		return none, err
	}
	if c.model == "" {
		return parts.Evaluate(report.Builtin(), rows)
	}
	data, err := os.ReadFile(c.model)
	if err != nil {
		return none, err
	}
	m, err := report.Open(data)
	if err != nil {
		return none, fmt.Errorf("%s: %w", c.model, err)
	}
	return parts.Evaluate(m, rows)
}
