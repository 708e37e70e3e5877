package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestRealIssuesComeOutOnceEach(t *testing.T) {
	t.Parallel()
	rows, err := learn.ReadRows(learn.NeedNothing, testkit.Shared(t, "data/nlbse24-train.jsonl"))
	testkit.Must(t, err)
	s := intaketest.Serve(t, intaketest.Local(t).With(settings{"nats": settings{"sync": "always"}}))
	plain, err := s.Bus.JetStream().Conn().SubscribeSync(wire.RoutedPrefix + ">")
	testkit.Must(t, err)
	for range 2 {
		for _, row := range rows {
			data, _ := json.Marshal(wire.Event{ID: row.ID, Project: row.Project, Title: row.Title, Body: row.Body})
			testkit.Must(t, s.Bus.JetStream().Conn().Publish(wire.InSubject("github"), data))
		}
	}
	testkit.Must(t, s.Bus.JetStream().Conn().Flush())
	s.Latest(rows[len(rows)-1].ID, nil)
	s.Settle()
	seen := map[string]int{}
	for _, in := range s.Routed() {
		seen[in.ID]++
	}
	for _, row := range rows {
		if seen[row.ID] != 1 {
			t.Errorf("%s came out %d times", row.ID, seen[row.ID])
		}
	}
	if received, _, _ := plain.Pending(); received != len(rows) {
		t.Errorf("a plain subscriber received %d of %d", received, len(rows))
	}
}

func TestAnUnreadableEventIsADeadLetterAndTailShowsAll(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t).With(settings{"routes": []settings{{"name": "all"}}}))
	client := []string{"--config", s.ClientConfig()}
	tail := intaketest.Start(t, intaketest.Command(t, append([]string{"tail"}, client...)...))
	tail.Await("Listening")
	token := "ghp_" + strings.Repeat("aB3", 12)
	for _, body := range []string{`{"title": "no id, ` + token + `"}`, `{"id": 7, "title": "` + bugTitle + ` ` + token + `"}`} {
		testkit.Must(t, s.Bus.JetStream().Conn().Publish("intake.in.jira", []byte(body)))
	}
	tail.Await(`(?s)intake\.routed\.\w+\.jira\._.*\[Intake\].*also on intake\.to\.all`)
	tail.Await(`intake\.dead\.worker\n.*needs an "id"`)
	shown := intaketest.Output(t, "", append([]string{"dead", "show", "1"}, client...)...)
	if !strings.Contains(shown, `{"title": "no id, `) || strings.Contains(shown+tail.Output(), token) {
		t.Errorf("shown: %s%s", shown, tail.Output())
	}
	intaketest.Output(t, "", append([]string{"dead", "retry", "1"}, client...)...)
	s.Settle()
	if list := intaketest.Output(t, "", append([]string{"dead", "list"}, client...)...); strings.Count(list, "intake.in.jira") != 1 || !strings.Contains(list, "\n2 ") {
		t.Errorf("after a retry that fails again: %s", list)
	}
	tail.Stop()
}

func TestTheExampleSubscriberGoesOnWhereItStopped(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t))
	for _, id := range []string{"first", "second"} {
		s.Send(wire.Event{ID: id, Title: bugTitle, Body: bugBody})
		subscriber := intaketest.Start(t, exec.Command(intaketest.Build(t, "./examples/subscriber"), "-url", s.NATS))
		subscriber.Await(id + ` \d+ open bug sure=true`)
		if subscriber.Stop(); strings.Count(subscriber.Output(), "\n") != 1 {
			t.Errorf("it printed %s", subscriber.Output())
		}
	}
}

func TestTheDemoNeedsNothingAndLeavesNothing(t *testing.T) {
	t.Parallel()
	scratch := t.TempDir()
	cmd := intaketest.Command(t, "serve", "--demo")
	cmd.Dir, cmd.Env = scratch, []string{"TMPDIR=" + scratch, "HOME=" + scratch}
	demo := intaketest.Start(t, cmd)
	url := demo.Await(`publish that JSON on intake\.in\.api at (\S+)\.\n`)[1]
	for _, want := range []string{
		"intake.routed.bug.github.acme/shop", "would label acme/shop#41 with bug, and comment", "intake.routed.security.github.acme/shop",
		"intake.routed.idea.slack.acme/shop", "would reply in the thread", "not routed, no reply: chatter", "not routed, but answered: one-line-question",
		"intake.routed.performance.alerts.acme/shop", "intake.routed.signal.alerts.acme/shop", "3 times", "would post to Slack channel",
		"(https://github.example/acme/shop/blob/4f2c9e1/cart/session.py#L", "/docs/settings.md#currency)", "(https://github.example/acme/shop/issues/17)",
	} {
		if !strings.Contains(demo.Output(), want) {
			t.Errorf("the demo does not show %q", want)
		}
	}
	conn, err := nats.Connect(url)
	testkit.Must(t, err)
	defer conn.Close()
	_, err = conn.Request("intake.in.api", []byte(`{"id": "1", "title": "my own report"}`), time.Minute)
	testkit.Must(t, err)
	demo.Await("my own report")
	demo.Kill()
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
