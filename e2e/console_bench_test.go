package e2e

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// manyItems arrived over two weeks. Each has 200 words, as unevenly spread as a language's.
func manyItems(count int) (items []*store.Item) {
	ranks, now := rand.NewZipf(rand.New(rand.NewPCG(1, 1)), 1.1, 2, 200_000), time.Now()
	for n := range count {
		words := make([]string, 200)
		for i := range words {
			words[i] = fmt.Sprint("w", ranks.Uint64())
		}
		project := fmt.Sprint("acme/project-", n%20)
		items = append(items, &store.Item{Memory: store.Memory{ArrivedAt: now.Add(-13 * 24 * time.Hour / time.Duration(count) * time.Duration(count-n))}, Intake: wire.Intake{
			ID: fmt.Sprintf("%s#%d", project, n+1), Source: "api", Project: project, State: wire.Open, Labels: []string{fmt.Sprint("area/", n%30)},
			Title: strings.Join(words[:8], " "), Body: strings.Join(words[8:], " "),
			Verdict: wire.Verdict{Type: wire.Types[n%len(wire.Types)], Sure: n%7 > 0},
		}})
	}
	return items
}

// timed runs a statement in the page, and gives the milliseconds until a selector matches in a frame that was drawn.
func (b *tab) timed(statement, selector string) float64 {
	b.t.Helper()
	took, err := strconv.ParseFloat(b.eval(fmt.Sprintf(`(async () => {
		const start = performance.now();
		%s;
		do await new Promise(requestAnimationFrame); while (!document.querySelector(%q));
		await new Promise(drawn => setTimeout(drawn));
		return performance.now() - start;
	})()`, statement, selector)), 64)
	testkit.Must(b.t, err)
	return took
}

// BenchmarkConsole times each view and search in Chromium, from the click or key until the answer is drawn.
// The small store is the baseline. The first view after a start also waits for the index to be read.
func BenchmarkConsole(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			server := intaketest.Serve(b, intaketest.Local(b))
			storeItems(b, server, manyItems(count))
			page := newBrowser(b).open(b, server.Admin+"/#try")
			first := page.timed(`location.hash = "feed"`, ".row")
			measure := func(name, from, ready, statement, selector string) {
				b.Run(name, func(b *testing.B) {
					page, sum, worst := &tab{b, page.ctx}, 0.0, 0.0
					for b.Loop() {
						page.timed(fmt.Sprintf(`await new Promise(shown => { onhashchange = shown; location.hash = "%s&at=" + start })`, from), ready)
						took := page.timed(statement, selector)
						sum, worst = sum+took, max(worst, took)
					}
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(sum/float64(b.N), "ms/op")
					b.ReportMetric(worst, "worst-ms")
					if name == "feed" {
						b.ReportMetric(first, "first-view-ms")
					}
				})
			}
			for _, view := range []struct{ name, address, shows string }{
				{"feed", "feed", ".row"}, {"filters", "feed?project=acme/project-7&label=area/7", ".row"},
				{"inbox", "inbox", ".review"}, {"together", "together", ".pick"}, {"item", "item?source=api&id=acme/project-6%237", ".review"},
				{"charts", "charts", ".stacks"}, {"worth", "worth", ".empty"}, {"dead", "dead", ".empty"},
			} {
				measure(view.name, "try?", "textarea", fmt.Sprintf("location.hash = %q", view.address), view.shows)
			}
			for _, search := range [][2]string{{"word", "w500"}, {"common_words", "w0 w1 w2 w3"}, {"phrase", `"w0 w1"`}, {"number", "acme/project-6#7"}} {
				typing := fmt.Sprintf(`Object.assign(document.querySelector("[name=q]"), {value: %q}).dispatchEvent(new Event("input"))`, search[1])
				measure(search[0], "feed?q=nowhere", ".empty", typing, ".row")
			}
		})
	}
}
