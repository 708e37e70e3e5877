package slack

import (
	"cmp"
	"context"
	"slices"

	"github.com/slack-go/slack"

	"intake/internal/wire"
)

const (
	metadataType = "intake_message"
	markVersion  = 1
)

// mark says which item one of Intake's messages is about. It travels as the
// message's metadata, and is noted in the store under the message's ts.
type mark struct {
	Version int    `json:"version"`
	Source  string `json:"source"`
	ID      string `json:"id"`
	// Key is the same for every attempt at one message, and differs from any other's.
	Key string `json:"key"`
}

func markOf(a *wire.Action) mark {
	key := wire.Hash(string(a.Kind), a.Intake.Source, a.Intake.ID, cmp.Or(a.Answers, a.Text))
	return mark{Version: markVersion, Source: a.Intake.Source, ID: a.Intake.ID, Key: key}
}

func (k mark) metadata() slack.SlackMetadata {
	return slack.SlackMetadata{
		EventType:    metadataType,
		EventPayload: map[string]any{"version": k.Version, "source": k.Source, "id": k.ID, "key": k.Key},
	}
}

// blockID repeats the key on the first block, for listings that leave metadata out.
func (k mark) blockID() string { return "intake_" + k.Key }

func (k mark) isOn(m *message) bool {
	return m.Metadata.EventType == metadataType && m.Metadata.Mark.Key == k.Key ||
		slices.ContainsFunc(m.Blocks, func(b block) bool { return field(b, "block_id") == k.blockID() })
}

// subject reads the mark on one of Intake's messages.
func (m *message) subject() (mark, bool) {
	k := m.Metadata.Mark
	return k, m.Metadata.EventType == metadataType && k.Source != "" && k.ID != ""
}

func noteName(channel, ts string) string { return "slack.message." + channel + "." + ts }

// remember lets reactions and replies find their item with no call to Slack.
func (c *Connector) remember(ctx context.Context, channel, ts string, k mark) error {
	if err := c.deps.State.Note(ctx, noteName(channel, ts), k); err != nil {
		return wire.Later(err, 0)
	}
	return nil
}

func (c *Connector) forget(ctx context.Context, channel, ts string) {
	if err := c.deps.State.DropNote(ctx, noteName(channel, ts)); err != nil {
		c.deps.Log.Debug("the note of a deleted Slack message stays in the store", "error", err)
	}
}
