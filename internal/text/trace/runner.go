package trace

import (
	"regexp"
	"slices"
	"strings"

	"intake/internal/text"
)

// runnerLine is how one test runner names a failing test.
type runnerLine struct {
	// marker is text that a line must hold before the pattern is tried.
	marker  string
	pattern func() *regexp.Regexp
}

func runner(marker, pattern string) runnerLine {
	return runnerLine{marker, text.LazyRegexp(pattern)}
}

const longestTestLine = 500

const duration = `(?: \(?[\d.]+ ?m?s\)?)?`

var runnerLines = []runnerLine{
	// go test and gotestsum
	runner("FAIL: ", `^(?:--- |=== )?FAIL: (?:\S+ )?(?P<test>(?:Test|Example|Fuzz|Benchmark)\S*)`),
	// unittest
	runner(": test", `^(?:FAIL|ERROR): (?P<test>test\w*) \([\w.]+\)`),
	// pytest
	runner("___", `^_+ (?:ERROR at \w+ of )?(?P<test>(?:\w+\.)?test\S*) _+$`),
	runner(".py::", `^(?:FAILED|ERROR) (?P<file>\S+\.py)::(?P<test>[^\s\[]+(?:\[.*?\])?)(?: - (?P<why>.*))?$`),
	runner(".py::", `^(?P<file>\S+\.py)::(?P<test>\S+) (?:FAILED|ERROR)`),
	// cargo test and nextest
	runner("... FAILED", `^test (?P<test>.+?)(?: - should panic)? \.\.\. FAILED`),
	runner(" stdout ----", `^---- (?P<test>.+) stdout ----`),
	runner("FAIL [", `^FAIL \[ *[\d.]+s\] .* (?P<test>\S+)$`),
	// Maven's Surefire, and its summary
	runner("<<< ", `^(?P<test>[\w.$]+(?:\[.*\])?)(?:\(.*\))?(?:\[\d+\])? +(?:-- )?Time elapsed.*<<< (?:FAILURE|ERROR)`),
	runner("Test", `^(?P<test>\w+Tests?\.\w+):\d+(?:->\S+)? (?:» )?(?P<why>.+)`),
	// Gradle
	runner(" FAILED", `^(?P<test>[\w.$]+ > .+?)(?:\(\))? FAILED$`),
	// Jest, Vitest, Playwright, node --test and TAP
	runner("● ", `^● (?P<test>.+)`),
	runner("✕ ", `^✕ (?P<test>.+?)`+duration+`$`),
	runner("✖ ", `^✖ (?P<test>.+?) \([\d.]+ms\)$`),
	runner("FAIL ", `^FAIL +(?P<file>\S+\.[cm]?[jt]sx?) > (?P<test>.+)`),
	runner(" › ", `^\d+\) (?:\[.+?\] › )?(?P<file>\S+):\d+:\d+ › (?P<test>.+?)[ ─]*$`),
	runner("not ok ", `^not ok \d+ (?:- )?(?P<test>[^#]+)$`),
	// RSpec's summary, and Minitest
	runner("rspec ", `^rspec (?P<file>\S+):(?P<line>\d+) # (?P<test>.+)`),
	runner("#test_", `^(?P<test>[\w:]+#test_.*?)(?: +\[(?P<file>.+):(?P<line>\d+)\]:?|:)$`),
	// PHPUnit, Pest and JUnit 4
	runner("::", `^(?:\d+\) )?(?P<test>[\w\\]+(?:Test|_test)::\w+)(?:$| with data set)`),
	runner("FAILED ", `^FAILED +(?P<test>Tests\\\S+ > .+?)(?:  +.*)?$`),
	runner(") test", `^\d+\) (?P<test>test\w+)\([\w.]+\)$`),
	// dotnet test and xUnit
	runner("s]", `^(?:Failed|X) (?P<test>[\w.]+)(?:\(.*\))? \[[^\]]*s\]$`),
	runner("[FAIL]", `^(?P<test>[\w.]+)(?:\(.*\))? \[FAIL\]$`),
	// XCTest
	runner("' failed (", `^Test Case '(?:-\[)?(?P<test>.+?)\]?' failed \(`),
	// GoogleTest
	runner("[  FAILED  ]", `^\[  FAILED  \] (?P<test>\w+[./]\S+)`),
}

var runnerMarkers = func() *text.Phrases {
	var markers []string
	for _, r := range runnerLines {
		markers = append(markers, r.marker)
	}
	return text.NewPhrases(markers...)
}()

// failedTest is a runner's report that a test failed, with what else that line says.
type failedTest struct {
	name, why string
	at        Frame
}

func parseFailedTest(s string) (failedTest, bool) {
	if text.HasAnyPrefix(s, "● Console", "● Test suite failed", "● Validation", "● Deprecation") || strings.Contains(s, ".service") {
		return failedTest{}, false
	}
	s = text.Clip(s, longestTestLine)
	marked := make([]int, 0, 8)
	for n := range runnerMarkers.All(s) {
		marked = append(marked, n)
	}
	slices.Sort(marked)
	for _, n := range slices.Compact(marked) {
		r := runnerLines[n]
		match := r.pattern().FindStringSubmatch(s)
		if match == nil {
			continue
		}
		group := func(name string) string {
			if i := r.pattern().SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		test := failedTest{name: group("test"), why: group("why"), at: Frame{File: group("file")}}
		test.at.Line, _, _ = cutNumber(group("line"))
		return test, true
	}
	return failedTest{}, false
}

// opensFailureList reports whether numbered lines after s are failing tests, as in RSpec, Mocha and Jasmine.
func opensFailureList(s string) bool {
	count, word, _ := strings.Cut(s, " ")
	return s == "Failures:" || word == "failing" && text.IsDigits(count)
}

// numberedTest reads "1) Cart adds an item". Mocha puts each suite on a line of its own, and the test last, before a colon.
func numberedTest(s, following string, inList bool) (name string, lines int) {
	number, name, ok := strings.Cut(s, ") ")
	if !ok || !text.IsDigits(number) {
		return "", 0
	}
	for lines = 1; lines <= 6 && !strings.HasSuffix(name, ":"); lines++ {
		var raw string
		raw, following, _ = strings.Cut(following, "\n")
		next := newLine(raw).text
		inList = inList || strings.HasPrefix(next, "Failure/Error:")
		if next == "" || text.HasAnyPrefix(next, "Failure/Error:", "Message:") {
			break
		}
		if strings.HasSuffix(next, ":") && (inList || startsWithError(following)) {
			return strings.TrimSuffix(next, ":"), lines
		}
	}
	if !inList && (lines > 1 || !strings.HasSuffix(name, ":") || !startsWithError(following)) {
		return "", 0
	}
	return strings.TrimSuffix(name, ":"), 0
}

// startsWithError reports whether s starts with an exception, indented as a test runner prints it.
func startsWithError(s string) bool {
	raw, _, _ := strings.Cut(strings.TrimLeft(s, "\r\n"), "\n")
	l := newLine(raw)
	h, ok := exception(text.Clip(l.text, longestTestLine))
	return ok && !h.inline && l.indent >= 2
}

// explanation returns what s says about why a test failed, without the runner's labels and rules.
func explanation(s string) string {
	for _, label := range []string{"Error Message:", "Message:", "Failure/Error:", "Error:", "Failure:", "Stack Trace:", "Stack trace:"} {
		s = strings.TrimSpace(strings.TrimPrefix(s, label))
	}
	if strings.Trim(s, "-=_~^⎯─ .") == "" || s == "FAIL" || s == "failures:" ||
		text.HasAnyPrefix(s, "FAIL\t", "FAIL ", "ok ", "===", "---", "exit status", "note: ", "test ", "Traceback", "✓", "Tests", "stack backtrace") {
		return ""
	}
	return s
}
