package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/text"
)

// Starter is a configuration to start from, as YAML. labels are the repository's
// own names, and newLabels those that Intake would create.
func (g *Config) Starter(repo string, labels config.Labels, newLabels []string, families config.Families, assign config.Mode) string {
	var file strings.Builder
	file.WriteString("github:\n")
	if g.APIURL != "" {
		fmt.Fprintf(&file, "  api_url: %s\n", quote(g.APIURL))
	}
	fmt.Fprintf(&file, "  token: ${GITHUB_TOKEN}\n  repos: [%s]\n", cmp.Or(repo, "OWNER/REPO"))
	file.WriteString("  comment: useful  # only a question, a likely duplicate or a place in the code\n")
	file.WriteString("  write: false  # a dry run, until this is true\n")
	if len(labels) > 0 {
		file.WriteString("  labels:\n")
	}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		fmt.Fprintf(&file, "    %s: %s\n", key, quote(labels[key]))
	}
	if len(newLabels) > 0 {
		fmt.Fprintf(&file, "  # Intake would create these labels: %s\n", text.Printable(strings.Join(newLabels, ", ")))
	}
	if len(families) > 0 {
		file.WriteString("  families:  # the others are only suggested\n")
	}
	for _, name := range slices.Sorted(maps.Keys(families)) {
		fmt.Fprintf(&file, "    %s: %s\n", quote(name), families[name])
	}
	if assign == config.Apply {
		file.WriteString("  assign: apply  # only an issue that has no assignee\n")
	}
	return file.String()
}

// quote relies on Go's escapes being YAML's too.
func quote(value string) string { return fmt.Sprintf("%q", value) }
