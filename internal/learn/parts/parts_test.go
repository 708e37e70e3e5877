package parts

import (
	"bytes"
	"strings"
	"testing"

	"intake/internal/engine/report"
)

func examples(t *testing.T) []Row {
	t.Helper()
	rows, err := ReadRows("../../../training/report/parts.jsonl", "../../../training/report/replies.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestExamplesQuoteTheirBodies(t *testing.T) {
	for _, row := range examples(t) {
		for part, quoted := range row.Parts {
			for line := range strings.SplitSeq(quoted, "\n") {
				if !strings.Contains(row.Body, line) {
					t.Errorf("%s %q is not in %q", part, line, row.Body)
				}
			}
		}
	}
}

func TestTrainLearnsAndRepeats(t *testing.T) {
	rows := examples(t)
	first, err := Train(rows)
	if err != nil {
		t.Fatal(err)
	}
	if second, _ := Train(rows); !bytes.Equal(first.Bytes(), second.Bytes()) {
		t.Error("the same rows gave other bytes")
	}
	results, err := Evaluate(first, rows)
	if expected := results[1]; err != nil || 4*expected.Hits < 3*expected.Present || expected.Present == 0 {
		t.Errorf("on its own rows: %+v, %v", expected, err)
	}
	if _, err := Train([]Row{{Body: "no labels"}}); err == nil {
		t.Error("trained on nothing")
	}
}

func TestResultCountsHitsAndCover(t *testing.T) {
	r := Result{Part: report.Observed.String()}
	truth := words("the list is empty")
	r.add(truth, words("is empty"), false)
	r.add(truth, words("empty"), false)
	r.add(truth, words("the list should be full"), false)
	r.add(truth, nil, true)
	r.add(nil, nil, true)
	if want := (Result{Part: "observed", Present: 4, Hits: 1, Covered: 1.25, Absent: 1, Called: 2, CalledRightly: 1}); r != want {
		t.Errorf("got %+v, want %+v", r, want)
	}
}

func TestWithoutKnowsAProjectByItsName(t *testing.T) {
	kept := Without([]Row{{Project: "acme/Shop"}, {Project: "acme/site"}}, []Row{{Project: "shop"}})
	if len(kept) != 1 || kept[0].Project != "acme/site" {
		t.Errorf("kept %+v", kept)
	}
}
