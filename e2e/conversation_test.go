package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats.go"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

var talkative = settings{"github": settings{"comment": "always"}, "slack": settings{"reply": "always"}}

func TestAnIdeaAsksOnceAndTheWaitSurvivesARestart(t *testing.T) {
	t.Parallel()
	const answer = "CSV only, from the billing page, for account owners."
	w := newWorld(t).start(talkative)
	issue, message := w.hook(w.github.Open(repo, "reporter", ideaText, "")), w.say(w.slack.Say(channel, "U1", ideaText))
	shown := func() []string {
		comments, replies := w.github.Issue(repo, issue.Number).Comments, w.slack.Replies(channel, message.TS)
		if own := strings.Count(fmt.Sprint(comments), "[Intake]"); own != 1 || len(replies) != 1 {
			t.Fatalf("comments %+v; replies %+v", comments, replies)
		}
		return []string{comments[0].Body, replies[0].Shown()}
	}
	for i, id := range []string{issue.ID, message.ID()} {
		asked := w.Latest(id, nil)
		if len(asked.OpenQuestions) != 1 || asked.Details.Spec != "" {
			t.Fatalf("got %+v", asked)
		}
		if text := shown()[i]; !strings.Contains(text, asked.Details.Question) {
			t.Errorf("the question is not in %s", text)
		}
	}

	w.start(nil)
	w.hook(w.github.Comment(repo, issue.Number, "bystander", "PDF would suit me."))
	w.say(w.slack.Reply(channel, message.TS, "U2", "PDF would suit me."))
	w.hook(w.hook(w.github.Comment(repo, issue.Number, "reporter", answer)))
	w.say(w.say(w.slack.Reply(channel, message.TS, "U1", answer)))
	w.say(w.slack.Reply(channel, message.TS, "U1", "Thanks, that covers it."))
	all := w.Routed()
	if len(all) != 4 {
		t.Fatalf("%d revisions", len(all))
	}
	for i, text := range shown() {
		in := all[2+i]
		if len(in.OpenQuestions) != 0 || !strings.Contains(in.Details.Spec, "billing page") || !strings.Contains(text, "billing page") || strings.Contains(text, "PDF") {
			t.Errorf("after the answer: %+v\n%s", in, text)
		}
	}
}

// tell says something to Intake in a thread, and returns its last message there.
func (w *world) tell(thread slackfake.Delivery, user, words string) string {
	w.t.Helper()
	w.say(w.say(w.slack.Reply(channel, thread.TS, user, words)))
	replies := w.slack.Replies(channel, thread.TS)
	return replies[len(replies)-1].Shown()
}

func TestCommandsInSlack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true})
	w.start(talkative.With(settings{"slack": settings{"triagers": []string{"U1"}}}))
	report := w.say(w.slack.Say(channel, "U2", bugChat))
	const at = slackfake.Mention + " "
	for _, step := range []struct {
		user, words, says string
		then              func(wire.Intake) bool
	}{
		{"U2", at + "why?", "confidence", nil},
		{"U2", at + "this is actually an idea", "slack.triagers", func(in wire.Intake) bool { return in.DecidedBy == "" }},
		{"U1", at + "this is actually a performance problem", "", func(in wire.Intake) bool { return in.Type == wire.Performance }},
		{"U1", at + "make this an epic", "", func(in wire.Intake) bool { return in.Profile == wire.Epic }},
		{"U1", at + "file this in other/place", "github.repos", nil},
		{"U1", at + "file this", "Which repository", nil},
		{"U1", repo, "", func(in wire.Intake) bool { return len(in.Links) == 1 }},
		{"U1", at + "purple monkey dishwasher", "did not understand", nil},
		{"U1", at + "leave this one alone", "leave this one alone", nil},
	} {
		if said := w.tell(report, step.user, step.words); !strings.Contains(said, step.says) {
			t.Errorf("%q gets %q", step.words, said)
		}
		if in := w.Latest(report.ID(), nil); step.then != nil && !step.then(in) {
			t.Errorf("after %q: %+v", step.words, in)
		}
	}
	writes := len(w.slack.Writes())
	w.say(w.slack.Edit(channel, report.TS, bugChat+", and in cart/save.go"))
	if len(w.slack.Writes()) != writes || len(w.github.Issues(repo)) != 1 {
		t.Errorf("once left alone: writes %+v; issues %+v", w.slack.Writes()[writes:], w.github.Issues(repo))
	}
	if w.tell(report, "U1", at+"triage this"); !strings.Contains(w.slack.Replies(channel, report.TS)[0].Shown(), "cart/save.go") {
		t.Error("the reply is not brought up to date")
	}

	revisions := len(w.Routed())
	word := w.say(w.slack.Say(channel, "U1", at+"help"))
	if replies := w.slack.Replies(channel, word.TS); len(replies) != 1 || !strings.Contains(replies[0].Shown(), "Under a report") || len(w.Routed()) != revisions {
		t.Errorf("a word to Intake alone gets %+v", replies)
	}
}

func TestCommandsOnGitHubNeedTriageRights(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(talkative)
	old := w.github.Seed(repo, githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody})
	w.hook(w.github.Comment(repo, old.Number, "bystander", "/intake this is actually a question"))
	w.expectIssue(old.Number, 1)
	w.hook(w.github.Comment(repo, old.Number, githubfake.Maintainer, "/intake this is actually a question"))
	w.expectIssue(old.Number, 3, "question")
	w.hook(w.hook(w.github.Comment(repo, old.Number, githubfake.Maintainer, "/intake why?")))
	if answer := w.expectIssue(old.Number, 5, "question").Comments[4].Body; !strings.Contains(answer, "chosen by") {
		t.Errorf("the answer is %s", answer)
	}
}

func TestATeamsCommandIsANATSRequestMadeOnce(t *testing.T) {
	t.Parallel()
	pack := intaketest.File(t, "ops.yaml", `name: ops
entities:
  service: {values: {checkout: [], search: []}}
intents:
  restart:
    subject: ops.restart
    keywords: [restart]
    examples: [restart checkout, please restart the search service, bounce the service, restart it]
    required_slots:
      service: {entity: "@service", prompt: "Which service?"}
`)
	w := newWorld(t).start(settings{"commands": []string{pack}})
	var calls atomic.Int32
	_, err := w.Bus.JetStream().Conn().Subscribe("ops.restart", func(m *nats.Msg) {
		var call wire.Call
		_ = json.Unmarshal(m.Data, &call)
		calls.Add(1)
		_ = m.Respond(fmt.Appendf(nil, "<!channel> restarted %s for %s", call.Slots["service"], call.Author))
	})
	testkit.Must(t, err)
	thread := w.say(w.slack.Say(channel, "U1", slackfake.Mention+" restart it"))
	if replies := w.slack.Replies(channel, thread.TS); len(replies) != 1 || !strings.Contains(replies[0].Shown(), "Which service?") {
		t.Fatalf("replies: %+v", replies)
	}
	w.slack.Inject(slackfake.Fault{Method: "chat.postMessage", Status: 500, Times: 1})
	if said := w.tell(thread, "U1", "checkout"); !strings.Contains(said, "restarted checkout for U1") || calls.Load() != 1 {
		t.Errorf("%d calls; it says %q", calls.Load(), said)
	}
}
