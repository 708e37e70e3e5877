// Package forms reads what a repository's issue forms and templates ask of a bug report. It does no I/O.
package forms

import (
	"bytes"
	"io"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/engine/report"
	"intake/internal/text"
)

// No more than MaxFiles are read of one repository, and none that is over MaxBytes.
const (
	MaxFiles = 20
	MaxBytes = 64 << 10
)

// Among picks the forms and templates from a repository's paths, those named for bugs first.
func Among(paths []string) []string {
	var forBugs, others []string
	for _, p := range paths {
		switch {
		case !isForm(p):
		case namesBugs().MatchString(path.Base(p)):
			forBugs = append(forBugs, p)
		default:
			others = append(others, p)
		}
	}
	found := append(forBugs, others...)
	return found[:min(len(found), MaxFiles)]
}

func isForm(p string) bool {
	dir, name := path.Split(p)
	switch {
	case strings.EqualFold(dir, ".github/ISSUE_TEMPLATE/"):
		name = strings.ToLower(name)
		return text.HasAnySuffix(name, ".md", ".yml", ".yaml") && !strings.HasPrefix(name, "config.")
	case dir == "" || dir == ".github/" || dir == "docs/":
		return strings.EqualFold(name, "ISSUE_TEMPLATE.md")
	}
	return false
}

var namesBugs = text.LazyRegexp(`(?i)(?:^|[^a-z])(?:bug|defect)`)

// Needs lists the parts that all the bug forms among files, by path, require. It is nil if there is no
// such form. A file that cannot be read is passed over, as GitHub does not offer it either.
func Needs(files map[string][]byte) []report.Label {
	var forBugs, withSteps []form
	for name, data := range files {
		switch f := parse(name, data); {
		case len(f.asked) == 0:
		case f.forBugs:
			forBugs = append(forBugs, f)
		case slices.Contains(f.asked, report.Step):
			withSteps = append(withSteps, f)
		}
	}
	if len(forBugs) == 0 {
		forBugs = withSteps
	}
	if len(forBugs) == 0 {
		return nil
	}
	// Every form asks what happened, if only under "Description".
	needs := []report.Label{report.Observed}
	for _, part := range []report.Label{report.Step, report.Version, report.Expected} {
		if !slices.ContainsFunc(forBugs, func(f form) bool { return !slices.Contains(f.required, part) }) {
			needs = append(needs, part)
		}
	}
	return needs
}

type form struct {
	forBugs         bool
	asked, required []report.Label
}

// definition is a YAML form, or a Markdown template's front matter.
type definition struct {
	Name, Type string
	// Labels is a list, or names with commas between.
	Labels any
	Body   []struct {
		Type        string
		Attributes  struct{ Label, Description string }
		Validations struct{ Required bool }
	}
}

func parse(name string, data []byte) (f form) {
	decoded, _ := io.ReadAll(text.Reader(bytes.NewReader(data)))
	header, template := string(decoded), ""
	if strings.EqualFold(path.Ext(name), ".md") {
		header, template = cutFrontMatter(header)
	}
	var d definition
	if yaml.Unmarshal([]byte(header), &d) != nil {
		return f
	}
	labels, _ := yaml.Marshal(d.Labels)
	f.forBugs = slices.ContainsFunc([]string{path.Base(name), d.Name, d.Type, string(labels)}, namesBugs().MatchString)
	for _, field := range d.Body {
		if field.Type != "markdown" && field.Type != "checkboxes" {
			f.add(field.Attributes.Label, field.Attributes.Description, field.Validations.Required)
		}
	}
	f.addHeadings(template)
	return f
}

func cutFrontMatter(file string) (header, template string) {
	if rest, opens := strings.CutPrefix(strings.TrimSpace(file), "---"); opens {
		if header, template, closes := strings.Cut(rest, "\n---"); closes {
			return header, template
		}
	}
	return "", file
}

// addHeadings takes each section of a Markdown template as required, unless it says otherwise.
func (f *form) addHeadings(template string) {
	var heading string
	var below strings.Builder
	endSection := func() {
		f.add(heading, below.String(), !text.ContainsAny(strings.ToLower(heading), "optional", "if applicable", "if any", "if possible"))
		below.Reset()
	}
	for line := range strings.Lines(template) {
		if line = strings.TrimSpace(line); text.HasAnyPrefix(line, "#", "**") {
			endSection()
			heading = line
		} else {
			below.WriteString(line + "\n")
		}
	}
	endSection()
}

// add notes the part that a field asks for, by its label and the help below that.
func (f *form) add(label, help string, required bool) {
	part, words := report.Announces(label), strings.ToLower(label+" "+help)
	switch {
	case part == report.Version && !strings.Contains(words, "version"):
		// It asks only for the platform.
		return
	case (part == report.Other || part == report.Observed) && text.ContainsAny(words, "steps to reproduce", "how to reproduce"):
		part = report.Step
	}
	if !slices.Contains(report.Checked[:], part) {
		return
	}
	f.asked = append(f.asked, part)
	if required {
		f.required = append(f.required, part)
	}
}
