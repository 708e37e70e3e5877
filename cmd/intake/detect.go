package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/engine/detect"
	"intake/internal/learn"
	"intake/internal/load/repofiles"
	"intake/internal/text"
)

func newDetectCommand() *cobra.Command {
	var flags packFlags
	var threshold float64
	var rows bool
	var repo string
	cmd := &cobra.Command{
		Use:   "detect --pack NAME|FILE [TEXT]",
		Short: "Find which of a pack's intents a text has, and its slots",
		Long: "Find which of a pack's intents a text has, and its slots. Without TEXT it reads standard input.\n" +
			"With --jsonl it reads rows that have a text, from standard input or a file, and writes a JSON line for each.",
		Example: `  intake detect --pack operation "check if the login hook is correct"
  intake detect --pack examples/shop.yaml --jsonl < messages.jsonl`,
		RunE: func(cmd *cobra.Command, args []string) error {
			var options detect.Options
			if err := flags.check(); err != nil {
				return err
			}
			if cmd.Flags().Changed("threshold") {
				if options.Threshold = &threshold; !(threshold >= 0 && threshold <= 1) {
					return usagef("--threshold must be from 0 to 1, not %v", threshold)
				}
			}
			if rows && len(args) > 1 {
				return usagef("--jsonl reads one file, or standard input")
			}
			if repo != "" {
				tree, err := repofiles.ReadCheckout(repo, repofiles.Unignored)
				if err != nil {
					return err
				}
				options.Exists = tree.Has
			}
			detector, done, err := flags.open(cmd)
			defer done()
			if err != nil {
				return err
			}
			if rows {
				return detectRows(cmd, detector, options, args)
			}
			message, err := messageOf(cmd, args)
			if err != nil {
				return err
			}
			result := detector(message, options)
			return flags.print(cmd, result, func(w io.Writer) { printDetection(w, result) })
		},
	}
	flags.add(cmd)
	flags.addModel(cmd)
	cmd.Flags().Float64Var(&threshold, "threshold", 0, "the confidence below which the intent is null (default: the pack's own, or 0.7)")
	cmd.Flags().BoolVar(&rows, "jsonl", false, "read rows (JSON lines or CSV) and write a JSON line for each")
	cmd.Flags().StringVar(&repo, "repo", "", "a checkout in which to look for what the text names")
	return cmd
}

func messageOf(cmd *cobra.Command, args []string) (string, error) {
	message := strings.Join(args, " ")
	if len(args) == 0 || message == "-" {
		var err error
		if message, err = readText("standard input", cmd.InOrStdin()); err != nil {
			return "", err
		}
	}
	if strings.TrimSpace(message) == "" {
		return "", usagef("there is no text; give it as an argument or on standard input")
	}
	return message, nil
}

func detectRows(cmd *cobra.Command, detector detectFunc, options detect.Options, args []string) error {
	name, in, err := openInput(cmd, args)
	if err != nil {
		return err
	}
	defer in.Close()
	return answerRows(cmd, name, in, func(row learn.Row, _ int, rowErr error) any {
		answer := struct {
			ID string `json:"id,omitempty"`
			detect.Result
			Error string `json:"error,omitempty"`
		}{ID: row.ID, Result: detector(row.Title+"\n"+row.Body, options)}
		if rowErr != nil {
			answer.Error = rowErr.Error()
		}
		return answer
	})
}

func printDetection(w io.Writer, r detect.Result) {
	section := func(name string, lines ...string) {
		for _, line := range lines {
			if line != "" {
				fmt.Fprintf(w, "%-13s%s\n", name, text.Printable(line))
				name = ""
			}
		}
	}
	section("intent:", *cmp.Or(r.Intent, new("null")))
	section("confidence:", fmt.Sprintf("%.2f (%s)", r.Confidence, r.Level))
	section("combination:", strings.Join(r.Combination, " + "))
	section("slots:", fieldLines(r.Slots)...)
	section("missing:", strings.Join(r.Missing, ", "))
	section("prompt:", r.Prompt)
	section("response:", r.Response)
	section("subject:", r.Subject)
	section("info:", fieldLines(r.Info)...)
	section("signals:", r.Signals...)
	if r.Intent == nil {
		var lines []string
		for _, s := range r.Suggestions {
			lines = append(lines, fmt.Sprintf("%s (%.2f)", s.Intent, s.Confidence))
		}
		section("suggestions:", lines...)
	}
}

func fieldLines(fields map[string]any) []string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		lines = append(lines, name+" = "+detect.Show(fields[name]))
	}
	return lines
}
