package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// In this project a "frobwall" finding is a compliance matter, which no model could know.
func jargon(n int) (title, body string) {
	places := []string{"invoices", "the cart", "search", "sign-up", "the mobile app", "receipts", "the admin panel"}
	verbs := []string{"flags", "reports", "shows", "lists", "marks"}
	return fmt.Sprintf("Frobwall %s %s", verbs[n%5], places[n%7]),
		fmt.Sprintf("The frobwall run %d %s an entry for %s and it is not right.", n, verbs[(n+2)%5], places[n%7])
}

func TestCorrectionsTeachOneProjectSurviveARestartAndCanBeTakenBack(t *testing.T) {
	t.Parallel()
	const other = "acme/web"
	w := newWorld(t).start(settings{"github": settings{"repos": []string{repo, other}, "comment": "never"}})
	w.echoWrites()
	file := func(repo string, n int) (wire.Intake, []string) {
		title, body := jargon(n)
		d := w.hook(w.github.Open(repo, "reporter", title, body))
		return w.Latest(d.ID, nil), w.github.Issue(repo, d.Number).Labels
	}
	before, _ := file(other, 100)
	if before.Type == wire.Compliance {
		t.Fatal("there is nothing to learn")
	}
	outsider := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.hook(w.github.Label(repo, outsider.Number, "bystander", "question"))
	for n := range 20 {
		title, body := jargon(n)
		d := w.github.Open(repo, "reporter", title, body)
		testkit.Must(t, d.Post(t.Context(), w.Hook("github")))
		w.hook(w.github.Label(repo, d.Number, githubfake.Maintainer, "compliance"))
	}
	w.Await(`using the learned model" corrections=20`)
	for n := range 2 {
		if in, labels := file(repo, 100+n); in.Type != wire.Compliance || !slices.Equal(labels, []string{"compliance"}) {
			t.Errorf("the next such issue is %+v, labelled %v", in.Verdict, labels)
		}
		if elsewhere, _ := file(other, 100); fmt.Sprint(elsewhere.Verdict) != fmt.Sprint(before.Verdict) {
			t.Errorf("another project's answer went from %v to %v", before.Verdict, elsewhere.Verdict)
		}
		w.expectIssue(w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number, 0, "bug")
		w.start(nil).echoWrites()
	}

	client := w.ClientConfig()
	if rows := intaketest.Output(t, "", "model", "examples", "-c", client); strings.Count(rows, `"label":"compliance"`) != 20 || strings.Count(rows, "\n") != 20 {
		t.Errorf("examples: %s", rows)
	}
	if restored := intaketest.Output(t, "", "model", "restore", "-c", client); strings.Contains(restored, "20 corrections") {
		t.Errorf("after a restore: %s", restored)
	}
	w.Await(`(?s)using the learned model.*using the learned model`)
	if again := intaketest.Run(t, "", "model", "restore", "-c", client); again.Code != 1 || !strings.Contains(again.Stderr, "no earlier model") {
		t.Errorf("a second restore: %+v", again)
	}
}

func TestASlackButtonCorrectsTheType(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(talkative)
	report := w.say(w.slack.Say(channel, "U1", bugChat))
	w.say(w.slack.Choose(channel, w.slack.Replies(channel, report.TS)[0].TS, "U2", "security"))
	if in := w.Latest(report.ID(), nil); in.Type != wire.Security || !strings.Contains(w.slack.Replies(channel, report.TS)[0].Shown(), "Security") {
		t.Errorf("got %+v", in)
	}
	w.Await("retrained.* corrections=1")
}

func TestTrainingOnHistoryTakesOnlyTriagersLabels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	fake := w.github
	for n := range 20 {
		title, body := jargon(n)
		fake.Seed(repo, githubfake.Issue{Author: "reporter", Title: title, Body: body, Labels: []string{"compliance"}, LabelledBy: githubfake.Maintainer})
		fake.Seed(repo, githubfake.Issue{Author: "reporter", Title: title, Body: body, Labels: []string{"question"}})
	}
	file, model := w.settings.File(t), intaketest.File(t, "team.model", "")
	fake.Seed(repo, githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody})
	mustHold(t, intaketest.Output(t, "", "backfill", "--write", "-c", file), "#41: bug")
	trained := intaketest.Run(t, "", "train", "--github", repo, "--out", model, "-c", file)
	if trained.Code != 0 || !strings.Contains(trained.Stderr, "Learning from 20 rows") || len(fake.Writes()) != 1 {
		t.Fatalf("got %+v", trained)
	}
	title, body := jargon(100)
	if got := intaketest.Output(t, body, "classify", "--title", title, "--model", model, "--project", repo, "--type-only"); !strings.HasPrefix(got, "compliance") {
		t.Errorf("got %s", got)
	}
}
