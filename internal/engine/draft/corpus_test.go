package draft

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/text"
	"intake/internal/wire"
)

type row struct {
	ID, Title, Body string
	Label           wire.Type
	Expect          *struct{ Class, Test string }
}

func (r row) input() Input { return Input{Doc: text.Parse(r.Title, r.Body), Type: r.Label} }

// sharedRows reads the public data, and skips without it.
func sharedRows(t testing.TB, names ...string) []row {
	var rows []row
	for _, name := range names {
		f, err := os.Open(testkit.Shared(t, "data/"+name))
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		for decoder := json.NewDecoder(f); ; {
			var r row
			if err := decoder.Decode(&r); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatal(err)
			}
			rows = append(rows, r)
		}
	}
	return rows
}

func TestRealRowsAreGrounded(t *testing.T) {
	rows := sharedRows(t, "types-train.jsonl", "types-dev.jsonl", "nlbse24-train.jsonl")
	counts, total, commonest := map[string]int{}, 0, ""
	for _, r := range rows {
		in := r.input()
		d := builtIn().Draft(in)
		for _, fault := range faults(in, d) {
			t.Errorf("%s: %s", r.ID, fault)
		}
		for _, criterion := range d.ACCandidates {
			total++
			if counts[criterion]++; counts[criterion] > counts[commonest] {
				commonest = criterion
			}
		}
	}
	share := 100 * float64(counts[commonest]) / float64(total)
	t.Logf("%d rows, %d criteria; the commonest is %.2f%%: %s", len(rows), total, share, commonest)
	if share >= 2 {
		t.Error("the commonest criterion is 2% or more of all")
	}
}

func TestRealSignalsHaveTheirClassOrTest(t *testing.T) {
	// A name may be given with or without its package.
	same := func(got, want string) bool {
		return want != "" && got != wire.Unknown && (strings.HasSuffix(got, want) || strings.HasSuffix(want, "."+got))
	}
	right, total := 0, 0
	for _, r := range sharedRows(t, "types-train.jsonl", "types-dev.jsonl") {
		if r.Expect == nil || r.Expect.Class == "" && r.Expect.Test == "" {
			continue
		}
		total++
		if d := builtIn().Draft(r.input()).Details; same(d.Class, r.Expect.Class) || same(d.Test, r.Expect.Test) {
			right++
		}
	}
	t.Logf("%d of %d match", right, total)
	if 10*right < 9*total {
		t.Error("fewer than 90% match")
	}
}
