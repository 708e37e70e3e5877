package main

import (
	"intake/connectors/alerts"
	"intake/connectors/github"
	"intake/connectors/slack"
	"intake/internal/connector"
)

// connectors is the one list of outside services. Routes open their issues in its first tracker.
var connectors = connector.Kinds{
	github.Kind,
	slack.Kind,
	alerts.Kind,
}
