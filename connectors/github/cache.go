package github

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jonboulle/clockwork"
)

const maxCached = 10_000

// expiringCache keeps each answer for a fixed time.
// It does not use expirable.LRU, whose goroutine cannot be stopped.
type expiringCache[T any] struct {
	clock   clockwork.Clock
	ttl     time.Duration
	entries *lru.Cache[string, cacheEntry[T]]
}

type cacheEntry[T any] struct {
	value T
	until time.Time
}

func newExpiringCache[T any](clock clockwork.Clock, ttl time.Duration) expiringCache[T] {
	entries, _ := lru.New[string, cacheEntry[T]](maxCached) // fails only for a size below 1
	return expiringCache[T]{clock, ttl, entries}
}

func (c expiringCache[T]) get(key string) (value T, ok bool) {
	if entry, _ := c.entries.Get(key); c.clock.Now().Before(entry.until) {
		return entry.value, true
	}
	return value, false
}

func (c expiringCache[T]) put(key string, value T) {
	c.entries.Add(key, cacheEntry[T]{value, c.clock.Now().Add(c.ttl)})
}
