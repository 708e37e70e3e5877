package timeline

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/wire"
)

func TestChoice(t *testing.T) {
	created := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	at := func(minute int) time.Time { return created.Add(time.Duration(minute) * time.Minute) }
	labels := new(settings.Config).For("a/b").Labels
	for name, c := range map[string]struct {
		// changes are "minute actor +label" or "-label"; "me" owns the token.
		changes, labels, issueType string
		written                    wire.Written
		want                       string
	}{
		"a form":                   {changes: "0 author +bug", labels: "bug", want: "form bug"},
		"the author, later":        {changes: "9 author +bug", labels: "bug", want: "bug at 9"},
		"a quick triager":          {changes: "0 lead +bug", labels: "bug", want: "bug at 0"},
		"a form, corrected":        {changes: "0 author +bug, 5 lead -bug, 5 lead +question", labels: "question", want: "question at 5"},
		"a form's label removed":   {changes: "0 author +bug, 5 lead -bug"},
		"the latest of two":        {changes: "1 lead +question, 2 lead +bug", labels: "bug question", want: "bug at 2"},
		"the earlier stands again": {changes: "1 lead +question, 2 lead +bug, 3 lead -bug", labels: "question", want: "question at 3"},
		"withdrawn":                {changes: "1 lead +bug, 3 lead -bug", want: " at 3"},
		"a label since deleted":    {changes: "1 lead +bug"},
		"newer than the issue":     {changes: "1 lead +bug, 99 lead -bug, 99 lead +question", labels: "bug", want: "question at 99"},
		"another bot":              {changes: "1 x[bot] +bug", labels: "bug"},
		"no event":                 {labels: "bug", want: "form bug"},
		"an issue type":            {changes: "4 lead +", issueType: "Feature", want: "idea at 4"},
		"changed to a task":        {changes: "4 lead +, 6 lead +", issueType: "Task", want: " at 6"},
		"Intake's own":             {changes: "1 me +bug", labels: "bug", written: wire.Written{Labels: []wire.LabelChange{{Name: "bug", At: at(1)}}}},
		"Intake's own, removed":    {changes: "1 me +bug, 20 me -bug", written: wire.Written{Removed: []wire.LabelChange{{Name: "bug", At: at(20)}}}},
		"the owner, after Intake": {
			changes: "1 me +bug, 20 me -bug, 21 me +bug", labels: "bug",
			written: wire.Written{Removed: []wire.LabelChange{{Name: "bug", At: at(20)}}}, want: "bug at 21",
		},
	} {
		var changes []Change
		for text := range strings.SplitSeq(c.changes, ", ") {
			var minute int
			var actor, label string
			if _, err := fmt.Sscan(text, &minute, &actor, &label); err == nil {
				changes = append(changes, Change{label[1:], label[0] == '-', actor, strings.HasSuffix(actor, "[bot]"), at(minute)})
			}
		}
		issue := Issue{Author: "author", CreatedAt: created, UpdatedAt: at(50), Labels: strings.Fields(c.labels), Type: c.issueType}
		choice := New(issue, changes, c.written, api.Identity{Login: "me"}).Choice(labels.TypeOf, func(string) bool { return true })
		var got string
		if choice.Form != "" {
			got = "form " + string(choice.Form)
		}
		if choice.Triage != nil {
			got += fmt.Sprintf("%s at %.0f", choice.Triage.Type, choice.Triage.At.Sub(created).Minutes())
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
