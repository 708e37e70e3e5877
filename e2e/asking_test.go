package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

const (
	thinTitle, thinBody = "App crashes", "It crashes. Please fix."
	stepsReply          = "1. Open the orders page\n2. Click Export\n\nThe page goes blank."

	bugForm = `name: Bug report
body:
  - {type: textarea, attributes: {label: Steps to reproduce}, validations: {required: true}}
  - {type: textarea, attributes: {label: Expected behaviour}, validations: {required: true}}
  - {type: input, attributes: {label: Version}, validations: {required: true}}
`
)

var asking = settings{
	"github": settings{"comment": "useful", "labels": settings{"needs-info": "needs-info"}},
	"slack":  settings{"reply": "useful"},
	"routes": []settings{{"name": "agent", "match": settings{"ready": true}}},
}

// asksFor reports whether the words above a comment's block mention a part.
func asksFor(comment, part string) bool {
	lead, _, _ := strings.Cut(comment, "[Intake]")
	return strings.Contains(strings.ToLower(lead), part)
}

func TestAThinReportIsAskedAboutAndBecomesReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Files: map[string]string{".github/ISSUE_TEMPLATE/bug report.yml": bugForm}})
	w.start(asking).echoWrites()
	// The first item does not wait long for the forms.
	w.hook(w.github.Open(repo, "bystander", "How do I export orders?", ""))
	testkit.Eventually(t, "the form to be read", func() bool {
		return slices.ContainsFunc(w.github.Calls(), func(c githubfake.Call) bool { return strings.Contains(c.Path, "ISSUE_TEMPLATE") })
	})

	d := w.hook(w.github.Open(repo, "reporter", thinTitle, thinBody))
	question := w.expectIssue(d.Number, 1, "bug", "needs-info").Comments[0].Body
	if !asksFor(question, "steps") || !asksFor(question, "version") || slices.Contains(w.missing(d.ID), "expected") {
		t.Fatalf("it lacks %v, and the comment is %s", w.missing(d.ID), question)
	}

	w.start(nil).echoWrites()
	writes := len(w.github.Writes())
	w.hook(w.github.Comment(repo, d.Number, "reporter", "Let me check"))
	w.hook(w.github.Comment(repo, d.Number, "bystander", stepsReply))
	if more := w.github.Writes()[writes:]; len(more) > 0 {
		t.Fatalf("with no answer yet, it wrote %v", more)
	}

	w.hook(w.hook(w.github.Comment(repo, d.Number, "reporter", stepsReply)))
	shorter := w.expectIssue(d.Number, 4, "bug", "needs-info").Comments[0].Body
	if !slices.Equal(w.missing(d.ID), []string{"version"}) || shorter == question || !asksFor(shorter, "version") {
		t.Fatalf("it lacks %v, and the comment is %s", w.missing(d.ID), shorter)
	}

	// No webhook brings the last answer.
	w.start(settings{"github": settings{"poll": "1s"}}).Settle()
	w.github.Comment(repo, d.Number, "reporter", "I'm on 2.3.1")
	in := w.Latest(d.ID, func(in wire.Intake) bool { return in.Ready })
	w.Settle()
	last := w.expectIssue(d.Number, 5, "bug").Comments[0].Body
	if len(in.Missing()) > 0 || len(in.Report.Steps) == 0 || !strings.Contains(in.Report.Version, "2.3.1") || last == shorter {
		t.Errorf("the report is %+v, and the comment is %s", in.Report, last)
	}
}

func (w *world) missing(id string) []string {
	in := w.Latest(id, nil)
	return in.Missing()
}

func TestAThinMessageIsAskedAboutAndBecomesReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(asking)
	thread := w.say(w.slack.Say(channel, "U1", "the app is broken, it keeps crashing"))
	shown := func() string {
		t.Helper()
		replies := w.slack.Replies(channel, thread.TS)
		if len(replies) != 1 {
			t.Fatalf("replies: %+v", replies)
		}
		return replies[0].Shown()
	}
	question := shown()
	w.say(w.slack.Reply(channel, thread.TS, "U1", "Let me check"))
	w.say(w.slack.Reply(channel, thread.TS, "U2", stepsReply))
	if !asksFor(question, "steps") || shown() != question || w.Latest(thread.ID(), nil).Ready {
		t.Fatalf("it asked %s, and now says %s", question, shown())
	}
	w.say(w.say(w.slack.Reply(channel, thread.TS, "U1", stepsReply)))
	if in := w.Latest(thread.ID(), nil); !in.Ready || len(in.Missing()) > 0 || shown() == question {
		t.Errorf("got %+v, and the reply is %s", in, shown())
	}
}

func TestAReleasedConfigurationAndStoreMakeNoNewKindOfWrite(t *testing.T) {
	t.Parallel()
	w, stored := openStore(t, "testdata/stores/1.zip")
	w.github.SetRepo(githubfake.Repo{Name: repo, Files: map[string]string{".github/ISSUE_TEMPLATE/bug.yml": bugForm}})
	w.start(talkative).Latest(keptWaiting.ID, nil)
	w.Settle()
	issue, thread := w.hook(w.github.Open(repo, "reporter", thinTitle, thinBody)), w.say(w.slack.Say(channel, "U1", "the app is broken, it keeps crashing"))
	comment, replies := w.expectIssue(issue.Number, 1, "bug").Comments[0].Body, w.slack.Replies(channel, thread.TS)
	if len(w.missing(issue.ID)) == 0 || len(replies) != 1 || asksFor(comment, "steps") || asksFor(replies[0].Shown(), "steps") {
		t.Fatalf("it lacks %v; the comment is %s, and the replies are %+v", w.missing(issue.ID), comment, replies)
	}

	const answer = stepsReply + " I'm on 2.3.1."
	// This fake numbers its ids differently from the one that the store was written with.
	const storedID = "I_1013"
	reply := w.github.Comment(repo, stored.Number, "reporter", answer)
	reply.Body = bytes.ReplaceAll(reply.Body, []byte(strings.TrimPrefix(reply.ID, "github:")), []byte(storedID))
	w.hook(reply)
	w.hook(w.github.Comment(repo, issue.Number, "reporter", answer))
	w.say(w.slack.Reply(channel, thread.TS, "U1", stepsReply))
	if !w.Latest(issue.ID, nil).Ready || !w.Latest("github:"+storedID, nil).Ready {
		t.Error("subscribers did not learn of the replies")
	}
	// One label and one comment for the Action that waited in the store, and the same for the new issue.
	var got []string
	for _, write := range w.github.Writes() {
		got = append(got, write.Method+" "+strings.TrimPrefix(write.Path, "/repos/"+repo+"/issues/"))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"POST 2/comments", "POST 2/labels", "POST 3/comments", "POST 3/labels"}) || len(w.slack.Writes()) != 1 {
		t.Errorf("GitHub got %v, and Slack %d writes", got, len(w.slack.Writes()))
	}
}
