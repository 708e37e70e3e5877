package index

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

var (
	someSources  = []string{"github", "slack", "api", "jira"}
	someProjects = []string{"acme/shop", "Acme/Shop", "acme/shop-admin"}
	someLabels   = []string{"p1", "P1", "area/cart"}
	someTypes    = []wire.Type{wire.Bug, wire.Idea}
	someWords    = rapid.SampledFrom([]string{"cart", "Cart", "carts", "total", "größe", "404"})
)

func drawItem(t *rapid.T) *store.Item {
	item := newItem(rapid.SampledFrom(someSources).Draw(t, "source"), fmt.Sprint(rapid.IntRange(1, 6).Draw(t, "id")))
	in := &item.Intake
	item.ArrivedAt = monday.Add(time.Duration(rapid.IntRange(0, 3).Draw(t, "hour")) * time.Hour)
	item.Origin.Place = wire.Place{Repo: "r", Number: rapid.IntRange(1, 2).Draw(t, "number")}
	in.Title = strings.Join(rapid.SliceOfN(someWords, 0, 3).Draw(t, "title"), " ")
	in.Body = strings.Join(rapid.SliceOfN(someWords, 0, 12).Draw(t, "body"), " ")
	in.Project, in.Type = rapid.SampledFrom(someProjects).Draw(t, "project"), rapid.SampledFrom(someTypes).Draw(t, "type")
	in.Labels, in.State = rapid.SliceOfN(rapid.SampledFrom(someLabels), 0, 2).Draw(t, "labels"), rapid.SampledFrom(wire.States).Draw(t, "state")
	in.Ready, in.Sure, in.Approved = rapid.Bool().Draw(t, "ready"), rapid.Bool().Draw(t, "sure"), rapid.Bool().Draw(t, "approved")
	in.ClaimedBy = rapid.SampledFrom([]string{"", "agent"}).Draw(t, "claimed by")
	return item
}

// naiveQuery is a Query, with the parts of its search kept apart.
type naiveQuery struct {
	Query
	phrases []string
	number  int
}

func drawQuery(t *rapid.T) (q naiveQuery) {
	flag := func() *bool { return new(rapid.Bool().Draw(t, "flag")) }
	phrase := func() {
		words := strings.Join(rapid.SliceOfN(someWords, 1, 3).Draw(t, "phrase"), " ")
		q.phrases, q.Search = append(q.phrases, words), q.Search+` "`+words+`"`
	}
	filters := []func(){
		phrase, phrase, phrase,
		func() { q.number, q.Search = 2, q.Search+" #2" },
		func() { q.Project = rapid.SampledFrom(someProjects).Draw(t, "project") },
		func() { q.Source = rapid.SampledFrom(someSources).Draw(t, "source") },
		func() { q.Type = rapid.SampledFrom(someTypes).Draw(t, "type") },
		func() { q.State = rapid.SampledFrom(States).Draw(t, "state") },
		func() { q.Labels = append(q.Labels, rapid.SampledFrom(someLabels).Draw(t, "label")) },
		func() { q.Ready = flag() }, func() { q.Approved = flag() }, func() { q.Claimed = flag() }, func() { q.NeedsPerson = flag() },
		func() { q.Since = monday.Add(time.Hour) }, func() { q.Before = monday.Add(2 * time.Hour) },
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(filters)-1), 0, 2).Draw(t, "filters") {
		filters[i]()
	}
	q.Order, q.Limit = rapid.SampledFrom([]Order{Newest, Oldest}).Draw(t, "order"), rapid.IntRange(1, 4).Draw(t, "limit")
	return q
}

func (q *naiveQuery) matches(item *store.Item) bool {
	in := &item.Intake
	text := strings.ToLower(" " + in.Title + " | " + in.Body + " ")
	labels := strings.Fields(strings.ToLower(strings.Join(in.Labels, " ")))
	return !slices.Contains([]bool{
		in.State != wire.Deleted,
		!slices.ContainsFunc(q.phrases, func(phrase string) bool { return !strings.Contains(text, " "+strings.ToLower(phrase)+" ") }),
		!slices.ContainsFunc(q.Labels, func(label string) bool { return !slices.Contains(labels, strings.ToLower(label)) }),
		q.number == 0 || q.number == item.Origin.Place.Number,
		q.Project == "" || strings.EqualFold(q.Project, in.Project),
		q.Source == "" || q.Source == in.Source,
		q.Type == "" || q.Type == in.Type,
		q.State == "" || q.State == in.State,
		q.Ready == nil || *q.Ready == in.Ready,
		q.Approved == nil || *q.Approved == in.Approved,
		q.Claimed == nil || *q.Claimed == (in.ClaimedBy != ""),
		q.NeedsPerson == nil || *q.NeedsPerson == (!in.Sure && in.State == wire.Open),
		!item.ArrivedAt.Before(q.Since),
		q.Before.IsZero() || item.ArrivedAt.Before(q.Before),
	}, false)
}

func (q *naiveQuery) answer(stored map[string]*store.Item) (names []string) {
	key := func(item *store.Item) string { return store.ItemKey(item.Intake.Source, item.Intake.ID) }
	for _, item := range slices.SortedFunc(maps.Values(stored), func(a, b *store.Item) int {
		return cmp.Or(a.ArrivedAt.Compare(b.ArrivedAt), cmp.Compare(key(a), key(b)))
	}) {
		if q.matches(item) {
			names = append(names, item.Intake.Source+"/"+item.Intake.ID)
		}
	}
	if q.Order == Newest {
		slices.Reverse(names)
	}
	return names
}

func checkPages(t *rapid.T, x *Index, q Query, want []string) {
	var got []string
	for {
		page, err := x.List(t.Context(), q)
		if err != nil || page.Total != len(want) || len(page.Rows) > q.Limit {
			t.Fatalf("a page has %d rows of %d, want a total of %d: %v", len(page.Rows), page.Total, len(want), err)
		}
		for _, row := range page.Rows {
			got = append(got, row.Source+"/"+row.ID)
		}
		if q.Cursor = page.Next; q.Cursor == "" {
			break
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestListAgreesWithANaiveFilter(t *testing.T) {
	b, _ := storetest.New(t)
	testkit.Property(t, func(r *rapid.T) {
		purge(t, b, bus.ItemPrefix+">", 0)
		x, stored := New(b), map[string]*store.Item{}
		for range rapid.IntRange(1, 4).Draw(r, "rounds") {
			for _, item := range rapid.SliceOfN(rapid.Custom(drawItem), 1, 12).Draw(r, "items") {
				stored[item.Subject] = put(t, b, item)
			}
			if rapid.Bool().Draw(r, "trim") {
				purge(t, b, store.ItemSubjects(rapid.SampledFrom(someSources).Draw(r, "trimmed")), rapid.Uint64Range(0, 2).Draw(r, "kept"))
				maps.DeleteFunc(stored, func(subject string, _ *store.Item) bool {
					m, err := b.Last(t.Context(), bus.OutStream, subject)
					testkit.Must(t, err)
					return m == nil
				})
			}
			for _, q := range rapid.SliceOfN(rapid.Custom(drawQuery), 1, 4).Draw(r, "queries") {
				checkPages(r, x, q.Query, q.answer(stored))
			}
		}
	})
}
