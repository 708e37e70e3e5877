package index

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

var monday = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

func newItem(source, id string) *store.Item {
	item := &store.Item{Subject: store.ItemSubject(source, id)}
	item.Version, item.ArrivedAt = 1, monday
	item.Intake = wire.Intake{Schema: wire.Schema, Source: source, ID: id, State: wire.Open, Verdict: wire.Verdict{Type: wire.Bug}}
	return item
}

func messageOf(t testing.TB, item *store.Item) *nats.Msg {
	data, err := wire.Encode(item)
	testkit.Must(t, err)
	return &nats.Msg{Subject: item.Subject, Data: data, Header: nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}}
}

func put(t testing.TB, b *bus.Bus, item *store.Item) *store.Item {
	_, err := b.JetStream().PublishMsg(t.Context(), messageOf(t, item))
	testkit.Must(t, err)
	return item
}

// putText stores items a minute apart. The first line of a text is its title.
func putText(t testing.TB, b *bus.Bus, id int, text string) *store.Item {
	item := newItem("github", fmt.Sprint(id))
	item.ArrivedAt = monday.Add(time.Duration(id) * time.Minute)
	item.Intake.Title, item.Intake.Body, _ = strings.Cut(text, "\n")
	return put(t, b, item)
}

// purge trims as retention does.
func purge(t testing.TB, b *bus.Bus, subject string, keep uint64) {
	stream, err := b.JetStream().Stream(t.Context(), bus.OutStream)
	testkit.Must(t, err)
	testkit.Must(t, stream.Purge(t.Context(), jetstream.WithPurgeSubject(subject), jetstream.WithPurgeKeep(keep)))
}

func expect(t *testing.T, x *Index, q Query, want string) Page {
	t.Helper()
	page, err := x.List(t.Context(), q)
	testkit.Must(t, err)
	var ids []string
	for _, row := range page.Rows {
		ids = append(ids, row.ID)
	}
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("search %.60q: got %q, want %q", q.Search, got, want)
	}
	return page
}

func TestSearch(t *testing.T) {
	b, _ := storetest.New(t)
	issue := putText(t, b, 1, "Cart total is wrong\nSee cart.applyDiscount, and MAX_RETRIES. It can't be ÜBER 100.")
	issue.Intake.Project, issue.Origin.Place = "facebook/react", wire.Place{Repo: "facebook/react", Number: 20007}
	put(t, b, issue)
	plain := putText(t, b, 2, "The total\ncart is wrong, as in #20007 ⚠️warning")
	plain.Intake.Project, plain.Intake.URL, plain.Intake.Author = "acme/shop", "https://tracker.example/acme/shop/issues/20007", "octo-cat"
	put(t, b, plain)
	filed := putText(t, b, 3, "保存时崩溃了\n"+strings.Repeat("filler ", maxWords-7)+"last beyond")
	filed.Intake.Links = []wire.Link{{Repo: "acme/shop", Number: 7}}
	put(t, b, filed)

	x := New(b)
	for search, want := range map[string]string{
		"": "3 2 1", `"`: "3 2 1", "?!": "", "car": "", "WRONG cart": "2 1", "cart nothing": "",
		`"cart total"`: "1", `“cart total”`: "1", `"cart total`: "1", `"total cart"`: "", `"is wrong" see`: "1",
		"cart.applydiscount": "1", "max_retries": "1", "retries_max": "", "can’t": "1", "über": "1", "warning": "2", "octo-cat": "2",
		"#20007": "2 1", "Facebook/React#20007": "1", "facebook/rea#20007": "", "#2000": "", "20007": "2", "#20007 see": "1", "acme/shop#7": "3",
		"崩溃": "3", "溃崩": "", "last": "3", "beyond": "",
	} {
		expect(t, x, Query{Search: search}, want)
	}
}

func TestBadQueriesAreRefusedUnread(t *testing.T) {
	x := New(nil)
	for says, q := range map[string]Query{
		`did you mean "bug"`: {Type: "bugs"}, "unknown state": {State: wire.Deleted}, "unknown order": {Order: "up"},
		"1 to 500": {Limit: 501}, "cursor": {Cursor: "abc"},
		"32 words": {Search: strings.Repeat("a ", 33)}, "1024 bytes": {Search: strings.Repeat("a", 1025)},
	} {
		if _, err := x.List(t.Context(), q); !errors.As(err, new(QueryError)) || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestACursorOutlivesChangesAndItsProcess(t *testing.T) {
	b, _ := storetest.New(t)
	for id := range 5 {
		putText(t, b, id, "report")
	}
	x := New(b)
	first := expect(t, x, Query{Limit: 2}, "4 3")
	putText(t, b, 9, "new")
	putText(t, b, 1, "edited")
	last := newItem("github", "3")
	last.Intake.State = wire.Deleted
	put(t, b, last)
	for _, x := range []*Index{x, New(b)} {
		if page := expect(t, x, Query{Cursor: first.Next, Limit: 3}, "2 1 0"); page.Total != 5 || page.Next != "" {
			t.Errorf("the last page has total %d and next %q", page.Total, page.Next)
		}
	}
}

func TestItemsLeave(t *testing.T) {
	b, _ := storetest.New(t)
	var items []*store.Item
	for id := range 7 {
		items = append(items, putText(t, b, id, "report"))
	}
	x := New(b)
	expect(t, x, Query{Search: "report"}, "6 5 4 3 2 1 0")

	items[1].Intake.State, items[2].MovedTo, items[3].Origin.Issue = wire.Deleted, "6", &wire.IssueFacts{Left: true}
	for _, item := range items[1:4] {
		put(t, b, item)
	}
	for i, damaged := range []string{"", "{"} {
		_, err := b.JetStream().Publish(t.Context(), items[4+i].Subject, []byte(damaged))
		testkit.Must(t, err)
	}
	expect(t, x, Query{Search: "report"}, "6 0")
	purge(t, b, store.ItemSubjects("github"), 8)
	expect(t, x, Query{Search: "report"}, "6")
	purged := putText(t, b, 7, "report")
	expect(t, x, Query{Search: "report"}, "7 6")
	purge(t, b, purged.Subject, 0)
	testkit.Must(t, x.audit(t.Context()))
	expect(t, x, Query{Search: "report"}, "6")
	if words := len(x.feed.table.words.isLive); words != 2 {
		t.Errorf("the words of %d texts are kept", words-1)
	}
}

func TestChoicesAndRows(t *testing.T) {
	b, _ := storetest.New(t)
	for id, project := range []string{"acme/shop", "Acme/Shop", "acme/admin", ""} {
		item := newItem("github", fmt.Sprint(id))
		item.Intake.Project, item.Intake.Labels = project, []string{"p1"}
		item.Intake.Duplicates = []wire.Duplicate{{ID: "0"}, {ID: "gone"}}
		put(t, b, item)
	}
	x := New(b)
	got, err := x.Choices(t.Context(), Query{})
	testkit.Must(t, err)
	if want := (Choices{[]Count{{"acme/admin", 1}, {"acme/shop", 2}}, []Count{{"github", 4}}, []Count{{"p1", 4}}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	duplicates := expect(t, x, Query{Project: "acme/admin"}, "2").Rows[0].Duplicates
	if rows, err := x.Rows(t.Context(), duplicates[0].Key, duplicates[1].Key); err != nil || rows[0].ID != "0" || rows[1] != nil {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestALongGapAmongOtherMessages(t *testing.T) {
	b, _ := storetest.New(t)
	x := New(b)
	for id, others := range []int{1, shortGap + 1} {
		putText(t, b, id, "report")
		for range others {
			_, err := b.JetStream().PublishAsync(wire.ToPrefix+"route", []byte("{}"))
			testkit.Must(t, err)
		}
		<-b.JetStream().PublishAsyncComplete()
		expect(t, x, Query{Limit: 1}, fmt.Sprint(id))
	}
}

func TestEachAskerReadsItsOwnWrite(t *testing.T) {
	b, _ := storetest.New(t)
	x := New(b)
	var askers sync.WaitGroup
	for id := range 4 {
		askers.Go(func() {
			for edit := range 10 {
				word := fmt.Sprintf("item%dedit%d", id, edit)
				putText(t, b, id, word)
				expect(t, x, Query{Search: word}, fmt.Sprint(id))
			}
		})
	}
	askers.Wait()
}
