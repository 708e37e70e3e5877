package repofiles

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/scope"
)

const (
	// capacity is how many repositories are kept; the longest unused goes first.
	capacity = 64
	// freshFor is how long a commit is taken to be the head, and retryAfter how long a failure stands.
	freshFor   = 30 * time.Second
	retryAfter = 5 * time.Minute
	// patience is how long, in all, items wait for one read.
	patience = 2 * time.Second
)

// Fetch reads one repository. It returns nil when the commit is the one that it read last time.
type Fetch func(context.Context) (*scope.Repo, error)

// Cache keeps the file lists of the repositories that items come from. A slow or absent
// service delays an item by a moment at most. It is safe for concurrent use.
type Cache struct {
	open func(repo string) Fetch
	log  *slog.Logger

	life    context.Context
	end     context.CancelFunc
	reading sync.WaitGroup

	mu      sync.Mutex
	entries map[string]*entry
}

type entry struct {
	fetch        Fetch
	tree         *scope.Repo
	used, expiry time.Time
	// waiting ends when the read in progress does, or has taken too long.
	waiting context.Context
	busy    bool
}

// NewCache makes a Cache that calls open once for each repository that it keeps.
func NewCache(open func(repo string) Fetch, log *slog.Logger) *Cache {
	life, end := context.WithCancel(context.Background())
	return &Cache{open: open, log: log, life: life, end: end, entries: map[string]*entry{}}
}

// Close ends the reads in progress.
func (c *Cache) Close() {
	c.end()
	c.reading.Wait()
}

// Get returns a repository's files as last read, or nil.
func (c *Cache) Get(ctx context.Context, repo string) *scope.Repo {
	c.mu.Lock()
	e := c.entry(repo)
	if !e.busy && e.used.After(e.expiry) {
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
	return e.tree
}

func (c *Cache) entry(repo string) *entry {
	key := strings.ToLower(repo)
	if c.entries[key] == nil {
		if len(c.entries) >= capacity {
			var oldest string
			for name, e := range c.entries {
				if oldest == "" || e.used.Before(c.entries[oldest].used) {
					oldest = name
				}
			}
			delete(c.entries, oldest)
		}
		c.entries[key] = &entry{fetch: c.open(repo)}
	}
	c.entries[key].used = time.Now()
	return c.entries[key]
}

func (c *Cache) read(repo string, e *entry) {
	waiting, done := context.WithTimeout(c.life, patience)
	e.waiting, e.busy = waiting, true
	c.reading.Go(func() {
		defer done()
		var tree *scope.Repo
		err := bus.Guard(func() (err error) { tree, err = e.fetch(c.life); return err })
		c.mu.Lock()
		defer c.mu.Unlock()
		if e.busy, e.expiry = false, time.Now().Add(freshFor); err != nil {
			e.expiry = time.Now().Add(retryAfter)
			c.log.Info("scope hints go without the repository's latest files", "repo", repo, "cause", err)
		} else if tree != nil {
			e.tree = tree
		}
	})
}
