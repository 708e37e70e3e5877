package digest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/wire"
)

var week = Period{time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC), time.Date(2026, 3, 9, 9, 0, 0, 0, time.UTC)}

// inbox makes items that each have an author of their own.
type inbox struct{ items []*Item }

// add takes the day as an offset from the week's start.
func (b *inbox) add(days int, title string, like ...*Item) *Item {
	key, at := fmt.Sprint(len(b.items)+1), week.Since.AddDate(0, 0, days)
	it := &Item{Mention: wire.Mention{ID: key, Title: title, ArrivedAt: at}, Key: key, Author: "user" + key, Type: wire.Bug, UpdatedAt: at, Open: true}
	for _, other := range like {
		it.Similar = append(it.Similar, Similar{Key: other.Key})
	}
	b.items = append(b.items, it)
	return it
}

func (b *inbox) digest() *wire.Digest {
	return Make(slices.SortedStableFunc(slices.Values(b.items), func(a, b *Item) int { return a.ArrivedAt.Compare(b.ArrivedAt) }), week)
}

type plain struct{}

func (plain) Prose(words string, _ int) string { return words }
func (plain) Bold(inert string) string         { return inert }
func (plain) Link(label, _ string) string      { return label }
func (plain) Bullet() string                   { return "-" }

func words(d *wire.Digest) string { return strings.Join(Paragraphs(d, plain{}), "\n\n") }

func TestAWeekInWords(t *testing.T) {
	var b inbox
	b.add(-20, "Typo on the prices page").NeedsTriager = true
	b.add(-7, "Wishlist").Type = wire.Idea
	b.add(-1, "CSV export has no header")
	first := b.add(0, "CSV export is empty")
	b.add(1, "The CSV export times out", first).Open = false
	b.add(2, "Export to CSV gives a 500", first).NeedsAuthor = true
	guess := b.add(3, "Invoices")
	guess.Unsure, guess.NeedsTriager = true, true
	for i, count := range []int{4, 30} {
		pod := b.add(4, fmt.Sprint("Pod ", i, " restarts"))
		pod.Type, pod.Count, pod.Incident = wire.Signal, count, "pods"
	}
	const want = `5 items came in over 7 days, up from 2
2 Mar 09:00 to 9 Mar 09:00 UTC
Bug 4 (+3) · Signal 1 (+1) · Idea 0 (-1)
Intake is not sure of the type of 1 item.

Raised by several people
“CSV export”: 3 items from 3 people, 1 closed, after 1 in the period before
- CSV export is empty
- The CSV export times out
- Export to CSV gives a 500

The noisiest errors and alerts
- Pod 1 restarts (34 times, new, an incident of 2)

Waiting for a triager: 2 (1 from before this period)
- Typo on the prices page (came in 27 days ago)
- Invoices (came in 4 days ago)

Waiting for the author: 1
- Export to CSV gives a 500 (came in 5 days ago)`
	if got := words(b.digest()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestWhatMakesATheme(t *testing.T) {
	chain := func(b *inbox, titles ...string) (added []*Item) {
		for _, title := range titles {
			added = append(added, b.add(1, title, added...))
		}
		return added
	}
	apart := func(b *inbox, days int, titles ...string) {
		for _, title := range titles {
			b.add(days, title)
		}
	}
	invoices := []string{"Invoice has the wrong VAT", "Cannot print an invoice", "The invoice lacks our address"}
	for name, c := range map[string]struct {
		fill func(*inbox)
		want []string
	}{
		"a word in items that are alike": {func(b *inbox) { chain(b, invoices...) }, []string{"invoice"}},
		"a word alone":                   {func(b *inbox) { apart(b, 1, invoices...) }, nil},
		"a name alone":                   {func(b *inbox) { apart(b, 1, "SSO loops", "No way in through SSO", "Is SSO down?") }, []string{"SSO"}},
		"a name that the week before had too": {func(b *inbox) {
			apart(b, -1, "SSO is slow")
			apart(b, 1, "SSO loops", "No way in through SSO", "Is SSO down?", "SSO, again")
			apart(b, -2, "SSO logs me out")
		}, nil},
		"a whole path": {func(b *inbox) {
			chain(b, "x/tools/guru: slow", "x/tools/guru: aliases", "x/tools/guru: vendoring")
		}, []string{"x/tools/guru"}},
		"one title":  {func(b *inbox) { apart(b, 1, "SSO is down", "SSO is down", "sso is down") }, []string{""}},
		"two people": {func(b *inbox) { chain(b, invoices...)[2].Author = "user1" }, nil},
		"a bot":      {func(b *inbox) { chain(b, invoices...)[2].Bot = true }, nil},
		"a word that is as common as ever": {func(b *inbox) {
			apart(b, -30, slices.Repeat(invoices, 50)...)
			chain(b, invoices...)
		}, nil},
		"likely duplicates of an old report": {func(b *inbox) {
			original := b.add(-30, "Blank page")
			for _, title := range []string{"Nothing shows", "White screen"} {
				b.add(1, title, original).Similar[0].Likely = true
			}
		}, []string{""}},
	} {
		t.Run(name, func(t *testing.T) {
			var b inbox
			c.fill(&b)
			var got []string
			for _, theme := range b.digest().Themes {
				got = append(got, theme.Phrase)
			}
			if !slices.EqualFunc(got, c.want, strings.EqualFold) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestANewFloodOutranksAnOldErrorWithAHigherTotal(t *testing.T) {
	var b inbox
	old, over, flood := b.add(-700, "old"), b.add(-9, "over"), b.add(2, "flood")
	old.Count, old.UpdatedAt = 5000, week.Before
	over.Count, over.UpdatedAt = 9000, week.Since.Add(-time.Hour)
	flood.Count, flood.Open = 400, false
	b.add(3, "once").Count = 1
	const want = "- flood (400 times, new, resolved)\n- old (5,000 times since 1 Apr 2024)"
	if got := words(b.digest()); !strings.HasSuffix(got, "alerts\n"+want) {
		t.Errorf("got\n%s", got)
	}
}

func TestAPeriodThatIntakeDidNotSeeIsNoBaseline(t *testing.T) {
	var b inbox
	b.add(1, "Cart")
	d := b.digest()
	if d.Partial = true; words(d) != "1 item came in over 7 days\n2 Mar 09:00 to 9 Mar 09:00 UTC\nBug 1" {
		t.Errorf("got\n%s", words(d))
	}
	if d.Previous = 1; !strings.Contains(words(d), "only partly known") {
		t.Errorf("got\n%s", words(d))
	}
}
