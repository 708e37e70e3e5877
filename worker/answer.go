package worker

import (
	"cmp"
	"fmt"
	"strings"

	"intake/internal/config"
	"intake/internal/wire"
	"intake/router"
)

// answer sends the reply to a command, if it has one and Intake may write there.
func (j *job) answer(in *input, result *commandResult) error {
	intake, place := &j.Item.Intake, j.answerPlace(in)
	if result.explain {
		result.answer = explanation(intake, j.Config.IsIssue(place) && !intake.Private)
	}
	if result.answer == "" && result.call == nil && result.digest == nil {
		return nil
	}
	return j.say(place, message{id: in.event.Update.Comment.ID, text: result.answer, call: result.call, digest: result.digest, neutral: result.neutral})
}

// relayOutcome passes on a connector's answer to a command.
func (j *job) relayOutcome(in *input) error {
	if in.event.Update == nil || in.event.Update.Outcome == nil {
		return nil
	}
	outcome := in.event.Update.Outcome
	return j.say(j.answerPlace(in), message{id: outcome.Answers, text: outcome.Text, neutral: true})
}

// message is something to say once for its id.
type message struct {
	id, text string
	call     *wire.Call
	digest   *wire.DigestOrder
	neutral  bool
}

// say sends a message, if Intake may speak in that place.
func (j *job) say(place wire.Place, m message) error {
	if j.Config.Policy(place).Comment == config.Never {
		return nil
	}
	j.dirty = true
	action := router.NewAction(j.Config, wire.Say.On(place.Connector), place, &j.Item.Intake)
	action.Text, action.Call, action.Answers, action.Neutral = m.text, m.call, m.id, m.neutral
	action.Digest, action.Create, action.Requested = m.digest, true, true
	return j.sendAction(&action)
}

// answerPlace is where the comment was made, which may be under a route's post.
func (j *job) answerPlace(in *input) wire.Place {
	return cmp.Or(in.event.Origin.Place, j.Item.Origin.Place)
}

// explanation says why an item has its type.
func explanation(in *wire.Intake, public bool) string {
	switch {
	case in.DecidedBy != "":
		return fmt.Sprintf("The type is %s: %s.", in.Type.Title(), strings.Join(in.Evidence, "; "))
	case public && in.Sensitive:
		return "This may be about security, so I keep my reasons out of a public place."
	}
	reason := fmt.Sprintf("I read this as %s, with a confidence of %.0f%%", in.Type.Title(), 100*in.Confidence)
	if !in.Sure {
		reason += ", which is not enough to be sure"
	}
	if len(in.Evidence) > 0 {
		reason += ". What moved me: " + strings.Join(in.Evidence, "; ")
	}
	if len(in.Alternatives) > 0 {
		reason += fmt.Sprintf(". Next was %s, at %.0f%%", in.Alternatives[0].Type.Title(), 100*in.Alternatives[0].Confidence)
	}
	return reason + "."
}
