package duplicate

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

func ids(found []wire.Duplicate) string {
	var names []string
	for _, d := range found {
		names = append(names, d.ID)
	}
	return strings.Join(names, " ")
}

func TestOneFaultAcrossSources(t *testing.T) {
	stack := func(order int) string {
		return fmt.Sprintf("java.lang.IllegalStateException: coupon for order %d has no discount\n"+
			"\tat com.acme.CouponService.apply(CouponService.java:%d)\n", order, order%90)
	}
	alert := Entry{ID: "alert", Source: "alerts", Private: true, Title: "IllegalStateException in checkout", Body: stack(1234)}
	chat := Entry{ID: "chat", Source: "slack", Private: true, Body: "customers can't apply coupons at checkout, there's no discount"}
	issue := Entry{ID: "issue", Source: "github", Project: "acme/shop", Title: "500 on the last page", Body: "From our logs:\n```\n" + stack(98) + "```"}
	x := NewIndex(10)
	for _, e := range []Entry{{ID: "other", Source: "github", Title: "Add a dark theme", Body: "The last page is too bright."}, alert, chat, issue} {
		x.Add(e)
	}
	if got := x.Similar(chat, 3); ids(got) != "alert" {
		t.Errorf("the complaint finds %+v", got)
	}
	got := x.Similar(issue, 2)
	if ids(got) != "alert chat" || !got[0].Likely || !got[0].Private || got[0].Source != "alerts" || got[1].Likely {
		t.Errorf("the issue finds %+v", got)
	}
	if got := x.Similar(alert, 3); len(got) > 0 {
		t.Errorf("the alert finds later items: %+v", got)
	}
}

func TestLikely(t *testing.T) {
	const form = "Describe the bug. Steps to reproduce. Expected behaviour. Screenshots. Desktop browser. Smartphone device. Additional context."
	for _, c := range []struct {
		first, second string
		want          bool
	}{
		{"Export to CSV drops accents", "CSV export drops accents", true},
		{"Replace Guava sets in the billing module", "Replace Guava sets in the search module", false},
		{"Crash", "Typo", false},
	} {
		x := NewIndex(10)
		x.Add(Entry{ID: "first", Title: c.first, Body: form})
		if got := x.Similar(Entry{ID: "second", Title: c.second, Body: form}, 1); len(got) != 1 || got[0].Likely != c.want {
			t.Errorf("%q after %q: %+v", c.second, c.first, got)
		}
	}
}

// The index must find exactly the earlier items that a plain list holds with the same word.
func TestIndexAgreesWithAList(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		const capacity = 4
		x := NewIndex(capacity)
		var list []Entry
		for range 30 {
			e := Entry{ID: strconv.Itoa(rapid.IntRange(0, 7).Draw(t, "id")), Title: rapid.SampledFrom([]string{"apple", "pear", ""}).Draw(t, "title")}
			at := slices.IndexFunc(list, func(o Entry) bool { return o.ID == e.ID })
			if rapid.IntRange(0, 3).Draw(t, "remove") == 0 {
				x.Remove("", e.ID)
				list = slices.DeleteFunc(list, func(o Entry) bool { return o.ID == e.ID })
				continue
			}
			if x.Add(e); at < 0 {
				list = append(list[max(0, len(list)+1-capacity):], e)
				at = len(list) - 1
			}
			list[at] = e
			var want []string
			for _, o := range slices.Backward(list[:at]) {
				if o.Title == e.Title && e.Title != "" {
					want = append(want, o.ID)
				}
			}
			if got := ids(x.Similar(e, 10)); got != strings.Join(want, " ") {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	})
}

func TestIndexFromManyGoroutines(t *testing.T) {
	x := NewIndex(50)
	var group sync.WaitGroup
	for worker := range 4 {
		group.Go(func() {
			for i := range 500 {
				e := Entry{ID: fmt.Sprint(worker, i), Title: "Disk full on host " + strconv.Itoa(i)}
				x.Add(e)
				if got := x.Similar(e, 3); len(got) > 3 || slices.ContainsFunc(got, func(d wire.Duplicate) bool { return d.ID == e.ID }) {
					t.Errorf("%s finds %+v", e.ID, got)
				}
			}
		})
	}
	group.Wait()
	if len(x.items) != 50 {
		t.Errorf("%d slots for 50 items", len(x.items))
	}
}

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
	var duplicates, inThree, inTen, likely, likelyLinked float64
	for _, row := range sharedRows(t, "duplicates-hadoop.jsonl") {
		e := Entry{ID: row.ID, Title: row.Title, Body: row.Body}
		x.Add(e)
		if group[row.ID] = row.ID; row.Of != "" {
			group[row.ID] = group[row.Of]
			duplicates++
		}
		found := x.Similar(e, 10)
		place := slices.IndexFunc(found, func(d wire.Duplicate) bool { return group[d.ID] == group[row.ID] })
		if place >= 0 {
			inTen++
		}
		if place >= 0 && place < 3 {
			inThree++
		}
		if len(found) > 0 && found[0].Likely {
			if likely++; place == 0 {
				likelyLinked++
			}
		}
	}
	t.Logf("of %v duplicates, %v in three and %v in ten; of %v likely first candidates, the tracker links %v", duplicates, inThree, inTen, likely, likelyLinked)
	if inThree/duplicates < 0.80 || inTen/duplicates < 0.89 {
		t.Error("want 0.80 in three and 0.89 in ten")
	}
}

// BenchmarkIndex adds an item to a full index and looks for its duplicates. Each issue is there several times.
func BenchmarkIndex(b *testing.B) {
	rows := sharedRows(b, "nlbse24-train.jsonl")
	entry := func(i int) Entry {
		return Entry{ID: strconv.Itoa(i), Title: rows[i%len(rows)].Title, Body: rows[i%len(rows)].Body}
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	before, x, next := heap(), NewIndex(5000), 0
	for ; next < 10_000; next++ {
		x.Add(entry(next))
	}
	size := heap() - before
	b.Run("add and search", func(b *testing.B) {
		for ; b.Loop(); next++ {
			e := entry(next)
			x.Add(e)
			x.Similar(e, 10)
		}
		b.ReportMetric(size, "MB")
	})
	b.Run("baseline: compare with every item", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			x.setQuery(x.profileOf(entry(i)).terms)
			for _, it := range x.items {
				x.cosine(it.terms)
			}
			x.clearQuery()
		}
	})
}
