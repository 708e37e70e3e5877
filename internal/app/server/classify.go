package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/micro"

	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/wire"
)

// AnswerClassify answers on intake.classify until ctx ends. It stores nothing.
func AnswerClassify(ctx context.Context, b *bus.Bus, e *engine.Engine) error {
	service, err := micro.AddService(b.Conn, micro.Config{
		Name: "intake", Version: fmt.Sprintf("%d.0.0", wire.Schema), Description: "Classifies a text and drafts its block",
		Endpoint: &micro.EndpointConfig{Subject: wire.ClassifySubject, Handler: micro.HandlerFunc(func(r micro.Request) {
			var answer []byte
			err := bus.Guard(func() (err error) {
				answer, err = classify(e, r.Data())
				return err
			})
			if err == nil {
				err = r.Respond(answer)
			}
			if err != nil {
				cause, _, _ := bytes.Cut([]byte(err.Error()), []byte("\n"))
				body, _ := wire.Encode(map[string]string{"error": string(cause)})
				_ = r.Error("400", string(cause), body) // the asker has gone
			}
		})},
	})
	if err != nil {
		return fmt.Errorf("serve %s: %w", wire.ClassifySubject, err)
	}
	<-ctx.Done()
	_ = service.Stop() // it also ends with the connection
	return nil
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
