package trace

import (
	"strings"

	"intake/internal/text"
)

// parseFrame reads s as one call of a stack, in any language but Python.
// Go and Rust name the function on the line before.
func parseFrame(s, before string) (Frame, bool) {
	for _, lead := range []string{"at ", "❯ ", "at: "} {
		if rest, ok := strings.CutPrefix(s, lead); ok {
			return atFrame(rest, before)
		}
	}
	if s[0] == '#' && len(s) > 1 && text.IsDigit(s[1]) {
		return numberedFrame(strings.TrimSpace(s[1+countDigits(s[1:]):]))
	}
	for _, parse := range []func(string) (Frame, bool){translatedFrame, elixirFrame, perlFrame, erlangFrame, haskellFrame, juliaFrame, powerShellFrame} {
		if at, ok := parse(s); ok {
			return at, true
		}
	}
	if strings.IndexByte(s, ':') < 0 {
		return Frame{}, false
	}
	bare := s
	for _, lead := range []string{"from ", "# ", "--> ", "Error Trace:"} {
		bare = strings.TrimLeft(strings.TrimPrefix(bare, lead), " \t")
	}
	if file, function, ok := cutRubyFrame(bare); ok {
		at, ok := splitLocation(file)
		at.Function = strings.TrimRight(function, "'")
		return at, ok && !strings.Contains(function, "': ")
	}
	if function, place, ok := strings.Cut(s, "@"); ok && !strings.ContainsAny(function, " \t\\") &&
		(strings.Contains(place, "://") || !strings.Contains(function, "/")) && !strings.Contains(place, " ") { // Firefox and Safari
		at, ok := splitLocation(place)
		at.Function = function
		return at, ok && languageOf(at.File) != ""
	}
	at, rest, ok := cutLocation(bare)
	if file, _, found := strings.Cut(bare, " +0x"); !ok && found && strings.Contains(file, ".go:") { // spaces in the path
		at, ok = splitLocation(file)
		rest = ""
	}
	if !ok || rest != "" && !strings.HasPrefix(rest, " +0x") && !strings.HasPrefix(rest, " fp=") {
		at, ok = jvmFrame(s) // Android's tools leave out the "at"
		return at, ok && !strings.Contains(s, " ")
	}
	if strings.HasSuffix(at.File, ".go") && len(bare) == len(s) {
		at.Function = goFunction(before)
	}
	return at, !strings.Contains(at.File, "(")
}

// cutRubyFrame splits "app.rb:12:in 'save'".
func cutRubyFrame(s string) (location, function string, ok bool) {
	location, function, ok = strings.Cut(s, ":in ")
	if !ok || function == "" || function[0] != '`' && function[0] != '\'' {
		return "", "", false
	}
	return location, function[1:], true
}

// goFunction reads "main.(*Server).handle(0x1, {0x2, 0x3})" or "created by main.run in goroutine 1".
func goFunction(s string) string {
	s = strings.TrimPrefix(s, "created by ")
	if strings.HasSuffix(s, ")") {
		s = s[:max(0, strings.LastIndexByte(s, '('))]
	}
	s, _, _ = strings.Cut(s, " in goroutine ")
	if strings.ContainsAny(s, " :") {
		return ""
	}
	return s
}

// atFrame reads what follows "at" on the JVM, in .NET, JavaScript and Rust.
func atFrame(s, before string) (Frame, bool) {
	s = strings.TrimSuffix(strings.TrimSuffix(s, " {"), ",") // Node goes on to list the error's properties
	if at, ok := jvmFrame(s); ok {
		return at, true
	}
	if at, ok := dotnetFrame(s); ok {
		return at, true
	}
	function, place := "", s
	if name, inner, ok := strings.Cut(s, " ("); ok && strings.HasSuffix(s, ")") {
		function, place = name, strings.TrimSuffix(inner, ")")
	} else if name, inner, ok := strings.Cut(s, "(/"); ok && strings.HasSuffix(s, ")") {
		function, place = name, s[len(name)+1:len(name)+1+len(inner)]
	} else if name, inner, ok := strings.Cut(s, " "); ok && !strings.Contains(inner, " ") && !strings.ContainsAny(name, `/\`) {
		function, place = name, inner
	}
	function = strings.TrimPrefix(strings.TrimPrefix(function, "async"), " ")
	if place == "native" || place == "<anonymous>" || strings.HasPrefix(place, "index ") {
		return Frame{Function: function}, true
	}
	if strings.HasPrefix(place, "eval at ") {
		place, _, _ = strings.Cut(place[strings.LastIndexByte(place, '(')+1:], ")")
	}
	at, ok := splitLocation(place)
	at.Function = function
	if number, name, found := strings.Cut(before, ": "); found && text.IsDigits(number) { // Rust
		if _, symbol, full := strings.Cut(name, " - "); full {
			name = symbol
		}
		at.Function = name
	}
	return at, ok && (languageOf(at.File) != "" || strings.ContainsAny(at.File, `/\<`) || strings.HasPrefix(at.File, "node:"))
}

// jvmFrame reads "com.acme.Cart.total(Cart.java:12)", with or without a module before it and a jar after it.
func jvmFrame(s string) (Frame, bool) {
	open := strings.IndexByte(s, '(')
	if open < 1 || s[open-1] == ' ' || !strings.Contains(firstWord(s[:open]), ".") {
		return Frame{}, false
	}
	source, _, closed := strings.Cut(s[open+1:], ")")
	at := Frame{Function: s[strings.LastIndexByte(s[:open], '/')+1 : open]}
	if source == "Native Method" || strings.HasPrefix(source, "Unknown Source") || source == "<generated>" {
		return at, true
	}
	file, number, _ := strings.Cut(source, ":")
	at.File = file
	at.Line, _, _ = cutNumber(number)
	return at, closed && isJVM(file)
}

func isJVM(file string) bool {
	language := languageOf(file)
	return language == "java" || language == "kotlin" || language == "scala" || language == "groovy" || language == "clojure"
}

// numberedFrame reads what follows "#0" in PHP, "/app/Cart.php(12): Cart->total()", or in Dart.
func numberedFrame(s string) (Frame, bool) {
	if place, call, ok := strings.Cut(s, ".php("); ok {
		number, call, ok := cutNumber(call)
		function, _, _ := strings.Cut(strings.TrimPrefix(call, "): "), "(")
		return Frame{Function: function, File: s[:len(place)+len(".php")], Line: number}, ok
	}
	if s == "{main}" || strings.HasPrefix(s, "[internal function]") {
		return Frame{}, true
	}
	if strings.Contains(s, ".dart") {
		return atFrame(s, "")
	}
	return Frame{}, false
}

// pythonFrame reads `File "app.py", line 12, in save`, IPython's "File app.py:12, in save()"
// and pytest's "app.py:12: in save".
func pythonFrame(s string) (Frame, bool) {
	if i := strings.Index(s, `File "`); i >= 0 {
		file, rest, _ := strings.Cut(s[i+len(`File "`):], `", line `)
		number, rest, ok := cutNumber(rest)
		_, function, _ := strings.Cut(rest, " in ")
		return Frame{Function: firstWord(function), File: file, Line: number}, ok
	}
	at, rest, ok := cutLocation(strings.TrimPrefix(s, "File "))
	if !ok || !strings.HasSuffix(at.File, ".py") {
		return Frame{}, false
	}
	if text.HasAnyPrefix(rest, ": in ", ", in ") {
		at.Function, _, _ = strings.Cut(rest[len(": in "):], "(")
		return at, true
	}
	return at, rest == ":"
}
