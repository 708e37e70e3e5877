package worker

import (
	"strings"

	"intake/internal/wire"
)

// applyComment takes in a new comment, as a command or as the answer to an idea's
// question. requested says whether the rest of the input has called on Intake.
func (j *job) applyComment(in *input, requested bool) commandResult {
	result := commandResult{requested: requested}
	if in.event.Update == nil || in.event.Update.Comment == nil {
		return result
	}
	comment := in.event.Update.Comment
	if isNew := remember(&j.Item.Comments, comment.ID, rememberedNames); !isNew {
		return result
	}
	j.dirty = true

	c := j.readCommand(comment, in.Stored)
	switch {
	case c.Intent != nil:
		j.runCommand(in, &c, &result)
	case j.isOpeningMessage(comment):
		// A report that mentions Intake needs no help.
	case j.awaitsAnswerFrom(comment.Author):
		if strings.TrimSpace(comment.Text) != "" {
			j.Item.Answer = comment.Text
		}
	case comment.Addressed && comment.MayTriage && !requested:
		result.answer = strings.TrimSpace("I did not understand that. " + c.Prompt + " " + help)
	}
	return result
}

// awaitsAnswerFrom reports whether the item is this author's idea, with a question that is still open.
func (j *job) awaitsAnswerFrom(author string) bool {
	item := j.Item
	questionOpen := item.Asked != "" && item.Answer == ""
	return item.Intake.Type == wire.Idea && questionOpen && author == item.Intake.Author
}

// isOpeningMessage reports whether the comment is the item itself: a message that mentions Intake is both.
func (j *job) isOpeningMessage(comment *wire.Comment) bool {
	return comment.ID == j.Item.Origin.Place.Thread
}
