package text

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader yields r as valid UTF-8. It honours and drops a UTF-8 or UTF-16 byte-order mark.
func Reader(r io.Reader) io.Reader {
	return transform.NewReader(r, utf.BOMOverride(utf.UTF8.NewDecoder()))
}

// Clip cuts s to at most limit bytes, between characters.
func Clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	for limit > 0 && !utf8.RuneStart(s[limit]) {
		limit--
	}
	return s[:limit]
}

// ContainsFold reports whether names holds name in any letter case, as GitHub compares labels and repositories.
func ContainsFold(names []string, name string) bool {
	return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

// Printable makes text safe to show on one line of a terminal.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, s)
}

// OneLine trims s and replaces each run of white space with one space.
func OneLine(s string) string {
	if isOneLine(s) {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

func isOneLine(s string) bool {
	for _, r := range s {
		if (r < ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r) {
			return false
		}
	}
	return !strings.HasPrefix(s, " ") && !strings.HasSuffix(s, " ") && !strings.Contains(s, "  ")
}

// HasDigit reports whether s holds an ASCII digit.
func HasDigit(s string) bool {
	for i := range len(s) {
		if IsDigit(s[i]) {
			return true
		}
	}
	return false
}

// IsDigits reports whether s is one or more ASCII digits.
func IsDigits(s string) bool { return s != "" && strings.TrimLeft(s, "0123456789") == "" }

// HasAnyPrefix reports whether s starts with one of prefixes.
func HasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		// Most differ in the first byte, which is quicker to see.
		if n := len(prefix); n == 0 || n <= len(s) && s[0] == prefix[0] && s[:n] == prefix {
			return true
		}
	}
	return false
}

// HasAnySuffix reports whether s ends with one of suffixes.
func HasAnySuffix(s string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if at := len(s) - len(suffix); at == len(s) || at >= 0 && s[at] == suffix[0] && s[at:] == suffix {
			return true
		}
	}
	return false
}

// ContainsAny reports whether s holds one of parts.
func ContainsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// LazyRegexp compiles expr on first use, which keeps the program quick to start.
func LazyRegexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
