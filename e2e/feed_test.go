package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

// expect waits until an expression has a value.
func (b *tab) expect(expression, want string) {
	b.t.Helper()
	got := want
	defer func() {
		if got != want {
			b.t.Logf("it is %q", got)
		}
	}()
	testkit.Eventually(b.t, fmt.Sprintf("%s to be %q", expression, want), func() bool {
		got = b.eval(expression)
		return got == want
	})
}

// fill sets a field or a menu, once the menu offers the value.
func (b *tab) fill(selector, value string) {
	b.t.Helper()
	b.expect(fmt.Sprintf(`(field => { if (field) field.value = %q; return field?.value === %[1]q &&
		field.dispatchEvent(new Event("input")) })(document.querySelector(%q))`, value, selector), "true")
}

// each joins what an expression gives for every element, which it knows as one.
func each(selector, expression string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map(one => %s).join("|")`, selector, expression)
}

// lists waits until the feed shows these headlines and no others.
func (b *tab) lists(headlines ...string) {
	b.t.Helper()
	b.expect(`document.querySelector(".rows")?.ariaBusy + " " + `+each(".row bdi", "one.innerText"), "false "+strings.Join(headlines, "|"))
}

const rowCount = `document.querySelectorAll(".row").length`

func TestFeed(t *testing.T) {
	t.Parallel()
	chromium, w := newBrowser(t), newWorld(t)
	w.start(withQueue.With(settings{"routes": []settings{{"name": "oncall", "match": settings{"source": "alerts"}, "incidents": true, "slack": opsChannel}}}))
	// The first case looks at every project, so it needs the server to itself.
	for _, c := range []struct {
		name string
		run  func(*world, func(view string) *tab)
	}{
		{"each filter and kind of search finds just its items", filtersAndSearch},
		{"Back returns to the same rows and place", backToPlace},
		{"no row moves under the pointer", steadyRows},
		{"an item keeps its scroll and focus when it changes", steadyItem},
		{"an incident is one row, which opens to its members", groupedIncident},
	} {
		t.Run(c.name, func(t *testing.T) {
			own := *w
			own.t = t
			c.run(&own, func(view string) *tab { return chromium.open(t, w.Admin+"/#"+view) })
		})
	}
}

func filtersAndSearch(w *world, open func(string) *tab) {
	const admin, idea = "The admin page of acme/shop fails to save the cart", "Please add an export of reports"
	w.hook(w.github.Open(repo, githubfake.Maintainer, bugTitle, bugBody+"\n\nVersion: 2.4.1"))
	closed := w.hook(w.github.Open(repo, "reporter", idea, ideaText))
	w.hook(w.github.Label(repo, closed.Number, githubfake.Maintainer, "area/reports"))
	w.hook(w.github.CloseIssue(repo, closed.Number, githubfake.Maintainer))
	w.Send(wire.Event{ID: "acme/shop-admin#1", Project: "acme/shop-admin", Title: admin, Body: "The total is wrong."})
	w.Settle()
	startAgent(w.t, w.Server, "fixer").must("claim_next_item", settings{"project": repo})

	b := open("feed")
	for _, c := range []struct {
		name, value string
		want        []string
	}{
		{"project", "acme/shop-admin", []string{admin}}, {"project", repo, []string{idea, bugTitle}}, {"source", "github", []string{idea, bugTitle}},
		{"label", "AREA/reports", []string{idea}}, {"type", "idea", []string{idea}}, {"state", "closed", []string{idea}}, {"claimed", "true", []string{bugTitle}},
		{"q", "#2", []string{idea}}, {"q", "acme/shop#1", []string{bugTitle}}, {"q", closed.ID, []string{idea}},
		{"q", "wrong total", []string{admin, bugTitle}}, {"q", `"wrong total"`, []string{bugTitle}}, {"q", "nowhere", nil},
	} {
		field := fmt.Sprintf("[name=%q]", c.name)
		b.fill(field, c.value)
		b.lists(c.want...)
		b.expect(`parseInt(document.querySelector("#total").innerText)`, fmt.Sprint(len(c.want)))
		b.fill(field, "")
	}

	b = open("feed?project=acme/shop&type=bug&ready=true")
	b.lists(bugTitle)
	b.see("acme/shop#1 · claimed by fixer")
	b.fill(`[name="ready"]`, "false")
	b.lists()

	b = open("feed?project=acme/shop")
	b.lists(idea, bugTitle)
	b.press("/export")
	b.lists(idea)
	b.press(kb.Escape)
	b.lists(idea, bugTitle)
	b.expect(`location.hash + document.querySelector("[name=q]").value`, "#feed?project=acme%2Fshop")

	open("feed?type=bugg").see(`unknown type "bugg"`)
}

// sendNumbered sends one at a time, so that they arrive in order.
func (w *world) sendNumbered(project string, from, to int) {
	for n := from; n < to; n++ {
		w.Send(wire.Event{ID: fmt.Sprint(project, n), Project: project, Title: fmt.Sprint("Report ", n)})
	}
	w.Settle()
}

func backToPlace(w *world, open func(string) *tab) {
	w.sendNumbered("back", 0, 160)
	b := open("feed?project=back")
	b.seeIn("#total", "160 items")
	for _, rows := range []string{"100", "150"} {
		b.click("#more")
		b.expect(rowCount, rows)
	}
	const place = `[` + rowCount + `, scrollY, document.activeElement.querySelector("bdi")?.innerText, Math.round(document.activeElement.getBoundingClientRect().top)]`
	b.eval(`document.querySelectorAll(".row")[120].focus()`)
	before := b.eval(place)
	b.press("\r")
	b.seeIn("h1", "Report 39")
	w.sendNumbered("back", 160, 163)
	b.eval("history.back()")
	b.expect(place, before)
	b.seeIn("#total", "163 items")
	b.seeIn("#newer", "3 new")
}

func steadyRows(w *world, open func(string) *tab) {
	w.sendNumbered("live", 0, 3)
	b := open("feed?project=live")
	b.do(chromedp.EmulateViewport(1200, 800))
	b.lists("Report 2", "Report 1", "Report 0")
	tops := each(".row", "one.getBoundingClientRect().top")
	before := b.eval(tops)
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 600, 350))
	b.expect(`document.querySelectorAll(".row:hover").length`, "1")

	w.Send(wire.Event{ID: "live0", Project: "live", Title: "Report 0, edited"}, wire.Event{ID: "live1", State: wire.Deleted})
	w.sendNumbered("live", 3, 5)
	b.seeIn("#newer", "2 new")
	b.lists("Report 2", "No longer listed", "Report 0, edited")
	b.expect(tops, before)
	b.click("#newer")
	b.lists("Report 4", "Report 3", "Report 2", "Report 0, edited")

	// With the pointer gone the list follows by itself, and a repeated Event moves nothing.
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 5, 5))
	w.sendNumbered("live", 5, 6)
	w.sendNumbered("live", 2, 3)
	b.lists("Report 5", "Report 4", "Report 3", "Report 2", "Report 0, edited")
}

func steadyItem(w *world, open func(string) *tab) {
	event := wire.Event{ID: "long", Project: "long", Title: "A long report", Body: strings.Repeat("One more line.\n", 200)}
	w.Send(event)
	b := open("item?source=api&id=long")
	b.seeIn(".text", "One more line")
	b.eval(`(text => { text.focus(); text.scrollTop = 500 })(document.querySelector(".text"))`)
	event.Body += "The last line."
	w.Send(event)
	b.seeIn(".text", "The last line")
	b.expect(`[document.activeElement.className, document.activeElement.scrollTop]`, "text,500")
}

func groupedIncident(w *world, open func(string) *tab) {
	w.notify("firing", 0, 1, 2, 3, 4)
	w.notify("resolved", 0, 1)
	b := open("feed?source=alerts")
	b.seeIn(".row", "3 open")
	b.seeIn(".row", "incident · 5 items")
	b.seeIn(".row", "Pod … is crash looping")
	b.expect(rowCount, "1")
	b.fill(`[name="state"]`, "resolved")
	b.seeIn(".row", "incident · 2 items")
	b.click(".row")
	b.expect(each(".row bdi", `one.innerText.match(/checkout-\d/)`)+`.split("|").sort()`, "checkout-0,checkout-1")
}
