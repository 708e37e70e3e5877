package logs

import (
	"cmp"
	"strings"
	"time"

	"intake/internal/text"
)

const (
	// maxKeptLine bounds a line within an entry.
	maxKeptLine = 8 << 10
	// An overlong entry keeps this much of its beginning and of its end, where the cause is.
	maxKeptHalf = 16 << 10
	// maxPending is how many lines of prose may lie between an error and its frames.
	maxPending = 10
)

// line is one line of a record, with what its header says.
type line struct {
	text, message string
	shape         shape
	level         level
	// headed is set when a logger began an entry here, with a level or a time.
	headed bool
	// own is set when the level is a field of the line's own record.
	own bool
	// tagged is set on a line of logcat.
	tagged bool
}

func readLine(r *record, text string) line {
	text = untagged(text)
	l := line{text: text, message: text, shape: shapeOf(text), tagged: r.tag != ""}
	if l.tagged {
		if l.level, l.own = r.level, true; l.shape == prose {
			l.message = r.tag + ": " + text
		}
		return l
	}
	if l.shape == prose || l.shape == frame && isPadded(text) {
		l.level, l.message, l.headed = readHeader(text)
		if l.level == noLevel && l.headed {
			l.level = pairedLevel(text)
		}
		if l.level == noLevel && r.prefixed {
			l.level, l.message, _ = readHeader("00:00:00 " + text)
			l.message = strings.TrimPrefix(l.message, "00:00:00 ")
		}
		if l.headed = l.headed || l.level != noLevel; l.headed {
			l.shape = prose
		}
		if l.level >= failure && strings.Contains(l.message, ":in ") && isCall(l.message) {
			return line{text: l.message, shape: frame} // Rails may log a backtrace by itself
		}
	}
	if r.level != noLevel {
		l.level, l.own = r.level, true
		l.headed = l.headed || l.shape == frame && isPadded(text)
	} else if l.level == noLevel && (r.fallback >= failure || l.shape == prose) {
		l.level = r.fallback
	}
	return l
}

// isPadded tells a logger's alignment, as in " INFO ready", from a trace's indentation.
func isPadded(content string) bool {
	if content[0] != ' ' {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimLeft(content, " "), " ")
	return !text.HasAnyPrefix(content, "  ", " at ", " ---", " ...") || word == strings.ToUpper(word) && levelNamed(word) != noLevel
}

// pairedLevel reads level=error after a plain time.
func pairedLevel(text string) level {
	_, rest, _ := strings.Cut(text[:min(len(text), maxHeader)], " level=")
	name, _, _ := strings.Cut(rest, " ")
	return levelNamed(strings.Trim(name, `"`))
}

// entry is one thing that a program logged.
type entry struct {
	first   line
	labels  map[string]string
	details string
	offset  int64
	touched time.Time
	serial  int

	head, tail         []string
	headSize, tailSize int
	cut                bool
	// pending lines belong to the entry only if a trace goes on after them.
	pending []string

	// raised is the line that names the exception, if there is one yet.
	raised                        string
	hasFrames, inTraceback, fatal bool
	last                          shape
}

func newEntry(r *record, l line, offset int64) *entry {
	e := &entry{first: l, labels: r.labels, details: r.details, offset: offset}
	e.append(l.text, l.shape)
	return e
}

// takes adds l to the entry if it belongs there.
func (e *entry) takes(l line) bool {
	if l.headed || l.own && l.level != e.first.level {
		return false
	}
	traced := e.raised != "" || e.inTraceback
	belongs := false
	switch l.shape {
	case blank:
		if len(e.pending) > 0 {
			return true
		}
		belongs = true
	case frame, link:
		belongs = true
	case traceback:
		belongs = e.last == link || !traced && e.announces() || strings.HasPrefix(e.first.text, "Exception in thread") && !e.hasFrames
	case exception:
		belongs = e.inTraceback || !traced && (l.level == noLevel || l.tagged) && e.announces()
	case prose:
		belongs = e.inTraceback && e.hasFrames || e.isAndroidCrash() && e.raised == ""
		if !belongs && l.level == noLevel && (e.first.level != noLevel || traced) && len(e.pending) < maxPending {
			e.pending = append(e.pending, l.text)
			return true
		}
	}
	if !belongs {
		return false
	}
	for _, text := range e.pending {
		e.keep(text)
	}
	e.pending = nil
	e.append(l.text, l.shape)
	return true
}

func (e *entry) isAndroidCrash() bool { return strings.HasPrefix(e.first.text, "FATAL EXCEPTION: ") }

// announces reports whether a trace that begins now is this entry's.
func (e *entry) announces() bool {
	if e.first.level == noLevel {
		return false
	}
	return e.first.level >= failure || len(e.pending) == 0 && isHandled(e.first.level, e.first.message)
}

func (e *entry) append(text string, s shape) {
	switch {
	case s == traceback:
		e.inTraceback = true
	case e.inTraceback && (s == prose || s == exception):
		e.inTraceback, e.raised = false, text
	case s == frame:
		e.hasFrames = true
	case s == crash, s == exception, s == link && strings.HasPrefix(text, "goroutine ") && e.first.shape == prose:
		e.raised, e.fatal = cmp.Or(e.raised, text), e.fatal || s == crash
	}
	if s != blank {
		e.last = s
	}
	e.keep(text)
}

func (e *entry) keep(line string) {
	if len(line) > maxKeptLine {
		line = strings.Clone(text.Clip(line, maxKeptLine))
	}
	if e.headSize < maxKeptHalf {
		e.head, e.headSize = append(e.head, line), e.headSize+len(line)+1
		return
	}
	e.tail, e.tailSize = append(e.tail, line), e.tailSize+len(line)+1
	for e.tailSize > maxKeptHalf {
		e.tail, e.tailSize, e.cut = e.tail[1:], e.tailSize-len(e.tail[0])-1, true
	}
}

func (e *entry) text() string {
	lines := e.head
	if e.cut {
		lines = append(lines, "\t...")
	}
	return strings.TrimRight(strings.Join(append(lines, e.tail...), "\n"), "\n")
}

// below is the first line under the first that says something.
func (e *entry) below() string {
	for _, lines := range [][]string{e.head[1:], e.pending} {
		for _, line := range lines {
			if line = strings.TrimSpace(line); line != "" {
				return line
			}
		}
	}
	return ""
}

// headline is the line that says what went wrong.
func (e *entry) headline() string {
	message := strings.TrimSpace(e.first.message)
	switch {
	case e.first.shape == traceback, e.first.level == noLevel && !strings.HasPrefix(e.raised, "goroutine "):
		return cmp.Or(strings.TrimSpace(e.raised), message, e.below())
	case e.isAndroidCrash():
		return cmp.Or(e.raised, message)
	case message == "":
		return cmp.Or(strings.TrimSpace(e.raised), e.below())
	case e.raised == "" && strings.HasSuffix(message, "]") && !strings.Contains(message, " "):
		return strings.TrimSpace(message + " " + e.below()) // .NET puts the message under its category
	}
	return message
}

// isError is false for frames whose beginning was never seen: that was counted where it stood.
func (e *entry) isError() bool {
	if e.first.shape == frame || e.first.shape == link || e.first.shape == blank && e.raised == "" {
		return e.first.level >= failure && e.details != "" && e.headline() != ""
	}
	if e.first.level != noLevel {
		return e.first.level >= failure && (strings.TrimSpace(e.first.message) != "" || e.below() != "")
	}
	return e.raised != "" || e.inTraceback && e.hasFrames || e.hasFrames && e.namesException()
}

// namesException is for "12:00:01 TypeError: …" and "pkg.NotFound: …" above frames.
func (e *entry) namesException() bool {
	return len(e.head) > 1 && strings.HasPrefix(strings.TrimLeft(e.head[len(e.head)/2], " \t"), "at ") ||
		strings.Contains(e.first.text, ": System.") && strings.Contains(e.first.text, "Exception") // .NET's "Unhandled exception" in another language
}
