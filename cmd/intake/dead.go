package main

import (
	"fmt"
	"math"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"intake/internal/bus"
	"intake/internal/text"
)

func newDeadCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "dead", Short: "List, read and retry what could not be handled"}
	addConfigFlag(cmd)
	cmd.AddCommand(newDeadListCommand(),
		eachDeadLetter("show", "Print a dead letter's reason and its whole message", showDeadLetter),
		eachDeadLetter("retry", "Send dead letters back to the stage that gave up on them", func(cmd *cobra.Command, b *bus.Bus, letter bus.DeadLetter) error {
			if err := b.Retry(cmd.Context(), letter); err != nil {
				return err
			}
			return printLine(cmd.OutOrStdout(), fmt.Appendf(nil, "%d is back on %s", letter.Sequence, text.Printable(letter.Subject)))
		}),
		eachDeadLetter("drop", "Delete dead letters for good", func(cmd *cobra.Command, b *bus.Bus, letter bus.DeadLetter) error {
			if err := b.Drop(cmd.Context(), letter); err != nil {
				return err
			}
			return printLine(cmd.OutOrStdout(), fmt.Appendf(nil, "%d is deleted", letter.Sequence))
		}))
	return cmd
}

func newDeadListCommand() *cobra.Command {
	format := oneOf("text", "json")
	cmd := &cobra.Command{
		Use: "list", Short: "List dead letters, the oldest first", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			b, _, err := joinBus(cmd)
			if err != nil {
				return err
			}
			defer b.Close()
			letters, err := b.DeadLetters(cmd.Context(), math.MaxInt)
			switch {
			case err != nil:
				return err
			case format.value == "json":
				return printJSON(cmd.OutOrStdout(), letters)
			case len(letters) == 0:
				return printLine(cmd.ErrOrStderr(), []byte("There are no dead letters."))
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "NUMBER\tTIME\tSTAGE\tSUBJECT\tREASON")
			for _, l := range letters {
				fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", l.Sequence, l.At.UTC().Format(time.RFC3339), l.Stage,
					text.Printable(l.Subject), text.Printable(text.Clip(l.Reason, 120)))
			}
			return table.Flush()
		},
	}
	cmd.Flags().Var(&format, "format", "how to print the list")
	return cmd
}

// eachDeadLetter makes a command that does one thing to the dead letters that it is given.
func eachDeadLetter(name, short string, do func(*cobra.Command, *bus.Bus, bus.DeadLetter) error) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use: name + " NUMBER... | --all", Short: short,
		RunE: func(cmd *cobra.Command, args []string) error {
			if all == (len(args) > 0) {
				return usagef("give numbers from intake dead list, or --all")
			}
			var sequences []uint64
			for _, arg := range args {
				sequence, err := strconv.ParseUint(arg, 10, 64)
				if err != nil || sequence == 0 {
					return usagef("%q is not a number from intake dead list", arg)
				}
				sequences = append(sequences, sequence)
			}
			b, _, err := joinBus(cmd)
			if err != nil {
				return err
			}
			defer b.Close()
			if all {
				letters, err := b.DeadLetters(cmd.Context(), math.MaxInt)
				if err != nil {
					return err
				}
				for _, letter := range letters {
					sequences = append(sequences, letter.Sequence)
				}
			}
			for _, sequence := range sequences {
				letter, err := b.DeadLetter(cmd.Context(), sequence)
				if err == nil {
					err = do(cmd, b, letter)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "every dead letter")
	return cmd
}

func showDeadLetter(cmd *cobra.Command, _ *bus.Bus, letter bus.DeadLetter) error {
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "Number: %d\nTime: %s\nStage: %s\nSubject: %s\nReason: %s\n\n%s\n",
		letter.Sequence, letter.At.UTC().Format(time.RFC3339), letter.Stage,
		text.Printable(letter.Subject), text.Printable(letter.Reason), forTerminal(cmd.OutOrStdout(), letter.Data))
	return err
}
