package incident

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/wire"
)

var start = time.Date(2026, 3, 1, 10, 0, 0, 0, time.UTC)

// life drives a State as the worker does, and keeps what people would see.
type life struct {
	State
	now     time.Time
	shown   []*wire.Incident
	notices []string
}

func newLife() *life {
	return &life{now: start, State: State{Posts: []wire.IncidentPost{{Place: wire.Place{Channel: "C1", Thread: "1"}}}}}
}

func (l *life) advance() {
	if l.Advance(l.now) {
		l.shown = append(l.shown, l.view())
		if len(l.Shown(l.now)) > 0 {
			l.notices = append(l.notices, l.Notice)
		}
	}
}

func (l *life) hear(key string, state wire.State, expected int) {
	l.now = l.now.Add(time.Millisecond)
	l.Hear(&wire.MemberNews{Source: "alerts", Key: key, Revision: l.now.UnixMilli(), State: state, Expected: expected}, l.now)
	l.advance()
}

func (l *life) wait(d time.Duration) {
	end := l.now.Add(d)
	for isDue(l.Next(), end) {
		l.now = l.Next()
		l.advance()
	}
	l.now = end
}

func (l *life) flap(times int) {
	for range times {
		l.hear("a", wire.Resolved, 0)
		l.wait(5 * time.Minute)
		l.hear("a", wire.Open, 1)
		l.wait(5 * time.Minute)
	}
}

func (l *life) statuses() (all []string) {
	for _, view := range l.shown {
		all = append(all, view.Status())
	}
	return all
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestTwelveMembersAreShownOnceForEachChange(t *testing.T) {
	l := newLife()
	each := func(prefix string, n int, state wire.State, expected int) {
		for i := range n {
			l.hear(fmt.Sprint(prefix, i), state, expected)
		}
		l.wait(10 * time.Minute)
	}
	each("a", 12, wire.Open, 12)
	each("a", 3, wire.Resolved, 9)
	each("a", 12, wire.Resolved, 0)
	each("b", 4, wire.Open, 4)
	expect(t, l.statuses(), "Firing: 12 alerts.", "Firing: 9 of 12 alerts.",
		"Resolved after 20 minutes: all 12 alerts have stopped.", "Firing: 4 alerts. It has fired 2 times.")
	expect(t, l.notices, "Firing again, 10 minutes after it resolved: 4 alerts so far.")
}

func TestOnePodReplacingAnotherIsNoNewFiring(t *testing.T) {
	l := newLife()
	l.hear("a", wire.Open, 1)
	l.hear("a", wire.Resolved, 1)
	l.hear("b", wire.Open, 1)
	l.wait(time.Minute)
	expect(t, l.statuses(), "", "Firing: 1 of 2 alerts.")
}

func TestFlappingIsToldOfOnceAndAgainWhenItStaysFiring(t *testing.T) {
	l := newLife()
	l.hear("a", wire.Open, 1)
	l.flap(20)
	if over := slices.DeleteFunc(slices.Clone(l.shown), func(i *wire.Incident) bool { return !i.Over }); len(over) != 1 || !l.Flapping {
		t.Errorf("it was over %d times, and flapping is %v", len(over), l.Flapping)
	}
	expect(t, l.notices, "Firing again, 5 minutes after it resolved.")
	l.wait(24 * time.Hour)
	expect(t, l.notices[1:], "No longer flapping, and firing for 30 minutes.")
	l.hear("a", wire.Resolved, 0)
	if l.wait(FlapWindow - time.Second); l.Over {
		t.Error("it is over before it has stayed resolved")
	}
	if l.wait(time.Second); !l.Over || !l.Next().IsZero() {
		t.Errorf("over is %v, with a timer at %v", l.Over, l.Next())
	}
}

func TestFiringAfterAPersonsCloseIsNewsOnceInAWindow(t *testing.T) {
	l := newLife()
	l.hear("a", wire.Open, 1)
	l.flap(2)
	for _, round := range []int{1, 1, 2} {
		l.Outlive(round, l.now)
		l.advance()
	}
	expect(t, l.notices[1:], "Firing again since its issue was closed.")
	if l.wait(FlapWindow); len(l.notices) != 3 {
		t.Errorf("got %q", l.notices)
	}
}

func TestAFloodIsBoundedAndSaysSo(t *testing.T) {
	l := newLife()
	for i := range maxMembers + 10 {
		l.Hear(&wire.MemberNews{Key: fmt.Sprint(i), Revision: 1, State: wire.Open, Error: true, Critical: i == 99}, l.now)
	}
	l.advance()
	expect(t, l.statuses(), "Firing: more than 5000 errors.")
	if listed := l.Listed(); len(listed) != maxListed || listed[0].Key != "99" {
		t.Errorf("listed %v", listed)
	}
}

func TestNewsInAnyOrderAndRepeatedGivesTheSameMembers(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		var all []wire.MemberNews
		last := map[string]wire.State{}
		for i := range rapid.IntRange(1, 30).Draw(t, "news") {
			key, state := fmt.Sprint(rapid.IntRange(0, 4).Draw(t, "key")), rapid.SampledFrom(wire.States).Draw(t, "state")
			all, last[key] = append(all, wire.MemberNews{Key: key, Revision: start.UnixMilli() + int64(i), State: state}), state
		}
		l := newLife()
		for _, news := range rapid.Permutation(slices.Concat(all, all)).Draw(t, "order") {
			l.Hear(&news, l.now)
			l.advance()
		}
		l.wait(time.Hour)
		want := 0
		for _, state := range last {
			if state == wire.Open {
				want++
			}
		}
		if got := l.tally().firing; got != want || l.Firing != (want > 0) || len(l.notices) > 2 || !l.Next().IsZero() {
			t.Fatalf("%d fire and not %d, after %q: %+v", got, want, l.notices, l.State)
		}
	})
}

func TestMembersAreNamedByWhatDiffers(t *testing.T) {
	for _, c := range []struct {
		areErrors bool
		// A member is its title, and its labels after a bar.
		members, want []string
	}{
		{false, []string{"Pod is crash looping|alertname=A instance=10.0.0.1:80 pod=web-a", "Pod is crash looping|alertname=A instance=10.0.0.2:80 pod=web-b"},
			[]string{"Pod is crash looping", "pod=web-a", "pod=web-b"}},
		{false, []string{"Pod shop/web-1 is down|alertname=A node=x pod=web-1", "Pod shop/web-2 is down|alertname=A node=y pod=web-2"},
			[]string{"Pod … is down", "pod=web-1", "pod=web-2"}},
		{false, []string{"Disk is 91% full|alertname=A host=a mount=/", "Disk is 97% full|alertname=A host=a mount=/var", "Disk is 93% full|alertname=A host=b mount=/"},
			[]string{"Disk is … full", "host=a, mount=/, 91%", "host=a, mount=/var, 97%", "host=b, mount=/, 93%"}},
		{false, []string{"Latency is high|alertname=A service=cart", "Too many errors|alertname=B service=cart"},
			[]string{"Latency is high, and more in service=cart", "Latency is high", "Too many errors"}},
		{false, []string{"web-1|alertname=Down pod=web-1", "web-2|alertname=Down pod=web-2"}, []string{"Down", "pod=web-1", "pod=web-2"}},
		{true, []string{"cannot load the cart of Ann Lee: timeout|", "cannot load the cart of Bo: timeout|"},
			[]string{"cannot load the cart of …: timeout", "Ann Lee", "Bo"}},
	} {
		var members []*wire.Intake
		for _, member := range c.members {
			title, labels, _ := strings.Cut(member, "|")
			members = append(members, &wire.Intake{Title: title, Labels: strings.Fields(labels)})
		}
		title, names := describe(members, c.areErrors)
		expect(t, append([]string{title}, names...), c.want...)
	}
}
