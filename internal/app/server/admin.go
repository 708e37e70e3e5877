package server

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector/httpin"
)

// Admin serves the health checks to anyone, and guarded to those who may see it.
func Admin(token string, b *bus.Bus, guarded http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if err := b.Ready(ctx); err != nil {
			http.Error(w, "not ready: "+err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.Handle("/", guard(token, http.NewCrossOriginProtection().Handler(guarded)))
	return mux
}

// guard demands the token, as a bearer token or a password. Without one, it
// demands a loopback host name, so that a page cannot reach it by rebinding its own.
func guard(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, given, isBasic := r.BasicAuth()
		if !isBasic {
			given = strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		}
		switch {
		case token == "" && !config.IsLoopback((&url.URL{Host: r.Host}).Hostname()):
			httpin.Refuse(w, http.StatusForbidden, "use localhost in the address, or set http.admin_token")
		case token != "" && !httpin.SameSecret(token, given):
			w.Header().Set("WWW-Authenticate", `Basic realm="Intake"`)
			httpin.Refuse(w, http.StatusUnauthorized, "give http.admin_token as the password or bearer token")
		default:
			next.ServeHTTP(w, r)
		}
	})
}
