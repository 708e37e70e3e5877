package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

func TestTrainOnASpreadsheetThenEvalAndClassify(t *testing.T) {
	t.Parallel()
	sheet := "\uFEFFSummary;Type;Project\r\n"
	for _, part := range strings.Fields("cart search login invoice export inbox sidebar upload report editor") {
		sheet += fmt.Sprintf("Zorblat %s is broken;Compliance;acme/shop\r\nAdd a %[1]s shortcut;Enhancement;acme/shop\r\n", part)
	}
	rows, model := intaketest.File(t, "issues.csv", sheet), filepath.Join(t.TempDir(), "team.model")
	accuracy := func(args ...string) float64 {
		var report learn.Report
		testkit.Must(t, json.Unmarshal([]byte(intaketest.Output(t, "", append([]string{"eval", "--format", "json", "--data", rows}, args...)...)), &report))
		return report.Accuracy
	}
	intaketest.Output(t, "", "train", "--data", rows, "--out", model)
	if before, estimate, after := accuracy(), accuracy("--adapt"), accuracy("--model", model); before > 0.5 || estimate < 0.9 || after != 1 {
		t.Errorf("accuracy %v before, %v estimated, %v after", before, estimate, after)
	}
	for project, want := range map[string]string{"acme/shop": "compliance", "acme/other": "bug"} {
		got := intaketest.Output(t, "", "classify", "--type-only", "--format", "json", "--model", model, "--project", project, "--title", "Zorblat checkout is broken")
		if !strings.Contains(strings.SplitN(got, "confidence", 2)[0], want) {
			t.Errorf("%s: want %s in %s", project, want, got)
		}
	}
	report := intaketest.Output(t, "", "eval", "--data", rows)
	for _, want := range []string{"Macro-F1", "Calibration error", "Sure", `Label \ answer`, `"Zorblat`} {
		if !strings.Contains(report, want) {
			t.Errorf("no %s in\n%s", want, report)
		}
	}
}

func TestTrainAndEvalNameWhatIsWrong(t *testing.T) {
	t.Parallel()
	rows, model := intaketest.File(t, "rows.csv", "title,label\nIt broke,bug\nA chore,tsak\n"), filepath.Join(t.TempDir(), "team.model")
	good := intaketest.File(t, "good.csv", "title,label\nIt broke,bug\n")
	for want, args := range map[string][]string{
		`rows.csv: line 3: the label "tsak"`: {"train", "--data", good, rows, "--out", model},
		"at least two types":                 {"train", "--fresh", "--data", good, "--out", model},
		"rows.csv: not an Intake model":      {"eval", "--data", good, "--model", rows},
	} {
		if got := intaketest.Run(t, "", args...); got.Code != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("%v: %+v, want %s", args, got, want)
		}
	}
	if left, _ := os.ReadDir(filepath.Dir(model)); len(left) > 0 {
		t.Errorf("a failed training left %v", left)
	}
}
