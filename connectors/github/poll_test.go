package github

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/connectors/github/settings"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func titled(title string) func(wire.Event) bool {
	return func(e wire.Event) bool { return e.Title == title }
}

func only(t *testing.T, events []wire.Event) wire.Event {
	t.Helper()
	if len(events) != 1 {
		t.Fatalf("want one Event, got %+v", events)
	}
	return events[0]
}

func TestTheFirstPollTakesOpenIssuesButNoOldCommands(t *testing.T) {
	r := newBusRig(t)
	command := []githubfake.Comment{{Author: maintainer, Body: "/intake mute"}}
	r.fake.Seed(shop, githubfake.Issue{Title: "Old", Labels: []string{"bug"}, LabelledBy: maintainer, Comments: command})
	r.fake.Seed(shop, githubfake.Issue{Title: "Closed", Closed: true})
	r.fake.Seed(shop, githubfake.Issue{Title: "A pull request", PullRequest: true})
	r.fake.Seed(shop, githubfake.Issue{Title: "A moment ago", Labels: []string{"question"}, CreatedAt: time.Now().Add(-time.Minute), Comments: command})

	events := r.poll()
	equal(t, "Events", len(events), 2)
	equal(t, "form's type", events[0].Origin.FormType, wire.Question)
	equal(t, "the old choice", triaged(wire.Bug)(events[1]), true)
	equal(t, "created before", events[1].Origin.CreatedAt.Before(r.store.Began()), true)

	r.fake.Comment(shop, 1, "reporter", "Any news?")
	events = r.poll()
	equal(t, "the new comment", slices.ContainsFunc(events, said("Any news?")), true)
	equal(t, "the old command", slices.ContainsFunc(r.events(), said("mute")), false)
}

func TestPollingIsEnoughAlone(t *testing.T) {
	r := newBusRig(t)
	r.poll()
	i := r.file()
	event := only(t, r.poll())
	equal(t, "id", event.ID, i.Intake.ID)
	equal(t, "place", event.Origin.Place, i.Place)
	equal(t, "private", event.IsPrivate(), false)

	i.Create = true
	i.apply("bug")
	equal(t, "update after Intake's own writes", only(t, r.poll()).Update, nil)
	r.fake.Edit(shop, 1, "reporter", "Edited within the second", "")
	equal(t, "title", only(t, r.poll()).Title, "Edited within the second")
	r.fake.Comment(shop, 1, "triager", "/intake why?")
	events := r.poll()
	equal(t, "the command", said("why?")(events[len(events)-1]), true)
	r.fake.Label(shop, 1, githubfake.TokenUser, "question")
	equal(t, "the choice", triaged(wire.Question)(only(t, r.poll())), true)
	r.fake.CloseIssue(shop, 1, maintainer)
	equal(t, "state", only(t, r.poll()).State, wire.Closed)
}

func TestAQuietRepositoryCostsNoQuota(t *testing.T) {
	r := newBusRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Alerts: true})
	r.file()
	r.fake.Dependabot(shop, 1, "open", "yaml", "Overflow")
	p := &poller{Connector: r.Connector, name: shop}
	if err := p.load(t.Context()); err != nil {
		t.Fatal(err)
	}
	var before int
	for range 4 {
		before = len(r.fake.Calls())
		if err := p.pass(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	calls := r.fake.Calls()[before:]
	equal(t, "calls", len(calls), 3)
	for _, call := range calls {
		equal(t, call.Path, call.Status, http.StatusNotModified)
	}
}

func TestPollingFollowsLinksPastTheDeepestPage(t *testing.T) {
	r := newBusRig(t)
	r.poll()
	const count = 1050
	for n := range count {
		r.fake.Open(shop, "reporter", fmt.Sprint("Issue ", n), "")
	}
	equal(t, "Events", len(r.poll()), count)
}

func TestAFailedPollLosesNothing(t *testing.T) {
	r := newBusRig(t)
	r.poll()
	r.file()
	r.fake.Label(shop, 1, maintainer, "question")
	r.fake.Comment(shop, 1, "reporter", "On phones.")
	r.fake.Open(shop, "reporter", "The next", "")
	r.fake.Inject(githubfake.Fault{Path: "/issues/1/", Status: http.StatusBadGateway})
	wantLater(t, r.tryPoll())
	equal(t, "Events despite the failure", len(r.events()), 2)

	r.fake.Heal()
	events := r.poll()
	equal(t, "the choice", slices.ContainsFunc(events, triaged(wire.Question)), true)
	equal(t, "the comment", slices.ContainsFunc(events, said("On phones.")), true)
}

func TestPollingFindsReviewsAndAlerts(t *testing.T) {
	r := newBusRig(t, asApp)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Alerts: true})
	r.fake.Seed(shop, githubfake.Issue{Title: "Add a cache", PullRequest: true})
	raised := r.fake.Dependabot(shop, 1, "open", "yaml", "Overflow")
	r.fake.CodeScanning(shop, 1, "fixed", "db.go", "Long ago")
	alert := only(t, r.poll())
	r.post(raised)
	equal(t, "the webhook's item", r.events()[1].ID, alert.ID)

	r.fake.Dependabot(shop, 1, "fixed", "yaml", "Overflow")
	review := r.fake.Review(shop, 1, maintainer, "changes_requested", "Split this up")
	comment := r.fake.ReviewComment(shop, 1, maintainer, "cache.go", 3, "Name this")
	states := map[string]wire.State{}
	for _, event := range r.poll() {
		states[event.ID] = event.State
	}
	equal(t, "alert", states[alert.ID], wire.Resolved)
	equal(t, "review", states[review.ID], wire.Open)
	equal(t, "comment", states[comment.ID], wire.Open)
}

func TestRefusedEndpointsAreLeftAlone(t *testing.T) {
	r := newBusRig(t)
	for _, path := range []string{"/pulls", "/events", "/comments", "/permission", "/user"} {
		r.fake.Inject(githubfake.Fault{Path: path, Status: http.StatusNotFound})
	}
	r.fake.Seed(shop, githubfake.Issue{Title: "Add a cache", PullRequest: true, UpdatedAt: time.Now()})
	r.fake.Comment(shop, r.file("bug").Place.Number, "reporter", "Hello")
	equal(t, "form's type", only(t, r.poll()).Origin.FormType, wire.Bug)
	before := len(r.fake.Calls())
	r.poll()
	for _, call := range r.fake.Calls()[before:] {
		equal(t, call.String(), call.Status < http.StatusBadRequest, true)
	}
}

func TestOneProcessPollsAndAnotherTakesOver(t *testing.T) {
	fast := func(_ *rig, cfg *settings.Config) { cfg.Poll, cfg.Repos[0].Name = 10*time.Millisecond, "acme/*" }
	first := newBusRig(t, fast)
	stop := first.run()
	first.fake.Open(shop, "reporter", "One", "")
	first.await("the first issue", titled("One"))
	rigOn(t, first.fake, first.bus, first.store, fast).run()
	stop()
	first.fake.Open(shop, "reporter", "Two", "")
	first.fake.Open("acme/new", "reporter", "In a new repository", "")
	first.await("the second issue", titled("Two"))
	first.await("the new repository", titled("In a new repository"))
}

func TestDiscovery(t *testing.T) {
	for name, c := range map[string]struct {
		app         bool
		repos, want string
	}{
		"wildcard":      {repos: "acme/* !acme/old other/named", want: "acme/shop other/named"},
		"any owner":     {repos: "*/s*", want: "acme/shop other/site"},
		"none":          {},
		"an App's own":  {app: true, want: "acme/old acme/shop other/site"},
		"an App's some": {app: true, repos: "other/*", want: "other/site"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, func(r *rig, cfg *settings.Config) {
				if *cfg = r.fake.Config(strings.Fields(c.repos)...); c.app {
					*cfg = r.fake.AppConfig(strings.Fields(c.repos)...)
				}
			})
			for _, repo := range []githubfake.Repo{{Name: "acme/old"}, {Name: "acme/attic", Archived: true}, {Name: "other/site"}} {
				r.fake.SetRepo(repo)
			}
			found, err := r.Repos(t.Context())
			equal(t, "error", err, nil)
			equal(t, "repositories", strings.Join(found, " "), c.want)
		})
	}
}

func TestAFailedIssuePollSkipsNoAlerts(t *testing.T) {
	r := newBusRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Alerts: true})
	r.fake.Dependabot(shop, 1, "open", "yaml", "Overflow")
	r.fake.Inject(githubfake.Fault{Path: "/issues", Status: http.StatusBadGateway})
	wantLater(t, r.tryPoll())
	equal(t, "title", only(t, r.events()).Title, "Overflow")
}

func TestAPassing404DoesNotTurnAlertsOff(t *testing.T) {
	r := newBusRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Alerts: true})
	r.fake.Dependabot(shop, 1, "open", "yaml", "Overflow")
	r.fake.Inject(githubfake.Fault{Repo: shop, Status: http.StatusNotFound})
	equal(t, "failed", r.tryPoll() != nil, true)
	r.fake.Heal()
	equal(t, "title", only(t, r.poll()).Title, "Overflow")
}

func TestPollingWithoutATokenKeepsWithinTheLimit(t *testing.T) {
	r := newBusRig(t, func(_ *rig, cfg *settings.Config) { cfg.Token, cfg.WebhookSecret, cfg.Poll = "", "", time.Minute })
	r.file()
	r.poll()
	equal(t, "one repository", r.pollInterval(), 2*time.Minute)
	r.polled.Store(5)
	equal(t, "five repositories", r.pollInterval(), 10*time.Minute)
}

func TestHangingRepositoriesDelayNoOthersPoll(t *testing.T) {
	const hanging = 30
	r := newBusRig(t, func(r *rig, cfg *settings.Config) {
		cfg.Poll = 10 * time.Millisecond
		cfg.Repos = append(cfg.Repos, settings.Repo{Name: "silent/*"})
		r.fake.Inject(githubfake.Fault{Path: "/orgs/silent", Hang: true})
		for n := range hanging {
			cfg.Repos = append(cfg.Repos, settings.Repo{Name: fmt.Sprint("hanging/", n)})
		}
		r.fake.Inject(githubfake.Fault{Path: "/hanging/", Hang: true})
		cfg.Repos[0].Name = "acme/*"
	})
	r.fake.SetRepo(githubfake.Repo{Name: shop})
	r.run()
	hung := func() int {
		return len(slices.DeleteFunc(r.fake.Calls(), func(c githubfake.Call) bool { return !strings.Contains(c.Path, "/hanging/") }))
	}
	testkit.Eventually(t, "every hanging repository's poll", func() bool { return hung() >= hanging })
	r.fake.Open(shop, "reporter", "Healthy", "")
	r.await("the healthy repository", titled("Healthy"))
	equal(t, "calls that the client had given up on by then", r.fake.Abandoned(), 0)
}
