package logs

import (
	"strings"

	"intake/internal/text"
)

// shape is the part that a line can play in an entry of several lines.
type shape int

const (
	prose     shape = iota
	blank           // an empty line
	frame           // an indented line, or a call as Go, Ruby or PHP print it
	link            // joins the parts of a trace: "Caused by:", "goroutine 1 [running]:"
	traceback       // Python's first line; the exception comes last
	exception       // "TypeError: …"
	crash           // the runtime's own last words, which belong to no earlier line
)

func shapeOf(line string) shape {
	switch trimmed := strings.TrimLeft(line, " \t"); {
	case strings.TrimSpace(trimmed) == "":
		return blank
	case text.HasAnyPrefix(line, "Traceback (most recent call last)", "  + Exception Group Traceback"):
		return traceback
	case len(trimmed) < len(line), strings.HasPrefix(line, "PHP  "): // Xdebug
		return frame
	case text.HasAnyPrefix(line, "panic: ", "fatal error: ", "Exception in thread ", "Unhandled exception", "Unhandled Exception", "Uncaught ", "Fatal error:",
		"PHP Fatal error:", "PHP Parse error:", "PHP Recoverable fatal error:", "PHP Catchable fatal error:"),
		strings.HasPrefix(line, "thread '") && strings.Contains(line, " panicked at "):
		return crash
	case text.HasAnyPrefix(line, "Caused by:", "During handling of the above", "The above exception was", "created by ", "[signal ",
		"stack backtrace:", "note: run with", "Stack trace:", "PHP Stack trace:", "--- End of ", "runtime stack:"),
		strings.HasPrefix(line, "goroutine ") && strings.HasSuffix(line, "]:"), line == "}":
		return link
	case isCall(line):
		return frame
	case isException(line), strings.HasPrefix(line, "** ("): // Elixir
		return exception
	}
	return prose
}

func isCall(line string) bool {
	first, rest, _ := strings.Cut(line, " ")
	switch {
	case first == "at": // a shipper trimmed the indentation
		return text.HasDigit(rest) || strings.HasSuffix(rest, ")")
	case strings.HasSuffix(first, ":in"): // Ruby's first line goes on with the message
		return strings.HasSuffix(rest, "'") && !strings.Contains(rest, "': ")
	case len(first) > 1 && first[0] == '#':
		return text.IsDigits(first[1:])
	}
	name, _, called := strings.Cut(first, "(")
	return called && strings.HasSuffix(line, ")") && !strings.Contains(name, ":") && (name == "panic" || strings.Contains(name, "."))
}

func isException(line string) bool {
	first, rest, _ := strings.Cut(line, " ")
	if strings.HasSuffix(first, ":in") {
		return true
	}
	class, colon := strings.CutSuffix(first, ":")
	if !text.HasAnySuffix(class, "Error", "Exception", "Throwable") {
		return strings.Contains(class, "::") && text.HasAnySuffix(rest, "):") // Rails
	}
	return !strings.ContainsAny(class, "/=[\"") && !text.IsDigit(class[0]) && (colon || rest == "" && class != "Error" || text.HasAnyPrefix(rest, "[", "("))
}

// isHandled reports whether a line below error level announces the trace under
// it, which then shares its level. Otherwise the trace is a crash of its own.
func isHandled(l level, line string) bool {
	line = strings.ToLower(line)
	return text.ContainsAny(line, "retry", "ignor", "exception", "handled", "caught", "recover") ||
		l != info && text.ContainsAny(line, "error", "fail", "could not", "cannot", "can't", "unable", "timeout", "timed out", "deprecat")
}
