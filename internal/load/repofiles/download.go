package repofiles

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"intake/internal/bus"
)

const (
	downloadTimeout = 10 * time.Minute
	// silenceTimeout ends a download that brings nothing.
	silenceTimeout = time.Minute
	// buildsAtOnce bounds the time that indexing takes from items.
	buildsAtOnce = 2
	// turnPatience is how long, in all, a download may wait for the network before it gives its turn to another.
	turnPatience = 500 * time.Millisecond
)

// site is where indexes are built. A slow download keeps its half-built index while others take its turn, so memory is bounded apart.
type site struct {
	turns  chan struct{}
	memory int64
	used   atomic.Int64
}

func newSite() *site { return &site{turns: make(chan struct{}, buildsAtOnce), memory: MaxMemory} }

// Download indexes a commit's files, for a command that keeps nothing.
func Download(ctx context.Context, open Open, repo, commit string) (*Index, error) {
	index, _, err := fetch(ctx, open, repo, commit, standardLimits, newSite())
	return index, err
}

// fetch downloads and indexes a commit, and reports whether the archive began to arrive.
func fetch(ctx context.Context, open Open, repo, commit string, limit limits, at *site) (_ *Index, opened bool, _ error) {
	ctx, cancel := context.WithTimeoutCause(ctx, downloadTimeout, fmt.Errorf("the download took more than %v", downloadTimeout))
	defer cancel()
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	silence := time.AfterFunc(silenceTimeout, func() { abandon(errors.New("the download brought nothing for a minute")) })
	defer silence.Stop()
	archive, err := open(ctx, repo, commit)
	if err != nil {
		return nil, false, causeOf(ctx, err)
	}
	defer archive.Close()
	silence.Stop()

	body := &turnTaker{ReadCloser: archive.ReadCloser, done: ctx.Done(), turns: at.turns, silence: silence}
	defer body.release()
	paced := *archive
	paced.ReadCloser = body
	var index *Index
	err = bus.Guard(func() error {
		into := newIndexer(limit)
		into.site = at
		defer into.hold(0)
		if err := unpack(&paced, into); err != nil {
			return causeOf(ctx, err)
		}
		index = into.index(Source{Commit: commit, FilesURL: archive.FilesURL, Public: archive.Public})
		return nil
	})
	return index, true, err
}

func causeOf(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// turnTaker hands out a download's bytes only while it has a turn. One that is slow or hangs
// gives the turn up and queues again, so that it delays no other repository.
type turnTaker struct {
	io.ReadCloser
	done    <-chan struct{}
	turns   chan struct{}
	silence *time.Timer

	hasTurn bool
	// waited is the time that the network has taken in this turn.
	waited time.Duration
}

func (t *turnTaker) Read(p []byte) (int, error) {
	var yield *time.Timer
	if t.hasTurn {
		yield = time.AfterFunc(turnPatience-t.waited, func() { <-t.turns })
	}
	began := time.Now()
	t.silence.Reset(silenceTimeout)
	n, err := t.ReadCloser.Read(p)
	t.silence.Stop()
	t.waited += time.Since(began)
	if t.hasTurn = t.hasTurn && yield.Stop(); t.hasTurn {
		return n, err
	}
	select {
	case t.turns <- struct{}{}:
		t.hasTurn, t.waited = true, 0
		return n, err
	case <-t.done:
		return 0, context.Canceled
	}
}

func (t *turnTaker) release() {
	if t.hasTurn {
		<-t.turns
	}
}
