package rollout

import (
	"context"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// Single labels one issue for a CI job. With no record of earlier runs it cannot
// tell its labels from another job's, so it removes none.
type Single struct {
	Config *config.Config
	Engine *engine.Engine
	Sink   connector.Sink
	Deps   connector.Deps
	// Tree is a checkout's files. Without one they are read from Files, if that is set.
	Tree  *scope.Repo
	Files connector.Files
}

// Drafts reports whether a comment or a route could use the issue's draft, so that the files are worth reading.
func (w *Single) Drafts(event *wire.Event) bool {
	return w.Config.Policy(event.Origin.Place).Comment != config.Never || len(w.Config.Routes) > 0
}

// Run gives the Action that it carried out or, if that is Held, would have. A wire.Skip says why there is none.
func (w *Single) Run(ctx context.Context, issue connector.Issue, justOpened bool) (*wire.Action, error) {
	event := &issue.Event
	if router.Ignores(w.Config, event) {
		return nil, wire.Skip("the configuration ignores this issue")
	}
	settings := w.Config.Policy(event.Origin.Place)
	request := engine.Request{Event: event, Repo: w.Tree}
	if event.Update != nil && event.Update.Triage != nil {
		request.Triage = *event.Update.Triage
	}
	if request.Repo == nil && w.Drafts(event) {
		request.Repo = ReadRepo(ctx, w.Files, event.Project, w.Deps.Log)
	}
	in := w.Engine.Run(request)
	action, ok := annotation(w.Config, &in, &event.Origin, router.Learned{Model: w.Engine.Labels.For(event.Project)}, nil)
	if !ok {
		return nil, wire.Skip("the configuration leaves this repository out")
	}
	if !justOpened {
		// A comment that is missing by now may have been deleted, and a type label that is there would stay beside a new one.
		action.Create = false
		action.Labels = slices.DeleteFunc(action.Labels, func(label string) bool {
			if label == settings.Labels[config.NeedsInfo] {
				return true
			}
			_, isType := settings.Labels.TypeOf(label)
			return len(issue.Labelled) > 0 && !text.ContainsFold(event.Labels, label) && (isType || strings.EqualFold(label, settings.Labels[config.NeedsTriage]))
		})
	}
	if action.Held {
		return &action, nil
	}
	var written wire.Written
	return &action, w.Deps.Retry(ctx, func() error { return w.Sink.Apply(ctx, &action, &written, func() error { return nil }) })
}
