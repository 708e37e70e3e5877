package e2e

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

var historySize = flag.Int("history", 0, "run the long test of a history with this many `issues`")

// publicIssues gives the titles and bodies of the public trackers' rows.
func publicIssues(t *testing.T) (issues []wire.Event) {
	for _, name := range []string{"history-go", "history-rust", "history-titanium", "duplicates-hadoop", "types-train"} {
		data, err := os.ReadFile(testkit.Shared(t, "data/"+name+".jsonl"))
		testkit.Must(t, err)
		for line := range strings.Lines(string(data)) {
			if event, err := wire.DecodeEvent([]byte(line)); err == nil && event.Title != "" {
				issues = append(issues, event)
			}
		}
	}
	return issues
}

func TestACopyOfTheOldestIssueOfALongHistoryIsLikelyAfterARestart(t *testing.T) {
	if *historySize == 0 {
		t.Skip("takes minutes: run it with -history 50000")
	}
	w, texts := newWorld(t), publicIssues(t)
	seed := func(n int, text wire.Event) githubfake.Issue {
		at := time.Now().Add(time.Duration(n-*historySize-24) * time.Hour)
		return w.github.Seed(repo, githubfake.Issue{Title: text.Title, Body: text.Body, Closed: true, Reason: "completed", CreatedAt: at})
	}
	// There are too few rows, so all but the oldest come round again.
	oldest, others := seed(0, texts[0]), texts[1:]
	for n := 1; n < *historySize; n++ {
		seed(n, others[n%len(others)])
	}
	w.github.RateLimit(5000, time.Hour)

	began := time.Now()
	w.start(settings{"github": settings{"tree": false}})
	for pages := 10; pages < *historySize/100; pages += 10 {
		testkit.Eventually(t, "more pages", func() bool { return len(w.github.Calls()) > pages })
	}
	w.Await("read the history")
	stream, err := w.Bus.StreamInfo(t.Context(), bus.HistoryStream)
	testkit.Must(t, err)
	t.Logf("read %d issues in %d requests and %v; they take %d MB", stream.Messages, len(w.github.Calls()), time.Since(began), stream.Bytes/1e6)

	w.Stop()
	w.Server, began = nil, time.Now()
	w.start(nil)
	d := w.github.Open(repo, "reporter", oldest.Title, oldest.Body)
	testkit.Must(t, d.Post(t.Context(), w.Hook("github")))
	w.Latest(d.ID, nil)
	t.Logf("the copy is routed %v after the restart", time.Since(began))
	found := w.awaitLikely(d.ID, oldest.ID)
	t.Logf("and has its duplicate after %v: %+v", time.Since(began), found)
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.PID())); err == nil {
		t.Logf("%s", regexp.MustCompile(`VmHWM.*`).Find(status))
	}
}
