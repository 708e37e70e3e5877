package main

import (
	"slices"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"intake/internal/app/mcp"
	"intake/internal/load/packs"
)

func newMCPCommand() *cobra.Command {
	var flags engineFlags
	cmd := &cobra.Command{
		Use:     "mcp",
		Short:   "Serve the classifier and the packs to a coding agent, over standard input and output",
		Example: "  intake mcp --repo . --pack area.yaml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, tree, err := flags.load(cmd)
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
			tools := &mcp.Tools{Engine: eng.Engine, Packs: eng.PackSet, Default: append(cfg.Packs, "operation")[0], Repo: tree}
			if err := tools.Server(cmd.Root().Version).Run(cmd.Context(), &sdk.StdioTransport{}); cmd.Context().Err() == nil {
				return err
			}
			return nil
		},
	}
	flags.add(cmd)
	return cmd
}
