package faults

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/wire"
)

// onACluster repeats a fault on three nodes and four Intake processes, under traffic.
func onACluster(t *testing.T, fault func(*rig, []*node)) {
	r := newRig(t)
	nodes := r.outside(3, "", "")
	// They race to create the streams, as in a new deployment.
	var starts sync.WaitGroup
	for _, roles := range []string{"connectors", "connectors", "worker", "worker"} {
		starts.Go(func() { r.start(roles) })
	}
	if starts.Wait(); t.Failed() {
		return
	}
	stop := r.traffic()
	r.writes()
	for range rounds(1) {
		fault(r, nodes)
		r.countFaults(1)
		awaitHealthy(nodes...)
		r.progress()
	}
	stop()
	r.verify()
}

func TestTheStreamLeaderIsKilled(t *testing.T) {
	round := 0
	onACluster(t, func(r *rig, nodes []*node) {
		leader := r.leaderOf([]string{bus.OutStream, bus.InStream}[round%2], nodes)
		r.burst(round, 100)
		leader.Kill()
		// A process must also be able to start while the others choose a new leader.
		restarted := pick(r.random, r.running())
		r.kill(restarted)
		r.replace(restarted)
		r.progress()
		r.writes()
		leader.start()
		round++
	})
}

func TestANodeIsCutOff(t *testing.T) {
	round := 0
	onACluster(t, func(r *rig, nodes []*node) {
		// A stopped process closes no connection, and wakes up thinking that it still leads.
		leader := r.leaderOf([]string{bus.InStream, bus.OutStream}[round%2], nodes)
		r.burst(round, 100)
		leader.Signal(syscall.SIGSTOP)
		r.progress()
		r.writes()
		leader.Signal(syscall.SIGCONT)
		round++
	})
}

func TestNATSIsAwayPastTheDuplicateWindow(t *testing.T) {
	onACluster(t, func(r *rig, nodes []*node) {
		before, again := r.openIssue(repos[0], texts[0])
		r.send(before, again)
		for _, n := range nodes {
			n.Stop()
		}
		r.awaitReady(false)
		it, d := event(fmt.Sprint("during-", before.id), texts[1])
		if err := d(t.Context(), r.fronts()[0].HTTP); !errors.Is(err, errUnavailable) {
			t.Errorf("without NATS a sender gets %v", err)
		}
		time.Sleep(2 * time.Second) // twice the window
		for _, n := range nodes {
			n.start()
		}
		r.send(it, d)
		r.deliver(again)
		r.awaitReady(true)
	})
}

func TestARollingRestart(t *testing.T) {
	onACluster(t, func(r *rig, nodes []*node) {
		for _, n := range nodes {
			n.Stop()
			n.start()
			awaitHealthy(nodes...)
			r.progress()
		}
		for _, m := range r.running() {
			r.replace(m)
			r.stop(m)
		}
	})
}

func TestOneProcessPollsAndAnotherTakesOver(t *testing.T) {
	r := newRig(t).with(settings{"github": settings{"repos": repos[:1], "poll": "1s"}})
	r.outside(3, "", "")
	r.start("worker")
	// Each process reaches the fake by a proxy of its own, which tells who polls.
	target, err := url.Parse(r.github.URL)
	testkit.Must(t, err)
	var polls sync.Map
	join := func() {
		count := new(atomic.Int64)
		forward := httputil.NewSingleHostReverseProxy(target)
		forward.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
		proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			if strings.HasSuffix(request.URL.Path, "/issues") {
				count.Add(1)
			}
			forward.ServeHTTP(w, request)
		}))
		t.Cleanup(proxy.Close)
		polls.Store(r.startWith("github", settings{"github": settings{"api_url": proxy.URL}}), count)
	}
	pollers := func(least int64) []*member {
		return slices.DeleteFunc(r.running(), func(m *member) bool {
			count, polling := polls.Load(m)
			return !polling || count.(*atomic.Int64).Load() < least
		})
	}
	unannounced := func(it *item, _ delivery) { r.expect(it) }

	join()
	for range rounds(1) {
		join()
		unannounced(r.openIssue(repos[0], texts[0]))
		// That is long enough for the other to have asked for the lease twice.
		testkit.Eventually(t, "polling", func() bool { return len(pollers(8)) > 0 })
		active := pollers(1)
		if len(active) != 1 {
			t.Fatalf("%d processes poll", len(active))
		}
		r.kill(active[0])
		unannounced(r.openIssue(repos[0], texts[1]))
		r.await(r.items...)
	}
	r.verify()
}

// strand freezes the one worker with a new item in its hands.
func (r *rig) strand(worker *member) *item {
	r.t.Helper()
	for {
		r.awaitIdleWorker()
		worker.Signal(syscall.SIGSTOP)
		it := r.send(event(fmt.Sprint("stranded-", r.accepted.Load()), texts[0]))
		time.Sleep(100 * time.Millisecond)
		if r.inputs().inProgress > 0 {
			return it
		}
		// The worker was between two requests for work.
		worker.Signal(syscall.SIGCONT)
	}
}

func TestTwoRevisionsOnTwoWorkersEndAtTheNewer(t *testing.T) {
	r := newRig(t)
	r.outside(3, "", "")
	r.start("connectors")
	slow := r.start("worker")
	it := r.strand(slow)
	r.start("worker")
	r.deliver(r.edit(it, texts[1]))
	r.await(it)
	slow.Signal(syscall.SIGCONT)

	// Now both race for the same few items, whose revisions come shuffled.
	for round := range rounds(2) {
		var events []wire.Event
		for i := range 20 {
			it := r.expect(&item{id: fmt.Sprintf("raced-%d-%d", round, i)})
			for revision := range 30 {
				it.body = fmt.Sprintf("%s (revision %d)", texts[revision%len(texts)], revision)
				events = append(events, wire.Event{ID: it.id, Body: it.body, UpdatedAt: time.Unix(1_700_000_000+int64(revision), 0)})
			}
		}
		r.random.Shuffle(len(events), func(i, j int) { events[i], events[j] = events[j], events[i] })
		r.deliver(toEvents(events...))
	}
	r.verify()
}
