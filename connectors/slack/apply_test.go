package slack

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"intake/internal/engine/comment"
	"intake/internal/store"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

func noSave() error { return nil }

func post() *wire.Action {
	return &wire.Action{Kind: wire.Post.On(connectorName), Place: wire.Place{Connector: connectorName, Channel: bugs}, Create: true, Intake: wire.Intake{
		ID: "github:I_1", Source: "github", Project: "acme/shop", URL: "https://git.example/1", Title: "Checkout fails", State: wire.Open,
		Verdict: wire.Verdict{Type: wire.Bug, Confidence: 0.9, Sure: true, Alternatives: []wire.Alternative{{Type: wire.Signal}}},
		Draft:   wire.Draft{Profile: wire.Patch, Route: "root-cause-debug"},
	}}
}

func reply(to slackfake.Delivery) *wire.Action {
	a := post()
	a.Kind, a.Place.Thread, a.Intake.Source, a.Intake.ID = wire.Reply.On(connectorName), to.TS, connectorName, to.ID()
	return a
}

// kind names what the outbox makes of Apply's result.
func kind(err error) string {
	switch {
	case err == nil:
		return "done"
	case errors.As(err, new(*wire.SkipError)):
		return "skipped"
	case errors.As(err, new(*wire.LaterError)):
		return "later"
	case wire.IsPermanent(err):
		return "permanent"
	}
	return err.Error()
}

// writer applies one Action again and again, with no bus.
type writer struct {
	*Connector
	t       *testing.T
	slack   *slackfake.Server
	action  *wire.Action
	written wire.Written
	saved   wire.Written
	err     error
}

func forRepliesAndPosts(t *testing.T, test func(*testing.T, *writer)) {
	for _, kind := range []wire.Verb{wire.Reply, wire.Post} {
		t.Run(string(kind), func(t *testing.T) { test(t, newWriter(t, kind)) })
	}
}

func newWriter(t *testing.T, kind wire.Verb) *writer {
	w := &writer{t: t, slack: slackfake.New(t), action: post()}
	w.Connector = connect(t, configFor(w.slack), nil, nil)
	if kind != wire.Post {
		w.action = reply(w.slack.Say(bugs, ana, "Checkout fails"))
		w.action.Kind = kind.On(connectorName)
	}
	return w
}

func (w *writer) apply(want string) {
	w.t.Helper()
	w.err = w.Apply(w.t.Context(), w.action, &w.written, func() error { w.saved = w.written; return nil })
	if kind(w.err) != want {
		w.t.Fatalf("got %s (%v), want %s", kind(w.err), w.err, want)
	}
}

func (w *writer) wrote(want string) {
	w.t.Helper()
	var methods []string
	for _, write := range w.slack.Writes() {
		methods = append(methods, strings.TrimPrefix(write.Method, "chat."))
	}
	equal(w.t, strings.Join(methods, " "), want)
}

func (w *writer) messages() []slackfake.Message { return w.slack.Replies(bugs, w.action.Place.Thread) }

func TestOneMessageIsKeptCurrent(t *testing.T) {
	forRepliesAndPosts(t, func(t *testing.T, w *writer) {
		w.action.Create = false
		w.apply("done")
		equal(t, w.slack.Calls(""), 0)

		w.action.Create = true
		w.apply("done")
		w.apply("done")
		w.wrote("postMessage")

		w.action.Create, w.action.Intake.Count = false, 40
		w.apply("done")
		w.wrote("postMessage update")
		if m := w.messages(); len(m) != 1 || !strings.Contains(m[0].Shown(), "Seen 40 times") {
			t.Errorf("the messages are %+v", m)
		}

		w.action.Create, w.action.Intake.Skipped = true, wire.SkippedChatter
		w.apply("done")
		w.apply("done")
		w.action.Intake.Skipped = ""
		w.apply("done")
		w.action.Intake.State, w.written = wire.Deleted, wire.Written{}
		w.apply("done")
		w.wrote("postMessage update delete postMessage delete")
	})
}

func TestNewWordingAloneEditsNoMessage(t *testing.T) {
	forRepliesAndPosts(t, func(t *testing.T, w *writer) {
		w.apply("done")
		var err error
		w.deps.Wording, err = comment.Load(fstest.MapFS{comment.File: {Data: []byte("In other words, {{.Kind}}.")}})
		must(t, err)
		w.apply("done")
		// The first release kept only a digest.
		w.written.Digest, w.written.Content = firstDigest(w.action, markOf(w.action)), ""
		w.apply("done")
		w.wrote("postMessage")

		w.action.Intake.Type = wire.Idea
		w.apply("done")
		if shown := w.messages()[0].Shown(); !strings.Contains(shown, "In other words, a feature request.") {
			t.Errorf("the message is %s", shown)
		}
	})
}

func TestAPersonsDeletionIsFinal(t *testing.T) {
	forRepliesAndPosts(t, func(t *testing.T, w *writer) {
		w.apply("done")
		w.slack.Delete(bugs, w.written.Message)
		for w.action.Intake.Count = 2; w.action.Intake.Count < 5; w.action.Intake.Count++ {
			w.apply("skipped")
		}
		w.wrote("postMessage")
	})
}

func TestNoSecondPost(t *testing.T) {
	for name, fault := range map[string]slackfake.Fault{
		"timeout": {Hang: true}, "reset": {Drop: true}, "bad gateway": {Status: http.StatusBadGateway}, "internal error": {Error: "internal_error"},
	} {
		t.Run(name, func(t *testing.T) {
			forRepliesAndPosts(t, func(t *testing.T, w *writer) {
				fault.Method, fault.Times, fault.Applied = "chat.postMessage", 1, true
				w.slack.Inject(fault)
				if fault.Hang {
					w.http.Timeout = 500 * time.Millisecond
				}
				w.apply("later")
				w.http.Timeout = callTimeout

				w.slack.LimitPages(2)
				for range 5 {
					w.slack.Reply(bugs, w.action.Place.Thread, ben, "meanwhile")
				}
				w.slack.Inject(slackfake.Fault{Times: 1, Status: http.StatusServiceUnavailable})
				w.apply("later")
				w.apply("done")
				equal(t, len(w.messages()), 1)
				equal(t, w.written.Message, w.messages()[0].TS)
			})
		})
	}
	t.Run("crash and lost record", func(t *testing.T) {
		forRepliesAndPosts(t, func(t *testing.T, w *writer) {
			w.apply("done")
			equal(t, w.saved.Trying.IsZero(), false)
			for _, w.written = range []wire.Written{w.saved, {}} {
				w.apply("done")
				equal(t, len(w.messages()), 1)
			}
		})
	})
}

func TestAnotherAppsCopyIsNotAdopted(t *testing.T) {
	w := newWriter(t, wire.Post)
	w.apply("done")
	echo := w.messages()[0]
	echo.TS, echo.BotID, echo.User = "", "B0OTHER", "U0OTHER"
	w.slack.Add(echo)
	own := w.written.Message
	w.written = wire.Written{}
	w.apply("done")
	equal(t, w.written.Message, own)
}

func TestFailures(t *testing.T) {
	for _, test := range []struct {
		fault      slackfake.Fault
		want, says string
		wait       time.Duration
	}{
		{slackfake.Fault{Status: 429, RetryAfter: 30}, "later", "rate limit", 30 * time.Second},
		{slackfake.Fault{Status: 429}, "later", "429", limitWait},
		{slackfake.Fault{Error: "ratelimited"}, "later", "ratelimited", limitWait},
		{slackfake.Fault{Status: 500}, "later", "500", 0},
		{slackfake.Fault{Status: 200}, "later", "chat.postMessage", 0},
		{slackfake.Fault{Error: " "}, "later", "names no message", 0},
		{slackfake.Fault{Error: "not_in_channel"}, "permanent", "/invite", 0},
		{slackfake.Fault{Error: "invalid_auth"}, "permanent", "slack.bot_token", 0},
		{slackfake.Fault{Error: "is_archived"}, "skipped", "is_archived", 0},
	} {
		w := newWriter(t, wire.Reply)
		test.fault.Method, test.fault.Times = "chat.postMessage", 1
		w.slack.Inject(test.fault)
		w.apply(test.want)
		err := w.err
		later, _ := errors.AsType[*wire.LaterError](err)
		if !strings.Contains(err.Error(), test.says) || strings.Contains(err.Error(), slackfake.BotToken) || later != nil && later.After != test.wait {
			t.Errorf("%+v gave %v, %+v", test.fault, err, later)
		}
		w.deps.Pacer = store.NewLocalPacer() // any pause is over
		w.apply("done")
		w.wrote("postMessage")
	}
}

func TestOptionalCallsMayBeMissing(t *testing.T) {
	for _, fault := range []slackfake.Fault{{Status: 404}, {Status: 501}, {Status: 200}, {Error: "unknown_method"}} {
		forRepliesAndPosts(t, func(t *testing.T, w *writer) {
			for _, fault.Method = range []string{"auth.test", "conversations.history", "conversations.replies"} {
				w.slack.Inject(fault)
			}
			w.slack.Inject(slackfake.Fault{Method: "chat.delete", Error: "unknown_method"})
			w.apply("done")
			w.action.Intake.State = wire.Deleted
			w.apply("done")
			w.apply("done")
			w.wrote("postMessage update")
			equal(t, w.messages()[0].Shown(), "Withdrawn.")
		})
	}
}

func TestEachCommandIsAnsweredOnce(t *testing.T) {
	w := newWriter(t, wire.Say)
	for _, w.action.Answers = range []string{"1.1", "1.1", "1.2", "1.1"} {
		w.action.Text = "The answer to " + w.action.Answers
		w.apply("done")
	}
	w.wrote("postMessage postMessage")
	equal(t, w.messages()[1].Shown(), "The answer to 1.2")
}

func TestNothingIsPostedUnlessTheAttemptIsSaved(t *testing.T) {
	w := newWriter(t, wire.Post)
	equal(t, kind(w.Apply(t.Context(), w.action, &w.written, func() error { return errors.New("store away") })), "later")
	w.wrote("")
}

func TestWritesArePacedByChannel(t *testing.T) {
	const interval = 100 * time.Millisecond
	r := start(t, func(cfg *Config) { cfg.WriteInterval = interval })
	for _, c := range []*Connector{r.Connector, connect(t, r.cfg, nil, nil)} {
		began := time.Now()
		for range 3 {
			must(t, c.Apply(t.Context(), reply(r.slack.Say(bugs, ana, "It broke")), new(wire.Written), noSave))
		}
		if took := time.Since(began); took < 2*interval {
			t.Errorf("three posts took %v", took)
		}
	}

	r.slack.Inject(slackfake.Fault{Method: "chat.postMessage", Times: 1, Status: 429, RetryAfter: 60})
	for _, c := range []*Connector{r.Connector, connect(t, r.cfg, r.bus, r.store)} {
		equal(t, kind(c.Apply(t.Context(), post(), new(wire.Written), noSave)), "later")
	}
	elsewhere := post()
	elsewhere.Place.Channel = random
	must(t, r.Apply(t.Context(), elsewhere, new(wire.Written), noSave))
	equal(t, len(r.slack.Posts(bugs)), 0)
}
