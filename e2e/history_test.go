package e2e

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const (
	oldTitle = "Coupon codes are rejected after the currency is switched"
	oldBody  = "Steps to reproduce:\n1. Switch the currency to euros\n2. Enter a coupon\n\nExpected: the discount applies.\nActual: the coupon is rejected as expired. This is broken."
)

// seedOthers adds closed issues that are like no other.
func (w *world) seedOthers(in string, count int) {
	for i := range count {
		w.github.Seed(in, githubfake.Issue{Title: fmt.Sprintf("Widget w%d of panel p%d is misplaced", i, i%97), Body: fmt.Sprintf("Seen on build b%d.", i), Closed: true})
	}
}

// history gives the stored issues that exist, by "OWNER/REPO#NUMBER".
func (w *world) history() map[string]store.PastIssue {
	w.t.Helper()
	s, err := store.Join(w.t.Context(), w.Bus, slog.New(slog.DiscardHandler))
	testkit.Must(w.t, err)
	issues := map[string]store.PastIssue{}
	_, err = s.EachPastIssue(w.t.Context(), 0, func(issue *store.PastIssue) {
		if issue.Exists() {
			issues[fmt.Sprintf("%s#%d", issue.Project, issue.Number)] = *issue
		}
	})
	testkit.Must(w.t, err)
	return issues
}

// awaitPast waits until the history's issue is as wanted. One that it lacks is empty.
func (w *world) awaitPast(name string, want func(store.PastIssue) bool) {
	w.t.Helper()
	testkit.Eventually(w.t, name+" in the history", func() bool { return want(w.history()[name]) })
}

// awaitLikely waits until an item names another as its likely duplicate.
func (w *world) awaitLikely(id, original string) wire.Duplicate {
	w.t.Helper()
	isIt := func(d wire.Duplicate) bool { return d.ID == original && d.Likely }
	found := w.Latest(id, func(in wire.Intake) bool { return slices.ContainsFunc(in.Duplicates, isIt) }).Duplicates
	w.Settle()
	return found[slices.IndexFunc(found, isIt)]
}

// listCalls gives where each call for a page of all issues started.
func (w *world) listCalls() (starts []string) {
	for _, call := range w.github.Calls() {
		if query, _ := url.ParseQuery(call.Query); query.Get("state") == "all" && query.Get("sort") == "created" {
			starts = append(starts, query.Get("after"))
		}
	}
	return starts
}

func TestACopyOfAnOldClosedIssueIsShownAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := w.github.Seed(repo, githubfake.Issue{Title: oldTitle, Body: oldBody, Closed: true, Reason: "completed", CreatedAt: time.Now().AddDate(-5, 0, 0)})
	w.seedOthers(repo, 250)
	expectShown := func() {
		t.Helper()
		// The issue does not wait for the history.
		d := w.hook(w.github.Open(repo, "reporter", oldTitle, oldBody))
		if found := w.awaitLikely(d.ID, old.ID); found.Title != oldTitle || found.State != wire.Closed || found.Resolution != wire.Completed {
			t.Errorf("got %+v", found)
		}
		if comment := w.expectIssue(d.Number, 1, "bug").Comments[0].Body; !strings.Contains(comment, oldTitle) || !strings.Contains(comment, "closed") {
			t.Errorf("the comment is %s", comment)
		}
		w.hook(w.github.Delete(repo, d.Number, githubfake.Maintainer))
	}
	w.start(settings{"github": settings{"comment": "useful"}})
	expectShown()
	w.Await("read the history")
	for _, in := range w.Routed() {
		if in.Title != "" && in.Title != oldTitle || in.ID == old.ID {
			t.Fatalf("the read made an item of %q", in.Title)
		}
	}
	w.start(nil)
	expectShown()
	if calls := w.listCalls(); len(calls) != 3 {
		t.Errorf("the pages read are %q, want three once each", calls)
	}
}

func TestNoPublicCommentNamesAnOldVulnerabilityOrAPrivateIssue(t *testing.T) {
	t.Parallel()
	const private = "acme/secret"
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: private, Private: true})
	labelled := w.github.Seed(repo, githubfake.Issue{Title: oldTitle, Body: oldBody, Labels: []string{"area/security"}, Closed: true})
	w.github.Seed(repo, githubfake.Issue{Title: bugTitle, Body: bugBody + " An attacker can exploit it.", Closed: true})
	w.github.Seed(private, githubfake.Issue{Title: oldTitle, Body: oldBody, Closed: true})
	w.start(settings{"github": settings{"repos": []string{repo, private}, "comment": "always"}})
	w.awaitPast(private+"#1", func(p store.PastIssue) bool { return p.Private })
	w.awaitPast(repo+"#2", func(p store.PastIssue) bool { return p.Sensitive })

	d := w.hook(w.github.Open(repo, "reporter", oldTitle, oldBody))
	if found := w.awaitLikely(d.ID, labelled.ID); !found.Sensitive || found.Title != "" {
		t.Errorf("got %+v", found)
	}
	if comment := w.expectIssue(d.Number, 1, "bug").Comments[0].Body; strings.Contains(comment, "issues/1") || strings.Contains(comment, "#1") || strings.Contains(comment, private) {
		t.Errorf("the comment is %s", comment)
	}
}

func TestTheHistoryFollowsLiveEvents(t *testing.T) {
	t.Parallel()
	const other, unlisted = "acme/docs", "elsewhere/vault"
	w := newWorld(t)
	w.seedOthers(repo, 5)
	secret := "ghp_" + strings.Repeat("aB3x", 9)
	w.github.Seed(repo, githubfake.Issue{Title: oldTitle, Body: "My token is " + secret + "\n" + strings.Repeat("More. ", 5000)})
	w.start(settings{"github": settings{"repos": []string{repo, other}}}).Await("read the history.*" + repo)
	if body := w.history()[repo+"#6"].Body; body == "" || strings.Contains(body, secret) || len(body) > 8<<10 {
		t.Errorf("%d bytes are stored: %.80s", len(body), body)
	}
	if writes := w.github.Writes(); len(writes) > 0 || len(w.Routed()) > 0 {
		t.Fatalf("the read made writes %v, or items", writes)
	}

	w.hook(w.github.Delete(repo, 1, githubfake.Maintainer))
	w.hook(w.github.Reopen(repo, 2, githubfake.Maintainer))
	w.hook(w.github.Label(repo, 2, githubfake.Maintainer, "CVE-assigned"))
	moved, _ := w.github.Transfer(repo, 3, githubfake.Maintainer, other)
	w.hook(moved)
	left, _ := w.github.Transfer(repo, 4, githubfake.Maintainer, unlisted)
	testkit.Must(t, left.Post(t.Context(), w.Hook("github")))
	w.hook(w.github.Edit(repo, 6, "reporter", "Withdrawn", "Nothing."))
	w.hook(w.github.CloseIssue(repo, 6, githubfake.Maintainer))

	w.awaitPast(repo+"#6", func(p store.PastIssue) bool { return p.Body == "Nothing." && p.Resolution == wire.Completed })
	history := w.history()
	if reopened := history[repo+"#2"]; reopened.State != wire.Open || !reopened.Sensitive || len(reopened.Labels) != 1 {
		t.Errorf("got %+v", reopened)
	}
	if len(history) != 4 || history[other+"#1"].ID != moved.ID || history[repo+"#5"].ID == "" {
		t.Errorf("got %+v", history)
	}
	gone := w.github.Issue(repo, 1)
	for _, d := range w.Latest(w.hook(w.github.Open(repo, "reporter", gone.Title, gone.Body)).ID, nil).Duplicates {
		if d.ID == gone.ID || d.ID == left.ID {
			t.Errorf("an issue that is gone is a candidate: %+v", d)
		}
	}
}

func TestTheHistoryKnowsWhoAppliedEachLabel(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.Seed(repo, githubfake.Issue{Title: "a", Labels: []string{"area/cart"}, LabelledBy: githubfake.Maintainer, Type: "Task", Closed: true})
	w.github.Seed(repo, githubfake.Issue{Title: "b", Labels: []string{"stale"}, LabelledBy: "stale[bot]", Closed: true})
	w.github.Seed(repo, githubfake.Issue{Title: "c", Labels: []string{"question"}, Closed: true})
	w.start(settings{"github": settings{"poll": "1s"}})
	w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.github.Assign(repo, 1, githubfake.Maintainer, "dana")
	for i, want := range []store.Applier{store.ByPerson, store.ByBot, store.ByForm, store.ByIntake} {
		w.awaitPast(fmt.Sprintf("%s#%d", repo, i+1), func(p store.PastIssue) bool { return len(p.Labels) == 1 && p.Labels[0].By == want })
	}
	w.awaitPast(repo+"#1", func(p store.PastIssue) bool { return p.Type == "Task" && slices.Equal(p.Assignees, []string{"dana"}) })
}

func TestTheReadResumesAfterAKillAndStallsNoOtherRepository(t *testing.T) {
	t.Parallel()
	const stuck = "acme/stuck"
	w := newWorld(t)
	w.seedOthers(repo, 1150)
	w.seedOthers(stuck, 1)
	w.github.Inject(githubfake.Fault{Repo: stuck, Hang: true})
	w.start(settings{"github": settings{"repos": []string{stuck, repo}}})
	testkit.Eventually(t, "four pages", func() bool { return len(w.listCalls()) >= 4 })
	w.Kill()
	w.Server = nil
	w.start(nil).Await("read the history.*" + repo)
	// The page that was under way may be read again. The last ones are past the reach of page numbers.
	if calls := w.listCalls(); len(calls) > 13 || len(slices.Compact(calls)) != 12 || len(w.history()) != 1150 {
		t.Errorf("the pages read are %q, and %d issues are stored", w.listCalls(), len(w.history()))
	}
}

func TestTheReadKeepsToAFifthOfTheQuotaThroughRestarts(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.seedOthers(repo, 600)
	w.github.RateLimit(20, time.Hour)
	w.start(settings{"github": settings{"tree": false}})
	testkit.Eventually(t, "the share to be spent", func() bool { return len(w.history()) == 300 })
	w.start(nil)
	time.Sleep(2 * time.Second)
	if calls := w.github.Calls(); len(calls) != 4 {
		t.Errorf("of a quota of 20, the read took %v", calls)
	}
	w.expectIssue(w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number, 1, "bug")
}

func TestTheReadCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.seedOthers(repo, 1)
	w.start(settings{"github": settings{"history": false}})
	w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.awaitPast(repo+"#2", func(p store.PastIssue) bool { return p.Title == bugTitle })
	time.Sleep(time.Second)
	if calls := w.listCalls(); len(calls) > 0 || len(w.history()) != 1 {
		t.Errorf("the pages read are %q", calls)
	}
}

func TestTheReleasesItemsJoinTheHistory(t *testing.T) {
	t.Parallel()
	w, _ := openStore(t, "testdata/stores/1.zip")
	// Only the store can tell of the two issues, once their revisions are gone.
	w.start(settings{"github": settings{"history": false}, "retention": settings{"routed": "1s"}})
	w.awaitPast(repo+"#1", func(p store.PastIssue) bool { return p.Title == keptTitle })
	testkit.Eventually(t, "the revisions to expire", func() bool { return len(w.Routed()) == 0 })
	w.start(settings{"retention": settings{"routed": "1h"}})
	w.awaitLikely(w.hook(w.github.Open(repo, "reporter", keptTitle, keptBody)).ID, w.github.Issue(repo, 1).ID)
}

func TestATriagerClosesADuplicateAndUndoReopensIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.Seed(repo, githubfake.Issue{Title: bugTitle, Body: bugBody})
	w.start(settings{"github": settings{"comment": "on-request", "write": false}})
	n := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number
	w.hook(w.github.Comment(repo, n, githubfake.Maintainer, "/intake duplicate of #1"))
	w.Await("dry run: would close acme/shop#2 as a duplicate of #1")

	w.start(settings{"github": settings{"write": true}}).echoWrites()
	for _, refused := range []struct{ author, command, answer string }{
		{"stranger", "duplicate of #1", "/intake duplicate of #1"}, // no answer follows
		{githubfake.Maintainer, "duplicate of #2", "own number"},
		{githubfake.Maintainer, "duplicate of #404", "cannot find issue 404"},
		{githubfake.Maintainer, "duplicate of acme/docs#1", "in this repository"},
		{githubfake.Maintainer, "is this a duplicate of #1?", "did not understand"},
		{githubfake.Maintainer, "not a duplicate of #1", "did not understand"},
	} {
		w.hook(w.github.Comment(repo, n, refused.author, "/intake "+refused.command))
		issue := w.github.Issue(repo, n)
		if last := issue.Comments[len(issue.Comments)-1].Body; issue.Closed || !strings.Contains(last, refused.answer) {
			t.Fatalf("after %+v, closed is %v and the last comment is %s", refused, issue.Closed, last)
		}
	}

	// The closing gets no answer, and is not made twice.
	w.github.Inject(githubfake.Fault{Method: http.MethodPatch, Times: 1, Applied: true, Status: 502})
	before := len(w.github.Writes())
	w.hook(w.hook(w.github.Comment(repo, n, githubfake.Maintainer, "/intake duplicate of #1")))
	w.Await("done: close acme/shop#2 as a duplicate of #1")
	if issue := w.github.Issue(repo, n); !issue.Closed || issue.Reason != "duplicate" || issue.DuplicateOf != 1 || len(w.github.Writes()) != before+1 {
		t.Fatalf("got %+v after %v", issue, w.github.Writes()[before:])
	}
	w.awaitPast(repo+"#2", func(p store.PastIssue) bool { return p.Resolution == wire.Duplicated })

	file := w.settings.With(settings{"nats": settings{"url": w.NATS}}).File(t)
	if output := intaketest.Output(t, "", "undo", "--config", file, "--since", "1h", "--write"); !strings.Contains(output, "reopened the issue") || w.github.Issue(repo, n).Closed {
		t.Errorf("undo printed %s", output)
	}
}
