package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"intake/internal/bus"
	"intake/internal/config"
)

// defaultConfig is read when it is there and no other file is named.
const defaultConfig = "intake.yaml"

func addConfigFlag(cmd *cobra.Command) {
	cmd.PersistentFlags().StringP("config", "c", "", "the configuration `FILE` (default $INTAKE_CONFIG, or "+defaultConfig+" if it exists)")
}

// loadConfig reads the file that addConfigFlag's flag or the environment names.
func loadConfig(cmd *cobra.Command) (*config.Config, error) {
	path := cmp.Or(cmd.Flag("config").Value.String(), os.Getenv("INTAKE_CONFIG"))
	cfg, err := config.Load(cmp.Or(path, defaultConfig), connectors.Sources()...)
	if path == "" && errors.Is(err, fs.ErrNotExist) {
		return config.Default(connectors.Sources()...), nil
	}
	if err == nil {
		cmd.Root().SetErr(hideSecrets(cmd.ErrOrStderr(), cfg.Secrets()))
	}
	return cfg, err
}

// joinBus connects a command to the running Intake that its configuration describes.
func joinBus(cmd *cobra.Command) (*bus.Bus, *config.Config, error) {
	cfg, err := loadConfig(cmd)
	if err != nil {
		return nil, nil, err
	}
	b, err := bus.Join(cfg.NATS, newLogger(cmd.ErrOrStderr(), cfg.Log))
	return b, cfg, err
}
