package trace

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"intake/internal/testkit"
)

type row struct {
	ID, Title, Body, Label, Dataset string
	Expect                          struct{ Class, Test string }
}

// sharedRows reads the labelled rows beside the repository, and skips the test without them.
func sharedRows(t testing.TB, names ...string) []row {
	var rows []row
	for _, name := range names {
		data, err := os.ReadFile(testkit.Shared(t, "data/"+name))
		testkit.Must(t, err)
		for line := range bytes.Lines(data) {
			var r row
			if err := json.Unmarshal(line, &r); err != nil {
				t.Fatal(err)
			}
			rows = append(rows, r)
		}
	}
	return rows
}

func TestRealSignals(t *testing.T) {
	right, total := 0, 0
	for _, r := range sharedRows(t, "types-train.jsonl", "types-dev.jsonl") {
		got := Find(r.Body)
		checkGrounded(t, r.Body, got)
		if r.Expect.Class == "" && r.Expect.Test == "" {
			continue
		}
		total++
		if got != nil && (r.Expect.Class != "" && got.Class == r.Expect.Class || r.Expect.Test != "" && got.Test == r.Expect.Test) {
			right++
		} else {
			t.Logf("%s: want %+v", r.ID, r.Expect)
		}
	}
	t.Logf("class or test right in %d of %d", right, total)
	if right*10 < total*9 {
		t.Error("under 90%")
	}
}

// checkGrounded fails if the signal says what its input does not. Escapes and colours change the text, so it leaves those.
func checkGrounded(t interface{ Errorf(string, ...any) }, input string, s *Signal) {
	if s == nil || strings.Contains(input, "\x1b") || strings.ContainsAny(input, "{=") && (strings.Contains(input, `\`) || strings.ToValidUTF8(input, "") != input) {
		return
	}
	values := append([]string{s.Class, s.Message, s.File, s.Test}, s.Related...)
	for _, f := range s.Frames {
		values = append(values, f.File, f.Function)
	}
	for _, value := range values {
		if !strings.Contains(input, value) {
			t.Errorf("%q is not in %.300q", value, input)
		}
	}
}

func BenchmarkFind(b *testing.B) {
	var plain, traced []string
	for _, r := range sharedRows(b, "nlbse24-train.jsonl") {
		if Find(r.Body) == nil {
			plain = append(plain, r.Body)
		} else {
			traced = append(traced, r.Body)
		}
	}
	run := func(name string, texts []string, f func(string)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				f(texts[i%len(texts)])
			}
		})
	}
	run("ordinary issue", plain, func(s string) { Find(s) })
	run("issue with an error", traced, func(s string) { Find(s) })
	run("baseline: split into words", plain, func(s string) { _ = strings.Fields(s) })
}
