package github

import (
	"context"
	"encoding/json"

	"intake/connectors/github/internal/timeline"
	"intake/internal/bus"
	"intake/internal/wire"
)

// WorkflowEvent is the issue that a GitHub Actions run is about.
type WorkflowEvent struct {
	Issue
	// Opened is set when the run is for the issue's filing.
	Opened bool
}

// ReadWorkflowEvent reads the payload that GITHUB_EVENT_NAME names, and looks up
// who chose the issue's type. It returns a wire.Skip for an event that calls for no work.
func (c *Connector) ReadWorkflowEvent(ctx context.Context, name string, payload []byte) (*WorkflowEvent, error) {
	if name != "issues" {
		return nil, wire.Skip("only an issues event is labelled")
	}
	d, err := c.parse(name, payload)
	switch {
	case err != nil:
		return nil, err
	case d.ignored != "":
		return nil, wire.Skip(d.ignored)
	case d.Event.State != wire.Open:
		return nil, wire.Skip("the issue is " + string(d.Event.State))
	case isMarkedAsOwn(d.issue):
		return nil, wire.Skip("Intake opened this issue")
	}
	var about envelope
	if err := json.Unmarshal(payload, &about); err != nil {
		return nil, err
	}
	if about.Action == "transferred" {
		return nil, wire.Skip("the issue has left this repository")
	}
	event := &WorkflowEvent{c.pastIssue(about.Repo, d.issue).Issue, about.Action == "opened"}
	event.Event = d.Event
	bus.Tidy(&event.Event)
	if !event.Opened && len(event.Labelled) > 0 && c.cfg.HasCredentials() {
		err = c.Patiently(ctx, func() error { return c.addChoice(ctx, &event.Event, timeline.Of(d.issue), d.Change) })
	}
	return event, err
}
