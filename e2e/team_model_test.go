package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// triagedIssues is a history in which the words tell the area and the assignee, and the priority is chance.
func triagedIssues(count int) (issues []githubfake.Issue, rows string) {
	random := rand.New(rand.NewPCG(1, 2))
	areas := [][3]string{{"area/cart", "basket", "ana"}, {"area/billing", "invoice", "bo"}, {"area/search", "query", "cy"}}
	for i := range count {
		area := areas[random.IntN(len(areas))]
		issue := githubfake.Issue{
			Title: fmt.Sprintf("The %s page crashes on try %d", area[1], i), Body: "It fails with an error.",
			Labels:    []string{"bug", area[0], fmt.Sprint("P", random.IntN(3)), "stale"},
			Assignees: []string{area[2]}, LabelledBy: "triager", CreatedAt: time.Now().Add(time.Duration(i-count) * time.Hour),
		}
		if random.IntN(3) == 0 {
			issue.Title, issue.Body, issue.Labels[0] = fmt.Sprintf("Add %d shortcuts to the %s page", i, area[1]), "It would be nice.", "enhancement"
		}
		row, _ := json.Marshal(map[string]any{
			"project": repo, "title": issue.Title, "body": issue.Body, "labels": issue.Labels, "assignees": issue.Assignees, "created_at": issue.CreatedAt,
		})
		issues, rows = append(issues, issue), rows+string(row)+"\n"
	}
	return issues, rows
}

func mustSuggestBilling(t *testing.T, model string) {
	t.Helper()
	const row = `{"project":%q,"title":"The invoice page crashes","body":"It fails with an error."}` + "\n"
	lines := strings.Split(intaketest.Output(t, fmt.Sprintf(row+row, repo, "acme/other"), "classify", "--jsonl", "--model", model), "\n")
	var in, other wire.Intake
	testkit.Must(t, json.Unmarshal([]byte(lines[0]), &in))
	testkit.Must(t, json.Unmarshal([]byte(lines[1]), &other))
	mustHold(t, fmt.Sprint(in.Type, in.SuggestedLabels), "bug", "{area/billing area/ ", `true [the team put it on issues with words like "invoice"`, " P 0.")
	if len(in.SuggestedAssignees) != 3 || in.SuggestedAssignees[0].Name != "bo" || strings.Contains(lines[0], "stale") {
		t.Errorf("want bo first of three, and no workflow label: %s", lines[0])
	}
	if other.SuggestedLabels != nil || other.SuggestedAssignees != nil {
		t.Errorf("another project got the team's labels: %s", lines[1])
	}
}

func TestOneFileHoldsATeamsTypesAndLabels(t *testing.T) {
	t.Parallel()
	_, rows := triagedIssues(260)
	earlier := strings.Join(strings.SplitAfter(rows, "\n")[:200], "")
	model := filepath.Join(t.TempDir(), "team.model")
	intaketest.Output(t, "", "train", "--data", intaketest.File(t, "earlier.jsonl", earlier), "--out", model)
	mustSuggestBilling(t, model)

	mustHold(t, intaketest.Output(t, "", "eval", "--model", model, "--data", intaketest.File(t, "all.jsonl", rows)),
		"Macro-F1", "on 60 issues that were not learned from", "area/* (3 labels)", "60 of 60 (100%)")
	mustHold(t, intaketest.Output(t, earlier, "preview", repo, "--file", "-", "--model", model), "has learned from 200 of these issues")
}

func TestPreviewAndTrainLearnARepositorysLabels(t *testing.T) {
	t.Parallel()
	fake := githubfake.New(t)
	issues, _ := triagedIssues(150)
	for _, issue := range issues {
		fake.Seed(repo, issue)
	}
	run := func(args ...string) string {
		cmd := intaketest.Command(t, append(args, "--api-url", fake.URL)...)
		cmd.Env = append(cmd.Env, "GITHUB_TOKEN="+githubfake.Token)
		output, err := cmd.Output()
		testkit.Must(t, err)
		return string(output)
	}
	report := run("preview", repo, "--limit", "10", "--history", "0")
	mustHold(t, report, "label 10 issues", "learned from 120 older issues and tried on the newest 30", "not beaten", "workflow or automatic: stale")
	mustHold(t, report, "  families:", `"area/": apply`, "assign: apply")
	if strings.Contains(report, `"P": apply`) {
		t.Errorf("a priority given by chance is proposed:\n%s", report)
	}
	model := filepath.Join(t.TempDir(), "team.model")
	run("train", "--github", repo, "--out", model)
	mustSuggestBilling(t, model)
}

func TestTheActionAppliesAModelFilesLabels(t *testing.T) {
	t.Parallel()
	_, rows := triagedIssues(150)
	model := filepath.Join(t.TempDir(), "team.model")
	intaketest.Output(t, "", "train", "--data", intaketest.File(t, "rows.jsonl", rows), "--out", model)
	fake := githubfake.New(t)
	opened := fake.Open(repo, "reporter", "The invoice page crashes on try 7", "It fails with an error.")
	for settings, want := range map[string]bool{"{}": false, "{families: {area/: apply}}": true} {
		cmd := intaketest.Command(t, "action", "--model", model, "--config", intaketest.File(t, "intake.yaml", "github: "+settings))
		cmd.Env = append(cmd.Env, "GITHUB_EVENT_NAME="+opened.Event, "GITHUB_EVENT_PATH="+intaketest.File(t, "event.json", string(opened.Body)),
			"GITHUB_API_URL="+fake.URL, "GITHUB_TOKEN="+githubfake.WorkflowToken)
		if output, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(output), "area/billing") != want {
			t.Errorf("with %s: %v: %s", settings, err, output)
		}
	}
}
