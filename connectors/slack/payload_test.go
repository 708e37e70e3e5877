package slack

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/wire"
)

// summary says in a line what a delivery came to.
func summary(out outcome) string {
	e := out.event
	switch {
	case out.answer != nil:
		return "answered"
	case e == nil:
		return "ignored"
	case e.State == wire.Deleted:
		return "deleted " + e.ID
	case !e.Describes():
		return "comment on " + e.ID
	case e.Origin.Requested:
		return fmt.Sprintf("request %s by %s", e.ID, e.Author)
	}
	return fmt.Sprintf("item %s by %s", e.ID, e.Author)
}

func TestRecordedPayloads(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testkit.Shared(t, "payloads/slack"), "*.json"))
	// The second outcome is for a Connector that lists the bots and knows the threads' parents.
	want := map[string][]string{
		"app_mention":                       {"request slack:C123:1583636399.000700 by U234"},
		"message.mention-twin":              {"request slack:C123:1583636399.000700 by U234"},
		"socket.events_api":                 {"request slack:C111:1605853844.000800 by U111"},
		"message":                           {"item slack:C111:1610261659.001400 by W111"},
		"message.file_share":                {"item slack:C111:1652227646.593159 by U111"},
		"message.message_deleted":           {"deleted slack:C111:1665368619.804829"},
		"message.message_changed.tombstone": {"deleted slack:C111:1626774922.004400"},
		"message.app-bot":                   {"ignored", "item slack:C111:1610261539.000900 by UB111"},
		"message.bot_message":               {"ignored", "item slack:C111:1610262363.001600 by B888"},
		"message.attachments-only.derived":  {"ignored", "item slack:C9C2VHR7D:1520965348.000538 by B9DKHFZ1E"},
		"message.message_changed":           {"ignored", "comment on slack:C111:1626342092.008500"},
		"message.thread-reply":              {"ignored", "comment on slack:D111:1726133698.626339"},
		"message.thread_broadcast":          {"ignored", "comment on slack:C111:1633663824.000500"},
		"message.channel_join":              {"ignored"},
		"block_actions":                     {"ignored"},
		"reaction_added":                    {"ignored"},
		"socket.hello":                      {"ignored"},
		"slash_command":                     {"answered"},
		"url_verification":                  {"answered"},
	}
	fresh := mount(t, func(cfg *Config) { cfg.Channels = nil })
	informed := mount(t, func(cfg *Config) { cfg.Channels, cfg.Bots = nil, []string{"A222", "classic-bot", "B9DKHFZ1E"} })
	for _, outcomes := range want {
		if id, ok := strings.CutPrefix(outcomes[len(outcomes)-1], "comment on "); ok {
			informed.know(id)
		}
	}
	events := map[string]*wire.Event{}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		body, err := os.ReadFile(file)
		must(t, err)
		var frame struct{ Payload json.RawMessage }
		if must(t, json.Unmarshal(body, &frame)); frame.Payload != nil {
			body = frame.Payload
		}
		if want[name] == nil {
			t.Fatalf("%s has no expected outcome", name)
		}
		for i, r := range []*rig{fresh, informed} {
			out, err := r.parse(t.Context(), body)
			must(t, err)
			equal(t, name+": "+summary(out), name+": "+want[name][min(i, len(want[name])-1)])
			events[name] = out.event
		}
	}
	equal(t, events["app_mention"], events["message.mention-twin"])
}

func TestTimeOf(t *testing.T) {
	equal(t, timeOf("1700000000.000001"), time.Unix(1700000000, 1000).UTC())
	equal(t, timeOf("1700000000.5"), time.Unix(1700000000, 5e8).UTC())
	for _, ts := range []string{"", "soon", "-1.0", "1.x", "99999999999999.0"} {
		equal(t, timeOf(ts), time.Time{})
	}
}

func FuzzParse(f *testing.F) {
	for _, event := range []string{
		`{"type":"message","channel":"C1","user":"U1","ts":"1.2","text":"<@U9> a <http://b|c> &amp;"}`,
		`{"type":"message","subtype":"message_changed","channel":"C1","message":{"user":"U1","ts":"1.2","text":"a"},"previous_message":null}`,
		`{"type":"message","subtype":"message_deleted","channel":"C1","deleted_ts":"1.2","ts":"1.3"}`,
		`{"type":"message","channel":"C1","bot_id":"B1","ts":"1.2","blocks":[null,{"type":"rich_text","elements":[{"type":"rich_text_list","elements":[1]}]}]}`,
		`{"type":"message","channel":"C1","user":"U1","ts":"1.2","attachments":[{"blocks":[{"type":"table","rows":[[null],[{"text":"a|"},{"value":1}]]}]}]}`,
		`{"type":"reaction_added","user":"U1","reaction":"bug","item":{"channel":"C1","ts":"1.2"}}`,
	} {
		f.Add([]byte(`{"type":"event_callback","authed_users":["U9"],"event":` + event + `}`))
	}
	f.Add([]byte(`{"type":"block_actions","actions":[{"action_id":"intake_type","value":"bug"}]}`))
	c := connect(f, Config{Bots: []string{"B1"}}, nil, nil)
	f.Fuzz(func(t *testing.T, body []byte) {
		out, _ := c.parse(t.Context(), fromForm(body))
		if out.event == nil || len(out.event.ID) > wire.MaxID {
			return
		}
		data, err := wire.Encode(out.event)
		must(t, err)
		_, err = wire.DecodeEvent(data)
		must(t, err)
	})
}
