package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// triagedIssue is an issue and what its team did with it.
type triagedIssue struct {
	Title, Body       string
	Labels, Assignees []string
	CreatedAt         time.Time `json:"created_at"`
}

// generatedHistory has three areas, each with its own words and its own owner.
func generatedHistory(count int) (issues []triagedIssue) {
	areas := []struct{ label, owner, words string }{
		{"area/cart", "ada", "basket coupon checkout discount quantity voucher"},
		{"area/search", "bo", "query ranking filter facet autocomplete synonym"},
		{"area/shipping", "cy", "parcel courier tracking warehouse postcode customs"},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range count {
		area := areas[random.IntN(len(areas))]
		words := strings.Fields(area.words)
		random.Shuffle(len(words), func(a, b int) { words[a], words[b] = words[b], words[a] })
		issues = append(issues, triagedIssue{
			Title:  fmt.Sprintf("The %s %s fails on build %d", words[0], words[1], i),
			Body:   fmt.Sprintf("Steps to reproduce: open the %s. Expected: it works. Actual: the %s is broken.", words[2], words[3]),
			Labels: []string{area.label}, Assignees: []string{area.owner}, CreatedAt: time.Now().AddDate(0, 0, i-count-2),
		})
	}
	return issues
}

func (w *world) seedTriaged(issues []triagedIssue) {
	for _, issue := range issues {
		for _, login := range issue.Assignees {
			w.github.Grant(repo, login, "write")
		}
		w.github.Seed(repo, githubfake.Issue{
			Title: issue.Title, Body: issue.Body, Labels: issue.Labels, LabelledBy: githubfake.Maintainer,
			Assignees: issue.Assignees, CreatedAt: issue.CreatedAt, Closed: true,
		})
	}
}

// awaitLearning waits for the nth training since the start, and for the worker's next look at the store.
func (w *world) awaitLearning(n int) {
	w.t.Helper()
	deadline := time.Now().Add(5 * time.Minute)
	for strings.Count(w.Output(), "learned from the history") < n {
		if time.Now().After(deadline) || !w.Running() {
			w.t.Fatalf("there was no training number %d:\n%s", n, w.Output())
		}
		time.Sleep(50 * time.Millisecond)
	}
	time.Sleep(600 * time.Millisecond)
}

// openTriaged files an issue, and gives the labels of a family that it then has.
func (w *world) openTriaged(issue triagedIssue, family string) (githubfake.Delivery, []string) {
	w.t.Helper()
	d := w.hook(w.github.Open(repo, "reporter", issue.Title, issue.Body))
	return d, w.labelsOf(d.Number, family)
}

func (w *world) labelsOf(number int, family string) []string {
	return slices.DeleteFunc(w.github.Issue(repo, number).Labels, func(label string) bool { return !strings.HasPrefix(label, family) })
}

// command runs the binary against the running server, with its settings.
func (w *world) command(args ...string) string {
	w.t.Helper()
	file := w.settings.With(settings{"nats": settings{"url": w.NATS}}).File(w.t)
	result := intaketest.Run(w.t, "", append(args, "--config", file)...)
	w.Settle()
	return result.Stdout + result.Stderr
}

func (w *world) adminPage(path string) string {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodGet, w.Admin+path, nil)
	testkit.Must(w.t, err)
	response, err := http.DefaultClient.Do(request)
	testkit.Must(w.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	testkit.Must(w.t, err)
	return string(body)
}

func expectText(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s lacks %q:\n%s", what, want, got)
	}
}

// learnLabelCorrectAndUndo is a team's first days with Intake. It returns how many new issues were labelled, and how many rightly.
func learnLabelCorrectAndUndo(t *testing.T, history, fresh []triagedIssue, family, otherLabel string) (labelled, right int) {
	w := newWorld(t)
	w.seedTriaged(history)
	since := time.Now().UTC().Format(time.RFC3339)
	w.start(settings{"github": settings{"comment": "never", "families": settings{family: "apply"}}})
	w.echoWrites()
	w.awaitLearning(1)
	if writes := w.github.Writes(); len(writes) > 0 {
		t.Fatalf("learning made the writes %v", writes)
	}

	var written []githubfake.Delivery
	for _, issue := range fresh {
		d, got := w.openTriaged(issue, family)
		if len(got) == 0 {
			continue
		}
		if written = append(written, d); slices.Contains(issue.Labels, got[0]) {
			right++
		}
		in := w.Latest(d.ID, func(wire.Intake) bool { return true })
		if !slices.ContainsFunc(in.SuggestedLabels, func(l wire.SuggestedLabel) bool { return l.Name == got[0] && l.Sure && len(l.Evidence) > 0 }) {
			t.Errorf("wrote %q, and suggested %+v", got, in.SuggestedLabels)
		}
		if assignees := w.github.Issue(repo, d.Number).Assignees; len(assignees) > 0 || len(in.SuggestedAssignees) == 0 {
			t.Errorf("assigned %q, and suggested %+v", assignees, in.SuggestedAssignees)
		}
	}
	if len(written) < 2 {
		t.Fatalf("labelled %d of %d issues:\n%s", len(written), len(fresh), w.Output())
	}

	corrected := written[0].Number
	w.hook(w.github.Unlabel(repo, corrected, githubfake.Maintainer, w.labelsOf(corrected, family)[0]))
	w.hook(w.github.Label(repo, corrected, githubfake.Maintainer, otherLabel))
	issue := w.github.Issue(repo, corrected)
	w.hook(w.github.Edit(repo, corrected, "reporter", issue.Title, issue.Body+"\nIt still happens."))
	w.awaitLearning(2)

	expectText(t, "a dry run of undo", w.command("undo", "--since", since), "remove label "+family)
	expectText(t, "undo", w.command("undo", "--since", since, "--write"), "removed label "+family)
	for _, d := range written[1:] {
		if labels := w.github.Issue(repo, d.Number).Labels; len(labels) > 0 {
			t.Errorf("#%d still has %q", d.Number, labels)
		}
	}
	if labels := w.github.Issue(repo, corrected).Labels; !slices.Equal(labels, []string{otherLabel}) {
		t.Errorf("the corrected issue has %q", labels)
	}
	// What undo took off is not held against the family.
	time.Sleep(2 * time.Second)
	expectText(t, "the metrics", w.adminPage("/metrics"), "intake_families_fallen_back 0")
	return len(written), right
}

func TestAServerLearnsAnAreaIsCorrectedAndUndoes(t *testing.T) {
	t.Parallel()
	issues := generatedHistory(205)
	if labelled, right := learnLabelCorrectAndUndo(t, issues[:200], issues[200:], "area/", "area/payments"); right != labelled {
		t.Errorf("%d of %d labels are right", right, labelled)
	}
}

func TestAServerLearnsAnAreaIsCorrectedAndUndoesOnRealRows(t *testing.T) {
	file, err := os.Open(testkit.Shared(t, "data/history-titanium.jsonl"))
	testkit.Must(t, err)
	defer file.Close()
	var issues []triagedIssue
	for rows := json.NewDecoder(bufio.NewReader(file)); rows.More(); {
		var issue triagedIssue
		testkit.Must(t, rows.Decode(&issue))
		issues = append(issues, issue)
	}
	const past, fresh = 1000, 40
	labelled, right := learnLabelCorrectAndUndo(t, issues[:past], issues[past:past+fresh], "component/", "component/Other")
	t.Logf("labelled %d of %d new issues, %d as the team did", labelled, fresh, right)
	// So few issues show only that the parts work together. The accuracy has tests of its own.
	if labelled < fresh/2 || right*100 < labelled*70 {
		t.Error("that is too few")
	}
}

func TestNothingLearnedIsWrittenUntilItIsConfigured(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	issues := generatedHistory(204)
	w.seedTriaged(issues[:200])
	old := w.github.Seed(repo, githubfake.Issue{Title: issues[200].Title, Body: issues[200].Body, Labels: []string{"enhancement"}})
	w.start(settings{"github": settings{"comment": "never"}, "routes": []settings{{"name": "areas", "match": settings{"suggested_label": "area/*"}}}})
	w.awaitLearning(1)
	d, got := w.openTriaged(issues[201], "area/")
	if writes := w.github.Writes(); len(got) > 0 || len(writes) != 1 {
		t.Errorf("got %q, by %v", got, writes)
	}
	expectText(t, "the item", w.adminPage("/console/item?source=github&id="+d.ID), "intake.to.areas")
	expectText(t, "backfill", w.command("backfill", repo), "0 of 2 issues")

	// The stored model serves the first issue after a restart.
	all := settings{"families": settings{"*": "apply"}, "assign": "apply", "issue_types": settings{"bug": "Bug", "idea": "Feature"}, "write": false}
	w.start(settings{"github": all})
	d, _ = w.openTriaged(issues[202], "area/")
	w.Await(fmt.Sprintf("dry run: would label %s#%d with bug, %s, and assign %s, and set the issue type Bug", repo, d.Number, issues[202].Labels[0], issues[202].Assignees[0]))

	area, owner := issues[200].Labels[0], issues[200].Assignees[0]
	expectText(t, "a dry run of backfill", w.command("backfill", repo), area+", assign "+owner+", set the issue type Feature")
	expectText(t, "backfill", w.command("backfill", repo, "--write"), area+", assigned "+owner+", the issue type Feature")
	if now := w.github.Issue(repo, old.Number); !slices.Equal(now.Labels, []string{"enhancement", area}) || now.Type != "Feature" || len(now.Assignees) != 1 {
		t.Errorf("after backfill: %+v", now)
	}
	expectText(t, "a second backfill", w.command("backfill", repo), "0 of 3 issues")
	w.command("undo", "--write")
	if now := w.github.Issue(repo, old.Number); len(now.Labels) != 1 || now.Type != "" || len(now.Assignees) > 0 {
		t.Errorf("after undo: %+v", now)
	}
	if strings.Contains(w.Output(), "learned from the history") {
		t.Errorf("it trained again with nothing new:\n%s", w.Output())
	}

	w.start(settings{"github": settings{"families": settings{"*": "off"}, "assign": "off"}})
	d, _ = w.openTriaged(issues[203], "area/")
	if in := w.Latest(d.ID, func(wire.Intake) bool { return true }); len(in.SuggestedLabels)+len(in.SuggestedAssignees) > 0 {
		t.Errorf("off suggested %+v and %+v", in.SuggestedLabels, in.SuggestedAssignees)
	}
}

func TestAFamilyThatPeopleKeepRemovingFallsBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	issues := generatedHistory(205)
	w.seedTriaged(issues[:200])
	w.start(settings{"github": settings{"comment": "never", "families": settings{"area/": "apply"}}})
	w.echoWrites()
	w.awaitLearning(1)
	for _, issue := range issues[200:203] {
		d, _ := w.openTriaged(issue, "area/")
		time.Sleep(time.Second) // GitHub's times cannot order a label and its removal within one second
		w.hook(w.github.Unlabel(repo, d.Number, githubfake.Maintainer, issue.Labels[0]))
	}
	const notice = "area/ fell back to suggest"
	w.Await(notice)
	w.start(nil)
	d, got := w.openTriaged(issues[203], "area/")
	if in := w.Latest(d.ID, func(wire.Intake) bool { return true }); len(got) > 0 || len(in.SuggestedLabels) == 0 {
		t.Errorf("wrote %q, and suggested %+v", got, in.SuggestedLabels)
	}
	expectText(t, "doctor", w.command("doctor"), notice)
	status := w.command("model", "status")
	expectText(t, "the status", status, notice)
	expectText(t, "the status", status, repo+": learned from 20")
	expectText(t, "the status", status, "area/* (can be sure)")
	expectText(t, "another's status", w.command("model", "status", "acme/other"), "acme/other: none learned")
	expectText(t, "the metrics", w.adminPage("/metrics"), "intake_families_fallen_back 1")
	expectText(t, "the console", w.adminPage("/console/item?source=github&id="+d.ID), `"taken_off":3`)

	expectText(t, "resume", w.command("model", "resume", repo), "Resumed: area/")
	time.Sleep(time.Second)
	if _, got := w.openTriaged(issues[204], "area/"); !slices.Equal(got, issues[204].Labels) {
		t.Errorf("after resuming, got %q", got)
	}
}

func TestATriagersOtherKindClearsNeedsTriage(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(settings{"github": settings{"comment": "never"}})
	d := w.hook(w.github.Open(repo, "reporter", "Readme", "The second section."))
	w.expectIssue(d.Number, 0, "needs-triage")
	w.hook(w.github.Label(repo, d.Number, githubfake.Maintainer, "kind/documentation"))
	w.expectIssue(d.Number, 0, "kind/documentation")
	if queue := w.adminPage("/console/items?show=unsure"); strings.Contains(queue, d.ID) {
		t.Errorf("it is still in the queue: %s", queue)
	}
	w.hook(w.github.Unlabel(repo, d.Number, githubfake.Maintainer, "kind/documentation"))
	w.expectIssue(d.Number, 0, "needs-triage")
}
