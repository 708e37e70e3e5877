package slack

import (
	"context"
	"slices"

	"intake/internal/wire"
)

// parseReplyDeletion passes the deletion of a person's reply on to the item that its thread is about, if there is one.
func (c *Connector) parseReplyDeletion(ctx context.Context, event *message, ts string) (outcome, error) {
	was := event.Previous
	if was.isBot() {
		return outcome{}, nil
	}
	comment := &wire.Comment{ID: ts, Author: was.User, At: timeOf(event.TS), Deleted: true}
	l := &lookup{Channel: event.Channel, TS: was.ThreadTS, Update: wire.Update{Comment: comment}}
	about, known, err := c.subjectOf(ctx, l)
	if err != nil || !known {
		return outcome{}, err
	}
	return outcome{event: l.event(about)}, nil
}

// earlierReplies picks, from the first page of a thread, what people said before a comment made its message an item.
func (in *installation) earlierReplies(page []*message, before *wire.Comment) (replies []wire.Comment) {
	for _, m := range page {
		isPersons := m.isReply() && !m.isBot() && slices.Contains(textSubtypes, m.Subtype)
		if !isPersons || !timeOf(m.TS).Before(timeOf(before.ID)) || len(replies) == wire.MaxEarlier {
			continue
		}
		if body, addressed := in.read(m); body != "" && !addressed {
			replies = append(replies, wire.Comment{ID: m.TS, Author: m.User, Text: body, At: m.changedAt()})
		}
	}
	return replies
}
