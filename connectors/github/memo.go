package github

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

const maxMemos = 10_000

// memo caches answers until they expire. Its zero value is ready.
// It does not use expirable.LRU, whose goroutine cannot be stopped.
type memo[T any] struct {
	once    sync.Once
	entries *lru.Cache[string, memoEntry[T]]
}

type memoEntry[T any] struct {
	value T
	until time.Time
}

func (m *memo[T]) cache() *lru.Cache[string, memoEntry[T]] {
	m.once.Do(func() { m.entries, _ = lru.New[string, memoEntry[T]](maxMemos) })
	return m.entries
}

func (m *memo[T]) get(key string) (value T, ok bool) {
	if entry, _ := m.cache().Get(key); time.Now().Before(entry.until) {
		return entry.value, true
	}
	return value, false
}

func (m *memo[T]) put(key string, value T, life time.Duration) {
	m.cache().Add(key, memoEntry[T]{value, time.Now().Add(life)})
}
