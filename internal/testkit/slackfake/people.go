package slackfake

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Say posts a person's message, in Slack's markup. If it holds Mention, the
// Delivery has the app_mention twin too. Nothing is sent until Post or Push.
func (s *Server) Say(channel, user, text string) Delivery {
	return s.Add(Message{Channel: channel, User: user, Text: text})
}

// Reply is Say in a thread.
func (s *Server) Reply(channel, thread, user, text string) Delivery {
	return s.Add(Message{Channel: channel, Thread: thread, User: user, Text: text})
}

// Add posts any message, such as a bot's. It gets a ts unless it has one.
func (s *Server) Add(m Message) (d Delivery) {
	s.locked(func() {
		if m.Team == "" && m.User != "" {
			m.Team = s.teamOf(m.User)
		}
		added := s.add(m)
		d = s.delivery(added, s.messageEvent(added, "message"))
		if strings.Contains(m.Text, Mention) {
			d.Payloads = append(d.Payloads, s.envelope(added.Team, s.messageEvent(added, "app_mention")))
		}
	})
	return d
}

// Paste is Say with a table, which Slack sends as an attachment and leaves out of the text.
func (s *Server) Paste(channel, user, text string, rows ...[]string) Delivery {
	cells := make([][]object, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			cells[i] = append(cells[i], object{"type": "raw_text", "text": cell})
		}
	}
	attached := []object{{"id": 1, "fallback": "[no preview available]", "blocks": []object{{"type": "table", "rows": cells}}}}
	return s.Add(Message{Channel: channel, User: user, Text: text, Attached: marshal(attached)})
}

// Uninstall ends the app's access. Slack tells it so only by those events that it has subscribed to.
func (s *Server) Uninstall(subscribed []string) Delivery {
	d := Delivery{kind: eventsAPI}
	s.locked(func() {
		s.uninstalled = true
		for _, event := range []string{"tokens_revoked", "app_uninstalled"} {
			if slices.Contains(subscribed, event) {
				d.Payloads = append(d.Payloads, s.envelope(Team, object{"type": event}))
			}
		}
	})
	return d
}

// Echo is the event that Slack sends the bot about its own post.
func (s *Server) Echo(m Message) (d Delivery) {
	s.locked(func() { d = s.delivery(&m, s.messageEvent(&m, "message")) })
	return d
}

// Edit changes a message's text.
func (s *Server) Edit(channel, ts, text string) Delivery {
	return s.change(channel, ts, func(m *Message) bool {
		seconds, _, _ := strings.Cut(s.nextTS(), ".")
		m.Text, m.Edited = text, &Edit{TS: seconds + ".000000"}
		return true
	})
}

// Unfurl adds a link's preview to a message.
func (s *Server) Unfurl(channel, ts, address, preview string) Delivery {
	return s.change(channel, ts, func(m *Message) bool {
		m.Attached = marshal([]object{{"from_url": address, "original_url": address, "text": preview}})
		return true
	})
}

// Delete removes anyone's message. One with replies leaves a tombstone.
func (s *Server) Delete(channel, ts string) Delivery { return s.change(channel, ts, s.remove) }

// change reports what apply does to a message; apply says whether the message is still there.
func (s *Server) change(channel, ts string, apply func(*Message) bool) (d Delivery) {
	s.locked(func() {
		m, now := s.mustFind(channel, ts), s.nextTS()
		event := object{"type": "message", "hidden": true, "channel": channel, "ts": now, "event_ts": now, "previous_message": *m}
		if apply(m) {
			maps.Copy(event, object{"subtype": "message_changed", "message": m})
		} else {
			maps.Copy(event, object{"subtype": "message_deleted", "deleted_ts": ts})
		}
		d = s.delivery(m, event)
	})
	return d
}

// React adds a reaction, named without colons.
func (s *Server) React(channel, ts, user, name string) (d Delivery) {
	s.locked(func() {
		m := s.mustFind(channel, ts)
		d = Delivery{Channel: channel, TS: ts, kind: eventsAPI, Payloads: [][]byte{s.envelope(s.teamOf(user), object{
			"type": "reaction_added", "user": user, "reaction": name, "item_user": m.User, "event_ts": s.nextTS(),
			"item": object{"type": "message", "channel": channel, "ts": ts},
		})}}
	})
	return d
}

// Choose uses the first button or menu option of a message that has the given value.
func (s *Server) Choose(channel, ts, user, value string) (d Delivery) {
	s.locked(func() {
		m := s.mustFind(channel, ts)
		action := control(m, value)
		action["action_ts"] = s.nextTS()
		d = Delivery{Channel: channel, TS: ts, kind: interactive, Payloads: [][]byte{marshal(object{
			"type": "block_actions", "api_app_id": App, "team": object{"id": Team}, "channel": object{"id": channel},
			"user":      object{"id": user, "team_id": s.teamOf(user)},
			"container": object{"type": "message", "channel_id": channel, "message_ts": ts},
			"message":   m, "actions": []object{action},
		})}}
	})
	return d
}

func control(m *Message, value string) object {
	var blocks []block
	_ = json.Unmarshal(m.Blocks, &blocks) // no blocks, no control
	for _, b := range blocks {
		for _, e := range b.Elements {
			action := object{"type": e.Type, "action_id": e.ActionID, "block_id": "b" + b.ID}
			if e.Value == value {
				action["value"] = value
				return action
			}
			for _, option := range e.Options {
				if option.Value == value {
					action["selected_option"] = option
					return action
				}
			}
		}
	}
	panic(fmt.Sprintf("slackfake: message %s offers no %q", m.TS, value))
}

// Slash runs a slash command.
func (s *Server) Slash(channel, user, command, text string) Delivery {
	return Delivery{Channel: channel, kind: slashCommands, Payloads: [][]byte{marshal(object{
		"command": command, "text": text, "channel_id": channel, "user_id": user, "team_id": Team, "is_enterprise_install": "false",
	})}}
}

func (s *Server) mustFind(channel, ts string) *Message {
	m := s.find(channel, ts)
	if m == nil {
		panic(fmt.Sprintf("slackfake: no message %s in %s", ts, channel))
	}
	return m
}

func (s *Server) teamOf(user string) string {
	if s.guests[user] {
		return "T0GUEST"
	}
	return Team
}

func (s *Server) messageEvent(m *Message, kind string) object {
	var event object
	_ = json.Unmarshal(marshal(m), &event)
	maps.Copy(event, object{"type": kind, "channel": m.Channel, "event_ts": m.TS})
	return event
}

func (s *Server) delivery(m *Message, event object) Delivery {
	return Delivery{Channel: m.Channel, TS: m.TS, kind: eventsAPI, Payloads: [][]byte{s.envelope(m.Team, event)}}
}

func (s *Server) envelope(sendersTeam string, event object) []byte {
	return marshal(object{
		"type": "event_callback", "team_id": Team, "api_app_id": App, "event_id": "Ev" + s.nextTS(), "event": event,
		"is_ext_shared_channel": sendersTeam != "" && sendersTeam != Team,
		"authorizations":        []object{{"team_id": Team, "user_id": BotUser, "is_bot": true}},
	})
}
