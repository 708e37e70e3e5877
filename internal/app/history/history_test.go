package history

import (
	"fmt"
	"log/slog"
	"net/http"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"pgregory.net/rapid"

	"intake/connectors/github"
	"intake/internal/connector"
	"intake/internal/load"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

const shop = "acme/shop"

// rig is a reader between the fake and a real store, on a fast clock.
type rig struct {
	*reader
	t     *testing.T
	fake  *githubfake.Fake
	clock *clockwork.FakeClock
}

func newRig(t *testing.T, issues int) *rig {
	t.Parallel()
	r := &rig{t: t, fake: githubfake.New(t), clock: storetest.FastClock(t, 100*time.Millisecond).(*clockwork.FakeClock)}
	for i := range issues {
		r.fake.Seed(shop, githubfake.Issue{Title: fmt.Sprint("Issue ", i+1), Closed: true})
	}
	cfg, log := storetest.Config(t), slog.New(slog.DiscardHandler)
	b, s := storetest.Open(t, cfg)
	engine, err := load.Open(cfg, false, func(err error) { t.Error(err) })
	testkit.Must(t, err)
	deps := connector.Online(b, s, log)
	deps.Clock = r.clock
	feed, err := github.New(r.fake.Config("acme/*"), deps)
	testkit.Must(t, err)
	t.Cleanup(feed.Close)
	r.reader = &reader{repo: shop, catalog: new(catalog), Keeper: &Keeper{Source: "github", Feed: feed, Config: cfg, Bus: b, Store: s, Engine: engine.Engine, Log: log}}
	return r
}

// readAfter lets time pass, reads until the reader rests, and gives the stored issues by number.
func (r *rig) readAfter(wait time.Duration) map[int]store.PastIssue {
	r.t.Helper()
	r.clock.Advance(wait)
	for rest := time.Duration(0); rest == 0; {
		var err error
		rest, err = r.step(r.t.Context())
		testkit.Must(r.t, err)
	}
	issues := map[int]store.PastIssue{}
	_, err := r.Store.EachPastIssue(r.t.Context(), 0, func(issue *store.PastIssue) {
		if issue.Exists() {
			issues[issue.Number] = *issue
		}
	})
	testkit.Must(r.t, err)
	return issues
}

func TestIssuesThatWentWithoutAWebhookLeaveWithinAWeek(t *testing.T) {
	r := newRig(t, 4)
	r.fake.Seed(shop, githubfake.Issue{Title: "A pull request", PullRequest: true})
	if issues := r.readAfter(0); len(issues) != 4 {
		t.Fatalf("got %v", issues)
	}
	r.fake.Delete(shop, 1, githubfake.Maintainer)
	r.fake.Transfer(shop, 2, githubfake.Maintainer, "elsewhere/vault")
	r.fake.Edit(shop, 3, "reporter", "Withdrawn", "")
	if issues := r.readAfter(8 * 24 * time.Hour); len(issues) != 2 || issues[3].Title != "Withdrawn" || issues[4].Title == "" {
		t.Errorf("got %v", issues)
	}
}

func TestTheHistoryFollowsItsRepositorysVisibility(t *testing.T) {
	r := newRig(t, 1)
	for _, step := range []struct {
		name    string
		change  func()
		private bool
	}{
		{"public", func() {}, false},
		{"made private", func() { r.fake.SetRepo(githubfake.Repo{Name: shop, Private: true}) }, true},
		{"made public", func() { r.fake.SetRepo(githubfake.Repo{Name: shop}) }, false},
		{"out of sight", func() { r.fake.Inject(githubfake.Fault{Status: http.StatusNotFound}) }, true},
		{"back", r.fake.Heal, false},
	} {
		step.change()
		if issue := r.readAfter(time.Hour)[1]; issue.Title == "" || issue.Private != step.private {
			t.Errorf("%s: got %+v", step.name, issue)
		}
	}
}

func TestTheReadLeavesTheSecondHalfOfTheQuotaToLiveWork(t *testing.T) {
	r := newRig(t, 1)
	r.fake.RateLimit(100, time.Hour)
	for range 60 {
		_, err := r.Feed.(*github.Connector).Labels(t.Context(), shop)
		testkit.Must(t, err)
	}
	began := r.clock.Now()
	go func() {
		time.Sleep(200 * time.Millisecond)
		r.fake.RateLimit(0, 0)
		r.clock.Advance(time.Hour)
	}()
	if issues := r.readAfter(0); len(issues) != 1 || r.clock.Since(began) < time.Hour {
		t.Errorf("%d issues were read after %v", len(issues), r.clock.Since(began))
	}
}

func TestCopiesInAnyOrderEndAtTheNewest(t *testing.T) {
	r := newRig(t, 0)
	start := time.Now().Add(-time.Hour)
	rapid.Check(t, func(t *rapid.T) {
		var stored store.PastIssue
		for _, second := range rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "order") {
			event := wire.Event{
				ID: "1", Title: fmt.Sprint("Title ", second), State: wire.Open, Labels: []string{"area/cart"},
				UpdatedAt: start.Add(time.Duration(second) * time.Second), Origin: wire.Origin{Issue: &wire.IssueFacts{Number: 1, CreatedAt: start}},
			}
			if second != 1 && rapid.Bool().Draw(t, "read") {
				r.mergeRead(&stored, &event, nil)
				continue
			}
			item := &store.Item{Memory: store.Memory{Origin: event.Origin}}
			item.Intake.Describe(&event)
			item.Intake.Sensitive = second == 1
			r.mergeItem(&stored, item)
		}
		if stored.Title != "Title 3" || !stored.Sensitive {
			t.Fatalf("got %+v", stored)
		}
	})
}

func TestALabelFromTheSecondOfAnIssuesFilingKeepsItsApplier(t *testing.T) {
	r := newRig(t, 0)
	at := time.Now().Add(-time.Hour)
	event := wire.Event{ID: "1", Title: "a", State: wire.Open, UpdatedAt: at, Origin: wire.Origin{Issue: &wire.IssueFacts{Number: 1, CreatedAt: at}}}
	filed := &store.Item{Memory: store.Memory{Origin: event.Origin}}
	filed.Intake.Describe(&event)
	event.Labels = []string{"bug"}

	var stored store.PastIssue
	r.mergeItem(&stored, filed)
	r.mergeRead(&stored, &event, []store.Label{{Name: "bug", By: store.ByIntake, At: at}})
	if r.mergeItem(&stored, filed); len(stored.Labels) != 1 || stored.Labels[0].By != store.ByIntake {
		t.Errorf("got %+v", stored.Labels)
	}
	filed.Intake.UpdatedAt = at.Add(time.Second)
	if r.mergeItem(&stored, filed); len(stored.Labels) != 0 {
		t.Errorf("after its removal, got %+v", stored.Labels)
	}
}
