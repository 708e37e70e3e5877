// Package rollout tries Intake on a repository's history, applies it there, and
// takes it back. Nothing is written unless a caller says so, every write is
// recorded before it is made, and each job can be interrupted and run again.
package rollout

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/scope"
	"intake/internal/load/repofiles"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

// maxFailuresInARow tells one issue's trouble from a cause that would fail them all.
const maxFailuresInARow = 3

// Tracker is a connector whose issues can be read and labelled.
type Tracker interface {
	connector.History
	connector.Sink
}

// ReadRepo gives a repository's files, with their contents if it can, or nil if there is no way to read them.
func ReadRepo(ctx context.Context, files connector.Files, repo string, log *slog.Logger) *scope.Repo {
	if files == nil {
		return nil
	}
	tree, err := files.Tree(ctx, repo, nil)
	if err != nil {
		return nil
	}
	names, open := repofiles.Snapshot(tree.Paths, tree.Codeowners, tree.Forms), connector.ArchivesOf(files)
	if open == nil || tree.Commit == "" {
		return names
	}
	index, err := repofiles.Download(ctx, open, repo, tree.Commit)
	if err != nil {
		log.Warn("only the names of the repository's files are used", "repo", repo, "cause", err)
		return names
	}
	return index.Join(names)
}

// annotation is the Action that the router gives an issue, open or not. Routes' labels are in it; their posts are not.
func annotation(cfg *config.Config, in *wire.Intake, origin *wire.Origin, learned router.Learned, declined []string) (wire.Action, bool) {
	router.DropUnwanted(cfg, in)
	item := router.Item{Intake: in, Place: origin.Place, Requested: in.State != wire.Open, Assigned: origin.IsAssigned(), Learned: learned, Declined: declined}
	actions := router.Route(cfg, item).Actions
	i := slices.IndexFunc(actions, func(a wire.Action) bool { return a.Kind.Verb() == wire.Annotate })
	if i < 0 {
		return wire.Action{}, false
	}
	return actions[i], true
}

// change runs write with a place's lease held and its record loaded, waits out
// limits, and stores the record however it ends.
func change(ctx context.Context, s *store.Store, deps connector.Deps, record *store.Record, write func(ctx context.Context, save func() error) error) error {
	return deps.Retry(ctx, func() error {
		return s.Hold(ctx, record.Key(), func(ctx context.Context) error {
			if err := s.LoadRecord(ctx, record); err != nil {
				return err
			}
			err := write(ctx, func() error { return s.SaveRecord(ctx, record) })
			// What was written must be recorded even after an interruption.
			saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
			defer cancel()
			if saveErr := s.SaveRecord(saving, record); saveErr != nil {
				return saveErr
			}
			return err
		})
	})
}

// Result is what happened in one place.
type Result struct {
	// Place is an issue, such as acme/shop#12, or a channel.
	Place string
	// Done says what was written or, in a dry run, would be. Left says what was not, and why.
	Done, Left string
	Err        error
}

// Tally counts the places with something Done, with something Left, and with an error.
type Tally struct {
	Done, Left, Failed int
	inARow             int
}

// add returns an error when going on is pointless.
func (t *Tally) add(ctx context.Context, r *Result) error {
	if skip, ok := errors.AsType[*wire.SkipError](r.Err); ok {
		r.Left, r.Err = skip.Reason, nil
	}
	if r.Done != "" {
		t.Done++
	}
	if r.Left != "" {
		t.Left++
	}
	switch {
	case ctx.Err() != nil:
		r.Err = nil
		return errors.New("interrupted")
	case r.Err == nil:
		t.inARow = 0
		return nil
	}
	t.Failed++
	if t.inARow++; t.inARow == maxFailuresInARow {
		return fmt.Errorf("stopped after %d failures in a row", t.inARow)
	}
	return nil
}
