// Package trace finds the error in a pasted stack trace, test run, compiler
// output or log, and says where in the user's own code it happened.
//
// It invents nothing: every string in a Signal but its Language is a piece of
// the input, once colour codes and the escapes of JSON or logfmt are undone.
// Its cost grows in step with the text, and it is safe for concurrent use.
package trace

import (
	"strings"

	"intake/internal/text"
)

// Signal is one error. What the text does not say stays empty.
//
// Of chained errors it describes the one that an engineer reads first: the root
// cause, except under a failed assertion and in Python, where it is the last one raised.
type Signal struct {
	// Class is an exception's class, a compiler's error code, or "panic".
	Class   string
	Message string
	// File and Line are those of the first frame in the user's own code.
	File string
	Line int
	// Test is the failing test.
	Test string
	// Related holds the other errors of a chain, or the other half of a log record, a line each.
	Related []string
	// Frames are the calls, innermost first, the described error's before the rest of its chain's.
	Frames []Frame
	// Language is go, python, java, kotlin, javascript, typescript, rust, ruby, php, csharp, another, or empty.
	Language string
}

// Frame is one call of a stack, or the place that a compiler or a test points to.
type Frame struct {
	Function string
	File     string
	Line     int
	// Own is false in a runtime or a library.
	Own bool
	// library is set when the trace itself says so, whatever the path.
	library bool
}

// Find returns the first and most precise error in text, or nil when there is none.
func Find(text string) *Signal { return find(text, 0) }

// InBody is Find for a Doc's body, which it searches once. Its callers share the Signal, and must not change it.
var InBody = text.OncePerDoc(func(doc *text.Doc) *Signal { return Find(doc.Body) })

// InOpening is like InBody, for at most the first limit bytes.
func InOpening(doc *text.Doc, limit int) *Signal {
	if len(doc.Body) <= limit {
		return InBody(doc)
	}
	return Find(text.Clip(doc.Body, limit))
}

// find reads text that lies inside depth log records.
func find(text string, depth int) *Signal {
	if whole := strings.Trim(strings.TrimPrefix(strings.TrimSpace(text), "```json"), "`\r\n"); strings.HasPrefix(whole, "{\n") || strings.HasPrefix(whole, "{\r") {
		if signal := parseRecord(whole, depth); signal != nil {
			return signal
		}
	}
	s := scanner{depth: depth}
	for at, marker := 0, -1; at < len(text) && len(s.reports) < maxReports; {
		if at > marker && !s.expectsMore() {
			next := nextMarker(text[at:])
			if next < 0 {
				break
			}
			// What stands just above a frame may name its function or its error.
			at, marker = at+linesBefore(text[at:], next, 2), at+next
		}
		raw, following, _ := strings.Cut(text[at:], "\n")
		s.read(newLine(raw), following)
		at += len(raw) + 1
	}
	return s.best()
}
