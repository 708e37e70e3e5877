// Package console is the page on the admin port, and the JSON routes that are
// private to it. It keeps no state of its own, so any member of a fleet can serve it.
package console

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"intake/internal/app/index"
	"intake/internal/app/retrain"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector/httpin"
	"intake/internal/engine"
	"intake/internal/store"
	"intake/internal/wire"
)

//go:embed web
var web embed.FS

// policy lets the page run only its own files, and make no markup from a string.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

const (
	requestTimeout = 15 * time.Second
	maxRequest     = 1 << 20
)

// Console serves the page. It must stand behind the admin port's guard.
type Console struct {
	Bus    *bus.Bus
	Store  *store.Store
	Index  *index.Index
	Engine *engine.Engine
	Config *config.Config
	Labels *retrain.LabelModels
	Ledger *retrain.Ledger
}

// Handler serves the page at / and all that it loads under /console/.
func (c *Console) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, web, "web/index.html") })
	mux.Handle("GET /console/web/{file...}", http.StripPrefix("/console/", http.FileServerFS(web)))
	for pattern, handle := range map[string]func(*http.Request) (any, error){
		"GET /console/status": c.status, "GET /console/items": c.items, "GET /console/item": c.item,
		"GET /console/sources": c.sources, "GET /console/charts": c.charts, "GET /console/dead": c.deadLetters,
		"POST /console/correct": c.correct, "POST /console/retry": c.retry, "POST /console/try": c.try,
		"POST /console/inbox": c.inbox, "GET /console/waiting": c.waiting, "POST /console/preview": c.preview,
		"GET /console/menus": c.menus, "GET /console/worth": c.worth, "POST /console/drop": c.drop,
		"POST /console/decide": c.decide, "POST /console/outcomes": c.outcomes,
	} {
		mux.Handle(pattern, c.answer(handle))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "Cross-Origin-Resource-Policy": "same-origin", "X-Frame-Options": "DENY",
			"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		mux.ServeHTTP(w, r)
	})
}

// refusal is the asker's mistake; any other error is an outage.
type refusal struct {
	error
	status int
}

func refuse(status int, format string, args ...any) error {
	return refusal{fmt.Errorf(format, args...), status}
}

func (c *Console) answer(handle func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		value, err := handle(r.WithContext(ctx))
		var data []byte
		if err == nil {
			data, err = wire.Encode(value)
		}
		if err != nil {
			refused := refusal{status: http.StatusServiceUnavailable}
			errors.As(err, &refused)
			httpin.Refuse(w, refused.status, "%s", c.Bus.Redact(err.Error()))
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(c.Bus.RedactJSON(data)) // the page has gone
	}
}

func decode(r *http.Request, into any) error {
	err := json.NewDecoder(r.Body).Decode(into)
	if errors.As(err, new(*http.MaxBytesError)) {
		return refuse(http.StatusRequestEntityTooLarge, "the text is larger than the limit of %d bytes", maxRequest)
	} else if err != nil {
		return refuse(http.StatusBadRequest, "malformed JSON: %w", err)
	}
	return nil
}
