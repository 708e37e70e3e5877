package outbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/connectors/slack"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// channel is a Sink behind a route with a budget of two posts.
type channel struct {
	*testing.T
	box   *Outbox
	bus   *bus.Bus
	clock *clockwork.FakeClock

	mu        sync.Mutex
	revision  int64
	posts     []string
	summaries []wire.Overflow
	// written is how many of the summaries' Actions have been carried out.
	written int
}

func newChannel(t *testing.T) *channel {
	b, s := storetest.New(t)
	c := &channel{T: t, bus: b, clock: clockwork.NewFakeClockAt(time.Now())}
	s.Clock = c.clock
	c.box = &Outbox{Config: configtest.Default(), Store: s, Sink: c, Log: slog.New(slog.DiscardHandler)}
	c.box.Config.Routes = []config.Route{{Name: "ops", Budget: 2}, {Name: "plain"}}
	config.SectionOf[*slack.Config](c.box.Config).Write = true
	return c
}

func (c *channel) Apply(_ context.Context, a *wire.Action, w *wire.Written, save func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case a.Intake.Title == "refused":
		return wire.Skip("refused")
	case a.Intake.Title == "outage":
		return wire.Later(errors.New("outage"), 0)
	case a.Overflow != nil && w.Message == "":
		c.summaries = append(c.summaries, *a.Overflow)
		w.Message, w.MessageAt = fmt.Sprint(len(c.summaries)-1), c.clock.Now()
	case a.Overflow != nil:
		c.summaries[w.Message[0]-'0'] = *a.Overflow
	case w.Message == "" && a.Intake.State != wire.Deleted:
		c.posts, w.Message = append(c.posts, a.Intake.ID), "posted"
	}
	return save()
}

func (c *channel) action(in wire.Intake) *wire.Action {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.revision++
	if in.Revision = c.revision; in.State == "" {
		in.State = wire.Open
	}
	return &wire.Action{Kind: wire.Post.On("slack"), Place: wire.Place{Connector: "slack", Channel: "C1"}, Route: "ops", Create: true, Intake: in}
}

func (c *channel) post(ids ...string) {
	c.Helper()
	for _, id := range ids {
		c.send(wire.Intake{ID: id})
	}
}

func (c *channel) send(in wire.Intake) {
	c.Helper()
	testkit.Must(c, c.box.Carry(c.Context(), c.action(in)))
}

// expect carries out the summaries' Actions, and checks the posts and what each summary says.
func (c *channel) expect(posts []string, summaries ...string) {
	c.Helper()
	for _, action := range storetest.Stored[wire.Action](c, c.bus, bus.OutStream, bus.ActionPrefix+"slack.C1:summary")[c.written:] {
		c.clock.Advance(longestRest)
		testkit.Must(c, c.box.Carry(c.Context(), &action))
		c.written++
	}
	var got []string
	for _, s := range c.summaries {
		said := fmt.Sprintf("%s%d seen %d resolved %d:", s.Lane, s.Items, s.Seen, s.Resolved)
		for _, item := range s.Commonest {
			said += " " + item.Title
		}
		got = append(got, said)
	}
	if !slices.Equal(c.posts, posts) || !slices.Equal(got, summaries) {
		c.Errorf("posts %q and summaries %q, want %q and %q", c.posts, got, posts, summaries)
	}
}

func TestASummaryFollowsItsItems(t *testing.T) {
	c := newChannel(t)
	c.post("a", "b", "c", "d", "e", "a", "d")
	c.expect([]string{"a", "b"}, "3 seen 3 resolved 0: c d e")
	if c.written != 1 {
		t.Errorf("%d Actions for one write of the summary", c.written)
	}

	c.send(wire.Intake{ID: "d", Count: 40})
	c.send(wire.Intake{ID: "c", State: wire.Resolved})
	c.send(wire.Intake{ID: "e", State: wire.Deleted})
	c.expect([]string{"a", "b"}, "2 seen 41 resolved 1: d c")

	// In the next hour, one that still fires gets its post, and one that has ended does not.
	c.clock.Advance(time.Hour)
	c.send(wire.Intake{ID: "c", State: wire.Resolved})
	c.post("d", "f", "g")
	c.expect([]string{"a", "b", "d", "f"}, "1 seen 1 resolved 1: c", "1 seen 1 resolved 0: g")
}

func TestCriticalAlertsAndRequestsHaveBudgetsOfTheirOwn(t *testing.T) {
	c := newChannel(t)
	c.post("a", "b", "c")
	for _, id := range []string{"x", "y", "z"} {
		c.send(wire.Intake{ID: id, Severity: "critical"})
	}
	asked, unbudgeted := c.action(wire.Intake{ID: "asked"}), c.action(wire.Intake{ID: "plain"})
	asked.Requested, unbudgeted.Route = true, "plain"
	testkit.Must(t, errors.Join(c.box.Carry(t.Context(), asked), c.box.Carry(t.Context(), unbudgeted)))
	c.expect([]string{"a", "b", "x", "y", "asked", "plain"}, "1 seen 1 resolved 0: c", "critical1 seen 1 resolved 0: z")
}

func TestOnlyAPostSpendsTheBudgetAndOnlyOnce(t *testing.T) {
	c := newChannel(t)
	for _, id := range []string{"r1", "r2", "r3"} {
		c.send(wire.Intake{ID: id, Title: "refused"})
	}
	for range 3 {
		if c.box.Carry(t.Context(), c.action(wire.Intake{ID: "a", Title: "outage"})) == nil {
			t.Fatal("the outage was not reported")
		}
	}
	c.post("b", "a")
	c.expect([]string{"b", "a"})
}

func TestAFleetSharesOneBudgetAndOneSummary(t *testing.T) {
	c := newChannel(t)
	var fleet sync.WaitGroup
	for process := range 4 {
		fleet.Go(func() {
			for i := range 25 {
				if err := c.box.Carry(t.Context(), c.action(wire.Intake{ID: fmt.Sprint(process, "/", i), Title: "x", Count: 3})); err != nil {
					t.Error(err)
				}
			}
		})
	}
	fleet.Wait()
	c.expect(c.posts[:2], "98 seen 294 resolved 0: x x x x x x x x")
}

func TestADeletedItemIsNamedInNoSummaryThatItHasBeenIn(t *testing.T) {
	c := newChannel(t)
	c.post("a", "b", "secret", "c")
	c.expect([]string{"a", "b"}, "2 seen 2 resolved 0: secret c")

	c.clock.Advance(time.Hour)
	c.post("d", "e", "secret", "f")
	c.send(wire.Intake{ID: "secret", State: wire.Deleted})
	c.expect([]string{"a", "b", "d", "e"}, "1 seen 1 resolved 0: c", "1 seen 1 resolved 0: f")
}

func TestAPersonCanFileAnItemThatHasEndedInASummary(t *testing.T) {
	c := newChannel(t)
	c.post("a", "b", "c", "d")
	filed := c.action(wire.Intake{ID: "c", State: wire.Resolved})
	filed.Route, filed.Requested, filed.Asker = "command", true, &wire.Asker{Comment: "1"}
	testkit.Must(t, c.box.Carry(t.Context(), filed))
	c.expect([]string{"a", "b", "c"}, "1 seen 1 resolved 0: d")
}

func TestFatalErrorsLeadTheSummaryAndLeaveACriticalAlertItsBudget(t *testing.T) {
	c := newChannel(t)
	c.post("a", "b")
	c.send(wire.Intake{ID: "common", Count: 9})
	for _, id := range []string{"x", "y"} {
		c.send(wire.Intake{ID: id, Severity: "critical", Incident: &wire.Incident{Errors: true}})
	}
	c.send(wire.Intake{ID: "page", Severity: "critical"})
	c.expect([]string{"a", "b", "page"}, "3 seen 11 resolved 0: x y common")
}
