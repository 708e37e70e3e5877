package slack

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"

	"gopkg.in/yaml.v3"

	"intake/internal/store"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

// sayAt posts a report whose ts is some time from now.
func (r *rig) sayAt(channel string, offset time.Duration) *wire.Action {
	at := time.Now().Add(offset)
	a := reply(r.slack.Add(slackfake.Message{Channel: channel, User: ana, Text: "It broke", TS: fmt.Sprintf("%d.%06d", at.Unix(), at.Nanosecond()/1000)}))
	a.Place.Channel = channel
	return a
}

// sayNew posts a report that is surely newer than the store.
func (r *rig) sayNew(channel string) *wire.Action { return r.sayAt(channel, 2*time.Second) }

func (r *rig) applied(a *wire.Action, w *wire.Written) string {
	return kind(r.Apply(r.t.Context(), a, w, noSave))
}

func TestAFirstReplyReadsItsThreadOnlyWithCause(t *testing.T) {
	r := start(t)
	answer := r.sayNew(bugs)
	answer.Kind, answer.Answers, answer.Text = wire.Say.On(connectorName), answer.Place.Thread, "Because."
	equal(t, r.applied(r.sayNew(bugs), new(wire.Written)), "done")
	equal(t, r.applied(answer, new(wire.Written)), "done")
	equal(t, r.slack.Calls("conversations.replies"), 0)

	equal(t, r.applied(r.sayAt(bugs, -time.Hour), new(wire.Written)), "done")
	equal(t, r.applied(r.sayNew(bugs), &wire.Written{Trying: time.Now()}), "done")
	equal(t, r.slack.Calls("conversations.replies"), 2)
}

func TestNoReplyStaysInTheChannelWhenItsParentIsGone(t *testing.T) {
	for name, c := range map[string]struct {
		offset time.Duration
		fault  *slackfake.Fault
		writes int
	}{
		"seen before the post": {-time.Hour, nil, 0},
		"seen in the answer":   {2 * time.Second, nil, 2},
		"the answer is lost":   {2 * time.Second, &slackfake.Fault{Method: postMethod, Drop: true, Applied: true, Times: 1}, 2},
		"the deletion fails":   {2 * time.Second, &slackfake.Fault{Method: "chat.delete", Status: http.StatusBadGateway, Times: 1}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r, w := start(t), new(wire.Written)
			a := r.sayAt(bugs, c.offset)
			r.slack.Delete(bugs, a.Place.Thread)
			if c.fault != nil {
				r.slack.Inject(*c.fault)
				equal(t, r.applied(a, w), "later")
			}
			equal(t, r.applied(a, w), "skipped")
			equal(t, len(r.slack.Posts(bugs)), 0)
			equal(t, len(r.slack.Writes()), c.writes)
			equal(t, *w, wire.Written{})
		})
	}
}

func TestALimitPausesOneMethodInEveryChannel(t *testing.T) {
	for _, method := range []string{"chat.update", "conversations.replies"} {
		r := start(t)
		r.slack.Limit(method, 0)
		for _, channel := range []string{bugs, random} {
			w := &wire.Written{Trying: time.Now()}
			a := r.sayNew(channel)
			if method == "chat.update" {
				equal(t, r.applied(a, w), "done")
				a.Intake.Count = 40
			}
			equal(t, r.applied(a, w), "later")
		}
		equal(t, r.slack.Calls(method), 1)
		equal(t, r.applied(r.sayNew(bugs), new(wire.Written)), "done")
	}
}

func TestPostsPauseEverywhereOnceTwoChannelsAreLimited(t *testing.T) {
	r := start(t)
	r.slack.Limit(postMethod, 0)
	for _, channel := range []string{bugs, bugs, random, "C0THIRD"} {
		equal(t, r.applied(r.sayNew(channel), new(wire.Written)), "later")
	}
	equal(t, r.slack.Calls(postMethod), 2)
}

func TestAHangingChannelHoldsUpNoOtherLookup(t *testing.T) {
	r := mount(t)
	r.http.Timeout = 0
	r.run()
	r.slack.Inject(slackfake.Fault{Channel: "C0SLOW", Hang: true})
	t.Cleanup(r.slack.Close)
	mention := func(channel string) slackfake.Delivery {
		return r.slack.Reply(channel, r.slack.Say(channel, ana, "It broke").TS, ben, slackfake.Mention+" triage this")
	}
	for range 3 {
		r.send(mention("C0SLOW"))
	}
	equal(t, r.one(mention(random)).Channel, random)
}

func TestUndoDeletesAnAnswer(t *testing.T) {
	w := newWriter(t, wire.Say)
	w.action.Answers, w.action.Text = "1.1", "Because."
	w.apply("done")
	record := store.NewRecord(w.action)
	record.Written = w.written
	_, err := w.Undo(t.Context(), record, time.Time{}, noSave)
	must(t, err)
	w.wrote("postMessage delete")
}

func TestAPastedTableIsRead(t *testing.T) {
	r := start(t)
	const want = "Checkout fails:\n| order | status |\n| --- | --- |\n| A-1042 | 500 |"
	rows := [][]string{{"order", "status"}, {"A-1042", "500"}}
	equal(t, r.one(r.slack.Paste(bugs, ana, "Checkout fails:", rows...)).Body, want)
	equal(t, r.one(r.slack.Paste(random, ana, slackfake.Mention+" Checkout fails:", rows...)).Body, want)
	unread := r.slack.Paste(random, ana, "Checkout fails:", rows...)
	equal(t, r.one(r.slack.Reply(random, unread.TS, ben, slackfake.Mention)).Body, want)
}

func TestEveryBlockWithTextIsRead(t *testing.T) {
	text := func(s string) string { return `{"type":"mrkdwn","text":"` + s + `"}` }
	rich := func(elements string) string {
		return `{"type":"rich_text","elements":[{"type":"rich_text_section","elements":[` + elements + `]}]}`
	}
	word := func(s string) string { return rich(`{"type":"text","text":"` + s + `"}`) }
	card := `{"type":"card","title":` + text("Disk") + `,"body":` + text("full") + `,"actions":[{"type":"button","text":` + text("Mute") + `}]}`
	for blocks, want := range map[string]string{
		`{"type":"table","rows":[[` + word(`a|b\n<c>`) + `],[null,` + rich(`{"type":"link","url":"https://x.example","text":"x"}`) + `]]}`: "| a\\|b <c> | |\n| --- | --- |\n|  | [x](https://x.example) |",
		`{"type":"data_table","caption":"Orders","rows":[[{"type":"raw_number","value":1042}]]}`:                                           "Orders\n| 1042 |\n| --- |",
		`{"type":"alert","text":` + text("Disk full") + `}`:                                                                                "Disk full",
		`{"type":"carousel","elements":[` + card + `]}`:                                                                                    "Disk\nfull",
		`{"type":"container","title":` + text("Host") + `,"child_blocks":[` + word("down") + `]}`:                                          "Host\ndown",
		`{"type":"plan","title":"Deploy","tasks":[{"type":"task_card","title":"Build","output":` + word("failed") + `}]}`:                  "Deploy\nBuild\nfailed",
		`{"type":"video","title":` + text("Demo") + `,"description":` + text("It hangs") + `}`:                                             "Demo\nIt hangs",
		word("The queue is stuck"): "The queue is stuck",
	} {
		m := message{BotID: "B1", Text: "Notice"}
		must(t, json.Unmarshal([]byte("["+blocks+"]"), &m.Blocks))
		equal(t, m.markdown(), "Notice\n"+want)
	}
}

func TestTheCertificateCheckNeedsNoSignature(t *testing.T) {
	r := start(t)
	answer, err := slackfake.SSLCheck().Post(t.Context(), r.hook)
	must(t, err)
	equal(t, string(answer), "")
	equal(t, r.one(r.slack.Say(bugs, ana, "It fails with a=b&ssl_check=1&c")).Channel, bugs)
	equal(t, formIn([]byte(`{"text": "&ssl_check=1&"}`)).Has("ssl_check"), false)
}

func TestTheManifestSubscribesToTheEndOfAccess(t *testing.T) {
	data, err := os.ReadFile("../../deploy/slack-app-manifest.yaml")
	must(t, err)
	var manifest struct {
		Settings struct {
			Subscriptions map[string][]string `yaml:"event_subscriptions"`
		}
	}
	must(t, yaml.Unmarshal(data, &manifest))
	r := start(t)
	notices := r.slack.Uninstall(manifest.Settings.Subscriptions["bot_events"])
	equal(t, len(notices.Payloads), 2)
	r.none("the end of access", notices)
	equal(t, r.applied(r.sayNew(bugs), new(wire.Written)), "permanent")
}
