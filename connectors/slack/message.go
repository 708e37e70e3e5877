package slack

import (
	"cmp"
	"context"
	"slices"

	"intake/internal/wire"
)

// textSubtypes lists the subtypes in which a person or a bot says something. The
// others are notices, such as that someone joined.
var textSubtypes = []string{"", "file_share", "thread_broadcast", "me_message", "bot_message"}

func itemID(channel, ts string) string { return "slack:" + channel + ":" + ts }

func (c *Connector) parseMessage(ctx context.Context, p *payload, event *message) (outcome, error) {
	in := c.installation(p)
	m := event
	switch {
	case event.Channel == "":
		return outcome{}, nil
	case event.Subtype == "message_deleted":
		return c.parseDeletion(ctx, in, event, event.DeletedTS)
	case event.Subtype != "message_changed":
	case event.Current == nil:
		return outcome{}, nil
	case event.Current.Subtype == "tombstone":
		return c.parseDeletion(ctx, in, event, event.Current.TS)
	case !changesText(event):
		return outcome{}, nil
	default:
		m = event.Current
		m.Channel = event.Channel
		m.Edited.TS = cmp.Or(m.Edited.TS, event.TS) // a bot's update has no mark of an edit
	}
	if m.TS == "" || !slices.Contains(textSubtypes, m.Subtype) || !c.acceptsAuthor(in, m) {
		return outcome{}, nil
	}
	if m.Type == "app_mention" && len(in.users) == 0 {
		in.users = firstMention(m.Text)
	}

	body, addressed := in.read(m)
	comment := &wire.Comment{
		ID: m.TS, Author: m.User, Text: body, At: m.changedAt(), Addressed: addressed,
		MayTriage: c.mayTriage(m.User, in.inWorkspace(cmp.Or(m.UserTeam, m.Team), p.IsExtShared)),
	}
	if m.isReply() {
		comment.Edited = m != event
		return c.parseReply(ctx, m, comment)
	}

	item := c.item(m, body)
	item.Origin.Shared, item.Origin.ByTriager = p.IsExtShared, comment.MayTriage && !m.isBot()
	switch {
	case addressed:
		item.Body = cmp.Or(body, "@Intake") // a bare mention is an item too, so that it can be answered
		item.Origin.Requested = true
		item.Update = &wire.Update{Comment: comment}
	case body == "":
		return outcome{}, nil
	case c.cfg.For(m.Channel).Listed:
	case m == event:
		return outcome{}, nil
	default:
		return c.ifKnown(ctx, item)
	}
	return outcome{event: item}, nil
}

// read returns a message's Markdown without any mention of Intake, and whether a person made one.
func (in *installation) read(m *message) (body string, addressed bool) {
	unaddressed := *m
	unaddressed.Text, addressed = cutMentions(m.Text, in.users)
	if addressed && !m.isBot() {
		unaddressed.Blocks = slices.DeleteFunc(slices.Clone(m.Blocks), isRichText) // they repeat the text
	}
	return unaddressed.markdown(), addressed && !m.isBot()
}

// changesText tells an edit from an unfurled link or a thread's new reply count.
func changesText(event *message) bool {
	if event.Previous == nil {
		return event.Current.Edited.TS != "" || event.Current.isBot()
	}
	return event.Current.markdown() != event.Previous.markdown()
}

// item is the Event for a message at the top of a channel.
func (c *Connector) item(m *message, body string) *wire.Event {
	return &wire.Event{
		ID: itemID(m.Channel, m.TS), Source: connectorName, Project: c.cfg.For(m.Channel).Project,
		URL: c.self.Load().permalink(m.Channel, m.TS), Author: cmp.Or(m.User, m.BotID),
		Body: body, UpdatedAt: m.changedAt(), Channel: m.Channel, Private: new(true),
		Origin: wire.Origin{
			Place: wire.Place{Connector: connectorName, Channel: m.Channel, Thread: m.TS}, CreatedAt: timeOf(m.TS), Bot: m.isBot(),
		},
	}
}

// parseReply makes a thread reply a comment on the item that the thread is
// about. One that was also sent to the channel is still a reply.
func (c *Connector) parseReply(ctx context.Context, m *message, comment *wire.Comment) (outcome, error) {
	if m.isBot() || comment.Text == "" && !comment.Addressed {
		return outcome{}, nil
	}
	l := &lookup{Channel: m.Channel, TS: m.ThreadTS, Update: wire.Update{Comment: comment}}
	about, known, err := c.subjectOf(ctx, l)
	switch {
	case err != nil, !known && !comment.Addressed:
		return outcome{}, err
	case !known && c.cfg.BotToken != "":
		return outcome{lookup: l}, nil
	}
	return outcome{event: l.event(about)}, nil
}

func (c *Connector) parseDeletion(ctx context.Context, in *installation, event *message, ts string) (outcome, error) {
	was := event.Previous
	if ts != "" && was != nil && was.isReply() {
		return c.parseReplyDeletion(ctx, event, ts)
	}
	neverAnItem := was != nil && (!slices.Contains(textSubtypes, was.Subtype) || !c.acceptsAuthor(in, was))
	if ts == "" || neverAnItem {
		return outcome{}, nil
	}
	deletion := c.item(&message{Channel: event.Channel, TS: ts, Edited: edit{TS: event.TS}}, "")
	deletion.State = wire.Deleted
	wasItem := c.cfg.For(event.Channel).Listed
	if was != nil && !wasItem {
		_, wasItem = in.read(was)
	}
	if !wasItem {
		return c.ifKnown(ctx, deletion)
	}
	return outcome{event: deletion}, nil
}

// ifKnown passes on a change in an unlisted channel, if a mention once made that message an item.
func (c *Connector) ifKnown(ctx context.Context, event *wire.Event) (outcome, error) {
	if known, err := c.knows(ctx, event.ID); err != nil || !known {
		return outcome{}, err
	}
	return outcome{event: event}, nil
}

func (c *Connector) knows(ctx context.Context, id string) (bool, error) {
	item, err := c.deps.State.Item(ctx, connectorName, id)
	return item != nil, err
}
