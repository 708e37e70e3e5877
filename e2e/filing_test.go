package e2e

import (
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
)

const wish = "Hey folks, hope you're well! It would be really nice if we could export the orders table to CSV. Thanks!"

// expectFiled checks which words the first issue of a repository has and lacks.
func (w *world) expectFiled(in string, has []string, lacks ...string) {
	w.t.Helper()
	body := w.github.Issue(in, 1).Body
	for _, words := range has {
		expectText(w.t, "the issue", body, words)
	}
	for _, words := range lacks {
		if strings.Contains(body, words) {
			w.t.Errorf("the issue has %q:\n%s", words, body)
		}
	}
	if pings := githubfake.Pings(body); len(pings) > 0 {
		w.t.Errorf("the issue pings %q", pings)
	}
}

func (w *world) closingNotices(thread slackfake.Delivery) (n int) {
	for _, reply := range w.slack.Replies(thread.Channel, thread.TS) {
		n += strings.Count(reply.Shown(), "acme/shop#1 was closed")
	}
	return n
}

func TestAFiledIssueFollowsItsThreadAndTellsItOnce(t *testing.T) {
	w := newTeamWorld(t, settings{"slack": settings{"tell_closed": true}})
	report := w.say(w.slack.Say(channel, "U1", wish))
	reply := func(user, words string) slackfake.Delivery {
		return w.say(w.slack.Reply(channel, report.TS, user, words))
	}
	before := reply("U2", "It must include the VAT column, says @octocat")
	reply("U3", "+1")
	reply("U3", atIntake+"file this")
	reply("U3", repo)
	if title := w.github.Issue(repo, 1).Title; title != "Export the orders table to CSV" {
		t.Errorf("the title is %q", title)
	}
	w.expectFiled(repo, []string{"It must include the VAT column"}, "+1", "file this", "else: acme")

	after := reply("U3", "Finance needs semicolons as the separator")
	reply("U2", "thanks!")
	own := reply("U1", "Only account owners should be able to download it, from the billing page.")
	w.expectFiled(repo, []string{"VAT column", "semicolons", "The author: Only account owners"}, "thanks!", "“hope", "spec: hope")
	t.Log(w.github.Issue(repo, 1).Body)
	w.say(w.slack.Edit(channel, after.TS, "Finance needs tabs as the separator"))
	w.say(w.slack.Delete(channel, before.TS))
	w.say(w.slack.Delete(channel, own.TS))
	w.say(before)
	w.say(after)
	w.expectFiled(repo, []string{"tabs as the separator"}, "VAT", "semicolons", "account owners")

	w.hook(w.hook(w.github.CloseIssue(repo, 1, githubfake.Maintainer)))
	w.hook(w.github.Reopen(repo, 1, githubfake.Maintainer))
	w.hook(w.github.CloseIssue(repo, 1, githubfake.Maintainer))
	if replies := w.slack.Replies(channel, report.TS); w.closingNotices(report) != 1 {
		t.Errorf("replies: %+v", replies)
	} else {
		t.Log(replies[len(replies)-1].Shown())
	}
}

func TestAThreadInAnUnlistedChannelIsReadWhenFiledAndAPollFindsTheClosing(t *testing.T) {
	w := newTeamWorld(t, settings{"github": settings{"poll": "200ms"}, "slack": settings{"tell_closed": true, "channels": []string{"C0OTHER"}}})
	report := w.say(w.slack.Say(channel, "U1", wish))
	w.say(w.slack.Reply(channel, report.TS, "U2", "It must include the VAT column"))
	w.say(w.slack.Reply(channel, report.TS, "U3", "same here"))
	w.say(w.slack.Reply(channel, report.TS, "U3", atIntake+"file this in "+repo))
	w.expectFiled(repo, []string{"VAT column"}, "same here")
	w.github.CloseIssue(repo, 1, githubfake.Maintainer)
	testkit.Eventually(t, "the notice", func() bool { return w.closingNotices(report) == 1 })
}

func TestAPublicIssueGetsNoRepliesAndAClosingIsToldOnlyIfConfigured(t *testing.T) {
	t.Parallel()
	route := settings{"name": "wishes", "match": settings{"source": "slack"}, "issue": settings{"repo": repo}, "allow_public": true}
	w := newWorld(t).start(settings{"routes": []settings{route}})
	report := w.say(w.slack.Say(channel, "U1", wish))
	w.say(w.slack.Reply(channel, report.TS, "U2", "It must include the VAT column for Globex"))
	w.expectFiled(repo, []string{"orders table"}, "Globex")
	if w.hook(w.github.CloseIssue(repo, 1, githubfake.Maintainer)); w.closingNotices(report) != 0 {
		t.Error("the thread was told")
	}
}

func TestUndoingAFiledIssueTellsNobody(t *testing.T) {
	w := newTeamWorld(t, settings{"slack": settings{"tell_closed": true}})
	since := time.Now().Add(-time.Second).Format(time.RFC3339)
	report := w.say(w.slack.Say(channel, "U1", wish))
	w.tell(report, "U1", atIntake+"file this in "+repo)
	w.command("undo", "--since", since, "--write")
	if w.Settle(); !w.github.Issue(repo, 1).Closed || w.closingNotices(report) != 0 {
		t.Errorf("replies: %+v", w.slack.Replies(channel, report.TS))
	}
}
