package alerts

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"pgregory.net/rapid"

	"intake/internal/connector"
	"intake/internal/testkit"
	"intake/internal/wire"
)

var splitTraces = map[string]string{
	"python": `2026-03-01 10:00:00 ERROR charge failed
Traceback (most recent call last):
  File "/srv/shop/api.py", line 12, in post
    charge(card)
  File "/srv/shop/billing/charge.py", line 88, in charge
    card["number"]
KeyError: 'number'
`,
	"bare python": `Traceback (most recent call last):
  File "/srv/shop/mail.py", line 7, in send
    smtp.login()
OSError: no route
`,
	"java": `2026-03-01 10:00:00 ERROR order not saved
java.lang.IllegalStateException: no total
	at com.shop.Cart.total(Cart.java:42)
	at com.shop.Api.post(Api.java:7)
Caused by: java.sql.SQLException: closed
	at com.shop.Db.query(Db.java:19)
`,
	"go": `panic: runtime error: index out of range [3] with length 2

goroutine 1 [running]:
shop/cart.total(...)
	/srv/shop/cart/total.go:41 +0x1d
main.main()
	/srv/shop/main.go:9 +0x25
`,
}

// sender posts to a connector whose clock stands still, and keeps what that gives to the bus.
type sender struct {
	connector.Bus
	c       *Connector
	clock   *clockwork.FakeClock
	project string
	events  []wire.Event
	jobs    [][]byte
}

func (r *rig) sender() *sender {
	r.senders++
	s, deps := &sender{clock: clockwork.NewFakeClock(), project: fmt.Sprint("p", r.senders)}, r.connector.deps
	deps.Bus, deps.Clock = s, s.clock
	s.c = &Connector{cfg: r.connector.cfg, deps: deps, traceWait: defaultTraceWait}
	return s
}

func (s *sender) Publish(_ context.Context, events ...wire.Event) error {
	s.events = append(s.events, events...)
	return nil
}

func (s *sender) Enqueue(_ context.Context, _, _ string, data []byte) error {
	s.jobs = append(s.jobs, data)
	return nil
}

func (s *sender) post(bodies ...string) *sender {
	for _, body := range bodies {
		s.c.serveLogs(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/hooks/logs?project="+s.project, strings.NewReader(body)))
	}
	return s
}

// items lets every wait end, and returns the counts by id, as the worker adds them up, and the last texts.
func (s *sender) items(t rapid.TB) (counts map[string]int, texts []string) {
	s.clock.Advance(defaultTraceWait + releaseMargin)
	for _, job := range s.jobs {
		if err := s.c.release(context.Background(), job); err != nil {
			t.Fatal(err)
		}
	}
	s.jobs, counts = nil, map[string]int{}
	episodes, bodies := map[string]bool{}, map[string]string{}
	for _, e := range s.events {
		if e.Origin.Episode == "" || !episodes[e.ID+e.Origin.Episode] {
			counts[e.ID] += e.Origin.Occurrences
		}
		episodes[e.ID+e.Origin.Episode], bodies[e.ID] = true, e.Body
	}
	return counts, slices.Sorted(maps.Values(bodies))
}

func total(counts map[string]int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func asRecords(host, lines string) (records []string) {
	for line := range strings.Lines(lines) {
		record, _ := json.Marshal(map[string]string{"host": host, "message": strings.TrimSuffix(line, "\n"), "timestamp": "2026-03-01T10:00:00Z"})
		records = append(records, string(record))
	}
	return records
}

func TestATraceSplitAtAnyLineIsOneItemWithAllOfIt(t *testing.T) {
	r := newRig(t, nil)
	forms := map[string]func(string) string{
		"text":       func(lines string) string { return lines },
		"JSON lines": func(lines string) string { return strings.Join(asRecords("a", lines), "\n") },
		"array":      func(lines string) string { return "[" + strings.Join(asRecords("a", lines), ",") + "]" },
	}
	for name, whole := range splitTraces {
		lines := slices.Collect(strings.Lines(whole))
		for form, write := range forms {
			for cut := 1; cut < len(lines); cut++ {
				if name == "go" && form == "text" && cut <= 2 {
					continue // a lone line without a time is not continued
				}
				first, second := write(strings.Join(lines[:cut], "")), write(strings.Join(lines[cut:], ""))
				counts, texts := r.sender().post(first, second).items(t)
				if len(counts) != 1 || total(counts) != 1 || texts[0] != strings.TrimSpace(whole) {
					t.Errorf("%s as %s, cut at %d: %v %q", name, form, cut, counts, texts)
				}
			}
		}
	}
}

func TestASplitTraceCountsUnderTheItemOfAWholeOne(t *testing.T) {
	r := newRig(t, nil)
	for _, name := range []string{"python", "java"} {
		lines := slices.Collect(strings.Lines(splitTraces[name]))
		for cut := 2; cut < len(lines); cut++ {
			first, second := strings.Join(lines[:cut], ""), strings.Join(lines[cut:], "")+"10:00:01 INFO served\n"
			counts, _ := r.sender().post(splitTraces[name]+"10:00:00 INFO served\n", first, first, second, first, second).items(t)
			if len(counts) != 1 || total(counts) != 2 {
				t.Errorf("%s, cut at %d, with retries: %v", name, cut, counts)
			}
		}
	}
}

func TestATraceIsNotJoinedToALoneLineWithoutATime(t *testing.T) {
	if counts, _ := newRig(t, nil).sender().post("ERROR disk full\n", splitTraces["bare python"]).items(t); len(counts) != 2 {
		t.Errorf("got %v", counts)
	}
}

func TestTheBeginningOfATraceIsAnItemIfTheRestIsLate(t *testing.T) {
	first, second, _ := strings.Cut(splitTraces["python"], "KeyError")
	s := newRig(t, nil).sender().post(first)
	if counts, texts := s.items(t); total(counts) != 1 || texts[0] != strings.TrimSpace(first) {
		t.Fatalf("got %v %q", counts, texts)
	}
	if counts, texts := s.post("KeyError" + second).items(t); len(counts) != 1 || total(counts) != 1 || !strings.Contains(texts[0], "KeyError") {
		t.Errorf("with the rest: %v %q", counts, texts)
	}
}

func TestEachErrorCountsOnceHoweverALogIsCutIntoBatches(t *testing.T) {
	r, names := newRig(t, nil), slices.Sorted(maps.Keys(splitTraces))
	testkit.Property(t, func(t *rapid.T) {
		var hosts [2][]string
		errors := rapid.IntRange(1, 6).Draw(t, "errors")
		for i := range errors {
			host := rapid.IntRange(0, 1).Draw(t, "host")
			entry := splitTraces[rapid.SampledFrom(names).Draw(t, "trace")]
			if rapid.Bool().Draw(t, "one line") {
				entry = "10:00:00 ERROR disk full\n"
			}
			hosts[host] = append(hosts[host], asRecords(fmt.Sprint(host), entry+fmt.Sprintf("10:00:00 INFO served %d\n", i))...)
		}
		s, batch := r.sender(), ""
		for i := 0; len(hosts[0])+len(hosts[1]) > 0; i++ {
			host := rapid.IntRange(0, 1).Draw(t, "next")
			if len(hosts[host]) == 0 {
				host = 1 - host
			}
			batch += strings.Replace(hosts[host][0], "00Z", fmt.Sprintf("00.%03dZ", i), 1) + "\n"
			if hosts[host] = hosts[host][1:]; rapid.IntRange(0, 4).Draw(t, "cut") == 0 {
				s.post(batch)
				batch = ""
			}
		}
		if counts, _ := s.post(batch).items(t); total(counts) != errors {
			for _, e := range s.events {
				t.Logf("%s %d %s %q", e.ID, e.Origin.Occurrences, e.Origin.Episode, e.Body)
			}
			t.Fatalf("%d errors gave %v", errors, counts)
		}
	})
}

func TestARetriedBatchCountsOnceAndARepeatCounts(t *testing.T) {
	r := newRig(t, nil)
	at := func(time string) string { return time + " ERROR disk full\n" + time + " ERROR disk full\n" }
	const closed = "10:00:00 ERROR disk full\n10:00:00 INFO served\n"
	const unix = `{"date":1772359200.5,"level":"error","msg":"disk full"}`
	for want, bodies := range map[int][]string{
		1: {closed, closed},
		2: {unix, unix, strings.Replace(unix, ".5", ".6", 1)},
		3: {"ERROR disk full", "ERROR disk full", "ERROR disk full"},
		4: {at("10:00:00"), at("10:00:01"), at("10:00:00")},
	} {
		if counts, _ := r.sender().post(bodies...).items(t); len(counts) != 1 || total(counts) != want {
			t.Errorf("%q: got %v, want %d", bodies, counts, want)
		}
	}
}

func TestCarriedLinesAreMasked(t *testing.T) {
	r := newRig(t, nil)
	r.send("logs", "10:00:00 ERROR cannot reach postgres://shop:hunter2hunter2@db/shop\n")
	kept := r.connector.loadCarry(t.Context(), carryNote(httptest.NewRequest(http.MethodPost, "/hooks/logs", nil)))
	if !strings.Contains(kept.Lines, "cannot reach") || strings.Contains(kept.Lines, "hunter2") {
		t.Errorf("kept %+v", kept)
	}
}
