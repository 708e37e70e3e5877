package app

import (
	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/engine/duplicate"
	"intake/internal/wire"
)

// warmUp loads the models and word lists that are read at first use, so that the first items do not wait for them.
func warmUp(e *engine.Engine) {
	event := wire.Event{
		Title: "Saving an order fails",
		Body:  "### Steps\n1. Open the `cart` in v1.2.\n2. Click Save.\n\nIt should save.\n\n```\npanic: nil map\n\ngoroutine 1 [running]:\nmain.save()\n\t/app/main.go:7\n```",
	}
	bus.Tidy(&event)
	for _, chosen := range wire.Types {
		in := e.Run(engine.Request{Event: &event, Triage: wire.Triage{Type: chosen}})
		_, _ = wire.Encode(&in) // it only fills the encoder's cache
	}
	index := duplicate.NewIndex(1)
	index.Add(duplicate.Entry{ID: "first", Title: event.Title, Body: event.Body})
	index.Similar(duplicate.Entry{ID: "second", Title: event.Title, Body: event.Body}, 1)
}
