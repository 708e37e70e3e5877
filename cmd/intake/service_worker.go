package main

import (
	"context"
	"time"

	"intake/connectors/github"
	"intake/internal/app/retrain"
	"intake/internal/app/server"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine/scope"
	"intake/internal/load/llm"
	"intake/internal/load/repofiles"
	"intake/internal/wire"
	"intake/worker"
)

// keepEngineCurrent has the engine follow the pack files and the fleet's learned model.
func (s *service) keepEngineCurrent(ctx context.Context) error {
	if err := s.brain.packs.Add(ctx, s.cfg.CommandPacks()...); err != nil {
		return err
	}
	s.tasks = append(s.tasks, func(ctx context.Context) error {
		for bus.Sleep(ctx, time.Second) {
			loaded, err := s.brain.packs.Refresh(ctx, false)
			if len(loaded) > 0 {
				s.log.Info("reloaded", "packs", loaded)
			}
			if err != nil {
				s.log.Error("refused a pack; its last good version stays", "error", err)
			}
		}
		return nil
	})
	if s.cfg.Classify.Learn {
		follower := &retrain.Follower{Store: s.store, Base: s.brain.model, Engine: s.brain.Engine, Log: s.log}
		follower.CatchUp(ctx)
		s.tasks = append(s.tasks, follower.Run)
	}
	return nil
}

func (s *service) addWorker() {
	cfg := s.cfg
	w := &worker.Worker{Config: cfg, Bus: s.bus, Store: s.store, Engine: s.brain.Engine, Log: s.log, Stored: s.metrics.Stored}
	if cfg.GitHub.Tree && cfg.GitHub.HasCredentials() {
		cache := repofiles.NewCache(s.treeOf, s.log)
		s.closers = append(s.closers, cache.Close)
		w.Tree = func(ctx context.Context, event *wire.Event) *scope.Repo {
			// Any publisher can name any project, so an unlisted one is read only for its own issues.
			known := len(cfg.GitHub.Repos) > 0 || event.Origin.Place.Number != 0
			if !known || !cfg.GitHub.For(event.Project).Listed || !config.IsRepo(event.Project) {
				return nil
			}
			return cache.Get(ctx, event.Project)
		}
	}
	if cfg.Draft.LLM.URL != "" {
		w.Reword = llm.New(llm.Config(cfg.Draft.LLM)).Reword
	}
	if cfg.Classify.Learn {
		teacher := &retrain.Trainer{Bus: s.bus, Store: s.store, Base: s.brain.model, Options: s.brain.options, Log: s.log}
		s.tasks = append(s.tasks, teacher.Run)
	}
	s.tasks = append(s.tasks, w.Run,
		func(ctx context.Context) error { return server.AnswerClassify(ctx, s.bus, s.brain.Engine) })
}

// treeOf reads a repository's files through GitHub, once for each commit.
func (s *service) treeOf(repo string) repofiles.Fetch {
	var last *github.Tree
	return func(ctx context.Context) (*scope.Repo, error) {
		tree, err := s.github.Tree(ctx, repo, last)
		if err != nil || tree == last {
			return nil, err
		}
		last = tree
		return scope.New(tree.Paths, tree.Codeowners), nil
	}
}
