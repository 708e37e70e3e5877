package server

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"intake/internal/connector/httpin"
)

// routeSecrets names the key that turns each route on.
var routeSecrets = map[string]string{
	"/hooks/github":       "github.webhook_secret",
	"/hooks/slack":        "slack.signing_secret",
	"/hooks/alertmanager": "http.token",
	"/hooks/grafana":      "alerts.grafana.secret or http.token",
	"/hooks/sentry":       "alerts.sentry.secret or http.token",
	"/hooks/logs":         "http.token",
	"/v1/events":          "http.token",
}

// ExplainMissing serves routes, and says why one is not there: a sender's delivery log is where its owner looks.
func ExplainMissing(routes *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asPost := http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL}
		_, pattern := routes.Handler(&asPost)
		switch secret, known := routeSecrets[r.URL.Path]; {
		case pattern != "":
			routes.ServeHTTP(w, r)
		case known:
			httpin.Refuse(w, http.StatusNotFound, "this route exists only once %s is set, in a process with its role", secret)
		default:
			httpin.Refuse(w, http.StatusNotFound, "no such route; this port takes %s, and the console is on http.admin",
				strings.Join(slices.Sorted(maps.Keys(routeSecrets)), ", "))
		}
	})
}
