package logs

import (
	"regexp"
	"strconv"
	"strings"

	"intake/internal/text"
)

const (
	syslogTime = `(?:[A-Z][a-z]{2} [ \d]?\d(?: \d{4})? \d\d:\d\d:\d\d(?:\.\d+)?|\d{4}-\d\d-\d\dT\S+)`
	facilities = `(?:kern|user|mail|daemon|auth|authpriv|syslog|cron|local\d)`
)

var (
	criPrefix     = text.LazyRegexp(`^\d{4}-\d\d-\d\dT\S+ (stdout|stderr) ([FP])(?: |$)`)
	dockerPrefix  = text.LazyRegexp(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{9}Z(?: |$)`)
	composePrefix = text.LazyRegexp(`^([a-z][\w.-]*)[-_]\d+ +\|(?: |$)`)
	// managerPrefix is the process's name as PM2 and Foreman put it.
	managerPrefix = text.LazyRegexp(`^(?:\d\d:\d\d:\d\d ([\w-]+\.\d+)|(\d+\|[\w.-]+)) *\|(?: |$)`)
	syslog5424    = text.LazyRegexp(`^<(\d{1,3})>1 \S+ (\S+) (\S+) (\S+) \S+ (?:-|(?:\[[^\]]*\])+)(?: |$)`)
	// syslogPrefix gives the priority, the host, BusyBox's level, the tag and the process.
	syslogPrefix = text.LazyRegexp(`^(?:<(\d{1,3})>)?` + syslogTime + ` (?:(\w[\w.:-]*\w|\w) )??(?:` + facilities + `\.(\w+) )?([\w./@-]+(?:\([\w./:-]+\))?)(\[\d+\])?:(?: |$)`)
	// logcatPrefix gives the process, the level and the tag, in the threadtime format or else in brief, time or Android Studio's.
	logcatPrefix = text.LazyRegexp(`^(?:(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d{3,} +(\d+ +\d+) ([VDIWEFA]) ([^:]*?) *|` +
		`(?:(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d{3,} (\d+-\d+/\S+ )?)?([VDIWEFA])/([\w.$-]+) *(\( *\d+\))?):(?: |$)`)
	// phpPrefix is the time that PHP's error log and its built-in server put before its own messages.
	phpPrefix = text.LazyRegexp(`^(\[[^\]]*\d\d:\d\d:\d\d[^\]]*\] )PHP `)
	// fpmPrefix is what PHP-FPM puts before a worker's message, at a level of its own.
	fpmPrefix = text.LazyRegexp(`^(?:\[[^\]]*\] WARNING: \[pool [^\]]*\] child \d+ said into stderr: ")?NOTICE: PHP message: `)
)

// stripTransport removes what a container runtime, a process manager, syslog, logcat or PHP put before the program's own line.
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
	case strings.HasSuffix(first, ">1") && match(syslog5424):
		r.stream += m[2] + m[3] + m[4]
		r.setPriority(m[1])
	case maybeSyslog(head) && match(syslogPrefix) && isSyslogHeader(m):
		r.stream += m[2] + m[4] + m[5]
		r.setPriority(m[1])
		r.fallback = max(r.fallback, levelNamed(m[3]))
	case maybeLogcat(head) && match(logcatPrefix):
		r.tag = m[3] + m[6]
		r.stream += m[1] + m[4] + m[7] + r.tag
		r.level = levelLettered((m[2] + m[5])[0])
	case strings.Contains(head, "NOTICE: PHP message: ") && match(fpmPrefix):
		if strings.Contains(m[0], `"`) && len(r.text) > len(m[0]) {
			r.text = strings.TrimSuffix(r.text, `"`)
		}
	case strings.HasPrefix(head, "[") && strings.Contains(head, "] PHP ") && match(phpPrefix):
		m = m[1:]
	case len(first) == len("2006-01-02T15:04:05.000000000Z") && match(dockerPrefix):
		r.prefixed = true
	case strings.HasPrefix(strings.TrimLeft(rest, " "), "|") && match(composePrefix):
		r.stream += m[0]
		r.setLabel("service", m[1])
	case strings.Contains(head, "|") && match(managerPrefix):
		r.stream, r.prefixed = r.stream+m[1]+m[2], m[1] != ""
	default:
		return
	}
	r.text = r.text[len(m[0]):]
}

func (r *record) setPriority(digits string) {
	if priority, err := strconv.Atoi(digits); err == nil {
		r.fallback = levelOf("", strconv.Itoa(priority%8), false)
	}
}

// isSyslogHeader tells "WEB01 sshd:" in a match of syslogPrefix from the beginning of a message, such as "Caused by:".
func isSyslogHeader(m []string) bool {
	host, tag, onlySyslogs := m[2], m[4], m[1]+m[3]+m[5] != ""
	switch {
	case levelNamed(tag) != noLevel || levelNamed(host) != noLevel:
		return false
	case onlySyslogs || host == "":
		return onlySyslogs
	case !text.IsUpper(host[0]):
		return true
	}
	isWord := strings.TrimRight(host[1:], "abcdefghijklmnopqrstuvwxyz") == ""
	hasSyslogsTime := text.IsUpper(m[0][0])
	return (hasSyslogsTime || !isWord) && !text.HasAnySuffix(tag, "Error", "Exception")
}

// maybeSyslog lets most lines skip the pattern: a tag ends in a colon, among the first few words.
func maybeSyslog(head string) bool {
	end := strings.Index(head, ": ")
	if end < 0 && strings.HasSuffix(head, ":") {
		end = len(head)
	}
	return end > len("Jan 2 15:04:05") && strings.Count(head[:end], " ") <= 7
}

func maybeLogcat(head string) bool {
	return len(head) > 18 && (head[2] == '-' && head[14] == '.' || head[4] == '-' && head[10] == ' ') || len(head) > 2 && head[1] == '/'
}
