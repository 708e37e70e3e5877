package pattern

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type score struct {
	// grouped is the share of lines in their template's largest pattern, if that holds no other template.
	grouped float64
	// merged counts the patterns that hold more than one template.
	merged, patterns, templates int
}

func measure(t *testing.T, lines []line) score {
	var m Miner
	keysOf, templatesOf := map[string]map[string]int{}, map[string]map[string]int{}
	count := func(counts map[string]map[string]int, a, b string) {
		if counts[a] == nil {
			counts[a] = map[string]int{}
		}
		counts[a][b]++
	}
	for _, l := range lines {
		key := m.Add("", l.text, "").Key
		count(keysOf, l.template, key)
		count(templatesOf, key, l.template)
	}
	s := score{patterns: len(templatesOf), templates: len(keysOf)}
	for _, templates := range templatesOf {
		if len(templates) > 1 {
			s.merged++
			t.Logf("merged: %q", slices.Sorted(maps.Keys(templates)))
		}
	}
	for _, keys := range keysOf {
		largest := 0
		for key, n := range keys {
			if len(templatesOf[key]) == 1 {
				largest = max(largest, n)
			}
		}
		s.grouped += float64(largest) / float64(len(lines))
	}
	return s
}

func TestGroupingOfGeneratedLogs(t *testing.T) {
	for _, set := range []struct {
		name      string
		templates []string
		floor     score
	}{{"tuned", tuned, score{grouped: 0.9}}, {"held out", heldOut, score{grouped: 0.85}}} {
		s := measure(t, generate(set.templates, 8000, 1))
		t.Logf("%s: %+v", set.name, s)
		if s.grouped < set.floor.grouped || s.merged > set.floor.merged {
			t.Errorf("%s: %+v, want at least %+v", set.name, s, set.floor)
		}
	}
}

func TestKeyStaysAsTheTemplateGrowsGeneral(t *testing.T) {
	var m Miner
	first := m.Add("shop", "user alice cannot read /srv/a.txt", "")
	second := m.Add("shop", "user alice cannot read /srv/b.txt", "")
	third := m.Add("shop", "user dmitri cannot read /srv/b.txt", "")
	want := []Match{
		{first.Key, "user alice cannot read /srv/a.txt"},
		{first.Key, "user alice cannot read <path>"},
		{first.Key, "user <name> cannot read <path>"},
	}
	if got := []Match{first, second, third}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if m.Add("blog", "user alice cannot read /srv/a.txt", "").Key == first.Key {
		t.Error("two scopes share a pattern")
	}
}

func TestAnotherMinerFindsTheSameKeys(t *testing.T) {
	var one, other Miner
	for _, l := range generate(tuned, 2000, 2) {
		one.Add("", l.text, "")
	}
	lines, same := generate(tuned, 2000, 3), 0
	for _, l := range lines {
		if one.Add("", l.text, "").Key == other.Add("", l.text, "").Key {
			same++
		}
	}
	t.Logf("%d of %d keys are the same in a new Miner", same, len(lines))
	if same < len(lines)*9/10 {
		t.Fail()
	}
}

func TestTracesThroughDifferentCodeStayApart(t *testing.T) {
	var m Miner
	key := func(function, field string) string {
		title := "KeyError: '" + field + "'"
		return m.Add("", title, "Traceback (most recent call last):\n  File \"/app/cart.py\", line 4, in "+function+"\n    row[name]\n"+title).Key
	}
	if key("total", "user_id") != key("total", "parent_id") {
		t.Error("one line of code has two patterns")
	}
	if key("total", "user_id") == key("refund", "user_id") {
		t.Error("two functions share a pattern")
	}
}

func TestAnyErrorKeepsItsKey(t *testing.T) {
	word := rapid.OneOf(rapid.SampledFrom(strings.Fields(people+` user table failed " ' = : / . a://b 503`)), rapid.String())
	rapid.Check(t, func(t *rapid.T) {
		var m Miner
		keys := map[string]string{}
		titles := rapid.SliceOf(rapid.Map(rapid.SliceOfN(word, 0, 4), func(words []string) string { return strings.Join(words, " ") })).Draw(t, "titles")
		for i, title := range slices.Concat(titles, titles) {
			match := m.Add("", title, "")
			if i == 0 && match.Template != title {
				t.Fatalf("the first template is %q", match.Template)
			}
			if before, seen := keys[title]; seen && before != match.Key {
				t.Fatalf("%q changed its key", title)
			}
			keys[title] = match.Key
		}
	})
}

func TestMemoryIsBounded(t *testing.T) {
	var m Miner
	for i := range 2*remembered + 10 {
		m.Add(fmt.Sprint(i), "failed", "")
	}
	if held := len(m.shapes.young) + len(m.shapes.old) + len(m.patterns.young) + len(m.patterns.old); held > 4*remembered {
		t.Errorf("holds %d entries", held)
	}
}

func BenchmarkAdd(b *testing.B) {
	var m Miner
	lines := generate(tuned, 8000, 1)
	for i := 0; b.Loop(); i++ {
		m.Add("", lines[i%len(lines)].text, "")
	}
}
