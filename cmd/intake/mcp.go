package main

import (
	"os"
	"slices"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"intake/internal/app/items"
	"intake/internal/app/mcp"
	"intake/internal/config"
	"intake/internal/load/packs"
)

func newMCPCommand() *cobra.Command {
	var flags engineFlags
	var agent string
	cmd := &cobra.Command{
		Use:     "mcp",
		Short:   "Serve the classifier, the packs and a server's queue to a coding agent, over standard input and output",
		Example: "  intake mcp --repo . --pack area.yaml\n  intake mcp --config intake.yaml --agent nightly",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, tree, err := flags.load(cmd)
			if err != nil {
				return err
			}
			queue, err := queueClient(cmd, cfg)
			if err != nil {
				return err
			}
			eng, err := openEngine(cmd, cfg, false)
			if err != nil {
				return err
			}
			defer eng.Close()
			if err := eng.PackSet.Add(cmd.Context(), slices.Concat(cfg.Commands, packs.Builtin)...); err != nil {
				return err
			}
			tools := &mcp.Tools{Engine: eng.Engine, Packs: eng.PackSet, Default: append(cfg.Packs, "operation")[0], Repo: tree, Queue: queue, Agent: agent}
			if err := tools.Server(cmd.Root().Version).Run(cmd.Context(), &sdk.StdioTransport{}); cmd.Context().Err() == nil {
				return err
			}
			return nil
		},
	}
	flags.add(cmd)
	addServerFlag(cmd)
	addAgentFlag(cmd, &agent)
	return cmd
}

// queueClient is nil unless a token or a server's address asks for the queue's tools.
func queueClient(cmd *cobra.Command, cfg *config.Config) (*items.Client, error) {
	address, token := serverURL(cmd), os.Getenv("INTAKE_ITEMS_TOKEN")
	if address == "" && token == "" && cfg.HTTP.ItemsToken == "" {
		return nil, nil
	}
	return items.NewClient(cfg.HTTP, address, token)
}
