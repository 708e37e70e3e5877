// Package configtest gives a test the sections of the connectors that ship.
package configtest

import (
	"intake/connectors/alerts"
	"intake/connectors/github"
	"intake/connectors/slack"
	"intake/internal/config"
	"intake/internal/connector"
)

// Kinds are the connectors that ship.
var Kinds = connector.Kinds{github.Kind, slack.Kind, alerts.Kind}

// Default is the configuration when there is no file.
func Default() *config.Config { return config.Default(Kinds.Sources()...) }

// Parse reads a configuration.
func Parse(path string, data []byte) (*config.Config, error) {
	return config.Parse(path, data, Kinds.Sources()...)
}
