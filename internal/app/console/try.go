package console

import (
	"net/http"
	"strings"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/store"
	"intake/internal/wire"
)

const maxPastedTitle = 256

// try classifies a text and stores nothing.
func (c *Console) try(r *http.Request) (any, error) {
	var asked struct{ Title, Text string }
	if err := decode(r, &asked); err != nil {
		return nil, err
	}
	if strings.TrimSpace(asked.Title+asked.Text) == "" {
		return nil, refuse(http.StatusBadRequest, "there is no text to classify")
	}
	event := wire.Event{Source: engine.Direct, Title: strings.TrimSpace(asked.Title), Body: asked.Text}
	if event.Title == "" {
		event.Title, event.Body = splitTitle(asked.Text)
	}
	bus.Tidy(&event)
	item := &store.Item{Intake: c.Engine.Run(engine.Request{Event: &event})}
	return detail{Row: c.rowOf(item), Intake: &item.Intake, Block: item.Intake.Block()}, nil
}

// splitTitle takes a short first line with a blank one after it as the title of a pasted issue.
func splitTitle(pasted string) (title, body string) {
	title, body, isApart := strings.Cut(strings.TrimSpace(pasted), "\n\n")
	isMarkup := strings.IndexAny(title, "#`<*") == 0
	if !isApart || isMarkup || len(title) > maxPastedTitle || strings.Contains(title, "\n") {
		return "", pasted
	}
	return title, body
}
