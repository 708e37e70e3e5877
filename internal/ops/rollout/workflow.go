package rollout

import (
	"context"
	"slices"
	"strings"

	"intake/connectors/github"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// Workflow labels one issue from a GitHub Actions event. With no record of
// earlier runs it cannot tell its labels from another workflow's, so it removes none.
type Workflow struct {
	Config *config.Config
	Engine *engine.Engine
	GitHub *github.Connector
	// Tree is a checkout's files. Without one they are read from GitHub when needed.
	Tree *scope.Repo
}

// Run gives the Action that it carried out or, if that is Held, would have. A wire.Skip says why there is none.
func (w *Workflow) Run(ctx context.Context, eventName string, payload []byte) (*wire.Action, error) {
	issue, err := w.GitHub.ReadWorkflowEvent(ctx, eventName, payload)
	if err != nil {
		return nil, err
	}
	event := &issue.Event
	if router.Ignores(&w.Config.Ignore, event) {
		return nil, wire.Skip("the configuration ignores this issue")
	}
	settings := w.Config.GitHub.For(event.Project)
	request := engine.Request{Event: event, Repo: w.Tree}
	if event.Update != nil && event.Update.Triage != nil {
		request.Triage = *event.Update.Triage
	}
	if request.Repo == nil && w.Config.GitHub.Tree && (settings.Comment != config.Never || len(w.Config.Routes) > 0) {
		request.Repo = readTree(ctx, w.GitHub, event.Project)
	}
	in := w.Engine.Run(request)
	action, ok := annotation(w.Config, &in, event.Origin.Place)
	if !ok {
		return nil, wire.Skip("the configuration leaves this repository out")
	}
	if !issue.Opened {
		// A comment that is missing by now may have been deleted, and a type label that is there would stay beside a new one.
		action.Create = false
		action.Labels = slices.DeleteFunc(action.Labels, func(label string) bool {
			_, isType := settings.Labels.TypeOf(label)
			return len(issue.Labelled) > 0 && !text.ContainsFold(event.Labels, label) && (isType || strings.EqualFold(label, settings.Labels[config.NeedsTriage]))
		})
	}
	if action.Held {
		return &action, nil
	}
	var written wire.Written
	return &action, w.GitHub.Patiently(ctx, func() error { return w.GitHub.Apply(ctx, &action, &written, nil) })
}
