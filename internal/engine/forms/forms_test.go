package forms

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const bugForm = `name: Bug report
body:
  - type: markdown
    attributes: {value: "## Expected behaviour of reporters"}
  - type: textarea
    attributes: {label: Steps to reproduce}
    validations: {required: true}
  - type: textarea
    attributes: {label: Expected behaviour}
  - type: input
    attributes: {label: Version}
    validations: {required: true}
`

func TestNeeds(t *testing.T) {
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(bugForm)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"required fields only": {map[string]string{"1.yml": bugForm}, "[observed steps version]"},
		"BOM and CRLF":         {map[string]string{"1.yml": "\ufeff" + strings.ReplaceAll(bugForm, "\n", "\r\n")}, "[observed steps version]"},
		"UTF-16":               {map[string]string{"1.yml": string(wide)}, "[observed steps version]"},
		"headings": {
			map[string]string{"a.md": "---\r\nlabels: kind/bug, triage\r\n---\r\n**To Reproduce**\n\n## Expected behavior\n\n## Version (optional)\n"},
			"[observed steps expected]",
		},
		"a platform is no version": {map[string]string{"bug.md": "## Operating system\n\n## Steps\n"}, "[observed steps]"},
		"what all require":         {map[string]string{"1.yml": bugForm, "bug.md": "## Environment\n- Version:\n## Expected\n"}, "[observed version]"},
		"a general template":       {map[string]string{"ISSUE_TEMPLATE.md": "### What did you do?\n### What did you expect?\n"}, "[observed steps expected]"},
		"a feature form":           {map[string]string{"debugger.md": "## Desired behaviour\n## Version\n"}, "[]"},
		"a broken form":            {map[string]string{"bug.yml": "body: [\n"}, "[]"},
	} {
		files := map[string][]byte{}
		for path, content := range c.files {
			files[path] = []byte(content)
		}
		if got := fmt.Sprintf("%v", Needs(files)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAmongKeepsBugFormsWhenThereAreTooMany(t *testing.T) {
	const dir = ".github/ISSUE_TEMPLATE/"
	paths := []string{"main.go", "vendor/x/" + dir + "bug.md", dir + "config.yml"}
	for n := range 2 * MaxFiles {
		paths = append(paths, fmt.Sprint(dir, n, ".md"))
	}
	got := Among(append(paths, dir+"Bug_Report.YAML"))
	if len(got) != MaxFiles || !slices.Equal(got[:2], []string{dir + "Bug_Report.YAML", dir + "0.md"}) {
		t.Errorf("got %q", got)
	}
}
