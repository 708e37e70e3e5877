package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/text/spelling"
	"intake/internal/wire"
)

func init() { commands = append(commands, newServeCommand) }

const (
	workerRole = "worker"
	eventsRole = "events"
)

// roleNames maps each word of --roles to the roles that it stands for.
var roleNames = map[string][]string{
	workerRole: {workerRole}, eventsRole: {eventsRole},
	wire.GitHub: {wire.GitHub}, wire.Slack: {wire.Slack}, wire.Alerts: {wire.Alerts},
	"connectors": {wire.GitHub, wire.Slack, wire.Alerts, eventsRole},
	"all":        {wire.GitHub, wire.Slack, wire.Alerts, eventsRole, workerRole},
}

func newServeCommand() *cobra.Command {
	var roleWords []string
	var demo, write bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the pipeline: connectors, worker and router",
		Long: "Run the pipeline. With no configuration it embeds a NATS server, stores its data in ./data,\n" +
			"and writes nothing to GitHub or Slack.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if demo {
				return runDemo(cmd)
			}
			roles, err := parseRoles(roleWords)
			if err != nil {
				return err
			}
			cfg, err := loadConfig(cmd)
			if err != nil {
				return err
			}
			if write {
				cfg.GitHub.Write, cfg.Slack.Write = cfg.GitHub.HasCredentials(), cfg.Slack.BotToken != ""
				if !cfg.GitHub.Write && !cfg.Slack.Write {
					return usagef("--write needs github.token, github.app or slack.bot_token in the configuration")
				}
			}
			s, err := newService(cmd.Context(), cfg, roles, cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			return s.run(cmd.Context())
		},
	}
	addConfigFlag(cmd)
	cmd.Flags().StringSliceVar(&roleWords, "roles", []string{"all"}, "what this process runs: worker, github, slack, alerts, events, connectors or all")
	cmd.Flags().BoolVar(&demo, "demo", false, "send sample payloads through a pipeline that stores nothing and contacts nobody")
	cmd.Flags().BoolVar(&write, "write", false, "turn github.write and slack.write on")
	for _, other := range []string{"config", "roles", "write"} {
		cmd.MarkFlagsMutuallyExclusive("demo", other)
	}
	return cmd
}

func parseRoles(words []string) ([]string, error) {
	var roles []string
	for _, word := range words {
		named, ok := roleNames[strings.ToLower(strings.TrimSpace(word))]
		if !ok {
			return nil, usagef("--roles: unknown role %q; %s", word, spelling.Advice(word, slices.Sorted(maps.Keys(roleNames))))
		}
		roles = append(roles, named...)
	}
	if len(roles) == 0 {
		return nil, usagef("--roles names no role")
	}
	return slices.Compact(slices.Sorted(slices.Values(roles))), nil
}
