// Package load does the I/O that feeds the engine: it reads the model, rules,
// packs and encoder that a configuration names.
package load

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/detect"
	"intake/internal/engine/draft"
	"intake/internal/engine/report"
	"intake/internal/load/encoder"
	"intake/internal/load/packs"
	"intake/rules"
)

// Engine is an engine.Engine and what it was made from.
type Engine struct {
	*engine.Engine
	Model   *classify.Model
	File    *ModelFile
	Options classify.Options
	encoder *encoder.Encoder
	PackSet *packs.Set
}

// Open loads the model, rules and encoder that a configuration names.
// With typeOnly, the Engine serves only TypeOnly requests, and loads sooner.
func Open(cfg *config.Config, typeOnly bool, warn func(error)) (*Engine, error) {
	e := &Engine{Options: classify.Options{Precision: cfg.Classify.Precision}}
	var err error
	if e.Options.Rules, err = Rules(cfg.Rules); err != nil {
		return nil, err
	}
	// The drafting rules take the longest, so the rest is read beside them.
	newDrafter := sync.OnceValues(func() (*draft.Drafter, error) { return draft.New(e.Options.Rules) })
	if !typeOnly {
		go func() { _, _ = newDrafter() }()
		report.Builtin()
	}
	if e.File, err = Model(cfg.Classify.Model); err != nil {
		return nil, err
	}
	e.Model = e.File.Types
	detection := detect.Config{Cache: packs.Cache(packs.DefaultCacheDir())}
	if cfg.NATS.Dir == bus.InMemory {
		detection.Cache = nil
	}
	if e.encoder = Encoder(cfg.Classify.Encoder, warn); e.encoder != nil {
		e.Options.Encoder, detection.Encoder = e.encoder, e.encoder
	}
	types, err := classify.New(e.Model, e.Options)
	if err != nil {
		return nil, errors.Join(err, e.Close())
	}
	var drafter *draft.Drafter
	if !typeOnly {
		if drafter, err = newDrafter(); err != nil {
			return nil, errors.Join(err, e.Close())
		}
		for _, warning := range drafter.Warnings() {
			warn(warning)
		}
	}
	e.Engine = engine.New(types, drafter, cfg)
	e.Labels = e.File.Labels
	e.PackSet = packs.New(e.Engine, detection)
	if !typeOnly {
		if err := e.PackSet.Add(context.Background(), cfg.FacetPacks()...); err != nil {
			return nil, errors.Join(err, e.Close())
		}
	}
	for _, detector := range e.Packs() {
		for _, warning := range detector.Pack().Warnings {
			warn(warning)
		}
	}
	return e, nil
}

// Close releases the encoder.
func (e *Engine) Close() error { return e.encoder.Close() }

// Encoder gives nil when dir is "", and after a warning when the encoder cannot be used. A nil one may be closed.
func Encoder(dir string, warn func(error)) *encoder.Encoder {
	if dir == "" {
		return nil
	}
	opened, err := encoder.Open(dir)
	if err != nil {
		warn(fmt.Errorf("answering without the encoder: %w", err))
	}
	return opened
}

// Rules lays a team's directory over the built-in rules.
func Rules(dir string) (fs.FS, error) {
	if dir == "" {
		return rules.FS, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	return overlay{os.DirFS(dir)}, nil
}

type overlay struct{ own fs.FS }

func (o overlay) Open(name string) (fs.File, error) {
	if name != "." {
		if file, err := o.own.Open(name); !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	return rules.FS.Open(name)
}
