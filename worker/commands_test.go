package worker

import (
	"slices"
	"testing"
	"time"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/detect"
	"intake/internal/load/packs"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func newCommandRig(t *testing.T) *rig {
	r := newRig(t, "")
	commands, err := packs.Load(t.Context(), config.BuiltinCommands, detect.Config{})
	testkit.Must(t, err)
	r.Engine.UsePacks(engine.Packs{config.BuiltinCommands: commands})
	return r
}

func onIssue(update wire.Update) wire.Event {
	return wire.Event{ID: "1", Source: "github", Title: bugText, Origin: issue, Update: &update}
}

// expectTypes compares the type of each revision. One that retypes is routed twice, and counts once.
func (r *rig) expectTypes(want ...wire.Type) {
	r.t.Helper()
	var got []wire.Type
	for _, in := range slices.CompactFunc(r.all(), func(a, b wire.Intake) bool { return a.Revision == b.Revision }) {
		got = append(got, in.Type)
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("got %v, want %v", got, want)
	}
}

func TestAMissingArgumentComesInAPlainComment(t *testing.T) {
	r := newCommandRig(t)
	for _, comment := range []wire.Comment{
		{ID: "a", Author: "triager", Text: "change the type", Addressed: true, MayTriage: true},
		{ID: "b", Author: "bystander", Text: "question"},
		{ID: "c", Author: "triager", Text: "performance"},
	} {
		r.send(onIssue(wire.Update{Comment: &comment}))
	}
	r.expectTypes(wire.Bug, wire.Performance)
}

func TestRemovingAnOlderLabelKeepsACommandedType(t *testing.T) {
	r := newCommandRig(t)
	label := func(kind wire.Type, at int64) wire.Event {
		return onIssue(wire.Update{Triage: &wire.Triage{Type: kind, At: time.Unix(at, 0)}})
	}
	command := wire.Comment{ID: "a", Text: "this is a compliance issue", At: time.Unix(2, 0), Addressed: true, MayTriage: true}
	r.send(label(wire.Question, 1), onIssue(wire.Update{Comment: &command}), label("", 3), label("", 3))
	// The removal makes one revision, whose Action can now add the label.
	r.expectTypes(wire.Question, wire.Compliance, wire.Compliance)
	r.send(label(wire.Compliance, 4), label("", 5))
	r.expectTypes(wire.Question, wire.Compliance, wire.Compliance, wire.Bug)
}

func TestADirectChoiceIsTakenBackDirectly(t *testing.T) {
	r := newRig(t, "")
	for _, kind := range []wire.Type{wire.Compliance, ""} {
		r.send(onIssue(wire.Update{Triage: &wire.Triage{Type: kind, At: r.now, Direct: true}}))
	}
	r.expectTypes(wire.Compliance, wire.Bug)
}

func TestAPersonsLabelIsNoFormsLabel(t *testing.T) {
	r := newRig(t, "")
	polled := onIssue(wire.Update{})
	polled.Origin.FormType = wire.Compliance
	r.send(onIssue(wire.Update{Triage: &wire.Triage{Type: wire.Compliance, At: time.Now()}}), polled)
	r.expectTypes(wire.Compliance)
}

func TestACommandCanBeEditedIntoAReport(t *testing.T) {
	r := newCommandRig(t)
	mention := func(text string) wire.Event {
		return wire.Event{
			ID: "1", Source: "slack", Body: text, Origin: wire.Origin{Place: wire.Place{Connector: "slack", Channel: "C1", Thread: "1.1"}, Requested: true},
			Update: &wire.Update{Comment: &wire.Comment{ID: "1.1", Text: text, Addressed: true, MayTriage: true}},
		}
	}
	r.send(mention("help"), mention("what can you do"))
	r.expectTypes()
	r.send(mention(bugText))
	r.expectTypes(wire.Bug)
}
