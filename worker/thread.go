package worker

import (
	"cmp"
	"fmt"
	"slices"

	"intake/internal/engine/chat"
	"intake/internal/text"
	"intake/internal/wire"
)

// An item keeps the first maxRemarks replies that add to it, and maxRemarkBytes of each.
const (
	maxRemarks     = 30
	maxRemarkBytes = 2 << 10
)

// followThread keeps what people have added in the item's thread, and reports whether an issue must follow.
func (j *job) followThread(in *input, result *commandResult) (changed bool) {
	update := in.event.Update
	if update == nil || update.Comment == nil || !j.Config.Traits(j.answerPlace(in).Connector).Chat {
		return false
	}
	for i := range update.Earlier {
		if earlier := &update.Earlier[i]; remember(&j.Item.Comments, earlier.ID, rememberedNames) {
			changed = j.noteRemark(earlier, result) || changed
		}
	}
	comment := update.Comment
	isNews := result.isNew || comment.Edited || comment.Deleted
	if isNews && !result.isCommand && !j.isOpeningMessage(comment) {
		changed = j.noteRemark(comment, result) || changed
	}
	return changed && slices.ContainsFunc(j.Item.Outlets, func(o wire.Outlet) bool { return o.Kind.Verb() == wire.OpenIssue })
}

// noteRemark stores a reply, its edit or its deletion, and reports whether that changes what the thread adds.
func (j *job) noteRemark(comment *wire.Comment, result *commandResult) bool {
	item := j.Item
	i := slices.IndexFunc(item.Thread, func(r wire.Remark) bool { return r.ID == comment.ID })
	var was wire.Remark
	if i >= 0 {
		was = item.Thread[i]
	}
	if was.Deleted || !comment.Deleted && comment.At.Before(was.At) {
		return false
	}
	now := wire.Remark{ID: comment.ID, At: comment.At, ByAuthor: comment.Author == item.Intake.Author, Deleted: comment.Deleted}
	if j.isWorthCarrying(comment, was.Text != "") {
		now.Text = text.Clip(comment.Text, maxRemarkBytes)
	}
	switch {
	case i >= 0:
		item.Thread[i] = now
	case now.Text != "" || comment.Edited || comment.Deleted:
		item.Thread = withRemark(item.Thread, now)
	}
	j.dirty = true
	if was.Text != "" && was.Text != now.Text {
		result.replied = j.reviseReply(was.Text, comment, now.Text != "") || result.replied
	}
	return was.Text != now.Text
}

func (j *job) isWorthCarrying(comment *wire.Comment, hasRoom bool) bool {
	item := j.Item
	inDraft := comment.Text == item.Answer || slices.Contains(item.Replies, text.Clip(comment.Text, maxReplyBytes))
	switch {
	case comment.Deleted:
		return false
	case inDraft:
		return true
	case comment.Addressed && !hasRoom:
		// It was meant as a command.
		return false
	}
	return (hasRoom || len(j.remarks()) < maxRemarks) && chat.Adds(comment.Text)
}

// withRemark adds one, and makes room by forgetting the oldest that has no text.
func withRemark(thread []wire.Remark, remark wire.Remark) []wire.Remark {
	if len(thread) >= rememberedNames {
		oldest := max(slices.IndexFunc(thread, func(r wire.Remark) bool { return r.Text == "" }), 0)
		thread = slices.Delete(thread, oldest, oldest+1)
	}
	return append(thread, remark)
}

// reviseReply follows an edit or a deletion into the author's replies that the draft is made from, and reports whether it was one.
func (j *job) reviseReply(was string, comment *wire.Comment, stays bool) bool {
	item := j.Item
	isOld := func(reply string) bool { return text.Clip(reply, maxRemarkBytes) == was }
	if isOld(item.Answer) {
		if item.Answer = ""; stays {
			item.Answer = comment.Text
		}
	}
	i := slices.IndexFunc(item.Replies, isOld)
	if i < 0 {
		return false
	}
	if item.Replies = slices.Delete(item.Replies, i, i+1); stays {
		item.Replies = slices.Insert(item.Replies, i, text.Clip(comment.Text, maxReplyBytes))
	}
	return true
}

// remarks are the replies that an issue carries.
func (j *job) remarks() []wire.Remark {
	return slices.DeleteFunc(slices.Clone(j.Item.Thread), func(r wire.Remark) bool { return r.Text == "" })
}

var closedAs = map[wire.Resolution]string{
	wire.Completed: " as completed", wire.NotPlanned: " as not planned", wire.Duplicated: " as a duplicate",
}

// tellOfClosure tells the thread that an issue was filed from, the first time that the issue closes.
func (j *job) tellOfClosure(in *input) error {
	item := j.Item
	if in.event.Update == nil || in.event.Update.Closure == nil || item.IssueClosed {
		return nil
	}
	// It counts even where nothing is said, so that turning that on tells of no earlier closing.
	j.dirty, item.IssueClosed, item.IssueClosedAt = true, true, in.Stored.UTC()
	thread := item.Origin.Place
	for _, outlet := range item.Outlets {
		if outlet.Asker != nil {
			thread = cmp.Or(thread, outlet.Asker.Place)
		}
	}
	if item.Muted || !thread.IsItem() || !j.Config.Policy(thread).TellClosed {
		return nil
	}
	closure := in.event.Update.Closure
	issue := closure.Issue
	news := fmt.Sprintf("%s#%d was closed%s: %s", issue.Repo, issue.Number, closedAs[closure.Resolution], issue.URL)
	return j.say(thread, message{id: "closed", text: news})
}
