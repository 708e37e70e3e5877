package slack

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

func TestAMessagesLife(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		said := r.slack.Say(bugs, ana, "Checkout fails when total &gt; 100, see <https://shop.example/a?b=1&amp;c=2|the cart>")
		want := wire.Event{
			ID: "slack:" + bugs + ":" + said.TS, Source: "slack", Project: "acme/shop", Channel: bugs, Author: ana, Private: new(true),
			URL:       slackfake.WorkspaceURL + "archives/" + bugs + "/p" + strings.Replace(said.TS, ".", "", 1),
			Body:      "Checkout fails when total > 100, see [the cart](https://shop.example/a?b=1&c=2)",
			UpdatedAt: timeOf(said.TS),
			Origin:    wire.Origin{Place: wire.Place{Connector: connectorName, Channel: bugs, Thread: said.TS}, CreatedAt: timeOf(said.TS), ByTriager: true},
		}
		equal(t, r.send(said), []wire.Event{want})
		r.none("a retry", said)
		r.none("an unfurl", r.slack.Unfurl(bugs, said.TS, "https://shop.example/a", "Your cart"))

		edited := r.one(r.slack.Edit(bugs, said.TS, "Checkout fails above 200"))
		if edited.ID != want.ID || edited.Body != "Checkout fails above 200" || edited.UpdatedAt.Before(want.UpdatedAt) {
			t.Errorf("the edit gave %+v", edited)
		}
		deleted := r.one(r.slack.Delete(bugs, said.TS))
		if deleted.ID != want.ID || deleted.State != wire.Deleted || deleted.Describes() || deleted.UpdatedAt.Before(edited.UpdatedAt) {
			t.Errorf("the deletion gave %+v", deleted)
		}
	})
}

func TestMentions(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		elsewhere := r.slack.Say(random, ana, "the export is broken")
		r.none("an unlisted channel", elsewhere)
		r.none("an edit there", r.slack.Edit(random, elsewhere.TS, "the import is broken"))
		r.none("a deletion there", r.slack.Delete(random, elsewhere.TS))

		said := r.slack.Say(random, ana, slackfake.Mention+": the export is broken for <@"+ben+">")
		events := r.send(said)
		if len(said.Payloads) != 2 || len(events) != 1 {
			t.Fatalf("%d twins gave %d Events", len(said.Payloads), len(events))
		}
		const text = "the export is broken for @" + ben
		equal(t, events[0].Body, text)
		equal(t, events[0].Origin.Requested, true)
		equal(t, events[0].Update.Comment, &wire.Comment{ID: said.TS, Author: ana, Text: text, At: timeOf(said.TS), Addressed: true, MayTriage: true})

		r.know(said.ID())
		equal(t, r.one(r.slack.Edit(random, said.TS, "the export is slow")).Body, "the export is slow")
		equal(t, r.one(r.slack.Delete(random, said.TS)).State, wire.Deleted)

		bare := r.one(r.slack.Say(bugs, ana, slackfake.Mention))
		if !bare.Describes() || bare.Update.Comment.Text != "" {
			t.Errorf("a bare mention gave %+v", bare)
		}
		r.slack.Guest(ben)
		equal(t, r.one(r.slack.Say(bugs, ben, slackfake.Mention+" file this")).Update.Comment.MayTriage, false)
	})
}

func TestThreads(t *testing.T) {
	r := start(t)
	parent := r.slack.Say(bugs, ana, "We could add dark mode")
	r.none("a reply under an unknown message", r.slack.Reply(bugs, parent.TS, ben, "+1"))

	r.know(parent.ID())
	reply := r.slack.Reply(bugs, parent.TS, ana, "For the admin pages")
	equal(t, r.one(reply), wire.Event{
		ID: parent.ID(), Source: "slack", Origin: wire.Origin{Place: wire.Place{Connector: connectorName, Channel: bugs, Thread: parent.TS}},
		Update: &wire.Update{Comment: &wire.Comment{ID: reply.TS, Author: ana, Text: "For the admin pages", At: timeOf(reply.TS), MayTriage: true}},
	})
	broadcast := r.one(r.slack.Add(slackfake.Message{Channel: bugs, Thread: parent.TS, User: ben, Subtype: "thread_broadcast", Text: "me too"}))
	if broadcast.ID != parent.ID() || broadcast.Describes() {
		t.Errorf("a broadcast reply gave %+v", broadcast)
	}
	gone := r.one(r.slack.Delete(bugs, reply.TS))
	if gone.ID != parent.ID() || gone.State != "" || !gone.Update.Comment.Deleted || gone.Update.Comment.ID != reply.TS {
		t.Errorf("a reply's deletion gave %+v", gone)
	}
	tombstone := r.one(r.slack.Delete(bugs, parent.TS))
	if tombstone.ID != parent.ID() || tombstone.State != wire.Deleted || tombstone.Describes() {
		t.Errorf("the tombstone gave %+v", tombstone)
	}
}

func TestAnAddressedReplyBringsItsParentIn(t *testing.T) {
	r := start(t)
	r.slack.Inject(slackfake.Fault{Method: "conversations.replies", Times: 1, Status: http.StatusBadGateway})
	parent := r.slack.Say(random, ana, "Login hangs on ```Safari```")
	event := r.one(r.slack.Reply(random, parent.TS, ben, slackfake.Mention+" file this"))
	equal(t, []string{event.ID, event.Author, event.Body}, []string{parent.ID(), ana, "Login hangs on\n```\nSafari\n```"})
	equal(t, event.Origin, wire.Origin{Place: wire.Place{Connector: connectorName, Channel: random, Thread: parent.TS}, CreatedAt: timeOf(parent.TS), Requested: true})
	if c := event.Update.Comment; c.Author != ben || c.Text != "file this" || !c.Addressed {
		t.Errorf("the comment is %+v", c)
	}
}

func TestBots(t *testing.T) {
	r := start(t, func(cfg *Config) { cfg.Bots = []string{"B0PAGER", "grafana", slackfake.BotID} })
	alert := r.one(r.slack.Add(slackfake.Message{
		Channel: bugs, BotID: "B0PAGER", Text: "Disk full",
		Blocks: []byte(`[{"type":"header","text":{"type":"plain_text","text":"Disk full on db-2"}},
			{"type":"a_new_kind","text":7},
			{"type":"section","fields":[{"type":"mrkdwn","text":"free &lt; 1%"}]},
			{"type":"actions","elements":[{"type":"button","text":{"type":"plain_text","text":"Silence"}}]}]`),
		Attached: []byte(`[{"title":"Runbook","title_link":"https://ops.example/disk","fallback":"x","fields":[{"title":"Zone","value":"eu"},{"title":"N","value":3}]},
			{"from_url":"https://ops.example","text":"a preview"}]`),
	}))
	equal(t, alert.Body, "Disk full on db-2\nfree < 1%\n[Runbook](https://ops.example/disk)\nZone: eu\nN")
	equal(t, alert.Origin.Bot, true)

	named := r.one(r.slack.Add(slackfake.Message{Channel: bugs, Subtype: "bot_message", BotID: "B0G", Username: "Grafana", Text: slackfake.Mention + " CPU high"}))
	if named.Body != "CPU high" || named.Update != nil || named.Origin.Requested {
		t.Errorf("a bot's mention gave %+v", named)
	}
	other := r.slack.Add(slackfake.Message{Channel: bugs, BotID: "B0OTHER", User: "U0OTHER", Text: slackfake.Mention + " hello"})
	r.none("an unlisted bot", other)
	r.none("its edit", r.slack.Edit(bugs, other.TS, "changed"))
	r.none("its deletion", r.slack.Delete(bugs, other.TS))

	must(t, r.Apply(t.Context(), post(), new(wire.Written), noSave))
	own := r.slack.Posts(bugs)[0]
	r.none("Intake's own post", r.slack.Echo(own))
	r.none("its edit", r.slack.Edit(bugs, own.TS, "changed"))
	r.none("its deletion", r.slack.Delete(bugs, own.TS))
}

func TestCorrections(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		said := r.slack.Say(bugs, ana, "Search is odd")
		action := reply(said)
		action.Intake.Sure = false
		must(t, r.Apply(t.Context(), action, new(wire.Written), noSave))
		ts := r.slack.Replies(bugs, said.TS)[0].TS

		for want, d := range map[wire.Type]slackfake.Delivery{
			wire.Bug:      r.slack.Choose(bugs, ts, ben, "bug"),
			wire.Security: r.slack.Choose(bugs, ts, ben, "security"),
			wire.Idea:     r.slack.React(bugs, ts, ben, "bulb"),
		} {
			event := r.one(d)
			if triage := event.Update.Triage; event.ID != said.ID() || event.Describes() || triage.Type != want || triage.By != ben || triage.At.IsZero() {
				t.Errorf("choosing %s gave %+v, %+v", want, event, triage)
			}
		}
		r.none("another reaction", r.slack.React(bugs, ts, ben, "eyes"))
		r.none("a reaction on the report itself", r.slack.React(bugs, said.TS, ben, "bug"))
		r.slack.Guest(ben)
		r.none("another organisation's choice", r.slack.Choose(bugs, ts, ben, "idea"))
		r.none("another organisation's reaction", r.slack.React(bugs, ts, ben, "bulb"))
	})
}

func TestOnlyListedTriagersCorrect(t *testing.T) {
	r := start(t, func(cfg *Config) { cfg.Triagers = []string{ben} })
	r.slack.Guest(ben)
	must(t, r.Apply(t.Context(), post(), new(wire.Written), noSave))
	ts := r.slack.Posts(bugs)[0].TS
	r.none("a member's choice", r.slack.Choose(bugs, ts, ana, "idea"))
	r.none("a member's reaction", r.slack.React(bugs, ts, ana, "bulb"))
	equal(t, r.one(r.slack.Say(bugs, ana, slackfake.Mention+" why?")).Update.Comment.MayTriage, false)
	equal(t, r.one(r.slack.React(bugs, ts, ben, "bulb")).Update.Triage.Type, wire.Idea)
}

func TestAPostsThreadBelongsToTheRoutedItem(t *testing.T) {
	for _, noted := range []bool{true, false} {
		r := start(t)
		poster := r.Connector
		if !noted {
			poster = connect(t, r.cfg, nil, nil)
		}
		must(t, poster.Apply(t.Context(), post(), new(wire.Written), noSave))
		ts := r.slack.Posts(bugs)[0].TS

		choice := r.one(r.slack.React(bugs, ts, ana, "snail"))
		equal(t, []string{choice.Source, choice.ID, string(choice.Update.Triage.Type)}, []string{"github", "github:I_1", "performance"})
		comment := r.one(r.slack.Reply(bugs, ts, ana, slackfake.Mention+" why?"))
		equal(t, []string{comment.Source, comment.ID, comment.Body, comment.Update.Comment.Text}, []string{"github", "github:I_1", "", "why?"})
		equal(t, comment.Origin.Place, wire.Place{Connector: connectorName, Channel: bugs, Thread: ts})
		equal(t, r.slack.Calls("conversations.replies") == 0, noted)
	}
}

func TestWhatIsIgnoredIsAcknowledged(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		answer, err := r.deliver(t.Context(), r.slack.Slash(bugs, ana, "/intake", "help"))
		must(t, err)
		if !bytes.Contains(answer, []byte(`"ephemeral"`)) || !bytes.Contains(answer, []byte("Mention me")) {
			t.Errorf("a slash command got %s", answer)
		}
		for _, payload := range []string{
			`{"type":"event_callback","event":{"type":"not_invented_yet","user":{"id":"U1"},"channel":{"id":"C1"}}}`,
			`{"type":"app_rate_limited","minute_rate_limited":1700000000}`,
			`{"type":"view_submission"}`,
		} {
			r.none(payload, slackfake.Delivery{Payloads: [][]byte{[]byte(payload)}})
		}
	})
}

func TestWhatIsNotStoredIsNotAcknowledged(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		t.Parallel()
		r.bus.Close()
		ctx := t.Context()
		if r.cfg.AppToken != "" {
			// Socket Mode has no refusal, only silence, so the wait for an acknowledgement is cut short.
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, 400*time.Millisecond)
			defer cancel()
		}
		_, err := r.deliver(ctx, r.slack.Say(bugs, ana, "It crashes"))
		if err == nil || r.cfg.AppToken == "" && !strings.Contains(err.Error(), "503") {
			t.Errorf("got %v", err)
		}
	})
}

func TestSocketModeRecovers(t *testing.T) {
	r := mount(t, socketMode)
	r.slack.Inject(slackfake.Fault{Method: "apps.connections.open", Times: 1, Error: "invalid_auth"})
	r.skipWaits()
	r.run()
	r.one(r.slack.Say(bugs, ana, "after a refusal"))
	r.slack.Disconnect()
	r.one(r.slack.Say(bugs, ana, "after a disconnect"))
}

func TestMessagesNeedNoCallToSlack(t *testing.T) {
	t.Run("no token", func(t *testing.T) {
		r := start(t, func(cfg *Config) { cfg.BotToken = "" })
		said := r.slack.Say(bugs, ana, slackfake.Mention+" it crashes")
		equal(t, r.one(said).Body, "it crashes")
		equal(t, r.one(r.slack.Reply(bugs, said.TS, ana, slackfake.Mention+" why?")).Update.Comment.Text, "why?")
		equal(t, r.slack.Calls(""), 0)
	})
	t.Run("auth.test hangs", func(t *testing.T) {
		r := mount(t)
		r.slack.Inject(slackfake.Fault{Hang: true})
		r.skipWaits()
		r.run()
		equal(t, r.one(r.slack.Say(bugs, ana, slackfake.Mention+" it crashes")).Body, "it crashes")
	})
}

func TestHookRefusals(t *testing.T) {
	r := mount(t)
	const check = `{"type":"url_verification","challenge":"abc"}`
	for name, test := range map[string]struct {
		body, secret string
		age          time.Duration
		status       int
		says         string
	}{
		"challenge":    {check, slackfake.SigningSecret, 0, 200, `"challenge":"abc"`},
		"SSL check":    {"ssl_check=1", slackfake.SigningSecret, 0, 200, ""},
		"unsigned":     {check, "", 0, 401, "missing"},
		"wrong secret": {check, "other", 0, 401, "does not match"},
		"old":          {check, slackfake.SigningSecret, 6 * time.Minute, 401, "5 minutes"},
		"cut short":    {check[:20], slackfake.SigningSecret, 0, 400, "malformed JSON"},
		"an array":     {"[]", slackfake.SigningSecret, 0, 400, "malformed JSON"},
		"empty":        {"", slackfake.SigningSecret, 0, 400, "malformed JSON"},
		"too large":    {strings.Repeat(" ", maxPayload+1), slackfake.SigningSecret, 0, 413, "limit"},
	} {
		request, err := http.NewRequest(http.MethodPost, r.hook, strings.NewReader(test.body))
		must(t, err)
		if test.secret != "" {
			request.Header = slackfake.Sign(test.secret, []byte(test.body), time.Now().Add(-test.age))
		}
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		answer, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != test.status || !strings.Contains(string(answer), test.says) {
			t.Errorf("%s: %s %s", name, response.Status, answer)
		}
	}

	r = mount(t, socketMode)
	if _, err := r.slack.Say(bugs, ana, "hello").Post(t.Context(), r.hook); err == nil || !strings.Contains(err.Error(), "404") {
		t.Errorf("with no signing secret, the route answered %v", err)
	}
}
