package repofiles

import (
	"context"
	"errors"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// downloadEvery is the least time between two downloads of a repository by the whole fleet.
	downloadEvery = time.Hour
	// loadTimeout bounds the reading of a stored copy.
	loadTimeout = time.Minute
	maxTrouble  = 300
)

// refresh is one attempt to bring a shelf up to the repository's head.
type refresh struct {
	*Library
	shelf *shelf
	head  string
	// loaded releases the items that wait for the stored copy.
	loaded func()

	// record is the fleet's, as last read.
	record store.CodeIndex
	// tried is the commit of the stored copy that was last read.
	tried    string
	noMemory bool
}

// run takes the stored copy, and downloads if that is due. While another process downloads, it waits for that copy.
func (r *refresh) run(ctx context.Context) error {
	for {
		if err := r.catchUp(ctx); err != nil || !r.isDue() {
			return err
		}
		r.loaded()
		err := r.store.Hold(ctx, "code of "+strings.ToLower(r.shelf.repo), func(ctx context.Context) error {
			if err := r.catchUp(ctx); err != nil || !r.isDue() {
				return err
			}
			return r.download(ctx)
		})
		if !errors.Is(err, bus.ErrBusy) || !bus.Sleep(ctx, time.Second) {
			return err
		}
	}
}

// catchUp reads the record, and the stored copy if that is new. A copy that cannot be read counts as none.
func (r *refresh) catchUp(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	if r.record, err = r.store.CodeIndex(ctx, r.shelf.repo); err != nil {
		return err
	}
	commit := r.record.Commit
	if commit == r.tried || commit == r.commitOn(r.shelf) {
		return nil
	}
	if r.tried, r.noMemory = commit, !r.hasRoom(r.shelf, r.record.Memory); r.noMemory {
		return nil
	}
	encoded, cause := r.store.Code(ctx, r.shelf.repo)
	var index *Index
	if cause == nil {
		index, cause = decodeIndex(encoded)
	}
	if cause != nil {
		r.log.Info("cannot read the stored index of a repository's code", "repo", r.shelf.repo, "cause", cause)
	} else {
		r.noMemory = !r.shelve(r.shelf, index)
	}
	return nil
}

func (r *refresh) isDue() bool {
	isPointless := r.noMemory || r.record.TooLarge == r.head || r.commitOn(r.shelf) == r.head
	return !isPointless && !r.store.Clock.Now().Before(r.record.NextAt)
}

// download builds the index and stores its copy. Only the store's errors are returned; the record holds any other.
func (r *refresh) download(ctx context.Context) error {
	began := r.store.Clock.Now().UTC()
	err := r.edit(ctx, func(record *store.CodeIndex) {
		// One interrupted download is made again at once. After a second, it may be what ends the process.
		if record.Downloading {
			record.NextAt = began.Add(downloadEvery)
		}
		record.Downloading = true
	})
	if err != nil {
		return err
	}
	index, opened, cause := fetch(ctx, r.shelf.open, r.shelf.repo, r.head, r.limits, r.site)
	if cause == nil {
		cause = r.keep(ctx, index)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if cause != nil {
		r.log.Warn("the repository's latest code has no stored index", "repo", r.shelf.repo, "cause", cause)
	}
	return r.edit(ctx, func(record *store.CodeIndex) {
		record.Downloading, record.Trouble, record.Passing, record.NextAt = false, "", false, began.Add(downloadEvery)
		if cause == nil {
			return
		}
		record.Trouble = text.Clip(cause.Error(), maxTrouble)
		if errors.Is(cause, errTooLarge) {
			record.TooLarge = r.head
		} else if record.Passing = !wire.IsPermanent(cause); record.Passing && !opened {
			record.NextAt = began.Add(retryAfter)
		}
	})
}

func (r *refresh) keep(ctx context.Context, index *Index) error {
	if index.Size() > r.memory {
		return tooLarge("the index", r.memory)
	}
	r.noMemory = !r.shelve(r.shelf, index)
	r.log.Info("indexed a repository's code", "repo", r.shelf.repo, "commit", r.head, "bytes", index.Size())
	return r.store.PutCode(ctx, r.shelf.repo, r.head, index.encode(), index.Size())
}

func (r *refresh) edit(ctx context.Context, edit func(*store.CodeIndex)) error {
	return r.store.EditCodeIndex(ctx, r.shelf.repo, func(record *store.CodeIndex) {
		edit(record)
		r.record = *record
	})
}

// outcome says why the shelf has no index, should it have none, and whether a later refresh may bring one.
func (r *refresh) outcome(err error) (state State, expected bool) {
	switch {
	case err != nil:
		return Failed, true
	case r.noMemory:
		return NoMemory, false
	case r.record.Downloading:
		return Fetching, true
	case r.record.Trouble != "" && r.record.TooLarge != "" && !r.record.Passing:
		return TooLarge, false
	}
	// With no trouble on record, the stored copy could not be read, and is made again within the hour.
	return Failed, r.record.Passing || r.record.Trouble == "" && r.shelf.index == nil
}
