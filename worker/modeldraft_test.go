package worker

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"

	"intake/internal/bus"
	"intake/internal/load/llm"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

const modelSummary = "Saving shows the wrong total."

// modelRig has a model that writes a summary, and calls meanwhile before it answers.
type modelRig struct {
	*rig
	calls     int
	meanwhile func() error
}

func newModelRig(t *testing.T, file string) *modelRig {
	r := &modelRig{rig: newRig(t, file), meanwhile: func() error { return nil }}
	r.Model = func(context.Context, *llm.Prompt) (wire.Wording, error) {
		r.calls++
		return wire.Wording{Summary: modelSummary}, r.meanwhile()
	}
	return r
}

func (r *modelRig) jobs() (jobs []*bus.Message) {
	for _, job := range storetest.Stored[draftJob](r.t, r.Bus, bus.OutStream, bus.DraftPrefix+"*") {
		data, _ := wire.Encode(job)
		jobs = append(jobs, &bus.Message{Data: data, Stored: r.now, Deliveries: 1})
	}
	return jobs
}

// runJobs runs every job that was ever stored, as after a redelivery.
func (r *modelRig) runJobs() {
	for _, job := range r.jobs() {
		testkit.Must(r.t, r.runDraftJob(r.t.Context(), job))
	}
}

func isModelDrafted(in wire.Intake) any { return in.ModelDrafted }

func TestTheModelDraftsOncePerText(t *testing.T) {
	r := newModelRig(t, "")
	event := wire.Event{ID: "1", Source: "api", Body: bugText}
	r.send(event)
	r.runJobs()
	event.Labels, event.Count = []string{"checkout"}, 4
	r.send(event)
	event.Project = "shop"
	r.send(event)
	r.runJobs()
	if r.expect("[false true true true]", isModelDrafted); r.calls != 1 {
		t.Errorf("%d calls", r.calls)
	}
	event.Body += " It happens on every page."
	r.send(event)
	r.runJobs()
	r.expect("[false true true true false true]", isModelDrafted)
}

func TestTheModelsRevisionDiffersOnlyInItsLines(t *testing.T) {
	r := newModelRig(t, "github: {token: t, write: true, repos: [{name: acme/shop}]}")
	r.send(wire.Event{ID: "1", Source: "github", Project: "acme/shop", Body: bugText, Origin: issue})
	r.runJobs()
	actions := r.actions()
	if len(actions) != 2 || actions[1].Intake.Summary != modelSummary {
		t.Fatalf("%+v", actions)
	}
	later := actions[1]
	later.Intake.Summary, later.Intake.ModelDrafted, later.Intake.Revision = "", false, actions[0].Intake.Revision
	if !reflect.DeepEqual(later, actions[0]) {
		t.Errorf("%+v\nafter\n%+v", later, actions[0])
	}
}

func TestTheModelsRevisionDoesNotMakeTheWritesOfADryRun(t *testing.T) {
	r := newModelRig(t, "github: {token: t, repos: [{name: acme/shop}]}")
	r.send(wire.Event{ID: "1", Source: "github", Project: "acme/shop", Body: bugText, Origin: issue})
	r.Config = newRig(t, "github: {token: t, write: true, repos: [{name: acme/shop}]}").Config
	r.runJobs()
	if r.expect("[false true]", isModelDrafted); len(r.actions()) != 1 {
		t.Errorf("%+v", r.actions())
	}
}

func TestTheModelsDraftOfAReplyWritesOnlyWhereTheReplyMay(t *testing.T) {
	for file, want := range map[string]int{asking: 2, "github: {token: t, write: true}": 0} {
		r := newModelRig(t, file)
		r.send(report7("App crashes", "It crashes. Please fix."))
		r.runJobs()
		before := len(r.actions())
		r.send(replyTo7("ann", stepsText))
		r.runJobs()
		if r.expect("[false true false true]", isModelDrafted); len(r.actions())-before != want {
			t.Errorf("%s: %+v", file, r.actions()[before:])
		}
	}
}

func TestAnAnswerAboutAnItemThatChangedIsDropped(t *testing.T) {
	for name, change := range map[string]wire.Event{"edited": {Body: ideaText}, "closed": {State: wire.Closed}, "deleted": {State: wire.Deleted}} {
		r := newModelRig(t, "")
		r.send(wire.Event{ID: "1", Source: "api", Body: bugText})
		change.ID, change.Source = "1", "api"
		r.meanwhile = func() error { r.send(change); return nil }
		job := r.jobs()[0]
		for range 2 {
			testkit.Must(t, r.runDraftJob(t.Context(), job))
		}
		if r.calls != 1 || r.last().ModelDrafted {
			t.Errorf("%s: %d calls, %+v", name, r.calls, r.last())
		}
	}
}

func TestADeletedItemKeepsNoneOfTheModelsLines(t *testing.T) {
	r := newModelRig(t, "")
	r.send(wire.Event{ID: "1", Source: "api", Body: bugText})
	r.runJobs()
	r.send(wire.Event{ID: "1", Source: "api", State: wire.Deleted})
	for _, message := range storetest.Stored[any](t, r.Bus, bus.OutStream, ">") {
		if data, _ := wire.Encode(message); strings.Contains(string(data), modelSummary) {
			t.Errorf("%s", data)
		}
	}
}

func TestAModelThatFailsIsTriedThreeTimes(t *testing.T) {
	r := newModelRig(t, "")
	r.meanwhile = func() error { return errors.New("connection refused") }
	r.send(wire.Event{ID: "1", Source: "api", Body: bugText})
	job := r.jobs()[0]
	for r.runDraftJob(t.Context(), job) != nil && job.Deliveries < 10 {
		job.Deliveries++
	}
	if r.expect("[false]", isModelDrafted); r.calls != draftTries {
		t.Errorf("%d calls", r.calls)
	}
}

func TestHintsStayOutOfLinesThatMayBecomePublic(t *testing.T) {
	const public = "github: {token: t}\nroutes: [{name: all, issue: {repo: acme/open}, allow_public: true}]"
	for file, wantHints := range map[string]bool{"": true, public: false} {
		item := &store.Item{Intake: wire.Intake{Body: bugText, Private: true, Draft: wire.Draft{ScopeHints: []string{"secret/plan.go"}}}}
		if prompt := newModelRig(t, file).prompt(item).String(); strings.Contains(prompt, "secret/plan.go") != wantHints {
			t.Errorf("%q: %s", file, prompt)
		}
	}
}
