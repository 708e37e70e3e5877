package trace

import (
	"strconv"
	"strings"

	"intake/internal/text"
)

// languageOf names the language of a source file, or returns "" for anything else, such as a host.
func languageOf(file string) string {
	dot := strings.LastIndexByte(file, '.')
	if dot < 1 {
		return ""
	}
	switch extension := file[dot+1:]; extension {
	case "go", "java", "php", "scala", "swift", "dart", "lua", "groovy", "zig", "c":
		return extension
	case "py", "pyx":
		return "python"
	case "kt", "kts":
		return "kotlin"
	case "js", "mjs", "cjs", "jsx", "vue", "svelte", "coffee":
		return "javascript"
	case "ts", "tsx", "mts", "cts":
		return "typescript"
	case "rs":
		return "rust"
	case "rb", "rake", "erb", "haml":
		return "ruby"
	case "phtml", "phpt":
		return "php"
	case "cs", "cshtml", "razor":
		return "csharp"
	case "fs":
		return "fsharp"
	case "vb":
		return "visualbasic"
	case "cc", "cpp", "cxx", "h", "hpp", "cu", "mm":
		return "c++"
	case "ex", "exs":
		return "elixir"
	case "clj", "cljc":
		return "clojure"
	case "erl":
		return "erlang"
	case "jl":
		return "julia"
	case "ps1", "psm1":
		return "powershell"
	case "hs":
		return "haskell"
	}
	return ""
}

// cutNumber cuts a line number off the start of s.
func cutNumber(s string) (number int, rest string, ok bool) {
	n := countDigits(s)
	if n == 0 || n > 8 {
		return 0, s, false
	}
	number, _ = strconv.Atoi(s[:n])
	return number, s[n:], true
}

// cutLocation cuts a source file and its line off the start of s, in any of the forms
// a.go:1, a.go:1:2, a.cs(1,2), a.java:[1,2] and a.kt: (1, 2).
func cutLocation(s string) (at Frame, rest string, ok bool) {
	for i := 0; i < len(s) && s[i] != ' ' && s[i] != '\t' && s[i] != '"'; i++ {
		if s[i] != ':' && s[i] != '(' || languageOf(s[max(0, i-10):i]) == "" {
			continue
		}
		digits := strings.TrimLeft(s[i:], ":([")
		if strings.HasPrefix(s[i:], ": (") {
			digits = s[i+3:]
		}
		if at.Line, rest, ok = cutNumber(digits); !ok {
			continue
		}
		at.File = strings.TrimPrefix(s[:i], "file://")
		if opener := s[len(s)-len(digits)-1]; opener != ':' {
			rest = strings.TrimLeft(rest, "0123456789, ")
			if rest == "" || rest[0] != ')' && rest[0] != ']' {
				break
			}
			rest = rest[1:]
		} else if len(rest) > 1 && rest[0] == ':' && text.IsDigit(rest[1]) {
			rest = rest[1+countDigits(rest[1:]):]
		}
		return at, rest, true
	}
	return Frame{}, s, false
}

// splitLocation reads all of s as file:line or file:line:column. The file may be a URL, or hold spaces.
func splitLocation(s string) (at Frame, ok bool) {
	for range 2 {
		colon := strings.LastIndexByte(s, ':')
		number, rest, isLine := cutNumber(s[colon+1:])
		if colon < 1 || !isLine || rest != "" {
			break
		}
		s, at.Line, ok = s[:colon], number, true
	}
	at.File, _, _ = strings.Cut(withoutScheme(s), "?")
	return at, ok && strings.Trim(at.File, "0123456789.:- ") != ""
}

// withoutScheme turns a file's or a bundler's URL into the path that it stands for.
func withoutScheme(s string) string {
	if _, path, found := strings.Cut(s, "/./"); found && strings.HasPrefix(s, "webpack") {
		return s[len(s)-len(path)-len("./"):]
	}
	return strings.TrimPrefix(s, "file://")
}

// findLocation finds the first source file and line anywhere in s.
func findLocation(s string) (Frame, bool) {
	for word := range strings.FieldsSeq(s) {
		word = word[strings.LastIndexAny(strings.TrimRight(word, `"',)`), `="'`)+1:]
		if open := strings.LastIndexByte(word, '('); open >= 0 && !text.IsDigit((word + " ")[open+1]) {
			word = word[open+1:]
		}
		if at, _, ok := cutLocation(strings.TrimLeft(word, "[`<")); ok {
			return at, true
		}
	}
	return Frame{}, false
}

func baseName(file string) string { return file[strings.LastIndexAny(file, `/\`)+1:] }
