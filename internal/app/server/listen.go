// Package server holds Intake's own listeners: /v1/events, the admin port, and
// the request subject on NATS.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"intake/internal/connector/httpin"
)

// Listener is an HTTP server that has bound its port and is not serving yet.
type Listener struct {
	socket net.Listener
	server *http.Server
}

// Listen binds the address that a configuration key gives.
func Listen(key, address string, handler http.Handler, log *slog.Logger) (*Listener, error) {
	socket, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; set %s to another address", err, key)
	}
	return &Listener{socket, &http.Server{
		Handler:           httpin.Bounded(handler),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}}, nil
}

// URL is where the Listener answers.
func (l *Listener) URL() string { return "http://" + l.socket.Addr().String() }

// Close gives up the port of a Listener that will not be run.
func (l *Listener) Close() error { return l.socket.Close() }

// Run serves until ctx ends, and then finishes the requests in progress.
func (l *Listener) Run(ctx context.Context) error {
	failed := make(chan error, 1)
	go func() { failed <- l.server.Serve(l.socket) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if err := l.server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return l.server.Close()
}
