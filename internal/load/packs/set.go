// Package packs reads packs, caches what is learned from them, and reloads them as their files change.
// A file that has gone bad is refused, and its last good version stays.
package packs

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"intake/internal/engine"
	"intake/internal/engine/detect"
)

// Set feeds an Engine its packs. It is safe for concurrent use.
type Set struct {
	engine *engine.Engine
	config detect.Config

	mu sync.Mutex
	// stamps tell how each file looked when it was last read, good or bad.
	stamps map[string]string
}

// New makes an empty Set.
func New(e *engine.Engine, config detect.Config) *Set {
	return &Set{engine: e, config: config, stamps: map[string]string{}}
}

// Add loads the packs, by built-in name or file, that the Set does not have yet.
func (s *Set) Add(ctx context.Context, names ...string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range names {
		if s.engine.Packs()[name] == nil {
			if err := s.load(ctx, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// Refresh loads again the files that have changed, or with all set every pack.
// It names those that it loaded; the error tells of those that it refused.
func (s *Set) Refresh(ctx context.Context, all bool) (loaded []string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(s.engine.Packs())) {
		if !all && stamp(name) == s.stamps[name] {
			continue
		}
		if refused := s.load(ctx, name); refused != nil {
			err = errors.Join(err, refused)
		} else {
			loaded = append(loaded, name)
		}
	}
	return loaded, err
}

func (s *Set) load(ctx context.Context, name string) error {
	s.stamps[name] = stamp(name)
	detector, err := Load(ctx, name, s.config)
	if err != nil {
		return err
	}
	packs := engine.Packs{}
	maps.Copy(packs, s.engine.Packs())
	packs[name] = detector
	s.engine.UsePacks(packs)
	return nil
}

func stamp(name string) string {
	info, err := os.Stat(name)
	if err != nil || slices.Contains(Builtin, name) {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}
