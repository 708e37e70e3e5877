package retrain

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/router"
)

const (
	// The projects that were asked for last stay in memory, up to both of these.
	maxLoadedBytes    = 128 << 20
	maxLoadedProjects = 4096
	// loadTimeout is how long an issue waits for its project's model.
	loadTimeout = 10 * time.Second
)

// LabelModels loads each project's model when it is needed, and keeps it current. It is safe for concurrent use.
type LabelModels struct {
	Store *store.Store
	// Configured are the models from classify.model, for projects that have no stored one. With OnlyConfigured, none has.
	Configured     labels.Set
	OnlyConfigured bool
	Log            *slog.Logger

	mu       sync.Mutex
	projects *simplelru.LRU[string, *loaded]
	bytes    int
}

// loaded is one project's entry. LabelModels.mu guards size, and mu the rest.
type loaded struct {
	size int

	mu         sync.Mutex
	checkedAt  time.Time
	object     string
	model      *labels.Model
	fallenBack []string
	// known is set once the fallbacks have been read, and failing while the store cannot be.
	known, failing bool
}

// For gives what is known of a project. If the store cannot be read, that is what it was.
func (m *LabelModels) For(ctx context.Context, project string) router.Learned {
	project = strings.ToLower(project)
	entry := m.entry(project)
	entry.mu.Lock()
	defer entry.mu.Unlock()
	if m.Store.Clock.Since(entry.checkedAt) >= checkInterval {
		err := m.refresh(ctx, project, entry)
		if err != nil && !entry.failing && ctx.Err() == nil {
			m.Log.Warn("cannot load the learned labels", "repo", project, "error", err)
		}
		entry.checkedAt, entry.failing = m.Store.Clock.Now(), err != nil
	}
	learned := router.Learned{Model: entry.model, FallenBack: entry.fallenBack}
	if learned.Model == nil && entry.known {
		learned.Model = m.Configured.For(project)
	}
	return learned
}

func (m *LabelModels) refresh(ctx context.Context, project string, entry *loaded) error {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	fallbacks, err := m.Store.Fallbacks(ctx)
	if err != nil {
		return err
	}
	entry.fallenBack, entry.known = nil, true
	for _, fallback := range fallbacks.Of(project).InForce() {
		entry.fallenBack = append(entry.fallenBack, fallback.Family)
	}
	if m.OnlyConfigured {
		return nil
	}
	stored, err := m.Store.LabelModel(ctx, project)
	if err != nil || stored.Object == entry.object {
		return err
	}
	model, size, err := openLabels(ctx, m.Store, stored.Object)
	if err == nil {
		entry.object, entry.model = stored.Object, model
		m.resize(project, entry, size)
	}
	return err
}

func openLabels(ctx context.Context, s *store.Store, object string) (_ *labels.Model, size int, _ error) {
	if object == "" {
		return nil, 0, nil
	}
	data, err := s.Model(ctx, object)
	if err != nil {
		return nil, 0, err
	}
	model, err := labels.Open(data)
	return model, len(data), err
}

func (m *LabelModels) entry(project string) *loaded {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.projects == nil {
		m.projects, _ = simplelru.NewLRU(maxLoadedProjects, func(_ string, evicted *loaded) { m.bytes -= evicted.size }) // the size is positive
	}
	entry, ok := m.projects.Get(project)
	if !ok {
		entry = new(loaded)
		m.projects.Add(project, entry)
	}
	return entry
}

func (m *LabelModels) resize(project string, entry *loaded, size int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if held, _ := m.projects.Get(project); held != entry {
		return
	}
	m.bytes, entry.size = m.bytes+size-entry.size, size
	for m.bytes > maxLoadedBytes && m.projects.Len() > 1 {
		m.projects.RemoveOldest()
	}
}
