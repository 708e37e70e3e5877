package learn

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

func collect(content string, need Need) (rows []Row, problems []string) {
	for row, err := range Rows("rows", strings.NewReader(content), need) {
		if row.Line, row.place, row.Triage = 0, 0, nil; err != nil {
			problems = append(problems, err.Error())
		} else {
			rows = append(rows, row)
		}
	}
	return rows, problems
}

func TestRowsReadsFilesAsPeopleSaveThem(t *testing.T) {
	want := []Row{{ID: "1", Title: "Café", Body: "a, \"b\"\nc", Label: "bug"}, {ID: "2", Title: "Idea", Label: "idea"}}
	const clean = "id,title,body,label\n1,Café,\"a, \"\"b\"\"\nc\",bug\n2,Idea,,idea\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, content := range map[string]string{
		"CSV":         clean,
		"BOM, CRLF":   "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":      wide,
		"title above": "[Export] of issues,,,\n\n" + clean + ",,,\n\n",
		"semicolons":  "sep=;\n ID ;Summary;Description;Issue Type;Votes\n1;Café;\"a, \"\"b\"\"\nc\";bug;3\n2;Idea;;idea",
		"tabs":        "label\tid\ttitle\ttext\nbug\t1\tCafé\t\"a, \"\"b\"\"\nc\"\nidea\t2\tIdea\n",
		"JSON array":  "\uFEFF [\r\n" + `{"number":1,"title":"Café","body":"a, \"b\"\nc","labels":[{"name":"ui"},{"name":"Type: Bug"}]}]` + `[{"number":2,"title":"Idea","labels":["enhancement"]}]`,
		"JSON lines":  `{"id":1,"title":"Café","body":"a, \"b\"\nc","label":"bug","more":[1]}` + "\r\n\n" + `{"ID":"2","Title":"Idea","body":null,"label":" idea "}`,
	} {
		if got, problems := collect(content, NeedType); !reflect.DeepEqual(got, want) || problems != nil {
			t.Errorf("%s: %+v %q", name, got, problems)
		}
	}
}

func TestRowsNamesTheLineAndTheCause(t *testing.T) {
	const good = `{"title":"a","label":"bug"}` + "\n"
	for content, want := range map[string]string{
		good + `{"title":"a","label":"bugg"}`:           `rows: line 2: the label "bugg" is not a type`,
		good + "\n" + `{"title":"a"}`:                   "rows: line 3: the row has no label",
		`{"label":"bug"}`:                               "rows: line 1: the row has no title, body or text",
		`{"title":"a"`:                                  "rows: line 1: not one JSON object",
		`{"body":5}`:                                    "rows: line 1: the field body must be a string",
		`{"title":"a","label":["bug"]}`:                 `holds ["bug"] where one value belongs`,
		`[{"title":"a","label":"bug"},`:                 "the JSON array cannot be read at row 2",
		"[\n" + good + `,{"title":"a","label":"Tsak"}]`: `rows: line 3: row 2: the label "Tsak" is not a type`,
		"title,label\n\"a\nb\",bug\nc,d,bug":            "rows: line 4: the row has 3 fields and the header 2",
		"title,label\n\"a,bug\nb,bug":                   "rows: line 2: extraneous or missing",
		"title,body\na,b":                               "rows: line 1: the header has no label column",
		"title,label,Label\na,bug,idea":                 "names a column twice",
		"name,kind\na,bug":                              "no CSV header names a title, body or text column",
		good + strings.Repeat("x", MaxRowBytes):         "a line is longer than 16 MB",
	} {
		if _, problems := collect(content, NeedType); len(problems) != 1 || !strings.Contains(problems[0], want) {
			t.Errorf("%.60q: %q, want %q", content, problems, want)
		}
	}
}

func TestRowsThatNoTypeStandsForAreSkippedAndCounted(t *testing.T) {
	var paths []string
	for i, content := range []string{
		"Summary,Issue key,Issue Type\na,S-1,Bug\nb,S-2,New Feature\nc,S-3,Task\nd,S-4,Sub-task\ne,S-5,Story\nf,S-6,Task\n",
		`[{"title":"a","labels":[]},{"title":"b","labels":[{"name":"bug"},{"name":"question"}]},{"title":"c","labels":[{"name":"kind/question"}]}]`,
	} {
		paths = append(paths, filepath.Join(t.TempDir(), "rows"))
		if err := os.WriteFile(paths[i], []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	rows, skipped, err := ReadAndCount(NeedType, paths...)
	var types []wire.Type
	for _, row := range rows {
		kind, _ := row.Type()
		types = append(types, kind)
	}
	want := map[string]int{"Task": 2, "Sub-task": 1, noTypeLabel: 1, severalTypes: 1}
	if err != nil || !reflect.DeepEqual(skipped, want) || !reflect.DeepEqual(types, []wire.Type{wire.Bug, wire.Idea, wire.Idea, wire.Question}) {
		t.Errorf("%v, skipped %v: %v", types, skipped, err)
	}
}

func TestRowsGoesOnAfterABadRow(t *testing.T) {
	if rows, problems := collect("{\"text\":\"a\"}\nnonsense\n{\"text\":\"b\"}", NeedNothing); len(rows) != 2 || rows[1].Body != "b" || len(problems) != 1 {
		t.Errorf("%+v %q", rows, problems)
	}
}

func TestRowsAnswersBeforeItsInputEnds(t *testing.T) {
	r, w := io.Pipe()
	defer w.Close()
	go func() { _, _ = io.WriteString(w, `{"title":"first"}`+"\n") }()
	for row, err := range Rows("pipe", r, NeedNothing) {
		if row.Title != "first" || err != nil {
			t.Errorf("%+v %v", row, err)
		}
		break
	}
}

func TestRowsReadsWhatStandardWritersWrite(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`x[a-c ,;|"{\n\té]{0,12}x`)
		var want []Row
		var lines, table bytes.Buffer
		records := csv.NewWriter(&table)
		records.Comma = rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator")
		err := records.Write([]string{"title", "body", "label"})
		for range rapid.IntRange(1, 4).Draw(t, "rows") {
			row := Row{Title: cell.Draw(t, "title"), Body: cell.Draw(t, "body"), Label: cell.Draw(t, "label")}
			want = append(want, row)
			err = errors.Join(err, records.Write([]string{row.Title, row.Body, row.Label}), json.NewEncoder(&lines).Encode(row))
		}
		records.Flush()
		for _, content := range []string{lines.String(), table.String()} {
			if got, problems := collect(content, NeedNothing); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%q: %+v %q %v", content, got, problems, err)
			}
		}
	})
}

func FuzzRows(f *testing.F) {
	f.Add("title;label\n\"a\";bug\n")
	f.Add(`{"id":1e3,"text":"\ud800","label":null}`)
	f.Fuzz(func(t *testing.T, content string) {
		rows, _ := collect(content, NeedType)
		if err := checkTypes(rows); err != nil {
			t.Fatal(err)
		}
	})
}
