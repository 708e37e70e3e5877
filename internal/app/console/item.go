package console

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/store"
	"intake/internal/wire"
)

// detail is all that the page shows of one item, or of a text that is only tried.
type detail struct {
	Row      row             `json:"row"`
	Intake   *wire.Intake    `json:"intake"`
	Block    string          `json:"block"`
	Subjects []string        `json:"subjects,omitempty"`
	Writes   []*store.Record `json:"writes,omitempty"`
	// Fallbacks are those of the item's project.
	Fallbacks store.Fallbacks `json:"fallbacks,omitempty"`
}

func (c *Console) find(ctx context.Context, source, id string) (*store.Item, error) {
	item, err := c.Store.Item(ctx, source, id)
	if err == nil && item == nil {
		err = refuse(http.StatusNotFound, "Intake has no such item; retention may have removed it")
	}
	return item, err
}

func (c *Console) item(r *http.Request) (any, error) {
	item, err := c.find(r.Context(), r.FormValue("source"), r.FormValue("id"))
	if err != nil {
		return nil, err
	}
	in := &item.Intake
	d := detail{Row: c.rowOf(item), Intake: in, Subjects: item.Subjects}
	if in.State != wire.Deleted {
		d.Block = in.Block()
	}
	fallbacks, err := c.Store.Fallbacks(r.Context())
	if err != nil {
		return nil, err
	}
	d.Fallbacks = fallbacks.Of(in.Project).InForce()
	d.Writes, err = c.Store.Records(r.Context(), in.Source, in.ID)
	return d, err
}

// correct puts a person's choice on the bus, as a connector would. No type takes a choice back.
func (c *Console) correct(r *http.Request) (any, error) {
	var choice struct {
		Source, ID string
		Type       wire.Type
	}
	if err := decode(r, &choice); err != nil {
		return nil, err
	}
	if choice.Type != "" && !slices.Contains(wire.Types, choice.Type) {
		return nil, refuse(http.StatusBadRequest, "%.40q is not a type", choice.Type)
	}
	item, err := c.find(r.Context(), choice.Source, choice.ID)
	if err != nil {
		return nil, err
	} else if item.Intake.State == wire.Deleted {
		return nil, refuse(http.StatusConflict, "the item was deleted")
	}
	triage := &wire.Triage{Type: choice.Type, By: "a person in the console", At: time.Now().UTC(), Direct: true}
	if triage.At.Before(item.Triage.At) {
		// The earlier choice was timed by a clock that runs ahead.
		triage.At = item.Triage.At
	}
	return struct{}{}, c.Bus.Publish(r.Context(), wire.Event{Source: choice.Source, ID: choice.ID, Update: &wire.Update{Triage: triage}})
}

// try classifies a text and stores nothing.
func (c *Console) try(r *http.Request) (any, error) {
	var asked struct{ Text string }
	if err := decode(r, &asked); err != nil {
		return nil, err
	}
	if strings.TrimSpace(asked.Text) == "" {
		return nil, refuse(http.StatusBadRequest, "there is no text to classify")
	}
	event := wire.Event{Source: engine.Direct, Body: asked.Text}
	bus.Tidy(&event)
	item := &store.Item{Intake: c.Engine.Run(engine.Request{Event: &event})}
	return detail{Row: c.rowOf(item), Intake: &item.Intake, Block: item.Intake.Block()}, nil
}
