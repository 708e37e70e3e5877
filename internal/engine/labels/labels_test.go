package labels

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

var subjects = []string{"basket", "invoice", "query"}

// history makes a day's issue about one of the subjects, and lets triage say what the team did with it.
func history(days int, triage func(row *Row, day, subject int, random *rand.Rand)) []Row {
	random, rows := rand.New(rand.NewPCG(1, 2)), make([]Row, days)
	for day := range rows {
		subject := random.IntN(len(subjects))
		rows[day] = Row{
			Title: fmt.Sprintf("The %s breaks with w%d", subjects[subject], random.IntN(50)), Body: fmt.Sprintf("Seen on host%d.", random.IntN(50)),
			CreatedAt: time.Date(2020, 1, 1+day, 0, 0, 0, 0, time.UTC),
		}
		triage(&rows[day], day, subject, random)
	}
	return rows
}

func byArea(row *Row, _, subject int, _ *rand.Rand) {
	row.Labels = []string{[]string{"area/cart", "area/billing", "area/search"}[subject]}
	row.Assignees = []string{[]string{"ana", "bo", "cy"}[subject]}
}

func trained(t *testing.T, rows []Row) *Model {
	t.Helper()
	m, err := Train(rows, Options{})
	testkit.Must(t, err)
	return m
}

func first(m *Model, title string) wire.SuggestedLabel {
	labels, _ := m.Suggest(title, "")
	return append(labels, wire.SuggestedLabel{})[0]
}

func TestFamiliesAreFoundHoweverATeamSpellsThem(t *testing.T) {
	for want, names := range map[string]string{
		"area/":       "area/cart|area/status bar|area/net/http",
		"A-":          "A-lints|A-type-system|A-ready-queue",
		"component: ": "component: Release|component:CLI|Component: 2.0 API",
		"team::":      "team::web|team::core|team::data",
		"[Block] ":    "[Block] Image|[Block] List|[Block] Table",
		"P":           "P0|P1|P2 - later",
		"editor-":     "editor-core|editor-find|editor-folding",
		"Area ":       "Area Net|Area Disk|Area Sound",
		"模块/":         "模块/支付|模块/搜索|模块/购物车",
		"frontend":    "frontend|backend|data store",
	} {
		labels := strings.Split(names, "|")
		families, leftOut := findFamilies(history(100, func(row *Row, day, _ int, _ *rand.Rand) { row.Labels = []string{labels[day%3]} }), nil)
		if len(families) != 1 || families[0].Name != want || len(families[0].Labels) != 3 || leftOut != nil {
			t.Errorf("%s: %d families, and %v left out: %+v", names, len(families), leftOut, families)
		}
	}
}

func TestWorkflowAndAutomaticLabelsAreLeftOut(t *testing.T) {
	workflow := []string{"stale", "wontfix", "NeedsFix", "status: open", "good first issue", "E-needs-test", "merge-6.2.0", "lifecycle/frozen", "ours"}
	rows := history(100, func(row *Row, day, _ int, _ *rand.Rand) {
		if row.Labels = slices.Clone(workflow); day%4 == 0 {
			row.Labels = append(row.Labels, "from-form", "Regression")
		} else {
			row.Automatic = []string{"from-form"}
		}
	})
	families, leftOut := findFamilies(rows, []string{"Ours"})
	if len(families) != 1 || families[0].Name != "Regression" || families[0].Kind != YesOrNo || len(leftOut) != len(workflow)+1 {
		t.Errorf("found %+v, and left out %v", families, leftOut)
	}
}

func TestALearnedLabelIsSureAndHasEvidence(t *testing.T) {
	m := trained(t, history(200, byArea))
	labels, assignees := m.Suggest("My invoice is wrong", "")
	if l := labels[0]; l.Name != "area/billing" || l.Family != "area/" || !l.Sure || !strings.Contains(l.Evidence[0], `"invoice"`) {
		t.Errorf("labels: %+v", labels)
	}
	if len(assignees) != 3 || assignees[0].Name != "bo" || !strings.Contains(assignees[0].Why, `"invoice"`) || assignees[1].Sure {
		t.Errorf("assignees: %+v", assignees)
	}
	if l := first(m, "Something else entirely"); l.Family != "area/" || l.Sure {
		t.Errorf("with no clue: %+v", l)
	}
	if r := m.Families[0].Report; r.Issues != 40 || r.Right != 40 || !m.Proves(m.Families[0]) {
		t.Errorf("report: %+v", r)
	}
}

func TestNothingIsSureThatHasNotEarnedIt(t *testing.T) {
	for name, triage := range map[string]func(*Row, int, int, *rand.Rand){
		"chance": func(row *Row, _, _ int, random *rand.Rand) { row.Labels = []string{fmt.Sprint("P", random.IntN(3))} },
		"habit": func(row *Row, _, _ int, random *rand.Rand) {
			row.Labels = []string{fmt.Sprint("P", random.IntN(25)/24)}
		},
		"few rows": func(row *Row, day, subject int, _ *rand.Rand) {
			if day%12 == 0 {
				row.Labels = []string{fmt.Sprint("P", subject)}
			}
		},
		"a meaning that changed in the last period": func(row *Row, day, subject int, _ *rand.Rand) {
			row.Labels = []string{fmt.Sprint("P", (subject+day/240)%3)}
		},
	} {
		m := trained(t, history(300, triage))
		if l := first(m, "The basket breaks"); l.Family != "P" || l.Sure || m.Families[0].CanBeSure() {
			t.Errorf("%s: %+v after %+v", name, l, m.Families[0].Report)
		}
	}
}

func TestAnOptionalFamilyLearnsWhenItDoesNotApply(t *testing.T) {
	m := trained(t, history(400, func(row *Row, day, subject int, _ *rand.Rand) {
		if row.Labels = []string{"area/a", "area/b"}[day%2:][:1]; subject == 0 {
			system := []string{"windows", "plan9"}[day/2%2]
			row.Labels, row.Body = append(row.Labels, "OS-"+system), "On "+system
		}
	}))
	for title, want := range map[string]bool{"The basket breaks": true, "The invoice breaks": false} {
		labels, _ := m.Suggest(title, "On windows")
		if l := labels[slices.IndexFunc(labels, func(l wire.SuggestedLabel) bool { return l.Family == "OS-" })]; l.Name != "OS-windows" || l.Sure != want {
			t.Errorf("%s: %+v", title, l)
		}
	}
}

func TestRecentRowsWinAndPeopleWhoLeftAreDropped(t *testing.T) {
	rows := history(900, func(row *Row, day, subject int, random *rand.Rand) {
		row.Title, row.Body = "The "+subjects[subject]+" breaks", ""
		if byArea(row, day, subject, random); subject == 0 && day >= 480 {
			row.Labels, row.Assignees = []string{"area/checkout"}, []string{"dee", "helper[bot]"}
		}
	})
	slices.Reverse(rows)
	m := trained(t, rows)
	if people := slices.Sorted(slices.Values(m.Assignees.Labels)); first(m, "The basket breaks").Name != "area/checkout" || fmt.Sprint(people) != "[bo cy dee]" {
		t.Errorf("got %+v and %v", first(m, "The basket breaks"), people)
	}
}

func TestIntakesOwnLabelsAreNoExamples(t *testing.T) {
	m := trained(t, history(300, func(row *Row, day, subject int, random *rand.Rand) {
		if byArea(row, day, subject, random); subject == 0 && day%4 > 0 {
			row.Labels, row.Own = nil, []string{"area/search"}
		}
	}))
	if l := first(m, "The basket breaks"); l.Name != "area/cart" {
		t.Errorf("got %+v after %+v", l, m.Families[0].Report)
	}
}

func TestTooLittleGivesAnEmptyModel(t *testing.T) {
	for _, m := range []*Model{nil, trained(t, history(MinRows-1, byArea)), trained(t, make([]Row, 100))} {
		if labels, assignees := m.Suggest("The basket breaks", ""); !m.IsEmpty() || labels != nil || assignees != nil {
			t.Errorf("%+v suggests %v and %v", m, labels, assignees)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Train(history(100, byArea), Options{Context: stopped}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped training gave %v", err)
	}
}

func TestADamagedModelIsRefused(t *testing.T) {
	data := trained(t, history(100, byArea)).Bytes()
	for _, damaged := range [][]byte{nil, data[:len(data)/2], bytes.Replace(data, []byte("area/"), []byte("aria/"), 1)} {
		if _, err := Open(damaged); err == nil {
			t.Errorf("opened %d damaged bytes", len(damaged))
		}
	}
}

func TestAnyHistoryGivesTheSameModelTwiceAndItReopens(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[aAİ/: \-1]{0,5}`), 1, 6).Draw(t, "names")
		from := rapid.IntRange(0, 60).Draw(t, "first labelled day")
		rows := history(60, func(row *Row, day, _ int, random *rand.Rand) {
			if day >= from {
				row.Labels, row.Assignees = names[random.IntN(len(names)):], names[:random.IntN(len(names))]
			}
		})
		m, _ := Train(rows, Options{})
		again, _ := Train(rows, Options{})
		opened, err := Open(m.Bytes())
		if err != nil || !bytes.Equal(m.Bytes(), again.Bytes()) {
			t.Fatalf("%v, or the two models differ", err)
		}
		title := rapid.String().Draw(t, "title")
		labels, assignees := m.Suggest(title, "basket")
		if l, a := opened.Suggest(title, "basket"); !reflect.DeepEqual(l, labels) || !reflect.DeepEqual(a, assignees) {
			t.Fatalf("%v and %v became %v and %v", labels, assignees, l, a)
		}
	})
}
