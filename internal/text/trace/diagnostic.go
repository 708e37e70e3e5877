package trace

import (
	"strings"

	"intake/internal/text"
)

// parseDiagnostic reads a line that starts with a place: a compiler's or linter's error, or a Go test's complaint.
func parseDiagnostic(l line, s string) (headline, bool) {
	s, kotlin := strings.CutPrefix(strings.TrimLeft(s, "❌ "), "e: ")
	s, webpack := strings.CutPrefix(strings.TrimPrefix(strings.TrimPrefix(s, "vet: "), "Error: "), "ERROR in ")
	if test, after, found := strings.Cut(s, ": "); found && strings.HasPrefix(test, "Test") && strings.Contains(firstWord(after), "_test.go:") {
		s = after
	}
	at, rest, ok := cutLocation(s)
	if !ok {
		if file := firstWord(s); webpack && languageOf(file) != "" {
			at.File = file
			at.Line, _, _ = cutNumber(strings.TrimSpace(s[len(file):]))
			return headline{frames: []Frame{at}}, true
		}
		return headline{}, false
	}
	message := strings.TrimLeft(rest, ":- ")
	if end, after, _ := strings.Cut(message, " "); strings.Contains(end, ":") && strings.Trim(end, "0123456789:") == "" { // where the span ends
		message = after
	}
	if message == "error:" {
		return headline{class: "error", frames: []Frame{at}}, true
	}
	if class, why, _ := strings.Cut(message, ": "); class == "Fatal error" || class == "Precondition failed" || class == "Assertion failed" { // Swift's traps
		return headline{class: class, message: why, frames: []Frame{at}}, true
	}
	if text.HasAnyPrefix(message, "warning", "Warning", "note", "info") || strings.Contains(firstWord(message), "Warning") {
		return headline{}, false
	}
	if h, named := parseHeadline(message); named && !h.inline && h.class != "" {
		h.weak, h.frames = false, []Frame{at}
		return h, true
	}
	h := headline{message: message, frames: []Frame{at}}
	hasColumn := strings.Count(strings.TrimPrefix(s[:len(s)-len(rest)], "file://")[len(at.File):], ":") > 1
	switch {
	case kotlin, webpack, l.level == errorLevel:
		return h, true
	case !strings.HasPrefix(rest, ":"):
		return h, false
	case strings.HasSuffix(at.File, "_test.go"), hasColumn && message != "":
		return h, true
	}
	return h, l.stamped && l.level == noLevel && text.ContainsAny(message, "fail", "Fail", "error", "ERROR", "cannot", "unable")
}

// parseLintRow reads ESLint's "12:5  error  why  rule", which stands under the name of its file.
func parseLintRow(s, file string) (headline, bool) {
	place, rest, ok := strings.Cut(s, "  error  ")
	number, _, isLine := cutNumber(place)
	if !ok || !isLine || file == "" {
		return headline{}, false
	}
	h := headline{message: strings.TrimSpace(rest), frames: []Frame{{File: file, Line: number}}}
	if gap := strings.LastIndex(h.message, "  "); gap > 0 {
		h.class, h.message = h.message[gap+2:], h.message[:gap]
	}
	return h, true
}

// parseErrorLine reads a plain log line of error level.
func parseErrorLine(l line, s string) (headline, bool) {
	isError := l.level == errorLevel && l.stamped
	if word, rest, _ := strings.Cut(s, ":"); parseLevel(word) == errorLevel { // Python's "ERROR:root:why"
		if logger, message, ok := strings.Cut(rest, ":"); ok && !strings.Contains(logger, " ") {
			s, isError = message, true
		}
	}
	h := headline{message: strings.TrimLeft(s, ":- ")}
	if l.caller.File != "" {
		h.frames = []Frame{l.caller}
	} else if !isError && l.level != errorLevel && parseLevel(strings.TrimSuffix(firstWord(s), ":")) != errorLevel {
		return h, false
	} else if at, ok := findLocation(s); ok {
		h.frames, isError = []Frame{at}, true
	}
	if !isError && l.level != errorLevel {
		return h, false
	}
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(" |,()[]=\"", r) }) {
		if word = strings.TrimRight(word, ".:"); isClassName(word) && len(word) > len("Exception") {
			h.class = word
			break
		}
	}
	return h, h.message != "" && (isError || h.frames != nil)
}
