package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/detect"
	"intake/internal/engine/draft"
	"intake/internal/load/encoder"
	"intake/internal/load/packs"
	"intake/rules"
)

// brain is an Engine and what it was made from.
type brain struct {
	*engine.Engine
	model   *classify.Model
	options classify.Options
	encoder *encoder.Encoder
	packs   *packs.Set
}

// openEngine loads the model, rules and encoder that a configuration names.
// With typeOnly, the Engine serves only TypeOnly requests, and loads sooner.
func openEngine(cfg *config.Config, typeOnly bool, stderr io.Writer) (*brain, error) {
	b := &brain{options: classify.Options{Precision: cfg.Classify.Precision}}
	var err error
	if b.model, err = openModel(cfg.Classify.Model); err != nil {
		return nil, err
	}
	if b.options.Rules, err = openRules(cfg.Rules); err != nil {
		return nil, err
	}
	var drafter *draft.Drafter
	if !typeOnly {
		if drafter, err = draft.New(b.options.Rules); err != nil {
			return nil, err
		}
	}
	detection := detect.Config{Cache: packs.Cache(packs.DefaultCacheDir())}
	if cfg.NATS.Dir == bus.InMemory {
		detection.Cache = nil
	}
	if b.encoder = openEncoder(stderr, cfg.Classify.Encoder); b.encoder != nil {
		b.options.Encoder, detection.Encoder = b.encoder, b.encoder
	}
	types, err := classify.New(b.model, b.options)
	if err != nil {
		return nil, errors.Join(err, b.Close())
	}
	b.Engine = engine.New(types, drafter)
	b.PacksFor, b.packs = cfg.PacksFor, packs.New(b.Engine, detection)
	if !typeOnly {
		if err := b.packs.Add(context.Background(), cfg.FacetPacks()...); err != nil {
			return nil, errors.Join(err, b.Close())
		}
	}
	return b, nil
}

func (b *brain) Close() error { return b.encoder.Close() }

// openModel reads a model file, or gives the built-in model for "".
func openModel(path string) (*classify.Model, error) {
	if path == "" {
		return classify.Builtin()
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return classify.Open(path, data)
}

// openRules lays a team's directory over the built-in rules.
func openRules(dir string) (fs.FS, error) {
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
