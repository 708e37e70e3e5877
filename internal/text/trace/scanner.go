package trace

import (
	"cmp"
	"slices"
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

// expectsMore reports whether the next line may matter though it has no marker.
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
	if l.text == "" || l.text == haskellStack {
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
	if nextMarker(l.text) < 0 {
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
	if isUnderItsMessage(l.text) && (r == nil || !r.hasFrames()) {
		s.start(diagnosticReport, headline{message: s.before.text, frames: []Frame{f}})
		return true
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
	if died, isPerl := perlError(l.text); isPerl {
		if named, ok := leadingType(died.message); ok && isClassName(named.class) {
			died.class, died.message = named.class, named.message
		}
		s.start(diagnosticReport, died)
		return true
	}
	if raised, isLua := luaError(l.text); isLua {
		s.start(diagnosticReport, raised)
		return true
	}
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
	case endsInnerException(l.text):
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

func (s *scanner) readTest(l line, following string) bool {
	if text.HasAnyPrefix(l.text, "at ", `File "`) { // the commonest lines need not meet every runner's pattern
		return false
	}
	if text.HasAnyPrefix(l.text, "--- PASS", "--- SKIP") { // what it logged was no failure
		s.reports = s.reports[:s.goTestOutput()]
		return true
	}
	if text.HasAnyPrefix(l.text, "=== RUN", "=== CONT", "=== NAME") {
		if r := s.open(testToHeadline); r != nil {
			r.idle = testToHeadline
		}
		return true
	}
	s.inFailureList = s.inFailureList || opensFailureList(l.text)
	test, ok := parseFailedTest(l.text)
	if !ok {
		if test.name, s.skip = numberedTest(l.text, following, s.inFailureList); test.name == "" {
			return false
		}
	}
	// With -v, a Go test's output comes before its verdict.
	for _, r := range s.reports[s.goTestOutput():] {
		r.test = test
	}
	if last := s.open(testToHeadline); last != nil && strings.HasPrefix(test.name, last.test.name+"/") {
		for _, r := range s.reports {
			if r.test.name == last.test.name { // the subtest is the one that failed
				r.test = test
			}
		}
	}
	r := &report{kind: testReport, chain: []headline{{}}, test: test}
	if h, named := parseHeadline(test.why); named && !h.inline {
		r.chain[0] = h
	}
	s.reports = append(s.reports, r)
	return true
}

// goTestOutput returns where the last reports begin that a Go test logged and no verdict has claimed.
func (s *scanner) goTestOutput() int {
	i := len(s.reports)
	for ; i > 0; i-- {
		r := s.reports[i-1]
		if r.kind != diagnosticReport || r.test.name != "" || !strings.HasSuffix(r.chain[0].frames[0].File, "_test.go") {
			break
		}
	}
	return i
}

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
