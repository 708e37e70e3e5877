package trace

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/text"
)

// Limits on what is kept of one text.
const (
	maxReports = 200
	maxFrames  = 64 // of each error in a chain
	maxChain   = 16
	maxMessage = 300
)

type reportKind uint8

const (
	stackReport      reportKind = iota
	pythonReport                // frames come outermost first, and the headline last
	diagnosticReport            // a place and a message
	testReport                  // a failing test, with no error named yet
	logReport
)

// report is one failure in the text.
type report struct {
	kind reportKind
	// chain holds the errors, outermost first; current is the one that takes the next frame.
	chain   []headline
	current int
	test    failedTest
	// ended is set once the Python headline has come, or when later frames belong to other threads.
	ended bool
	// idle counts the lines since the last one that belonged here.
	idle int
	// record is set when the report is a structured log line.
	record *Signal
}

func (r *report) head() *headline { return &r.chain[r.current] }

func (r *report) hasFrames() bool {
	return slices.ContainsFunc(r.chain, func(h headline) bool { return len(h.frames) > 0 })
}

func (r *report) addFrame(f Frame) {
	h := r.head()
	if r.idle = 0; f == (Frame{}) {
		return
	}
	switch {
	case r.kind == pythonReport:
		h.frames = slices.Insert(h.frames[:min(len(h.frames), maxFrames-1)], 0, f)
	case len(h.frames) == 1 && h.frames[0].Function == "" && h.frames[0].Line == f.Line && baseName(h.frames[0].File) == baseName(f.File):
		h.frames[0].Function = f.Function // the same place again
	case len(h.frames) < maxFrames && !r.ended:
		h.frames = append(h.frames, f)
	}
}

func (r *report) addCause(h headline) {
	r.chain = append(r.chain[:min(len(r.chain), maxChain-1)], h)
	r.current, r.idle, r.ended = len(r.chain)-1, 0, false
}

// precision orders reports by how well they say what failed and where. Zero is no error at all.
func (r *report) precision() int {
	if r.record != nil {
		if len(r.record.Frames) > 1 {
			return 6
		}
		return 1 + len(r.record.Frames)
	}
	h, tested := r.chain[0], r.test.name != ""
	switch located := r.hasFrames(); {
	case r.kind == logReport:
		return 1 + len(h.frames)
	case located && (tested || h.class != "" && r.kind != diagnosticReport):
		return 6
	case located && (r.kind != stackReport || len(h.frames) != 1 || h.frames[0].Function != "" && h.frames[0].File != ""):
		return 5
	case h.class != "" && (!h.weak || tested):
		return 4
	case tested && (h.message != "" || r.test.why != ""):
		return 3
	case tested:
		return 2
	case h.class == "Error" && h.message != "" && !h.inline:
		return 1
	}
	return 0
}

func (r *report) signal() *Signal {
	if r.record != nil {
		return r.record
	}
	chain := r.chain
	if r.kind != pythonReport && !text.ContainsAny(chain[0].class, "Assertion", "ComparisonFailure") {
		slices.Reverse(chain)
	}
	signal := &Signal{Class: chain[0].class, Message: firstLine(cmp.Or(chain[0].message, r.test.why)), Test: r.test.name}
	var frames []Frame
	for i, h := range chain {
		frames = append(frames, h.frames...)
		if i > 0 && h.class != "" {
			signal.Related = append(signal.Related, h.class)
		}
	}
	if r.test.at.File != "" && !slices.ContainsFunc(frames, func(f Frame) bool { return f.File != "" && !isLibrary(f) }) {
		frames = append(frames, r.test.at)
	}
	signal.setFrames(frames)
	signal.Test = cmp.Or(signal.Test, testOf(frames))
	return signal
}

// setFrames also sets the place and the language that frames show.
func (s *Signal) setFrames(frames []Frame) {
	markOwn(frames)
	s.Frames = frames
	for _, f := range slices.Backward(frames) {
		s.Language = cmp.Or(languageOf(f.File), s.Language)
	}
	i := slices.IndexFunc(frames, func(f Frame) bool { return f.Own && f.Line > 0 })
	if i < 0 {
		i = slices.IndexFunc(frames, func(f Frame) bool { return f.Own })
	}
	if i >= 0 {
		s.File, s.Line, s.Language = frames[i].File, frames[i].Line, cmp.Or(languageOf(frames[i].File), s.Language)
	}
	if isPerl(s.File) {
		s.Language = "perl"
	}
}

func firstLine(s string) string {
	s, _, _ = strings.Cut(s, "\n")
	return strings.TrimSpace(text.Clip(s, maxMessage))
}
