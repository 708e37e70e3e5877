package retrain

import (
	"context"
	"errors"
	"log/slog"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/store"
)

// Follower keeps an Engine on the fleet's live model.
type Follower struct {
	Store  *store.Store
	Base   *classify.Model
	Engine *engine.Engine
	Log    *slog.Logger

	// using is the object in use, and refused the one that was last warned of.
	using, refused string
}

// Run catches up until ctx ends.
func (f *Follower) Run(ctx context.Context) error {
	for bus.SleepOn(ctx, f.Store.Clock, checkInterval) {
		f.CatchUp(ctx)
	}
	return nil
}

// CatchUp loads the live model if it is a new one. If it cannot, the one in use stays.
func (f *Follower) CatchUp(ctx context.Context) {
	models, err := f.Store.Models(ctx)
	live := models.Live
	if err != nil || live.Object == f.using {
		return
	}
	model, err := load(ctx, f.Store, f.Base, live.Object)
	if err == nil {
		f.Engine.UseModel(model)
		f.using = live.Object
		f.Log.Info("using the learned model", "corrections", live.Corrections, "past_issues", live.PastIssues)
	} else if f.refused != live.Object && ctx.Err() == nil {
		f.refused = live.Object
		f.Log.Warn("cannot use the learned model", "error", err)
	}
}

func load(ctx context.Context, s *store.Store, base *classify.Model, object string) (*classify.Model, error) {
	if object == "" {
		return base, nil
	}
	data, err := s.Model(ctx, object)
	if err != nil {
		return nil, err
	}
	layers, err := classify.Open(object, data)
	if err != nil {
		return nil, err
	}
	return base.With(layers), nil
}

// Restore makes the previous model the live one again. It sets aside the
// corrections that came since, or the next training would bring them back.
func Restore(ctx context.Context, s *store.Store) error {
	var dropped string
	err := s.UpdateModels(ctx, func(models *store.Models) error {
		if models.Previous == nil {
			return errors.New("there is no earlier model to restore")
		}
		models.SetAside = append(models.SetAside, [2]uint64{models.Previous.Through, models.Live.Through})
		if models.Live.History != models.Previous.History {
			models.History.SetAside = models.Live.Offered
		}
		if dropped = models.Live.Object; dropped == models.Previous.Object {
			dropped = ""
		}
		models.Live, models.Previous, models.Outcome = *models.Previous, nil, "restored by hand"
		return nil
	})
	if err != nil || dropped == "" {
		return err
	}
	return s.DeleteModel(ctx, dropped)
}
