package lexicon

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	labels := []string{"area/cart", "area/docs", "kind/docs", "Good First Issue", "🐛 bug", "C", "C++"}
	for name, want := range map[string]string{
		"AREA/CART": "area/cart", "cart": "area/cart", "docs": "area/docs,kind/docs", "good-first-issue": "Good First Issue",
		"bug": "🐛 bug", "c++": "C++", "c": "C", "c#": "", "area": "", "..": "",
	} {
		if got := strings.Join(Find(labels, name), ","); got != want {
			t.Errorf("%q finds %q, want %q", name, got, want)
		}
	}
}

func TestFindPriority(t *testing.T) {
	const kubernetes = "priority/critical-urgent,priority/important-soon,priority/important-longterm,needs-priority"
	for _, c := range []struct{ labels, name, want string }{
		{"P0,P1,P2,python", "p1", "P1"},
		{"P0,P1,P2", "2", "P2"},
		{"P0,P1,P2", "high", ""},
		{"P-high,P-low,P-linux", "High", "P-high"},
		{"P-high,P-low,P-linux", "linux", ""},
		{"high priority,low priority,high cpu", "high", "high priority"},
		{"Priority: Very High,Priority: High", "high", "Priority: High"},
		{"priority: p1,priority: p2", "P2", "priority: p2"},
		{"p1-urgent,p2-important", "urgent", "p1-urgent"},
		{kubernetes, "critical", "priority/critical-urgent"},
		{kubernetes, "important", "priority/important-soon,priority/important-longterm"},
		{kubernetes, "needs", ""},
	} {
		if got := strings.Join(FindPriority(Priorities(strings.Split(c.labels, ",")), c.name), ","); got != c.want {
			t.Errorf("%q among %s is %q, want %q", c.name, c.labels, got, c.want)
		}
	}
}
