package trace

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/text"
)

// longestLine is how much of a line is searched for a class, a frame or a test.
const longestLine = 4096

// line is one line of input, without what loggers, CI systems and Markdown put before it.
type line struct {
	text   string
	indent int // white space between the prefix and text
	// stamped is set when the prefix had a time; level is its log level, if any.
	stamped bool
	level   level
	caller  Frame // where the logger says it was called
}

type level uint8

const (
	noLevel level = iota
	belowError
	errorLevel
)

func parseLevel(word string) level {
	switch word {
	case "ERROR", "ERR", "ERRO", "FATAL", "FATA", "FTL", "CRITICAL", "CRIT", "SEVERE", "PANIC", "DPANIC", "ALERT", "EMERG", "EMERGENCY":
		return errorLevel
	case "TRACE", "DEBUG", "DBG", "INFO", "INF", "INFORMATION", "NOTICE", "WARN", "WRN", "WARNING":
		return belowError
	}
	return noLevel
}

func newLine(raw string) line {
	if strings.IndexByte(raw, '\x1b') >= 0 {
		raw = ansi.Strip(raw)
	}
	var l line
	rest := strings.TrimRight(strings.TrimSuffix(strings.Trim(raw, "\uFEFF\r"), "```"), " \t")
	if _, after, found := strings.Cut(rest, "```"); found {
		rest, _, _ = strings.Cut(after, "```")
	} else if strings.HasPrefix(rest, "`") {
		rest = strings.TrimSuffix(rest, "`")
	}
	// `gh run view --log` puts the job and the step before the time.
	if i := strings.Index(rest, "\t20"); i > 0 && strings.Count(rest[:i], "\t") == 1 && timeLength(rest[i+1:]) > 0 {
		rest = rest[i+1:]
	}
	for range 12 {
		l.text = strings.TrimLeft(rest, " \t\u00a0`")
		l.indent = len(rest) - len(l.text)
		n := l.prefixLength(l.text)
		if n == 0 {
			break
		}
		rest = strings.TrimPrefix(l.text[n:], " ")
	}
	return l
}

// Unstamped is a log line without its time, level and process, which differ from one occurrence to the next.
func Unstamped(raw string) string {
	l := newLine(raw)
	if !l.stamped {
		return ansi.Strip(raw)
	}
	if source, message, found := strings.Cut(l.text, "ERROR:"); found && len(source) < 80 && message != "" {
		return message
	}
	return l.text
}

// prefixLength measures one piece of prefix at the start of s, and notes what it says.
func (l *line) prefixLength(s string) int {
	if s == "" {
		return 0
	}
	if n := timeLength(s); n > 0 {
		l.stamped = true
		return n
	}
	if end := 1 + countDigits(s[1:]); s[0] == '<' && end > 1 && strings.HasPrefix(s[end:], ">") { // syslog's priority
		return end + 1
	}
	if s[0] == '[' || s[0] == '(' || strings.HasPrefix(s, "##[") {
		return l.bracketLength(s)
	}
	n := 0
	for n < len(s) && n < 120 && s[n] != ' ' && s[n] != '\t' && s[n] != '|' {
		n++
	}
	word, rest := s[:n], strings.TrimLeft(s[n:], " \t")
	switch {
	case s[0] == '|', s[0] == '>' && n < 4: // a column's rule, or a quotation
		return 1
	case strings.HasPrefix(rest, "| ") || rest == "|": // Compose's service name
		l.level = max(l.level, parseLevel(word))
		return len(s) - len(rest) + 1
	case strings.HasPrefix(s, "ERROR in "): // webpack's own words
		return 0
	case l.stamped && l.level == noLevel && strings.HasPrefix(s[n:], "\t") && parseLevel(strings.ToUpper(word)) != noLevel: // zap's console
		l.level = parseLevel(strings.ToUpper(word))
		return n
	case word == "npm" && strings.HasPrefix(rest, "ERR!"):
		return len("npm ERR!")
	case s[0] == '#' && text.IsDigits(word[1:]) && isElapsed(rest): // a Docker build step
		return len(s) - len(rest) + strings.IndexByte(rest+" ", ' ')
	case len(word) == 5 && strings.IndexByte("EFWI", s[0]) >= 0 && text.IsDigits(word[1:]) && timeLength(rest) > 0:
		return l.glogLength(s)
	case strings.HasPrefix(s, "E/") && strings.Contains(s[:min(len(s), 50)], ": "): // logcat, brief
		return strings.Index(s, ": ") + 1
	case (word == "E," || word == "F,") && strings.HasPrefix(rest, "["): // Ruby's Logger
		return n
	}
	if lv := parseLevel(strings.TrimSuffix(word[strings.LastIndexByte(word, '.')+1:], ":")); lv != noLevel &&
		(l.stamped && l.level == noLevel || timeLength(strings.TrimPrefix(rest, "[")) > 0) {
		l.level = lv
		return n
	}
	if !l.stamped {
		return 0
	}
	return l.sourceLength(s, word, rest)
}

// sourceLength measures the process, thread or logger that follows a time.
func (l *line) sourceLength(s, word, rest string) int {
	second, _, _ := strings.Cut(rest, " ")
	switch {
	case word == "-" || word == "--" || word == "---" && strings.HasPrefix(rest, "[") || word == ":":
	case text.HasAnyPrefix(word, "pid=", "tid="):
	case word == "UTC" || word == "AM" || word == "PM":
	case len(word) <= 4 && strings.HasSuffix(word, "T") && word == strings.ToUpper(word) && strings.HasPrefix(rest, "["): // a time zone
	case (word == "stderr" || word == "stdout") && second == "F": // a container's log file
		return len(word) + 2
	case text.IsDigits(word) && (text.IsDigits(second) || second == "---" || len(second) == 1):
	case word == "E" && strings.Contains(rest[:min(len(rest), 40)], ": ") && rest == s[2:]: // logcat
		return strings.Index(s, ": ") + 1
	case strings.HasSuffix(word, "]:") && !strings.HasPrefix(word, "error["): // app[web.1]:
	case strings.HasSuffix(second, "]:") && second[0] != '[' && l.level == noLevel && !isClassName(word): // syslog's host
	case l.level == noLevel && strings.HasPrefix(rest, "- ") && parseLevel(firstWord(rest[2:])) != noLevel:
	case l.level == noLevel && parseLevel(strings.TrimSuffix(second, ":")) != noLevel:
	case l.level != noLevel && (second == "-" || second == ":") && !isClassName(word):
	case l.level != noLevel && strings.HasPrefix(s[len(word):], "|"):
	default:
		if at, after, ok := cutLocation(word); ok && after == "" && l.level != noLevel && rest != "" {
			l.caller = at
			break
		}
		return 0
	}
	return len(word)
}

// bracketLength measures a tag such as [ERROR], [main], [app.py:12] or (Worker pid=7).
func (l *line) bracketLength(s string) int {
	closer := byte(']')
	if s[0] == '(' {
		closer = ')'
	}
	end := strings.IndexByte(s[:min(len(s), 80)], closer)
	if end < 0 {
		return 0
	}
	inner := strings.TrimSpace(strings.TrimLeft(s[:end], "#[("))
	if closer == ')' && !strings.Contains(inner, "pid=") && !strings.HasPrefix(inner, "node:") ||
		inner == "cause" || strings.HasPrefix(inner, "FAIL") || isClassName(strings.TrimSuffix(firstWord(inner), ":")) ||
		s[0] != '#' && end+1 < len(s) && strings.IndexByte(" \t:[", s[end+1]) < 0 {
		return 0
	}
	l.stamped = l.stamped || timeLength(inner) > 0
	if lv := parseLevel(strings.ToUpper(inner[strings.LastIndexByte(inner, ' ')+1:])); lv != noLevel {
		l.level = lv
	} else if at, after, ok := cutLocation(inner); ok && after == "" {
		l.caller = at
	}
	if strings.HasPrefix(s[end+1:], ":") {
		end++
	}
	return end + 1
}

// glogLength measures "E0517 15:04:22.619776 2992 file.go:271]".
func (l *line) glogLength(s string) int {
	head, _, found := strings.Cut(s, "] ")
	if !found {
		return 0
	}
	l.stamped, l.level = true, belowError
	if s[0] == 'E' || s[0] == 'F' {
		l.level = errorLevel
	}
	l.caller, _, _ = cutLocation(head[strings.LastIndexByte(head, ' ')+1:])
	return len(head) + 1
}

// timeLength measures a date or a time of day at the start of s.
func timeLength(s string) int {
	start := 0
	if len(s) > 12 && s[3] == ' ' && s[0] >= 'A' && s[0] <= 'S' && strings.Contains("JanFebMarAprMayJunJulAugSepOctNovDec", s[:3]) {
		if start = 7; s[5] == ' ' {
			start = 6
		}
	}
	if start >= len(s) || !text.IsDigit(s[start]) {
		return 0
	}
	n, marks := start, 0
	for ; n < len(s) && (text.IsDigit(s[n]) || strings.IndexByte("-/:.,TZ+", s[n]) >= 0); n++ {
		if s[n] == '-' || s[n] == '/' || s[n] == ':' {
			marks++
		}
	}
	if n < len(s) && s[n] != ' ' && s[n] != '\t' && s[n] != '|' {
		if len(s) > 12 && s[2] == '-' && s[6] == '-' && s[11] == ' ' && text.IsDigits(s[7:11]) { // 15-Jan-2025
			return 11
		}
		return 0
	}
	if monthAndDay := n == 5 && s[2] == '-' && len(s) > 8 && s[8] == ':'; marks < 2 && !monthAndDay {
		return 0
	}
	return n
}

// isElapsed reports whether s starts with seconds such as 12.34.
func isElapsed(s string) bool {
	whole, fraction, _ := strings.Cut(firstWord(s), ".")
	return text.IsDigits(whole) && text.IsDigits(fraction)
}

func firstWord(s string) string {
	word, _, _ := strings.Cut(s, " ")
	return word
}

func countDigits(s string) int {
	n := 0
	for n < len(s) && text.IsDigit(s[n]) {
		n++
	}
	return n
}
