package repofiles

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
)

const (
	// MaxMemory is what one process spends on the indexes of all repositories.
	MaxMemory = 512 << 20
	// checkEvery is how often a process that lacks an index looks for it in the store.
	checkEvery = 30 * time.Second
	// loadWait is how long, in all, items wait for a stored copy to load. None waits for a download.
	loadWait = 500 * time.Millisecond
	// An index that has gone unused for yieldAfter gives its memory to another, and after forgetAfter it is dropped anyway.
	yieldAfter  = time.Hour
	forgetAfter = 7 * 24 * time.Hour
)

// Open starts the download of a commit's files.
type Open func(ctx context.Context, repo, commit string) (*Archive, error)

// State says whether a process has a repository's index, or why not.
type State string

// The states.
const (
	Ready    State = "ready"
	Fetching State = "fetching"
	Failed   State = "failed"
	TooLarge State = "too_large"
	NoMemory State = "no_memory"
)

// Library holds the indexes of the repositories that items come from. It gets each in the background,
// from the fleet's stored copy or else by a download. It is safe for concurrent use.
type Library struct {
	store  *store.Store
	log    *slog.Logger
	limits limits
	memory int64
	site   *site

	life    context.Context
	end     context.CancelFunc
	working sync.WaitGroup

	mu      sync.Mutex
	shelves map[string]*shelf
}

// shelf is one repository's place in a Library, whose mu guards all but repo and open.
type shelf struct {
	repo string
	open Open

	index *Index
	// state is how the last refresh ended.
	state State
	// busy is set during a refresh, and expected when a later one may bring the index.
	busy, expected  bool
	usedAt, checkAt time.Time
	// loading ends when the stored copy, if any, has been read, or that has taken too long.
	loading context.Context
}

// NewLibrary makes an empty Library, which the caller must Close.
func NewLibrary(s *store.Store, log *slog.Logger) *Library {
	life, end := context.WithCancel(context.Background())
	return &Library{
		store: s, log: log, limits: standardLimits, memory: MaxMemory, site: newSite(),
		life: life, end: end, shelves: map[string]*shelf{},
	}
}

// Close ends the downloads in progress.
func (l *Library) Close() {
	l.end()
	l.working.Wait()
}

// Get gives the latest index that there is of a repository, or nil, and reports whether a better one is on its way.
func (l *Library) Get(ctx context.Context, repo, head string, open Open) (index *Index, coming bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.shelves[strings.ToLower(repo)]
	if s == nil {
		s = &shelf{repo: repo, open: open, state: Fetching}
		l.shelves[strings.ToLower(repo)] = s
	}
	s.usedAt = l.store.Clock.Now()
	if !s.busy && s.index.commit() != head && !s.usedAt.Before(s.checkAt) {
		l.startRefresh(s, head)
	}
	if loading := s.loading; s.index == nil {
		l.mu.Unlock()
		select {
		case <-loading.Done():
		case <-ctx.Done():
		}
		l.mu.Lock()
	}
	return s.index, s.index.commit() != head && (s.busy || s.expected)
}

// startRefresh is called with mu held.
func (l *Library) startRefresh(s *shelf, head string) {
	loading, loaded := context.WithTimeout(l.life, loadWait)
	s.busy, s.loading = true, loading
	l.working.Go(func() {
		defer loaded()
		r := refresh{Library: l, shelf: s, head: head, loaded: loaded}
		err := bus.Guard(func() error { return r.run(l.life) })
		if err != nil && l.life.Err() == nil {
			l.log.Warn("cannot get the index of a repository's code from NATS", "repo", s.repo, "error", err)
		}
		l.mu.Lock()
		defer l.mu.Unlock()
		s.busy, s.checkAt = false, l.store.Clock.Now().Add(checkEvery)
		s.state, s.expected = r.outcome(err)
		if s.index != nil && !s.expected && r.record.NextAt.After(s.checkAt) {
			s.checkAt = r.record.NextAt
		}
	})
}

func (l *Library) commitOn(s *shelf) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return s.index.commit()
}

// shelve keeps an index if there is memory for it.
func (l *Library) shelve(s *shelf, index *Index) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	fits := l.makeRoom(s, index.Size())
	if fits {
		s.index = index
	}
	return fits
}

func (l *Library) hasRoom(s *shelf, size int64) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.makeRoom(s, size)
}

// makeRoom drops idle indexes until one of this size fits on a shelf. It leaves those
// in use, or busy repositories would take each other's place without end.
func (l *Library) makeRoom(s *shelf, size int64) bool {
	for size <= l.memory {
		free := l.memory
		var idlest *shelf
		for _, other := range l.shelves {
			if other == s || other.index == nil {
				continue
			}
			if free -= other.index.Size(); idlest == nil || other.usedAt.Before(idlest.usedAt) {
				idlest = other
			}
		}
		if size <= free {
			return true
		}
		if l.store.Clock.Since(idlest.usedAt) < yieldAfter {
			break
		}
		delete(l.shelves, strings.ToLower(idlest.repo))
	}
	return false
}

// Run drops unused indexes, here and in the store, until ctx ends.
func (l *Library) Run(ctx context.Context) error {
	for ok := true; ok; ok = bus.SleepOn(ctx, l.store.Clock, time.Hour) {
		if err := l.store.KeepCodeIndexes(ctx, l.forgetUnused()); err != nil && ctx.Err() == nil {
			l.log.Info("unused indexes of code stay for another hour", "cause", err)
		}
	}
	return nil
}

func (l *Library) forgetUnused() (kept []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for key, s := range l.shelves {
		if l.store.Clock.Since(s.usedAt) > forgetAfter {
			delete(l.shelves, key)
		} else {
			kept = append(kept, s.repo)
		}
	}
	return kept
}

// Status describes one repository's index in this process.
type Status struct {
	Repo   string
	State  State
	Memory int64
}

// Statuses lists the repositories that items have lately come from.
func (l *Library) Statuses() (all []Status) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, s := range l.shelves {
		if s.index != nil {
			all = append(all, Status{s.repo, Ready, s.index.Size()})
		} else {
			all = append(all, Status{Repo: s.repo, State: s.state})
		}
	}
	return all
}
