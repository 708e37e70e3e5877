package worker

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/engine/labels"
	"intake/internal/engine/scope"
	"intake/internal/testkit"
	"intake/internal/wire"
	"intake/router"
)

var wakeUp = wire.Event{ID: "1", Source: "github", Update: &wire.Update{Wake: true}}

// awaitingCode has an item that was drafted while its repository's files were on their way. arrive brings them.
func awaitingCode(t *testing.T, mode string) (r *rig, arrive func(paths ...string)) {
	r = newRig(t, "github: {token: t, write: true, comment: "+mode+"}")
	var repo *scope.Repo
	r.Tree = func(context.Context, *wire.Event) (*scope.Repo, bool) { return repo, repo == nil }
	body := bugText + " It comes from totals.go.\n\nSteps to reproduce:\n1. Open the cart\n2. Click save\n\nExpected: the total is right.\nVersion: 1.2.3"
	r.send(wire.Event{ID: "1", Source: "github", Project: "acme/shop", Title: "Saving shows the wrong total", Body: body, Origin: issue}, wakeUp, wakeUp)
	return r, func(paths ...string) { repo = scope.New(paths, nil) }
}

func (r *rig) awaitsCode() bool {
	item, err := r.Store.Item(r.t.Context(), "github", "1")
	testkit.Must(r.t, err)
	return !item.CodeWait.Next.IsZero() && !item.WakeAt.IsZero()
}

func TestASecondDraftStartsACommentOnlyUnderUseful(t *testing.T) {
	for mode, want := range map[string]string{"useful": "label comment", "always": "comment comment", "never": "label", "on-request": "label"} {
		r, arrive := awaitingCode(t, mode)
		if !r.awaitsCode() {
			t.Fatalf("%s: the item does not wait", mode)
		}
		arrive("cart/totals.go")
		r.now = r.now.Add(time.Minute)
		r.send(wakeUp, wakeUp)
		r.expect("[false true]", func(in wire.Intake) any { return strings.Contains(in.Block(), "cart/totals.go") })
		var got []string
		for _, action := range r.actions() {
			got = append(got, map[bool]string{true: "comment", false: "label"}[action.Create])
		}
		if strings.Join(got, " ") != want || r.awaitsCode() {
			t.Errorf("%s: the Actions are %q, want %q; still waiting: %v", mode, got, want, r.awaitsCode())
		}
	}
}

func TestAnItemStopsWaitingForCode(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"in the end":        func(r *rig) { r.now = r.now.Add(codePatience) },
		"when none is left": func(r *rig) { r.Tree = nil },
	} {
		r, _ := awaitingCode(t, "always")
		end(r)
		r.now = r.now.Add(time.Minute)
		if r.send(wakeUp); r.awaitsCode() || len(r.all()) != 1 {
			t.Errorf("%s: waiting is %v, with %d revisions", name, r.awaitsCode(), len(r.all()))
		}
	}
}

func TestASecondDraftLeavesOutADeclinedLabel(t *testing.T) {
	var rows []labels.Row
	for i := range 2 * labels.MinRows {
		area := []string{"total", "login"}[i%2]
		rows = append(rows, labels.Row{Title: fmt.Sprint("The ", area, " is wrong ", i), Labels: []string{"area/" + area}})
	}
	model, err := labels.Train(rows, labels.Options{})
	testkit.Must(t, err)
	r, arrive := awaitingCode(t, "always")
	r.Learned = func(context.Context, string) router.Learned { return router.Learned{Model: model} }
	decline := &wire.Decision{Edit: wire.Edit{RemoveLabels: []string{"area/total"}}}
	r.send(wire.Event{ID: "1", Source: "github", Update: &wire.Update{Decision: decline}})
	arrive("cart/totals.go")
	r.now = r.now.Add(time.Minute)
	r.send(wakeUp)
	last := r.last()
	isDeclined := func(l wire.SuggestedLabel) bool { return l.Name == "area/total" }
	if len(last.ScopeHints) == 0 || slices.ContainsFunc(last.SuggestedLabels, isDeclined) {
		t.Errorf("the hints are %v, and the suggestions %+v", last.ScopeHints, last.SuggestedLabels)
	}
}
