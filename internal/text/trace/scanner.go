package trace

import (
	"cmp"
	"strings"

	"intake/internal/text"
)

// How many other lines may come between two parts of one report.
const (
	headlineToFrame = 40 // room for a diff or a listing
	frameToFrame    = 4
	testToHeadline  = 80 // pytest prints the test's source first
)

// scanner gathers lines into reports.
type scanner struct {
	depth   int
	reports []*report
	before  line // the last line that was not blank
	skip    int  // lines that were read ahead

	inFailureList bool
	lintedFile    string
	// pythonChained is set between two tracebacks of one chain.
	pythonChained bool
}

// open returns the last report, unless more than limit lines have passed it by.
func (s *scanner) open(limit int) *report {
	if n := len(s.reports); n > 0 && s.reports[n-1].idle <= limit && s.reports[n-1].record == nil {
		return s.reports[n-1]
	}
	return nil
}

// expectsMore reports whether the next line may matter though it has no clue.
func (s *scanner) expectsMore() bool {
	r := s.open(headlineToFrame)
	return s.inFailureList || s.skip > 0 || s.afterRakeAbort() || r != nil && (r.idle <= frameToFrame || r.kind != logReport && !r.ended && !r.hasFrames() && r.precision() > 0) ||
		r != nil && r.kind == pythonReport && !r.ended
}

// afterRakeAbort reports whether this is the line on which Rake says why it stopped.
func (s *scanner) afterRakeAbort() bool { return strings.HasSuffix(s.before.text, "rake aborted!") }

// start begins a report. One that so far only names a failing test becomes that report.
func (s *scanner) start(kind reportKind, h headline) *report {
	r := &report{kind: kind, chain: []headline{h}}
	last := s.open(testToHeadline)
	if last != nil && kind != logReport && (last.kind == testReport || !last.hasFrames() || last.kind == diagnosticReport && h.class == "panic") {
		r.test = last.test
		if last.kind == testReport || last.precision() <= 1 && last.kind != logReport || h.class == "panic" && last.test.name != "" {
			*last = *r
			return last
		}
	}
	s.reports = append(s.reports, r)
	return r
}

// read takes one line; following is the text after it.
func (s *scanner) read(l line, following string) {
	if s.skip > 0 {
		s.skip--
		return
	}
	if l.text == "" {
		return
	}
	if n := len(s.reports); n > 0 {
		s.reports[n-1].idle++
	}
	if !s.readRecord(l) {
		l.text = text.Clip(l.text, longestLine)
		if !s.readTest(l, following) && !s.readPython(l) && !s.readFrame(l) && !s.readHeadline(l) {
			s.readOther(l)
		}
	}
	s.before = l
}

func (s *scanner) readRecord(l line) bool {
	if !looksLikeRecord(l.text) {
		return false
	}
	if nextClue(l.text) < 0 {
		return true
	}
	signal := parseRecord(l.text, s.depth)
	if signal != nil {
		s.reports = append(s.reports, &report{record: signal})
	}
	return signal != nil || l.text[0] == '{'
}

// readOther takes a line that is a log's, a message on a line of its own, or nothing of interest.
func (s *scanner) readOther(l line) {
	if languageOf(l.text) != "" && !strings.Contains(l.text, " ") {
		s.lintedFile = l.text
	}
	r := s.open(frameToFrame)
	if r != nil && r.head().class == "panic" && !r.hasFrames() { // the end of an older Rust panic's message
		if end := strings.LastIndex(l.text, "', "); end >= 0 {
			if at, _, ok := cutLocation(l.text[end+len("', "):]); ok {
				r.addFrame(at)
			}
		}
	}
	if s.afterRakeAbort() {
		h, named := leadingType(l.text)
		if !named {
			h = headline{message: l.text}
		}
		s.start(logReport, h)
		return
	}
	if r != nil && r.kind != pythonReport && r.awaitsMessage() && (!l.stamped || l.level == noLevel) {
		h := r.head()
		h.message = explanation(l.text)
		if named, ok := leadingType(l.text); ok && r.kind == testReport && named.message == "" && len(named.class) > len("Message") && !isLabel(named.class) {
			*h = named
		}
		return
	}
	if h, ok := parseErrorLine(l, l.text); ok {
		s.start(logReport, h)
	}
}

// awaitsMessage reports whether the next plain line says what went wrong.
func (r *report) awaitsMessage() bool {
	h := r.head()
	switch {
	case h.message != "":
		return false
	case r.kind == testReport:
		return r.test.why == "" && (r.test.at.File == "" || r.test.at.Line > 0)
	case r.kind == diagnosticReport:
		return true
	}
	return h.class != "" && h.class != "DATA RACE" && (len(h.frames) == 0 || h.class == "panic" && len(h.frames) == 1)
}

func isLabel(word string) bool {
	return word == "Expected" || word == "Received" || word == "Actual" || word == "Failures"
}

// best returns the most precise report, and of equals the first.
func (s *scanner) best() *Signal {
	var best *report
	most := 0
	for _, r := range s.reports {
		if p := r.precision(); p > most {
			best, most = r, p
		}
	}
	if best == nil {
		return nil
	}
	signal := best.signal()
	for _, r := range s.reports {
		signal.Test = cmp.Or(signal.Test, r.test.name)
		// An issue form may ask for the error and its stack in separate boxes.
		if signal.Class == "" && signal.Message == "" && r.record == nil && r.kind == stackReport && r.precision() > 0 && !r.hasFrames() {
			signal.Class, signal.Message = r.chain[0].class, firstLine(r.chain[0].message)
		}
	}
	return signal
}
