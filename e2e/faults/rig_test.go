package faults

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
)

var (
	repos    = []string{"acme/shop", "acme/web"}
	channels = []string{"C0SUPPORT", "C0SALES"}
)

// rig is one or more Intake processes, the fakes that they write to, and the items that they accepted.
type rig struct {
	t        *testing.T
	random   *rand.Rand
	settings settings
	github   *githubfake.Fake
	slack    *slackfake.Server

	// witness, if set, tells what was routed in place of the stream.
	witness *subscriber

	mu      sync.Mutex
	members []*member
	items   []*item
	// accepted counts deliveries that got a 2xx.
	accepted atomic.Int64
	faults   atomic.Int64
}

// member is a running process, and how to start another like it.
type member struct {
	*intaketest.Server
	roles string
	more  settings
}

// newRig makes a rig that embeds NATS unless its settings give a URL, and lets the test run beside others.
func newRig(t *testing.T) *rig {
	t.Parallel()
	return newSoloRig(t)
}

// newSoloRig is for a test that needs the machine's cores, and would starve the others.
func newSoloRig(t *testing.T) *rig {
	r := &rig{t: t, random: source(t, "faults"), github: githubfake.New(t), slack: slackfake.New(t)}
	for _, repo := range repos {
		r.github.SetRepo(githubfake.Repo{Name: repo})
	}
	r.settings = intaketest.Local(t).With(intaketest.GitHub(r.github, repos...)).With(intaketest.Slack(r.slack)).With(settings{
		"github": settings{"comment": "always", "writes_per_hour": 1_000_000}, "slack": settings{"reply": "always"},
		// Most repeats then reach the worker, which must make nothing of them.
		"nats": settings{"duplicate_window": "1s"},
	})
	return r
}

// countFaults adds to the faults that this test has injected, which verify reports.
func (r *rig) countFaults(n int) { r.faults.Add(int64(n)) }

func (r *rig) with(more settings) *rig {
	r.settings = r.settings.With(more)
	return r
}

// start runs one process for each list of roles, and returns the last.
func (r *rig) start(roles ...string) (m *member) {
	r.t.Helper()
	for _, role := range roles {
		m = r.startWith(role, nil)
	}
	return m
}

func (r *rig) startWith(roles string, more settings) *member {
	r.t.Helper()
	m := &member{intaketest.Serve(r.t, r.settings.With(more), "--roles", roles), roles, more}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.members = append(r.members, m)
	return m
}

func (r *rig) running() []*member {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.members)
}

// fronts are the processes that senders and the fakes deal with.
func (r *rig) fronts() []*member {
	return slices.DeleteFunc(r.running(), func(m *member) bool { return m.HTTP == "" })
}

// retire keeps senders from a process's port, which another test may get next.
func (r *rig) retire(m *member) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	m.Bus.JetStream().Conn().Close()
}

func (r *rig) kill(m *member) {
	r.retire(m)
	m.Kill()
	r.countFaults(1)
}

func (r *rig) stop(m *member) {
	r.t.Helper()
	r.retire(m)
	m.Stop()
}

func (r *rig) replace(m *member) *member {
	r.t.Helper()
	return r.startWith(m.roles, m.more)
}

// bus is the test's way into NATS.
func (r *rig) bus() *bus.Bus { return r.running()[0].Bus }

func (m *member) ready() bool {
	response, err := http.Get(m.Admin + "/readyz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func (r *rig) awaitReady(want bool) {
	r.t.Helper()
	for _, m := range r.running() {
		testkit.Eventually(r.t, "/readyz to change", func() bool { return m.ready() == want })
	}
}

func (r *rig) logged(text string) bool {
	return slices.ContainsFunc(r.running(), func(m *member) bool { return strings.Contains(m.Output(), text) })
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	testkit.Eventually(r.t, "a log to say "+text, func() bool { return r.logged(text) })
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// inputs counts the Events that wait for a worker and that one holds, and the workers' requests for more.
type inputs struct{ waiting, inProgress, requests int }

func (r *rig) inputs() (in inputs) {
	stream, err := r.bus().JetStream().Stream(r.t.Context(), bus.InStream)
	if err != nil {
		return in
	}
	for info := range stream.ListConsumers(r.t.Context()).Info() {
		in = inputs{in.waiting + int(info.NumPending), in.inProgress + info.NumAckPending, in.requests + info.NumWaiting}
	}
	return in
}

func (r *rig) awaitIdleWorker() {
	r.t.Helper()
	testkit.Eventually(r.t, "an idle worker", func() bool {
		in := r.inputs()
		return in.inProgress == 0 && in.requests >= 2
	})
}
