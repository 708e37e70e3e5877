package slackfake

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"unicode/utf16"
)

type block struct {
	Type     string    `json:"type"`
	ID       string    `json:"block_id"`
	Text     *text     `json:"text"`
	Fields   []text    `json:"fields"`
	Elements []element `json:"elements"`
}

type text struct {
	Type     string `json:"type"`
	Text     string `json:"text"`
	Verbatim bool   `json:"verbatim"`
}

// element is a context block's text, or a control.
type element struct {
	Type     string `json:"type"`
	Text     any    `json:"text"`
	Verbatim bool   `json:"verbatim"`
	ActionID string `json:"action_id"`
	Value    string `json:"value"`
	Options  []struct {
		Value string `json:"value"`
	} `json:"options"`
}

func (b *block) texts() []text {
	var texts []text
	if b.Text != nil {
		texts = append(texts, *b.Text)
	}
	for _, e := range b.Elements {
		if words, ok := e.Text.(string); ok {
			texts = append(texts, text{e.Type, words, e.Verbatim})
		}
	}
	return append(texts, b.Fields...)
}

var (
	ping     = regexp.MustCompile(`<[!@][^>]*>|(?i)@(everyone|channel|here)\b`)
	bareName = regexp.MustCompile(`(^|\s)@\w+`)
)

func length(s string) int { return len(utf16.Encode([]rune(s))) }

// inspect records a message's pings and broken limits, and returns the error that Slack would give.
func (s *Server) inspect(form url.Values) string {
	fallback := form.Get("text")
	s.inspectText(text{Text: fallback, Type: "mrkdwn", Verbatim: form.Get("parse") != "full" && !form.Has("link_names")})
	var blocks []block
	if raw := form.Get("blocks"); raw != "" {
		err := json.Unmarshal([]byte(raw), &blocks)
		if err == nil {
			err = s.inspectBlocks(blocks)
		}
		if err != nil {
			s.violate("invalid blocks: %v", err)
			return "invalid_blocks"
		}
	}
	switch {
	case fallback == "" && len(blocks) == 0:
		s.violate("a message with no text")
		return "no_text"
	case length(fallback) > 40_000:
		s.violate("a text of %d characters", length(fallback))
		return "msg_too_long"
	}
	return ""
}

func (s *Server) inspectText(t text) {
	if found := ping.FindString(t.Text); found != "" {
		s.violate("%s pings people", found)
	} else if found := bareName.FindString(t.Text); found != "" && t.Type == "mrkdwn" && !t.Verbatim {
		s.violate("%s would become a mention", found)
	}
}

func (s *Server) inspectBlocks(blocks []block) error {
	if len(blocks) > 50 {
		return fmt.Errorf("%d blocks", len(blocks))
	}
	for _, b := range blocks {
		if len(b.ID) > 255 || len(b.Fields) > 10 || len(b.Elements) > 25 || b.Type == "context" && len(b.Elements) > 10 {
			return fmt.Errorf("a %s block has too long an id, or too many fields or elements", b.Type)
		}
		texts := b.texts()
		for i, t := range texts {
			limit := 3000
			if b.Type == "header" {
				limit = 150
			} else if i >= len(texts)-len(b.Fields) {
				limit = 2000
			}
			if t.Text == "" || length(t.Text) > limit {
				return fmt.Errorf("a %s block has a text of %d characters", b.Type, length(t.Text))
			}
			s.inspectText(t)
		}
		seen := map[string]bool{}
		for _, e := range b.Elements {
			if e.ActionID != "" && seen[e.ActionID] {
				return fmt.Errorf("the action_id %s is used twice in a block", e.ActionID)
			}
			seen[e.ActionID] = true
		}
	}
	return nil
}
