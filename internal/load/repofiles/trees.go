package repofiles

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"intake/internal/bus"
	"intake/internal/engine/scope"
)

const (
	// capacity is how many repositories are kept; the least recently used goes first.
	capacity = 64
	// freshFor is how long a commit is taken to be the head, and retryAfter how long a failure stands.
	freshFor   = 30 * time.Second
	retryAfter = 5 * time.Minute
	// maxWait is how long, in all, items wait for one read. While a read has outlasted it,
	// the next ones get only shortWait, so that many hanging repositories cost little more than one.
	maxWait   = 1500 * time.Millisecond
	shortWait = 20 * time.Millisecond
)

// List is the names of a repository's files at a commit.
type List struct {
	*scope.Repo
	// Commit is empty for a repository that has none yet.
	Commit string
}

// Fetch reads one repository. It returns nil when the commit is the one that it read last time.
type Fetch func(context.Context) (*List, error)

// Cache keeps the file lists of the repositories that items come from. A slow or absent
// service delays an item by a moment at most. It is safe for concurrent use.
type Cache struct {
	open func(repo string) Fetch
	log  *slog.Logger

	life    context.Context
	end     context.CancelFunc
	reading sync.WaitGroup

	mu      sync.Mutex
	entries *lru.Cache[string, *entry]
	// overdue counts the reads in progress that have outlasted maxWait.
	overdue int
}

type entry struct {
	fetch  Fetch
	tree   *List
	expiry time.Time
	// waiting ends when the read in progress does, or has taken too long.
	waiting context.Context
	busy    bool
	// failed is set when the last read failed, and then nobody waits for the next.
	failed bool
	// warned is what was last logged about CODEOWNERS.
	warned string
}

// NewCache makes a Cache that calls open once for each repository that it keeps.
func NewCache(open func(repo string) Fetch, log *slog.Logger) *Cache {
	life, end := context.WithCancel(context.Background())
	entries, _ := lru.New[string, *entry](capacity)
	return &Cache{open: open, log: log, life: life, end: end, entries: entries}
}

// Close ends the reads in progress.
func (c *Cache) Close() {
	c.end()
	c.reading.Wait()
}

// Get returns a repository's files as last read, or nil, and reports whether a read is in progress.
func (c *Cache) Get(ctx context.Context, repo string) (list *List, reading bool) {
	c.mu.Lock()
	e, known := c.entries.Get(strings.ToLower(repo))
	if !known {
		e = &entry{fetch: c.open(repo)}
		c.entries.Add(strings.ToLower(repo), e)
	}
	if !e.busy && time.Now().After(e.expiry) {
		c.read(repo, e)
	}
	waiting := e.waiting
	c.mu.Unlock()
	select {
	case <-waiting.Done():
	case <-ctx.Done():
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return e.tree, e.busy
}

func (c *Cache) patience(e *entry) time.Duration {
	switch {
	case e.failed:
		return 0
	case c.overdue > 0:
		return shortWait
	}
	return maxWait
}

// read starts a read. The caller holds mu.
func (c *Cache) read(repo string, e *entry) {
	patience := c.patience(e)
	waiting, stopWaiting := context.WithCancel(c.life)
	e.waiting, e.busy = waiting, true
	var ended, overdue bool
	timer := time.AfterFunc(patience, func() {
		defer stopWaiting()
		c.mu.Lock()
		defer c.mu.Unlock()
		if overdue = !ended && patience == maxWait; overdue {
			c.overdue++
		}
	})
	c.reading.Go(func() {
		defer stopWaiting()
		defer timer.Stop()
		var tree *List
		err := bus.Guard(func() (err error) { tree, err = e.fetch(c.life); return err })
		c.mu.Lock()
		defer c.mu.Unlock()
		if ended = true; overdue {
			c.overdue--
		}
		e.busy, e.failed, e.expiry = false, err != nil, time.Now().Add(freshFor)
		if err != nil {
			e.expiry = time.Now().Add(retryAfter)
			c.log.Info("scope hints go without the repository's latest files", "repo", repo, "cause", err)
		} else if tree != nil {
			if skipped := tree.OwnersWarning(); skipped != nil && skipped.Error() != e.warned {
				c.log.Warn("owners may be wrong", "repo", repo, "cause", skipped)
				e.warned = skipped.Error()
			}
			e.tree = tree
		}
	})
}
