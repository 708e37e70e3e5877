package connector

import (
	"context"
	"net/http"
	"time"

	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// Kind is all that the rest of Intake knows of a service.
type Kind struct {
	// Name is the role, subject token, configuration key and metric label.
	Name string
	// Title is the name for people, and Help describes the configuration's section.
	Title, Help string
	Traits      wire.Traits
	// Hooks names, for each HTTP path that the connector may mount, the setting that turns it on.
	Hooks map[string]string
	// Config gives the section with its defaults.
	Config func() config.Section
	// New takes a section that Config made. It makes no network call.
	New func(config.Section, Deps) (Connector, error)
}

// Connector is one outside service. It is safe for concurrent use.
type Connector interface {
	// Mount adds the routes that receive webhooks.
	Mount(*http.ServeMux)
	// Run polls or listens until ctx ends.
	Run(context.Context) error
	// Check tries the settings for intake doctor, and writes nothing.
	Check(context.Context) []wire.Finding
}

// Sink is a Connector that writes. Its section must be a config.Writable.
type Sink interface {
	// Apply brings a place to what an Action wants. It updates written as it goes.
	// It calls save directly before each write, after any wait for its pace. If save
	// fails, as it does for an Action that is overtaken, it returns without writing.
	Apply(ctx context.Context, action *wire.Action, written *wire.Written, save func() error) error
}

// Undoer is a Sink that can take its writes back.
type Undoer interface {
	// Undo takes back what the record says was written since a time, and updates
	// record.Written. It may be repeated after a failure.
	Undo(ctx context.Context, record *store.Record, since time.Time, save func() error) (Undone, error)
}

// Undone lists, in words, the writes that were taken back and those that were left because a person has touched them.
type Undone struct{ Taken, Left []string }

// Signer is a Connector that can sign a webhook as its service would, for the demo.
type Signer interface {
	Sign(request *http.Request, body []byte)
}

// Kinds is the list of connectors.
type Kinds []Kind

// Sources gives each Kind a new section, for a configuration to be read into.
func (kinds Kinds) Sources() config.Sources {
	sources := make(config.Sources, len(kinds))
	for i, kind := range kinds {
		sources[i] = config.Source{Name: kind.Name, Title: kind.Title, Help: kind.Help, Traits: kind.Traits, Section: kind.Config()}
	}
	return sources
}

// Open makes a Kind's Connector from a configuration.
func (kind Kind) Open(cfg *config.Config, deps Deps) (Connector, error) {
	deps.Log, deps.Token, deps.Destinations = deps.Log.With("connector", kind.Name), cfg.HTTP.Token, cfg.Destinations(kind.Name)
	deps.UsesApproval = cfg.UsesApproval()
	if err := deps.UseRules(cfg.Rules); err != nil {
		return nil, err
	}
	return kind.New(cfg.Sources.Named(kind.Name).Section, deps)
}

// Open makes every Connector, by name.
func (kinds Kinds) Open(cfg *config.Config, deps Deps) (map[string]Connector, error) {
	opened := map[string]Connector{}
	for _, kind := range kinds {
		c, err := kind.Open(cfg, deps)
		if err != nil {
			return nil, err
		}
		opened[kind.Name] = c
	}
	return opened, nil
}
