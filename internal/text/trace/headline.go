package trace

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// headline is the line that names an error.
type headline struct {
	class, message string
	frames         []Frame // those on the same line
	// weak ones, such as "Error: no luck", are prose unless frames or a failing test go with them.
	weak bool
	// inline is set when other words come before the class.
	inline bool
}

// parseHeadline finds an error's class and message in s.
func parseHeadline(s string) (headline, bool) {
	for _, parse := range []func(string) (headline, bool){rustPanic, goPanic, rubyError, elixirError, erlangError, compilerCode, xunitFailure, exception, phpError} {
		if h, ok := parse(s); ok {
			return h, true
		}
	}
	return headline{}, false
}

// rustPanic reads "panicked at src/a.rs:1:2:", whose message is on the next line, and the older "panicked at 'why', src/a.rs:1:2".
func rustPanic(s string) (headline, bool) {
	_, rest, ok := strings.Cut(s, "panicked at ")
	if !ok {
		return headline{}, false
	}
	h := headline{class: "panic"}
	if quoted, old := strings.CutPrefix(rest, "'"); old {
		h.message, rest = quoted, ""
		if end := strings.LastIndex(quoted, "', "); end >= 0 {
			h.message, rest = quoted[:end], quoted[end+len("', "):]
		}
	}
	if at, after, ok := cutLocation(rest); ok {
		h.frames = []Frame{at}
		if h.message == "" {
			h.message = strings.TrimLeft(after, ": ")
		}
	}
	return h, h.message != "" || h.frames != nil
}

// rustThread returns the name of the thread that panicked, if it is a test's.
func rustThread(s string) string {
	_, rest, _ := strings.Cut(s, "thread '")
	name, rest, _ := strings.Cut(rest, "'")
	if !strings.Contains(rest, "panicked at ") || !strings.Contains(name, "::") && !strings.HasPrefix(name, "test") {
		return ""
	}
	return name
}

func goPanic(s string) (headline, bool) {
	class, message, _ := strings.Cut(s, ": ")
	switch {
	case class == "panic", class == "fatal error":
	case s == "WARNING: DATA RACE", s == "DATA RACE":
		return headline{class: "DATA RACE"}, true
	case class == "http" && strings.HasPrefix(message, "panic serving "):
		class = "panic"
		_, message, _ = strings.Cut(message, ": ")
	default:
		return headline{}, false
	}
	message, _, _ = strings.Cut(message, " [recovered")
	return headline{class: class, message: message}, true
}

// rubyError reads "app.rb:12:in 'save': no such row (KeyError)".
func rubyError(s string) (headline, bool) {
	location, rest, ok := cutRubyFrame(s)
	function, message, found := strings.Cut(rest, "': ")
	at, located := splitLocation(location)
	if !ok || !found || !located {
		return headline{}, false
	}
	at.Function = function
	h := headline{message: message, frames: []Frame{at}}
	if open := strings.LastIndex(message, " ("); open >= 0 && strings.HasSuffix(message, ")") {
		if class := message[open+2 : len(message)-1]; isTypeName(class) {
			h.class, h.message = class, message[:open]
		}
	}
	return h, true
}

// compilerCode reads "error[E0308]: why", "error TS2304: why" and "error: why".
func compilerCode(s string) (headline, bool) {
	head, message, ok := strings.Cut(s, ": ")
	code, isError := strings.CutPrefix(strings.TrimPrefix(head, "fatal "), "error")
	if !ok || !isError {
		return headline{}, false
	}
	if code == "" {
		return headline{class: head, message: message, weak: true}, true
	}
	code = strings.Trim(code, "[] ")
	if code == "" || !text.IsUpper(code[0]) || !text.IsDigit(code[len(code)-1]) || strings.Contains(code, " ") {
		return headline{}, false
	}
	if project := strings.LastIndex(message, " ["); project > 0 && strings.HasSuffix(message, "proj]") {
		message = message[:project]
	}
	return headline{class: code, message: message}, true
}

// xunitFailure reads "Assert.Equal() Failure: why", which names no class.
func xunitFailure(s string) (headline, bool) {
	return headline{message: s}, strings.HasPrefix(s, "Assert.") && strings.Contains(s, "() Failure")
}

// phpError reads "PHP Fatal error:  why in /app/a.php on line 12", which has no exception.
func phpError(s string) (headline, bool) {
	class, message, _ := strings.Cut(strings.TrimPrefix(s, "PHP "), ": ")
	if class != "Fatal error" && class != "Parse error" && class != "Warning" {
		return headline{}, false
	}
	h := headline{class: class, message: strings.TrimSpace(message)}
	h.takeFrames()
	return h, h.frames != nil
}

// exception finds "Class: message" anywhere in s, in the ways that runtimes and loggers write it.
func exception(s string) (headline, bool) {
	if !text.ContainsAny(s, "Error", "Exception", "Failure", "Throwable") {
		return headline{}, false
	}
	var weak headline
	for next := 0; next < len(s); {
		start, end := next, nameEnd(s, next)
		next = end + 1
		class := s[start:end]
		if !isClassName(class) {
			continue
		}
		before := strings.TrimRight(s[:start], " ")
		if slices.Contains(codeWords, before[strings.LastIndexAny(before, " (")+1:]) {
			continue
		}
		h, ok := afterClass(class, within(s[:start], s[end:]), before == "" || strings.HasSuffix(before, ":") || strings.HasSuffix(before, `"`))
		h.inline = before != ""
		if ok && !h.weak {
			return h, true
		}
		// "Error: TypeError: why" names the more exact class second.
		if ok && weak.class == "" && class != "Failure" {
			weak = h
		}
	}
	return weak, weak.class != ""
}

// within cuts rest where the quotation or bracket closes that before leaves open, as when prose quotes an error.
func within(before, rest string) string {
	for _, pair := range [][2]string{{"`", "`"}, {`"`, `"`}, {"**", "**"}} {
		if end := strings.Index(rest, pair[1]); end >= 0 && strings.Count(before, pair[0])%2 == 1 && !strings.Contains(before, `":`) {
			rest = rest[:end]
		}
	}
	if end := strings.LastIndexByte(rest, ']'); end >= 0 && strings.HasSuffix(before, "[") {
		rest = rest[:end]
	}
	return rest
}

// codeWords come before a class in source code, where nothing has gone wrong yet.
var codeWords = []string{"except", "catch", "throws", "class", "raise", "new", "extends", "import", "rescue", "as", "instanceof"}

// afterClass reads the message that follows a class. With no message, the class must be leading: first in its line or clause.
func afterClass(class, rest string, leading bool) (headline, bool) {
	h := headline{class: class, weak: class == "Error" || class == "Exception" || class == "Failure"}
	if text.HasAnyPrefix(rest, " [", " (0x", "(code: ", " (2", " (1") { // a code: [ERR_X], (0x8004), (code: 0)
		if end := strings.IndexAny(rest, ")]"); end > 0 && strings.HasPrefix(rest[end+1:], ":") {
			rest = rest[end+1:]
		}
	}
	if argument, message, ok := strings.Cut(rest, "): "); ok && isDartArgument(argument) && !h.weak {
		rest = rest[len(rest)-len(message)-len(": "):]
	}
	switch {
	case rest == "" || rest == ":":
		h.weak = h.weak || !strings.Contains(class, ".")
		return h, leading || !h.weak
	case h.weak && text.HasAnyPrefix(rest, ":  ", ": \t", ":\t"): // a label in testify's table
		return h, false
	case text.HasAnyPrefix(rest, ": ", " : "):
		h.message = strings.TrimSpace(rest[2:])
	case strings.HasPrefix(rest, ") ") && !h.weak && strings.Contains(class, "Error"): // Elixir
		h.message, h.weak = rest[2:], true
	case strings.HasPrefix(rest, " (") && strings.HasSuffix(rest, "):"): // Rails
		h.message = rest[2 : len(rest)-2]
	case strings.HasPrefix(rest, "' with message '"): // PHP 5
		h.message = rest[len("' with message '"):]
	case text.HasAnyPrefix(rest, " at ", " in ") && !h.weak:
		at, ok := findLocation(rest)
		if h.message = rest; !h.takeFrames() && ok {
			h.frames = []Frame{at}
		}
		h.message = ""
		return h, h.frames != nil
	default:
		return h, false
	}
	h.takeFrames()
	return h, true
}

// isDartArgument recognises the " (index" of "RangeError (index): why".
func isDartArgument(s string) bool {
	return len(s) > 2 && strings.HasPrefix(s, " (") && nameEnd(s, 2) == len(s)
}

// takeFrames moves frames from the end of the message: PHP's place, or a stack that lost its line breaks.
func (h *headline) takeFrames() bool {
	whole := h.message
	for _, lead := range []string{" in ", " at "} {
		if i := strings.LastIndex(whole, lead); i >= 0 && strings.Contains(whole[i:], ".php") {
			place := whole[i+len(lead):]
			at, _, ok := cutLocation(place)
			if file, number, found := strings.Cut(place, " on line "); found {
				at.File = file
				at.Line, _, ok = cutNumber(number)
			}
			if ok {
				h.message, h.frames = whole[:i], []Frame{at}
				return true
			}
		}
	}
	offset := -len(" at ")
	for piece := range strings.SplitSeq(whole, " at ") {
		if offset >= 0 {
			if at, ok := atFrame(strings.TrimSpace(piece), ""); ok && at.Line > 0 && languageOf(at.File) != "" {
				if h.frames == nil {
					h.message = whole[:offset]
				}
				h.frames = append(h.frames, at)
			}
		}
		offset += len(" at ") + len(piece)
	}
	return h.frames != nil
}

// leadingType reads "Some.Type: message" or "Some::Type (message):". Only its place beside a stack shows that it is an error.
func leadingType(s string) (headline, bool) {
	end := nameEnd(s, 0)
	if !isTypeName(s[:end]) || s[:end] == "java.lang.Thread.State" {
		return headline{}, false
	}
	h, ok := afterClass(s[:end], s[end:], true)
	h.weak = true
	return h, ok
}

// nameEnd returns where the qualified name that starts at s[i] ends.
func nameEnd(s string, i int) int {
	for start := i; i < len(s); i++ {
		switch c := s[i]; {
		case text.IsWordByte(c) || c == '$':
		case i > start && (c == '.' || c == '\\') && i+1 < len(s) && text.IsWordByte(s[i+1]):
		case i > start && strings.HasPrefix(s[i:], "::") && i+2 < len(s) && text.IsWordByte(s[i+2]):
			i++
		default:
			return i
		}
	}
	return i
}

// isTypeName reports whether s is a name, qualified or not, whose last part is capitalised.
func isTypeName(s string) bool {
	last := strings.TrimLeft(s[strings.LastIndexAny(s, `.:\`)+1:], "_")
	return last != "" && text.IsUpper(last[0]) && nameEnd(s, 0) == len(s) &&
		(strings.HasPrefix(s, "Errno::") || strings.ContainsFunc(last, func(r rune) bool { return r >= 'a' }))
}

// isClassName reports whether s is named as errors are.
func isClassName(s string) bool {
	return (strings.HasSuffix(s, "Error") || strings.HasSuffix(s, "Exception") || strings.HasSuffix(s, "Failure") ||
		strings.HasSuffix(s, "Throwable")) && isTypeName(s)
}
