package answers

import (
	"cmp"
	"flag"
	"go/build"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"intake/internal/engine/answer"
	"intake/internal/learn/jsonl"
	"intake/internal/testkit"
	"intake/internal/text"
)

var update = flag.Bool("update", false, "fit the built-in ranker to the tuning questions")

// docsOf indexes "go:MODULE@VERSION" from the module cache, or "pypi:NAME==VERSION" from a folder of unpacked source releases.
func docsOf(t testing.TB, tree string) *answer.Index {
	t.Helper()
	cache, _ := os.UserCacheDir() // without one, the test is skipped
	registry, name, _ := strings.Cut(tree, ":")
	dir := filepath.Join(cmp.Or(os.Getenv("INTAKE_TEST_TREES"), filepath.Join(cache, "intake-trees")), strings.ReplaceAll(name, "==", "-"))
	if registry == "go" {
		dir = filepath.Join(build.Default.GOPATH, "pkg/mod", name)
	}
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("needs the source of %s in %s", tree, dir)
	}
	docs, err := IndexOf(os.DirFS(dir))
	testkit.Must(t, err)
	return docs
}

func questionsOf(t testing.TB, set string) []Question {
	t.Helper()
	questions, err := jsonl.ReadFiles[Question](filepath.Join(testkit.Root(), "training/answers", set+".jsonl"))
	testkit.Must(t, err)
	return questions
}

// asked gives a set of questions, and the docs of their trees.
func asked(t testing.TB, set string) ([]Question, map[string]*answer.Index) {
	t.Helper()
	questions, docs := questionsOf(t, set), map[string]*answer.Index{}
	for _, q := range questions {
		if docs[q.Tree] == nil {
			docs[q.Tree] = docsOf(t, q.Tree)
		}
	}
	return questions, docs
}

func report(t *testing.T, outcomes []Outcome) {
	for _, confidence := range []float64{0, 0.3, 0.4, 0.5, 0.6, answer.Likely, 0.7, 0.8} {
		t.Logf("from %.2f: %+v", confidence, ScoreFrom(confidence, outcomes))
	}
}

func TestFitBuiltIn(t *testing.T) {
	if !*update {
		t.Skip("runs with -update")
	}
	examples := Examples(asked(t, "tuning"))
	report(t, CrossValidate(examples))
	data, err := Encode(Fit(examples))
	testkit.Must(t, err)
	testkit.Must(t, os.WriteFile(filepath.Join(testkit.Root(), "internal/engine/answer/ranker.json"), data, 0o644))
}

func TestFitLearnsWhichCandidateAndWhenNone(t *testing.T) {
	example := func(tree string, cover float64, sections ...Section) Example {
		return Example{Question{Tree: tree, Sections: sections}, []answer.Candidate{
			{Path: "far.md", Features: answer.Features{1, 0.1}}, {Path: "near.md", Features: answer.Features{1, cover}},
		}}
	}
	var examples []Example
	for range 20 {
		for _, tree := range []string{"a", "b"} {
			examples = append(examples, example(tree, 0.9, Section{Path: "near.md"}), example(tree, 0.3))
		}
	}
	if s := ScoreFrom(answer.Likely, CrossValidate(examples)); s.Shown != 40 || s.Right != 40 || s.Answerable != 40 {
		t.Errorf("got %+v", s)
	}
}

func TestAccuracyOnHeldOutDocs(t *testing.T) {
	questions, docs := asked(t, "held-out")
	for _, q := range questions {
		for _, a := range docs[q.Tree].Find(text.Parse("", q.Question), "") {
			t.Logf("%s\n  %.2f %s, in %s: %s", q.Question, a.Confidence, a.Title, a.Path, a.Excerpt)
		}
	}
	outcomes := Try(answer.Builtin(), Examples(questions, docs))
	report(t, outcomes)
	// These floors only guard the measured figures against a fall.
	if s := ScoreFrom(answer.Likely, outcomes); 100*s.Right < 65*s.Shown || 100*s.Covered < 10*s.Answerable {
		t.Errorf("got %+v", s)
	}
}

// BenchmarkDocs reads docs, readies them for a first question, and answers. Django's are ten times the size of Flask's.
func BenchmarkDocs(b *testing.B) {
	questions := questionsOf(b, "held-out")
	for _, tree := range []string{"pypi:flask==2.2.0", "pypi:django==4.2"} {
		docs := docsOf(b, tree)
		b.Run(tree+"/read", func(b *testing.B) {
			for b.Loop() {
				docsOf(b, tree)
			}
		})
		b.Run(tree+"/first", func(b *testing.B) {
			docs.Find(text.Parse("", "loads the word vectors"), "")
			stored, before := docs.Encode(), heapInUse()
			var opened *answer.Index
			for b.Loop() {
				opened, _ = answer.Decode(stored)
				opened.Find(text.Parse("", questions[0].Question), "")
			}
			b.ReportMetric((heapInUse()-before)/1e6, "MB-held")
			b.ReportMetric(float64(opened.Size())/1e6, "MB-estimated")
			b.ReportMetric(float64(len(stored))/1e6, "MB-stored")
		})
		b.Run(tree+"/answer", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				docs.Find(text.Parse("", questions[i%len(questions)].Question), "")
			}
		})
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
