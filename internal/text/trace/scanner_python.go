package trace

import (
	"strings"

	"intake/internal/text"
)

// readPython reads tracebacks and pytest's reports, whose frames come before the error.
func (s *scanner) readPython(l line) bool {
	if text.HasAnyPrefix(l.text, "During handling of the above exception", "The above exception was the direct cause") {
		s.pythonChained = true
		return true
	}
	if strings.Contains(l.text, "Traceback (most recent call last)") {
		s.startPython()
		return true
	}
	r := s.open(testToHeadline)
	if r != nil && r.kind != pythonReport {
		r = nil
	}
	if f, ok := pythonFrame(l.text); ok {
		if r == nil || r.ended {
			r = s.startPython()
		}
		r.addFrame(f)
		return true
	}
	if s.readPytest(l, r) {
		return true
	}
	if r == nil || r.ended || r.idle > 2*frameToFrame || !r.hasFrames() {
		return false
	}
	// Source lines are indented, unless the paste lost that; then only an error's name tells them apart.
	end := nameEnd(l.text, 0)
	class, rest := l.text[:end], l.text[end:]
	named := isTypeName(class) && (isClassName(class) || l.indent == 0 || l.indent < s.before.indent) ||
		strings.Contains(class, ".") && rest != "" && l.indent == 0
	if named && (rest == "" || rest == ":" || strings.HasPrefix(rest, ": ")) {
		r.head().class, r.head().message = class, strings.TrimLeft(rest, ": ")
		r.ended, r.idle = true, 0
		return true
	}
	if h, ok := exception(l.text); ok && h.message != "" && l.indent == 0 { // behind a prefix that is not known
		r.head().class, r.head().message = h.class, h.message
		r.ended, r.idle = true, 0
	}
	return r.ended || l.indent > 0
}

// startPython begins a traceback, which wraps the one before when they are chained.
func (s *scanner) startPython() *report {
	r, chained := s.open(testToHeadline), s.pythonChained
	s.pythonChained = false
	if r == nil || r.kind != pythonReport || !chained {
		return s.start(pythonReport, headline{})
	}
	r.chain = append([]headline{{}}, r.chain[:min(len(r.chain), maxChain-1)]...)
	r.ended, r.idle = false, 0
	return r
}

// readPytest reads "E   KeyError: 'id'", and "app.py:12: KeyError", which follows it.
func (s *scanner) readPytest(l line, r *report) bool {
	if at, rest, ok := cutLocation(l.text); ok && strings.HasSuffix(at.File, ".py") && isTypeName(strings.TrimPrefix(rest, ": ")) {
		if r == nil {
			r = s.startPython()
		}
		if r.addFrame(at); r.head().class == "" {
			r.head().class = rest[len(": "):]
		}
		r.ended = true
		return true
	}
	said, ok := strings.CutPrefix(l.text, "E  ")
	if !ok {
		return false
	}
	if r == nil || s.pythonChained {
		r = s.startPython()
	}
	if r.idle = 0; !r.ended {
		h, named := leadingType(strings.TrimSpace(said))
		if !named {
			h = headline{message: strings.TrimSpace(said)}
		}
		r.head().class, r.head().message, r.ended = h.class, h.message, true
	}
	return true
}
