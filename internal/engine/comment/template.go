package comment

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"
	"text/template"

	"github.com/dustin/go-humanize/english"

	"intake/internal/text"
	"intake/internal/wire"
	"intake/rules"
)

// File is the template's name in a rules directory.
const File = "comment.tmpl"

// maxTemplate bounds a team's template, in bytes.
const maxTemplate = 64 << 10

// Template words a Content. It is safe for concurrent use.
type Template struct{ parsed *template.Template }

// BuiltIn is Intake's own wording.
var BuiltIn = sync.OnceValue(func() *Template {
	functions := template.FuncMap{"bold": plain{}.Bold, "list": func(items []string) string { return english.WordSeries(items, "and") }}
	return &Template{template.Must(template.New(File).Funcs(functions).ParseFS(rules.FS, File))}
})

// Load lays a team's template, if it has one, over the built-in one, and tries it on every kind of comment.
func Load(team fs.FS) (*Template, error) {
	file, err := team.Open(File)
	if errors.Is(err, fs.ErrNotExist) {
		return BuiltIn(), nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(text.Reader(file), maxTemplate+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", File, err)
	}
	if len(source) > maxTemplate {
		return nil, fmt.Errorf("%s is larger than the limit of %d KiB", File, maxTemplate>>10)
	}
	parsed, err := template.Must(BuiltIn().parsed.Clone()).Parse(strings.ReplaceAll(string(source), "\r\n", "\n"))
	if err != nil {
		return nil, err
	}
	t := &Template{parsed}
	return t, t.try()
}

func (t *Template) try() error {
	one := wire.Duplicate{Title: "a", State: wire.Open}
	contents := []Content{
		{}, {Withheld: true}, {Withheld: true, Vulnerability: true},
		{Asks: []string{"steps"}, Duplicates: []wire.Duplicate{one}, Locations: []Location{{Path: "a", Symbol: "a", Error: "a"}}},
		{Asks: []string{"observed", "expected", "version"}, Duplicates: []wire.Duplicate{one, one}, Locations: []Location{{Path: "a"}}},
		{Locations: []Location{{Path: "a", Why: "a"}}}, {Locations: []Location{{Path: "a", Symbol: "a", Why: "a"}, {Path: "a", Why: "a"}}},
		{Answer: &wire.Answer{Excerpt: "a"}}, {Emergency: true, Question: "a"}, {Answered: true, Spec: "a", Tracked: []wire.Link{{}}},
	}
	intakes := []wire.Intake{
		{}, {DecidedBy: wire.ByPerson},
		{Author: "a", Verdict: wire.Verdict{Type: wire.Bug, Sure: true}, FormType: wire.Idea, Ready: true, Report: &wire.Report{Version: "1"}},
	}
	for _, p := range []Place{{}, {Listening: true}, {Chat: true}, {Chat: true, Elsewhere: true}} {
		p.Markup = plain{}
		for _, c := range contents {
			for i := range intakes {
				if _, err := t.execute(&intakes[i], c, p); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// Render gives the comment's paragraphs. If a team's template fails on this item, the built-in one words it.
func (t *Template) Render(in *wire.Intake, c Content, p Place) []string {
	written, err := t.execute(in, c, p)
	if err != nil {
		written, _ = BuiltIn().execute(in, c, p) // a test tries every branch of it
	}
	var paragraphs []string
	for paragraph := range strings.SplitSeq(written, "\n\n") {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return paragraphs
}

// Duplicates words the Content's duplicates alone.
func (t *Template) Duplicates(c Content, p Place) string {
	if len(c.Duplicates) == 0 {
		return ""
	}
	written, _ := t.part("duplicates", &wire.Intake{}, c, p) // it was tried when it was loaded
	return written
}

// Inquiry words a triager's question to an item's author.
func (t *Template) Inquiry(author string, inquiry *wire.Inquiry, p Place) string {
	name := "asks"
	if len(inquiry.Parts) == 0 {
		name = "question"
	}
	// Nothing else of the item is shown, or the words could say that it has what they ask for.
	in, c := &wire.Intake{Author: author}, Content{Asks: inquiry.Parts, Question: inquiry.Question}
	written, err := t.part(name, in, c, p)
	if err != nil {
		written, _ = BuiltIn().part(name, in, c, p) // a test tries every branch of it
	}
	return written
}

func (t *Template) execute(in *wire.Intake, c Content, p Place) (string, error) {
	switch {
	case c.Vulnerability:
		return t.part("vulnerability", in, c, p)
	case c.Withheld:
		return t.part("withheld", in, c, p)
	}
	return t.part(File, in, c, p)
}

func (t *Template) part(name string, in *wire.Intake, c Content, p Place) (string, error) {
	var out strings.Builder
	err := template.Must(t.parsed.Clone()).Funcs(template.FuncMap{"bold": p.Bold}).ExecuteTemplate(&out, name, viewOf(in, c, p))
	return out.String(), err
}

// plain is the Markup on which a template is tried.
type plain struct{}

func (plain) Prose(text string, _ int) string { return text }
func (plain) Code(text string, _ int) string  { return text }
func (plain) Bold(inert string) string        { return inert }
func (plain) Link(label, _ string) string     { return label }
func (plain) Bullet() string                  { return "-" }
