package trace

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/text"
)

func (s *scanner) readFrame(l line) bool {
	if strings.HasPrefix(l.text, "goroutine ") && strings.HasSuffix(l.text, "]:") {
		if r := s.open(headlineToFrame); r != nil && r.hasFrames() && r.kind == stackReport {
			// A dump lists every goroutine; the first with the user's code is the one that matters.
			r.ended = r.ended || slices.ContainsFunc(r.head().frames, func(f Frame) bool { return !isLibrary(f) })
			if r.idle = 0; !r.ended {
				r.head().frames = r.head().frames[:min(len(r.head().frames), maxFrames/2)]
			}
		}
		return true
	}
	f, ok := parseFrame(l.text, s.before.text)
	if !ok {
		return false
	}
	r := s.open(headlineToFrame)
	if strings.HasPrefix(l.text, "--> ") && (r == nil || r.idle > 1 || r.hasFrames()) { // a warning's or a note's place
		return true
	}
	if r != nil && (r.kind == pythonReport || r.idle > frameToFrame && len(r.head().frames) > 1 || r.kind == logReport && r.idle > 2) {
		r = nil
	}
	// The line above a stack names its error, however the class is spelt.
	if h, named := leadingType(s.before.text); named && h.message != "" && !isLabel(h.class) && (r == nil || r.head().class == "" && !r.hasFrames() && r.kind != testReport) {
		r = s.start(stackReport, h)
	}
	if r == nil {
		r = s.start(stackReport, headline{})
	}
	if r.kind == logReport {
		r.head().frames = nil
	}
	if r.kind == logReport || r.kind == testReport {
		r.kind = stackReport
	}
	r.addFrame(f)
	return true
}

func (s *scanner) readHeadline(l line) bool {
	if s.readCause(l) {
		return true
	}
	if h, ok := parseDiagnostic(l, l.text); ok {
		s.start(diagnosticReport, h)
		return true
	}
	if h, ok := parseLintRow(l.text, s.lintedFile); ok {
		s.start(diagnosticReport, h)
		return true
	}
	last := s.open(headlineToFrame)
	h, ok := parseHeadline(l.text)
	if !ok {
		// A qualified name is taken on trust until its frames come.
		h, ok = leadingType(strings.TrimPrefix(afterThread(l.text), "Uncaught "))
		ok = ok && strings.ContainsAny(h.class, `.:\`)
		h.weak = !s.afterRakeAbort()
	}
	if !ok || strings.HasPrefix(l.text, "Failure/Error:") || l.level == errorLevel && l.stamped && h.frames == nil && (h.weak || h.inline && h.message == "") {
		return false
	}
	if last != nil && last.kind == diagnosticReport && last.awaitsMessage() && last.idle == 1 {
		return false
	}
	if last != nil && last.kind == stackReport && last.continues(h) {
		return true
	}
	if last != nil && last.kind == stackReport && last.idle <= frameToFrame && last.precision() == 0 && last.hasFrames() {
		h.frames = append(last.head().frames, h.frames...) // Node shows the place before the error
	}
	outer, inner, nested := strings.Cut(h.message, " ---> ")
	h.message = outer
	r := s.start(stackReport, h)
	for nested {
		outer, inner, nested = strings.Cut(inner, " ---> ")
		if cause, ok := parseHeadline(outer); ok {
			r.addCause(cause)
		}
	}
	r.test.name = cmp.Or(r.test.name, rustThread(l.text))
	return true
}

// continues reports whether h is only more of the report's message, or the same panic told again.
func (r *report) continues(h headline) bool {
	head := r.head()
	if r.hasFrames() || head.class == "" || head.weak || r.idle > frameToFrame {
		return false
	}
	return h.class == "panic" && head.class == "panic" && h.frames == nil || h.frames == nil && h.class != head.class && h.weak && !isClassName(h.class) ||
		h.inline && h.frames == nil && !head.inline && text.ContainsAny(head.class, "Assertion", "Comparison")
}

// afterThread drops the JVM's `Exception in thread "main"`.
func afterThread(s string) string {
	if rest, ok := strings.CutPrefix(s, `Exception in thread "`); ok {
		_, s, _ = strings.Cut(rest, `" `)
	}
	return s
}

// readCause follows a chain on the JVM, in .NET, JavaScript and Ruby.
func (s *scanner) readCause(l line) bool {
	r := s.open(headlineToFrame)
	if r == nil || r.kind != stackReport {
		return false
	}
	switch {
	case strings.HasPrefix(l.text, "--- End of inner exception"):
		r.current, r.idle = max(0, r.current-1), 0
		return true
	case text.HasAnyPrefix(l.text, "Suppressed: ", "Next "):
		r.ended, r.idle = true, 0
		return true
	}
	for _, lead := range []string{"Caused by:", "[cause]:", "cause:", "--->"} {
		if rest, ok := strings.CutPrefix(l.text, lead); ok {
			rest = strings.TrimSpace(rest)
			h, named := leadingType(rest)
			if !named {
				h, named = parseHeadline(rest)
			}
			if named {
				r.addCause(h)
			}
			return named
		}
	}
	return false
}
