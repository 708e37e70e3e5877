package report

import (
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

const (
	// longestHeading is the most bytes of a heading, and longestLabel of the "Expected" in "Expected: ...".
	longestHeading = 200
	longestLabel   = 48
	emphasis       = " \t*_#+=-"
)

// headingPhrases says what issue templates' headings announce. The first phrase found in a heading decides.
var headingPhrases = []struct {
	label   Label
	phrases []string
}{
	{Step, []string{"reproducible example", "reproducible code", "reproducible test", "reproducible demo", "reproducible case"}},
	{Other, []string{"additional", "anything else", "checklist", "do you want to request", "have you ", "does this ", "how often", " reproducible ", "reproducibility", "existing issue", "more info", "other info"}},
	{Alternative, []string{"alternative", "workaround", "work around"}},
	{Motivation, []string{"related to a problem", "problem does", "motivation", "use case", "rationale", "really trying", "who will benefit", "why is this", "why do you"}},
	{Step, []string{"steps", "step to", "reproduc", "repro ", "replicate", "did you do", "what i did", "test case", "testcase", "sample code", "code sample", "link to code", "verifiable example", " str "}},
	{Observed, []string{"actual", "instead", "observed", "unexpected"}},
	{Expected, []string{"expect", "should happen", "should have happened", "desired", "acceptance criteria", "definition of done"}},
	{Request, []string{"solution you", "proposal", "proposed", "feature description", "the feature", "feature request", "would you like", "you'd like"}},
	{Version, []string{"version", "environment", "system info", "specifications", "build id", "operating system", "platform", "tested on"}},
	{Observed, []string{"current behavio", "current result", "what happen", "describe the bug", "describe the problem", "bug description", "bug summary", "what went wrong", "error message", "symptom"}},
}

// announcing is headingPhrases as one list, with the label of each.
var announcing = sync.OnceValues(func() (*text.Phrases, []Label) {
	var phrases []string
	var labels []Label
	for _, entry := range headingPhrases {
		for _, phrase := range entry.phrases {
			phrases, labels = append(phrases, phrase), append(labels, entry.label)
		}
	}
	return text.NewPhrases(phrases...), labels
})

// wholeHeadings announce a part only when they are the whole heading.
var wholeHeadings = map[string]Label{
	"result": Observed, "results": Observed, "got": Observed, "current": Observed, "want": Expected,
	"solution": Request, "request": Request, "goal": Request, "why": Motivation,
	"description": Other, "summary": Other, "problem": Other, "problem description": Other, "issue": Other, "details": Other,
	"note": Other, "notes": Other, "context": Other, "background": Other, "logs": Other, "screenshots": Other,
	"tasks": Other, "todo": Other, "to do": Other, "requirements": Other,
}

// announced says which part a heading announces, and whether it is a heading that templates use.
func announced(heading string) (label Label, known bool) {
	name := strings.ToLower(strings.Trim(heading, emphasis+":?."))
	if label, known = wholeHeadings[name]; known {
		return label, true
	}
	phrases, labels := announcing()
	first := len(labels)
	for n := range phrases.All(" " + name + " ") {
		first = min(first, n)
	}
	if first == len(labels) {
		return Other, false
	}
	return labels[first], true
}

// Announces says which part a template's heading or a form's field asks for.
func Announces(heading string) Label {
	label, _ := announced(heading)
	return label
}

// isHeadingLine spots a heading that is written as a line of text: bold, a template's question, or a short label.
func isHeadingLine(line string) bool {
	if len(line) > longestHeading {
		// Some templates put a whole paragraph of instructions in bold.
		return len(line) <= 3*longestHeading && isBold(line) && strings.Contains(line, "lease ") && isKnownHeading(line)
	}
	name := strings.Trim(line, emphasis+":")
	if isBold(line) {
		return !strings.HasSuffix(name, ".") || isKnownHeading(name)
	}
	words := strings.Count(name, " ") + 1
	switch {
	case strings.HasSuffix(name, "?"):
		return text.HasAnyPrefix(name, "What ", "Which ", "Is your ", "Does this ") && !strings.Contains(name, " I ") && isKnownHeading(name)
	case text.HasDigit(name) || strings.Contains(name, ":"):
		return false
	case strings.HasSuffix(strings.TrimRight(line, emphasis), ":"):
		return words <= 6 && isKnownHeading(name)
	}
	return words <= 4 && isBareHeading(name)
}

func isKnownHeading(name string) bool {
	_, known := announced(name)
	return known
}

var headingWords = strings.Fields(`actual expected observed current result results behavior behaviour output outcome
	steps to how reproduce repro reproduction replicate the issue problem description environment test case`)

// isBareHeading tells "Expected result" from "Expected an error".
func isBareHeading(name string) bool {
	name = strings.ToLower(strings.TrimRight(name, "."))
	for word := range strings.FieldsSeq(name) {
		if !slices.Contains(headingWords, word) {
			return false
		}
	}
	return isKnownHeading(name)
}

func isBold(line string) bool {
	line = strings.TrimRight(line, ": ")
	return len(line) > 4 && strings.HasPrefix(line, "**") && strings.HasSuffix(line, "**") && !strings.Contains(line[2:len(line)-2], "**")
}

// cutLabel splits "Expected: it saves" and "**What happened?** It froze". A version keeps its label, which says what it is the version of.
func cutLabel(line string) (label, rest string, found bool) {
	end := strings.IndexByte(text.Clip(line, longestLabel), ':')
	if bold, ok := strings.CutPrefix(line, "**"); ok {
		end = strings.Index(text.Clip(bold, longestHeading), "**") + 1
	}
	if end < 2 || end+1 >= len(line) || !strings.ContainsRune(" *\t", rune(line[end+1])) {
		return "", line, false
	}
	label = strings.Trim(line[:end+1], emphasis+":")
	part, known := announced(label)
	if !known || part == Version || line[0] != '*' && strings.Count(label, " ") > 3 {
		return "", line, false
	}
	return label, strings.TrimLeft(line[end+1:], "*: \t"), true
}
