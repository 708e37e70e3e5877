package learn

import (
	"fmt"
	"testing"

	"intake/internal/engine/labels"
	"intake/internal/testkit"
)

func TestRowsMayListLabelsAndAssignees(t *testing.T) {
	rows, problems := collect(`{"title":"a","labels":["area/x"],"assignees":["ana"],"created_at":"2024-05-31"}
{"title":"b","labels":[{"name":"bug"}],"assignees":[{"login":"bo","name":"Bo B"}],"createdAt":"2024-05-31T09:00:00Z"}
{"title":"c","assignees":[],"created_at":null}
{"title":"d","labels":[],"created_at":"last May"}
{"title":"e"}`, NeedTypeOrTriage)
	want := `[rows: line 4: created_at is "last May"; write it as 2024-05-31 or 2024-05-31T09:00:00Z rows: line 5: the row has no label]`
	if typed, _ := Typed(rows); len(rows) != 3 || len(typed) != 1 || fmt.Sprint(problems) != want {
		t.Errorf("%d rows, %d with a type, and %v", len(rows), len(typed), problems)
	}
	row, err := decodeRow([]byte(`{"title":"b","labels":[{"name":"ui"}],"assignees":[{"login":"bo","name":"Bo B"}],"created_at":"2024-05-31T09:00:00.000+0000"}`))
	if got := fmt.Sprint(row.Triage.Labels, row.Triage.Assignees, row.Triage.CreatedAt.UTC().Hour(), err); got != "[ui] [bo] 9 <nil>" {
		t.Errorf("read %s", got)
	}
}

func TestHideAreaTags(t *testing.T) {
	for title, want := range map[string]string{
		"cmd/go: build fails": "build fails", "[iOS][UI] Hyperloop: iOS - it hangs": "it hangs", "std::fs is slow": "std::fs is slow", "[only]": "[only]",
	} {
		if got := HideAreaTags([]Row{{Title: title}})[0].Title; got != want {
			t.Errorf("%q became %q", title, got)
		}
	}
}

// TestLabelsOnRealRows learns from the first four fifths of each history and answers the last.
// It also counts the issues whose only label is too rare to learn.
func TestLabelsOnRealRows(t *testing.T) {
	for name, want := range map[string]struct {
		family                 string
		first, sure, assignees float64
	}{"rust": {"A-", 0.53, 0.14, 0.4}, "go": {"OS-", 0, 0, 0.7}, "titanium": {"component/", 0.94, 0.7, 0.84}} {
		rows, err := ReadRows(NeedTypeOrTriage, testkit.Shared(t, "data/history-"+name+".jsonl"))
		testkit.Must(t, err)
		for _, history := range TriageByProject(rows) {
			m, err := labels.Train(history[:len(history)*4/5], labels.Options{})
			testkit.Must(t, err)
			m = m.Evaluate(history[len(history)*4/5:])
			var r labels.Report
			for _, f := range m.Families {
				if f.Name == want.family {
					r = f.Report
				}
			}
			judged, people := float64(r.Judged), m.Assignees.Report
			tooLow := float64(r.Right) < want.first*judged || float64(r.Sure) < want.sure*judged || float64(r.SureRight) < 0.85*float64(r.Sure)
			if judged == 0 || tooLow || float64(people.InThree) < want.assignees*float64(people.Labelled) {
				t.Errorf("%s: %s has %+v, and assignees %+v", name, want.family, r, people)
			}
		}
	}
}
