package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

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

// cpu is the milliseconds that the server and the page have used so far, which other work on the machine disturbs less.
func (b *tab) cpu(server *intaketest.Server) (ofServer, ofPage float64) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", server.PID()))
	if err != nil {
		b.t.Skip("the server's CPU time is read from /proc")
	}
	// These two fields are user and system time, in hundredths of a second.
	for _, field := range strings.Fields(string(stat))[13:15] {
		ticks, err := strconv.ParseFloat(field, 64)
		testkit.Must(b.t, err)
		ofServer += 10 * ticks
	}
	_, err = chromedp.Call(b.ctx, performance.Enable, performance.EnableParams{})
	testkit.Must(b.t, err)
	all, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	testkit.Must(b.t, err)
	process := slices.IndexFunc(all.Metrics, func(m *performance.Metric) bool { return m.Name == "ProcessTime" })
	return ofServer, 1000 * all.Metrics[process].Value
}

// cost adds up the time and the CPU time of some steps.
type cost struct{ wall, server, page float64 }

func (c *cost) add(b *tab, server *intaketest.Server, statement, selector string) {
	serverBefore, pageBefore := b.cpu(server)
	c.wall += b.timed(statement, selector)
	serverAfter, pageAfter := b.cpu(server)
	c.server, c.page = c.server+serverAfter-serverBefore, c.page+pageAfter-pageBefore
}

func (c *cost) report(b *testing.B, steps int) {
	b.ReportMetric(0, "ns/op")
	for unit, sum := range map[string]float64{"ms/op": c.wall, "server-cpu-ms/op": c.server, "page-cpu-ms/op": c.page} {
		b.ReportMetric(sum/float64(steps), unit)
	}
}

// BenchmarkConsole times each view and search in Chromium, from the click or key until the answer is drawn.
// The small store is the baseline. The first view after a start also waits for the index to be read.
func BenchmarkConsole(b *testing.B) {
	for _, count := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			server := intaketest.Serve(b, intaketest.Local(b))
			storeItems(b, server, manyItems(count))
			page := newBrowser(b).open(b, server.Admin+"/#try")
			var first cost
			first.add(page, server, `location.hash = "feed"`, ".row")
			b.Run("first_view", func(b *testing.B) { first.report(b, 1) })
			measure := func(name, from, ready, statement, selector string) {
				b.Run(name, func(b *testing.B) {
					page, all := &tab{b, page.ctx}, cost{}
					for b.Loop() {
						page.timed(fmt.Sprintf(`await new Promise(shown => { onhashchange = shown; location.hash = "%s&at=" + start })`, from), ready)
						all.add(page, server, statement, selector)
					}
					all.report(b, b.N)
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
