package worker

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"pgregory.net/rapid"

	"intake/internal/bus"
	"intake/internal/engine/scope"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func title(in wire.Intake) any { return in.Title }

func TestOnlyAChangeMakesARevision(t *testing.T) {
	r := newRig(t, "")
	at := func(minute int, title string) wire.Event {
		return wire.Event{ID: "1", Source: "x", Title: title, UpdatedAt: time.Unix(int64(minute)*60, 0)}
	}
	r.send(at(2, "b"), at(1, "older"), at(3, "b"), at(3, "tie"), wire.Event{ID: "1", Source: "y", Title: "another source"})
	r.expect("[b tie another source]", title)
	if all := r.all(); all[1].Revision <= all[0].Revision || !all[0].Private {
		t.Errorf("got %+v", all)
	}
}

func TestAnyOrderAndRepeatEndsAtTheNewest(t *testing.T) {
	r, round := newRig(t, ""), 0
	testkit.Property(t, func(p *rapid.T) {
		round++
		id, n := fmt.Sprint("item", round), rapid.IntRange(1, 6).Draw(p, "edits")
		var messages []bus.Message
		for i := range n {
			m := r.message(wire.Event{ID: id, Source: "x", Project: id, Title: fmt.Sprint("edit ", i), UpdatedAt: time.Unix(int64(i/2+1), 0)})
			messages = append(messages, slices.Repeat([]bus.Message{m}, rapid.IntRange(1, 2).Draw(p, "copies"))...)
		}
		// The batches race, as on several workers.
		var workers sync.WaitGroup
		for batch := range slices.Chunk(rapid.Permutation(messages).Draw(p, "order"), rapid.IntRange(2, 5).Draw(p, "batch")) {
			workers.Go(func() {
				for slices.ContainsFunc(r.deliver(batch...), func(m *bus.Message) bool { return m.Err != nil }) {
				}
			})
		}
		workers.Wait()
		got := r.routed("intake.routed.*.x." + id)
		for i := 1; i < len(got); i++ {
			if got[i].Revision <= got[i-1].Revision || got[i].Title <= got[i-1].Title {
				p.Fatalf("%q (%d) follows %q (%d)", got[i].Title, got[i].Revision, got[i-1].Title, got[i-1].Revision)
			}
		}
		if last := got[len(got)-1].Title; last != fmt.Sprint("edit ", n-1) {
			p.Fatalf("it ends at %q", last)
		}
	})
}

func TestMoreRevisionsThanOneBatchHolds(t *testing.T) {
	r := newRig(t, "routes: [{name: a}, {name: b}, {name: c}, {name: d}, {name: e}]")
	var messages []bus.Message
	for i := range partSize {
		messages = append(messages, r.message(wire.Event{ID: "1", Source: "x", Title: fmt.Sprint(i)}))
	}
	for _, m := range r.deliver(messages...) {
		testkit.Must(t, m.Err)
	}
	if got := r.routed("intake.to.e"); len(got) != partSize || got[partSize-1].Title != fmt.Sprint(partSize-1) {
		t.Errorf("got %d revisions", len(got))
	}
}

func TestACountMakesOneRevisionAMinute(t *testing.T) {
	r := newRig(t, "")
	for i := range 30 {
		r.send(wire.Event{ID: "e", Source: "alerts", Body: fmt.Sprint("timeout in request ", i), Origin: wire.Origin{Occurrences: 10}})
	}
	count := func(in wire.Intake) any { return in.Count }
	r.expect("[10]", count)
	r.now = r.now.Add(time.Minute)
	r.send(wire.Event{ID: "e", Source: "alerts", Update: &wire.Update{Wake: true}})
	r.expect("[10 300]", count)
}

func TestAnAlertFlapsRepeatsAndExpires(t *testing.T) {
	r := newRig(t, "")
	alert := func(episode string, state wire.State) wire.Event {
		return wire.Event{ID: "a", Source: "alerts", Title: "Disk full", State: state, Origin: wire.Origin{Episode: episode, ExpiresAfter: time.Hour}}
	}
	wake := wire.Event{ID: "a", Source: "alerts", Update: &wire.Update{Wake: true}}
	r.send(alert("1", wire.Open), alert("1", wire.Resolved), alert("2", wire.Open))
	for _, event := range []wire.Event{alert("2", wire.Open), wake} {
		r.now = r.now.Add(40 * time.Minute)
		r.send(event)
	}
	fact := func(in wire.Intake) any { return fmt.Sprint(in.State, ":", in.Count) }
	r.expect("[open:1 resolved:1 open:2]", fact)
	r.now = r.now.Add(40 * time.Minute)
	r.send(wake)
	r.expect("[open:1 resolved:1 open:2 resolved:2]", fact)
}

func TestATimerFiresThroughTheBus(t *testing.T) {
	r := newRig(t, "")
	testkit.Background(t, r.Run)
	testkit.Must(t, r.Bus.Publish(t.Context(), wire.Event{ID: "a", Source: "alerts", Title: "Disk full", Origin: wire.Origin{ExpiresAfter: time.Second}}))
	testkit.Eventually(t, "the alert to expire", func() bool { return len(r.all()) == 2 })
	r.expect("[open resolved]", func(in wire.Intake) any { return in.State })
}

func TestADeletedItemLosesItsTextForGood(t *testing.T) {
	r := newRig(t, "routes: [{name: open, match: {state: open}}]")
	testkit.Background(t, r.Run)
	event := wire.Event{ID: "1", Source: "github", Title: "confidential one", Origin: issue}
	edit, gone := event, event
	edit.Title, edit.Update = "confidential two", &wire.Update{Triage: &wire.Triage{Type: wire.Compliance, At: time.Now()}}
	gone.State = wire.Deleted
	for _, e := range []wire.Event{event, edit, gone, event} {
		testkit.Must(t, r.Bus.Publish(t.Context(), e))
		testkit.Eventually(t, "a revision", func() bool {
			item, _ := r.Store.Item(t.Context(), e.Source, e.ID)
			return item != nil && (item.Intake.Title == e.Title && e.State == "" || item.Intake.State == wire.Deleted)
		})
	}
	testkit.Eventually(t, "the text to go", func() bool {
		found := false
		for _, stream := range []string{bus.InStream, bus.OutStream} {
			testkit.Must(t, r.Bus.Scan(t.Context(), stream, ">", 1, func(m *bus.RawMessage) bool {
				found = found || strings.Contains(string(m.Data), "confidential")
				return true
			}))
		}
		return !found
	})
	r.expect("[deleted]", func(in wire.Intake) any { return in.State })
	if got := r.routed("intake.to.open"); len(got) != 1 || got[0].State != wire.Deleted {
		t.Errorf("the route received %+v", got)
	}
}

func TestATransferKeepsTheID(t *testing.T) {
	r := newRig(t, "")
	moved := func(id, from, repo, title string) wire.Event {
		return wire.Event{ID: id, Source: "github", Project: repo, Title: title, Body: bugText, Origin: wire.Origin{MovedFrom: from, Place: wire.Place{Connector: "github", Repo: repo, Number: 1}}}
	}
	r.send(moved("A", "", "acme/a", "x"))
	r.deliver(r.message(moved("B", "A", "acme/b", "x")), r.message(moved("B", "", "acme/b", "y")))
	r.send(moved("C", "B", "acme/c", "y"), moved("C", "", "acme/c", "z"))
	r.expect("[A:acme/a:x A:acme/b:x A:acme/b:y A:acme/c:y A:acme/c:z]", func(in wire.Intake) any { return in.ID + ":" + in.Project + ":" + in.Title })
	if actions := r.actions(); actions[len(actions)-1].Place.Repo != "acme/c" {
		t.Errorf("the last write goes to %+v", actions[len(actions)-1].Place)
	}
}

func TestALateTransferMovesLaterWritesAndMakesNoRevision(t *testing.T) {
	r := newRig(t, "")
	r.send(wire.Event{ID: "A", Source: "github", Title: bugText, Origin: issue})
	moved := wire.Origin{MovedFrom: "A", Place: wire.Place{Connector: "github", Repo: "acme/b", Number: 1}}
	r.send(wire.Event{ID: "B", Source: "github", Title: "older", UpdatedAt: time.Unix(1, 0), Origin: moved})
	r.expectTypes(wire.Bug)
	r.send(wire.Event{ID: "B", Source: "github", Title: bugText, Body: "an edit"})
	if actions := r.actions(); actions[len(actions)-1].Place != moved.Place {
		t.Errorf("the last write goes to %+v", actions[len(actions)-1].Place)
	}
}

func TestAPersonsTypeIsFinalAndBecomesAnExample(t *testing.T) {
	r := newRig(t, "routes: [{name: bugs, match: {type: bug}}]")
	event := wire.Event{ID: "1", Source: "github", Title: bugText, Origin: issue}
	choose := func(t wire.Type, at int64) wire.Event {
		return wire.Event{ID: "1", Source: "github", Update: &wire.Update{Triage: &wire.Triage{Type: t, At: time.Unix(at, 0)}}}
	}
	r.send(event, choose(wire.Compliance, 2), choose(wire.Idea, 1))
	event.Body = bugText
	r.send(event)
	r.expect("[bug/ compliance/bug compliance/bug compliance/]", func(in wire.Intake) any { return in.Type + "/" + in.PreviousType })
	examples, err := r.Store.Examples(t.Context())
	if err != nil || len(examples) != 1 || examples[0].Label != wire.Compliance || examples[0].Guess != wire.Bug || examples[0].Body != bugText {
		t.Errorf("examples: %+v, %v", examples, err)
	}
	if got := len(r.routed("intake.to.bugs")); got != 2 {
		t.Errorf("the route that it left received %d revisions", got)
	}
	r.send(choose("", 3))
	if examples, _ := r.Store.Examples(t.Context()); r.last().Type != wire.Bug || len(examples) != 0 {
		t.Errorf("after the choice is taken back: %s, %v", r.last().Type, examples)
	}
}

func TestTheEchoOfIntakesOwnLabelIsNoNews(t *testing.T) {
	r := newRig(t, "github: {token: t, write: true}")
	event := wire.Event{ID: "1", Source: "github", Title: bugText, Origin: issue}
	r.send(event)
	event.Labels = r.actions()[0].Labels
	r.send(event)
	event.Labels = append(event.Labels, "p1")
	r.send(event)
	r.expect("[0 2]", func(in wire.Intake) any { return len(in.Labels) })
}

func TestAnOldIssueIsRoutedAndNotWrittenTo(t *testing.T) {
	r := newRig(t, "")
	old := issue
	old.CreatedAt = r.Store.Began().Add(-time.Hour)
	r.send(wire.Event{ID: "1", Source: "github", Title: "a", Body: bugText, Origin: old}, wire.Event{ID: "1", Source: "github", Title: "b", Body: bugText, Origin: old})
	if r.expect("[a b]", title); len(r.actions()) != 0 {
		t.Errorf("actions: %v", r.actions())
	}
}

func TestOnlyTheAuthorAnswersAnIdeasQuestion(t *testing.T) {
	r := newRig(t, "")
	comment := func(id, author, text string) wire.Event {
		return wire.Event{ID: "1", Source: "slack", Update: &wire.Update{Comment: &wire.Comment{ID: id, Author: author, Text: text}}}
	}
	r.send(wire.Event{ID: "1", Source: "slack", Author: "U1", Body: ideaText},
		comment("a", "U2", "For the kiosk only."), comment("b", "U1", "Only the settings page, for signed-in users."), comment("c", "U1", "Thanks!"))
	all := r.all()
	if len(all) != 2 || len(all[0].OpenQuestions) != 1 || len(all[1].OpenQuestions) != 0 || !strings.Contains(all[1].Details.Spec, "settings page") {
		t.Errorf("got %+v", all)
	}
}

func TestChatterIsSkippedInSlackOnly(t *testing.T) {
	r := newRig(t, "")
	for _, source := range []string{"slack", "github"} {
		r.send(wire.Event{ID: "1", Source: source, Body: "Good morning everyone, thanks!"})
	}
	if all := r.all(); len(all) != 1 || all[0].Source != "github" || all[0].Sure || all[0].Type == wire.Chatter {
		t.Errorf("got %+v", all)
	}
}

func TestOddTextIsRoutedAndBadInputStopsNothing(t *testing.T) {
	r := newRig(t, "")
	r.Tree = func(_ context.Context, event *wire.Event) (*scope.Repo, bool) {
		if event.Title == "panics" {
			panic("in a stage")
		}
		return nil, false
	}
	raw := func(data string) bus.Message {
		m := r.message(wire.Event{Source: "x"})
		m.Data = []byte(data)
		return m
	}
	batch := r.deliver(raw(`{"id":"1","body":""}`), raw("{\"id\":\"2\",\"body\":\"\xff\xfe\"}"), raw(`{"id":"3","body":"결제가 안 됩니다"}`),
		raw(`{"id":"4","body":"`+strings.Repeat("> ", 450_000)+`"}`), raw(`{"id":"5","title":"fine"}`),
		raw(`{"id":"5","title":"panics","project":"p"}`), raw("not JSON"), raw(`{"title":"no id"}`))
	for i, m := range batch {
		if wire.IsPermanent(m.Err) != (i >= 5) || i < 5 && m.Err != nil {
			t.Errorf("message %d: %v", i, m.Err)
		}
	}
	r.expect("[1 2 3 4 5]", func(in wire.Intake) any { return in.ID })
	if all := r.all(); all[0].Sure || all[1].Sure || !all[3].Truncated {
		t.Errorf("sure: %v and %v; truncated: %v", all[0].Sure, all[1].Sure, all[3].Truncated)
	}
}

func TestAnUpdateWaitsBrieflyForItsItem(t *testing.T) {
	r := newRig(t, "")
	m := r.message(wire.Event{ID: "1", Source: "x", State: wire.Closed})
	clock := clockwork.NewFakeClockAt(m.Stored)
	r.Clock = clock
	for ; clock.Since(m.Stored) < orphanWait; m.Deliveries++ {
		if err := r.deliver(m)[0].Err; err == nil || wire.IsPermanent(err) {
			t.Errorf("delivery %d: %v", m.Deliveries, err)
		}
		clock.Advance(time.Second)
	}
	if err := r.deliver(m)[0].Err; err != nil || len(r.all()) != 0 {
		t.Errorf("in the end: %v, %v", err, r.all())
	}
}
