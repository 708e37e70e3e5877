package e2e

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// seedHistory files 1,500 real issues, or a few made-up ones where those are not
// at hand. Every fifth has a maintainer's type label, and every seventh another label.
func seedHistory(t *testing.T, fake *githubfake.Fake) {
	rows := slices.Repeat([]learn.Row{{Title: bugTitle, Body: bugBody, Label: "bug"}, {Title: ideaText, Label: "idea"}}, 110)
	if path, found := testkit.FindShared("data/nlbse24-train.jsonl"); found {
		var err error
		rows, err = learn.ReadRows(learn.NeedType, path)
		testkit.Must(t, err)
	} else {
		t.Log("using made-up issues, since INTAKE_TEST_DATA holds no real ones")
	}
	names := map[string]string{"bug": "kind/bug", "idea": "type: feature", "feature": "type: feature", "question": "question"}
	for n, row := range rows {
		issue := githubfake.Issue{Title: row.Title, Body: row.Body, LabelledBy: githubfake.Maintainer}
		if n%5 == 0 {
			issue.Labels = append(issue.Labels, names[row.Label])
		}
		if n%7 == 0 {
			issue.Labels = append(issue.Labels, "p1")
		}
		fake.Seed(repo, issue)
	}
}

func labelsByIssue(fake *githubfake.Fake) map[int]string {
	labels := map[int]string{}
	for _, issue := range fake.Issues(repo) {
		labels[issue.Number] = strings.Join(issue.Labels, ",")
	}
	return labels
}

func mustHold(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Fatalf("%q is missing from:\n%.3000s", part, output)
		}
	}
}

func TestPreviewBackfillAndUndo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	fake := w.github
	seedHistory(t, fake)
	before := labelsByIssue(fake)
	fake.RateLimit(len(before), time.Second)

	report := intaketest.Output(t, "", "preview", repo, "--api-url", fake.URL, "--limit", "0")
	mustHold(t, report, fmt.Sprintf("label %d issues", len(before)), fmt.Sprintf("of %d (", len(before)/5), `bug: "kind/bug"`, `idea: "type: feature"`)

	file := w.settings.With(settings{"github": settings{"write": false, "labels": settings{"bug": "kind/bug", "idea": "type: feature"}}}).File(t)
	planned := strings.Count(intaketest.Output(t, "", "backfill", "--config", file), "\n")
	if want := len(before) * 4 / 5; planned != want || len(fake.Writes()) > 0 {
		t.Fatalf("a preview and a dry run planned %d of %d labels and wrote %v", planned, want, fake.Writes())
	}

	// It dies between a write and GitHub's answer.
	var writes atomic.Int64
	started := make(chan *intaketest.Process, 1)
	fake.OnWrite(func(githubfake.Call) {
		if writes.Add(1) == int64(planned/2) {
			(<-started).Kill()
		}
	})
	fake.Inject(githubfake.Fault{Writes: true, Times: 1, Status: 429, RetryAfter: time.Second})
	killed := intaketest.Start(t, intaketest.Command(t, "backfill", "--config", file, "--write"))
	started <- killed
	for killed.Running() {
		time.Sleep(10 * time.Millisecond)
	}
	fake.Inject(githubfake.Fault{Writes: true, Times: 1, Status: 403, Reset: time.Second})
	resumed := intaketest.Run(t, "", "backfill", "--config", file, "--write").Stderr
	if mustHold(t, resumed, "Resuming"); strings.Contains(resumed, "\r") {
		t.Errorf("a progress bar was drawn into a log: %q", resumed)
	}
	if got := len(fake.Writes()); got != planned {
		t.Fatalf("%d writes for %d labels", got, planned)
	}

	const changed = 2
	fake.Unlabel(repo, changed, githubfake.Maintainer, fake.Issue(repo, changed).Labels[0])
	fake.Label(repo, changed, githubfake.Maintainer, "performance")
	before[changed] = "performance"
	intaketest.Output(t, "", "undo", "--config", file)
	if got := len(fake.Writes()); got != planned {
		t.Fatalf("a dry undo made %d writes", got-planned)
	}
	mustHold(t, intaketest.Output(t, "", "undo", "--config", file, "--write"), fmt.Sprintf("%s#%d: left alone", repo, changed))
	if after := labelsByIssue(fake); !maps.Equal(after, before) {
		maps.DeleteFunc(after, func(number int, labels string) bool { return before[number] == labels })
		t.Errorf("undo left %v", after)
	}
	mustHold(t, intaketest.Run(t, "", "undo", "--config", file, "--write").Stderr, "Nothing is left")
}

// beside is a configuration for a command that shares the running server's directory.
func (w *world) beside() string {
	return w.settings.With(settings{"nats": settings{"listen": strings.TrimPrefix(w.NATS, "nats://")}}).File(w.t)
}

func TestBackfillBesideAServerAddsNoCommentAndTeachesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"github": settings{"write": false}})
	issue := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.start(settings{"github": settings{"write": true, "comment": "always"}}).echoWrites()

	for _, step := range []struct {
		command string
		labels  int
	}{{"backfill", 1}, {"undo", 0}} {
		intaketest.Output(t, "", step.command, "--config", w.beside(), "--write")
		w.Settle()
		if got := w.github.Issue(repo, issue.Number); len(got.Labels) != step.labels || len(got.Comments) > 0 {
			t.Fatalf("after %s the issue is %+v", step.command, got)
		}
	}
	if routed := w.Routed(); len(routed) != 1 {
		t.Errorf("the echoes made revisions: %+v", routed)
	}
}

func TestBackfillKnowsWhatAServerWasTold(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"github": settings{"write": false, "comment": "always"}})
	declined := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number
	w.hook(w.github.Comment(repo, declined, githubfake.Maintainer, "/intake unlabel bug"))
	exposed := w.hook(w.github.Open(repo, "reporter", "Login crashes", "The login page crashes with an error."))
	w.hook(w.github.Comment(repo, exposed.Number, "reporter", "It is a SQL injection vulnerability: an attacker can read every password."))
	w.Latest(exposed.ID, func(in wire.Intake) bool { return in.Sensitive })

	w.command("backfill", repo, "--comment", "--write")
	if got := w.github.Issue(repo, declined); slices.Contains(got.Labels, "bug") || len(got.Comments) != 2 {
		t.Errorf("want a comment, and not the label that a triager turned down: %+v", got)
	}
	for _, comment := range w.github.Issue(repo, exposed.Number).Comments {
		if strings.Contains(comment.Body, "[Intake]") {
			t.Errorf("a possible vulnerability was analysed in public: %s", comment.Body)
		}
	}
}

func TestBackfillAndPreviewLeaveSubIssuesOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	w.splitPRD()
	mustHold(t, w.command("backfill", repo), "0 of 1 issues")
	mustHold(t, w.command("preview", repo), "label 1 issue of")
}

func TestUndoSinceATimeReachesEveryKindOfWrite(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{
		"github": settings{"comment": "always"}, "slack": settings{"reply": "always"},
		"routes": []settings{{"name": "file", "match": settings{"source": []string{"slack"}}, "issue": repo, "allow_public": true}},
	})
	issue := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	message := w.say(w.slack.Say(channel, "U1", bugChat))
	if len(w.github.Issues(repo)) != 2 || len(w.slack.Replies(channel, message.TS)) != 1 {
		t.Fatalf("the server has not written: %v", w.github.Writes())
	}
	w.Stop()

	output := intaketest.Output(t, "", "undo", "--config", w.settings.File(t), "--since", "1h", "--write")
	mustHold(t, output, "removed label", "deleted the comment", "closed the issue", "deleted the message")
	got := w.github.Issue(repo, issue.Number)
	if len(got.Labels)+len(got.Comments)+len(w.slack.Replies(channel, message.TS)) > 0 || !w.github.Issue(repo, 2).Closed {
		t.Errorf("undo left %+v", w.github.Issues(repo))
	}
}

func TestPreviewOfASavedFileGivesAWorkingConfiguration(t *testing.T) {
	t.Parallel()
	saved := fmt.Sprintf(`[{"number":7,"title":%q,"body":%q,"labels":[{"name":"Type: Feature"}],"url":"https://github.example/acme/shop/issues/7"}]`, bugTitle, bugBody)
	mustHold(t, intaketest.Output(t, saved, "preview", "--file", "-"), "0 of 1 (0%) in all", "Disagreements", "#7", "repos: [acme/shop]")

	fake := githubfake.New(t)
	fake.Seed(repo, githubfake.Issue{Title: ideaText, Body: "Please add this feature."})
	file := intaketest.File(t, "intake.yaml", intaketest.Output(t, saved, "preview", "--file", "-", "--format", "config", "--api-url", fake.URL)+"nats: {listen: '127.0.0.1:0'}\n")
	cmd := intaketest.Command(t, "backfill", "--config", file)
	cmd.Env = append(cmd.Env, "GITHUB_TOKEN="+githubfake.Token)
	output, err := cmd.CombinedOutput()
	mustHold(t, fmt.Sprint(string(output), err), "acme/shop#1: Type: Feature")
	if left, _ := os.ReadDir(cmd.Dir); len(left) > 0 {
		t.Errorf("a dry run left %v", left)
	}
}

func TestTheActionLabelsWithNoServer(t *testing.T) {
	t.Parallel()
	fake := githubfake.New(t)
	outputs := intaketest.File(t, "outputs", "")
	run := func(d githubfake.Delivery, args ...string) string {
		t.Helper()
		cmd := intaketest.Command(t, append([]string{"action", "--comment=always"}, args...)...)
		cmd.Env = append(cmd.Env, "GITHUB_EVENT_NAME="+d.Event, "GITHUB_EVENT_PATH="+intaketest.File(t, "event.json", string(d.Body)),
			"GITHUB_API_URL="+fake.URL, "GITHUB_TOKEN="+githubfake.WorkflowToken, "GITHUB_OUTPUT="+outputs)
		output, err := cmd.CombinedOutput()
		if err != nil || strings.Contains(string(output), "cart") {
			t.Fatalf("%v, or the issue's text in the log: %s", err, output)
		}
		return string(output)
	}
	opened := fake.Open(repo, "reporter", bugTitle, bugBody)
	mustHold(t, run(opened, "--write=false"), "dry run")
	if len(fake.Writes()) > 0 {
		t.Fatalf("a dry run wrote %v", fake.Writes())
	}
	run(opened, "--write=true")
	run(opened, "--write=true")
	if got := fake.Issue(repo, 1); !slices.Equal(got.Labels, []string{"bug"}) || len(got.Comments) != 1 || strings.Contains(got.Comments[0].Body, "/intake") {
		t.Fatalf("the issue is %+v", got)
	}
	written, _ := os.ReadFile(outputs)
	mustHold(t, string(written), "type=bug\n", "labels=bug\n")

	fake.Unlabel(repo, 1, githubfake.Maintainer, "bug")
	run(fake.Edit(repo, 1, "reporter", bugTitle, bugBody+" Still."), "--write")
	mustHold(t, run(fake.Comment(repo, 1, "reporter", "Hello"), "--write"), "Nothing to do")
	if got := fake.Issue(repo, 1).Labels; len(got) > 0 {
		t.Errorf("%v came back", got)
	}
}

func TestTheActionsOutputHasTheLearnedLabels(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	issues := generatedHistory(201)
	w.seedTriaged(issues[:200])
	file := w.settings.With(settings{"github": settings{"families": settings{"area/": "apply"}}}).File(t)
	model, outputs := intaketest.File(t, "team.model", ""), intaketest.File(t, "outputs", "")
	intaketest.Output(t, "", "train", "--github", repo, "--out", model, "--config", file)

	opened := w.github.Open(repo, "reporter", issues[200].Title, issues[200].Body)
	cmd := intaketest.Command(t, "action", "--model", model, "--config", file)
	cmd.Env = append(cmd.Env, "GITHUB_EVENT_NAME=issues", "GITHUB_EVENT_PATH="+intaketest.File(t, "event.json", string(opened.Body)), "GITHUB_OUTPUT="+outputs)
	testkit.Must(t, cmd.Run())
	written, _ := os.ReadFile(outputs)
	mustHold(t, string(written), "labels=bug,"+issues[200].Labels[0]+"\n")
}

func TestRolloutCommandsRefuseWrongCalls(t *testing.T) {
	t.Parallel()
	file := intaketest.Local(t).File(t)
	for call, want := range map[string]string{
		"preview":                    "OWNER/REPO",
		"preview shop":               "not a repository",
		"preview --file -":           "gh issue list",
		"backfill":                   "github.repos",
		"backfill acme/shop --write": "GITHUB_TOKEN",
		"undo --since soon":          "no time",
		"undo --since 2999-01-01":    "future",
		"undo --since 3d":            "no record of writes",
	} {
		result := intaketest.Run(t, "number,title\n1,A bug", append(strings.Fields(call), "--config", file)...)
		if result.Code == 0 || !strings.Contains(result.Stderr, want) {
			t.Errorf("%s: %+v", call, result)
		}
	}
}
