package connector

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/internal/bus"
	"intake/internal/engine/comment"
	"intake/internal/store"
	"intake/internal/wire"
)

// Deps is what a Connector gets from the rest of Intake. No field is nil.
type Deps struct {
	Bus   Bus
	State State
	Pacer *store.Pacer
	Clock clockwork.Clock
	Log   *slog.Logger
	// Wording words comments and replies.
	Wording *comment.Template
	// Standalone is set in a command with no store, where no worker will read a person's reply.
	Standalone bool

	// Token is http.token, for senders that cannot sign.
	Token string
	// Destinations are the connector's repositories or channels that routes write to.
	Destinations []string
	// UsesApproval is set when agents or routes depend on whether a triager wrote an item.
	UsesApproval bool
}

// Bus stores Events, and the jobs that a connector leaves for later so that it can answer a sender at once.
type Bus interface {
	Publish(ctx context.Context, events ...wire.Event) error
	// Enqueue takes the repository or channel that the job will call. Work serves those at the same time.
	Enqueue(ctx context.Context, queue, destination string, data []byte) error
	Work(ctx context.Context, queue string, handle func(ctx context.Context, data []byte) error) error
}

// State is the part of the store that a connector may use. Items and records are read-only here.
type State interface {
	Get(ctx context.Context, name string, into any) (bool, error)
	Put(ctx context.Context, name string, value any) error
	PutOnce(ctx context.Context, name string, value, into any) error
	Note(ctx context.Context, name string, value any) error
	Noted(ctx context.Context, name string, into any) (bool, error)
	DropNote(ctx context.Context, name string) error
	Lead(ctx context.Context, name string, work func(context.Context) error) error

	Began() time.Time
	Item(ctx context.Context, source, id string) (*store.Item, error)
	EachItem(ctx context.Context, source string, visit func(*store.Item)) error
	LoadRecord(ctx context.Context, r *store.Record) error
	Written(ctx context.Context, source, id string, kind wire.ActionKind, place wire.Place) (wire.Written, error)
}

// Online gives a Connector the fleet's bus and store.
func Online(b *bus.Bus, s *store.Store, log *slog.Logger) Deps {
	return Deps{Bus: b, State: s, Pacer: s.Pacer(), Clock: b.Clock, Log: log, Wording: comment.BuiltIn()}
}

// Offline is for a command that has neither: the Connector can check, read and write, and remembers nothing.
func Offline(log *slog.Logger) Deps {
	pacer := store.NewLocalPacer()
	return Deps{Bus: offline{}, State: offline{}, Pacer: pacer, Clock: pacer.Clock, Log: log, Wording: comment.BuiltIn(), Standalone: true}
}

// UseRules takes the wording from a team's rules directory, if there is one.
func (d *Deps) UseRules(dir string) (err error) {
	if dir == "" {
		return nil
	}
	if d.Wording, err = comment.Load(os.DirFS(dir)); err != nil {
		return fmt.Errorf("rules: %w", err)
	}
	return nil
}

var errOffline = errors.New("there is no bus")

type offline struct{}

func (offline) Publish(context.Context, ...wire.Event) error          { return errOffline }
func (offline) Enqueue(context.Context, string, string, []byte) error { return errOffline }
func (offline) Work(context.Context, string, func(context.Context, []byte) error) error {
	return errOffline
}
func (offline) Lead(context.Context, string, func(context.Context) error) error { return errOffline }

func (offline) Get(context.Context, string, any) (bool, error)            { return false, nil }
func (offline) Put(context.Context, string, any) error                    { return nil }
func (offline) PutOnce(context.Context, string, any, any) error           { return nil }
func (offline) EachItem(context.Context, string, func(*store.Item)) error { return nil }
func (offline) Note(context.Context, string, any) error                   { return nil }
func (offline) Noted(context.Context, string, any) (bool, error)          { return false, nil }
func (offline) DropNote(context.Context, string) error                    { return nil }
func (offline) Began() time.Time                                          { return time.Time{} }
func (offline) Item(context.Context, string, string) (*store.Item, error) { return nil, nil }
func (offline) LoadRecord(context.Context, *store.Record) error           { return nil }
func (offline) Written(context.Context, string, string, wire.ActionKind, wire.Place) (wire.Written, error) {
	return wire.Written{}, nil
}
