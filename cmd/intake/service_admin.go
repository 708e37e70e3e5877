package main

import (
	"net/http"

	"intake/internal/app/console"
	"intake/internal/app/metrics"
)

// adminRoutes starts the metrics, and returns the admin port's guarded routes.
func (s *service) adminRoutes() http.Handler {
	s.metrics = metrics.New(s.bus)
	s.bus.OnDeadLetter = s.metrics.Buried
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", s.metrics.Handler())
	mux.Handle("/", (&console.Console{Bus: s.bus, Store: s.store, Engine: s.brain.Engine}).Handler())
	return mux
}
