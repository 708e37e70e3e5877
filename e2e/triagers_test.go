package e2e

import (
	"strings"
	"testing"

	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

const atIntake = slackfake.Mention + " "

// order comments on an issue as a maintainer, and returns Intake's answer, if it gives one.
func (w *world) order(number int, words string) string {
	w.t.Helper()
	before := len(w.github.Issue(repo, number).Comments)
	w.hook(w.hook(w.github.Comment(repo, number, githubfake.Maintainer, "/intake "+words)))
	added := w.github.Issue(repo, number).Comments[before+1:]
	if len(added) == 0 {
		return ""
	}
	if len(added) > 1 || len(githubfake.Pings(added[0].Body)) > 0 {
		w.t.Errorf("%q gets %+v", words, added)
	}
	return added[0].Body
}

func expectAnswer(t *testing.T, words, got, want string) {
	t.Helper()
	t.Logf("%s → %s", words, got)
	if !strings.Contains(got, want) || want == "" && got != "" || strings.Contains(got, "%") {
		t.Errorf("%q gets %q, want %q", words, got, want)
	}
}

func TestTriagersCommandsOnGitHub(t *testing.T) {
	w := newTeamWorld(t, nil)
	issue := w.hook(w.github.Open(repo, "reporter", bugTitle, "It is broken and does not work since yesterday."))
	w.hook(w.github.Comment(repo, issue.Number, "bystander", "/intake label area/search"))
	for _, step := range [][2]string{
		{"label cart and good first issue", ""},
		{"label area/serch", `has no label "area/serch"; did you mean "area/search"?`},
		{"priority low", ""},
		{"priority", "Which priority?"},
		{"high", ""},
		{"priority P0", "has no priority \"`P0`\"" + `. It has "priority/high" and "priority/low".`},
		{"assign @nobody", `does not let "nobody" be assigned`},
		{"assign", "To whom?"},
		{"remove the good first issue label", ""},
		{"assign @dana", ""},
		{"ask for a screenshot", "I can ask only for"},
		{"ask for more information", "How can we reproduce it?"},
		{"ask for the version and what they expected", "What did you expect"},
		{"make me a sandwich", "**Intake:** I did not understand that. \"`/intake` help\""},
	} {
		expectAnswer(t, step[0], w.order(issue.Number, step[0]), step[1])
	}
	w.expectTriage(issue.Number, "dana", "bug", "area/cart", "priority/high", "needs info")
	w.hook(w.github.Comment(repo, issue.Number, "reporter", "Let me check."))
	w.expectTriage(issue.Number, "dana", "bug", "area/cart", "priority/high", "needs info")
	w.hook(w.github.Comment(repo, issue.Number, "reporter", "I am on version 2.4.1, and I expected the cart to keep its total."))
	w.expectTriage(issue.Number, "dana", "bug", "area/cart", "priority/high")
}

func TestTriagersCommandsInSlack(t *testing.T) {
	w := newTeamWorld(t, settings{"github": settings{"repos": []string{repo, "acme/open"}}, "slack": settings{"triagers": []string{"U1"}}})
	w.github.SetRepo(githubfake.Repo{Name: "acme/open"})
	report := w.say(w.slack.Say(channel, "U2", bugChat))
	expectAnswer(t, "a stranger", w.tell(report, "U2", atIntake+"priority high"), "slack.triagers")
	for _, step := range [][2]string{
		{"label cart", "no issue yet"},
		{"file this in acme/open", "acme/open is public"},
		{"file this in " + repo, ""},
		{"label cart", `acme/shop#1 is labelled "area/cart".`},
		{"this is high priority", `acme/shop#1 is labelled "priority/high".`},
		{"assign <@U7>", "GitHub login"},
		{"assign dana", "acme/shop#1 is assigned to dana."},
		{"ask for the version", "Which version"},
		{"purple monkey dishwasher", `Mention me with "help"`},
	} {
		answers := len(w.slack.Replies(channel, report.TS))
		said := w.tell(report, "U1", atIntake+step[0])
		if step[0] != "file this in "+repo {
			expectAnswer(t, step[0], said, step[1])
		} else if len(w.slack.Replies(channel, report.TS)) != answers {
			t.Errorf("filing in a private repository gets %q", said)
		}
	}
	w.expectTriage(1, "dana", "bug", "area/cart", "priority/high", "needs info")

	lookAlike := w.say(w.slack.Say(channel, "U1", atIntake+"label printer stopped working"))
	w.Latest(lookAlike.ID(), func(in wire.Intake) bool { return in.Skipped == "" })
}

func TestAPublicSecurityIssueGetsRefusalsAndNoQuestions(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	issue := w.hook(w.github.Open(repo, "reporter", "SQL injection vulnerability in the login form", "An attacker can bypass authentication."))
	expectAnswer(t, "label", w.order(issue.Number, "label invented"), `has no label "invented"`)
	expectAnswer(t, "ask", w.order(issue.Number, "ask for the steps"), "to the maintainers")
}
