package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"intake/internal/app/index"
	"intake/internal/app/items"
	"intake/internal/text"
)

func newItemsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "items", Short: "List, search, read and claim a running Intake's items"}
	addConfigFlag(cmd)
	addServerFlag(cmd)
	cmd.PersistentFlags().Bool("json", false, "print the API's JSON")
	cmd.AddCommand(
		listingItems(&cobra.Command{
			Use: "list", Short: "List items, the newest first", Args: cobra.NoArgs,
			Example: "  intake items list --project acme/shop --type bug --ready --claimed=false",
		}),
		listingItems(&cobra.Command{
			Use: "search WORDS...", Short: "List the items with some words, a quoted phrase or an issue's number", Args: cobra.MinimumNArgs(1),
			Example: "  intake items search coupon '\"total is wrong\"'\n  intake items search acme/shop#12",
		}),
		newItemsGetCommand(), newItemsClaimCommand(), newItemsRenewCommand(), newItemsReleaseCommand(), newItemsFinishCommand())
	return cmd
}

func addServerFlag(cmd *cobra.Command) {
	cmd.PersistentFlags().String("url", "", "the server's `URL` (default $INTAKE_URL, or the configuration's http.listen); $INTAKE_ITEMS_TOKEN may hold its token")
}

// itemsClient reaches the server that addServerFlag's flag, the environment or the configuration names.
func itemsClient(cmd *cobra.Command) (*items.Client, error) {
	cfg, err := loadConfig(cmd)
	if err != nil {
		return nil, err
	}
	return items.NewClient(cfg.HTTP, serverURL(cmd), os.Getenv("INTAKE_ITEMS_TOKEN"))
}

func serverURL(cmd *cobra.Command) string {
	return cmp.Or(cmd.Flag("url").Value.String(), os.Getenv("INTAKE_URL"))
}

func wantsJSON(cmd *cobra.Command) bool { return cmd.Flag("json").Value.String() == "true" }

// addParameterFlags gives a command a flag for each parameter but the search.
func addParameterFlags(cmd *cobra.Command, parameters []items.Parameter) {
	for _, p := range parameters {
		if p.Name == "q" {
			continue
		}
		help := strings.ToLower(p.Help[:1]) + strings.TrimSuffix(p.Help[1:], ".")
		if flag := cmd.Flags().VarPF(p, strings.ReplaceAll(p.Name, "_", "-"), "", help); p.Type() == "bool" {
			flag.NoOptDefVal = "true"
		}
	}
}

// listingItems gives a command a flag for each filter, and searches for its arguments.
func listingItems(cmd *cobra.Command) *cobra.Command {
	var q index.Query
	addParameterFlags(cmd, items.Parameters(&q))
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		q.Search = strings.Join(words, " ")
		if err := q.Check(); err != nil {
			return usageError{err}
		}
		client, err := itemsClient(cmd)
		if err != nil {
			return err
		}
		page, err := client.List(cmd.Context(), q)
		switch {
		case err != nil:
			return err
		case wantsJSON(cmd):
			return printJSON(cmd.OutOrStdout(), page)
		case len(page.Rows) == 0:
			return printLine(cmd.ErrOrStderr(), []byte("No items match."))
		}
		if err := printItems(cmd.OutOrStdout(), page.Rows); err != nil || page.Next == "" {
			return err
		}
		return printLine(cmd.ErrOrStderr(), fmt.Appendf(nil, "%d of %d. For the next page, add --cursor %s", len(page.Rows), page.Total, page.Next))
	}
	return cmd
}

func printItems(out io.Writer, rows []*index.Row) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ARRIVED\tSOURCE\tID\tPROJECT\tTYPE\tSTATUS\tTITLE")
	for _, row := range rows {
		cells := []string{row.ArrivedAt.Format(time.RFC3339), row.Source, row.ID, items.IssueName(row), string(row.Type), items.Status(row), text.Clip(row.Headline, 80)}
		for i, cell := range cells {
			cells[i] = cmp.Or(text.OneLine(text.Printable(cell)), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}

func newItemsGetCommand() *cobra.Command {
	return &cobra.Command{
		Use: "get {SOURCE ID | OWNER/REPO#NUMBER}", Short: "Print an item's text and its block, marked as untrusted", Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			client, err := itemsClient(cmd)
			if err != nil {
				return err
			}
			if len(args) == 1 {
				if args, err = findIssue(cmd, client, args[0]); err != nil {
					return err
				}
			}
			item, err := client.Get(cmd.Context(), args[0], args[1])
			if err != nil {
				return err
			}
			return printItem(cmd, item)
		},
	}
}

// findIssue gives the source and id of an issue such as acme/shop#12.
func findIssue(cmd *cobra.Command, client *items.Client, name string) ([]string, error) {
	if strings.Index(name, "#") < 1 {
		return nil, usageError{fmt.Errorf("%q is not an issue such as acme/shop#12; name any other item by its source and id", name)}
	}
	page, err := client.List(cmd.Context(), index.Query{Search: name})
	if err != nil {
		return nil, err
	}
	for _, row := range page.Rows {
		if strings.EqualFold(items.IssueName(row), name) {
			return []string{row.Source, row.ID}, nil
		}
	}
	return nil, fmt.Errorf("Intake has no issue %s", name)
}

func printItem(cmd *cobra.Command, item *items.Item) error {
	out := cmd.OutOrStdout()
	if wantsJSON(cmd) {
		return printJSON(out, item)
	}
	return printLine(out, []byte(item.Text))
}
