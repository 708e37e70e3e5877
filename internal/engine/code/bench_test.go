//go:build unix

package code

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/text"
)

// plainBM25 is the baseline: one posting list for each word of the same files.
type plainBM25 struct {
	lists   map[string][]scored
	lengths []float32
	total   float32
}

func plainWords(s string) map[string]float32 {
	counts := map[string]float32{}
	for _, word := range words(s) {
		for part, rest := text.CutPart(word); part != "" || rest != ""; part, rest = text.CutPart(rest) {
			counts[strings.ToLower(part)]++
		}
	}
	return counts
}

func (p *plainBM25) add(content []byte) {
	var length float32
	for word, count := range plainWords(string(content)) {
		p.lists[strings.Clone(word)] = append(p.lists[word], scored{int32(len(p.lengths)), count})
		length += count
	}
	p.lengths, p.total = append(p.lengths, length), p.total+length
}

func (p *plainBM25) rank(item string) []scored {
	scores, mean := make([]float32, len(p.lengths)), p.total/float32(len(p.lengths))
	for word := range plainWords(item) {
		rare := rarity(len(p.lists[word]), len(p.lengths))
		for _, hit := range p.lists[word] {
			scores[hit.id] += rare * saturate(hit.score, fileK*(1-fileB+fileB*p.lengths[hit.id]/mean))
		}
	}
	best := podium{places: 5, before: func(a, b int32) int { return int(a - b) }}
	for id, score := range scores {
		best.offer(int32(id), score)
	}
	return best.top
}

// benchTree reads the folder that INTAKE_BENCH_TREE names.
func benchTree(b *testing.B) map[string][]byte {
	dir := os.Getenv("INTAKE_BENCH_TREE")
	if dir == "" {
		b.Skip("set INTAKE_BENCH_TREE to a folder of source, such as Django's")
	}
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && kindOf(path) != leftOut {
			files[path], err = fs.ReadFile(os.DirFS(dir), path)
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return files
}

func benchIssues(b *testing.B) (issues []*text.Doc) {
	file, err := os.Open(testkit.Shared(b, "data/located-dev.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	for rows := json.NewDecoder(bufio.NewReader(file)); rows.More(); {
		var row struct{ Project, Title, Body string }
		if err := rows.Decode(&row); err != nil {
			b.Fatal(err)
		}
		if row.Project == "django/django" {
			issues = append(issues, text.Parse(row.Title, row.Body))
		}
	}
	return issues
}

func heapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return math.Round(float64(stats.HeapAlloc) / (1 << 20))
}

// BenchmarkTree indexes a tree, and ten copies of it, and ranks real issues in each.
func BenchmarkTree(b *testing.B) {
	files, issues := benchTree(b), benchIssues(b)
	for _, copies := range []int{1, 10} {
		each := func(add func(path string, content []byte)) {
			for n := range copies {
				for _, path := range slices.Sorted(maps.Keys(files)) {
					add(fmt.Sprintf("copy%d/%s", n, path), files[path])
				}
			}
		}
		var index *Index
		var plain *plainBM25
		buildIndex := func(beforeBuild func()) {
			var builder Builder
			each(builder.Add)
			beforeBuild()
			index = builder.Build()
		}
		buildPlain := func() {
			plain = &plainBM25{lists: map[string][]scored{}}
			each(func(_ string, content []byte) { plain.add(content) })
		}
		b.Run(fmt.Sprintf("x%d/index/intake", copies), func(b *testing.B) {
			before, building := heapMB(), 0.0
			timed(b, func(int) { buildIndex(func() { building = heapMB() }) })
			b.ReportMetric(building-before, "MB-building")
			b.ReportMetric(heapMB()-before, "MB-kept")
		})
		b.Run(fmt.Sprintf("x%d/index/bm25", copies), func(b *testing.B) {
			before := heapMB()
			timed(b, func(int) { buildPlain() })
			b.ReportMetric(heapMB()-before, "MB-kept")
		})
		b.Run(fmt.Sprintf("x%d/rank/intake", copies), func(b *testing.B) {
			if index == nil {
				buildIndex(func() {})
			}
			timed(b, func(i int) { index.Locate(issues[i%len(issues)], Builtin(), 5) })
		})
		b.Run(fmt.Sprintf("x%d/rank/bm25", copies), func(b *testing.B) {
			if plain == nil {
				buildPlain()
			}
			timed(b, func(i int) { plain.rank(issues[i%len(issues)].Title + "\n" + issues[i%len(issues)].Body) })
		})
	}
}

// BenchmarkOddInput has files of the largest size, and items of a megabyte, that are made to be slow.
func BenchmarkOddInput(b *testing.B) {
	var builder Builder
	for path, content := range benchTree(b) {
		builder.Add(path, content)
	}
	index := builder.Build()
	for name, unit := range map[string]string{
		"prose": "the model field is not saved ", "quotes": `"\`, "brackets": "f(", "paths": "a/b.py ", "frames": "File \"db/models/base.py\", line 1, in save\n",
		"binary": "\xff\xfe", "definitions": "def a_b(): a_b\n", "chinese": "购物车",
	} {
		long := strings.Repeat(unit, MaxFileBytes/2/len(unit))
		b.Run("file/"+name, func(b *testing.B) {
			timed(b, func(int) { build("a.py", long+strings.Repeat("\n", len(long))) })
		})
		item := text.Parse(long, long)
		b.Run("item/"+name, func(b *testing.B) { timed(b, func(int) { index.Locate(item, Builtin(), 5) }) })
	}
}

// timed also reports processor time, which a busy machine disturbs less.
func timed(b *testing.B, work func(i int)) {
	start, i := cpuTime(), 0
	for ; b.Loop(); i++ {
		work(i)
	}
	b.ReportMetric((cpuTime()-start).Seconds()*1000/float64(i), "cpu-ms/op")
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
