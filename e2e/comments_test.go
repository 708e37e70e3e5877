package e2e

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestPreviewShowsSampleComments(t *testing.T) {
	t.Parallel()
	const earlier, title = "CSV export crashes on empty orders", "CSV export crashes on an empty order"
	saved, err := json.Marshal([]settings{
		{"number": 12, "title": earlier, "body": stepsReply, "state": "CLOSED", "url": "https://github.com/acme/shop/issues/12"},
		{"number": 57, "title": title, "body": "It crashes. Please fix.", "author": settings{"login": "ann"}, "url": "https://github.com/acme/shop/issues/57"},
	})
	testkit.Must(t, err)
	report := intaketest.Output(t, string(saved), "preview", "--file", "-", "--api-url", githubfake.New(t).URL)
	mustHold(t, report, "would have commented on 1 of them", "\n  comment: useful")
	_, sample, _ := strings.Cut(report, "On #57, "+title+"\n")
	sample, _, _ = strings.Cut(sample, "\n\n")
	mustHold(t, sample, "How can we reproduce it?", "[`#12`](https://github.com/acme/shop/issues/12)", earlier)
}

func TestATeamsTemplateWordsNewCommentsAndEditsNoOldOne(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(talkative)
	old := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	before := w.expectIssue(old.Number, 1, "bug").Comments[0].Body

	w.start(settings{"rules": filepath.Dir(intaketest.File(t, "comment.tmpl", `{{define "footer"}}The shop team sees {{.Kind}}.{{end}}`))})
	w.hook(w.github.Label(repo, old.Number, githubfake.Maintainer, "p1"))
	if in, after := w.Latest(old.ID, nil), w.github.Issue(repo, old.Number).Comments[0].Body; !slices.Contains(in.Labels, "p1") || after != before {
		t.Errorf("with the labels %v, the old comment became:\n%s", in.Labels, after)
	}
	fresh := w.hook(w.github.Open(repo, "reporter", thinTitle, thinBody))
	thread := w.say(w.slack.Say(channel, "U1", "the app is broken, it keeps crashing"))
	mustHold(t, w.expectIssue(fresh.Number, 1, "bug").Comments[0].Body, "The shop team sees a bug report.", "[Intake]")
	mustHold(t, w.slack.Replies(channel, thread.TS)[0].Shown(), "The shop team sees a bug report.", "[Intake]")
}

func TestAnUpgradeEditsNoCommentOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	w, _ := openStore(t, "testdata/stores/1.zip")
	w.github.Label(repo, 1, githubfake.Maintainer, "compliance")
	w.start(nil).Latest(keptWaiting.ID, nil)
	w.Settle()
	edits := func() bool {
		return slices.ContainsFunc(w.github.Calls(), func(c githubfake.Call) bool { return c.Method == http.MethodPatch })
	}
	d := w.hook(w.github.Label(repo, 1, githubfake.Maintainer, "p1"))
	if in := w.Latest(d.ID, nil); in.Type != wire.Compliance || !slices.Contains(in.Labels, "p1") || edits() || len(w.github.Issue(repo, 1).Comments) > 0 {
		t.Fatalf("with the labels %v, GitHub got %v", in.Labels, w.github.Calls())
	}
	if w.hook(w.github.Label(repo, 1, githubfake.Maintainer, "bug")); !edits() {
		t.Error("another type did not edit the comment")
	}
}

func TestWhatMayBeAboutSecurityGetsNothingInPublicButTheNotice(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(asking)
	flaw := w.hook(w.github.Open(repo, "reporter", "SQL injection in the search box", "An attacker can read every user by searching for ' OR 1=1 --."))
	notice := w.expectIssue(flaw.Number, 1, "security").Comments[0].Body
	if mustHold(t, notice, "report it privately"); strings.Contains(notice, "[Intake]") {
		t.Errorf("the notice has the block:\n%s", notice)
	}

	w.hook(w.github.Open(repo, "reporter", thinTitle, thinBody))
	plausible := w.hook(w.github.Open(repo, "reporter", thinTitle, thinBody+" Could it be a security problem?"))
	if issue := w.github.Issue(repo, plausible.Number); len(issue.Comments) > 0 || slices.Contains(issue.Labels, "needs-info") {
		t.Errorf("got %+v", issue)
	}

	asked := w.hook(w.github.Open(repo, "reporter", "The import is broken", "It doesn't work. Please fix."))
	w.expectIssue(asked.Number, 1, "bug", "needs-info")
	w.hook(w.github.Comment(repo, asked.Number, "reporter", "It fails with an error when the file is long, so it may be a buffer overflow vulnerability."))
	if now := w.expectIssue(asked.Number, 2, "bug").Comments[0].Body; !strings.HasPrefix(now, "Intake has left this one to the maintainers.\n\n<!--") {
		t.Errorf("after the reply:\n%s", now)
	}
}

func TestAnUnsureEmergencyGetsAReply(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(asking)
	thread := w.say(w.slack.Say(channel, "U1", "site down??"))
	replies := w.slack.Replies(channel, thread.TS)
	if in := w.Latest(thread.ID(), nil); in.Sure || len(replies) != 1 {
		t.Fatalf("%+v got %+v", in.Verdict, replies)
	}
	mustHold(t, replies[0].Shown(), "reads like an emergency", "unsure: the type is a guess")
}
