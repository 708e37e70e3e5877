package faults

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
)

// bulky takes room in the store, and little time to read.
var bulky = texts[0] + "\n\n" + strings.Repeat("z", 14_400)

// fill sends until the store is full, and senders are told so. It returns what was refused.
func (r *rig) fill(front *member, wantReady bool, isFull func() bool) (it *item, refused delivery) {
	r.t.Helper()
	r.send(r.openIssue(repos[0], texts[0]))
	r.send(r.say(channels[0], texts[0]))
	it, refused = event("bulk-0", bulky)
	testkit.Eventually(r.t, "a full store", func() bool {
		// The backlog fills last, which keeps short what must be worked off afterwards.
		full := isFull()
		if in := r.inputs(); !full && in.waiting+in.inProgress > 4 {
			return false
		}
		switch err := refused(r.t.Context(), front.HTTP); {
		case err == nil:
			r.expect(it)
			it, refused = event(fmt.Sprint("bulk-", r.accepted.Add(1)), bulky)
		case errors.Is(err, errUnavailable):
			return full && front.ready() == wantReady
		default:
			r.t.Fatalf("a sender hears %v", err)
		}
		return false
	})
	return it, refused
}

// subscriber is a team's durable consumer of every routed Intake, which reads nothing until it is resumed.
type subscriber struct {
	mu    sync.Mutex
	heard []*bus.RawMessage
}

// subscribe makes the subscriber the rig's witness, since retention takes from the stream what it has read.
func (r *rig) subscribe() (resume func()) {
	_, err := r.bus().JetStream().CreateConsumer(r.t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: "team", FilterSubject: "intake.routed.>"})
	testkit.Must(r.t, err)
	s := &subscriber{}
	r.witness = s
	return func() {
		consumer, err := r.bus().JetStream().Consumer(r.t.Context(), bus.OutStream, "team")
		testkit.Must(r.t, err)
		reading, err := consumer.Consume(s.hear)
		testkit.Must(r.t, err)
		r.t.Cleanup(reading.Stop)
	}
}

func (s *subscriber) hear(m jetstream.Msg) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if meta, err := m.Metadata(); err == nil && (len(s.heard) == 0 || meta.Sequence.Stream > s.heard[len(s.heard)-1].Sequence) {
		s.heard = append(s.heard, &bus.RawMessage{Subject: m.Subject(), Sequence: meta.Sequence.Stream, Data: m.Data()})
	}
	_ = m.Ack() // a repeat has a sequence that was heard already
}

func (s *subscriber) Scan(_ context.Context, _, _ string, _ uint64, visit func(*bus.RawMessage) bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range s.heard {
		visit(m)
	}
	return nil
}

func TestAFullBacklogRefusesUntilAWorkerComes(t *testing.T) {
	r := newRig(t).with(settings{"retention": settings{"backlog": "1MiB"}})
	r.outside(1, "", "")
	// The consumers exist, so retention runs, and must leave what they have not handled.
	worker := r.start("worker")
	r.awaitIdleWorker()
	r.stop(worker)
	front := r.start("connectors")
	it, refused := r.fill(front, false, func() bool { return true })
	time.Sleep(3 * time.Second) // past the duplicate window and a round of retention
	if front.ready() {
		t.Error("ready with a full backlog")
	}
	r.replace(worker)
	r.awaitReady(true)
	r.send(it, refused)
	r.verify()
}

func TestAStalledSubscriberStopsInputAndMissesNothing(t *testing.T) {
	r := newRig(t).with(settings{"retention": settings{"backlog": "1MiB", "size": "1MiB", "routed": "1s"}})
	all := r.start("all")
	resume := r.subscribe()
	it, refused := r.fill(all, true, func() bool { return r.logged("waits for the durable subscriber team") })
	stream, err := r.bus().JetStream().Stream(t.Context(), bus.OutStream)
	testkit.Must(t, err)
	if size := stream.CachedInfo().State.Bytes; size > 2<<20 {
		t.Errorf("the output stream has grown to %d bytes", size)
	}
	resume()
	r.awaitReady(true)
	r.send(it, refused)
	r.verify()
}

func TestNATSRunsOutOfStorage(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]struct{ server, accounts string }{
		"the server":  {server: "max_file_store: 6MB"},
		"the account": {accounts: "accounts {team {jetstream {max_file: 6MB}, users: [{user: intake}]}}\nno_auth_user: intake"},
	} {
		t.Run(name, func(t *testing.T) {
			// The routes multiply the output, so that it is the worker that meets the limit.
			r := newRig(t).with(settings{
				"retention": settings{"backlog": "1MiB"},
				"routes":    []settings{{"name": "a"}, {"name": "b"}, {"name": "c"}, {"name": "d"}},
			})
			r.outside(1, limit.server, limit.accounts)
			worker := r.start("connectors", "worker")
			resume := r.subscribe()
			front := r.running()[0]
			it, refused := r.fill(front, false, func() bool { return strings.Contains(worker.Output(), "NATS is out of storage") })
			// A process must be able to start, to be the one that makes room.
			r.stop(front)
			r.replace(front)
			resume()
			r.awaitReady(true)
			r.send(it, refused)
			r.verify()
		})
	}
}
