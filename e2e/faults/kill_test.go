package faults

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

// shapes are the two ways to run: each sets a rig's processes up.
var shapes = map[string]func(*rig){
	"embedded": func(r *rig) { r.with(settings{"nats": settings{"sync": "always"}}).start("all") },
	"fleet": func(r *rig) {
		r.outside(1, "", "")
		r.start("connectors", "connectors", "worker", "worker")
	},
}

func inEachShape(t *testing.T, test func(*rig)) {
	t.Parallel()
	for name, setUp := range shapes {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			setUp(r)
			test(r)
		})
	}
}

func TestKilledAtRandomMoments(t *testing.T) {
	inEachShape(t, func(r *rig) {
		stop := r.traffic()
		for round := range rounds(6) {
			r.progress()
			// A burst makes it likely that the kill finds a batch half done.
			r.burst(round, 60)
			time.Sleep(time.Duration(r.random.IntN(40_000)) * time.Microsecond)
			victim := pick(r.random, r.running())
			r.kill(victim)
			r.replace(victim)
		}
		stop()
		r.verify()
	})
}

func TestKilledBetweenAWriteAndItsAcknowledgement(t *testing.T) {
	inEachShape(t, func(r *rig) {
		// The hooks run when the fake has applied a write and not yet answered it.
		var trap atomic.Pointer[string]
		var killed atomic.Pointer[[]*member]
		wrote := func(what string) {
			if want := trap.Load(); want != nil && strings.HasSuffix(what, *want) && trap.CompareAndSwap(want, nil) {
				victims := r.fronts()
				for _, m := range victims {
					r.kill(m)
				}
				killed.Store(&victims)
			}
		}
		r.github.OnWrite(func(call githubfake.Call) {
			if call.Method == http.MethodPost {
				wrote(call.Path)
			}
		})
		r.slack.OnWrite(func(write slackfake.Write) { wrote(write.Method) })

		stop := r.traffic()
		for range rounds(1) {
			for _, write := range []string{"/labels", "/comments", "chat.postMessage", "chat.update"} {
				trap.Store(&write)
				testkit.Eventually(r.t, "a write of "+write, func() bool { return killed.Load() != nil })
				for _, victim := range *killed.Swap(nil) {
					r.replace(victim)
				}
			}
		}
		stop()
		r.verify()
	})
}

func TestNewsWaitsForAnItemThatADeadWorkerHeld(t *testing.T) {
	r := newRig(t)
	r.outside(1, "", "")
	r.start("connectors")
	worker := r.start("worker")
	it := r.strand(worker)
	r.kill(worker)
	r.start("worker")
	r.deliver(toEvents(wire.Event{ID: it.id, State: wire.Resolved}))
	r.running()[0].Latest(it.id, func(in wire.Intake) bool { return in.State == wire.Resolved })
	r.verify()
}
