// Command intake classifies GitHub issues, Slack messages and log alerts, and
// routes each as an [Intake] block.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// usageError is a wrong call, which exits with 2 instead of 1.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, newRootCommand()))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "intake",
		Short:         "The front door of a software team: issues, messages and alerts in, typed Intakes out",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newActionCommand(), newBackfillCommand(), newClassifyCommand(), newDeadCommand(), newDetectCommand(), newDigestCommand(),
		newDoctorCommand(), newEncoderCommand(), newEvalCommand(), newItemsCommand(), newMCPCommand(), newModelCommand(),
		newPreviewCommand(), newRoutesCommand(), newRulesCommand(), newSchemaCommand(), newServeCommand(),
		newTailCommand(), newTrainCommand(), newUndoCommand(), newVersionCommand(),
	)
	completeChoices(root)
	return root
}

// run executes the command line and returns the exit code.
func run(ctx context.Context, root *cobra.Command) int {
	started := false
	noteStart(root, &started)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	fmt.Fprintln(root.ErrOrStderr(), "intake:", err)
	if !started || errors.As(err, new(usageError)) {
		fmt.Fprintf(root.ErrOrStderr(), "Run '%s --help' for usage.\n", cmd.CommandPath())
		return 2
	}
	return 1
}

// noteStart records when a command's own code begins. Cobra's errors have no
// type, but any error before that point is about the call.
func noteStart(cmd *cobra.Command, started *bool) {
	if work := cmd.RunE; work != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return work(cmd, args)
		}
	} else if cmd.HasParent() {
		// Left alone, a group would answer an unknown subcommand with help and exit 0.
		cmd.Args = cobra.NoArgs
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	for _, sub := range cmd.Commands() {
		noteStart(sub, started)
	}
}
