package main

import (
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/app/items"
	"intake/internal/engine/digest"
	"intake/internal/text"
)

func newDigestCommand() *cobra.Command {
	var q items.DigestQuery
	cmd := &cobra.Command{
		Use: "digest", Short: "Sum up what came in: counts, themes, noisy errors and what waits", Args: cobra.NoArgs,
		Example: "  intake digest\n  intake digest --period 30d --project acme/shop --json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := q.Check(); err != nil {
				return usageError{err}
			}
			client, err := itemsClient(cmd)
			if err != nil {
				return err
			}
			d, err := client.Digest(cmd.Context(), q)
			if err != nil {
				return err
			} else if wantsJSON(cmd) {
				return printJSON(cmd.OutOrStdout(), d)
			}
			d.Before = d.Before.Local()
			return printLine(cmd.OutOrStdout(), []byte(strings.Join(digest.Paragraphs(d, terminal{}), "\n\n")))
		},
	}
	addConfigFlag(cmd)
	addServerFlag(cmd)
	cmd.Flags().Bool("json", false, "print the API's JSON")
	addParameterFlags(cmd, items.Parameters(&q))
	return cmd
}

// terminal is plain text.
type terminal struct{}

func (terminal) Bold(inert string) string    { return inert }
func (terminal) Link(label, _ string) string { return label }
func (terminal) Bullet() string              { return "  -" }

func (terminal) Prose(words string, limit int) string {
	if words = text.OneLine(text.Printable(words)); len(words) > limit {
		return text.Clip(words, limit) + "…"
	}
	return words
}
