package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/connectors/slack"
	"intake/internal/config"
	"intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/ops/doctor"
	"intake/internal/wire"
)

func init() { commands = append(commands, newDoctorCommand) }

func newDoctorCommand() *cobra.Command {
	format := choice{value: "text", choices: []string{"text", "json"}}
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check NATS, files, tokens, permissions, channels and labels, and say how to fix each",
		Long:  "Check all that the configuration names, before intake serve or beside it. Nothing is written.\nIt exits with 1 if any check fails.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := loadConfig(cmd)
			if err != nil {
				failure := doctor.Fail("configuration", err, "Correct the file; docs/configuration.md describes every key.")
				return reportFindings(cmd.OutOrStdout(), format.value, []wire.Finding{failure})
			}
			ctx := cmd.Context()
			return reportFindings(hideSecrets(cmd.OutOrStdout(), cfg.Secrets()), format.value, slices.Concat(
				doctor.NATS(ctx, cfg),
				[]wire.Finding{checkModel(cfg)},
				doctor.Packs(cfg),
				[]wire.Finding{doctor.Encoder(cfg.Classify.Encoder)},
				doctor.LogFiles(cfg.Alerts.Files),
				checkGitHub(ctx, cfg),
				checkSlack(ctx, cfg),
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

// checkModel loads the model with the rules that it runs on.
func checkModel(cfg *config.Config) wire.Finding {
	model, err := openModel(cfg.Classify.Model)
	if err != nil {
		return doctor.Fail("model", err, "Make the file with intake train, or remove classify.model to use the built-in one.")
	}
	rules, err := openRules(cfg.Rules)
	if err == nil {
		_, err = draft.New(rules)
	}
	if err == nil {
		_, err = classify.New(model, classify.Options{Rules: rules, Precision: cfg.Classify.Precision})
	}
	if err != nil {
		return doctor.Fail("rules", err, "Correct that file, or remove it to use the built-in one.")
	}
	return doctor.Pass("model", "%s", cmp.Or(cfg.Classify.Model, "built in"))
}

// routeTargets lists one kind of place that routes write to.
func routeTargets(routes []config.Route, target func(config.Route) string) (targets []string) {
	for _, route := range routes {
		if place := target(route); place != "" {
			targets = append(targets, place)
		}
	}
	return targets
}

func checkGitHub(ctx context.Context, cfg *config.Config) []wire.Finding {
	repos := routeTargets(cfg.Routes, func(route config.Route) string { return route.Issue.Repo })
	if !cfg.GitHub.Enabled() && len(repos) == 0 {
		return []wire.Finding{doctor.Pass("GitHub", "not set up")}
	}
	connector, err := github.New(cfg.GitHub, nil, nil, nil)
	if err != nil {
		return []wire.Finding{doctor.Fail("GitHub", err, "Check github.api_url, and that the App's key is the PEM file that GitHub gave.")}
	}
	return connector.Check(ctx, repos...)
}

func checkSlack(ctx context.Context, cfg *config.Config) []wire.Finding {
	channels := routeTargets(cfg.Routes, func(route config.Route) string { return route.Slack })
	if !cfg.Slack.Enabled() && len(channels)+len(cfg.Slack.Channels) == 0 {
		return []wire.Finding{doctor.Pass("Slack", "not set up")}
	}
	connector, err := slack.New(cfg.Slack, nil, nil, nil)
	if err != nil {
		return []wire.Finding{doctor.Fail("Slack", err, "Correct slack.api_url, or remove it.")}
	}
	return connector.Check(ctx, channels...)
}
