package trace

import (
	"strings"

	"intake/internal/text"
)

// mentionReach is how much of a text is searched for an error that it only speaks of.
const mentionReach = 2048

// Mentioned reads an error that a person names in passing, as in "a KeyError in cart.py, line 12"
// or "test_refund fails". It is looser than Find, so it is for text already known to tell of one.
func Mentioned(s string) Signal {
	var found Signal
	words := strings.Fields(text.Clip(s, mentionReach))
	for i, word := range words {
		// Before a colon, a qualified name is a class however it ends.
		if name, ok := strings.CutSuffix(word, ":"); ok && found.Class == "" && isTypeName(name) && text.ContainsAny(name, "rrors.", "xceptions.", "rrors::", "Errno::") {
			found.Class = name
		}
		words[i] = strings.TrimLeft(strings.TrimRight(word, "`*\"'.,:;!?]"), "`*\"'([")
	}
	for i, word := range words {
		name := strings.TrimRight(word, "()`")
		at, _, located := cutLocation(word)
		switch {
		case located:
		case languageOf(name) != "" && !strings.Contains(name, "://"):
			at = Frame{File: name, Line: lineNear(words, i)}
		case found.Class == "" && isClassName(name) && !isBareClass(name):
			found.Class = name
		case found.Test == "" && isTestName(name):
			found.Test = name
		}
		// A bare name such as Node.js is a file only with a line or a folder.
		if found.Line == 0 && (at.Line > 0 || found.File == "" && strings.Contains(at.File, "/")) && !isLibrary(at) {
			found.setFrames([]Frame{at})
		}
	}
	return found
}

func isBareClass(name string) bool {
	return name == "Error" || name == "Exception" || name == "Failure"
}

// lineNear finds the number in "a.py, line 12", "a.py on line 12" and "line 12 of a.py", where the file is words[file].
func lineNear(words []string, file int) int {
	for _, i := range [...]int{file + 1, file + 2, file - 3} {
		if i >= 0 && i+1 < len(words) && strings.EqualFold(words[i], "line") {
			if number, _, ok := cutNumber(words[i+1]); ok {
				return number
			}
		}
	}
	return 0
}

// isTestName reports whether s is named as tests are: TestRefund, test_refund, testRefund or CartTest.refunds.
func isTestName(s string) bool {
	if suite, method, ok := strings.Cut(strings.ReplaceAll(s, "#", "."), "."); ok {
		return isTypeName(suite) && len(suite) > len("Tests") && strings.HasSuffix(strings.TrimSuffix(suite, "s"), "Test") && method != "" && nameEnd(method, 0) == len(method)
	}
	for _, prefix := range [...]string{"Test", "test"} {
		if rest, ok := strings.CutPrefix(s, prefix); ok && len(rest) > 2 && (text.IsUpper(rest[0]) || rest[0] == '_') {
			name, _, _ := strings.Cut(s, "/")
			return nameEnd(name, 0) == len(name)
		}
	}
	return false
}
