package e2e

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"intake/internal/learn/jsonl"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
)

func TestTheREADMEShowsWhatARealIssueGets(t *testing.T) {
	t.Parallel()
	type row struct {
		ID, Title, Body, Tree string
		Files                 []string
	}
	rows, err := jsonl.ReadFiles[row](testkit.Shared(t, "data/located-go-dev.jsonl"))
	testkit.Must(t, err)
	issue := rows[slices.IndexFunc(rows, func(r row) bool { return r.ID == "temporalio__sdk-go-969" })]

	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Files: moduleFiles(t, strings.TrimPrefix(issue.Tree, "go:"))})
	opened := w.github.Open(repo, "reporter", issue.Title, issue.Body)
	intaketest.Output(t, "", "backfill", repo, "--config", w.settings.With(asking).File(t), "--comment", "--write")
	comment := w.expectIssue(opened.Number, 1, "enhancement").Comments[0].Body

	// The links lead to the fake, so the README leaves their addresses out.
	comment = regexp.MustCompile(`\[([^]]+)]\([^)]+\)`).ReplaceAllString(comment, "$1")
	visible, _, _ := strings.Cut(comment, "<details>")
	mustHold(t, visible, issue.Files[0])
	readme := repositoryFile(t, "README.md")
	for line := range strings.Lines(visible) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "<!--") {
			mustHold(t, readme, "> "+line)
		}
	}
}

// moduleFiles reads a Go module from the module cache.
func moduleFiles(t *testing.T, module string) map[string]string {
	t.Helper()
	dir := filepath.Join(build.Default.GOPATH, "pkg/mod", module)
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("needs: go mod download %s", module)
	}
	tree, files := os.DirFS(dir), map[string]string{}
	testkit.Must(t, fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		files[path] = string(content)
		return err
	}))
	return files
}
