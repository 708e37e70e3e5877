package worker

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/incident"
	"intake/internal/testkit"
	"intake/internal/wire"
)

const incidentRoute = `
slack: {bot_token: xoxb-1, signing_secret: s, write: true}
routes: [{name: oncall, match: {source: alerts}, slack: C0OPS, incidents: true%s}]`

// incidentRig also delivers what the worker sends to itself.
type incidentRig struct {
	*rig
	// read is the last of those messages that was delivered, and incidents are the ids that they went to.
	read      uint64
	incidents []string
}

func newIncidentRig(t *testing.T, more string) *incidentRig {
	return &incidentRig{rig: newRig(t, fmt.Sprintf(incidentRoute, more))}
}

func (r *incidentRig) pending() (messages []bus.Message) {
	testkit.Must(r.t, r.Bus.Scan(r.t.Context(), bus.OutStream, ">", r.read+1, func(m *bus.RawMessage) bool {
		if m.Subject != bus.DueSubject && m.Subject != bus.DueFirstSubject {
			return true
		}
		event, err := wire.DecodeEvent(m.Data)
		testkit.Must(r.t, err)
		if event.Source == wire.IncidentSource {
			remember(&r.incidents, event.ID, 100)
		}
		r.read, messages = m.Sequence, append(messages, bus.Message{Subject: m.Subject, Data: m.Data, Sequence: m.Sequence, Stored: r.now, Deliveries: 1})
		return true
	}))
	return messages
}

// relay delivers the news twice over, until there is no more.
func (r *incidentRig) relay() {
	for messages := r.pending(); len(messages) > 0; messages = r.pending() {
		for _, m := range slices.Concat(r.deliver(messages...), r.deliver(messages...)) {
			testkit.Must(r.t, m.Err)
		}
	}
}

// settle relays the news, and lets the incidents' short timers fire.
func (r *incidentRig) settle() {
	for range 2 {
		r.relay()
		r.now = r.now.Add(incident.Gather + time.Minute)
		for _, id := range r.incidents {
			r.send(wire.Event{ID: id, Source: wire.IncidentSource, Update: &wire.Update{Wake: true}})
		}
	}
}

// posts gives each incident's last post, as its title and status, in order.
func (r *incidentRig) posts() (posts []string) {
	last := map[string]string{}
	for _, action := range r.actions() {
		if in := &action.Intake; action.Kind.Verb() == wire.Post && in.Incident != nil {
			last[in.ID] = fmt.Sprint(in.Title, " ", in.State, " ", in.Incident.Firing, "/", in.Incident.Total)
		}
	}
	for _, post := range last {
		posts = append(posts, post)
	}
	slices.Sort(posts)
	return posts
}

func (r *incidentRig) expectPosts(want ...string) {
	r.t.Helper()
	if got := r.posts(); !slices.Equal(got, want) {
		r.t.Fatalf("got %q, want %q", got, want)
	}
}

func podAlert(name, pod string, labels ...string) wire.Event {
	return wire.Event{
		ID: name + "/" + pod, Source: "alerts", Title: name + " on " + pod + " now", Labels: append(labels, "alertname="+name, "pod="+pod),
		Origin: wire.Origin{Group: wire.Group{Key: name}},
	}
}

func logError(title string) wire.Event {
	return wire.Event{ID: title, Source: "alerts", Title: title, Body: title, Origin: wire.Origin{Type: wire.Signal, Occurrences: 1}}
}

func TestWorkersThatRaceOnAnIncidentLoseNoMember(t *testing.T) {
	r := newIncidentRig(t, "")
	for i := range 12 {
		alert := podAlert("Down", fmt.Sprint("web-", i))
		alert.Origin.Group.Firing = 12
		r.send(alert)
	}
	var racing sync.WaitGroup
	for _, m := range r.pending() {
		racing.Go(func() {
			for r.deliver(m)[0].Err != nil && t.Context().Err() == nil {
				continue // a conflict, after which the bus delivers it again
			}
		})
	}
	racing.Wait()
	r.expectPosts("Down on … now open 12/12")
	if actions, routed := len(r.actions()), len(r.all()); actions != 1 || routed != 12 {
		t.Errorf("%d Actions and %d routed revisions", actions, routed)
	}
	if item, err := r.Store.Item(t.Context(), "alerts", "Down/web-3"); err != nil || item.Incident != r.incidents[0] {
		t.Errorf("the member is %+v: %v", item, err)
	}
}

func TestARouteGroupsByItsLabelsWhereAnAlertHasThem(t *testing.T) {
	r := newIncidentRig(t, ", group_by: service")
	r.send(podAlert("Down", "a", "service=cart"), podAlert("Slow", "a", "service=cart"), podAlert("Down", "b", "service=mail"), podAlert("Down", "c"))
	r.settle()
	r.expectPosts("Down on b now open 1/1", "Down on c now open 1/1", "… on a now open 2/2")
}

func TestAnIncidentShowsOnlyWhatItsRoutesMatch(t *testing.T) {
	r := newIncidentRig(t, "}, {name: open, match: {labels: team=web}, slack: C0WEB, incidents: true")
	r.send(podAlert("Down", "a", "team=web"), podAlert("Down", "secret", "team=bank"))
	r.settle()
	r.expectPosts("Down on a now open 1/1", "Down on secret now open 1/1")
	r.send(podAlert("Down", "secret", "team=web"))
	r.settle()
	r.expectPosts("An incident that has moved closed 0/0", "Down on … now open 2/2")
}

func TestTheFirstErrorsOfABurstJoinThePatternThatShowsItself(t *testing.T) {
	r := newIncidentRig(t, "")
	for _, name := range []string{"orders", "search", "ledger", "media", "reports"} {
		r.send(logError("cannot sync '" + name + "' today"))
	}
	r.send(logError("the disk is full"))
	if r.relay(); len(r.incidents) < 3 {
		t.Fatalf("the pattern was plain from the start: %v", r.incidents)
	}
	r.settle()
	r.expectPosts("cannot sync … today open 5/5", "the disk is full open 1/1")

	restarted := &Worker{Config: r.Config, Bus: r.Bus, Store: r.Store, Engine: r.Engine, Log: r.Log, Clock: r.Clock}
	stop, err := restarted.indexRecent(t.Context())
	testkit.Must(t, err)
	defer stop()
	r.Worker = restarted
	r.send(logError("cannot sync 'garden' today"))
	r.settle()
	r.expectPosts("cannot sync … today open 6/6", "the disk is full open 1/1")
}

func TestADeletedMembersTextLeavesItsIncident(t *testing.T) {
	r := newIncidentRig(t, "")
	r.send(podAlert("Down", "hush-hush"), podAlert("Down", "b"))
	r.settle()
	r.send(wire.Event{ID: "Down/hush-hush", Source: "alerts", State: wire.Deleted})
	r.relay()
	r.expectPosts("Down on b now open 1/1")
	testkit.Must(t, r.Bus.Scan(t.Context(), bus.OutStream, ">", 1, func(m *bus.RawMessage) bool {
		if bytes.Contains(m.Data, []byte(wire.IncidentSource)) && bytes.Contains(m.Data, []byte("hush-hush")) {
			t.Errorf("%s still holds %s", m.Subject, m.Data)
		}
		return true
	}))
	r.send(wire.Event{ID: "Down/b", Source: "alerts", State: wire.Deleted})
	r.relay()
	r.expectPosts(" deleted 0/0")
	r.send(podAlert("Down", "c"))
	r.relay()
	r.expectPosts("Down on c now open 1/1")
}

func TestATypeChosenOnAnIncidentGoesToItsMember(t *testing.T) {
	r := newIncidentRig(t, "")
	r.send(podAlert("Down", "a"), podAlert("Down", "b"))
	r.settle()
	r.send(wire.Event{ID: r.incidents[0], Source: wire.IncidentSource, Update: &wire.Update{Triage: &wire.Triage{Type: wire.Compliance, At: r.now, Direct: true}}})
	r.settle()
	actions := r.actions()
	if member, shown := r.last(), actions[len(actions)-1].Intake; member.Type != wire.Compliance || shown.Type != wire.Compliance {
		t.Errorf("the member is %s, and the incident %s", member.Type, shown.Type)
	}
}

func TestNoEventCanDescribeAnIncident(t *testing.T) {
	r := newIncidentRig(t, "")
	if err := r.deliver(r.message(wire.Event{ID: "incident:1", Source: wire.IncidentSource, Title: "Down"}))[0].Err; !wire.IsPermanent(err) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACriticalAlertsIncidentGoesAhead(t *testing.T) {
	r := newIncidentRig(t, "")
	page, fatal := podAlert("Down", "a"), logError("the disk is full")
	page.Severity, fatal.Severity = "page", "critical"
	r.send(fatal, podAlert("Slow", "a"), page)
	ahead := slices.DeleteFunc(r.pending(), func(m bus.Message) bool { return m.Subject != bus.DueFirstSubject })
	for _, m := range r.deliver(ahead...) {
		testkit.Must(t, m.Err)
	}
	r.expectPosts("Down on a now open 1/1")

	r.read = 0
	r.settle()
	for _, action := range r.actions() {
		if lane := action.Lane(); (lane == wire.CriticalLane) != (action.Intake.Severity == "page") {
			t.Errorf("%s is in the lane %q", action.Intake.Title, lane)
		}
	}
}

func TestApprovingAnIncidentGetsAnAnswer(t *testing.T) {
	r := newIncidentRig(t, "")
	r.Engine = newCommandRig(t).Engine
	r.send(podAlert("Down", "a"), podAlert("Down", "b"))
	r.settle()
	thread := wire.Origin{Place: wire.Place{Connector: "slack", Channel: "C0OPS", Thread: "1.0"}}
	r.send(said(wire.Event{ID: r.incidents[0], Source: wire.IncidentSource, Origin: thread}, 20, "triager", "/intake approve"))
	actions := r.actions()
	if last := actions[len(actions)-1]; last.Kind.Verb() != wire.Say || last.Text != unapprovable {
		t.Errorf("the last Action is %s", last.String())
	}
}
