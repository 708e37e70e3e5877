package learn

import (
	"slices"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/wire"
)

func TestAHistoryNeverTurnsOffSecurityOrCompliance(t *testing.T) {
	base := must(classify.Builtin())
	rows := slices.Repeat(issues("acme/shop", "bug", "idea", "question"), 2)
	adapted := must(Adapt(base, rows, Options{History: true}))
	// The first release stored these two among the types that a team does not use.
	released := *adapted.Above(base).Layers[0]
	released.Unused = append([]wire.Type{wire.Security, wire.Compliance}, released.Unused...)
	stored := (&classify.Model{Layers: []*classify.Layer{&released}}).Bytes()

	before := asker(base)
	for name, m := range map[string]*classify.Model{"new": adapted, "released": base.With(must(classify.Open("team", stored)))} {
		after, found := asker(m), 0
		for _, row := range issues("acme/shop", "security", "compliance") {
			if was := before(row); classify.IsGuarded(was.Type) {
				found++
				if got := after(row); got.Type != was.Type {
					t.Errorf("%s: %q was %s and is %s", name, row.Title, was.Type, got.Type)
				}
			}
		}
		if found < 50 {
			t.Errorf("%s: only %d reports were found before", name, found)
		}
		slow := after(Row{Title: "The dashboard is very slow", Body: "It takes 20 seconds to load.", Project: "acme/shop"})
		if slow.Type == wire.Performance || !slices.Equal(slow.Concerns(slow.Type), []wire.Type{wire.Performance}) {
			t.Errorf("%s: for a team with no such label, slowness is %s and concerns %v", name, slow.Type, slow.Concerns(slow.Type))
		}
	}
}
