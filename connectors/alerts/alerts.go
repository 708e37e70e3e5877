// Package alerts turns Alertmanager, Grafana and Sentry webhooks, and logs sent
// over HTTP or OTLP or written to files, into Events.
//
// An alert, a Sentry issue or an error in a log keeps one id however often it
// comes back. A sender receives 200, and a file's offset moves, only once the
// Events are stored.
package alerts

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/connector/httpin"
	"intake/internal/wire"
)

// Limits on a body, packed or unpacked. Senders drop what is refused, so these are generous.
const (
	maxWebhook = 16 << 20
	maxLogs    = 32 << 20
)

const connectorName = "alerts"

// Kind puts the connector in Intake's list.
var Kind = connector.Kind{
	Name: connectorName, Title: "Alerts", Help: "Alert webhooks and logs.",
	Hooks: map[string]string{
		"/hooks/alertmanager": "http.token",
		"/hooks/grafana":      "alerts.grafana.secret or http.token",
		"/hooks/sentry":       "alerts.sentry.secret or http.token",
		"/hooks/logs":         "http.token",
		"/v1/logs":            "http.token",
	},
	Config: func() config.Section { return defaultConfig() },
	New: func(section config.Section, deps connector.Deps) (connector.Connector, error) {
		return New(*section.(*Config), deps)
	},
}

// Connector receives alerts and logs.
type Connector struct {
	cfg  Config
	deps connector.Deps
	// traceWait is how long the beginning of a trace waits for the request that has the rest.
	traceWait time.Duration

	aliases aliasCache
}

// New makes a Connector. Senders that don't sign must carry deps.Token as a bearer token.
func New(cfg Config, deps connector.Deps) (*Connector, error) {
	if cfg.Grafana.Secret != "" && cfg.Grafana.SignatureHeader == "" {
		return nil, errors.New("alerts.grafana.signature_header is empty, so no signature could be checked")
	}
	for _, file := range cfg.Files {
		if !doublestar.ValidatePathPattern(file.Path) {
			return nil, fmt.Errorf("alerts.files: %q is not a valid pattern", file.Path)
		}
	}
	return &Connector{cfg: cfg, deps: deps, traceWait: defaultTraceWait}, nil
}

// Mount adds the routes that have a secret or a token to guard them.
func (c *Connector) Mount(mux *http.ServeMux) {
	mount := func(name string, signed *signature, handle bodyHandler) {
		switch {
		case signed != nil && signed.secret != "":
			mux.Handle("POST /hooks/"+name, withBody(maxWebhook, signed.require(handle)))
		case c.deps.Token != "":
			mux.Handle("POST /hooks/"+name, httpin.Bearer(c.deps.Token, withBody(maxWebhook, handle)))
		}
	}
	grafana := c.cfg.Grafana
	mount("alertmanager", nil, c.serveGroup("alertmanager"))
	mount("grafana", &signature{grafana.Secret, grafana.SignatureHeader, grafana.TimestampHeader}, c.serveGroup("grafana"))
	mount("sentry", &signature{secret: c.cfg.Sentry.Secret, header: "Sentry-Hook-Signature"}, c.serveSentry)
	if c.deps.Token != "" {
		mux.Handle("POST /hooks/logs", httpin.Bearer(c.deps.Token, http.HandlerFunc(c.serveLogs)))
		mux.Handle("POST /v1/logs", c.otlpRoute())
	}
}

type bodyHandler func(w http.ResponseWriter, r *http.Request, body []byte)

func withBody(limit int64, handle bodyHandler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, ok := httpin.Body(w, r, limit); ok {
			handle(w, r, body)
		}
	})
}

// receipt is the answer to a webhook.
type receipt struct {
	Items     int    `json:"items"`
	Truncated int    `json:"truncated_alerts,omitempty"`
	Ignored   string `json:"ignored,omitempty"`
}

// accept stores events and only then answers.
func (c *Connector) accept(w http.ResponseWriter, r *http.Request, events []wire.Event, answer any) {
	if len(events) > 0 {
		if err := c.deps.Bus.Publish(r.Context(), events...); err != nil {
			c.notStored(w, r, err)
			return
		}
	}
	httpin.Answer(w, http.StatusOK, answer)
}

func (c *Connector) notStored(w http.ResponseWriter, r *http.Request, err error) {
	c.deps.Log.Warn("alerts not stored", "route", r.URL.Path, "error", err)
	httpin.NotStored(w, err)
}
