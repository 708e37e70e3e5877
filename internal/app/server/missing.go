package server

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"intake/internal/connector/httpin"
)

// ExplainMissing serves routes, and says why one is not there: a sender's delivery log is where its owner looks.
// settings names, for each path, the key that turns it on.
func ExplainMissing(routes *http.ServeMux, settings map[string]string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asPost := http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL}
		_, pattern := routes.Handler(&asPost)
		switch secret, known := settings[r.URL.Path]; {
		case pattern != "":
			routes.ServeHTTP(w, r)
		case known:
			httpin.Refuse(w, http.StatusNotFound, "this route exists only once %s is set, in a process with its role", secret)
		default:
			httpin.Refuse(w, http.StatusNotFound, "no such route; this port takes %s, and the console is on http.admin",
				strings.Join(slices.Sorted(maps.Keys(settings)), ", "))
		}
	})
}
