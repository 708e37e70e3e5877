package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/bus"
	"intake/internal/text"
	"intake/internal/wire"
)

// pipelineSubjects show what becomes of every input.
var pipelineSubjects = []string{wire.RoutedPrefix + ">", wire.ToPrefix + ">", bus.ActionPrefix + ">", wire.DeadPrefix + ">"}

func newTailCommand() *cobra.Command {
	format := oneOf("block", "json")
	cmd := &cobra.Command{
		Use:     "tail [SUBJECT]",
		Short:   "Show Intakes, writes and dead letters as they happen",
		Example: "  intake tail\n  intake tail 'intake.routed.security.>' --format json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, subjects []string) error {
			b, _, err := joinBus(cmd)
			if err != nil {
				return err
			}
			defer b.Close()
			show := (&narrator{out: cmd.OutOrStdout()}).show
			defaults := pipelineSubjects
			if format.value == "json" {
				show = func(m *bus.RawMessage) error { return printLine(cmd.OutOrStdout(), m.Data) }
				defaults = pipelineSubjects[:1]
			}
			if len(subjects) == 0 {
				subjects = defaults
			}
			messages, err := b.Subscribe(subjects...)
			if err != nil {
				return usagef("%v", err)
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "Listening on", strings.Join(subjects, " "))
			return messages.Each(cmd.Context(), show)
		},
	}
	addConfigFlag(cmd)
	cmd.Flags().Var(&format, "format", "block, or json for one Intake per line")
	return cmd
}

// narrator prints messages for a person to read.
type narrator struct {
	out io.Writer
	// last is the revision that was shown last. If it arrives on another subject, only that subject is printed.
	last string
}

func (n *narrator) show(m *bus.RawMessage) error {
	var in wire.Intake
	var action wire.Action
	var line string
	switch {
	case strings.HasPrefix(m.Subject, wire.DeadPrefix):
		line = fmt.Sprintf("\n── %s\n%s", m.Subject, text.Printable(m.Header(bus.ReasonHeader)))
	case strings.HasPrefix(m.Subject, bus.ActionPrefix) && json.Unmarshal(m.Data, &action) == nil:
		line = describeAction(&action)
	case json.Unmarshal(m.Data, &in) != nil || in.Schema == 0:
		line = fmt.Sprintf("\n── %s\n%s", m.Subject, text.Printable(text.Mask(string(m.Data))))
	case n.last == fmt.Sprint(in.Source, in.ID, in.Revision):
		line = "» also on " + m.Subject
	default:
		n.last = fmt.Sprint(in.Source, in.ID, in.Revision)
		line = fmt.Sprintf("\n── %s\n%s\n%s", m.Subject, headline(&in), strings.TrimRight(in.Block(), "\n"))
	}
	_, err := fmt.Fprintln(n.out, line)
	return err
}

// headline is an item's opening words and its verdict.
func headline(in *wire.Intake) string {
	opening, _, _ := strings.Cut(strings.TrimSpace(in.Title+"\n"+in.Body), "\n")
	facts := verdictLine(in)
	if in.State != wire.Open {
		facts += ", " + string(in.State)
	}
	if in.Count > 1 {
		facts += fmt.Sprintf(", %d times", in.Count)
	}
	return fmt.Sprintf("%q (%s)", text.Clip(opening, 100), facts)
}

func verdictLine(in *wire.Intake) string {
	if in.Sure {
		return fmt.Sprintf("%s, sure at %.2f", in.Type, in.Confidence)
	}
	return fmt.Sprintf("%s, not sure at %.2f", in.Type, in.Confidence)
}

func describeAction(action *wire.Action) string {
	if action.Held {
		return "» would " + text.Printable(action.String()) + " (dry run)"
	}
	return "» will " + text.Printable(action.String())
}
