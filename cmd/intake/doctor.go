package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"intake/internal/ops/doctor"
	"intake/internal/wire"
)

func newDoctorCommand() *cobra.Command {
	format := oneOf("text", "json")
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check NATS, files, tokens, permissions, channels and labels, and say how to fix each",
		Long:  "Check all that the configuration names, before intake serve or beside it. Nothing is written.\nIt exits with 1 if any check fails.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := loadConfig(cmd)
			if err != nil {
				failure := wire.Fail("configuration", err, "Correct the file, or set the variables that it names; docs/configuration.md describes every key.")
				return reportFindings(cmd.OutOrStdout(), format.value, []wire.Finding{failure})
			}
			ctx := cmd.Context()
			return reportFindings(hideSecrets(cmd.OutOrStdout(), cfg.Secrets()), format.value, slices.Concat(
				doctor.Clamped(cfg),
				doctor.NATS(ctx, cfg),
				doctor.Model(cfg),
				doctor.Packs(cfg),
				doctor.Routes(cfg),
				[]wire.Finding{doctor.Encoder(cfg.Classify.Encoder)},
				doctor.Connectors(ctx, cfg, connectors),
			))
		},
	}
	addConfigFlag(cmd)
	cmd.Flags().Var(&format, "format", "how to print the findings")
	return cmd
}

func reportFindings(out io.Writer, format string, findings []wire.Finding) (err error) {
	if format == "json" {
		err = printJSON(out, findings)
	} else {
		err = doctor.Print(out, findings)
	}
	if failed := slices.DeleteFunc(slices.Clone(findings), func(f wire.Finding) bool { return f.OK }); len(failed) > 0 {
		return fmt.Errorf("%d of %d checks failed", len(failed), len(findings))
	}
	return err
}
