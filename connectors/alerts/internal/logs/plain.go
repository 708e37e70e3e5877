package logs

import (
	"regexp"
	"strconv"
	"strings"

	"intake/internal/text"
)

// A level stands among the first few words of a line, or it is part of the message.
const maxHeader = 240

// readHeader finds a plain line's level and where its message begins. A level
// counts in capitals, in brackets, or right after the time, and only before any
// prose: "retrying after error" and "GET /ERROR" have none.
func readHeader(line string) (l level, message string, stamped bool) {
	if len(line) > 14 && line[5] == ' ' && line[8] == ':' && text.IsDigits(line[1:5]) { // glog: E0102 15:04:05.000 7 a.go:1] …
		if _, message, ok := strings.Cut(line, "] "); ok {
			return levelLettered(line[0]), message, true
		}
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
			case depth == 0 && len(word) > 1 && !isDateWord(word) && (i == 0 || line[i-1] != '.'):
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
	criPrefix     = text.LazyRegexp(`^\d{4}-\d\d-\d\dT\S+ (stdout|stderr) ([FP])(?: |$)`)
	dockerPrefix  = text.LazyRegexp(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{9}Z(?: |$)`)
	composePrefix = text.LazyRegexp(`^([a-z][\w.-]*)[-_]\d+ +\|(?: |$)`)
	syslogPrefix  = text.LazyRegexp(`^(?:<(\d{1,3})>)?(?:[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d|\d{4}-\d\d-\d\dT\S+) ([a-z\d][\w.-]*) ([\w./-]+)(\[\d+\])?:(?: |$)`)
	syslog5424    = text.LazyRegexp(`^<(\d{1,3})>1 \S+ (\S+) (\S+) (\S+) \S+ (?:-|(?:\[[^\]]*\])+)(?: |$)`)
)

// stripTransport removes what a container runtime or syslog put before the program's own line.
func (r *record) stripTransport() {
	head := r.text[:min(len(r.text), maxHeader)]
	first, rest, _ := strings.Cut(head, " ")
	var m []string
	match := func(pattern func() *regexp.Regexp) bool {
		m = pattern().FindStringSubmatch(head)
		return m != nil
	}
	switch {
	case text.HasAnyPrefix(rest, "stdout ", "stderr ") && match(criPrefix):
		r.stream, r.partial = r.stream+m[1], m[2] == "P"
	case strings.HasSuffix(first, ">1") && match(syslog5424), maybeSyslog(head) && match(syslogPrefix) && levelNamed(m[2])+levelNamed(m[3]) == noLevel:
		r.stream += m[2] + m[3] + m[4]
		if priority, err := strconv.Atoi(m[1]); err == nil {
			r.fallback = levelOf("", strconv.Itoa(priority%8), false)
		}
	case len(first) == len("2006-01-02T15:04:05.000000000Z") && match(dockerPrefix):
		r.prefixed = true
	case strings.HasPrefix(strings.TrimLeft(rest, " "), "|") && match(composePrefix):
		r.stream += m[0]
		r.setLabel("service", m[1])
	default:
		return
	}
	r.text = r.text[len(m[0]):]
}

// maybeSyslog lets most lines skip the pattern: a tag ends in a colon, as the third word or the fifth.
func maybeSyslog(head string) bool {
	n := 0
	for word := range strings.FieldsSeq(head) {
		if n++; n > 5 {
			break
		}
		if strings.HasSuffix(word, ":") {
			return n == 3 || n == 5
		}
	}
	return false
}
