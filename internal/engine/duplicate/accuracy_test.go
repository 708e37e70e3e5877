package duplicate

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"intake/internal/testkit"
	"intake/internal/wire"
)

type trackerRow struct {
	ID, Title, Body string
	Of              string `json:"duplicate_of"`
}

func sharedRows(t testing.TB, name string) []trackerRow {
	data, err := os.ReadFile(testkit.Shared(t, "data/"+name))
	testkit.Must(t, err)
	var rows []trackerRow
	for line := range bytes.Lines(data) {
		var row trackerRow
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestHadoopDuplicates(t *testing.T) {
	x, group := NewIndex(5000), map[string]string{}
	var duplicates, inThree, inTen, likely, found float64
	for _, row := range sharedRows(t, "duplicates-hadoop.jsonl") {
		e := Entry{ID: row.ID, Title: row.Title, Body: row.Body}
		x.Add(e)
		if group[row.ID] = row.ID; row.Of != "" {
			group[row.ID] = group[row.Of]
			duplicates++
		}
		listed := x.Similar(e, 10)
		place := slices.IndexFunc(listed, func(d wire.Duplicate) bool { return group[d.ID] == group[row.ID] })
		if place >= 0 {
			inTen++
		}
		if place >= 0 && place < 3 {
			inThree++
		}
		if len(listed) > 0 && listed[0].Likely {
			likely++
		}
		if place >= 0 && listed[place].Likely {
			found++
		}
	}
	t.Logf("of %v duplicates, %v in three and %v in ten; %v are likely; %v rows have a likely candidate", duplicates, inThree, inTen, found, likely)
	if inThree/duplicates < 0.86 || inTen/duplicates < 0.89 {
		t.Error("want 0.86 in three and 0.89 in ten")
	}
}

// BenchmarkIndex searches a history of 50,000. There are fewer real issues, so each joins one's title to another's body.
func BenchmarkIndex(b *testing.B) {
	var rows []trackerRow
	for _, name := range []string{"duplicates-hadoop", "history-go", "history-rust", "history-titanium", "nlbse24-train", "parts-train"} {
		rows = append(rows, sharedRows(b, name+".jsonl")...)
	}
	entry := func(i int) Entry {
		id := strconv.Itoa(i)
		return Entry{
			ID: "github:I_kwDOABCDEF" + id, URL: "https://github.com/acme/shop/issues/" + id, Lasting: true,
			Title: rows[i%len(rows)].Title, Body: rows[(i+i/len(rows))%len(rows)].Body,
		}
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for _, size := range []int{5000, 50_000} {
		before, x := heap(), NewIndex(1)
		for i := range size {
			x.Add(entry(i))
		}
		megabytes, oldest := heap()-before, entry(0)
		oldest.ID = "copy"
		if got := x.Similar(oldest, 1); ids(got) != entry(0).ID || !got[0].Likely {
			b.Fatalf("a copy of the oldest finds %+v", got)
		}
		b.Run(fmt.Sprint(size, "/add, search and remove"), func(b *testing.B) {
			for i := size; b.Loop(); i++ {
				e := entry(i)
				x.Add(e)
				x.Similar(e, 3)
				x.Remove(e.Source, e.ID)
			}
			b.ReportMetric(megabytes, "MB")
		})
		b.Run(fmt.Sprint(size, "/baseline: compare with every item"), func(b *testing.B) {
			for i := size; b.Loop(); i++ {
				x.Similar(entry(i), 3)
				for _, it := range x.items[:size] {
					x.search.pairWith(it)
				}
			}
		})
	}
}
