package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"intake/internal/engine/classify"
	"intake/internal/engine/labels"
	"intake/internal/learn"
	"intake/internal/load"
	"intake/internal/wire"
)

type evalCall struct {
	labelledFlags
	format          choice
	precision       float64
	adapt, hideTags bool
	parts           bool
	byProject       []string
}

func newEvalCommand() *cobra.Command {
	c := &evalCall{format: oneOf("text", "json")}
	cmd := &cobra.Command{
		Use:   "eval --data FILE...",
		Short: "Measure types, labels and assignees on your labelled rows",
		Example: "  intake eval --data issues.csv\n" +
			"  intake eval --data issues.csv --adapt --format json",
		RunE: c.run,
	}
	c.add(cmd, "measure")
	flags := cmd.Flags()
	flags.Var(&c.format, "format", "how to print the report")
	flags.Float64Var(&c.precision, "precision", classify.DefaultPrecision, "the share of sure answers that should be right, from 0.5 to 0.99")
	flags.BoolVar(&c.adapt, "adapt", false, "estimate by cross-validation how the model would do after intake train on these rows")
	flags.BoolVar(&c.hideTags, "hide-tags", false, "remove tags such as [Bug] from the titles first")
	flags.BoolVar(&c.parts, "parts", false, "measure the model that reads a report's parts, not the type model")
	flags.StringArrayVar(&c.byProject, "by-project", nil, "with --parts or --locations, measure each project in this `FILE` after training on the others and on --data")
	cmd.MarkFlagsMutuallyExclusive("parts", "adapt", "locations")
	cmd.MarkFlagsMutuallyExclusive("by-project", "model")
	return cmd
}

func (c *evalCall) run(cmd *cobra.Command, args []string) error {
	if c.locations {
		return c.evalLocations(cmd, args)
	}
	if c.parts {
		return c.evalParts(cmd, args)
	}
	if len(c.byProject) > 0 {
		return usagef("--by-project needs --parts or --locations")
	}
	if err := checkPrecision(c.precision); err != nil {
		return err
	}
	rows, skipped, err := c.rows(args)
	if err != nil {
		return err
	}
	return c.with(cmd, func(file *load.ModelFile, opts learn.Options) (err error) {
		var result evaluation
		if result.Labels, err = c.evalLabels(cmd, file, rows); err != nil {
			return err
		}
		typed, err := typedRows(cmd, rows, skipped, len(result.Labels) > 0)
		if err == nil && len(typed) > 0 {
			warnOfLearned(cmd, file, typed)
			result.Report, err = c.evalTypes(file.Types, typed, opts)
		}
		if err != nil {
			return err
		}
		return result.print(cmd.OutOrStdout(), c.format.value)
	})
}

func warnOfLearned(cmd *cobra.Command, file *load.ModelFile, rows []learn.Row) {
	learned := 0
	for _, row := range rows {
		if file.HasLearned(row.Title, row.Body) {
			learned++
		}
	}
	if learned > 0 {
		warnTo(cmd)(fmt.Errorf("the model learned from %d of these %d rows, which flatters its types; --adapt without --model is a fair test", learned, len(rows)))
	}
}

func (c *evalCall) evalTypes(m *classify.Model, rows []learn.Row, opts learn.Options) (_ *learn.Report, err error) {
	opts.Precision = c.precision
	if c.hideTags {
		if rows, err = learn.HideTags(rows, opts); err != nil {
			return nil, err
		}
	}
	if c.adapt {
		return learn.EvaluateAdapted(m, rows, opts)
	}
	return learn.Evaluate(m, rows, opts)
}

// evaluation has no Report if the rows have no types.
type evaluation struct {
	*learn.Report
	Labels labels.Set `json:"labels,omitempty"`
}

func (e evaluation) print(out io.Writer, format string) error {
	if format == "json" {
		return printJSON(out, e)
	}
	if e.Report != nil {
		if err := printEvaluation(out, e.Report); err != nil {
			return err
		}
	}
	return printFamilies(out, e.Labels)
}

func printEvaluation(out io.Writer, r *learn.Report) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "Rows\t%d\nAccuracy\t%.3f\n", r.Rows, r.Accuracy)
	fmt.Fprintf(w, "Macro-F1\t%.3f (mean by project %.3f)\n", r.MacroF1, r.ProjectF1)
	fmt.Fprintf(w, "Calibration error\t%.3f\n", r.CalibrationError)
	fmt.Fprintf(w, "Sure\t%.1f%% of answers, with precision %.3f\n", 100*r.SureShare, r.SurePrecision)

	fmt.Fprintln(w, "\nType\tRows\tPrecision\tRecall\tF1")
	for _, t := range r.Types {
		fmt.Fprintf(w, "%s\t%d\t%.3f\t%.3f\t%.3f\n", t.Type, t.Rows, t.Precision, t.Recall, t.F1)
	}

	answers := slices.DeleteFunc(slices.Clone(wire.Types), func(t wire.Type) bool {
		return !slices.ContainsFunc(r.Types, func(row learn.TypeReport) bool { return row.Type == t || r.Confusion[row.Type][t] > 0 })
	})
	fmt.Fprint(w, "\nLabel \\ answer")
	for _, answer := range answers {
		fmt.Fprintf(w, "\t%s", answer)
	}
	for _, t := range r.Types {
		if t.Rows > 0 {
			fmt.Fprintf(w, "\n%s", t.Type)
			for _, answer := range answers {
				fmt.Fprintf(w, "\t%d", r.Confusion[t.Type][answer])
			}
		}
	}
	fmt.Fprintln(w)
	if r.Confusion[wire.Bug][wire.Signal] > 0 {
		fmt.Fprintln(w, "A bug that is called signal counts as right.")
	}

	if len(r.Mistakes) > 0 {
		fmt.Fprintln(w, "\nWorst mistakes\tLabel\tAnswer\tText")
	}
	for _, m := range r.Mistakes {
		fmt.Fprintf(w, "%q\t%s\t%s %.2f\t%q\n", m.ID, m.Label, m.Type, m.Confidence, m.Text)
	}
	return w.Flush()
}
