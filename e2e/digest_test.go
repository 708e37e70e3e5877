package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
)

const teamChannel = "C0TEAM"

// askForDigest asks in a channel, and returns the one answer.
func (w *world) askForDigest(in, user, words string) string {
	w.t.Helper()
	question := w.say(w.slack.Say(in, user, "<@"+slackfake.BotUser+"> "+words))
	replies := w.slack.Replies(in, question.TS)
	if len(replies) != 1 {
		w.t.Fatalf("%q got %+v", words, replies)
	}
	return replies[0].Shown()
}

func TestAFleetPostsADigestOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.settings = w.settings.With(settings{"nats": settings{"url": standaloneNATS(t, &server.Options{JetStream: true}).ClientURL()}})
	due := time.Now().UTC().Add(-time.Hour)
	w.start(nil)
	for _, hours := range []time.Duration{2, 3, 30} {
		at := due.Add(-hours * time.Hour)
		issue := w.github.Seed(repo, githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody, CreatedAt: at, UpdatedAt: at})
		w.hook(w.github.Comment(repo, issue.Number, "neighbour", "Same here."))
		w.hook(w.github.Label(repo, issue.Number, githubfake.Maintainer, "cart"))
	}

	// Both processes find it due while Slack is down. Then Slack takes a post, and its answer is lost.
	w.slack.Inject(slackfake.Fault{Method: "chat.postMessage", Status: http.StatusServiceUnavailable})
	w.start(settings{"digests": []settings{{"slack": teamChannel, "every": "day", "at": due.Format("15:04")}}})
	second := intaketest.Serve(t, w.settings)
	testkit.Eventually(t, "an attempt", func() bool { return w.slack.Calls("chat.postMessage") > 0 })
	w.slack.Heal()
	w.slack.Inject(slackfake.Fault{Method: "chat.postMessage", Times: 1, Drop: true, Applied: true})
	testkit.Eventually(t, "the post", func() bool { return len(w.slack.Posts(teamChannel)) > 0 })
	w.Settle()
	second.Stop()
	w.start(nil).Settle()

	posts := w.slack.Posts(teamChannel)
	if len(posts) != 1 {
		t.Fatalf("got %+v", posts)
	}
	mustHold(t, posts[0].Shown(), "2 items came in over 24 hours, up from 1", "Bug 2 (+1)")

	file := w.settings.File(t)
	mustHold(t, intaketest.Output(t, "", "undo", "--config", file, "--since", "1h", "--write"), "deleted the message")
	if w.start(nil).Settle(); len(w.slack.Posts(teamChannel)) != 0 {
		t.Errorf("after undo: %+v", w.slack.Posts(teamChannel))
	}
}

func TestADigestShowsEachPlaceWhatItMaySee(t *testing.T) {
	t.Parallel()
	const vault, lobby, unlisted = "acme/vault", "C0LOBBY", "C0PAYROLL"
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: vault, Private: true})
	w.start(withQueue.With(settings{
		"github": settings{"repos": []string{repo, vault}, "write": false}, "slack": settings{"channels": []string{channel}},
		"digests": []settings{{"slack": teamChannel, "private": true}},
	}))
	for i, title := range []string{"%s hangs at the start", "No sound in %s <!channel>", "Printing from %s is broken"} {
		author := fmt.Sprint("U0PERSON", i)
		w.hook(w.github.Open(repo, author, fmt.Sprintf(title, "Kiosko"), bugBody))
		w.hook(w.github.Open(vault, author, fmt.Sprintf(title, "Zephyrix"), bugBody))
		w.hook(w.github.Open(repo, author, fmt.Sprint("SQL injection in Loginator, CVE-2024-1234", i), "An attacker can read every password."))
		w.say(w.slack.Say(channel, author, "The Faxomat is broken, it doesn't work for any user"))
		w.say(w.slack.Say(unlisted, author, "<@"+slackfake.BotUser+"> The Bonusator is broken, it doesn't work for any user"))
	}
	w.Post("/hooks/logs", strings.Repeat(time.Now().UTC().Format(time.RFC3339)+" ERROR cannot reach ledgerdb: connection refused\n", 5))
	w.Settle()

	expect := func(where, digest, want string) {
		t.Helper()
		for name := range strings.FieldsSeq("Kiosko Zephyrix Loginator Faxomat Bonusator ledgerdb") {
			if strings.Contains(digest, name) != strings.Contains(want, name) {
				t.Errorf("%s should name only %s, and is wrong about %s:\n%s", where, want, name, digest)
			}
		}
	}
	config := agentConfig(t, w.Server)
	expect("the command", intaketest.Output(t, "", "digest", "--config", config), "Kiosko Zephyrix Loginator Faxomat Bonusator ledgerdb")
	expect("--public", intaketest.Output(t, "", "digest", "--config", config, "--public"), "Kiosko")
	expect("--project", intaketest.Output(t, "", "digest", "--config", config, "--project", "ACME/vault", "--json"), "Zephyrix")

	const question = "what came in this week?"
	team, open := w.askForDigest(teamChannel, "U0LEAD", question), w.askForDigest(lobby, "U0LEAD", question)
	expect("a private digest", team, "Kiosko Zephyrix Loginator Faxomat ledgerdb")
	mustHold(t, team, "13 items came in over 7 days", "Security 3")
	expect("any channel", open, "Kiosko")
	mustHold(t, open, "3 items came in over 7 days", "Private items are left out.")
	expect("a channel with items", w.askForDigest(unlisted, "U0LEAD", question), "Kiosko Bonusator")
	expect("a private project", w.askForDigest(lobby, "U0LEAD", "digest for "+vault), "")
	mustHold(t, w.askForDigest(lobby, "U0LEAD", "what came in over the last 3 days?"), "3 items came in over 3 days")
	start := time.Now().UTC().AddDate(0, 0, -2)
	mustHold(t, w.askForDigest(lobby, "U0LEAD", "what came in since "+start.Weekday().String()), start.Format("2 Jan")+" 00:00 to ")

	w.slack.Guest("U0GUEST")
	mustHold(t, w.askForDigest(teamChannel, "U0GUEST", question), "Only the people in slack.triagers")
	expect("a shared channel", w.askForDigest(teamChannel, "U0LEAD", question), "Kiosko")

	if violations := w.slack.Violations(); len(violations) > 0 {
		t.Errorf("Slack saw %v", violations)
	}
}
