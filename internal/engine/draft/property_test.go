package draft

import (
	"encoding/json"
	"fmt"
	"html"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/text"
	"intake/internal/wire"
)

var (
	// fact matches a run of name characters; it is a fact if it has a digit, a slash or an inner dot.
	fact      = regexp.MustCompile(`[\w/-]+(?:\.[\w/-]+)*`)
	decorated = strings.NewReplacer("`", "", "*", "", "_", "", `\`, "")
	linked    = regexp.MustCompile(`\[([^\[\]]*)\]\([^)]*\)`)
)

// written is every text of a draft that comes from the input or from a template.
func written(d wire.Draft) []string {
	x := d.Details
	all := slices.Concat(d.ScopeHints, d.ACCandidates, d.OpenQuestions, x.IDs, x.Mandates, x.Targets, []string{
		x.Question, x.Spec, x.Flow, x.Symptom, x.Class, x.Message, x.File, x.Test, x.Metric, x.Baseline, x.Target, x.Load,
		x.Endpoint, x.Vulnerability, x.Vector, x.BlastRadius, x.Constraint, x.Verification, x.Direction,
	})
	if x.Line > 0 {
		all = append(all, fmt.Sprint(x.Line))
	}
	for _, u := range x.Units {
		all = append(all, u.Text, u.Noun, u.AC)
	}
	for _, c := range x.Conflicts {
		all = append(all, c.Object)
	}
	return all
}

// ungrounded lists the paths, numbers and ids of a draft that its input lacks, Markdown's own marks aside.
func ungrounded(in Input, d wire.Draft) (found []string) {
	raw := in.Doc.Title + "\n" + in.Doc.Body + "\n" + in.Asked + "\n" + in.Answer
	source, rendered := strings.ToLower(raw), ""
	for _, s := range written(d) {
		for _, word := range fact.FindAllString(strings.ToLower(s), -1) {
			if !strings.ContainsAny(word, "0123456789/.") || strings.Contains(source, word) {
				continue
			}
			if rendered == "" {
				rendered = strings.ToLower(decorated.Replace(linked.ReplaceAllString(html.UnescapeString(ansi.Strip(raw)), "$1")))
			}
			if !strings.Contains(rendered, decorated.Replace(word)) {
				found = append(found, fmt.Sprintf("%q is not in the input: %s", word, s))
			}
		}
	}
	return found
}

func faults(in Input, d wire.Draft) []string { return append(malformed(d), ungrounded(in, d)...) }

// malformed lists the promises about a draft's shape that d breaks.
func malformed(d wire.Draft) (found []string) {
	expect := func(ok bool, format string, args ...any) {
		if !ok {
			found = append(found, fmt.Sprintf(format, args...))
		}
	}
	data, err := json.Marshal(d)
	var back wire.Draft
	expect(err == nil && json.Unmarshal(data, &back) == nil && reflect.DeepEqual(d, back), "it does not survive JSON: %s", data)
	expect(len(data) < 100_000, "it is %d bytes", len(data))
	expect(d.Invoke != nil && d.ScopeHints != nil && d.ACCandidates != nil && d.OpenQuestions != nil, "a list is nil")
	expect(len(d.ACCandidates) <= 4 && len(d.OpenQuestions) <= 2, "too many criteria or questions")
	for _, c := range d.ACCandidates {
		lower := strings.ToLower(c)
		expect(strings.HasPrefix(c, "Given") && strings.Contains(lower, "when") && strings.Contains(lower, "then"), "not a criterion: %s", c)
		expect(!strings.Contains(c, "“”") && !strings.HasPrefix(c, "Given ,") && !strings.HasSuffix(c, " "), "an empty slot: %s", c)
	}
	for _, s := range written(d) {
		expect(utf8.ValidString(s) && !strings.Contains(s, "\n"), "not one line of text: %q", s)
	}

	queue := d.Details.Order
	expect(len(queue) == len(d.Details.Units), "the queue %v does not hold every unit once", queue)
	for _, u := range d.Details.Units {
		for _, n := range u.DependsOn {
			cyclic := slices.ContainsFunc(d.Details.Cycles, func(c []int) bool { return slices.Contains(c, n) && slices.Contains(c, u.N) })
			expect(cyclic || slices.Index(queue, n) < slices.Index(queue, u.N), "%d comes before %d in %v", u.N, n, queue)
		}
	}
	return found
}

func checkEveryType(t interface{ Errorf(string, ...any) }, title, body, answer string, check func(Input, wire.Draft) []string) {
	doc := text.Parse(title, body)
	builtIn().MentionsSecurity(doc)
	for _, typ := range wire.Types {
		in := Input{Doc: doc, Type: typ, Answer: answer}
		d := builtIn().Draft(in)
		for _, fault := range check(in, d) {
			t.Errorf("as %s: %.300s", typ, fault)
		}
		if !reflect.DeepEqual(d, builtIn().Draft(in)) {
			t.Errorf("as %s: a second draft differs", typ)
		}
	}
}

func shapeOnly(_ Input, d wire.Draft) []string { return malformed(d) }

func TestExamplesAsEveryType(t *testing.T) {
	eachExample(t, func(t *testing.T, _ wire.Type, e example) { checkEveryType(t, e.Title, e.Body, e.Answer, faults) })
}

func TestHostileShapesStaySmall(t *testing.T) {
	for name, body := range hostile(100 << 10) {
		t.Run(name, func(t *testing.T) { checkEveryType(t, body[:5000], body, body, shapeOnly) })
	}
}

// pieces are the words and marks that drafting gives a meaning to.
var pieces = strings.Split(`users|the|must|should|not|can't|be able to|As a|I want|to|so that|when|if|then|Given|add|allow|can we|please|would be nice|`+
	`export|invoice|it|5|200ms|1.2.3|50%|from|via|slow|crashes|doesn't work|R1|R2:|depends on|P0|GDPR|XSS|CVE-2024-1234|a/b.go:3|/api/x|`+"`x`|"+
	`,|.|:|?|(|)|"|é|Expected:|Steps|Requirements|`+"\n|\n\n|\n- |\n1. |\n## |\n> |\t", "|")

func TestAnyWordsGiveAWellFormedDraft(t *testing.T) {
	words := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "words"), " ")
	})
	testkit.Property(t, func(t *rapid.T) {
		checkEveryType(t, words.Draw(t, "title"), words.Draw(t, "body"), words.Draw(t, "answer"), faults)
	})
}

func TestDependenciesAreQueuedFirstOrReportedAsCycles(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 12).Draw(t, "units")
		body, want := "## Requirements\n", make([][]int, n)
		for i := range want {
			other := rapid.IntRange(1, n).Filter(func(j int) bool { return j != i+1 || n == 1 })
			body += fmt.Sprintf("- R%d: The part%c must hold.", i+1, 'a'+i)
			if want[i] = []int{}; n > 1 && rapid.Bool().Draw(t, "waits") {
				want[i] = []int{other.Draw(t, "for")}
				body += fmt.Sprintf(" Depends on R%d.", want[i][0])
			}
			body += "\n"
		}
		d := builtIn().Draft(Input{Doc: text.Parse("", body), Type: wire.PRD})
		var got [][]int
		for _, u := range d.Details.Units {
			got = append(got, u.DependsOn)
		}
		if faults := malformed(d); len(faults) > 0 || !reflect.DeepEqual(got, want) {
			t.Fatalf("dependencies %v, want %v; %v", got, want, faults)
		}
	})
}

func FuzzDraft(f *testing.F) {
	f.Add("[Bug] x: can't pay", "Steps:\n1. Open `/a`\nExpected: it \"works\" (always)", "")
	f.Add("", "## Requirements\n| ID | Requirement |\n|-|-|\n| R1 | As a user, I want 5 GB |", "only *CSV*")
	f.Add("CVE-2024-1234", "p95 from 2s -> 300ms via <b>[x](y)</b> &amp; GDPR", "> q\n- a")
	f.Fuzz(func(t *testing.T, title, body, answer string) { checkEveryType(t, title, body, answer, shapeOnly) })
}
