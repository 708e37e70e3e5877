package app

import (
	"context"
	"time"

	"intake/internal/app/console"
	"intake/internal/app/digests"
	"intake/internal/app/history"
	"intake/internal/app/retrain"
	"intake/internal/app/server"
	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/load/llm"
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
	warmUp(a.engine.Engine)
	w := &worker.Worker{Config: cfg, Bus: a.Bus, Store: a.Store, Engine: a.engine.Engine, Log: a.Log, Stored: a.metrics.Stored}
	w.Tree = a.repos()
	w.Learned = a.labels.For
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
		if tracker, ok := c.(retrain.Tracker); ok {
			a.addLabelLearning(name, tracker)
		}
	}
	if len(cfg.Digests) > 0 {
		a.tasks = append(a.tasks, (&digests.Schedule{Config: cfg, Store: a.Store, Log: a.Log}).Run)
	}
	previews := &console.Previews{Bus: a.Bus, Store: a.Store, Connectors: a.Connectors, Rehearse: w.Rehearse}
	a.tasks = append(a.tasks, w.Run, previews.Run,
		func(ctx context.Context) error { return server.AnswerClassify(ctx, a.Bus, a.engine.Engine) })
	return nil
}

// addLabelLearning watches for removals even without classify.learn, since a model from a file writes too.
func (a *App) addLabelLearning(source string, tracker retrain.Tracker) {
	watcher := &retrain.Watcher{Source: source, Tracker: tracker, Config: a.Config, Store: a.Store, Log: a.Log}
	a.tasks = append(a.tasks, watcher.Run)
	if a.Config.Classify.Learn {
		trainer := &retrain.LabelTrainer{Source: source, Tracker: tracker, Config: a.Config, Store: a.Store, Log: a.Log}
		a.tasks = append(a.tasks, trainer.Run)
	}
}
