package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/wire"
)

// AnswerClassify answers on intake.classify until ctx ends. It stores nothing.
func AnswerClassify(ctx context.Context, b *bus.Bus, e *engine.Engine) error {
	return b.Answer(ctx, wire.ClassifySubject, "Classifies a text and drafts its block", func(request []byte) ([]byte, error) {
		return classify(e, request)
	})
}

// classify takes an Event, whose id is optional here, or plain text.
func classify(e *engine.Engine, request []byte) ([]byte, error) {
	var asked struct {
		wire.Event
		ID   wire.ID `json:"id"`
		Text string  `json:"text"`
	}
	if !bytes.HasPrefix(bytes.TrimSpace(request), []byte("{")) {
		asked.Text = string(request)
	} else if err := json.Unmarshal(request, &asked); err != nil {
		return nil, fmt.Errorf("malformed JSON: %w", err)
	}
	event := asked.Event
	event.ID = cmp.Or(string(asked.ID), "text")
	event.Body, event.Source = cmp.Or(event.Body, asked.Text), cmp.Or(event.Source, engine.Direct)
	if event.Title == "" && event.Body == "" {
		return nil, errors.New(`send plain text, or JSON with a "title" or a "body"`)
	}
	bus.Tidy(&event)
	return wire.Encode(e.Run(engine.Request{Event: &event}))
}
