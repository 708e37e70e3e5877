package logs

import (
	"strings"

	"intake/internal/text"
)

// A level stands among the first few words of a line, or it is part of the message.
const maxHeader = 240

// readHeader finds a plain line's level and where its message begins. A level
// counts in capitals, in brackets, or right after the time, and only before any
// prose: "retrying after error" and "GET /ERROR" have none.
func readHeader(line string) (l level, message string, stamped bool) {
	if l, message, ok := readLetteredHeader(line); ok {
		return l, message, true
	}
	words, depth := 0, 0
	for i := 0; i < len(line) && i < maxHeader; {
		switch c := line[i]; {
		case c == '"' && depth == 0:
			return noLevel, line, stamped
		case c == '[' || c == '(':
			depth++
		case c == ']' || c == ')':
			depth = max(0, depth-1)
		case text.IsWordByte(c):
			end := i
			for end < len(line) && (text.IsWordByte(line[end]) || line[end] == '/' || line[end] == '-') {
				end++
			}
			word := line[i:end]
			if name, _, ok := strings.Cut(word, "/"); ok && depth > 0 && levelNamed(name) != noLevel && name == strings.ToUpper(name) {
				word, end = name, i+len(name) // Celery: [… ERROR/MainProcess]
			}
			if l := levelNamed(word); l != noLevel && standsAsLevel(line, i, end, words, stamped) {
				return l, afterLevel(line[end:]), stamped
			}
			switch {
			case text.HasDigit(word):
				stamped = stamped || words == 0 && isTime(line[i:], end-i)
			case depth == 0 && len(word) > 1 && !isDateWord(word) && !zones[word] && (i == 0 || line[i-1] != '.'):
				if words++; words > 3 {
					return noLevel, line, stamped
				}
			}
			i = end - 1
		}
		i++
	}
	return noLevel, line, stamped
}

func afterLevel(rest string) string {
	if strings.HasPrefix(rest, "/") {
		rest = rest[until(rest, 0, "] "):]
	}
	rest = strings.TrimLeft(rest, " \t]>:|,-*")
	if rest != "" && text.IsDigit(rest[0]) {
		rest = rest[len(processPrefix().FindString(rest[:min(len(rest), maxHeader)])):]
	}
	return untagged(rest)
}

// untagged removes the request id that Rails puts before every line.
func untagged(line string) string {
	if len(line) >= 38 && line[0] == '[' && line[37] == ']' && strings.Count(line[:37], "-") == 4 {
		return strings.TrimPrefix(line[38:], " ")
	}
	return line
}

func standsAsLevel(line string, start, end, wordsBefore int, stamped bool) bool {
	word, before, after := line[start:end], strings.TrimRight(line[:start], " "), strings.TrimLeft(line[end:], " ")
	switch {
	case strings.HasSuffix(line[:start], "/") || strings.HasSuffix(before, "=") || strings.HasPrefix(line[end:], ".") || strings.HasPrefix(after, "="):
		return false
	case text.HasAnySuffix(before, "[", "<", ":", "|") && text.HasAnyPrefix(after, "]", ">", "|"): // [error], [core:error]
		return true
	case word == strings.ToUpper(word):
		// After other words, it needs a separator: "app - ERROR - x" and "prod.ERROR: x", not "set to ERROR".
		return wordsBefore == 0 || !text.IsWordByte(before[len(before)-1]) || stamped && (wordsBefore == 1 || text.HasAnyPrefix(after, ":", "[", "- ")) && after != ""
	case stamped && strings.HasSuffix(before, "]") && strings.HasPrefix(after, ":"): // "[main] error: x"
		return true
	case wordsBefore > 0:
		return stamped && strings.HasSuffix(before, " -") && strings.HasPrefix(after, "- ")
	case text.HasAnyPrefix(line[end:], ":", "\t", "  ", " [", " -"):
		return true
	}
	// "12:00:01 error disk full", but not "12:00:01 Error rate is fine".
	return stamped && word == strings.ToLower(word)
}

// isTime reports whether text, whose first word has n bytes, begins with a date or a time of day.
func isTime(content string, n int) bool {
	return n >= 8 && text.IsDigits(content[:2]) && strings.ContainsAny(content[:n], "-/") ||
		len(content) >= 8 && content[2] == ':' && content[5] == ':' && text.IsDigits(content[:2])
}

func isDateWord(word string) bool {
	return len(word) == 3 && word[0] < 'a' && strings.Contains("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun UTC GMT", word) ||
		word == "AM" || word == "PM"
}

var (
	// processPrefix is the process and thread in a line of nginx or Spring Boot.
	processPrefix = text.LazyRegexp(`^\d+(?:#\d+: (?:\*\d+ )?| --- (?:\[[^\]]*\] )+)`)
	// letteredHeaders give the level of glog, of Jupyter and Tornado, of MongoDB before 4.4 and Telegraf, and of ESP-IDF.
	letteredHeaders = text.LazyRegexp(`^(?:([DIWEF])\d{4}(?:\d{4})? \d\d:[^\]]*\] |\[([DIWEC]) \d[^\]]*\] |\d{4}-\d\d-\d\dT\S+ ([DIWEF])(?:! | +(?:[A-Z_]+|-) +\[[^\]]*\] )|([DIWE]) \(\d+\) )`)
)

// readLetteredHeader reads a header whose level is one letter.
func readLetteredHeader(line string) (l level, message string, ok bool) {
	first, rest, _ := strings.Cut(line, " ")
	likely := len(first) > 1 && (first[0] == '[' && len(first) == 2 || text.IsDigits(first[1:])) || len(rest) > 1 && (rest[1] == ' ' || rest[1] == '!')
	likely = likely || len(first) == 1 && strings.HasPrefix(rest, "(")
	if !likely {
		return noLevel, "", false
	}
	m := letteredHeaders().FindStringSubmatch(line[:min(len(line), maxHeader)])
	if m == nil {
		return noLevel, "", false
	}
	return levelLettered((m[1] + m[2] + m[3] + m[4])[0]), line[len(m[0]):], true
}
