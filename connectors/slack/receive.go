package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"

	"intake/internal/bus"
	"intake/internal/wire"
)

// storeTimeout leaves time to refuse within the 3 seconds that Slack waits.
const storeTimeout = 2500 * time.Millisecond

// errMalformed marks a delivery that would be no better if Slack sent it again.
var errMalformed = errors.New("not a Slack payload")

const help = "Post a report in this channel and I will classify it in a thread. " +
	"Mention me in a message, or in a reply under one, to have me look at it or to tell me something, " +
	"such as \"this is actually a bug\" or \"why?\". The menu on my reply corrects the type."

// outcome is what a delivery comes to. Its zero value is one that is ignored.
type outcome struct {
	event *wire.Event
	// lookup stands in for event when a message has to be fetched first.
	lookup *lookup
	// answer is the body of the acknowledgement.
	answer any
}

// receive stores what a delivery of either mode means, and returns the body of
// its acknowledgement. After an error other than errMalformed, Slack must send it again.
func (c *Connector) receive(ctx context.Context, body []byte) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	c.awaitIdentity()
	var out outcome
	err := bus.Guard(func() (err error) { out, err = c.parse(ctx, body); return err })
	switch {
	case wire.IsPermanent(err):
		// A panic's stack is for the log, not for the sender.
		c.deps.Log.Error("cannot read a Slack delivery", "error", err)
		err = errors.New("the delivery could not be read; see Intake's log")
	case err != nil:
	case out.event != nil:
		err = c.deps.Bus.Publish(ctx, *out.event)
	case out.lookup != nil:
		err = c.enqueue(ctx, out.lookup)
	}
	return out.answer, err
}

// parse reads the store, but never calls Slack.
func (c *Connector) parse(ctx context.Context, body []byte) (outcome, error) {
	var p payload
	if err := decode(body, &p); err != nil {
		return outcome{}, err
	}
	switch {
	case p.Type == slackevents.CallbackEvent:
		return c.parseEvent(ctx, &p)
	case p.Type == string(slack.InteractionTypeBlockActions):
		return c.parseChoice(ctx, &p)
	case p.Command != "":
		return outcome{answer: map[string]string{"response_type": slack.ResponseTypeEphemeral, "text": help}}, nil
	case p.Type == slackevents.AppRateLimited:
		c.deps.Log.Warn("Slack is dropping events: the workspace sent more than 30,000 in an hour")
	case p.Type == slackevents.URLVerification:
		parsed, err := slackevents.ParseEvent(body, slackevents.OptionNoVerifyToken())
		if err != nil {
			return outcome{}, fmt.Errorf("%w: %w", errMalformed, err)
		}
		if check, ok := parsed.Data.(*slackevents.EventsAPIURLVerificationEvent); ok {
			return outcome{answer: map[string]string{"challenge": check.Challenge}}, nil
		}
	}
	return outcome{}, nil
}

func (c *Connector) parseEvent(ctx context.Context, p *payload) (outcome, error) {
	var m message
	if err := decode(p.Event, &m); err != nil {
		return outcome{}, err
	}
	switch slackevents.EventsAPIType(m.Type) {
	case slackevents.Message, slackevents.AppMention:
		return c.parseMessage(ctx, p, &m)
	case slackevents.ReactionAdded:
		var r reaction
		if err := decode(p.Event, &r); err != nil {
			return outcome{}, err
		}
		return c.parseReaction(ctx, p, &r)
	case slackevents.AppUninstalled, slackevents.TokensRevoked:
		c.deps.Log.Warn("Slack has withdrawn the app's access; install it again and set the new slack.bot_token", "event", m.Type)
	}
	return outcome{}, nil
}

// decode reads a JSON object and skips any field of another type than expected:
// Slack's events use one name for a string here and an object there.
func decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); err == nil || ok && mismatch.Field != "" {
		return nil
	}
	return fmt.Errorf("%w: malformed JSON: %w", errMalformed, err)
}
