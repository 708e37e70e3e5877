package e2e

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"intake/internal/learn/parts"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestClassifyReadsTheReportUnderAGivenType(t *testing.T) {
	t.Parallel()
	classify := func(kind, body string) (in wire.Intake) {
		testkit.Must(t, json.Unmarshal([]byte(intaketest.Output(t, body, "classify", "--type", kind, "--format", "json")), &in))
		if string(in.Type) != kind || in.Report == nil {
			t.Fatalf("--type %s gave the type %s and the report %+v", kind, in.Type, in.Report)
		}
		return in
	}
	if got := classify("bug", "It crashes. Please fix.").Report; !slices.Equal(got.Missing, []string{"steps", "observed"}) {
		t.Errorf("a thin bug: %+v", got)
	}
	const body = "The badge is red. It should be green once the build passes."
	if got := classify("bug", body).Report; got.Observed != "The badge is red." || !strings.HasSuffix(got.Expected, "once the build passes.") {
		t.Errorf("as a bug: %+v", got)
	}
	if got := classify("idea", body).Report; !strings.HasSuffix(got.Request, "once the build passes.") || got.Missing != nil {
		t.Errorf("as an idea: %+v", got)
	}
}

func TestTrainAndEvalTheReportModel(t *testing.T) {
	t.Parallel()
	rows, err := filepath.Abs("../training/report/parts.jsonl")
	testkit.Must(t, err)
	model := filepath.Join(t.TempDir(), "report.model")
	intaketest.Output(t, "", "train", "--parts", "--data", rows, "--out", model)
	var results parts.Results
	testkit.Must(t, json.Unmarshal([]byte(intaketest.Output(t, "", "eval", "--parts", "--model", model, "--format", "json", rows)), &results))
	if steps := results[2]; steps.Part != "steps" || 2*steps.Hits <= steps.Present {
		t.Errorf("on its own rows: %+v", steps)
	}
}
