package github

import (
	"net/http"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"intake/connectors/github/settings"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestARepeatWritesAndReadsNothing(t *testing.T) {
	i := newRig(t).file()
	i.Create = true
	i.apply("bug")
	i.apply("bug")
	equal(t, "writes", len(i.fake.Writes()), 2)

	i.Intake.Labels = []string{"bug"}
	calls := len(i.fake.Calls())
	i.apply("bug")
	equal(t, "calls", len(i.fake.Calls()), calls)
}

func TestOnlyIntakesOwnLabelsComeOff(t *testing.T) {
	i := newRig(t).file()
	i.fake.Label(shop, 1, maintainer, "c")
	i.apply("needs-triage", "c", "c#", "a/b", "100%", "")
	i.wantLabels("c", "needs-triage", "c#", "a/b", "100%")
	i.apply("bug")
	i.wantLabels("c", "bug")
	i.apply("needs-triage")
	i.wantLabels("c", "needs-triage")
}

func TestARemovedLabelNeverReturns(t *testing.T) {
	for name, c := range map[string]struct {
		remover              string
		loseRecord, noEvents bool
	}{
		"by a maintainer":       {remover: maintainer},
		"by the token's owner":  {remover: githubfake.TokenUser},
		"by another bot":        {remover: "tidy[bot]"},
		"with the record lost":  {remover: githubfake.TokenUser, loseRecord: true},
		"with no events to ask": {remover: maintainer, noEvents: true},
	} {
		t.Run(name, func(t *testing.T) {
			i := newRig(t).file()
			if c.noEvents {
				i.fake.Inject(githubfake.Fault{Path: "/events", Status: http.StatusNotFound})
			}
			i.apply("bug")
			i.fake.Unlabel(shop, 1, c.remover, "bug")
			if c.loseRecord {
				i.record.Written = wire.Written{}
			}
			i.apply("bug")
			i.wantLabels()
			i.apply("question")
			i.apply("bug")
			i.wantLabels()
		})
	}
}

func TestAPersonsTypeWins(t *testing.T) {
	for _, person := range []string{maintainer, "triager", githubfake.TokenUser} {
		t.Run(person, func(t *testing.T) {
			i := newRig(t).file()
			i.apply("bug", "needs-triage", "area/billing")
			i.fake.Label(shop, 1, person, "question")
			i.apply("bug", "needs-triage", "area/billing")
			i.wantLabels("area/billing", "question")
			i.apply("performance")
			i.wantLabels("question")
		})
	}
}

func TestALabelThatAPersonPutBackIsTheirs(t *testing.T) {
	i := newRig(t).file()
	i.apply("bug")
	i.fake.Unlabel(shop, 1, githubfake.TokenUser, "bug")
	i.fake.Label(shop, 1, githubfake.TokenUser, "bug")
	i.apply()
	i.wantLabels("bug")
}

func TestAnIssueTypeKeepsOtherLabelsOff(t *testing.T) {
	i := newRig(t).file()
	i.fake.SetType(shop, 1, maintainer, "Feature")
	i.apply("bug")
	i.wantLabels()
	i.apply("enhancement")
	i.wantLabels("enhancement")
}

func TestAFormsLabelIsNotFought(t *testing.T) {
	i := newRig(t).file("bug")
	i.apply("needs-triage")
	i.wantLabels("bug", "needs-triage")
	i.apply("question")
	i.wantLabels("bug")
	i.Intake.DecidedBy = wire.ByPerson
	i.apply("question")
	i.wantLabels("bug", "question")
}

func TestAnAppKnowsItsLabelsWithoutARecord(t *testing.T) {
	i := newRig(t, asApp).file()
	i.apply("bug")
	i.record.Written = wire.Written{}
	i.apply("question")
	i.wantLabels("question")
}

func TestLabelsFollowARenameAndATransfer(t *testing.T) {
	i := newRig(t).file()
	i.fake.Rename(shop, "acme/store")
	i.apply("bug")
	i.wantLabels("bug")

	i.fake.Transfer(shop, 1, maintainer, "acme/other")
	wantSkip(t, i.try("question"))
	equal(t, "writes", len(i.fake.Writes()), 1)
}

// Whatever fails, and whenever, a retry ends at the wanted label and one comment.
func TestRetriesConverge(t *testing.T) {
	r := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.WritesPerHour = 0 })
	testkit.Property(t, func(t *rapid.T) {
		i := r.file()
		i.Create = true
		label := rapid.SampledFrom([]string{"bug", "question", "needs-triage"})
		for range rapid.IntRange(1, 4).Draw(t, "failures") {
			r.fake.Inject(githubfake.Fault{
				Method: rapid.SampledFrom([]string{"GET", "POST", "DELETE"}).Draw(t, "method"),
				Path:   rapid.SampledFrom([]string{"/labels", "/comments", "/events"}).Draw(t, "path"),
				Status: http.StatusBadGateway, Applied: rapid.Bool().Draw(t, "applied"),
			})
			if err := i.try(label.Draw(t, "label")); wire.IsPermanent(err) {
				t.Fatal(err)
			}
			r.fake.Heal()
		}
		want := label.Draw(t, "last")
		if err := i.try(want); err != nil {
			t.Fatal(err)
		}
		if got := i.now(); !slices.Equal(got.Labels, []string{want}) || len(got.Comments) != 1 {
			t.Fatalf("got %q and %d comments, want %s and 1; the record is %+v", got.Labels, len(got.Comments), want, i.record.Written)
		}
	})
}
