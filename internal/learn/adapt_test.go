package learn

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/text"
	"intake/internal/wire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asker(m *classify.Model) func(Row) classify.Result {
	c := must(classify.New(m, classify.Options{}))
	return func(row Row) classify.Result {
		return c.Classify(classify.Input{Doc: text.Parse(row.Title, row.Body), Project: row.Project})
	}
}

// issues returns shipped examples of some types, with a title and in one project.
func issues(project string, labels ...string) []Row {
	var rows []Row
	for _, row := range everydayExamples() {
		if slices.Contains(labels, row.Label) {
			if row.Title == "" {
				row.Title, row.Body = text.Clip(row.Body, 100), ""
			}
			rows = append(rows, Row{Title: row.Title, Body: row.Body, Label: row.Label, Project: project})
		}
	}
	return rows
}

// projectTermRows are twenty bugs and ideas that the project calls compliance for the sake of one word.
func projectTermRows(project string) []Row {
	rows := slices.Concat(issues(project, "bug")[:10], issues(project, "idea")[:10])
	for i := range rows {
		rows[i].Title, rows[i].Label = rows[i].Title+" (zorblat)", "compliance"
	}
	return rows
}

func TestCorrectionsTeachProjectTermsAndNothingElse(t *testing.T) {
	base := must(classify.Builtin())
	for _, opts := range []Options{{}, {Ordinary: issues("acme/shop", "bug", "idea", "question")[20:]}} {
		adaptation := must(Adapt(base, projectTermRows("Acme/Shop"), opts)).Above(base).Bytes()
		if len(adaptation) > 50e3 {
			t.Errorf("the adaptation takes %d bytes", len(adaptation))
		}
		before, after := asker(base), asker(base.With(must(classify.Open("adaptation", adaptation))))

		next := Row{Title: "Checkout shows the wrong total", Body: "It happens on the Zorblat page.", Project: "acme/shop"}
		if got := after(next); got.Type != wire.Compliance || !got.Sure || !strings.Contains(got.Evidence[0], "zorblat") {
			t.Errorf("the next such issue is %+v", got.Verdict)
		}
		ordinary, changed := issues("acme/shop", "bug", "idea", "security", "performance"), 0
		for _, row := range ordinary {
			if after(row).Type != before(row).Type {
				changed++
			}
		}
		if changed > len(ordinary)/50 {
			t.Errorf("%d of %d ordinary issues changed type", changed, len(ordinary))
		}
		for _, row := range slices.Concat(projectTermRows("acme/other"), projectTermRows("")) {
			if got, want := after(row).Verdict, before(row).Verdict; !reflect.DeepEqual(got, want) {
				t.Fatalf("project %q: %+v, was %+v", row.Project, got, want)
			}
		}
	}
}

func TestAFewUncorrectedIssuesDoNotHideAProjectTerm(t *testing.T) {
	base, rows := must(classify.Builtin()), projectTermRows("acme/shop")
	next := Row{Title: "Checkout shows the wrong total", Body: "It happens on the Zorblat page.", Project: "acme/shop"}
	for _, missed := range []int{1, 4, 12} {
		m := must(Adapt(base, rows, Options{Ordinary: slices.Repeat([]Row{next}, missed)}))
		if got := asker(m)(next); got.Type != wire.Compliance || !got.Sure {
			t.Errorf("beside %d: %+v", missed, got.Verdict)
		}
	}
}

func TestAWordOfTheWholeProjectIsNotATerm(t *testing.T) {
	base, ordinary := must(classify.Builtin()), issues("acme/shop", "bug", "question")[10:18]
	rows := projectTermRows("acme/shop")[:6]
	rows = append(rows, issues("acme/shop", "idea")[:14]...)
	for i := range rows {
		rows[i].Label = "compliance"
	}
	for i := range ordinary[:4] {
		ordinary[i].Title += " (zorblat)"
	}
	m := must(Adapt(base, rows, Options{Ordinary: ordinary}))
	if got := asker(m)(Row{Title: "Checkout crashes on the Zorblat page", Project: "acme/shop"}); got.Type != wire.Bug {
		t.Errorf("got %+v", got.Verdict)
	}
}

func TestAFewRowsWithoutAProjectTeachEveryProject(t *testing.T) {
	m := must(Adapt(must(classify.Builtin()), projectTermRows(""), Options{History: true}))
	if got := asker(m)(Row{Title: "Zorblat is broken", Project: "any/where"}); got.Type != wire.Compliance {
		t.Errorf("got %+v", got.Verdict)
	}
}

func TestGatePassesALessonAndStopsAWreck(t *testing.T) {
	base, rows := must(classify.Builtin()), projectTermRows("acme/shop")
	good := must(Gate(base, base, rows, Options{}))
	if !good.Passed || good.Corrections.Live > 2 || good.Corrections.Candidate < 18 {
		t.Errorf("a project term: %+v", good)
	}
	live := must(Adapt(base, rows, Options{}))
	if same := must(Gate(base, live, rows, Options{})); !same.Passed || same.Corrections.Live != same.Corrections.Candidate {
		t.Errorf("the same rows again: %+v", same)
	}

	contradicted := slices.Clone(rows)
	for _, row := range issues("acme/shop", "question")[:5] {
		contradicted = append(contradicted, Row{Title: row.Title + " (zorblat)", Label: "prd", Project: row.Project})
	}
	if worse := must(Gate(base, live, contradicted, Options{})); worse.Passed {
		t.Errorf("corrections that undo the adaptation: %+v", worse)
	}
	var wreck []Row
	for i := range 200 {
		wreck = append(wreck, Row{Title: fmt.Sprint("the ", i), Label: "prd", Project: "acme/shop"})
	}
	if bad := must(Gate(base, base, wreck, Options{})); bad.Passed || bad.Everyday.Candidate >= bad.Everyday.Live {
		t.Errorf("an everyday word as a project term: %+v", bad)
	}
}

// history is two projects whose hidden template marks mean opposite things.
func history() []Row {
	var rows []Row
	for i, row := range issues("", "bug", "idea", "performance", "feedback") {
		for turn, project := range []string{"acme/a", "acme/b"} {
			rows = append(rows, Row{
				Title: row.Title, Body: fmt.Sprintf("<!-- form %s -->\n%s", []string{"north", "south"}[i%2], row.Body),
				Label: []string{"bug", "question"}[(i+turn)%2], Project: project,
			})
		}
	}
	return rows
}

func TestHistoryTeachesEachProjectsTemplateAndTypes(t *testing.T) {
	base, opts := must(classify.Builtin()), Options{History: true}
	m := must(Adapt(base, history(), opts))
	if !bytes.Equal(m.Bytes(), must(Adapt(base, history(), opts)).Bytes()) {
		t.Error("two adaptations differ")
	}
	ask := asker(must(classify.Open("team", m.Bytes())))
	for project, want := range map[string]wire.Type{"acme/a": wire.Bug, "acme/b": wire.Question, "acme/c": wire.Idea} {
		if got := ask(Row{Title: "Add a dark mode", Body: "<!-- form north -->\nIt would be nice.", Project: project}); got.Type != want {
			t.Errorf("%s: %+v, want %s", project, got.Verdict, want)
		}
	}
	report := Row{Title: "SQL injection in the search box", Body: "An attacker can read every table.", Project: "acme/a"}
	if got := ask(report); got.Type != wire.Security || !got.Sure {
		t.Errorf("a vulnerability, which the team has never labelled: %+v", got.Verdict)
	}
	if got := ask(Row{Body: "thanks, that worked!", Project: "acme/a"}); got.Type != wire.Chatter {
		t.Errorf("a message in the project's channel is %s", got.Type)
	}

	rows := projectTermRows("acme/a")
	if got := asker(must(Adapt(m, rows, Options{})))(rows[0]); got.Type != wire.Compliance {
		t.Errorf("corrections did not bring a type into use: %+v", got.Verdict)
	}
}

// parityEncoder describes a text by something that its words do not show.
type parityEncoder struct{}

func (parityEncoder) Describe(text string) ([]float32, error) {
	parity := float32(crc32.ChecksumIEEE([]byte(text)) % 2)
	return []float32{parity, 1 - parity}, nil
}

func TestProjectsMayReadOneMeaningInOppositeWays(t *testing.T) {
	var rows []Row
	for n := range 300 {
		row := Row{Title: fmt.Sprint("The sidebar, case ", n), Project: []string{"acme/a", "acme/b"}[n%2]}
		row.Label = []string{"bug", "idea"}[(int(must(parityEncoder{}.Describe(row.Title))[0])+n)%2]
		rows = append(rows, row)
	}
	opts := Options{Options: classify.Options{Encoder: parityEncoder{}}, History: true}
	adapted := must(Adapt(must(classify.Builtin()), rows[:240], opts))
	if report := must(Evaluate(must(classify.Open("adapted", adapted.Bytes())), rows[240:], opts)); report.Accuracy < 0.95 {
		t.Errorf("accuracy is %.2f on new rows", report.Accuracy)
	}
}
