package slackfake

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

type object = map[string]any

func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func refusal(code string) object { return object{"ok": false, "error": code} }

var methods = map[string]struct {
	token, scope string
	call         func(*Server, url.Values) object
}{
	"auth.test":             {BotToken, "", (*Server).authTest},
	"apps.connections.open": {AppToken, "", (*Server).openConnection},
	"chat.postMessage":      {BotToken, "chat:write", (*Server).postMessage},
	"chat.update":           {BotToken, "chat:write", (*Server).update},
	"chat.delete":           {BotToken, "chat:write", (*Server).delete},
	"conversations.history": {BotToken, "channels:history", (*Server).history},
	"conversations.replies": {BotToken, "channels:history", (*Server).replies},
}

func (s *Server) serveAPI(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	method := r.PathValue("method")
	token := cmp.Or(r.PostForm.Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
	var (
		fault   Fault
		result  object
		written []Write
		hook    func(Write)
	)
	s.locked(func() {
		s.calls[""]++
		s.calls[method]++
		w.Header().Set("X-OAuth-Scopes", strings.Join(s.scopes, ","))
		before := len(s.writes)
		if fault = cmp.Or(s.takeFault(method, r.Form.Get("channel")), s.spend(method)); fault.Applied || !fault.fails() {
			result = s.call(method, token, r.Form)
		}
		written, hook = s.writes[before:], s.onWrite
	})
	if hook != nil && len(written) > 0 {
		hook(written[0])
	}
	s.answer(w, r, &fault, result)
}

func (s *Server) call(name, token string, form url.Values) object {
	method, ok := methods[name]
	switch {
	case !ok:
		s.violate("a call to the unknown method %s", name)
		return refusal("unknown_method")
	case token == "":
		return refusal("not_authed")
	case s.uninstalled:
		return refusal("account_inactive")
	case token != method.token:
		return refusal("invalid_auth")
	case method.scope != "" && !slices.Contains(s.scopes, method.scope):
		return object{"ok": false, "error": "missing_scope", "needed": method.scope}
	case method.scope != "" && (form.Get("channel") == "" || strings.HasPrefix(form.Get("channel"), "#")):
		return refusal("channel_not_found")
	case s.left[form.Get("channel")]:
		return refusal("not_in_channel")
	}
	return method.call(s, form)
}

func (s *Server) authTest(url.Values) object {
	return object{"ok": true, "url": WorkspaceURL, "team": "Acme", "team_id": Team, "user": "intake", "user_id": BotUser, "bot_id": BotID}
}

func (s *Server) postMessage(form url.Values) object {
	if code := s.inspect(form); code != "" {
		return refusal(code)
	}
	if form.Get("unfurl_links") != "false" || form.Get("unfurl_media") != "false" {
		s.violate("a post lets its links unfurl")
	}
	if !json.Valid([]byte(form.Get("metadata"))) {
		s.violate("a post has no metadata, so it cannot be found after a timeout")
		return refusal("invalid_metadata_format")
	}
	thread := form.Get("thread_ts")
	if s.deleted[form.Get("channel")+thread] {
		// Slack does not refuse a reply to a deleted message: it posts it in the channel.
		thread = ""
	}
	var subtype string
	if thread != "" && form.Get("reply_broadcast") == "true" {
		subtype = "thread_broadcast"
	}
	m := s.add(Message{
		Channel: form.Get("channel"), Thread: thread, Subtype: subtype, User: BotUser, Team: Team, BotID: BotID, AppID: App,
		Text: form.Get("text"), Blocks: []byte(form.Get("blocks")), Metadata: []byte(form.Get("metadata")),
	})
	return s.wrote("chat.postMessage", *m)
}

func (s *Server) update(form url.Values) object {
	m, code := s.ownMessage(form, "cant_update_message")
	if code = cmp.Or(code, s.inspect(form)); code != "" {
		return refusal(code)
	}
	m.Text, m.Blocks = form.Get("text"), []byte(form.Get("blocks"))
	if metadata := []byte(form.Get("metadata")); json.Valid(metadata) {
		m.Metadata = metadata
	}
	return s.wrote("chat.update", *m)
}

func (s *Server) delete(form url.Values) object {
	m, code := s.ownMessage(form, "cant_delete_message")
	if code != "" {
		return refusal(code)
	}
	was := *m
	s.remove(m)
	return s.wrote("chat.delete", was)
}

func (s *Server) ownMessage(form url.Values, notOwn string) (*Message, string) {
	m := s.find(form.Get("channel"), form.Get("ts"))
	switch {
	case m == nil, m.Subtype == "tombstone":
		return nil, "message_not_found"
	case m.BotID != BotID:
		s.violate("an attempt to change someone else's message %s", m.TS)
		return nil, notOwn
	}
	return m, ""
}

func (s *Server) wrote(method string, m Message) object {
	s.writes = append(s.writes, Write{Method: method, Message: m, At: time.Now()})
	return object{"ok": true, "channel": m.Channel, "ts": m.TS, "message": m}
}

func (s *Server) history(form url.Values) object {
	listed := s.filter(func(m *Message) bool { return m.Channel == form.Get("channel") && m.Thread == "" })
	slices.Reverse(listed)
	return s.page(listed, form)
}

func (s *Server) replies(form url.Values) object {
	ts := form.Get("ts")
	listed := s.filter(func(m *Message) bool { return m.Channel == form.Get("channel") && (m.TS == ts || m.Thread == ts) })
	if len(listed) == 0 {
		return refusal("thread_not_found")
	}
	return s.page(listed, form)
}

func (s *Server) page(listed []Message, form url.Values) object {
	from, _ := strconv.Atoi(form.Get("cursor"))
	limit, _ := strconv.Atoi(form.Get("limit"))
	to := min(from+min(cmp.Or(limit, 100), s.pageSize), len(listed))
	next := ""
	if to < len(listed) {
		next = strconv.Itoa(to)
	}
	listed = listed[min(from, to):to]
	if all, _ := strconv.ParseBool(form.Get("include_all_metadata")); !all {
		for i := range listed {
			listed[i].Metadata = nil
		}
	}
	return object{"ok": true, "messages": listed, "has_more": next != "", "response_metadata": object{"next_cursor": next}}
}
