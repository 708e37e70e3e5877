package logs

import (
	"strings"

	"intake/internal/text"
)

// maxValue is how far the end of a value in brackets or single quotes is looked for.
const maxValue = 512

// namesCause reports whether the value of a pair says what went wrong, and not to whom.
func namesCause(key string) bool {
	if isAnyOf(key, "event", "code", "op", "operation", "component", "logger", "service", "type", "kind", "detail", "description") {
		return true
	}
	key = strings.ToLower(key)
	return text.HasAnySuffix(key, "err", "error", "errors", "errno", "msg", "message", "reason", "cause", "exception", "error_code", "errorcode", "error_type", "error_description") ||
		isStatusName(key)
}

// valueAfter is where the value begins, if message[i] joins a key to one: a=1, a = 'b', (a)=(b), "a": 1 or a => 1. Otherwise it is 0.
func valueAfter(message string, i int) int {
	if i == 0 {
		return 0
	}
	before, after := message[i-1], message[i+1:]
	switch {
	case message[i] == ':':
		if before == '"' || before == '\'' {
			return quotedKeyValue(message, i)
		}
		if text.HasAnyPrefix(after, ` "`, " '") && isBareMember(message[max(0, i-maxValue):i]) {
			return i + 2
		}
	case strings.HasPrefix(after, ">"):
		if value := strings.TrimPrefix(after[1:], " "); text.HasAnyPrefix(value, `"`, "'") {
			return len(message) - len(value)
		}
	case text.IsWordByte(before), before == ')' && strings.HasPrefix(after, "("):
		return i + 1
	case before == ' ' && text.HasAnyPrefix(after, ` "`, " '"):
		return i + 2
	}
	return 0
}

// quotedKeyValue reads a member of a JSON object or a Python dict. An object's own members are read in their turn.
func quotedKeyValue(message string, colon int) int {
	key := message[max(0, colon-64) : colon-1]
	opening := strings.LastIndexByte(key, message[colon-1])
	value := strings.TrimPrefix(message[colon+1:], " ")
	isMember := opening > 0 && text.HasAnySuffix(key[:opening], "{", `{\`, ",", `,\`, ", ", "{ ")
	isRecord := message[0] == '{' // with no message before them, the values are all that tells of the error
	if !isMember || isRecord || text.HasAnyPrefix(value, "{", "[{") {
		return 0
	}
	return len(message) - len(value)
}

// isBareMember reports whether s ends in a member's name without quotes, as Node, Rust and Ruby print objects.
func isBareMember(s string) bool {
	name := strings.LastIndexAny(s, " {") + 1
	return text.HasAnySuffix(s[:name], "{", "{ ", ", ") && strings.LastIndexByte(s, '{') > strings.LastIndexByte(s, '}')
}

// enclosures open and close a value.
var enclosures = [][2]string{{"'", "'"}, {"`", "`"}, {`\"`, `\"`}, {"“", "”"}, {"‘", "’"}, {"«", "»"}, {"„", "“"}, {"[", "]"}, {"(", ")"}}

func valueEnd(message string, start int) int {
	if strings.HasPrefix(message[start:], `"`) {
		for i := start + 1; i < len(message); i++ {
			switch message[i] {
			case '\\':
				i++
			case '"', '\n':
				return i + 1
			}
		}
		return len(message)
	}
	for _, marks := range enclosures {
		if !strings.HasPrefix(message[start:], marks[0]) {
			continue
		}
		for i := start + len(marks[0]); i < min(len(message), start+maxValue) && message[i] != '\n'; i++ {
			end := i + len(marks[1])
			if strings.HasPrefix(message[i:], marks[1]) && (end == len(message) || !text.IsLetter(message[end])) { // not in O'Brien
				return end
			}
		}
	}
	return until(message, start, " \t\n,;)")
}
