package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const (
	prdTitle = "PRD: Saved carts"
	prdBody  = `## Background

Shoppers lose their cart when they change devices.

## Requirements

- FR-1: Users must be able to share a saved cart by link. Depends on FR-2.
  - Ask @octocat about the wording, as in #999.
- FR-2: Users must be able to save the current cart under a name.
  - Acceptance criteria:
    - A name has at most 60 characters
    - Saving twice under one name replaces the cart
- FR-3: The system must send a reminder email after seven idle days.
- FR-4: Support staff should be able to export a monthly report as CSV.
`
	saveTitle  = "Users must be able to save the current cart under a name"
	shareTitle = "Users must be able to share a saved cart by link"
)

// direct gives a triager's command on an issue, and returns the issue's last comment once all has followed.
func (w *world) direct(number int, command string) string {
	w.t.Helper()
	w.hook(w.github.Comment(repo, number, githubfake.Maintainer, "/intake "+command))
	return w.lastComment(number)
}

func (w *world) lastComment(number int) string {
	comments := w.github.Issue(repo, number).Comments
	return comments[len(comments)-1].Body
}

// splitPRD opens the PRD as issue 1 and has it split.
func (w *world) splitPRD() {
	w.t.Helper()
	w.hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
	w.direct(1, "split")
	w.direct(1, "confirm")
	w.expectIssues(5)
}

// asApp has Intake write as a GitHub App, which is no triager.
func asApp(w *world) *world {
	w.settings = w.settings.With(settings{"github": settings{"token": "", "app": settings{"id": githubfake.AppID, "private_key": githubfake.AppKey()}}})
	return w
}

func (w *world) expectIssues(want int) {
	w.t.Helper()
	if got := w.github.Issues(repo); len(got) != want {
		w.t.Fatalf("there are %d issues, not %d: %+v", len(got), want, got)
	}
}

// listedPRD is a public PRD whose requirements wait for each other, or else one of the same kind.
func listedPRD(t *testing.T) (title, body string) {
	if path, found := testkit.FindShared("data/types-train.jsonl"); found {
		file, err := os.Open(path)
		testkit.Must(t, err)
		defer file.Close()
		lines := bufio.NewScanner(file)
		for lines.Buffer(nil, 1<<22); lines.Scan(); {
			if strings.Contains(lines.Text(), `"prd-files-d2b140d5c949"`) {
				var row struct{ Title, Body string }
				testkit.Must(t, json.Unmarshal(lines.Bytes(), &row))
				return row.Title, row.Body
			}
		}
		t.Fatal("the data lacks the PRD")
	}
	return prdTitle, prdBody
}

func TestAPRDBecomesOrderedSubIssuesOnceThoughIntakeIsKilledHalfway(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	title, body := listedPRD(t)
	prd := w.hook(w.github.Open(repo, "reporter", title, body))
	units := w.Latest(prd.ID, nil).Details.Units
	mustHold(t, w.direct(1, "split"), fmt.Sprintf("split this into %d sub-issues", len(units)))
	w.expectIssues(1)

	// It dies after GitHub has opened an issue, and before it hears so.
	var opened atomic.Int64
	first := w.Process
	w.github.OnWrite(func(call githubfake.Call) {
		if call.Path == "/repos/"+repo+"/issues" && opened.Add(1) == int64(len(units)/2) {
			first.Kill()
		}
	})
	testkit.Must(t, w.github.Comment(repo, 1, githubfake.Maintainer, "/intake confirm").Post(t.Context(), w.Hook("github")))
	testkit.Eventually(t, "the kill", func() bool { return !first.Running() })
	w.expectIssues(1 + len(units)/2)
	w.Server = nil
	w.start(nil).echoWrites()
	w.Latest(prd.ID, func(in wire.Intake) bool { return len(in.SubIssues) > 0 })
	w.Settle()

	mustHold(t, w.direct(1, "split"), "nothing to do")
	w.direct(1, "confirm")
	w.expectIssues(1 + len(units))
	children, titles, waits, wanted := w.github.SubIssues(repo, 1), map[string]bool{}, 0, 0
	for i, child := range children {
		titles[child.Title], wanted = true, wanted+len(units[i].DependsOn)
		item := w.Latest(child.ID, func(in wire.Intake) bool { return in.Parent != nil })
		if child.Number != i+2 || len(child.Comments)+len(child.Labels) > 0 || !item.Approved || item.Ready != (len(item.Parent.Blockers) == 0) {
			t.Errorf("sub-issue %d is %+v, and its item %+v", i, child, item)
		}
		mustHold(t, child.Body, "### Done when\n\n- [ ] ", "Split from #1")
		for _, blocker := range item.Parent.Blockers {
			if waits++; blocker.Number >= child.Number || !strings.Contains(child.Body, fmt.Sprintf("\n- #%d\n", blocker.Number)) {
				t.Errorf("#%d waits for #%d:\n%s", child.Number, blocker.Number, child.Body)
			}
		}
	}
	if len(titles) != len(units) || waits != wanted || waits == 0 {
		t.Errorf("%d units and %d dependencies became %d titles and %d links", len(units), wanted, len(titles), waits)
	}
}

func TestOnlyATriagerConfirmsAndOnlyTheListThatWasShown(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"routes": []settings{{"name": "plans", "match": settings{"type": "prd"}, "split": true}}})
	w.echoWrites()
	w.hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
	mustHold(t, w.lastComment(1), "1. "+saveTitle, "2. "+shareTitle+" (after line 1)", "`/intake confirm`")

	w.hook(w.github.Comment(repo, 1, "reporter", "/intake confirm"))
	before := len(w.github.Issue(repo, 1).Comments)
	w.hook(w.github.Edit(repo, 1, "reporter", prdTitle, prdBody+"- FR-5: Admins must be able to delete every order.\n"))
	comments := w.github.Issue(repo, 1).Comments
	if len(comments) != before {
		t.Fatalf("an edit made a comment: %+v", comments)
	}
	mustHold(t, comments[before-2].Body, "4. Admins must be able to delete every order", "`/intake confirm v2`")
	mustHold(t, w.direct(1, "confirm"), "I have changed nothing")
	mustHold(t, w.direct(1, "confirm v1"), "I have changed nothing")
	mustHold(t, w.direct(1, "confirm v2 without 9"), "no line 9")
	w.expectIssues(1)

	w.direct(1, "confirm v2 without 3 and 4")
	if children := w.github.SubIssues(repo, 1); len(children) != 3 || !strings.Contains(children[2].Title, "monthly report") {
		t.Fatalf("got %+v", children)
	}
	// What was left out stays out, until someone asks again.
	writes := len(w.github.Writes())
	w.hook(w.github.Label(repo, 1, githubfake.Maintainer, "q3"))
	if got := w.github.Writes()[writes:]; len(got) > 0 {
		t.Errorf("a label led to %v", got)
	}
	mustHold(t, w.direct(1, "split"), "2 changes", "**Open:** Send a reminder email")
	mustHold(t, w.direct(2, "split"), "a sub-issue already")
}

func TestEditingAPRDProposesOnlyTheDifference(t *testing.T) {
	t.Parallel()
	w := asApp(newWorld(t)).start(nil)
	w.echoWrites()
	w.splitPRD()
	mustHold(t, w.github.Issue(repo, 2).Body, "- [ ] A name has at most 60 characters\n- [ ] Saving twice")
	mustHold(t, w.github.Issue(repo, 3).Body, "### Waits for\n\n- #2", "`@octocat`", "`#999`")

	edited := strings.NewReplacer(
		"after seven idle days", "after three idle days",
		"FR-4: Support staff should be able to export a monthly report as CSV", "FR-4: Guests should see a banner that invites them to register",
	).Replace(prdBody)
	w.hook(w.github.Edit(repo, 1, "reporter", prdTitle, edited))
	list := w.lastComment(1)
	mustHold(t, list, "3 changes", "1. **Update** #4: Send a reminder email after three", "2. **Open:** Guests should", "3. **Close** #5")
	if strings.Contains(list, saveTitle) || w.github.Issue(repo, 5).Closed {
		t.Fatalf("got %s", list)
	}
	w.direct(1, "confirm")
	w.expectIssues(6)
	updated := w.github.Issue(repo, 4)
	if item := w.Latest(updated.ID, nil); !strings.Contains(item.Title, "three") || item.Title != updated.Title || !item.Approved || !w.github.Issue(repo, 5).Closed {
		t.Errorf("got %+v", w.github.Issues(repo))
	}

	// What a person has edited is theirs.
	w.hook(w.github.Edit(repo, 4, githubfake.Maintainer, updated.Title, "Use the mailer.\n\n"+updated.Body))
	w.hook(w.github.Edit(repo, 1, "reporter", prdTitle, strings.Replace(edited, "three idle", "five idle", 1)))
	w.direct(1, "confirm")
	comments := w.github.Issue(repo, 1).Comments
	mustHold(t, comments[len(comments)-2].Body, "Left as they are", "- #4")
	mustHold(t, w.github.Issue(repo, 4).Body, "Use the mailer.", "three idle")
}

func TestASubIssueIsReadyOnceWhatItWaitsForIsClosed(t *testing.T) {
	t.Parallel()
	w := asApp(newWorld(t)).start(settings{"ignore": settings{"bots": true}, "routes": []settings{
		{"name": "agent", "match": settings{"ready": true, "approved": true}, "labels": []string{"for-agent"}},
		{"name": "all", "slack": channel, "split": true},
	}})
	w.echoWrites()
	w.splitPRD()
	w.expectIssue(2, 0, "for-agent")
	w.expectIssue(3, 0)
	if prd := w.Latest(w.github.Issue(repo, 1).ID, nil); prd.Ready || !slices.Equal(prd.SubIssues, []int{2, 3, 4, 5}) {
		t.Errorf("the PRD is %+v", prd)
	}
	w.hook(w.github.CloseIssue(repo, 2, githubfake.Maintainer))
	w.expectIssue(3, 0, "for-agent")
	w.hook(w.github.Reopen(repo, 2, githubfake.Maintainer))
	w.expectIssue(3, 0)
	w.expectIssues(5)
	if posts := w.slack.Posts(channel); len(posts) != 1 {
		t.Errorf("the sub-issues were posted: %+v", posts)
	}
}

func TestUndoClosesSubIssuesAndSplittingAgainReopensThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	w.echoWrites()
	w.splitPRD()
	w.hook(w.github.Comment(repo, 4, "engineer", "I am on it."))
	file := w.settings.With(settings{"nats": settings{"url": w.NATS}}).File(t)
	mustHold(t, intaketest.Output(t, "", "undo", "--config", file, "--since", "1h"), "close #2, close #3")
	mustHold(t, intaketest.Output(t, "", "undo", "--config", file, "--since", "1h", "--write"), "closed #5, closed #3, closed #2", "touched #4")
	w.Settle()
	closed := func() (numbers []int) {
		for _, issue := range w.github.Issues(repo) {
			if issue.Closed {
				numbers = append(numbers, issue.Number)
			}
		}
		return numbers
	}
	if left := w.lastComment(1); !slices.Equal(closed(), []int{2, 3, 5}) || !strings.Contains(left, "/intake confirm") {
		t.Fatalf("undo closed %v, and left %s", closed(), left)
	}
	mustHold(t, w.direct(1, "split"), "**Reopen** #2")
	w.direct(1, "confirm")
	if w.expectIssues(5); len(closed()) > 0 {
		t.Errorf("%v are still closed", closed())
	}
}

func TestWhatCannotBeASubIssueGoesInATaskList(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		server           githubfake.Repo
		before, children int
		list             string
	}{
		"no sub-issues":    {githubfake.Repo{NoSubIssues: true}, 0, 0, "- [ ] #2\n- [ ] #3\n- [ ] #4\n- [ ] #5"},
		"parent ignored":   {githubfake.Repo{IgnoresParent: true}, 0, 4, "- #2\n- #3\n- #4\n- #5"},
		"100 children max": {githubfake.Repo{}, 98, 100, "- #100\n- #101\n- [ ] #102\n- [ ] #103"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			c.server.Name = repo
			w.github.SetRepo(c.server)
			w.start(nil).hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
			for range c.before {
				w.github.SetParent(repo, w.github.Seed(repo, githubfake.Issue{Title: "Earlier work", Closed: true}).Number, 1)
			}
			w.direct(1, "split")
			w.github.Inject(githubfake.Fault{Method: http.MethodPost, Path: "/issues", Times: 2, Applied: true, Status: http.StatusBadGateway})
			w.direct(1, "confirm")
			w.expectIssues(5 + c.before)
			comments := w.github.Issue(repo, 1).Comments
			if mustHold(t, comments[len(comments)-2].Body, c.list); len(w.github.SubIssues(repo, 1)) != c.children {
				t.Errorf("it has %d sub-issues", len(w.github.SubIssues(repo, 1)))
			}
		})
	}
}

func TestASensitivePRDIsSplitOnlyInPrivate(t *testing.T) {
	t.Parallel()
	const flaw = "- FR-5: We must fix CVE-2024-12345, the SQL injection in the cart's search.\n"
	w := newWorld(t).start(nil)
	w.hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
	w.direct(1, "split")
	w.hook(w.github.Edit(repo, 1, "reporter", prdTitle, prdBody+flaw))
	mustHold(t, w.direct(1, "confirm"), "cannot split this issue in a public repository")
	w.expectIssues(1)
	for _, comment := range w.github.Issue(repo, 1).Comments {
		if strings.Contains(comment.Body, "injection") || strings.Contains(comment.Body, saveTitle) {
			t.Errorf("a comment says %s", comment.Body)
		}
	}
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true})
	mustHold(t, w.direct(1, "split"), "injection")
}

func TestADryRunOfASplitReleasesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"github": settings{"write": false}})
	w.hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
	w.direct(1, "split")
	w.Await("dry run: would propose sub-issues on acme/shop#1")
	mustHold(t, w.start(settings{"github": settings{"write": true}}).direct(1, "confirm"), "no list to confirm")
	w.expectIssues(1)
}
