package report

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
)

// prompts open the instructions that common templates leave in the text.
var prompts = []string{
	"a clear and concise", "a concise description", "add any other context", "if applicable, add", "if possible, provide a recipe",
	"a complete runnable program is good", "a link on play.golang.org is best", "please answer these questions",
	"please provide any additional", "please describe ", "please fill ", "please include ", "please use labels and text",
	"describe what ", "describe the bug", "tell us what ", "a brief description of", "ex. i'm always frustrated",
	"steps to reproduce the behavio", "provide a link to ", "paste your ", "your bug will get fixed much faster",
	"please make sure that this is", "as per our [github policy]", "does this issue occur when", "are you willing to", "click to expand",
	"include any logs or", "if including tracebacks", "large logs and files should", "try to provide a reproducible", "be sure to convey",
	"describe the problem clearly", "please answer the following", "please do not remove", "if possible, include a link", "please go to stack overflow",
}

// fillers are what stands in a field that nobody filled in.
var fillers = []string{"no response", "n/a", "tbd", "todo", "first step", "second step", "third step", "and so on", "step one", "step two", "step"}

// isPlaceholder reports whether a piece of prose is a template's, or has no words at all.
func isPlaceholder(s string) bool {
	if !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return true
	}
	opening := strings.Trim(text.Clip(strings.TrimPrefix(s, "<em>"), longestHeading), "*_ ")
	if isPrompt(opening) || examples.In(opening) {
		return true
	}
	if len(s) > longestHeading/2 {
		return false
	}
	isBlank := text.HasAnySuffix(opening, "'...'", "'....'", `"..."`, "'…'") || strings.EqualFold(opening[max(0, len(opening)-len("yes/no")):], "yes/no")
	isBracketed := s[0] == '[' && strings.IndexByte(s, ']') == len(s)-1 && !text.HasDigit(s) && !strings.ContainsAny(s, `"'`)
	return isBlank || isBracketed || text.ContainsFold(fillers, strings.Trim(opening, "[]<>.: 0123456789")) || isEmptyNumber(s)
}

var examples = text.NewPhrasesFold("[e.g. ", "[...]")

func isPrompt(s string) bool {
	return slices.ContainsFunc(prompts, func(prompt string) bool {
		return len(s) >= len(prompt) && s[0]|0x20 == prompt[0] && strings.EqualFold(s[:len(prompt)], prompt)
	})
}

// isEmptyNumber spots the "2." of a list that was left empty.
func isEmptyNumber(s string) bool { return len(s) == 2 && text.IsDigit(s[0]) && s[1] == '.' }

// isTemplateEnding spots the last step of GitHub's default template, which says nothing without steps before it.
func isTemplateEnding(s string) bool { return strings.EqualFold(s, "See error") }

// cutBox takes the box off a task-list item.
func cutBox(item string) (rest string, ticked, found bool) {
	if rest, found = strings.CutPrefix(item, "[] "); found {
		return rest, false, true
	}
	if !text.HasAnyPrefix(item, "[ ] ", "[x] ", "[X] ") {
		return item, false, false
	}
	return strings.TrimSpace(item[4:]), item[1] != ' ', true
}

// isPledgeHeading spots the section in which a form has its author promise things.
var isPledgeHeading = text.NewPhrasesFold("readiness checklist", "submission checklist", "self check", "code of conduct", "existing issue", "do you want to request").In

// holdsTasks reports whether unticked boxes under a heading are work that the author lists, not a form's options.
func holdsTasks(heading string) bool {
	return heading == "" || text.ContainsAny(strings.ToLower(heading),
		"criteri", "task", "todo", "to do", "to-do", "done", "requirement", "scope", "plan", "work", "goal", "deliverable",
		"steps", "propos", "solution", "expect", "description", "summary", "implement", "action", "stories", "milestone", "phase")
}
