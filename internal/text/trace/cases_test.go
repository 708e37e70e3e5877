package trace

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

// example is one case in testdata: "@@ name", a line "= class | message | file:line | test" or "= none", and the input.
type example struct{ name, want, input string }

func examples(t testing.TB) []example {
	files, _ := filepath.Glob("testdata/*.txt")
	var all []example
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split("\n"+string(data), "\n@@ ")[1:] {
			name, rest, _ := strings.Cut(block, "\n= ")
			want, input, _ := strings.Cut(rest, "\n")
			all = append(all, example{filepath.Base(file) + ": " + name, want, input})
		}
	}
	if len(all) == 0 {
		t.Fatal("no examples")
	}
	return all
}

func summary(s *Signal) string {
	if s == nil {
		return "none"
	}
	place := s.File
	if s.Line > 0 {
		place = fmt.Sprint(place, ":", s.Line)
	}
	fields := []string{s.Class, s.Message, place, s.Test}
	for i := range fields {
		if fields[i] == "" {
			fields[i] = "-"
		}
	}
	return strings.Join(fields, " | ")
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		got := Find(e.input)
		if summary(got) != e.want {
			t.Errorf("%s\n got %s\nwant %s", e.name, summary(got), e.want)
		}
		checkGrounded(t, e.input, got)
	}
}

func TestWrappingChangesNothing(t *testing.T) {
	eachLine := func(before, after string) func(string) string {
		return func(s string) string { return before + strings.ReplaceAll(s, "\n", after+"\n"+before) + after }
	}
	wrappings := map[string]func(string) string{
		"CRLF":       eachLine("", "\r"),
		"colour":     eachLine("\x1b[31m", "\x1b[0m"),
		"Actions":    eachLine("2026-03-04T10:11:12.1234567Z ", ""),
		"gh run":     eachLine("test (ubuntu)\tRun tests\t2026-03-04T10:11:12.1234567Z ", ""),
		"Jenkins":    eachLine("[2026-03-04T10:11:12.123Z] ", ""),
		"clock":      eachLine("[10:11:12] ", ""),
		"Compose":    eachLine("web-1  | ", ""),
		"Docker":     eachLine("#14 21.30 ", ""),
		"Heroku":     eachLine("2026-03-04T10:11:12.123456+00:00 app[web.1]: ", ""),
		"syslog":     eachLine("Mar  4 10:11:12 host1 shop[812]: ", ""),
		"Kubernetes": eachLine("2026-03-04T10:11:12.123456789Z stderr F ", ""),
		"quotation":  eachLine("> ", ""),
		"indented":   eachLine("    ", ""),
		"issue": func(s string) string {
			return "### What happened\n\nIt broke after the upgrade:\n\n```text\n" + s + "\n```\n\n### Version\n\n1.2.3\n"
		},
		"Slack": func(s string) string { return "seeing this in prod ```" + s + "```" },
	}
	for _, e := range examples(t) {
		if e.want == "none" || strings.HasPrefix(e.input, "{\n") {
			continue
		}
		for name, wrap := range wrappings {
			if got := summary(Find(wrap(strings.TrimSpace(e.input)))); got != e.want && summary(Find(e.input)) == e.want {
				t.Errorf("%s, %s\n got %s\nwant %s", e.name, name, got, e.want)
			}
		}
	}
}

func TestFingerprint(t *testing.T) {
	fingerprint := func(message, function string, line int) string {
		return Find(fmt.Sprintf("TypeError: %s\n    at %s (/releases/%d/cart.js:%d:3)", message, function, line, line)).Fingerprint()
	}
	for _, same := range [][2]string{
		{"order 12 failed after 30ms", "order 99812 failed after 1.5s"},
		{"no user 123e4567-e89b-12d3-a456-426614174000", "no user abcdefab-cdef-4bcd-aaaa-bbbbccccdddd"},
		{"dial 10.0.0.7:5432 at 0xc000123", "dial [2001:db8::1]:5433 at 0xdeadbeef"},
		{"expired Mon Jan 5 10:00:00 2026", "expired Tue Feb 17 09:30:12 2026"},
		{"no charge ch_3MqLkdIwHu7ix", "no charge ch_NffrFeUfNVbd"},
		{"no charge ch_3MtwBw for ann@example.com", "no charge ch_9xQ1 for bo.li@example.org"},
	} {
		if fingerprint(same[0], "total", 10) != fingerprint(same[1], "total", 14) {
			t.Errorf("%q and %q differ", same[0], same[1])
		}
	}
	for _, different := range [][2]string{{"reading 'id'", "reading 'name'"}, {"s3 is down", "ec2 is down"}, {"连接失败", "磁盘已满"}} {
		if fingerprint(different[0], "total", 10) == fingerprint(different[1], "total", 10) {
			t.Errorf("%q and %q are the same", different[0], different[1])
		}
	}
	if fingerprint("oops", "total", 10) == fingerprint("oops", "remove", 10) {
		t.Error("two functions are the same")
	}
}

func TestShuffledLinesStayGrounded(t *testing.T) {
	var lines []string
	for _, e := range examples(t) {
		lines = append(lines, strings.Split(e.input, "\n")...)
	}
	piece := rapid.Custom(func(t *rapid.T) string {
		line := rapid.SampledFrom(lines).Draw(t, "line")
		if rapid.Bool().Draw(t, "cut") {
			return line[:rapid.IntRange(0, len(line)).Draw(t, "end")]
		}
		return line
	})
	testkit.Property(t, func(t *rapid.T) {
		input := strings.Join(rapid.SliceOfN(piece, 1, 30).Draw(t, "lines"), "\n")
		checkGrounded(t, input, Find(input))
	})
}

func FuzzFind(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		s := Find(input)
		if checkGrounded(t, input, s); s != nil && len(s.Fingerprint()) != 16 {
			t.Error("no fingerprint")
		}
	})
}

// BenchmarkRepeated reads a megabyte of one piece, with and without line breaks. The rates should be of one order.
func BenchmarkRepeated(b *testing.B) {
	for _, piece := range []string{"TypeError: ", "TypeError: x\n", "\tat a.B.c(B.java:1)\n", "[a] ", "1) a\n3 failing\n", `{"error":`, "goroutine 1 [x]:\na.go:1\n"} {
		input := strings.Repeat(piece, 1<<20/len(piece))
		b.Run(fmt.Sprintf("%q", piece), func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				Find(input)
			}
		})
	}
}
