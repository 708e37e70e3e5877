package worker

import (
	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

// An item keeps its author's latest maxReplies, and maxReplyBytes of each.
const (
	maxReplies    = 8
	maxReplyBytes = 8 << 10
)

// applyComment takes in a new comment, as a command, as the answer to an idea's question
// or as more of a bug report. requested says whether the rest of the input has called on Intake.
func (j *job) applyComment(in *input, requested bool) commandResult {
	result := commandResult{requested: requested}
	if in.event.Update == nil || in.event.Update.Comment == nil {
		return result
	}
	comment := in.event.Update.Comment
	if isNew := remember(&j.Item.Comments, comment.ID, rememberedNames); !isNew || comment.Deleted {
		return result
	}
	j.dirty = true

	c := j.readCommand(comment, in.Stored)
	result.isNew, result.isCommand = true, c.Intent != nil
	switch {
	case c.Intent != nil && c.isTriage() && j.isOpeningMessage(comment):
		// There is nothing to label or assign yet, so "label printing stopped" is a report.
	case c.Intent != nil:
		j.runCommand(in, &c, &result)
	case j.isOpeningMessage(comment):
		// A report that mentions Intake needs no help.
	case j.awaitsAnswerFrom(comment.Author):
		if report.Answers(comment.Text) {
			j.Item.Answer = comment.Text
		}
	case j.addsToReport(comment) && report.Answers(comment.Text):
		result.replied = remember(&j.Item.Replies, text.Clip(comment.Text, maxReplyBytes), maxReplies)
	case comment.Addressed && comment.MayTriage && !requested:
		result.answer, result.neutral = j.pointToHelp(j.answerPlace(in)), true
	}
	return result
}

// awaitsAnswerFrom reports whether the item is this author's idea, with a question that is still open.
func (j *job) awaitsAnswerFrom(author string) bool {
	item := j.Item
	if item.Intake.Type != wire.Idea || item.Asked == "" || author != item.Intake.Author {
		return false
	}
	// An earlier release stored any reply as the answer.
	return !report.Answers(item.Answer)
}

// addsToReport reports whether the comment is the author's, after a triager's question or under an open bug report that nobody could start on yet.
func (j *job) addsToReport(comment *wire.Comment) bool {
	if j.Item.Decided.AwaitsAuthor() {
		return comment.Author == j.Item.Intake.Author
	}
	if comment.Addressed && len(j.Item.AskedFor) == 0 {
		// With no question open, it was meant as a command.
		return false
	}
	intake := &j.Item.Intake
	isOpenBug := intake.Type == wire.Bug && intake.State == wire.Open
	return isOpenBug && !intake.Ready && comment.Author == intake.Author
}

// isOpeningMessage reports whether the comment is the item itself: a message that mentions Intake is both.
func (j *job) isOpeningMessage(comment *wire.Comment) bool {
	return comment.ID == j.Item.Origin.Place.Thread
}
