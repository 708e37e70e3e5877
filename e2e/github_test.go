package e2e

import (
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func (w *world) expectIssue(number, comments int, labels ...string) githubfake.Issue {
	w.t.Helper()
	issue := w.github.Issue(repo, number)
	if !slices.Equal(issue.Labels, labels) || len(issue.Comments) != comments {
		w.t.Fatalf("issue %d has labels %v and comments %+v; want %v and %d", number, issue.Labels, issue.Comments, labels, comments)
	}
	return issue
}

func TestAWebhookDeliveredThreeTimesGivesOneLabelAndOneComment(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	w.echoWrites()
	d := w.github.Open(repo, "reporter", bugTitle, bugBody)
	w.hook(w.hook(w.hook(d)))
	issue := w.expectIssue(d.Number, 1, "bug")
	if !strings.Contains(issue.Comments[0].Body, "Input-Type: Bug") || len(w.github.Writes()) != 2 || len(w.Routed()) != 1 {
		t.Errorf("writes %v, %d revisions, comment %s", w.github.Writes(), len(w.Routed()), issue.Comments[0].Body)
	}
	w.Stop()
}

func TestPollingFindsAnIssueWithNoWebhookAndLeavesOldOnesAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.github.Seed(repo, githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody})
	w.start(settings{"github": settings{"poll": "1s", "webhook_secret": ""}})
	d := w.github.Open(repo, "reporter", bugTitle, bugBody)
	w.Latest(d.ID, nil)
	w.Latest(old.ID, nil)
	w.Settle()
	w.expectIssue(d.Number, 1, "bug")
	w.expectIssue(old.Number, 0)
}

func TestALabelThatAPersonRemovedStaysOffAfterAnEdit(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	w.echoWrites()
	n := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number
	w.expectIssue(n, 1, "bug")
	w.hook(w.github.Unlabel(repo, n, githubfake.Maintainer, "bug"))
	w.hook(w.github.Edit(repo, n, "reporter", bugTitle, bugBody+" It happens every time."))
	if comment := w.expectIssue(n, 1).Comments[0]; !strings.Contains(comment.Body, "reproducibility: always") {
		t.Errorf("the comment was not edited: %s", comment.Body)
	}
}

func TestAnUnsureIssueNeedsTriageUntilAPersonChooses(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	w.echoWrites()
	d := w.hook(w.github.Open(repo, "reporter", "zxqv", ""))
	w.expectIssue(d.Number, 0, "needs-triage")
	w.hook(w.github.Label(repo, d.Number, githubfake.Maintainer, "compliance"))
	w.expectIssue(d.Number, 1, "compliance")
	if in := w.Latest(d.ID, nil); in.Type != wire.Compliance || in.DecidedBy != wire.ByPerson || in.PreviousType == "" {
		t.Errorf("got %+v", in)
	}
}

func TestAnIssuesWholeLifeIsOneItem(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"github": settings{"repos": []string{"acme/*"}}})
	d := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.hook(w.github.CloseIssue(repo, d.Number, githubfake.Maintainer))
	w.hook(w.github.Reopen(repo, d.Number, githubfake.Maintainer))
	transferred, opened := w.github.Transfer(repo, d.Number, githubfake.Maintainer, "acme/web")
	w.hook(transferred)
	w.hook(opened)
	var story []string
	for _, in := range w.Routed() {
		story = append(story, strings.ReplaceAll(in.ID, d.ID, "")+string(in.State)+" in "+in.Project)
	}
	if want := "open in acme/shop, closed in acme/shop, open in acme/shop, open in acme/web"; strings.Join(story, ", ") != want {
		t.Errorf("got %q", story)
	}
	if moved := w.github.Issue("acme/web", opened.Number); len(moved.Comments) != 1 {
		t.Errorf("the moved issue has comments %+v", moved.Comments)
	}
	w.hook(w.github.Delete("acme/web", opened.Number, githubfake.Maintainer))
	if all := w.Routed(); len(all) != 1 || all[0].State != wire.Deleted || all[0].ID != d.ID || all[0].Title != "" {
		t.Errorf("after the deletion the stream holds %+v", all)
	}
}

func TestAPublicSecurityReportGetsNoAnalysis(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	d := w.hook(w.github.Open(repo, "reporter", "SQL injection vulnerability in search", "An attacker can exploit `orders/search.go` (CVE-2026-1234)."))
	comment := w.expectIssue(d.Number, 1, "security").Comments[0].Body
	if strings.Contains(comment, "search.go") || strings.Contains(comment, "injection") || !strings.Contains(comment, "private") {
		t.Errorf("the comment is %s", comment)
	}
}

func TestReviewsAndSecurityAlertsAreRoutedAndNotWrittenTo(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	pull := w.github.Seed(repo, githubfake.Issue{Author: "author", Title: "Add export", PullRequest: true})
	w.hook(w.github.ReviewComment(repo, pull.Number, githubfake.Maintainer, "export/csv.go", 12, "Extract this into a helper."))
	w.hook(w.github.Dependabot(repo, 1, "open", "left-pad", "Prototype pollution in left-pad"))
	if all := w.Routed(); len(all) != 2 || all[0].Type != wire.Feedback || all[1].Type != wire.Security || len(w.github.Writes()) != 0 {
		t.Errorf("routed %+v; wrote %v", all, w.github.Writes())
	}
}

func TestNothingIsWrittenWithoutWriteAndTurningItOnReleasesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{
		"github": settings{"write": nil}, "slack": settings{"write": nil},
		"routes": []settings{{"name": "all", "slack": "C0OPS", "issue": repo, "allow_public": true}},
	})
	w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.say(w.slack.Say(channel, "U1", bugChat))
	w.Await("dry run: would label acme/shop#1 with bug, and comment")
	w.Await("dry run: would open an issue in acme/shop")
	w.start(settings{"github": settings{"write": true}, "slack": settings{"write": true}}).Settle()
	if len(w.github.Writes())+len(w.slack.Writes()) != 0 {
		t.Fatalf("wrote %v and %v", w.github.Writes(), w.slack.Writes())
	}
	w.expectIssue(w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number, 1, "bug")
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	signed := func(body string) []string {
		return []string{"X-GitHub-Event", "issues", "Content-Type", "application/json", "X-Hub-Signature-256", githubfake.Sign(githubfake.WebhookSecret, []byte(body))}
	}
	huge := strings.Repeat(" ", 26<<20)
	for _, c := range []struct {
		path, body string
		headers    []string
		status     int
		says       string
	}{
		{"/hooks/github", "{}", signed("")[:4], 401, "ignature"}, {"/hooks/github", "{}", signed("other"), 401, "ignature"},
		{"/hooks/github", "{", signed("{"), 400, "JSON"}, {"/hooks/github", huge, signed(huge), 413, "limit"},
		{"/hooks/slack", "{}", nil, 401, "ignature"},
		{"/hooks/alertmanager", "{", nil, 400, "JSON"}, {"/hooks/logs", "x", []string{"Authorization", "Bearer no"}, 401, "token"},
	} {
		if status, answer := w.Post(c.path, c.body, c.headers...); status != c.status || !strings.Contains(answer, c.says) {
			t.Errorf("%s with %.10q: got %d %s", c.path, c.body, status, answer)
		}
	}
	testkit.Must(t, w.github.Open(repo, "reporter", bugTitle, bugBody).Post(t.Context(), w.Hook("github")))
}

func TestServeAndDoctorWarnOfTooShortAPoll(t *testing.T) {
	t.Parallel()
	const warning = "github.poll: 1ms is too small, so 1s is used"
	w := newWorld(t).start(settings{"github": settings{"poll": "1ms"}})
	mustHold(t, w.Output(), warning)
	w.Stop()
	mustHold(t, intaketest.Run(t, "", "doctor", "--config", w.settings.File(t)).Stdout, warning)
}
