// Package digest sums up the items of a period: counts, themes, noisy errors and what waits. It also words the result.
package digest

import (
	"cmp"
	"slices"
	"time"

	"intake/internal/wire"
)

const (
	maxErrors   = 5
	maxExamples = 3
)

// Item is what a digest needs to know of one.
type Item struct {
	wire.Mention
	// Key is how other items refer to it.
	Key, Author string
	Type        wire.Type
	UpdatedAt   time.Time
	Open, Bot   bool
	Unsure      bool
	// Count is how often an error or an alert has happened, and 0 for any other item.
	Count    int
	Incident string

	NeedsTriager, NeedsAuthor bool
	// Similar are the earlier items that the search for duplicates found.
	Similar []Similar
}

// Similar is an earlier item that is much like another.
type Similar struct {
	Key string
	// Likely is set if they are probably the same report.
	Likely bool
}

// Period is a stretch of time, without its end.
type Period struct{ Since, Before time.Time }

// Previous is the period of the same length that ends where this one starts.
func (p Period) Previous() Period { return Period{p.Since.Add(-p.Before.Sub(p.Since)), p.Since} }

// Holds reports whether a time is in the period.
func (p Period) Holds(t time.Time) bool { return !t.Before(p.Since) && t.Before(p.Before) }

// Make sums up a period. It wants every item that arrived before the period's end, the oldest first.
func Make(items []*Item, period Period) *wire.Digest {
	d := &wire.Digest{Since: period.Since, Before: period.Before}
	distinct := oncePerIncident(items)
	d.Types = countTypes(distinct, period)
	for _, count := range d.Types {
		d.Items, d.Previous = d.Items+count.Items, d.Previous+count.Previous
	}
	d.Unsure = countIn(filter(distinct, func(it *Item) bool { return it.Unsure }), period)
	d.Themes = findThemes(filter(items, func(it *Item) bool { return it.Count == 0 && !it.Bot }), period)
	d.Errors = noisiest(filter(items, func(it *Item) bool { return it.Count > 0 }), period)
	d.ForTriager = backlog(filter(distinct, func(it *Item) bool { return it.Open && it.NeedsTriager }), period)
	d.ForAuthor = backlog(filter(distinct, func(it *Item) bool { return it.Open && it.NeedsAuthor }), period)
	return d
}

func filter(items []*Item, keep func(*Item) bool) (kept []*Item) {
	for _, it := range items {
		if keep(it) {
			kept = append(kept, it)
		}
	}
	return kept
}

// oncePerIncident lets an incident's first member stand for it.
func oncePerIncident(items []*Item) []*Item {
	seen := map[string]bool{}
	return filter(items, func(it *Item) bool {
		isFirst := it.Incident == "" || !seen[it.Incident]
		seen[it.Incident] = true
		return isFirst
	})
}

func countTypes(items []*Item, period Period) (counts []wire.TypeCount) {
	now, before, previous := map[wire.Type]int{}, map[wire.Type]int{}, period.Previous()
	for _, it := range items {
		if period.Holds(it.ArrivedAt) {
			now[it.Type]++
		} else if previous.Holds(it.ArrivedAt) {
			before[it.Type]++
		}
	}
	for _, t := range wire.Types {
		if now[t]+before[t] > 0 {
			counts = append(counts, wire.TypeCount{Type: t, Items: now[t], Previous: before[t]})
		}
	}
	slices.SortStableFunc(counts, func(a, b wire.TypeCount) int { return b.Items - a.Items })
	return counts
}

// noise is an error or an incident, while its members are added up.
type noise struct {
	wire.Noise
	// loudest is the count of the member that it is named after, and inPeriod an estimate.
	loudest  int
	inPeriod float64
}

func noisiest(items []*Item, period Period) (top []wire.Noise) {
	var all []*noise
	groups := map[string]*noise{}
	for _, it := range items {
		key := cmp.Or(it.Incident, it.Key)
		n := groups[key]
		if n == nil {
			n = &noise{Noise: wire.Noise{Mention: it.Mention, Incident: it.Incident}}
			groups[key], all = n, append(all, n)
		}
		if first := n.ArrivedAt; it.Count > n.loudest {
			n.Mention, n.loudest = it.Mention, it.Count
			n.ArrivedAt = first
		}
		n.Members, n.Count, n.Open = n.Members+1, n.Count+it.Count, n.Open || it.Open
		n.inPeriod += float64(it.Count) * it.shareOf(period)
	}
	all = slices.DeleteFunc(all, func(n *noise) bool { return n.inPeriod == 0 || n.Count < 2 })
	slices.SortStableFunc(all, func(a, b *noise) int { return cmp.Compare(b.inPeriod, a.inPeriod) })
	for _, n := range all[:min(len(all), maxErrors)] {
		top = append(top, n.Noise)
	}
	return top
}

// shareOf is how much of an error's life lies in the period. Only a total is stored, and an old error's must not outrank a new flood.
func (it *Item) shareOf(period Period) float64 {
	life := it.UpdatedAt.Sub(it.ArrivedAt)
	if life <= 0 {
		if period.Holds(it.ArrivedAt) {
			return 1
		}
		return 0
	}
	overlap := min(period.Before.Sub(it.ArrivedAt), life) - max(period.Since.Sub(it.ArrivedAt), 0)
	return max(float64(overlap)/float64(life), 0)
}

func backlog(items []*Item, period Period) wire.Backlog {
	return wire.Backlog{Items: len(items), New: countIn(items, period), Oldest: mentions(items)}
}

func countIn(items []*Item, period Period) int {
	return len(filter(items, func(it *Item) bool { return period.Holds(it.ArrivedAt) }))
}

func mentions(items []*Item) (first []wire.Mention) {
	for _, it := range items[:min(len(items), maxExamples)] {
		first = append(first, it.Mention)
	}
	return first
}
