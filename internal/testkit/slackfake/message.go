package slackfake

import (
	"encoding/json"
	"slices"
	"strings"
)

// Message is a message in the workspace. Its JSON is Slack's.
type Message struct {
	Channel  string          `json:"-"`
	Type     string          `json:"type"`
	Subtype  string          `json:"subtype,omitempty"`
	TS       string          `json:"ts"`
	Thread   string          `json:"thread_ts,omitempty"`
	User     string          `json:"user,omitempty"`
	Team     string          `json:"team,omitempty"`
	BotID    string          `json:"bot_id,omitempty"`
	AppID    string          `json:"app_id,omitempty"`
	Username string          `json:"username,omitempty"`
	Text     string          `json:"text"`
	Blocks   json.RawMessage `json:"blocks,omitempty"`
	Attached json.RawMessage `json:"attachments,omitempty"`
	Metadata json.RawMessage `json:"metadata,omitempty"`
	Edited   *Edit           `json:"edited,omitempty"`
}

// Edit says when a person changed a message.
type Edit struct {
	TS string `json:"ts"`
}

// Shown is the text of a message's blocks without their controls, or else its own text.
func (m Message) Shown() string {
	var blocks []block
	if json.Unmarshal(m.Blocks, &blocks) != nil || len(blocks) == 0 {
		return m.Text
	}
	var lines []string
	for _, b := range blocks {
		for _, text := range b.texts() {
			lines = append(lines, text.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// Replies lists the bot's messages in a thread, as they are now.
func (s *Server) Replies(channel, thread string) (replies []Message) {
	s.locked(func() {
		replies = s.filter(func(m *Message) bool { return m.BotID == BotID && m.Channel == channel && m.Thread == thread })
	})
	return replies
}

// Posts lists the bot's messages at the top of a channel, as they are now.
func (s *Server) Posts(channel string) []Message { return s.Replies(channel, "") }

func (s *Server) filter(keep func(*Message) bool) []Message {
	kept := []Message{}
	for _, m := range s.messages {
		if keep(m) {
			kept = append(kept, *m)
		}
	}
	return kept
}

func (s *Server) find(channel, ts string) *Message {
	for _, m := range slices.Backward(s.messages) {
		if m.Channel == channel && m.TS == ts {
			return m
		}
	}
	return nil
}

func (s *Server) add(m Message) *Message {
	m.Type = "message"
	if m.TS == "" {
		m.TS = s.nextTS()
	}
	s.messages = append(s.messages, &m)
	return &m
}

// remove deletes a message, and reports whether its thread keeps a tombstone in its place.
func (s *Server) remove(gone *Message) bool {
	if slices.ContainsFunc(s.messages, func(m *Message) bool { return m.Channel == gone.Channel && m.Thread == gone.TS }) {
		*gone = Message{
			Channel: gone.Channel, Type: "message", Subtype: "tombstone", TS: gone.TS, User: "USLACKBOT", Text: "This message was deleted.",
		}
		return true
	}
	s.deleted[gone.Channel+gone.TS] = true
	s.messages = slices.DeleteFunc(s.messages, func(m *Message) bool { return m == gone })
	return false
}
