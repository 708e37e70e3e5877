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
	if result.duplicateOf != 0 {
		return j.closeAsDuplicate(in, result.duplicateOf)
	}
	intake, place := &j.Item.Intake, j.answerPlace(in)
	if result.explain {
		result.answer = explanation(intake, j.Config.IsIssue(place) && !intake.Private)
	}
	if result.answer == "" && result.call == nil || place == (wire.Place{}) {
		return nil
	}
	if j.Config.Policy(place).Comment == config.Never {
		return nil
	}
	action := router.NewAction(j.Config, wire.Say.On(place.Connector), place, intake)
	action.Text, action.Call, action.Answers = result.answer, result.call, in.event.Update.Comment.ID
	action.Create, action.Requested = true, true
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
