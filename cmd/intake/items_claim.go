package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"intake/internal/app/index"
	"intake/internal/app/items"
)

func addAgentFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "agent", "agent", "the `NAME` that a claimed item shows as claimed_by")
}

func addLastingFlag(cmd *cobra.Command, lasting *time.Duration) {
	cmd.Flags().DurationVar(lasting, "for", 0, "how long the claim lasts (default: the server's agents.claim_for)")
}

// wholeSeconds rounds away from 0, which would mean the default.
func wholeSeconds(d time.Duration) int {
	if d < 0 {
		return -1
	}
	return int((d + time.Second - 1) / time.Second)
}

// withItemsClient is a RunE for a command that calls the API.
func withItemsClient(run func(cmd *cobra.Command, client *items.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		client, err := itemsClient(cmd)
		if err != nil {
			return err
		}
		return run(cmd, client, args)
	}
}

func newItemsClaimCommand() *cobra.Command {
	var request items.ClaimRequest
	var lasting time.Duration
	cmd := &cobra.Command{
		Use: "claim [WORDS]", Short: "Claim the oldest item that is ready, approved and unclaimed; fail if there is none", Args: cobra.MaximumNArgs(1),
		Example: "  intake items claim --agent nightly --project acme/shop --type bug\n  intake items claim acme/shop#12",
		RunE: withItemsClient(func(cmd *cobra.Command, client *items.Client, args []string) error {
			request.Search, request.Seconds = append(args, "")[0], wholeSeconds(lasting)
			claim, err := client.Claim(cmd.Context(), request)
			switch {
			case err != nil:
				return err
			case claim.Item == nil:
				return errors.New("no item is on offer: " + claim.Why)
			case wantsJSON(cmd):
				return printJSON(cmd.OutOrStdout(), claim)
			}
			return printLine(cmd.OutOrStdout(), []byte(claim.String()))
		}),
	}
	addAgentFlag(cmd, &request.Agent)
	addLastingFlag(cmd, &lasting)
	cmd.Flags().StringVar(&request.Project, "project", "", "the project's whole name")
	cmd.Flags().StringVar(&request.Source, "source", "", "the source's name")
	cmd.Flags().StringVar((*string)(&request.Type), "type", "", "the item's type")
	cmd.Flags().StringArrayVar(&request.Labels, "label", nil, "a label that it has; with several, it has them all")
	cmd.Flags().StringVar(&request.RequestID, "request-id", "", "a random `ID` of 16 characters or more, with which a repeat takes no second item")
	return cmd
}

func newItemsRenewCommand() *cobra.Command {
	var lasting time.Duration
	cmd := &cobra.Command{
		Use: "renew CLAIM", Short: "Keep a claimed item for longer", Args: cobra.ExactArgs(1),
		RunE: withItemsClient(func(cmd *cobra.Command, client *items.Client, args []string) error {
			claim, err := client.Renew(cmd.Context(), items.RenewRequest{Claim: args[0], Seconds: wholeSeconds(lasting)})
			switch {
			case err != nil:
				return err
			case wantsJSON(cmd):
				return printJSON(cmd.OutOrStdout(), claim)
			}
			return printLine(cmd.OutOrStdout(), []byte("Expires: "+claim.ExpiresAt.Format(time.RFC3339)))
		}),
	}
	addLastingFlag(cmd, &lasting)
	return cmd
}

func newItemsReleaseCommand() *cobra.Command {
	return &cobra.Command{
		Use: "release CLAIM", Short: "Give a claimed item back, to be offered again", Args: cobra.ExactArgs(1),
		RunE: withItemsClient(func(cmd *cobra.Command, client *items.Client, args []string) error {
			row, err := client.Release(cmd.Context(), items.ReleaseRequest{Claim: args[0]})
			if err != nil {
				return err
			}
			return printEnded(cmd, row)
		}),
	}
}

func newItemsFinishCommand() *cobra.Command {
	return &cobra.Command{
		Use: "finish CLAIM URL", Short: "Say that a claimed item is done, and where the result is", Args: cobra.ExactArgs(2),
		RunE: withItemsClient(func(cmd *cobra.Command, client *items.Client, args []string) error {
			row, err := client.Finish(cmd.Context(), items.FinishRequest{Claim: args[0], URL: args[1]})
			if err != nil {
				return err
			}
			return printEnded(cmd, row)
		}),
	}
}

func printEnded(cmd *cobra.Command, row *index.Row) error {
	if wantsJSON(cmd) {
		return printJSON(cmd.OutOrStdout(), row)
	}
	return printLine(cmd.OutOrStdout(), []byte("Status: "+items.Status(row)))
}
