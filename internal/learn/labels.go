package learn

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

// trackerTypes gives the type for GitHub's usual labels and Jira's standard issue types.
var trackerTypes = map[string]wire.Type{
	"enhancement": wire.Idea, "feature": wire.Idea, "feature request": wire.Idea, "new feature": wire.Idea,
	"improvement": wire.Idea, "story": wire.Idea, "user story": wire.Idea, "epic": wire.Idea,
	"suggestion": wire.Idea, "wish": wire.Idea,
	"defect": wire.Bug, "incident": wire.Bug, "problem": wire.Bug,
	"support": wire.Question, "support request": wire.Question,
}

// kindsOfWork are Jira's standard issue types that say nothing of what a text is.
var kindsOfWork = []string{
	"task", "sub task", "subtask", "technical task", "test", "spike", "initiative", "umbrella", "documentation",
	"dependency upgrade", "change", "service request", "service request with approvals", "it help", "post incident review",
}

// What a row is called whose list of labels does not give it one type.
const (
	noTypeLabel  = "no type among its labels"
	severalTypes = "labels of several types"
)

var labelSpelling = strings.NewReplacer("-", " ", "_", " ", "[system] ", "")

func labelKey(label string) string {
	return labelSpelling.Replace(strings.ToLower(strings.TrimSpace(label)))
}

// Type reads the label as a type, by its name or by what GitHub or Jira usually calls it.
func (r Row) Type() (wire.Type, bool) {
	if t, ok := wire.ParseType(r.Label); ok {
		return t, true
	}
	t, ok := trackerTypes[labelKey(r.Label)]
	return t, ok
}

// noCounterpartError is a label that is spelt right, and stands for no type.
type noCounterpartError string

func (e noCounterpartError) Error() string { return "no type stands for this row: " + string(e) }

func hasNoCounterpart(label string) bool {
	return label == noTypeLabel || label == severalTypes || slices.Contains(kindsOfWork, labelKey(label))
}

// labelAmong picks the one type that an issue's labels name, as "bug", "type: bug" and "kind/bug" do.
// Without a list of labels it returns "".
func labelAmong(names []string) string {
	if names == nil {
		return ""
	}
	found := noTypeLabel
	for _, name := range names {
		name = labelKey(name)
		for _, prefix := range []string{"type", "kind"} {
			name = strings.TrimLeft(strings.TrimPrefix(name, prefix), ":/ ")
		}
		if t, ok := (Row{Label: name}).Type(); ok {
			if found != noTypeLabel && found != string(t) {
				return severalTypes
			}
			found = string(t)
		}
	}
	return found
}
