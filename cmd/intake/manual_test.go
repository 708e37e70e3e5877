package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"intake/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the list of commands in docs/cli.md")

const commandListMark = "<!-- The rest of this page is generated: go test ./cmd/intake -run CommandList -update -->\n"

func TestCommandListIsCurrent(t *testing.T) {
	path := filepath.Join(testkit.Root(), "docs", "cli.md")
	page := readPage(t, path)
	prose, _, _ := strings.Cut(page, commandListMark)
	want := prose + commandListMark + "\n" + listCommands(newRootCommand())
	if *update {
		testkit.Must(t, os.WriteFile(path, []byte(want), 0o600))
	} else if page != want {
		t.Error("docs/cli.md is out of date; run this test with -update")
	}
}

func listCommands(cmd *cobra.Command) string {
	var list strings.Builder
	for _, sub := range cmd.Commands() {
		if sub.HasSubCommands() {
			list.WriteString(listCommands(sub))
		} else if sub.IsAvailableCommand() {
			fmt.Fprintf(&list, "- `%s`: %s\n", strings.TrimPrefix(sub.CommandPath(), "intake "), sub.Short)
		}
	}
	return list.String()
}

var (
	fencePattern   = regexp.MustCompile("(?ms)^```.*?^```")
	linkPattern    = regexp.MustCompile(`\]\(([^):#\s]*)(?:#([^)]+))?\)`)
	headingPattern = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor    = regexp.MustCompile(`[^\w\- ]`)
	commandPattern = regexp.MustCompile("(?m)(?:^|`|\\| )intake ([a-z][^`#|>\\n]*)")
)

func TestManualLinksLeadSomewhere(t *testing.T) {
	for _, path := range manualPages(t) {
		for _, link := range linkPattern.FindAllStringSubmatch(fencePattern.ReplaceAllString(readPage(t, path), ""), -1) {
			target, anchor := path, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which does not exist", filepath.Base(path), link[1])
			} else if anchor != "" && !slices.Contains(anchors(readPage(t, target)), anchor) {
				t.Errorf("%s links to %s#%s, which is no heading", filepath.Base(path), link[1], anchor)
			}
		}
	}
}

func TestManualNamesRealCommandsAndFlags(t *testing.T) {
	root := newRootCommand()
	root.InitDefaultCompletionCmd()
	for _, path := range manualPages(t) {
		for _, call := range commandPattern.FindAllStringSubmatch(readPage(t, path), -1) {
			words := strings.Fields(call[1])
			cmd, _, err := root.Find(words)
			if err != nil {
				t.Errorf("%s: intake %s: %v", filepath.Base(path), call[1], err)
				continue
			}
			cmd.InitDefaultHelpFlag()
			for _, word := range words {
				if name, isFlag := strings.CutPrefix(word, "--"); isFlag && cmd.Flag(name) == nil {
					t.Errorf("%s: %s has no flag %s", filepath.Base(path), cmd.CommandPath(), word)
				}
			}
		}
	}
}

func manualPages(t *testing.T) []string {
	pages, err := filepath.Glob(filepath.Join(testkit.Root(), "docs", "*.md"))
	testkit.Must(t, err)
	return append(pages, filepath.Join(testkit.Root(), "README.md"), filepath.Join(testkit.Root(), "training", "README.md"))
}

func readPage(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Clean(path))
	testkit.Must(t, err)
	return string(data)
}

// anchors names a page's headings as GitHub does.
func anchors(page string) []string {
	var names []string
	for _, heading := range headingPattern.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}
