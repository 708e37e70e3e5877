package console

import (
	"net/http"
	"strings"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/store"
	"intake/internal/wire"
)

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
