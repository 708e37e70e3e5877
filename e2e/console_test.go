package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestConsole(t *testing.T) {
	t.Parallel()
	chromium := newBrowser(t)
	w := newWorld(t).start(nil)
	open := func(t *testing.T, view string) *tab {
		return chromium.open(t, w.Admin+"/#"+view)
	}

	t.Run("an issue arrives and two keys correct its label", func(t *testing.T) {
		b := open(t, "feed")
		b.see("No items yet")
		issue := w.hook(w.github.Open(repo, "reporter", "Cart", ""))
		labelled := func(label string) {
			testkit.Eventually(t, "the label "+label, func() bool { return slices.Equal(w.github.Issue(repo, issue.Number).Labels, []string{label}) })
		}
		labelled("needs-triage")
		b.see("Cart")
		b.click(`nav a[href="#inbox"]`)
		b.see("1 to decide")
		b.command("5", "a")
		labelled("performance")
		b.see("Nothing left to decide")

		b.command("u")
		b.see("1 to decide")
		b.command("2", "a")
		labelled("enhancement")
		b.click(`nav a[href="#feed"]`)
		b.see("by person")
		b.press("j\r")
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
		if got := b.eval(`document.querySelectorAll("main img, main script, a[href^=javascript]").length`); got != "0" || b.eval("document.title") == "ran" {
			t.Errorf("%s elements were injected, and the title is %q", got, b.eval("document.title"))
		}
		w.Send(wire.Event{ID: "markup", State: wire.Deleted})
		if b.see("Deleted item"); b.shows("onerror") {
			t.Error("the deleted item's text still shows")
		}
	})

	t.Run("a text is tried with its title, and is there after Back", func(t *testing.T) {
		b := open(t, "try")
		b.see("Try a text")
		b.press("TypeError: cart is undefined")
		b.see("Input-Type:")
		b.fill(".try-title", "Checkout crashes when the basket is empty")
		b.seeIn(".block", "Checkout crashes")
		b.click(`nav a[href="#charts"]`)
		b.seeIn("h1", "Charts")
		b.eval("history.back()")
		b.seeIn(".block", "Checkout crashes")
		b.expect(`document.querySelector("textarea").value`, "TypeError: cart is undefined")
	})

	t.Run("a dead letter is retried, and dropped", func(t *testing.T) {
		_, err := w.Bus.JetStream().Publish(t.Context(), wire.InSubject("api"), []byte("not JSON"))
		testkit.Must(t, err)
		b := open(t, "dead")
		b.see("intake dead show 1")
		b.click(`[name="retry"]`)
		b.see("intake dead show 2")
		b.click(`[name="drop"]`)
		b.see("cannot be undone")
		b.click(`[name="confirm"]`)
		b.see("No dead letters")
	})

	t.Run("a dead letter names its issue, until that is deleted", func(t *testing.T) {
		w.github.Inject(githubfake.Fault{Repo: repo, Writes: true, Status: 403, Message: "Resource not accessible by integration"})
		issue := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
		w.github.Heal()
		b := open(t, "dead")
		b.seeIn(".letter h2 a", bugTitle)
		b.see(fmt.Sprintf("could not label %s#%d with bug", repo, issue.Number))
		b.expect(`document.querySelector(".letter [target]").href`, w.Latest(issue.ID, nil).URL)
		w.hook(w.github.Delete(repo, issue.Number, githubfake.Maintainer))
		testkit.Eventually(t, "the title to go", func() bool { return !b.shows(bugTitle) })
	})

	t.Run("the header tells of a hang and an outage, and the view recovers", func(t *testing.T) {
		network := newNetwork(t, w.Admin)
		b := chromium.open(t, network.URL+"/#dead")
		b.seeIn("#link", "live")
		if title := b.eval("document.title"); title != "Dead letters · Intake" {
			t.Errorf("the tab's title is %q", title)
		}
		release := network.hold("/console/")
		b.seeIn("#link", "slow")
		release()
		b.seeIn("#link", "live")

		restore := network.cut("/console/")
		b.click(`nav a[href="#charts"]`)
		b.seeIn("#link", "offline")
		b.see("Intake cannot be reached")
		restore()
		b.see("Volume by type")
		b.seeIn("#link", "live")
		if b.shows("cannot be reached") {
			t.Error("the error outlasts the outage")
		}
	})

	t.Run("another site can neither read, frame nor post", func(t *testing.T) {
		w.Send(wire.Event{ID: "target", Title: bugTitle})
		w.Latest("target", nil)
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html><body>") }))
		defer site.Close()
		b := chromium.open(t, strings.Replace(site.URL, "127.0.0.1", "localhost", 1))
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
