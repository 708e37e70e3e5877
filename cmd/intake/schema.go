package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/spf13/cobra"

	"intake/internal/config/schema"
	"intake/internal/text/spelling"
)

func newSchemaCommand() *cobra.Command {
	schemas := map[string]func() (*jsonschema.Schema, error){
		"event": schema.Event, "intake": schema.Intake,
		"config": func() (*jsonschema.Schema, error) { return schema.Config(connectors.Sources()) },
	}
	known := slices.Sorted(maps.Keys(schemas))
	return &cobra.Command{
		Use:       "schema event|intake|config",
		Short:     "Print the JSON Schema of an Event, an Intake or the configuration",
		Example:   "  intake schema config > intake.schema.json",
		Args:      cobra.ExactArgs(1),
		ValidArgs: known,
		RunE: func(cmd *cobra.Command, args []string) error {
			generate, ok := schemas[strings.ToLower(args[0])]
			if !ok {
				return usagef("unknown schema %q; %s", args[0], spelling.Advice(args[0], known))
			}
			generated, err := generate()
			if err != nil {
				return err
			}
			return printJSON(cmd.OutOrStdout(), generated)
		},
	}
}
