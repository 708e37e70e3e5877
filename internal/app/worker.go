package app

import (
	"context"
	"time"

	"intake/internal/app/history"
	"intake/internal/app/retrain"
	"intake/internal/app/server"
	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/engine/scope"
	"intake/internal/load/llm"
	"intake/internal/load/repofiles"
	"intake/internal/wire"
	"intake/worker"
)

// keepEngineCurrent has the engine follow the pack files and the fleet's learned model.
func (a *App) keepEngineCurrent(ctx context.Context) error {
	if err := a.engine.PackSet.Add(ctx, a.Config.CommandPacks()...); err != nil {
		return err
	}
	a.tasks = append(a.tasks, func(ctx context.Context) error {
		for bus.Sleep(ctx, time.Second) {
			loaded, err := a.engine.PackSet.Refresh(ctx, false)
			if len(loaded) > 0 {
				a.Log.Info("reloaded", "packs", loaded)
			}
			if err != nil {
				a.Log.Error("refused a pack; its last good version stays", "error", err)
			}
		}
		return nil
	})
	if a.Config.Classify.Learn {
		follower := &retrain.Follower{Store: a.Store, Base: a.engine.Model, Engine: a.engine.Engine, Log: a.Log}
		follower.CatchUp(ctx)
		a.tasks = append(a.tasks, follower.Run)
	}
	return nil
}

func (a *App) addWorker(context.Context) error {
	if !a.hasRole(workerRole) {
		return nil
	}
	cfg := a.Config
	w := &worker.Worker{Config: cfg, Bus: a.Bus, Store: a.Store, Engine: a.engine.Engine, Log: a.Log, Stored: a.metrics.Stored}
	w.Tree = a.trees()
	if cfg.Draft.LLM.URL != "" {
		w.Model = llm.New(llm.Config(cfg.Draft.LLM)).Watched(a.Log)
	}
	if cfg.Classify.Learn {
		trainer := &retrain.Trainer{Bus: a.Bus, Store: a.Store, Base: a.engine.Model, Options: a.engine.Options, Log: a.Log}
		a.tasks = append(a.tasks, trainer.Run)
	}
	for name, c := range a.Connectors {
		if feed, ok := c.(connector.HistoryFeed); ok {
			keeper := &history.Keeper{Source: name, Feed: feed, Config: cfg, Bus: a.Bus, Store: a.Store, Engine: a.engine.Engine, Log: a.Log}
			a.tasks = append(a.tasks, keeper.Run)
		}
	}
	a.tasks = append(a.tasks, w.Run,
		func(ctx context.Context) error { return server.AnswerClassify(ctx, a.Bus, a.engine.Engine) })
	return nil
}

// trees finds the files of an item's project, in the first connector that has them.
func (a *App) trees() func(context.Context, *wire.Event) *scope.Repo {
	var readers []connector.Files
	var caches []*repofiles.Cache
	for _, kind := range a.Kinds {
		if files, ok := a.Connectors[kind.Name].(connector.Files); ok {
			cache := repofiles.NewCache(func(repo string) repofiles.Fetch { return fetchTree(files, repo) }, a.Log)
			readers, caches, a.closers = append(readers, files), append(caches, cache), append(a.closers, cache.Close)
		}
	}
	return func(ctx context.Context, event *wire.Event) *scope.Repo {
		for i, files := range readers {
			if files.Covers(event) {
				return caches[i].Get(ctx, event.Project)
			}
		}
		return nil
	}
}

// fetchTree reads a repository's files once per commit.
func fetchTree(files connector.Files, repo string) repofiles.Fetch {
	var last *connector.Tree
	return func(ctx context.Context) (*scope.Repo, error) {
		tree, err := files.Tree(ctx, repo, last)
		if err != nil || tree == last {
			return nil, err
		}
		last = tree
		return repofiles.Snapshot(tree.Paths, tree.Codeowners, tree.Forms), nil
	}
}
