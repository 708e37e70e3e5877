package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

var screenshots = flag.String("screenshots", "", "a directory in which TestEveryViewIsAccessible leaves a picture of each view")

const seriousViolations = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations
	.filter(({impact}) => impact === "serious" || impact === "critical")
	.flatMap(({id, nodes}) => nodes.slice(0, 3).map(node => id + " at " + node.target + ": " + node.failureSummary)).join("\n"))`

// furnish gives every view something to show, with a badge of each type.
func (w *world) furnish() (unsure githubfake.Delivery) {
	issues := generatedHistory(203)
	w.seedTriaged(issues[:200])
	w.start(settings{
		"github": settings{"families": settings{"area/": "apply"}},
		"routes": []settings{{"name": "oncall", "match": settings{"source": "alerts"}, "incidents": true, "slack": opsChannel}},
	})
	w.echoWrites()
	w.awaitLearning(1)
	var past []*store.Item
	for n := range 3000 {
		at := time.Now().Add(-time.Duration(n*n%331+24) * time.Hour)
		item := &store.Item{Memory: store.Memory{ArrivedAt: at}, Intake: wire.Intake{
			ID: fmt.Sprint(n), Source: "api", Project: "acme/warehouse", State: wire.Closed, Title: issues[n%200].Title,
			Verdict: wire.Verdict{Type: wire.Types[n%13%len(wire.Types)], Sure: n%4 > 0, Confidence: 0.6 + float64(n%4)/10},
		}}
		if n%31 == 0 {
			item.Offered.Type, item.Triage, item.Intake.DecidedBy = wire.Types[n%3], wire.Triage{Type: item.Intake.Type, At: at}, wire.ByPerson
		}
		past = append(past, item)
	}
	storeItems(w.t, w.Server, past)
	for _, issue := range issues[200:] {
		w.openTriaged(issue, "area/")
	}
	w.notify("firing", 0, 1, 2)
	w.github.Inject(githubfake.Fault{Repo: repo, Writes: true, Status: 403, Message: "Resource not accessible by integration"})
	w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	w.github.Heal()
	return w.hook(w.github.Open(repo, "reporter", "Coupon and the cart total", "The total of the cart after a coupon, see the basket."))
}

func TestEveryViewIsAccessible(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(filepath.Join(testkit.Root(), ".tools/node_modules/axe-core/axe.min.js"))
	if err != nil {
		t.Skip("axe-core is not in .tools, where .ci/run installs it")
	}
	chromium, w := newBrowser(t), newWorld(t)
	unsure := w.furnish()
	b := chromium.open(t, w.Admin+"/#try")
	b.eval("(() => {" + string(axe) + "\n})()")

	for _, view := range []struct{ name, address, press, shows string }{
		{"inbox", "inbox", "", `.outgoing[aria-busy="false"]`},
		{"together", "together", ".pick input:enabled", `.outgoing[aria-busy="false"]`},
		{"item", "item?source=github&id=" + unsure.ID, "", `.outgoing[aria-busy="false"]`},
		{"feed", "feed", "", ".row.group"},
		{"filters", "feed?project=acme/shop&q=nowhere", "#menus-toggle", ".empty"},
		{"charts", "charts", ".stacks button:nth-child(5)", `.stacks [aria-pressed="true"]`},
		{"worth", "worth", ".family summary", ".score.kept"},
		{"try", "try", ".actions button", ".block"},
		{"dead", "dead", `[name="drop"]`, `[name="confirm"]`},
	} {
		has := func(selector string) { b.expect(fmt.Sprintf("!!document.querySelector(%q)", selector), "true") }
		b.eval(fmt.Sprintf(`new Promise(shown => { addEventListener("hashchange", shown); location.hash = %q })`, view.address))
		if view.press != "" {
			has(view.press)
			b.click(view.press)
		}
		has(view.shows)
		for _, look := range []string{"desktop-light", "desktop-dark", "phone-light", "phone-dark"} {
			b.lookAs(look)
			if found := b.eval(seriousViolations); found != "" {
				t.Errorf("%s, %s:\n%s", view.name, look, found)
			}
			if b.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") != "false" {
				t.Errorf("%s, %s: the page scrolls sideways", view.name, look)
			}
			b.photograph(view.name + "-" + look)
		}
	}
}

func (b *tab) lookAs(look string) {
	device, scheme, _ := strings.Cut(look, "-")
	b.do(chromedp.EmulateViewport(map[string]int64{"desktop": 1280, "phone": 375}[device], 850))
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	testkit.Must(b.t, err)
}

func (b *tab) photograph(name string) {
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		testkit.Must(b.t, err)
		testkit.Must(b.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
	}
}
