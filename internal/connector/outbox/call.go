package outbox

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	callTimeout = 10 * time.Second
	maxReply    = 2500
)

// Caller is a Sink that first makes an Action's Call, and then writes the reply.
type Caller struct {
	connector.Sink
	Bus *bus.Bus
}

// Apply makes the Call at most once: a command such as a refund is worse done twice than not at all.
func (c Caller) Apply(ctx context.Context, action *wire.Action, written *wire.Written, save func() error) error {
	if action.Call != nil {
		if written.Reply == "" {
			written.Reply = "I was interrupted, and cannot tell whether " + action.Call.Intent + " was carried out."
			if err := save(); err != nil {
				written.Reply = ""
				return err
			}
			written.Reply = text.Clip(text.Mask(c.call(ctx, action)), maxReply)
			if err := save(); err != nil {
				return err
			}
		}
		action.Text = written.Reply
	}
	return c.Sink.Apply(ctx, action, written, save)
}

// call returns what to tell the person.
func (c Caller) call(ctx context.Context, action *wire.Action) string {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	call := action.Call
	request, _ := wire.Encode(map[string]any{ // it came from JSON, so it encodes
		"intent": call.Intent, "slots": call.Slots, "text": call.Text, "author": call.Author, "intake": &action.Intake,
	})
	reply, err := c.Bus.Request(ctx, call.Subject, request)
	switch {
	case errors.Is(err, bus.ErrNoResponders):
		return "Nothing is listening for " + call.Intent + ", so it was not carried out."
	case errors.As(err, new(bus.ServiceError)):
		return call.Intent + " failed: " + err.Error()
	case err != nil:
		return "I got no answer about " + call.Intent + ", and cannot tell whether it was carried out."
	}
	var answer struct{ Text string }
	if json.Unmarshal(reply, &answer) != nil || answer.Text == "" {
		answer.Text = strings.ToValidUTF8(string(reply), "?")
	}
	return cmp.Or(strings.TrimSpace(answer.Text), "Done.")
}
