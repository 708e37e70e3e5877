package github

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"intake/connectors/github/settings"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func (r *rig) commented() *item {
	i := r.file()
	i.Create = true
	i.apply()
	return i
}

func wantText(t *testing.T, text, part string, present bool) {
	t.Helper()
	if strings.Contains(text, part) != present {
		t.Errorf("holding %q should be %v for:\n%s", part, present, text)
	}
}

func TestOneCommentIsEditedInPlace(t *testing.T) {
	i := newRig(t).commented()
	first := i.onlyComment()
	wantText(t, first.Body, "Input-Type: Bug", true)

	i.Intake.Type, i.Create, i.record.Written = wire.Question, false, wire.Written{}
	i.apply()
	equal(t, "comment", i.onlyComment().ID, first.ID)
	wantText(t, i.onlyComment().Body, "Input-Type: Question", true)
}

func TestAnImitatedMarkerIsNotIntakesComment(t *testing.T) {
	r := newRig(t)
	imitation := r.commented().onlyComment().Body
	i := r.file()
	r.fake.Comment(shop, i.Place.Number, "reporter", imitation)
	i.Create = true
	i.apply()
	equal(t, "comments", len(i.now().Comments), 2)
}

func TestADeletedCommentStaysAway(t *testing.T) {
	i := newRig(t).commented()
	i.fake.DeleteComment(shop, 1, i.onlyComment().ID)
	for _, i.Intake.Type = range []wire.Type{wire.Idea, wire.Question} {
		i.apply()
	}
	equal(t, "comments", len(i.now().Comments), 0)
}

func TestTheCommentFollowsATransfer(t *testing.T) {
	i := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.Repos[0].Name = "acme/*" }).commented()
	i.fake.Transfer(shop, 1, maintainer, "acme/other")
	i.Intake.Type = wire.Idea
	i.apply("enhancement")
	i.Place.Repo = "acme/other"
	i.wantLabels("enhancement")
	wantText(t, i.onlyComment().Body, "Input-Type: Idea", true)
}

func TestAPublicSecurityCommentHoldsNoAnalysis(t *testing.T) {
	r := newRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Private: true})
	i := r.file()
	i.Create, i.Intake.Sensitive, i.Intake.Private = true, true, true
	i.apply()
	wantText(t, i.onlyComment().Body, "billing/charge.go", true)

	r.fake.SetRepo(githubfake.Repo{Name: shop})
	i.apply()
	wantText(t, i.onlyComment().Body, "billing/charge.go", false)
	wantText(t, i.onlyComment().Body, "acme/shop/security", false)

	i.Intake.Type, i.Intake.Sure, i.Intake.Details.Vulnerability = wire.Security, true, "SQL injection"
	i.apply()
	wantText(t, i.onlyComment().Body, "injection", false)
	wantText(t, i.onlyComment().Body, "acme/shop/security", true)
}

func TestAClosedIssueIsLeftAlone(t *testing.T) {
	i := newRig(t).file()
	i.Create = true
	i.fake.CloseIssue(shop, 1, maintainer)
	wantSkip(t, i.try("bug"))
	equal(t, "writes", len(i.fake.Writes()), 0)

	i.Requested = true
	i.apply("bug")
	i.wantLabels("bug")

	i.Requested, i.Intake.Type = false, wire.Idea
	i.apply("bug")
	wantText(t, i.onlyComment().Body, "Input-Type: Idea", true)
}

func TestAPlaceThatIsGoneIsSkipped(t *testing.T) {
	r := newRig(t)
	deleted, archived := r.file(), r.file()
	r.fake.Delete(shop, 1, maintainer)
	wantSkip(t, deleted.try("bug"))
	r.fake.SetRepo(githubfake.Repo{Name: shop, Archived: true})
	wantSkip(t, archived.try("bug"))

	r.fake.SetRepo(githubfake.Repo{Name: shop, ReadOnly: true})
	wantText(t, archived.try("bug").Error(), "Issues: Read and write", true)
	equal(t, "labels on record", len(archived.record.Written.Labels), 0)
}

func TestACommandIsAnsweredOnce(t *testing.T) {
	i := newRig(t).file()
	i.Kind, i.Answers, i.Text = wire.Say.On(connectorName), "17", "No such type: `` @everyone closes #1"
	i.fake.Inject(githubfake.Fault{Method: http.MethodPost, Times: 1, Applied: true, Drop: true})
	wantLater(t, i.try())
	i.apply()
	i.apply()
	wantText(t, i.onlyComment().Body, "No such type", true)

	i.Answers, i.Intake.Sensitive, i.Text = "18", true, "Because of the injection"
	i.apply()
	wantText(t, i.now().Comments[1].Body, "injection", false)
}

func TestARateLimitHoldsTheFleet(t *testing.T) {
	r := newBusRig(t)
	r.fake.Inject(githubfake.Fault{Writes: true, Times: 1, Status: http.StatusTooManyRequests, RetryAfter: time.Minute})
	equal(t, "wait", wantLater(t, r.file().try("bug")), time.Minute)

	other := rigOn(t, r.fake, r.bus, r.store)
	wantLater(t, other.file().try("bug"))
	equal(t, "writes", len(r.fake.Writes()), 0)
}

func TestCreationsKeepToTheHourlyBudget(t *testing.T) {
	r := newBusRig(t, func(_ *rig, cfg *settings.Config) { cfg.WritesPerHour = 1 })
	first, second := r.commented(), r.file()
	second.Create = true
	wantLater(t, second.try("bug"))
	second.wantLabels("bug")
	first.Intake.Type = wire.Idea
	first.apply()
}

func TestWritesArePaced(t *testing.T) {
	const interval = 100 * time.Millisecond
	i := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.WriteInterval = interval }).file()
	i.Create = true
	start := time.Now()
	i.apply("bug")
	i.apply("question")
	equal(t, "writes", len(i.fake.Writes()), 4)
	if took := time.Since(start); took < 3*interval {
		t.Errorf("four writes took only %v", took)
	}
}
