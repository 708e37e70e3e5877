package bench

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const repo = "golang/go"

// BenchmarkRepository drains GitHub issues of a repository whose history, learned labels and code are all in use,
// beside the same texts as plain Events. Writes go at GitHub's pace meanwhile.
func BenchmarkRepository(b *testing.B) {
	items, issue := scaled(10_000), realIssues(b)
	p := serve(b, nil)
	plain := p.drain(b, items)
	p.stop()

	github := githubfake.New(b)
	github.SetRepo(githubfake.Repo{Name: repo, Files: standardLibrary(b)})
	seedHistory(b, github)
	s := intaketest.Serve(b, intaketest.Local(b).With(intaketest.GitHub(github, repo)).With(settings{"github": settings{"write_interval": "1s"}}))
	p = &pipeline{js: s.Bus.JetStream(), workers: []*intaketest.Server{s}, send: func(from, to int) {
		var senders errgroup.Group
		senders.SetLimit(8)
		for n := from; n < to; n++ {
			d := github.Open(repo, "reporter", issue(n).Title, issue(n).Body)
			senders.Go(func() error { return d.Post(b.Context(), s.Hook("github")) })
		}
		testkit.Must(b, senders.Wait())
	}}
	s.Await("learned from the history")
	testkit.Eventually(b, "an issue to get labels and a place in the code", func() bool {
		d := github.Open(repo, "reporter", "net/http: Server.Shutdown hangs", "`Server.Shutdown` never returns while an idle connection is open. It should close it.")
		testkit.Must(b, d.Post(b.Context(), s.Hook("github")))
		in := s.Latest(d.ID, nil)
		time.Sleep(time.Second)
		return isInformed(in)
	})
	// Those that came too early are drafted again, which must not count as part of the backlog.
	testkit.Eventually(b, "the first issues to be drafted again", func() bool {
		located := map[string]bool{}
		for _, in := range s.Routed() {
			located[in.ID] = len(in.Locations) > 0
		}
		return !slices.Contains(slices.Collect(maps.Values(located)), false)
	})
	p.add(warmUp)
	p.awaitHandled(b, 0)

	own := p.drain(b, items)
	report(b, own.perSecond, plain.perSecond, "items/s", "plain")
	b.ReportMetric(own.cpuMicroseconds, cpuUnit)
	b.ReportMetric(plain.cpuMicroseconds, "plain-"+cpuUnit)
	b.ReportMetric(peakMemory(b, s), "MB")
}

func isInformed(in wire.Intake) bool { return len(in.Locations) > 0 && len(in.SuggestedLabels) > 0 }

// standardLibrary is the source of the Go that runs the benchmark, without its commands and tests.
func standardLibrary(b *testing.B) map[string]string {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	testkit.Must(b, err)
	source, files := os.DirFS(filepath.Join(strings.TrimSpace(string(root)), "src")), map[string]string{}
	testkit.Must(b, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case name == "cmd" || name == "vendor" || entry.Name() == "testdata":
			return fs.SkipDir
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			var content []byte
			content, err = fs.ReadFile(source, name)
			files["src/"+name] = string(content)
		}
		return err
	}))
	return files
}

func seedHistory(b *testing.B, github *githubfake.Fake) {
	file, err := os.Open(testkit.Shared(b, "data/history-go.jsonl"))
	testkit.Must(b, err)
	defer file.Close()
	for rows := json.NewDecoder(file); rows.More(); {
		var row struct {
			Title, Body       string
			Labels, Assignees []string
			CreatedAt         time.Time `json:"created_at"`
		}
		testkit.Must(b, rows.Decode(&row))
		for _, login := range row.Assignees {
			github.Grant(repo, login, "write")
		}
		github.Seed(repo, githubfake.Issue{
			Title: row.Title, Body: row.Body, Labels: row.Labels, LabelledBy: githubfake.Maintainer,
			Assignees: row.Assignees, CreatedAt: row.CreatedAt, Closed: true,
		})
	}
}
