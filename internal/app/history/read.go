package history

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

// After a failure a read waits, twice as long each time.
const (
	firstRetry = time.Second
	lastRetry  = 10 * time.Minute
)

// reader reads one repository from the tracker.
type reader struct {
	*Keeper
	repo    string
	catalog *catalog
}

// progress is stored after the issues that it covers.
type progress struct {
	Cursor  json.RawMessage `json:"cursor"`
	Private bool            `json:"private,omitempty"`
	// Complete is set once the first read has reached the end.
	Complete bool `json:"complete,omitempty"`
}

// IsRead reports whether the first read of a repository has reached the end.
func IsRead(ctx context.Context, s *store.Store, source, repo string) (bool, error) {
	var saved progress
	_, err := s.Get(ctx, (&Keeper{Source: source}).key("read", repo), &saved)
	return saved.Complete, err
}

func (r *reader) run(ctx context.Context) {
	var trouble bus.Trouble
	for retry := firstRetry; ; {
		var wait time.Duration
		err := bus.Guard(func() (err error) { wait, err = r.step(ctx); return err })
		if ctx.Err() != nil {
			return
		}
		trouble.Note(r.Log, r.Store.Clock.Now(), "cannot read the history, and will try again", err, "repo", r.repo)
		if err == nil {
			retry = firstRetry
		} else {
			wait, retry = max(retry, askedWait(err)), min(2*retry, lastRetry)
		}
		if !bus.SleepOn(ctx, r.Store.Clock, wait) {
			return
		}
	}
}

func askedWait(err error) time.Duration {
	if later, ok := errors.AsType[*wire.LaterError](err); ok {
		return later.After
	}
	return 0
}

// step reads and stores one page, and says how long to rest.
func (r *reader) step(ctx context.Context) (rest time.Duration, _ error) {
	key := r.key("read", r.repo)
	var saved progress
	if _, err := r.Store.Get(ctx, key, &saved); err != nil {
		return 0, err
	}
	page, err := r.Feed.NextPage(ctx, r.repo, saved.Cursor)
	if err != nil {
		return 0, err
	}
	// A first page with issues starts a pass, which tells each its privacy.
	if startsPass := saved.Cursor == nil && len(page.Issues) > 0; page.Private != saved.Private && !startsPass {
		if err := r.setPrivate(ctx, page.Private); err != nil {
			return 0, err
		}
	}
	if err := r.keep(ctx, page.Issues); err != nil {
		return 0, err
	}
	if page.Listed != nil {
		if err := r.removeMissing(ctx, page.Listed); err != nil {
			return 0, err
		}
	}
	if bytes.Equal(page.Cursor, saved.Cursor) {
		return page.Rest, nil
	}
	if page.Complete && !saved.Complete {
		r.Log.Info("read the history", "repo", r.repo)
	}
	return page.Rest, r.Store.Put(ctx, key, progress{page.Cursor, page.Private, saved.Complete || page.Complete})
}

// keep stores a page's issues.
func (r *reader) keep(ctx context.Context, entries []connector.HistoryEntry) error {
	for i := range entries {
		r.Bus.Tidy(&entries[i].Event)
	}
	transferred, err := r.merge(ctx, entries)
	if err == nil {
		_, err = r.merge(ctx, transferred)
	}
	return err
}

// merge returns the entries that belong under the id that they had before a transfer.
func (r *reader) merge(ctx context.Context, entries []connector.HistoryEntry) (transferred []connector.HistoryEntry, _ error) {
	keys := make([]string, len(entries))
	for i := range entries {
		keys[i] = store.ItemKey(r.Source, entries[i].Event.ID)
	}
	err := r.Store.UpdateHistory(ctx, keys, func(i int, stored *store.PastIssue) {
		switch entry := entries[i]; {
		case stored.MovedTo != "":
			entry.Event.ID = stored.MovedTo
			transferred = append(transferred, entry)
		case stored.Exists() || !router.Ignores(r.Config, &entry.Event):
			r.mergeRead(stored, &entry.Event, entry.Applied)
		}
	})
	return transferred, err
}

func (r *reader) setPrivate(ctx context.Context, private bool) error {
	issues, err := r.catalog.issuesOf(ctx, r.Store, r.Source, r.repo)
	if err != nil {
		return err
	}
	var keys []string
	for id := range issues {
		keys = append(keys, store.ItemKey(r.Source, id))
	}
	return r.Store.UpdateHistory(ctx, keys, func(_ int, stored *store.PastIssue) {
		if strings.EqualFold(stored.Project, r.repo) {
			stored.Private = private
		}
	})
}

// removeMissing asks about each issue that a whole pass did not list, since it may only be newer than the pass.
func (r *reader) removeMissing(ctx context.Context, listed func(number int) bool) error {
	issues, err := r.catalog.issuesOf(ctx, r.Store, r.Source, r.repo)
	if err != nil {
		return err
	}
	for id, number := range issues {
		if listed(number) {
			continue
		}
		there, err := r.Feed.HasIssue(ctx, r.repo, number)
		if err == nil && !there {
			err = r.removeIfStillAt(ctx, id, number)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// removeIfStillAt spares an issue whose transfer has been copied meanwhile.
func (r *reader) removeIfStillAt(ctx context.Context, id string, number int) error {
	return r.Store.UpdateHistory(ctx, []string{store.ItemKey(r.Source, id)}, func(_ int, stored *store.PastIssue) {
		if stored.Number == number && strings.EqualFold(stored.Project, r.repo) {
			stored.Remove()
		}
	})
}
