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
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"intake/internal/testkit"
)

// browser is real Chromium. It is slow to start, so subtests share one and each opens tabs.
type browser struct{ ctx context.Context }

func newBrowser(t testing.TB) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, expire := context.WithTimeout(context.Background(), 30*time.Minute)
	t.Cleanup(expire)
	ctx, quit := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(quit)
	ctx, closeFirstTab := chromedp.NewContext(ctx)
	t.Cleanup(closeFirstTab)
	testkit.Must(t, chromedp.Do(ctx))
	return &browser{ctx}
}

// open shows an address in a window of its own, as another person would see it, until the test ends.
func (b *browser) open(t testing.TB, address string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	page := &tab{t, ctx}
	page.do(chromedp.Navigate(address))
	t.Cleanup(func() {
		if t.Failed() {
			text, _ := chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.innerText")) // the tab may be gone
			t.Logf("%s shows:\n%s", address, text)
		}
	})
	return page
}

type tab struct {
	t   testing.TB
	ctx context.Context
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testkit.Must(b.t, chromedp.Do(b.ctx, steps...))
}

// eval gives an expression's value as a string, once any promise is settled.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	testkit.Must(b.t, err)
	return value
}

// text is what the first element that matches shows, or "".
func (b *tab) text(selector string) string {
	b.t.Helper()
	return b.eval(fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector))
}

func (b *tab) shows(text string) bool { return strings.Contains(b.text("body"), text) }

func (b *tab) see(text string) {
	b.t.Helper()
	b.seeIn("body", text)
}

func (b *tab) seeIn(selector, text string) {
	b.t.Helper()
	testkit.Eventually(b.t, selector+" to show "+text, func() bool { return strings.Contains(b.text(selector), text) })
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.eval(fmt.Sprintf("document.querySelector(%q).click()", selector))
}

func (b *tab) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// command presses each key once the page would take it. A command of the dock is off for a moment after a change.
func (b *tab) command(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		ready := `.dock [data-key="a"][aria-disabled="false"]`
		if strings.Contains("apsux", key) {
			ready = fmt.Sprintf(`.dock [data-key=%q][aria-disabled="false"]`, key)
		}
		testkit.Eventually(b.t, "the page to take "+key, func() bool { return b.text(ready) != "" })
		b.press(key)
	}
}

// network stands between a tab and the server, and can go wrong for the paths under a prefix.
type network struct {
	URL string
	// faults has, by prefix, the handler that takes the server's place.
	faults sync.Map
	server http.Handler
}

func newNetwork(t *testing.T, server string) *network {
	target, err := url.Parse(server)
	testkit.Must(t, err)
	n := &network{server: &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(target); r.Out.Host = r.In.Host },
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handle := n.server.ServeHTTP
		for prefix, fault := range n.faults.Range {
			if strings.HasPrefix(r.URL.Path, prefix.(string)) {
				handle = fault.(http.HandlerFunc)
			}
		}
		handle(w, r)
	}))
	t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	n.URL = front.URL
	return n
}

func (n *network) inject(prefix string, fault http.HandlerFunc) (restore func()) {
	n.faults.Store(prefix, fault)
	return func() { n.faults.Delete(prefix) }
}

// cut drops each connection, as an outage does.
func (n *network) cut(prefix string) (restore func()) {
	return n.inject(prefix, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
}

// mute lets each request through and loses its answer.
func (n *network) mute(prefix string) (restore func()) {
	return n.inject(prefix, func(_ http.ResponseWriter, r *http.Request) {
		n.server.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	})
}

// hold keeps each request waiting, as a server that hangs does.
func (n *network) hold(prefix string) (release func()) {
	released := make(chan struct{})
	restore := n.inject(prefix, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			n.server.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	return func() {
		restore()
		close(released)
	}
}
