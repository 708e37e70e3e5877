package e2e

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // the zones below, on any machine

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// storeItems puts items straight into a server's store, since no input can arrive in the past.
func storeItems(t testing.TB, server *intaketest.Server, items []*store.Item) {
	s, err := store.Join(t.Context(), server.Bus, slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	for some := range slices.Chunk(items, 500) {
		var batch store.Batch
		for _, item := range some {
			item.Subject = store.ItemSubject(item.Intake.Source, item.Intake.ID)
			change, err := s.Prepare(&store.Change{Item: item})
			testkit.Must(t, err)
			batch.Add(change)
		}
		testkit.Must(t, s.Commit(t.Context(), batch))
	}
}

// travel sets the page's time zone, and stops its clock.
func (b *tab) travel(zone string, now time.Time) {
	_, err := chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	testkit.Must(b.t, err)
	b.eval(fmt.Sprintf(`void (Date = class extends Date {
		constructor(...given) { super(...(given.length ? given : [%d])) }
		static now() { return %[1]d }
	})`, now.UnixMilli()))
}

// aroundMidnights has a bug in the last second of each day in each zone, and up to three ideas in its first.
// Every fifth item is corrected to a question three days later.
func aroundMidnights(zones []*time.Location, now time.Time) (items []*store.Item) {
	add := func(at time.Time, kind wire.Type) {
		n := len(items)
		item := &store.Item{Memory: store.Memory{ArrivedAt: at}, Intake: wire.Intake{
			ID: fmt.Sprint(n), Source: "api", Project: repo, State: wire.Open, Title: "Report", Verdict: wire.Verdict{Type: kind, Sure: n%3 > 0},
		}}
		if chosen := at.Add(72 * time.Hour); n%5 == 0 && chosen.Before(now) {
			item.Offered, item.Triage = store.Offer{Type: kind, Sure: item.Intake.Sure}, wire.Triage{Type: wire.Question, At: chosen}
			item.Intake.Type, item.Intake.Sure, item.Intake.DecidedBy = wire.Question, true, wire.ByPerson
		}
		items = append(items, item)
	}
	for _, zone := range zones {
		for daysAgo := range 90 {
			add(midnight(now.In(zone), daysAgo).Add(-time.Second), wire.Bug)
			for range daysAgo % 4 {
				add(midnight(now.In(zone), daysAgo), wire.Idea)
			}
		}
	}
	return items
}

func midnight(now time.Time, daysAgo int) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day()-daysAgo, 0, 0, 0, 0, now.Location())
}

// expectedBar words the items that arrived between two times, as a bar's label does.
func expectedBar(items []*store.Item, from, to time.Time) string {
	counts := map[wire.Type]int{}
	for _, item := range items {
		if !item.ArrivedAt.Before(from) && item.ArrivedAt.Before(to) {
			counts[item.Intake.Type]++
		}
	}
	var parts []string
	for _, kind := range []wire.Type{wire.Bug, wire.Idea, wire.Question} {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprint(counts[kind], " ", kind))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}

func expectedFigures(items []*store.Item, from time.Time) string {
	var arrived, sure, decided int
	for _, item := range items {
		if !item.ArrivedAt.Before(from) {
			if arrived++; item.Offered.Sure || item.Intake.Sure && item.Intake.DecidedBy == "" {
				sure++
			}
		}
		if !item.Triage.At.Before(from) {
			decided++
		}
	}
	return fmt.Sprintf("%d arrived|%d%% sure, of %[1]d that Intake typed|0%% agreement, over %[3]d decided by people", arrived, (200*sure+arrived)/(2*arrived), decided)
}

var (
	barCounts = each(".stacks button", `one.ariaLabel.split(": ")[1].toLowerCase()`)
	figures   = each(".figures p", `one.innerText.replace("\n", " ").replace(/,(?=\d)/g, "")`)
)

func TestChartsCountByTheReadersDays(t *testing.T) {
	t.Parallel()
	chromium, w := newBrowser(t), newWorld(t).start(nil)
	// Los Angeles had a day of 23 hours on March 8, and Lord Howe one of 24.5 on April 5.
	now := time.Date(2026, time.April, 10, 11, 20, 0, 0, time.UTC)
	var zones []*time.Location
	for _, name := range []string{"UTC", "America/Los_Angeles", "Asia/Kathmandu", "Australia/Lord_Howe", "Pacific/Kiritimati"} {
		zone, err := time.LoadLocation(name)
		testkit.Must(t, err)
		zones = append(zones, zone)
	}
	items := aroundMidnights(zones, now)
	storeItems(t, w.Server, items)
	storeItems(t, w.Server, []*store.Item{{Memory: store.Memory{ArrivedAt: now.Add(-time.Minute)}, Intake: wire.Intake{
		ID: "other", Source: "api", Project: "acme/other", State: wire.Open, Verdict: wire.Verdict{Type: wire.Bug},
	}}})

	for _, zone := range zones {
		t.Run(zone.String(), func(t *testing.T) {
			b, local := chromium.open(t, w.Admin+"/#try"), now.In(zone)
			b.travel(zone.String(), now)
			for _, span := range []struct{ days, each int }{{84, 7}, {28, 1}, {14, 1}} {
				b.eval(fmt.Sprintf(`location.hash = "charts?project=%s&days=%d"`, repo, span.days))
				var bars []string
				for daysAgo := span.days - 1; daysAgo >= 0; daysAgo -= span.each {
					bars = append(bars, expectedBar(items, midnight(local, daysAgo), midnight(local, daysAgo-span.each)))
				}
				b.expect(barCounts, strings.Join(bars, "|"))
				b.expect(figures, expectedFigures(items, midnight(local, span.days-1)))
			}

			// A pressed bar tells its parts, and each leads to as many rows.
			b.click(".stacks button:nth-child(9)")
			b.seeIn(".breakdown b", midnight(local, 5).Format("Jan 2"))
			count, _, _ := strings.Cut(expectedBar(items, midnight(local, 5), midnight(local, 4)), " ")
			b.seeIn(".breakdown a", " "+count)
			b.click(".breakdown a")
			b.expect(rowCount, count)

			b.eval(`location.hash = "charts?project=acme/other"`)
			b.expect(barCounts, strings.Repeat("none|", 23)+"1 bug")
		})
	}
}

func TestChartsCountAnItemWhereItArrivedAndEveryCorrection(t *testing.T) {
	t.Parallel()
	chromium, w := newBrowser(t), newWorld(t).start(nil)
	now := time.Now().UTC()
	for _, daysAgo := range []int{40, 5} {
		old := w.github.Seed(repo, githubfake.Issue{Author: "reporter", Title: bugTitle, Body: bugBody, CreatedAt: now.AddDate(0, 0, -daysAgo)})
		w.hook(w.github.Comment(repo, old.Number, "reporter", "Any news?"))
		w.hook(w.github.Label(repo, old.Number, githubfake.Maintainer, "question"))
		w.hook(w.github.CloseIssue(repo, old.Number, githubfake.Maintainer))
	}
	w.Post("/hooks/logs", shippedLog)
	b := chromium.open(t, w.Admin+"/#feed?source=alerts")
	b.expect(rowCount, "1")
	b.click(".row")
	b.command("5", "a")
	b.see("Saved: Performance")

	b.travel("UTC", now)
	b.click(`nav a[href="#charts"]`)
	b.expect(barCounts, strings.Repeat("none|", 8)+"1 question|"+strings.Repeat("none|", 4)+"1 performance")
	b.expect(figures, "2 arrived|100% sure, of 2 that Intake typed|0% agreement, over 3 decided by people")
}

func TestWorthShowsWhatPeopleKept(t *testing.T) {
	t.Parallel()
	chromium, w := newBrowser(t), newWorld(t)
	issues := generatedHistory(206)
	w.seedTriaged(issues[:200])
	w.start(settings{"github": settings{"comment": "never", "families": settings{"area/": "apply"}}})
	w.echoWrites()
	w.awaitLearning(1)
	remove := func(numbers ...int) {
		for _, n := range numbers {
			testkit.Eventually(t, "GitHub's next second", func() bool { return time.Since(w.github.Issue(repo, n).UpdatedAt) > 2*time.Second })
			w.hook(w.github.Unlabel(repo, n, githubfake.Maintainer, w.labelsOf(n, "area/")[0]))
		}
	}
	for _, issue := range issues[200:] {
		w.openTriaged(issue, "area/")
	}
	remove(201)

	b := chromium.open(t, w.Admin+"/#worth")
	modes := each(".family h2", `one.innerText.replace("\n", ": ")`)
	b.expect(modes, "area/: apply|Assignees: suggest")
	b.seeIn(".family .score", "100%")
	b.seeIn(".score.kept", "83% · 5 of 6")
	b.expect(barCounts, strings.Repeat("none|", 11)+"5 kept, 1 removed")
	b.seeIn(".family + .family", "Intake has written none")

	remove(202, 203)
	b.expect(modes, "area/: fell back to suggest|Assignees: suggest")
	b.seeIn(".score.kept", "50% · 3 of 6")
	b.see("intake model resume " + repo)
}
