package duplicate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

// The index must find exactly the earlier items that a plain list holds with the same word, and be empty once they are removed.
func TestIndexAgreesWithAList(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		const capacity = 4
		x := NewIndex(capacity)
		var list []Entry
		isPassing := func(e Entry) bool { return !e.Lasting }
		for range 40 {
			e := Entry{
				ID: strconv.Itoa(rapid.IntRange(0, 9).Draw(t, "id")), Lasting: rapid.IntRange(0, 4).Draw(t, "lasting") == 0,
				Title: rapid.SampledFrom([]string{"apple", "pear", ""}).Draw(t, "title"),
			}
			at := slices.IndexFunc(list, func(o Entry) bool { return o.ID == e.ID })
			if rapid.IntRange(0, 3).Draw(t, "remove") == 0 {
				x.Remove("", e.ID)
				list = slices.DeleteFunc(list, func(o Entry) bool { return o.ID == e.ID })
				continue
			}
			if x.Add(e); at >= 0 {
				e.Lasting = e.Lasting || list[at].Lasting
				list[at] = e
			} else {
				list = append(list, e)
				if lasting := slices.DeleteFunc(slices.Clone(list), isPassing); len(list)-len(lasting) > capacity {
					oldest := slices.IndexFunc(list, isPassing)
					list = slices.Delete(list, oldest, oldest+1)
				}
				at = len(list) - 1
			}
			var want []string
			for _, o := range list[:at] {
				if o.Title == e.Title && e.Title != "" {
					want = append(want, o.ID)
				}
			}
			got := strings.Fields(ids(x.Similar(e, 10)))
			slices.Sort(got)
			if slices.Sort(want); !slices.Equal(got, want) {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
		for _, e := range list {
			x.Remove("", e.ID)
		}
		if left := len(x.slots) + len(x.projects) + len(x.history) + len(x.recent) + x.passing.Len(); left > 0 {
			t.Fatalf("%d things are left", left)
		}
	})
}

func TestAHistoryThatArrivesLateKeepsItsPlaceInTime(t *testing.T) {
	issue := func(id string, year int) Entry {
		return Entry{ID: id, Lasting: true, Title: "Printer queue stalls", CreatedAt: time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)}
	}
	x, old, recent := NewIndex(1), issue("old", 2015), issue("new", 2025)
	old.State, old.Resolution = wire.Closed, wire.NotPlanned
	x.Add(recent)
	x.Add(old)
	x.Add(Entry{ID: "old", Title: old.Title, State: wire.Closed}) // from a caller that knows less
	if got := x.Similar(recent, 3); ids(got) != "old" || got[0].Resolution != wire.NotPlanned {
		t.Errorf("the new issue finds %+v", got)
	}
	if got := x.Similar(old, 3); len(got) > 0 {
		t.Errorf("the old issue finds %+v", got)
	}
}

// Every word here is in more items than a term's list holds.
func TestACopyOfTheOldestIsLikelyAmongCommonWords(t *testing.T) {
	words := strings.Fields("cart order invoice coupon stock parcel")
	issue := func(n int) Entry {
		e := Entry{ID: strconv.Itoa(n), Lasting: true}
		for range 5 {
			e.Title, n = e.Title+" "+words[n%len(words)], n/len(words)
		}
		return e
	}
	const oldest = 1865
	x := NewIndex(10)
	for n := range 4 * longestPostings {
		x.Add(issue(oldest + n))
		x.Add(Entry{ID: strconv.Itoa(n), Source: "alerts", Alert: true, Title: issue(oldest).Title})
	}
	if got := x.Similar(Entry{ID: "copy", Title: issue(oldest).Title}, 1); ids(got) != strconv.Itoa(oldest) || !got[0].Likely {
		t.Errorf("got %+v", got)
	}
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
	if len(x.items) > 51 || len(x.slots) != 50 {
		t.Errorf("%d slots for %d items", len(x.items), len(x.slots))
	}
}

func TestACommonTermFindsTheLatestOfAHistoryThatCameNewestFirst(t *testing.T) {
	x, now := NewIndex(10), time.Now()
	for age := range 3 * longestPostings {
		x.Add(Entry{ID: fmt.Sprint(age), Lasting: true, CreatedAt: now.Add(-time.Duration(age) * time.Hour), Title: "Printer"})
	}
	found := x.Similar(Entry{Title: "Printer jams"}, 1)
	if age, _ := strconv.Atoi(ids(found)); len(found) != 1 || age >= longestPostings {
		t.Errorf("found %+v", found)
	}
}
