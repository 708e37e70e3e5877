package text

import "strings"

// admits reports whether value could be the credential of such a name.
func (k keyKind) admits(value string) bool {
	switch {
	case isPlaceholder(value):
		return false
	case k == passwordKey:
		return true
	case k == hintedKey:
		return len(value) >= shortestToken && looksGenerated(value) && !strings.Contains(value, " ")
	}
	return len(value) >= 12 && (HasDigit(value) || looksGenerated(value)) && !strings.Contains(value, " ")
}

// isPlaceholder reports whether value only stands for a credential: a variable, a path, a row of stars.
func isPlaceholder(value string) bool {
	if len(value) < 3 || strings.Trim(value, "*xX.-_#•…") == "" || strings.Contains(value, masked[:len(masked)-1]) {
		return true
	}
	if strings.IndexByte("<{[(%", value[0]) >= 0 {
		return !looksGenerated(value) || strings.ContainsAny(value, ">}] ") || strings.Contains(value, `\u003e`)
	}
	if isVariable(value) {
		return true
	}
	for _, prefix := range []string{"/", "./", "~/", "#{", "***", `\u003c`, "your", "Your", "YOUR", "http://", "https://"} {
		if strings.HasPrefix(value, prefix) && (prefix != "/" || !looksGenerated(value) || strings.Count(value, "/") > 3) {
			return true
		}
	}
	for _, word := range credentials().placeholders {
		if len(word) == len(value) && strings.EqualFold(word, value) {
			return true
		}
	}
	return false
}

// isVariable tells DB_PASSWORD, $password and ${…} from a password that starts with a dollar sign.
func isVariable(value string) bool {
	name, hasSign := strings.CutPrefix(value, "$")
	if !hasSign {
		return strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == "" && strings.Contains(value, "_")
	}
	if name[0] == '{' || name[0] == '(' {
		return true
	}
	if strings.Contains(name, "$") || looksGenerated(name) {
		return false
	}
	return !HasDigit(name) || strings.Contains(name, "_") || strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == ""
}

// isCode reports whether value starts a call, an index or a literal, given what follows it.
func isCode(value, after string) bool {
	open := strings.IndexAny(value, "([{")
	switch {
	case strings.Contains(value, "::") || strings.Contains(value, "->"):
		return true
	case open < 0:
		return strings.IndexByte("*!&", value[0]) >= 0 && !HasDigit(value) && !looksGenerated(value)
	case open == len(value)-1:
		return !looksGenerated(value)
	}
	if closing := strings.LastIndexAny(value, ")]}"); closing > open {
		return closing+1 == len(value) || strings.IndexByte(".;,?![(", value[closing+1]) >= 0
	}
	return strings.ContainsAny(after[:valueEnd(after, 0, "")], ")]}") || strings.HasPrefix(after, "'") || strings.HasSuffix(value, "(")
}

// isBareSecret tells an unquoted credential from the code or prose that could stand in its place.
// A tight assignment, key=value, is how environments, URLs and flags are written.
func isBareSecret(value, after string, tight bool) bool {
	if isCode(value, after) {
		return false
	}
	if dottedTokenBytes.skip(value, 0) < len(value) && strings.ContainsAny(value, "!@#$%^+=&") {
		return true
	}
	if strings.Contains(value, ".") && len(value) < 32 {
		return tight && HasDigit(value) || looksGenerated(value) // else a field, such as cfg.Password
	}
	if HasDigit(value) {
		return len(value) >= 4
	}
	if kindOfKey(value) != ordinaryKey && (strings.HasPrefix(after, ",") || strings.Contains(value, "_") || !tight) {
		return false // one variable given to another
	}
	endsLine := after == "" || strings.IndexByte("\r\n\\\"", after[0]) >= 0
	return tight && !strings.HasPrefix(after, ",") || endsLine && len(value) >= 8 && tokenBytes.skip(value, 0) == len(value)
}

func mentionsFold(s, word string) bool {
	for i := 0; i+len(word) <= len(s); i++ {
		if strings.EqualFold(s[i:i+len(word)], word) {
			return true
		}
	}
	return false
}
