// Package github connects Intake to GitHub. Webhooks and polling turn issues,
// comments, reviews and security alerts into Events; Actions become labels, one
// comment per issue, and issues for items from elsewhere.
//
// People win: Intake removes only labels that it added, a label or comment that
// a person removed never returns, and Intake never reacts to its own writes.
// Every Action is compared with what GitHub shows now, so a repeat changes nothing.
package github

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/wire"
)

const connectorName = settings.Name

// Kind puts the connector in Intake's list.
var Kind = connector.Kind{
	Name: connectorName, Title: "GitHub", Help: "The GitHub connector.",
	Traits: wire.Traits{People: true, Tracker: true},
	Hooks:  map[string]string{"/hooks/github": "github.webhook_secret"},
	Config: func() config.Section { return settings.Default() },
	New: func(section config.Section, deps connector.Deps) (connector.Connector, error) {
		return New(*section.(*settings.Config), deps)
	},
}

// The optional interfaces that the Connector has.
var _ interface {
	connector.Sink
	connector.Undoer
	connector.History
	connector.HistoryFeed
	connector.Triage
	connector.Files
	connector.Archives
	connector.Signer
} = (*Connector)(nil)

// The types of those interfaces.
type (
	Issue  = connector.Issue
	Query  = connector.Query
	Tree   = connector.Tree
	Undone = connector.Undone
)

// Connector is safe for concurrent use.
type Connector struct {
	cfg  settings.Config
	deps connector.Deps
	api  *api.Client

	rights expiringCache[right]
	// denied holds the optional endpoints that a repository or token does not offer.
	denied expiringCache[bool]
	// polled counts the repositories that are polled.
	polled atomic.Int64
	// shares holds each session's historyShare.
	shares sync.Map
}

// New makes no network call.
func New(cfg settings.Config, deps connector.Deps) (*Connector, error) {
	client, err := api.New(cfg, deps.Clock)
	if err != nil {
		return nil, err
	}
	return &Connector{
		cfg: cfg, deps: deps, api: client,
		rights: newExpiringCache[right](deps.Clock, rightsLife), denied: newExpiringCache[bool](deps.Clock, deniedLife),
	}, nil
}

// Mount adds /hooks/github, if the webhook's secret is set.
func (c *Connector) Mount(mux *http.ServeMux) {
	if c.cfg.WebhookSecret != "" {
		mux.HandleFunc("POST /hooks/github", c.serveWebhook)
	}
}

// Run polls, and finishes the look-ups that webhooks left, until ctx ends.
func (c *Connector) Run(ctx context.Context) error {
	defer c.api.Close()
	var running sync.WaitGroup
	if c.cfg.WebhookSecret != "" {
		running.Go(func() {
			c.deps.KeepTrying(ctx, "cannot look up who changed an issue", func(ctx context.Context) error { return c.deps.Bus.Work(ctx, lookupQueue, c.handleLookup) })
		})
	}
	if c.cfg.Poll > 0 {
		running.Go(func() { c.watchRepos(ctx) })
	}
	<-ctx.Done()
	running.Wait()
	return nil
}

// Close drops idle connections. Run does so itself.
func (c *Connector) Close() { c.api.Close() }
