package e2e

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// desk is one repository of a shared server, and the triagers who work on it.
type desk struct {
	*world
	chromium *browser
	repo     string
}

// TestInbox gives each case a repository, and so a queue, of its own.
func TestInbox(t *testing.T) {
	t.Parallel()
	chromium, w := newBrowser(t), newWorld(t)
	cases := []struct {
		name, repo string
		run        func(*desk)
	}{
		{"two triagers get different items, and a stale choice is refused", "acme/two", twoTriagers},
		{"an item that changes is shown afresh", "acme/edits", changedItem},
		{"a choice reaches an old issue and replaces its label", "acme/old", oldIssue},
		{"a label that the chooser did not see stands, and they are told", "acme/late", unseenLabel},
		{"a reload and a look elsewhere return to the same item", "acme/place", keptPlace},
		{"an item shows its whole title, its labels and who chose", "acme/reading", readItem},
		{"an outage and a slow server lose nothing", "acme/outage", outageAndDelay},
		{"a write is reported as the record has it", "acme/refusals", failedWrite},
		{"the count is exact, and skipped items still wait", "acme/many", longQueue},
		{"a dry run shows what it holds", "acme/dry", dryRun},
		{"one screen holds the whole decision", repo, wholeDecision},
		{"several are accepted together, and teach nothing", repo, acceptedTogether},
		{"a chat message gets the reply that was shown", repo, chatReply},
	}
	repos := []settings{{"name": "acme/dry", "write": false}, {"name": repo}, {"name": "acme/*"}}
	for _, c := range cases {
		w.github.SetRepo(githubfake.Repo{Name: c.repo, Labels: []string{"docs"}})
	}
	// Code that arrives late revises an item, which makes a choice on it stale. So only one repository has any, and its cases wait for it.
	w.github.SetRepo(githubfake.Repo{Name: repo, Labels: []string{"docs"}, Files: map[string]string{"cart/coupon.go": "package cart\n\nfunc applyCoupon() {}\n"}})
	w.seedTriaged(generatedHistory(200))
	w.start(settings{"github": settings{"repos": repos}})
	w.echoWrites()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			own := *w
			own.t = t
			c.run(&desk{&own, chromium, c.repo})
		})
	}
	if broken := w.github.Violations(); len(broken) > 0 {
		t.Errorf("GitHub's rules were broken: %q", broken)
	}
}

// file opens an issue whose type Intake cannot be sure of.
func (d *desk) file(title string) githubfake.Delivery {
	d.t.Helper()
	issue := d.hook(d.github.Open(d.repo, "reporter", title, ""))
	if d.Latest(issue.ID, nil).Sure {
		d.t.Fatalf("Intake is sure of %q", title)
	}
	return issue
}

// triager opens the inbox over a network of their own.
func (d *desk) triager(view string) (*tab, *network) {
	network := newNetwork(d.t, d.Admin)
	return d.chromium.open(d.t, network.URL+"/#"+view+"?project="+d.repo), network
}

func (d *desk) expectLabels(number int, want ...string) {
	d.t.Helper()
	d.Settle()
	if got := d.github.Issue(d.repo, number).Labels; !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		d.t.Fatalf("%s#%d has the labels %q, want %q", d.repo, number, got, want)
	}
}

// preview waits until the page shows what the proposal on it would write.
func (b *tab) preview(text string) { b.t.Helper(); b.seeIn(`.outgoing[aria-busy="false"]`, text) }

func twoTriagers(d *desk) {
	older, newer := d.file("Cart"), d.file("Export")
	ann, _ := d.triager("inbox")
	ann.seeIn("h1", "Export")
	ben, network := d.triager("inbox")
	ben.seeIn("h1", "Cart")

	// Ann opens Ben's item from a link, while his page hears nothing.
	ben.command("2")
	release := network.hold("/console/inbox")
	ann.eval(fmt.Sprintf(`location.hash = "item?source=github&id=%s"`, older.ID))
	ann.seeIn("h1", "Cart")
	ann.command("6", "a")
	ann.seeIn(".receipt", "written")
	ben.command("a")
	ben.see("Not saved: Idea for #1 “Cart”. It has changed since you saw it.")
	release()
	ben.see("Someone chose Security.")
	ben.see("Accept as Security")
	d.expectLabels(older.Number, "security")

	// Having seen that, Ben may choose otherwise, and then Ann cannot undo over him.
	ben.command("1", "a")
	ben.see("Saved: Bug for #1")
	ann.command("u")
	ann.see("Not undone: Security for #1 “Cart”. Someone has decided on it since")
	d.expectLabels(older.Number, "bug")
	d.expectLabels(newer.Number, "needs-triage")
}

func changedItem(d *desk) {
	n := d.file("Login").Number
	b, network := d.triager("inbox")
	b.seeIn("h1", "Login")
	b.command("2")
	release := network.hold("/console/inbox")
	d.hook(d.github.Edit(d.repo, n, "reporter", "SQL injection in the login form", "An attacker can read every user's password hash with ' OR 1=1."))
	b.command("a")
	b.see("Not saved")
	release()
	b.see("Its title was edited, from “Login”. Its text was edited.")
	b.see("Accept as Security")
	d.expectLabels(n, "security")

	d.hook(d.github.CloseIssue(d.repo, n, "reporter"))
	b.see("It is closed now.")
	d.hook(d.github.Delete(d.repo, n, githubfake.Maintainer))
	if b.see("Deleted item"); b.shows("password") || b.shows("Login") {
		d.t.Error("the deleted item's text still shows")
	}
}

func oldIssue(d *desk) {
	old := d.github.Seed(d.repo, githubfake.Issue{Author: "reporter", Title: "Cart", CreatedAt: time.Now().AddDate(0, -1, 0)})
	d.hook(d.github.Comment(d.repo, old.Number, "reporter", "Any news?"))
	b, _ := d.triager("inbox")
	b.command("1")
	b.preview("+ bug")
	d.expectLabels(old.Number)
	b.command("a")
	b.seeIn(".receipt", "written label acme/old#1 with bug")
	d.expectLabels(old.Number, "bug")
	b.command("u")
	b.seeIn(".receipt", "Undone: Bug for #1")
	d.expectLabels(old.Number)

	// A triager's label on GitHub gives way to a later choice that saw it, even for a label that they took off.
	d.hook(d.github.Label(d.repo, old.Number, githubfake.Maintainer, "bug"))
	d.hook(d.github.Unlabel(d.repo, old.Number, githubfake.Maintainer, "bug"))
	testkit.Eventually(d.t, "GitHub's next second", func() bool { return time.Since(d.github.Issue(d.repo, old.Number).UpdatedAt) > time.Second })
	d.hook(d.github.Label(d.repo, old.Number, githubfake.Maintainer, "question"))
	b.see("Accept as Question")
	b.command("1")
	b.preview("− question")
	b.command("a")
	b.seeIn(".receipt", "Saved: Bug")
	d.expectLabels(old.Number, "bug")
	b.command("u")
	b.see("Accept as Question")
	d.expectLabels(old.Number, "question")
	if comments := d.github.Issue(d.repo, old.Number).Comments; len(comments) != 1 {
		d.t.Errorf("Intake commented on an old issue: %+v", comments)
	}
}

func unseenLabel(d *desk) {
	n := d.file("Wishlist").Number
	b, _ := d.triager("inbox")
	b.command("1")
	testkit.Eventually(d.t, "GitHub's next second", func() bool { return time.Since(d.github.Issue(d.repo, n).UpdatedAt) > time.Second })
	late := d.github.Label(d.repo, n, githubfake.Maintainer, "question")
	b.command("a")
	b.seeIn(".receipt", `not written a triager has labelled it "question" on GitHub meanwhile`)
	d.expectLabels(n, "question")
	if in := d.Latest(d.hook(late).ID, nil); in.Type != wire.Question {
		d.t.Errorf("GitHub has a question, and Intake %s", in.Type)
	}
	d.expectLabels(n, "question")
}

func keptPlace(d *desk) {
	d.file("Receipts")
	d.file("Profile")
	b, _ := d.triager("inbox")
	b.command("s")
	b.seeIn("h1", "Receipts")
	d.file("Avatars")
	b.see("3 to decide")
	b.click(`nav a[href="#try"]`)
	b.seeIn("h1", "Try")
	b.eval("history.back()")
	b.seeIn("h1", "Receipts")
	b.do(chromedp.Reload())
	b.seeIn("h1", "Receipts")
	b.command("s")
	b.seeIn("h1", "Avatars")
	b.command("s")
	b.see("You skipped 3")
}

func readItem(d *desk) {
	title := strings.Repeat("The totals of a long report ", 8) + "end here"
	d.Send(wire.Event{ID: "long", Project: d.repo, Title: title, Body: bugBody, Labels: []string{"customer"}, Severity: "critical"})
	d.Settle()
	b := d.chromium.open(d.t, d.Admin+"/#item?source=api&id=long")
	for _, text := range []string{title, "customer", "severity critical"} {
		b.seeIn(".heading", text)
	}
	b.seeIn(".report", "Click save")
	b.command("3", "a")
	b.seeIn(".receipt", "nothing to write")
	b.see("Intake had said Bug")
	if shown := b.text(`[aria-label="Type"]`); strings.Contains(shown, "%") {
		d.t.Errorf("a chosen type stands beside probabilities: %s", shown)
	}
}

func chatReply(d *desk) {
	const accepting = `.columns > :last-child .outgoing[aria-busy="false"] pre`
	message := d.say(d.slack.Say(channel, "U1", bugChat))
	routed := d.Routed()
	b := d.chromium.open(d.t, d.Admin+"/#item?source=slack&id="+url.QueryEscape(routed[len(routed)-1].ID))
	b.command("5")
	b.seeIn(accepting, "Performance")
	shown := b.text(accepting)
	b.command("a")
	b.seeIn(".receipt", "written")
	replies := d.slack.Replies(channel, message.TS)
	if len(replies) != 1 {
		d.t.Fatalf("the thread has %+v", replies)
	}
	for _, part := range strings.Split(shown, "\n\n") {
		expectText(d.t, "the reply", replies[0].Shown(), part)
	}
}

func outageAndDelay(d *desk) {
	third, second, first := d.file("Billing"), d.file("Export"), d.file("Cart")
	b, network := d.triager("inbox")
	b.command("1")
	restore := network.cut("/console/")
	b.command("a")
	b.see("Not confirmed: Bug for #3 “Cart”. Intake cannot be reached.")
	b.seeIn("#link", "offline")
	restore()
	b.seeIn("#link", "live")
	b.see("Accept as Bug")
	d.expectLabels(first.Number, "needs-triage")

	// The answer alone is lost, and the page finds out what happened.
	restore = network.mute("/console/decide")
	release := network.hold("/console/inbox")
	b.command("a")
	testkit.Eventually(d.t, "the label", func() bool { return slices.Contains(d.github.Issue(d.repo, first.Number).Labels, "bug") })
	b.see("Not confirmed")
	restore()
	release()
	b.see("Saved: Bug for #3")
	b.seeIn("h1", "Export")

	// While a save is on its way, neither an undo nor a second press does anything.
	release = network.hold("/console/decide")
	b.command("3", "a")
	b.see("Saving…")
	b.press("ua")
	release()
	b.seeIn("h1", "Billing")
	b.command("5")
	b.eval(`document.querySelector(".dock .main").dispatchEvent(new MouseEvent("click", {detail: 2}))`)
	d.expectLabels(first.Number, "bug")
	d.expectLabels(second.Number, "question")
	d.expectLabels(third.Number, "needs-triage")

	restore = network.cut("/console/decide")
	b.command("u")
	b.see("Not confirmed: undoing Question for #2")
	restore()
	b.command("u")
	b.see("Undone: Question for #2")
	d.expectLabels(first.Number, "bug")
	d.expectLabels(second.Number, "needs-triage")
}

func failedWrite(d *desk) {
	n := d.file("Cart").Number
	b, _ := d.triager("inbox")
	d.github.Inject(githubfake.Fault{Repo: d.repo, Writes: true, Status: 403, Message: "Resource not accessible by integration"})
	defer d.github.Heal()
	b.command("1", "a")
	b.seeIn(".receipt .status-failed", "failed")
	if b.see("Resource not accessible"); b.text(".receipt .status-made") != "" {
		d.t.Error("a refused write is shown as made")
	}
	d.expectLabels(n, "needs-triage")

	d.github.Heal()
	n = d.file("Refunds").Number
	b.command("3", "l")
	b.press("\bdocz\r")
	b.command("a")
	b.see(`not written acme/refusals has no label "docz"; did you mean "docs"?`)
	d.expectLabels(n, "question")
}

func longQueue(d *desk) {
	var events []wire.Event
	for n := range 130 {
		events = append(events, wire.Event{ID: fmt.Sprint("many", n), Project: d.repo, Title: "Cart"})
	}
	d.Send(events...)
	d.Settle()
	b, _ := d.triager("inbox")
	b.see("130 to decide")
	b.command("1", "a")
	b.see("129 to decide")
	b.command("s")
	b.see("Undo skipping")
	b.command("u")
	b.see("Undo Bug")
	b.command("p")
	b.see("1 put off")
	b.see("128 to decide")

	d.Send(wire.Event{ID: "few", Project: "acme/few", Title: "Export"})
	d.Settle()
	b.eval(`location.hash = "inbox?project=acme/few"`)
	b.seeIn("h1", "Export")
	b.command("s")
	b.see("1 still waits")
	b.click("#again")
	b.seeIn("h1", "Export")
}

func dryRun(d *desk) {
	n := d.file("Cart").Number
	b, _ := d.triager("inbox")
	b.command("1")
	b.preview("+ bug")
	b.preview("Input-Type: Bug")
	b.preview("held by dry run")
	b.seeIn(".dock .effects", "+ bug")
	b.command("a")
	b.seeIn(".receipt", "held by dry run label acme/dry#1 with bug")
	d.expectLabels(n)
}

// awaitLabelsAndCode opens issues until one gets a learned label, and the code is indexed.
func (d *desk) awaitLabelsAndCode() {
	d.awaitLearning(1)
	testkit.Eventually(d.t, "the team's labels and code to be known", func() bool {
		in := d.Latest(d.hook(d.github.Open(repo, "reporter", "Parcel courier tracking", "")).ID, nil)
		return len(in.SuggestedLabels) > 0 && strings.Contains(d.adminPage("/metrics"), `intake_code_index{repo="acme/shop",state="ready"} 1`)
	})
}

func wholeDecision(d *desk) {
	const title, body = "The coupon discount fails at checkout", "The voucher is broken: applyCoupon in cart/coupon.go leaves the basket total wrong."
	d.awaitLabelsAndCode()
	original := d.hook(d.github.Open(repo, "reporter", title, body))
	repeat := d.hook(d.github.Open(repo, "reporter", title+" again", body))
	b, _ := d.triager("inbox")
	for _, text := range []string{title + " again", "duplicate to check", "area/cart", "ada", "cart/coupon.go"} {
		b.see(text)
	}
	b.seeIn(`.lines a[href^="#item"]`, title)
	b.command("d")
	b.preview(fmt.Sprintf("as a duplicate of #%d", original.Number))
	b.command("a")
	b.see("Saved")
	if d.Settle(); d.github.Issue(repo, repeat.Number).DuplicateOf != original.Number {
		d.t.Errorf("the repeat is %+v", d.github.Issue(repo, repeat.Number))
	}

	b.seeIn(".heading", fmt.Sprintf("#%d", original.Number))
	b.command("g", "l")
	b.press("\bdocs\r") // chromedp types a key's letter even when the page has taken the key
	b.preview("+ docs")
	b.command("a")
	b.see("Undo Bug")
	d.expectLabels(original.Number, "area/cart", "bug", "docs")
	if issue := d.github.Issue(repo, original.Number); !slices.Equal(issue.Assignees, []string{"ada"}) || !d.Latest(original.ID, nil).Approved {
		d.t.Errorf("the issue is %+v, or is not approved", issue)
	}
	b.command("u")
	b.see("Undone")
	d.expectLabels(original.Number, "bug")
	if issue := d.github.Issue(repo, original.Number); len(issue.Assignees) > 0 || d.Latest(original.ID, nil).Approved {
		d.t.Errorf("after the undo the issue is %+v, or is still approved", issue)
	}

	b.seeIn(".heading", fmt.Sprintf("#%d", original.Number))
	d.hook(d.github.Assign(repo, original.Number, githubfake.Maintainer, "bo"))
	b.see("Its assignees are now bo.")
	b.command("q")
	b.preview("A new message")
	shown := strings.Split(b.eval(`[...document.querySelectorAll(".outgoing pre")].map(pre => pre.textContent).join("\0")`), "\x00")
	b.command("a")
	b.see("Saved")
	d.Settle()
	var written []string
	for _, comment := range d.github.Issue(repo, original.Number).Comments {
		written = append(written, comment.Body)
	}
	if !slices.EqualFunc(shown, written, func(a, b string) bool { return withoutMarker(a) == withoutMarker(b) }) {
		d.t.Errorf("the page showed\n%q\nand GitHub has\n%q", shown, written)
	}
}

// withoutMarker drops the hidden line by which Intake knows its comment.
func withoutMarker(comment string) string {
	before, marker, _ := strings.Cut(comment, "<!--")
	_, after, _ := strings.Cut(marker, "-->")
	return before + after
}

func acceptedTogether(d *desk) {
	d.awaitLabelsAndCode()
	stale := d.hook(d.github.Open(repo, "reporter", "The warehouse postcode fails", "Expected: it works. Actual: the customs parcel is broken."))
	fresh := d.hook(d.github.Open(repo, "reporter", "The autocomplete ranking fails", "Expected: it works. Actual: the facet filter is broken."))
	b, _ := d.triager("together")
	b.see("autocomplete ranking")
	b.click(`[aria-label*="autocomplete"]`)
	b.preview("+ area/search")
	b.click(`[aria-label*="warehouse"]`)
	d.hook(d.github.Edit(repo, stale.Number, "reporter", "The warehouse postcode fails in Norway", "It is broken."))
	b.command("a")
	b.see("Not saved: 1 item that changed")
	b.see("in Norway")
	d.expectLabels(fresh.Number, "area/search", "bug")
	if got := d.labelsOf(stale.Number, "area/"); len(got) > 0 {
		d.t.Errorf("the stale item got %q", got)
	}
	for _, example := range storetest.Stored[store.Example](d.t, d.Bus, bus.OutStream, bus.ExamplePrefix+">") {
		if example.ID == fresh.ID && example.Label != "" {
			d.t.Errorf("it became the example %+v", example)
		}
	}
	// The history tells Intake's labels from people's by this record.
	expectText(d.t, "the record", d.adminPage("/console/item?source=github&id="+fresh.ID), `"learned":[{"name":"area/search"`)
}
