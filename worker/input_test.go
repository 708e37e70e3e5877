package worker

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

var farFuture = time.Date(2099, 1, 1, 0, 0, 0, 0, time.UTC)

func TestATimeInTheFutureFreezesNothing(t *testing.T) {
	r := newRig(t, "")
	now := r.now.Truncate(time.Second)
	frozen := r.message(wire.Event{ID: "1", Source: "api", Title: "first", Body: bugText, UpdatedAt: farFuture})
	r.deliver(frozen)
	r.send(wire.Event{ID: "1", Source: "api", Title: "second", Body: bugText, UpdatedAt: now.Add(-time.Hour)})
	r.deliver(frozen)
	r.send(wire.Event{ID: "1", Source: "api", Title: "late", Body: bugText, UpdatedAt: now.Add(-2 * time.Hour)})
	r.expect("[first second]", func(in wire.Intake) any { return in.Title })
}

func choose(t wire.Type, at time.Time) wire.Event {
	return wire.Event{ID: "1", Source: "api", Update: &wire.Update{Triage: &wire.Triage{Type: t, At: at, Direct: true}}}
}

func TestAChoiceInTheFutureIsNotFinal(t *testing.T) {
	r := newRig(t, "")
	r.send(wire.Event{ID: "1", Source: "api", Body: bugText}, choose(wire.Idea, farFuture))
	r.send(choose(wire.Question, r.now.Truncate(time.Second)))
	r.expect("[bug idea idea question question]", func(in wire.Intake) any { return in.Type })
}

func TestWhatWasStoredUncheckedIsCorrected(t *testing.T) {
	r := newRig(t, "")
	r.send(wire.Event{ID: "1", Source: "api", Body: bugText})
	item, err := r.Store.Item(t.Context(), "api", "1")
	testkit.Must(t, err)
	item.Intake.UpdatedAt, item.Triage, item.Origin.Type = farFuture, wire.Triage{Type: wire.Idea, At: farFuture}, "nonsense"
	batch, err := r.Store.Prepare(&store.Change{Item: item})
	testkit.Must(t, err)
	testkit.Must(t, r.Store.Commit(t.Context(), batch))

	r.send(wire.Event{ID: "1", Source: "api", Title: "Edited", Body: bugText}, choose("", r.now))
	if last := r.last(); last.Title != "Edited" || last.Type != wire.Bug {
		t.Errorf("the item is %q, a %s", last.Title, last.Type)
	}
}

func TestWhatAPublisherMayAskFor(t *testing.T) {
	r := newRig(t, "")
	const bare, limited = "intake.in.helpdesk", "intake.submit.helpdesk"
	for _, c := range []struct{ subject, fields, refusal string }{
		{bare, `"origin":{"type":"nonsense"}`, "origin.type"},
		{bare, `"origin":{"type":"my type"}`, "origin.type"},
		{bare, `"origin":{"form_type":"a.>"}`, "origin.form_type"},
		{bare, `"origin":{"occurrences":-1}`, "negative"},
		{bare, `"origin":{"expires_after":-1}`, "negative"},
		{bare, `"origin":{"place":{"number":7}}`, "origin.place"},
		{bare, `"origin":{"place":{"repo":"acme/shop","number":-7}}`, "negative"},
		{bare, `"origin":{"place":{"repo":"acme/../x","number":7}}`, "not a name"},
		{bare, `"origin":{"place":{"repo":"acme/shop","channel":"C1"}}`, "either"},
		{bare, `"origin":{"place":{"connector":"nowhere","repo":"acme/shop"}}`, "no such place"},
		{bare, `"origin":{"place":{"connector":"github","channel":"C1"}}`, "no such place"},
		{bare, `"update":{"triage":{"type":"nonsense"}}`, "update.triage.type"},
		{bare, `"update":{"link":{}}`, "update.link"},
		{limited, `"origin":{"place":{"repo":"acme/shop","number":7}}`, "connectors only"},
		{limited, `"update":{"triage":{"type":"bug"}}`, "connectors only"},
		{"intake.submit.github", `"project":"acme/shop"`, "a connector's"},
		{limited, `"source":"github"`, ""},
		{bare, `"origin":{"type":"Security","place":{"repo":"acme/shop","number":7}}`, ""},
	} {
		m := r.message(wire.Event{})
		m.Subject, m.Data = c.subject, []byte(`{"id":1,"body":"`+bugText+`",`+c.fields+`}`)
		err := r.deliver(m)[0].Err
		if refused := wire.IsPermanent(err) && strings.Contains(err.Error(), c.refusal); c.refusal == "" && err != nil || c.refusal != "" && !refused {
			t.Errorf("%s on %s: %v", c.fields, c.subject, err)
		}
	}
	r.expect("[helpdesk/bug helpdesk/security helpdesk/security]", func(in wire.Intake) any { return in.Source + "/" + string(in.Type) })
}

func TestARecurringConflictIsNoLongerQuiet(t *testing.T) {
	r := newRig(t, "")
	in := &input{Message: &bus.Message{Deliveries: quietDeliveries + 1}, item: store.ItemSubject("api", "1")}
	if err := r.explainConflict(t.Context(), in); wire.IsPermanent(err) || strings.Contains(err.Error(), bus.ErrBusy.Error()) {
		t.Error(err)
	}
}

// Under the race detector, this also shows that the lanes share no header.
func TestProbesPassEachLaneUnseen(t *testing.T) {
	r := newRig(t, "")
	// As a member of a fleet, the worker signs its messages.
	r.Config.NATS.URL, r.signature = r.Bus.URL(), "one"
	watcher, err := bus.Join(r.Config.NATS, slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	t.Cleanup(watcher.Close)
	public, err := watcher.Subscribe("intake.in.>", "intake.submit.>", "intake.routed.>", "intake.to.>", "intake.dead.>")
	testkit.Must(t, err)
	count := func(is func(bus.Probe) bool) (n int) {
		probes, _ := r.Bus.Probes(t.Context())
		for _, p := range probes {
			if is(p) {
				n++
			}
		}
		return n
	}
	idle := func() bool {
		return count(func(p bus.Probe) bool { return !p.NoConsumer && !p.Unprobed && !p.Waiting }) == 3
	}
	run := func() func() { return testkit.Background(t, func(ctx context.Context) error { return r.Run(ctx) }) }
	stop := run()
	testkit.Eventually(t, "the lanes", idle)
	stop()

	// A process of an earlier release takes the probes' subjects away as it starts.
	inputs, err := r.Bus.JetStream().Stream(t.Context(), bus.InStream)
	testkit.Must(t, err)
	earlier := inputs.CachedInfo().Config
	earlier.Subjects = []string{"intake.in.>"}
	_, err = r.Bus.JetStream().UpdateStream(t.Context(), earlier)
	testkit.Must(t, err)

	for range 3 {
		testkit.Must(t, r.Bus.SendProbes(t.Context(), 0))
	}
	waiting, err := r.Bus.WaitingEvents(t.Context())
	testkit.Must(t, err)
	ages, err := r.Bus.OldestUnfinished(t.Context())
	testkit.Must(t, err)
	if probes := count(func(p bus.Probe) bool { return p.Waiting }); probes != 3 || waiting != 0 || ages[bus.WorkerStage] != 0 {
		t.Errorf("with no worker: %d probes wait, and %d Events, for %v", probes, waiting, ages)
	}
	run()
	testkit.Eventually(t, "the answers", idle)
	for _, lane := range []string{".people", ".others", ".timers"} {
		if answer, err := r.Bus.Last(t.Context(), bus.OutStream, bus.AnswerSubject(lane)); answer == nil {
			t.Errorf("no answer from %s: %v", lane, err)
		}
	}

	testkit.Must(t, r.Bus.Publish(t.Context(), wire.Event{ID: "1", Source: "api", Body: bugText}, wire.Event{ID: "1", Source: "github", Body: bugText}))
	if first := public.Next(t.Context()); first.Subject != "intake.in.api" {
		t.Errorf("a subscriber saw %s", first.Subject)
	}
	testkit.Eventually(t, "both Intakes", func() bool { return len(r.all()) == 2 })
}
