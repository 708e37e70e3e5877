package trace

import (
	"strings"

	"intake/internal/text"
)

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
