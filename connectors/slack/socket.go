package slack

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
	"golang.org/x/sync/errgroup"
)

// listen takes deliveries over Socket Mode. slack-go reconnects by itself, so
// this returns only when ctx ends or Slack refuses the token.
func (c *Connector) listen(ctx context.Context) error {
	client := socketmode.New(c.api, socketmode.OptionReadLimit(maxPayload))
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return client.RunContext(ctx) })
	group.Go(func() error {
		// One at a time, so that an edit or a reply is stored after its message.
		for {
			select {
			case <-ctx.Done():
				return nil
			case event := <-client.Events:
				c.handleFrame(ctx, client, event)
			}
		}
	})
	return group.Wait()
}

func (c *Connector) handleFrame(ctx context.Context, client *socketmode.Client, event socketmode.Event) {
	request := event.Request
	switch data := event.Data.(type) {
	case *socketmode.ConnectedEvent:
		c.deps.Log.Info("connected to Slack in Socket Mode")
	case *slack.ConnectionErrorEvent:
		c.deps.Log.Warn("cannot connect to Slack in Socket Mode", "error", data.ErrorObj, "retry_in", data.Backoff)
	case *socketmode.ErrorBadMessage:
		// What slack-go cannot decode may still be a message, and needs its acknowledgement either way.
		request = new(socketmode.Request)
		_ = json.Unmarshal(data.Message, request) // keeps the fields that it could read
	}
	if request == nil || request.EnvelopeID == "" {
		return
	}
	answer, err := c.receive(ctx, request.Payload)
	if errors.Is(err, errMalformed) {
		c.deps.Log.Warn("dropped a Slack delivery", "envelope", request.EnvelopeID, "error", err)
	} else if err != nil {
		c.deps.Log.Warn("cannot store a Slack delivery; Slack will send it again", "error", err)
		return
	}
	if err := client.AckCtx(ctx, request.EnvelopeID, answer); err != nil && ctx.Err() == nil {
		c.deps.Log.Warn("cannot acknowledge a Slack delivery", "error", err)
	}
}
