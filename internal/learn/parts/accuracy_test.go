package parts

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"intake/internal/engine/report"
	"intake/internal/testkit"
)

// The least share of hits for each of report.Checked. People marked no versions.
var (
	leastOnTemplates = [...]float64{0.85, 0.80, 0.82, 0.93}
	leastOnPeople    = [...]float64{0.75, 0.78, 0.65, 0}
)

// leastCovered keeps hits from being bought with short answers.
var leastCovered = [...]float64{0.55, 0.65, 0.63, 0.8}

func sharedRows(t *testing.T, names ...string) []Row {
	t.Helper()
	var files []string
	for _, name := range names {
		files = append(files, testkit.Shared(t, "data/"+name+".jsonl"))
	}
	rows, err := ReadRows(files...)
	testkit.Must(t, err)
	return rows
}

// trainingRows are those of the built-in model, without the ones that people labelled.
func trainingRows(t *testing.T) []Row {
	t.Helper()
	rows := sharedRows(t, "parts-train", "types-train", "nlbse24-train", "history-go", "history-rust", "history-titanium", "located-dev", "located-go-dev")
	for _, pattern := range []string{"training/*.jsonl", "training/report/*.jsonl"} {
		files, err := filepath.Glob(filepath.Join(testkit.Root(), pattern))
		testkit.Must(t, err)
		more, err := ReadRows(files...)
		testkit.Must(t, err)
		rows = append(rows, more...)
	}
	return rows
}

func checkHits(t *testing.T, results Results, least [len(report.Checked)]float64) {
	t.Helper()
	for i, r := range results {
		if least[i] == 0 {
			continue
		}
		hit, covered := float64(r.Hits)/float64(r.Present), r.Covered/float64(r.Present)
		t.Logf("%s: hit %.3f, covered %.3f", r.Part, hit, covered)
		if r.Present == 0 || hit < least[i] || covered < leastCovered[i] {
			t.Errorf("%s: want hits of %.2f that cover %.2f", r.Part, least[i], leastCovered[i])
		}
	}
}

func checkMissingSteps(t *testing.T, results Results, leastPrecision, leastRecall float64) {
	t.Helper()
	steps := results[slices.Index(report.Checked[:], report.Step)]
	precision, recall := float64(steps.CalledRightly)/float64(max(steps.Called, 1)), float64(steps.CalledRightly)/float64(steps.Absent)
	t.Logf("missing steps: precision %.3f, recall %.3f", precision, recall)
	if precision < leastPrecision || recall < leastRecall {
		t.Errorf("missing steps: want a precision of %.2f and a recall of %.2f", leastPrecision, leastRecall)
	}
}

func TestBuiltinOnRealRows(t *testing.T) {
	results, err := Evaluate(report.Builtin(), sharedRows(t, "parts-dev"))
	testkit.Must(t, err)
	checkHits(t, results, leastOnTemplates)
	checkMissingSteps(t, results, 0.8, 0.4)
}

func TestAccuracyOnOtherProjects(t *testing.T) {
	if os.Getenv("INTAKE_TEST_ACCURACY") == "" {
		t.Skip("takes minutes: set INTAKE_TEST_ACCURACY=1")
	}
	people, extra := sharedRows(t, "parts-people"), trainingRows(t)
	t.Run("templates", func(t *testing.T) {
		t.Parallel()
		dev := sharedRows(t, "parts-dev")
		m, err := Train(Without(slices.Concat(people, extra), dev))
		testkit.Must(t, err)
		results, err := Evaluate(m, dev)
		testkit.Must(t, err)
		checkHits(t, results, leastOnTemplates)
	})
	t.Run("people", func(t *testing.T) {
		t.Parallel()
		results, err := CrossValidate(people, extra)
		testkit.Must(t, err)
		checkHits(t, results, leastOnPeople)
		// One report moves either figure by about 0.005, so these leave room for a few.
		checkMissingSteps(t, results, 0.83, 0.53)
	})
}
