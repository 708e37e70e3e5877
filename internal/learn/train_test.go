package learn

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/load/encoder"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func TestTrainIsRepeatableAndLearnsOnlyItsTypes(t *testing.T) {
	rows := issues("acme/shop", "bug", "idea", "performance")
	m := must(Train(rows, Options{}))
	if !bytes.Equal(m.Bytes(), must(Train(rows, Options{})).Bytes()) {
		t.Error("two trainings differ")
	}
	if got := must(Evaluate(m, rows, Options{})); got.Accuracy < 0.9 || m.Layers[0].Plain.HeldOut.F1 < 0.5 {
		t.Errorf("accuracy %v on its own rows, F1 %v held out", got.Accuracy, m.Layers[0].Plain.HeldOut.F1)
	}
	if got := asker(m)(Row{Body: "thanks"}); got.Probability(wire.Chatter) > 1e-9 {
		t.Errorf("a type that no row had: %+v", got.Verdict)
	}
}

func TestTrainCopesWithTwoRows(t *testing.T) {
	rows := []Row{{Title: "it is broken", Label: "bug"}, {Title: "add a button", Label: "Enhancement"}}
	if got := asker(must(classify.Open("tiny", must(Train(rows, Options{})).Bytes())))(rows[1]); got.Sure {
		t.Errorf("sure after two rows: %+v", got.Verdict)
	}
}

func TestTrainRefusesWhatItCannotLearn(t *testing.T) {
	if _, err := Train(issues("", "bug"), Options{}); err == nil || !strings.Contains(err.Error(), "two types") {
		t.Errorf("one type: %v", err)
	}
	if _, err := Train([]Row{{ID: "7", Title: "a", Label: "tsak"}}, Options{}); err == nil || !strings.Contains(err.Error(), `row 7: the label "tsak"`) {
		t.Errorf("a bad label: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(issues("", "bug", "idea"), Options{Context: ctx}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestFoldsKeepProjectsWholeAndModelLabelledRowsIn(t *testing.T) {
	var samples []labelled
	for i := range 200 {
		samples = append(samples, labelled{row: Row{Project: fmt.Sprint("p", i%20)}, class: i % 3})
	}
	samples = append(samples, labelled{row: Row{Project: "p0", LabelledBy: "model"}})
	foldOf, sizes := projectFolds(samples), map[int]int{}
	for i := range samples {
		if sizes[foldOf(i)]++; i < 200 && foldOf(i) != foldOf(i%20) {
			t.Fatalf("project %d is split", i%20)
		}
	}
	if want := map[int]int{-1: 1, 0: 40, 1: 40, 2: 40, 3: 40, 4: 40}; !reflect.DeepEqual(sizes, want) {
		t.Errorf("fold sizes %v", sizes)
	}
}

func TestReportFigures(t *testing.T) {
	answered := func(label, got wire.Type, confidence float64) outcome {
		s := labelled{Sample: &classify.Sample{}, row: Row{ID: string(label), Title: "a\ntitle"}, class: classify.Class(label)}
		return outcome{s, wire.Verdict{Type: got, Confidence: confidence, Sure: confidence > 0.8}}
	}
	got := newReport([]outcome{
		answered(wire.Bug, wire.Bug, 0.95), answered(wire.Bug, wire.Signal, 0.95),
		answered(wire.Idea, wire.Bug, 0.9), answered(wire.Idea, wire.Idea, 0.6),
	})
	want := &Report{
		Rows: 4, Accuracy: 0.75, MacroF1: 0.7334, ProjectF1: 0.7334, CalibrationError: 0.3, SureShare: 0.75, SurePrecision: 0.6667,
		Types:     []TypeReport{{wire.Bug, 2, 0.6667, 1, 0.8}, {wire.Idea, 2, 1, 0.5, 0.6667}},
		Confusion: map[wire.Type]map[wire.Type]int{wire.Bug: {wire.Bug: 1, wire.Signal: 1}, wire.Idea: {wire.Bug: 1, wire.Idea: 1}},
		Mistakes:  []Mistake{{"idea", wire.Idea, wire.Bug, 0.9, "a title"}},
	}
	if math.Abs(got.MacroF1-want.MacroF1) < 2e-4 {
		got.MacroF1, got.ProjectF1 = want.MacroF1, want.ProjectF1
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestHideTags(t *testing.T) {
	for title, want := range map[string]string{
		"[Bug]: Cart is empty": "Cart is empty", "feat(api): add paging": "add paging", "[Feature Request] [perf] Cache it": "Cache it",
		"cart: total is wrong": "cart: total is wrong", "[iOS] Crash": "[iOS] Crash", "[Bug]": "[Bug]",
	} {
		if got := must(HideTags([]Row{{Title: title}}, Options{}))[0].Title; got != want {
			t.Errorf("%q became %q, want %q", title, got, want)
		}
	}
}

func TestBuiltinModelUsesTheRealEncoder(t *testing.T) {
	dir := os.Getenv("INTAKE_TEST_ENCODER")
	if !encoder.Supported || dir == "" {
		t.Skip("needs -tags encoder and INTAKE_TEST_ENCODER")
	}
	sentences := must(encoder.Open(dir))
	defer sentences.Close()
	base, rows := must(classify.Builtin()), must(ReadRows(NeedType, "../engine/classify/testdata/everyday.jsonl"))
	plain, encoded := must(Evaluate(base, rows, Options{})), must(Evaluate(base, rows, Options{Options: classify.Options{Encoder: sentences}}))
	if encoded.Accuracy < 0.95 || encoded.CalibrationError == plain.CalibrationError {
		t.Errorf("with the encoder %+v\nwithout %+v", encoded, plain)
	}
}

func sharedRows(t *testing.T, name string) []Row {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	return must(ReadRows(NeedType, testkit.Shared(t, "data/"+name)))
}

func TestAccuracyOnUnseenProjects(t *testing.T) {
	examples := must(ReadRows(NeedType, must(filepath.Glob("../../training/*.jsonl"))...))
	m := must(Train(append(sharedRows(t, "types-train.jsonl"), examples...), Options{}))
	got := must(Evaluate(m, sharedRows(t, "types-dev.jsonl"), Options{}))
	if got.MacroF1 < 0.80 || got.CalibrationError > 0.05 || got.SureShare < 0.45 || got.SurePrecision < 0.94 {
		t.Errorf("macro-F1 %v, calibration error %v, sure on %v with precision %v", got.MacroF1, got.CalibrationError, got.SureShare, got.SurePrecision)
	}
}
