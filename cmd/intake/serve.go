package main

import (
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"intake/internal/app"
	"intake/internal/config"
)

func newServeCommand() *cobra.Command {
	var roleWords []string
	var demo, write bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the pipeline: connectors, worker and router",
		Long: "Run the pipeline. With no configuration it embeds a NATS server, stores its data in ./data,\n" +
			"and writes nothing outside.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if demo {
				return runDemo(cmd)
			}
			roles, err := app.ParseRoles(roleWords, connectors)
			if err != nil {
				return usagef("--roles: %w", err)
			}
			cfg, err := loadConfig(cmd)
			if err != nil {
				return err
			}
			if write {
				if err := enableWrites(cfg); err != nil {
					return err
				}
			}
			if cfg.NATS.URL == "" {
				go limitMemory(cmd.Context())
			}
			s, err := newApp(cmd, cfg, roles)
			if err != nil {
				return err
			}
			return s.Run(cmd.Context())
		},
	}
	addConfigFlag(cmd)
	cmd.Flags().StringSliceVar(&roleWords, "roles", []string{"all"}, "what this process runs: "+english.WordSeries(app.RoleWords(connectors), "or"))
	cmd.Flags().BoolVar(&demo, "demo", false, "send sample payloads through a pipeline that stores nothing and contacts nobody")
	cmd.Flags().BoolVar(&write, "write", false, "turn writing on in every connector that has credentials")
	for _, other := range []string{"config", "roles", "write"} {
		cmd.MarkFlagsMutuallyExclusive("demo", other)
	}
	return cmd
}

func newApp(cmd *cobra.Command, cfg *config.Config, roles []string) (*app.App, error) {
	for _, warning := range cfg.Warnings() {
		warnTo(cmd)(warning)
	}
	return app.New(cmd.Context(), app.Options{Config: cfg, Kinds: connectors, Roles: roles, Log: newLogger(cmd.ErrOrStderr(), cfg.Log), Warn: warnTo(cmd)})
}

// enableWrites turns writing on in every connector that has credentials, and fails if none has.
func enableWrites(cfg *config.Config) error {
	var needs []string
	enabled := false
	for _, source := range cfg.Sources {
		if section, ok := source.Section.(config.Writable); ok {
			needs = append(needs, section.EnableWrites()...)
			enabled = enabled || section.Writes()
		}
	}
	if !enabled {
		return usagef("--write needs %s in the configuration", english.WordSeries(needs, "or"))
	}
	return nil
}
