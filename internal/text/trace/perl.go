package trace

import (
	"strings"

	"intake/internal/text"
)

// isPerl is apart from languageOf, because a host's name may end in .pl too.
func isPerl(file string) bool { return text.HasAnySuffix(file, ".pl", ".pm", ".t", ".cgi", ".psgi") }

// cutPerlPlace cuts " at cart.pl line 2" from s, and returns what stands on each side.
func cutPerlPlace(s string) (before string, at Frame, after string, ok bool) {
	if !strings.Contains(s, "line ") {
		return "", Frame{}, "", false
	}
	start := strings.LastIndex(s, " at ")
	if start < 1 {
		return "", Frame{}, "", false
	}
	file, number, _ := strings.Cut(s[start+len(" at "):], " line ")
	line, after, ok := cutNumber(number)
	at = Frame{File: file, Line: line, library: text.ContainsAny(file, "/perl5/", "/share/perl", "site_perl", "vendor_perl")}
	return s[:start], at, after, ok && isPerl(file)
}

// perlError reads what die prints: "why at cart.pl line 2.", perhaps with the line of input that was being read.
func perlError(s string) (headline, bool) {
	message, at, after, ok := cutPerlPlace(s)
	ok = ok && (after == "." || text.HasAnyPrefix(after, ", <", ", near ", " during global"))
	if !ok {
		return headline{}, false
	}
	return headline{message: message, frames: []Frame{at}}, true
}

// perlFrame reads Carp's "main::total(1, 2) called at cart.pl line 3". The place is the caller's, so it has no function.
func perlFrame(s string) (Frame, bool) {
	call, at, _, ok := cutPerlPlace(s)
	return at, ok && strings.HasSuffix(call, " called")
}
