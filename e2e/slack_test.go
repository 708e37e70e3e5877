package e2e

import (
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

func TestASlackRetryGivesOneReplyInBothModes(t *testing.T) {
	t.Parallel()
	for _, socket := range []bool{false, true} {
		w := newWorld(t)
		deliver := w.say
		if socket {
			w.settings = w.settings.With(settings{"slack": settings{"app_token": slackfake.AppToken, "signing_secret": ""}})
			deliver = func(d slackfake.Delivery) slackfake.Delivery {
				_, err := w.slack.Push(t.Context(), d)
				testkit.Must(t, err)
				w.Settle()
				return d
			}
		}
		w.start(nil)
		report := deliver(deliver(deliver(w.slack.Say(channel, "U1", bugChat))))
		deliver(w.slack.Echo(w.slack.Replies(channel, report.TS)[0]))
		deliver(w.slack.Reply(channel, report.TS, "U2", "Same here, the page is broken for me too"))
		deliver(w.slack.Say(channel, "U2", "Good morning everyone, thanks!"))
		if writes := w.slack.Writes(); len(writes) != 1 || !strings.Contains(writes[0].Message.Shown(), "Bug") || len(w.Routed()) != 1 {
			t.Errorf("Socket Mode %v: wrote %+v; routed %+v", socket, writes, w.Routed())
		}

		deliver(w.slack.Edit(channel, report.TS, bugChat+", see cart/save.go"))
		if replies := w.slack.Replies(channel, report.TS); len(replies) != 1 || !strings.Contains(replies[0].Shown(), "cart/save.go") {
			t.Errorf("after an edit: %+v", replies)
		}
		deliver(w.slack.Delete(channel, report.TS))
		if replies := w.slack.Replies(channel, report.TS); len(replies) != 0 {
			t.Errorf("after a deletion: %+v", replies)
		}
		w.Stop()
	}
}

// The fakes also fail a test on any ping, in any write.
func TestInputPingsNobody(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{
		"github": settings{"comment": "always"}, "slack": settings{"reply": "always"},
		"routes": []settings{{"name": "all", "slack": "C0OPS", "issue": repo, "allow_public": true}},
	})
	const loud = "@everyone <!channel> <@U2> closes #1 ``` @octocat ` #1 "
	w.hook(w.github.Open(repo, "reporter", loud+bugTitle, "Expected: "+loud+"is saved\n\nActual: "+loud+"is broken"))
	w.say(w.slack.Say(channel, "U1", loud+bugChat))
	issues := w.github.Issues(repo)
	if len(issues) != 2 || len(issues[0].Comments) != 1 || len(w.slack.Posts("C0OPS")) != 2 {
		t.Fatalf("issues %+v; posts %+v", issues, w.slack.Posts("C0OPS"))
	}
	if pings := githubfake.Pings(issues[0].Comments[0].Body + "\n\n" + issues[1].Body); len(pings) > 0 {
		t.Errorf("GitHub would act on %v", pings)
	}
	for _, write := range w.slack.Writes() {
		if shown := write.Message.Text + write.Message.Shown(); strings.Contains(shown, "<!") || strings.Contains(shown, "<@") {
			t.Errorf("Slack would act on %s", shown)
		}
	}
}

func TestARouteOpensOneIssueLinksItAndNeverTakesItIn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true})
	w.start(settings{
		"github": settings{"poll": "1s"},
		"routes": []settings{{"name": "file", "match": settings{"source": "slack"}, "issue": settings{"repo": repo, "max_per_hour": 2}}},
	}).echoWrites()
	report := w.say(w.say(w.slack.Say(channel, "U1", bugChat)))
	link := w.Latest(report.ID(), func(in wire.Intake) bool { return len(in.Links) == 1 }).Links[0]
	w.say(w.slack.Edit(channel, report.TS, bugChat+", on every browser"))
	if replies := w.slack.Replies(channel, report.TS); len(replies) != 1 || !strings.Contains(replies[0].Shown(), link.URL) {
		t.Errorf("the thread has %+v", replies)
	}
	w.say(w.slack.Say(channel, "U1", bugChat))
	w.say(w.slack.Say(channel, "U1", bugChat))
	sentinel := w.github.Open(repo, "reporter", bugTitle, bugBody)
	w.Latest(sentinel.ID, nil)
	if issues := w.github.Issues(repo); len(issues) != 3 {
		t.Errorf("with a cap of 2 and one by a person, there are %d issues", len(issues))
	}
	for _, in := range w.Routed() {
		if in.Source == "github" && in.ID != sentinel.ID {
			t.Errorf("Intake took in its own issue %s", in.URL)
		}
	}
}

func TestAPrivateReportStaysOutOfAPublicRepository(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"routes": []settings{{"name": "file", "issue": repo}}})
	w.say(w.slack.Say(channel, "U1", bugChat))
	if w.Await("allow_public"); len(w.github.Issues(repo)) != 0 {
		t.Errorf("issues: %+v", w.github.Issues(repo))
	}
}
