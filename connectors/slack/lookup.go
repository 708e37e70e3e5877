package slack

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	lookupQueue   = "slack"
	lookupVersion = 1
)

// lookup is an Update and the message that it is about: a comment's thread
// parent, or the message of Intake's on which a type was chosen. When the store
// cannot tell that message's item, it waits in a queue for a call to Slack.
type lookup struct {
	Version int         `json:"version"`
	Channel string      `json:"channel"`
	TS      string      `json:"ts"`
	Update  wire.Update `json:"update"`
}

// event addresses the Update to an item. A comment says where its answer goes.
func (l *lookup) event(about mark) *wire.Event {
	event := &wire.Event{ID: about.ID, Source: about.Source, Update: &l.Update}
	if l.Update.Comment != nil {
		event.Origin.Place = wire.Place{Connector: connectorName, Channel: l.Channel, Thread: l.TS}
	}
	return event
}

// subjectOf finds the item in the store. For a message that it does not know,
// it returns the id which that message would have as an item.
func (c *Connector) subjectOf(ctx context.Context, l *lookup) (about mark, known bool, err error) {
	about = mark{Source: connectorName, ID: itemID(l.Channel, l.TS)}
	known, err = c.deps.State.Noted(ctx, noteName(l.Channel, l.TS), &about)
	if err == nil && !known && l.Update.Comment != nil {
		known, err = c.knows(ctx, about.ID)
	}
	return about, known, err
}

func (c *Connector) enqueue(ctx context.Context, l *lookup) error {
	l.Version = lookupVersion
	if comment := l.Update.Comment; comment != nil {
		comment.Text = text.Mask(comment.Text) // the queue is stored too
	}
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return c.deps.Bus.Enqueue(ctx, lookupQueue, l.Channel, data)
}

// lookUp handles one queued lookup.
func (c *Connector) lookUp(ctx context.Context, data []byte) error {
	var l lookup
	if err := json.Unmarshal(data, &l); err != nil {
		return wire.Permanent(fmt.Errorf("cannot read the Slack lookup: %w", err))
	}
	if l.Version != lookupVersion {
		return wire.Permanent(fmt.Errorf("the Slack lookup has version %d; this Intake reads %d", l.Version, lookupVersion))
	}
	about, known, err := c.subjectOf(ctx, &l)
	if err != nil {
		return wire.Later(err, 0)
	}
	event := l.event(about)
	if !known {
		if event, err = c.fetchSubject(ctx, &l); event == nil {
			return err
		}
	}
	if err := c.deps.Bus.Publish(ctx, *event); err != nil {
		return wire.Later(err, 0)
	}
	return nil
}

// fetchSubject reads the message from Slack. One of Intake's names its item,
// and one that a person asked Intake about becomes an item.
func (c *Connector) fetchSubject(ctx context.Context, l *lookup) (*wire.Event, error) {
	if err := c.identify(ctx); isPassing(err) {
		return nil, err
	}
	page, m, err := c.searchPages(ctx, wire.Place{Connector: connectorName, Channel: l.Channel, Thread: l.TS}, func(m *message) bool { return m.TS == l.TS }, nil)
	if err != nil && !isGone(err) {
		return nil, err
	}
	if m != nil {
		in := c.installation(&payload{})
		if about, ok := m.subject(); ok && in.mayHaveWritten(m) {
			return l.event(about), c.remember(ctx, l.Channel, l.TS, about)
		}
		body, _ := in.read(m)
		if l.Update.Comment != nil && body != "" && slices.Contains(textSubtypes, m.Subtype) && c.acceptsAuthor(in, m) {
			m.Channel = l.Channel
			item := c.item(m, body)
			l.Update.Earlier = in.earlierReplies(page, l.Update.Comment)
			item.Origin.Requested, item.Update = true, &l.Update
			return item, nil
		}
	}
	c.deps.Log.Info("ignored a request about a Slack message that is gone, has no text, or is from a bot that slack.bots does not list",
		"channel", l.Channel, "ts", l.TS)
	return nil, nil
}
