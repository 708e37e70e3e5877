//go:build unix

package index

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

const benchItems = 100_000

type benchText struct{ Title, Body string }

// benchTexts are the public rows where they are present, and otherwise words as unevenly spread as a language's.
func benchTexts(b *testing.B) (texts []benchText) {
	path, found := testkit.FindShared("data/types-train.jsonl")
	if found {
		data, err := os.ReadFile(path)
		testkit.Must(b, err)
		for line := range strings.Lines(string(data)) {
			var text benchText
			testkit.Must(b, json.Unmarshal([]byte(line), &text))
			texts = append(texts, text)
		}
		return texts
	}
	common := strings.Fields("the to of in is when i error")
	ranks := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.1, 2, 200_000)
	for range 10_000 {
		words := make([]string, 200)
		for i := range words {
			rank := ranks.Uint64()
			if words[i] = fmt.Sprint("w", rank); rank < uint64(len(common)) {
				words[i] = common[rank]
			}
		}
		texts = append(texts, benchText{strings.Join(words[:8], " "), strings.Join(words[8:], " ")})
	}
	return texts
}

func benchItem(i int, text benchText) *store.Item {
	item := newItem([]string{"github", "github", "slack", "alerts"}[i%4], fmt.Sprintf("github:I_kwDOAbCdEf%08d", i))
	in := &item.Intake
	in.Project, in.Author, in.Labels = fmt.Sprint("acme/project-", i%20), fmt.Sprint("user", i%5000), []string{"triage", fmt.Sprint("area/", i%30)}
	item.ArrivedAt, item.Origin.Place = monday.Add(time.Duration(i)*time.Minute), wire.Place{Repo: in.Project, Number: i + 1}
	// The texts repeat, so each item gets words that no other has, as real ones do.
	in.Title, in.Body = text.Title, fmt.Sprintf("%s\nrequest%[2]d trace%[2]d host%[2]d", text.Body, i)
	in.URL, in.Type, in.State = fmt.Sprintf("https://tracker.example/%s/issues/%d", in.Project, i+1), wire.Types[i%len(wire.Types)], States[i%3]
	in.Ready, in.Approved, in.Sure = i%2 == 0, i%7 == 0, i%11 > 2
	if i%101 == 0 {
		in.ClaimedBy = "agent"
	}
	if i%4 == 1 {
		in.Duplicates = []wire.Duplicate{{ID: "a"}, {ID: "b"}}
	}
	return item
}

func storeBenchItems(b *testing.B, server *bus.Bus, texts []benchText) {
	for i := range benchItems {
		message := messageOf(b, benchItem(i, texts[i%len(texts)]))
		message.Header = nil
		_, err := server.JetStream().PublishMsgAsync(message)
		testkit.Must(b, err)
		if i%500 == 499 {
			<-server.JetStream().PublishAsyncComplete()
		}
	}
}

// measure also reports the CPU time of the process, with its NATS, which other work on the machine disturbs less.
func measure(b *testing.B, name string, work func(*testing.B)) {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		testkit.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	b.Run(name, func(b *testing.B) {
		start := cpu()
		for b.Loop() {
			work(b)
		}
		b.ReportMetric((cpu()-start).Seconds()*1000/float64(b.N), "cpu-ms/op")
	})
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkList lists a page of 100,000 stored items, with its exact total. The baseline gets that total from a scan of the stream.
func BenchmarkList(b *testing.B) {
	server, _ := storetest.New(b)
	texts := benchTexts(b)
	storeBenchItems(b, server, texts)
	x := New(server)
	list := func(b *testing.B, q Query) {
		page, err := x.List(b.Context(), q)
		if err != nil || page.Total == 0 {
			b.Fatalf("%d items match: %v", page.Total, err)
		}
		b.ReportMetric(float64(page.Total), "matches")
	}
	measure(b, "baseline", func(b *testing.B) {
		matches := 0
		testkit.Must(b, server.Scan(b.Context(), bus.OutStream, allItems, 1, func(m *bus.RawMessage) bool {
			if item, err := store.DecodeItem(m); err == nil && item.Intake.Type == wire.Bug {
				matches++
			}
			return true
		}))
		b.ReportMetric(float64(matches), "matches")
	})
	measure(b, "build", func(b *testing.B) {
		x = New(server)
		list(b, Query{})
	})
	list(b, Query{})
	middle := &Row{ArrivedAt: monday.Add(benchItems / 2 * time.Minute), Key: "0"}
	for _, c := range []struct {
		name string
		Query
	}{
		{"all", Query{}}, {"oldest", Query{Order: Oldest}}, {"cursor", Query{Cursor: middle.Cursor()}}, {"since", Query{Since: middle.ArrivedAt}},
		{"project", Query{Project: "acme/project-7"}}, {"source", Query{Source: "slack"}}, {"type", Query{Type: wire.Bug}},
		{"label", Query{Labels: []string{"area/7"}}}, {"state", Query{State: wire.Open}}, {"ready", Query{Ready: new(true)}},
		{"approved", Query{Approved: new(true)}}, {"claimed", Query{Claimed: new(true)}}, {"needs_person", Query{NeedsPerson: new(true)}},
		{"word", Query{Search: "error"}}, {"common_words", Query{Search: "the to of in is"}},
		{"phrase", Query{Search: `"when I"`}}, {"common_phrase", Query{Search: `"of the"`}}, {"number", Query{Search: "acme/project-6#20007"}},
	} {
		measure(b, c.name, func(b *testing.B) { list(b, c.Query) })
	}
	edits := 0
	measure(b, "edit_then_list", func(b *testing.B) {
		edits++
		put(b, server, benchItem(edits*997%benchItems, texts[edits%len(texts)]))
		list(b, Query{Type: wire.Bug})
	})
	b.Run("memory", func(b *testing.B) {
		with := liveHeap()
		x = nil
		b.ReportMetric((with-liveHeap())/benchItems, "B/item")
	})
}
