package main

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"intake/internal/ops/rollout"
	"intake/internal/text"
)

// progressInterval is how often a log gets a line in place of the bar.
const progressInterval = 10 * time.Second

// withProgress returns a printResult that also shows on standard error how many of the places are done.
func withProgress(cmd *cobra.Command, places int) func(rollout.Result) {
	stderr := cmd.ErrOrStderr()
	if !isTerminal(os.Stderr) {
		done, lastReport := 0, time.Now()
		return func(result rollout.Result) {
			printResult(cmd, result)
			if done++; time.Since(lastReport) >= progressInterval {
				fmt.Fprintf(stderr, "%d of %d done\n", done, places)
				lastReport = time.Now()
			}
		}
	}
	bar := progressbar.NewOptions(places, progressbar.OptionSetWriter(stderr), progressbar.OptionShowCount())
	return func(result rollout.Result) {
		_ = bar.Clear() // a bar that cannot be drawn is no reason to stop
		printResult(cmd, result)
		_ = bar.Add(1)
	}
}

func printResult(cmd *cobra.Command, result rollout.Result) {
	if result.Done != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", result.Place, text.Printable(result.Done))
	}
	if result.Left != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: left alone: %s\n", result.Place, text.Printable(result.Left))
	}
	if result.Err != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "intake: %s: %s\n", result.Place, text.Printable(result.Err.Error()))
	}
}

// unfinished explains a job that stopped, or that failed in places.
func unfinished(tally rollout.Tally, err error) error {
	if err == nil && tally.Failed > 0 {
		err = fmt.Errorf("%d failed", tally.Failed)
	}
	if err != nil {
		return fmt.Errorf("%w; the same command goes on from here", err)
	}
	return nil
}
