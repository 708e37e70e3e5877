package e2e

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"intake/internal/testkit"
	"intake/internal/wire"
)

// browser is a tab of real Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, expire := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(expire)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	return &browser{t, ctx}
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testkit.Must(b.t, chromedp.Do(b.ctx, steps...))
}

// eval gives an expression's value as a string, once any promise is settled.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	testkit.Must(b.t, err)
	return value
}

func (b *browser) shows(text string) bool {
	return strings.Contains(b.eval("document.body.innerText"), text)
}

func (b *browser) see(text string) {
	b.t.Helper()
	testkit.Eventually(b.t, "the page to show "+text, func() bool { return b.shows(text) })
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.eval(fmt.Sprintf("document.querySelector(%q).click()", selector))
}

func TestConsole(t *testing.T) {
	t.Parallel()
	tab := newBrowser(t)
	w := newWorld(t).start(nil)
	open := func(t *testing.T, view string) *browser {
		b := &browser{t, tab.ctx}
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(w.Admin+"/#"+view))
		return b
	}

	t.Run("an issue arrives and one key corrects its label", func(t *testing.T) {
		b := open(t, "feed")
		b.see("No items yet")
		issue := w.hook(w.github.Open(repo, "reporter", "Cart", ""))
		labelled := func(label string) {
			testkit.Eventually(t, "the label "+label, func() bool { return slices.Equal(w.github.Issue(repo, issue.Number).Labels, []string{label}) })
		}
		labelled("needs-triage")
		b.see("Cart")
		b.click(`nav a[href="#queue"]`)
		b.see("1 to decide")
		b.do(chromedp.KeyEvent("5"))
		labelled("performance")
		b.see("Nothing left to decide")

		b.do(chromedp.KeyEvent("u"))
		b.see("1 to decide")
		b.do(chromedp.KeyEvent("2"))
		labelled("enhancement")
		b.click(`nav a[href="#feed"]`)
		b.see("by person")
		b.do(chromedp.KeyEvent("j\r"))
		b.see("Input-Type: Idea")
		b.see("label acme/shop#1 with enhancement")
		b.click(`nav a[href="#charts"]`)
		b.see("over 1 decided")
		if scrape := b.eval(`fetch("metrics").then(r => r.text())`); !strings.Contains(scrape, `intake_corrections_total{outcome="withdrawn"} 1`) {
			t.Error("the metrics did not count the undo")
		}
	})

	t.Run("markup stays text, and a deleted item loses it", func(t *testing.T) {
		const markup = `<img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`
		w.Send(wire.Event{ID: "markup", Title: markup, Body: markup + " " + bugBody, Author: markup, URL: "javascript:document.title='ran'"})
		b := open(t, "feed?q=onerror")
		b.see(markup)
		b.click(".row")
		b.see("[Intake]")
		if got := b.eval(`document.title + document.querySelectorAll("main img, main script, a[href^=javascript]").length`); got != "Intake0" {
			t.Errorf("the title and the count of injected elements are %s", got)
		}
		w.Send(wire.Event{ID: "markup", State: wire.Deleted})
		if b.see("Deleted item"); b.shows("onerror") {
			t.Error("the deleted item's text still shows")
		}
	})

	t.Run("a text is tried", func(t *testing.T) {
		b := open(t, "try")
		b.see("Try a text")
		b.do(chromedp.KeyEvent("TypeError: cart is undefined"))
		b.see("Input-Type:")
	})

	t.Run("a dead letter is retried", func(t *testing.T) {
		_, err := w.Bus.JetStream().Publish(t.Context(), wire.InSubject("api"), []byte("not JSON"))
		testkit.Must(t, err)
		b := open(t, "dead")
		b.see("intake dead show 1")
		b.click("main button")
		b.see("intake dead show 2")
	})

	t.Run("another site can neither read, frame nor post", func(t *testing.T) {
		w.Send(wire.Event{ID: "target", Title: bugTitle})
		w.Latest("target", nil)
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html><body>") }))
		defer site.Close()
		b := &browser{t, tab.ctx}
		b.do(chromedp.Navigate(strings.Replace(site.URL, "127.0.0.1", "localhost", 1)))
		if got := b.eval(fmt.Sprintf(`fetch("%s/console/items").then(() => "read", () => "refused")`, w.Admin)); got != "refused" {
			t.Error("another site read the feed")
		}
		b.eval(fmt.Sprintf(`fetch("%s/console/correct", {method: "POST", mode: "no-cors",
			body: '{"source": "api", "id": "target", "type": "idea"}'}).catch(() => {})`, w.Admin))
		w.Settle()
		if w.Latest("target", nil).DecidedBy != "" {
			t.Error("another site corrected an item")
		}

		// A frame's content is hidden either way, but only a page that is shown asks for its files.
		admin, err := url.Parse(w.Admin)
		testkit.Must(t, err)
		var asked sync.Map
		watched := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
			asked.Store(r.In.URL.Path, true)
			r.SetURL(admin)
		}})
		defer watched.Close()
		b.eval(fmt.Sprintf(`new Promise(onload => document.body.append(Object.assign(document.createElement("iframe"), {src: %q, onload})))`, watched.URL))
		_, fetched := asked.Load("/")
		if _, shown := asked.Load("/console/web/app.js"); !fetched || shown {
			t.Errorf("in another site's frame the page was fetched: %t, and shown: %t", fetched, shown)
		}
	})
}
