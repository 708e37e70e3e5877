package github

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"intake/connectors/github/settings"
	"intake/internal/connector"
)

const savedByGH = `{"number":7,"title":"Slow","body":"Very","state":"CLOSED","labels":[{"name":"kind/bug"}],"url":"https://github.example/acme/shop/issues/7"}`

func TestSavedIssues(t *testing.T) {
	const one = "acme/shop#7 Slow closed [bug];"
	r := newRig(t)
	for input, want := range map[string]string{
		"[" + savedByGH + "]":                    one,
		"\ufeff[\r\n" + savedByGH + "\r\n]\r\n":  one,
		"[" + savedByGH + "][" + savedByGH + "]": one + one,
		savedByGH + "\n\n" + savedByGH:           one + one,
		"[]":                                     "",
		`[{"title":"A","labels":["question"],"body":null},{"title":"B","pull_request":{}}]`: "#1 A open [question];",
		`[{"number":1}]`:            "entry 1 has no title",
		`[{"title":7}]`:             `"title" has the wrong kind of value`,
		"[\n" + savedByGH + ",\n}]": "line 3",
		"[" + savedByGH:             "unexpected EOF",
	} {
		issues, err := r.SavedIssues(strings.NewReader(input), "")
		if err != nil {
			wantText(t, err.Error(), want, want != "")
			continue
		}
		var got string
		for _, issue := range issues {
			e := issue.Event
			got += fmt.Sprintf("%s#%d %s %s %v;", e.Project, e.Origin.Place.Number, e.Title, e.State, issue.Labelled)
		}
		equal(t, input, got, want)
	}
}

func FuzzSavedIssues(f *testing.F) {
	f.Add(savedByGH)
	f.Add(`[null,{"title":"","labels":[null,""]}]`)
	c, err := New(settings.Config{APIURL: "http://127.0.0.1:1"}, connector.Offline(slog.New(slog.DiscardHandler)))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if issues, err := c.SavedIssues(strings.NewReader(input), ""); err != nil && len(issues) > 0 {
			t.Errorf("gave issues with the error %v", err)
		}
	})
}
