package github

import (
	"net/http"
	"testing"

	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func (r *rig) alert(id string) *item {
	in := sampleIntake(id)
	in.Source, in.Private, in.Title, in.Body = "alerts", true, "Disk full @everyone", "closes #1\n```\n@acme/team"
	return r.newItem(wire.Action{Kind: wire.OpenIssue.On(connectorName), Place: wire.Place{Connector: connectorName, Repo: shop}, Route: "ops", Create: true, AllowPublic: true, Intake: in})
}

func TestAnIssueIsOpenedOnceAndLinked(t *testing.T) {
	r := newBusRig(t)
	i := r.alert("disk")
	r.fake.Inject(githubfake.Fault{Method: http.MethodPost, Times: 1, Applied: true, Drop: true})
	wantLater(t, i.try("bug"))
	i.apply("bug")
	i.record.Written = wire.Written{}
	i.apply("bug")
	equal(t, "writes", len(r.fake.Writes()), 1)

	events := r.events()
	link := *events[0].Update.Link
	equal(t, "link", link, wire.Link{Repo: shop, Number: 1, URL: "https://github.example/acme/shop/issues/1"})
	equal(t, "item", events[0].Source+" "+events[0].ID, "alerts disk")
	i.Intake.Links = []wire.Link{link}
	i.apply("bug")
	equal(t, "Events once the item has the link", len(r.events()), len(events))
}

func TestAnOpenedIssueIsNeverTakenIn(t *testing.T) {
	r := newBusRig(t)
	r.fake.OnWrite(func(c githubfake.Call) { r.post(c.Deliveries...) })
	r.alert("disk").apply()
	r.post(r.fake.Edit(shop, 1, maintainer, "Disk", "Rewritten, without the marker"))
	r.poll()
	for _, event := range r.events() {
		equal(t, "source", event.Source, "alerts")
	}
}

func TestAnOpenedIssueIsKeptCurrent(t *testing.T) {
	r := newRig(t)
	i := r.alert("disk")
	i.apply("bug")
	now := func() githubfake.Issue { return r.fake.Issue(shop, 1) }
	r.fake.Edit(shop, 1, maintainer, "A better title", now().Body)
	r.fake.CloseIssue(shop, 1, maintainer)
	i.Intake.Count, i.Intake.State = 40, wire.Resolved
	i.apply("bug")
	wantText(t, now().Body, "seen 40 times, now **resolved**", true)
	equal(t, "title", now().Title, "A better title")
	equal(t, "closed", now().Closed, true)

	r.fake.Edit(shop, 1, maintainer, now().Title, now().Body+"\r\nMy notes")
	i.Intake.Count++
	i.apply("bug")
	wantText(t, now().Body, "My notes", true)

	i.Intake.State = wire.Deleted
	i.apply()
	wantText(t, now().Title+now().Body, "Disk full", false)
}

func TestAPrivateItemStaysOutOfAPublicRepository(t *testing.T) {
	i := newRig(t).alert("disk")
	i.AllowPublic = false
	wantText(t, wantSkip(t, i.try()), "allow_public", true)

	i.AllowPublic, i.Intake.Sensitive = true, true
	i.apply()
	opened := i.fake.Issue(shop, 1)
	wantText(t, opened.Title+opened.Body, "Disk", false)
	wantText(t, opened.Body, "billing", false)

	i.fake.Edit(shop, 1, maintainer, opened.Title, "Handled in private.\n"+opened.Body)
	i.Intake.Count = 2
	i.apply()
	wantText(t, i.fake.Issue(shop, 1).Body, "Handled in private.", true)
}

func TestARouteKeepsToItsCap(t *testing.T) {
	r := newBusRig(t)
	first, second := r.alert("one"), r.alert("two")
	first.MaxPerHour, second.MaxPerHour = 1, 1
	r.fake.Inject(githubfake.Fault{Method: http.MethodPost, Times: 1, Status: http.StatusBadGateway})
	wantLater(t, first.try())
	first.apply()
	wantSkip(t, second.try())
	equal(t, "issues", len(r.fake.Issues(shop)), 1)
}

func (r *rig) summary(listed ...wire.Summarised) *item {
	i := r.alert("summary-1")
	i.Intake = wire.Intake{Source: wire.OverflowSource, ID: "summary-1", State: wire.Open, Private: true}
	i.Overflow = &wire.Overflow{PerHour: 1, Routes: []string{"ops"}, Items: len(listed), Seen: len(listed), Commonest: listed}
	return i
}

func TestAPublicSummaryStopsNamingAnItemThatBecomesSensitive(t *testing.T) {
	i := newRig(t).summary(wire.Summarised{Key: "1", Title: "Login skips the password", Seen: 1, Public: true})
	i.apply()
	wantText(t, i.fake.Issue(shop, 1).Body, "Login skips", true)
	i.Overflow.Commonest[0].Public = false
	i.apply()
	wantText(t, i.fake.Issue(shop, 1).Body, "Login skips", false)
}

func TestClosingASummaryIsNewsForNoItem(t *testing.T) {
	r := newBusRig(t)
	r.summary(wire.Summarised{Key: "1", Title: "Disk full", Seen: 1, Public: true}).apply()
	r.post(r.fake.CloseIssue(shop, 1, maintainer))
	equal(t, "Events", len(r.events()), 0)
}

func TestAnIssuesPreviewHasItsThread(t *testing.T) {
	r := newRig(t)
	i := r.alert("disk")
	i.Thread = []wire.Remark{{ID: "1", Text: "It began with the nightly export"}}
	wantText(t, r.Preview(&i.Action, wire.Written{}).Text, "nightly export", true)
}
