package draft

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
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

var (
	word       = regexp.MustCompile(`[\pL][\pL\d_]{2,}`)
	quotations = regexp.MustCompile(`“[^“”]*”`)
	// commonWords carry no content. The list is the test's own, so that a change of the rules cannot move the measure.
	commonWords = strings.Fields(`the and for are but not you all any can had has have was were will would should could that this these those
		with from into when then than there their they them its our your been being does did doesn don isn what which who how why where also just
		only some such very more most other about after before because while like use used using get gets got please issue problem error version`)
)

func contentWords(s string) map[string]bool {
	found := map[string]bool{}
	for _, w := range word.FindAllString(strings.ToLower(s), -1) {
		if !slices.Contains(commonWords, w) {
			found[text.Stem(w)] = true
		}
	}
	return found
}

// hasBodyContent reports whether a criterion has three content words that are in the body, and in neither the title nor a template.
// The author's words are what it quotes, or else what it has besides the words of the templates.
func hasBodyContent(r row, criterion string, templateWords map[string]bool) bool {
	body, title := contentWords(r.Body), contentWords(r.Title)
	quoted := contentWords(strings.Join(quotations.FindAllString(criterion, -1), " "))
	n := 0
	for w := range contentWords(criterion) {
		if body[w] && !title[w] && (quoted[w] || !templateWords[w]) {
			n++
		}
	}
	return n >= 3
}

func TestRealCriteriaHoldContentFromTheBody(t *testing.T) {
	templateWords := contentWords(fmt.Sprint(builtIn().rules.Say, builtIn().rules.Scenarios))
	var issues, served, criteria, empty int
	for _, r := range sharedRows(t, "nlbse24-train.jsonl") {
		if r.Label != wire.Bug && r.Label != wire.Idea {
			continue
		}
		all := builtIn().Draft(r.input()).ACCandidates
		lacking := len(slices.DeleteFunc(slices.Clone(all), func(c string) bool { return hasBodyContent(r, c, templateWords) }))
		issues, criteria, empty = issues+1, criteria+len(all), empty+lacking
		if lacking < len(all) {
			served++
		}
	}
	t.Logf("%d of %d bugs and ideas have a criterion with content from the body; %d of %d criteria lack it", served, issues, empty, criteria)
	if 100*served < 58*issues || 100*empty > 15*criteria {
		t.Error("wanted: at least 58% of the first, and at most 15% of the second")
	}
}
