package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/learn/packtools"
	"intake/internal/text"
)

func newRulesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "rules", Short: "Check, grow and start packs"}
	cmd.AddCommand(newLintCommand(), newVaryCommand(), newConfusionCommand(), newDiscoverCommand())
	return cmd
}

// shownFindings keeps the text report short; JSON has them all.
const shownFindings = 20

func newLintCommand() *cobra.Command {
	var flags packFlags
	var samples []string
	var strict bool
	cmd := &cobra.Command{
		Use:     "lint PACK",
		Short:   "Check a pack for overlap, fallback rate, balance, naming, count and slots",
		Example: "  intake rules lint examples/shop.yaml --sample messages.jsonl",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := flags.read(cmd, args)
			if err != nil {
				return err
			}
			sample, err := readMessages(cmd, samples)
			if err != nil {
				return err
			}
			config, done := flags.config(cmd)
			defer done()
			detector, err := detect.New(cmd.Context(), p, config)
			if err != nil {
				return err
			}
			checks := packtools.Lint(detector, sample)
			report := map[string]any{"pack": p.Name, "file": p.File, "checks": checks}
			if err := flags.print(cmd, report, func(w io.Writer) { printChecks(w, p.File, checks) }); err != nil {
				return err
			}
			var failed []string
			for _, check := range checks {
				if check.Outcome == packtools.Fail || strict && check.Outcome == packtools.Warn {
					failed = append(failed, check.Name)
				}
			}
			if failed != nil {
				return fmt.Errorf("%s does not pass: %s", p.File, strings.Join(failed, ", "))
			}
			return nil
		},
	}
	flags.add(cmd)
	flags.addModel(cmd)
	cmd.Flags().StringArrayVar(&samples, "sample", nil, "real messages, for the fallback rate: JSON lines, CSV, or a .txt file with one per line")
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return cmd
}

func printChecks(w io.Writer, file string, checks []*packtools.Check) {
	for _, check := range checks {
		fmt.Fprintf(w, "%-8s%-10s%s\n", check.Outcome, check.Name, check.Summary)
		for _, finding := range check.Findings[:min(len(check.Findings), shownFindings)] {
			fmt.Fprintln(w, "       ", &pack.Error{File: file, Line: finding.Line, Cause: finding.Message})
		}
		if more := len(check.Findings) - shownFindings; more > 0 {
			fmt.Fprintf(w, "        and %d more; --format json lists them\n", more)
		}
	}
}

func newConfusionCommand() *cobra.Command {
	var flags packFlags
	var folds, pairs int
	cmd := &cobra.Command{
		Use:   "confusion PACK",
		Short: "Cross-validate a pack, and say what to do about its most confused pairs",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if folds < 2 || folds > 20 || pairs < 1 {
				return usagef("--folds must be from 2 to 20, and --top at least 1")
			}
			p, err := flags.read(cmd, args)
			if err != nil {
				return err
			}
			config, done := flags.config(cmd)
			defer done()
			c, err := packtools.CrossValidate(cmd.Context(), p, config.Encoder, folds, pairs)
			if err != nil {
				return err
			}
			return flags.print(cmd, c, func(w io.Writer) { printConfusion(w, p.File, c) })
		},
	}
	flags.add(cmd)
	flags.addEncoder(cmd)
	cmd.Flags().IntVar(&folds, "folds", 5, "how many parts the examples are split into")
	cmd.Flags().IntVar(&pairs, "top", 10, "how many pairs to show")
	return cmd
}

func printConfusion(w io.Writer, file string, c *packtools.Confusion) {
	fmt.Fprintf(w, "%d examples in %d folds: accuracy %.3f, with %.1f%% below the threshold\n", c.Examples, c.Folds, c.Accuracy, 100*c.Unsure)
	if len(c.Pairs) == 0 {
		fmt.Fprintln(w, "No two intents were confused.")
	}
	for _, pair := range c.Pairs {
		fmt.Fprintf(w, "\n%s <> %s: %d confused (%.0f%% of their examples)\n", pair.Intents[0], pair.Intents[1], len(pair.Mistakes), 100*pair.Rate)
		for _, mistake := range pair.Mistakes[:min(3, len(pair.Mistakes))] {
			fmt.Fprintf(w, "  %s:%d: %q is listed under %s\n", file, mistake.Line, text.Clip(mistake.Text, 100), mistake.Intent)
		}
		fmt.Fprintln(w, " ", pair.Advice)
	}
}
