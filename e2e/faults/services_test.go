package faults

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/connector/outbox"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/testkit/storetest"
)

var githubFaults = []githubfake.Fault{
	{Status: http.StatusTooManyRequests, RetryAfter: time.Second},
	{Status: http.StatusForbidden, Message: "You have exceeded a secondary rate limit", RetryAfter: time.Second},
	{Status: http.StatusForbidden, Message: "API rate limit exceeded", Reset: time.Second},
	{Status: http.StatusInternalServerError}, {Status: http.StatusServiceUnavailable}, {Status: http.StatusBadGateway, Applied: true},
	{Delay: time.Second}, {Drop: true}, {Drop: true, Applied: true}, {Hang: true, Applied: true},
}

var slackFaults = []slackfake.Fault{
	{Status: http.StatusTooManyRequests, RetryAfter: 1}, {Error: "ratelimited"}, {Error: "internal_error", Applied: true},
	{Status: http.StatusInternalServerError}, {Status: http.StatusServiceUnavailable, Applied: true},
	{Delay: time.Second}, {Drop: true}, {Drop: true, Applied: true}, {Hang: true, Applied: true},
}

func (r *rig) githubCalls(method, suffix string) []githubfake.Call {
	return slices.DeleteFunc(r.github.Calls(), func(c githubfake.Call) bool { return c.Method != method || !strings.HasSuffix(c.Path, suffix) })
}

func TestGitHubAndSlackAnswerBadly(t *testing.T) {
	r := newRig(t)
	shapes["fleet"](r)
	stop := r.traffic()
	for round := range rounds(1) {
		// Creating is the write that a careless retry would repeat, so the short form spoils that.
		method, path := http.MethodPost, "/comments"
		if round > 0 {
			method, path = pick(r.random, []string{http.MethodGet, http.MethodPost}), pick(r.random, []string{"/comments", ""})
		}
		githubGoal := len(r.githubCalls(method, path)) + len(githubFaults)
		slackGoal := r.slack.Calls("chat.postMessage") + len(slackFaults)
		for _, i := range r.random.Perm(len(githubFaults)) {
			fault := githubFaults[i]
			fault.Method, fault.Path, fault.Times = method, path, 1
			r.github.Inject(fault)
		}
		for _, i := range r.random.Perm(len(slackFaults)) {
			fault := slackFaults[i]
			fault.Method, fault.Times = "chat.postMessage", 1
			r.slack.Inject(fault)
		}
		testkit.Eventually(t, "every fault to be met", func() bool {
			return len(r.githubCalls(method, path)) > githubGoal && r.slack.Calls("chat.postMessage") > slackGoal
		})
		r.countFaults(len(githubFaults) + len(slackFaults))
	}
	stop()
	r.verify()
}

// A loaded machine only makes writes later, so these bounds on how early they come cannot fail by chance.
func TestWritesArePacedAcrossTheFleet(t *testing.T) {
	const interval, asked, budget = 300 * time.Millisecond, 2 * time.Second, 9
	r := newRig(t).with(settings{
		"github": settings{"write_interval": interval.String(), "writes_per_hour": budget},
		"slack":  settings{"write_interval": interval.String()},
	})
	r.outside(1, "", "")
	r.start("connectors", "connectors", "connectors", "worker")

	r.github.Inject(githubfake.Fault{Path: "/labels", Writes: true, Times: 1, Status: http.StatusTooManyRequests, RetryAfter: asked})
	r.await(r.send(r.openIssue(repos[0], texts[0])))
	if calls := r.githubCalls(http.MethodPost, ""); calls[1].At.Sub(calls[0].At) < asked {
		t.Errorf("asked to wait %v, the fleet wrote again after %v", asked, calls[1].At.Sub(calls[0].At))
	}

	earlier, start := len(r.github.Writes()), time.Now()
	for i := range budget - 1 {
		r.send(r.openIssue(repos[i%2], texts[0]))
		r.send(r.say(channels[0], texts[0]))
	}
	r.verify()
	tooSoon := func(what string, n int, at time.Time) {
		if at.Sub(start) < time.Duration(n)*interval {
			t.Errorf("write %d to %s came after only %v", n+1, what, at.Sub(start))
		}
	}
	for n, write := range r.github.Writes()[earlier:] {
		tooSoon("GitHub", n, write.At)
	}
	for n, write := range r.slack.Writes() {
		tooSoon("Slack", n, write.At)
	}

	over := r.send(r.openIssue(repos[1], texts[0]))
	r.awaitLog(fmt.Sprintf("the budget of %d an hour", budget))
	if comments := r.github.Issue(repos[1], over.place.Number).Comments; len(comments) > 0 {
		t.Errorf("past the hour's budget, the fleet wrote %v", comments)
	}
}

func TestTheBacklogDrainsAfterAnHoursOutage(t *testing.T) {
	r := newRig(t)
	r.outside(1, "", "")
	r.github.Inject(githubfake.Fault{Status: http.StatusServiceUnavailable})
	r.slack.Inject(slackfake.Fault{Status: http.StatusServiceUnavailable})
	front := r.start("worker", "connectors")
	for i := range rounds(2) {
		r.send(r.openIssue(repos[i%2], texts[0]))
		r.send(r.say(channels[i%2], texts[0]))
	}
	r.stop(front)

	// The binary has no test clock, so for the outage its outboxes run here, on the same NATS.
	cfg, err := config.Load(r.settings.File(t), configtest.Kinds.Sources()...)
	testkit.Must(t, err)
	b, s := storetest.Open(t, cfg)
	var waited atomic.Int64
	b.RetryDelay = func(d time.Duration) time.Duration {
		if d > 10*time.Second {
			waited.Add(int64(d))
		}
		return max(d/2000, 20*time.Millisecond)
	}
	quiet := slog.New(slog.DiscardHandler)
	connectors, err := configtest.Kinds.Open(cfg, connector.Online(b, s, quiet))
	testkit.Must(t, err)
	for _, name := range []string{"github", "slack"} {
		sink := connectors[name].(connector.Sink)
		waited.Store(0)
		stop := testkit.Background(t, func(ctx context.Context) error {
			return (&outbox.Outbox{Config: cfg, Store: s, Sink: sink, Log: quiet}).Run(ctx, b, name)
		})
		for hours := range int64(rounds(2)) {
			testkit.Eventually(t, "an hour of retries for each Action", func() bool { return waited.Load() > (hours+1)*int64(time.Hour) })
		}
		stop()
	}

	r.github.Heal()
	r.slack.Heal()
	r.replace(front)
	r.verify()
}
