package github

import (
	"slices"
	"strings"
	"testing"
	"time"

	"intake/connectors/github/settings"
	"intake/internal/config"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func withTeam(r *rig, cfg *settings.Config) {
	r.fake.SetRepo(githubfake.Repo{Name: shop, Labels: []string{"bug", "area/cart", "area/search"}})
	r.fake.Grant(shop, "ada", "write")
	cfg.IssueTypes = config.Labels{"bug": "Bug", "idea": "Feature"}
}

// fileTriaged wants a learned label, an assignee and an issue type. The first assignee has left.
func (r *rig) fileTriaged(formLabels ...string) *item {
	i := r.file(formLabels...)
	i.Triaged = wire.Triaged{
		Families:  []wire.LabelFamily{{Name: "area/", Add: []string{"area/cart"}}},
		Assignees: []string{"gone", "ada"}, IssueType: new("Bug"),
	}
	return i
}

func (i *item) wantFields(issueType string, assignees ...string) {
	i.t.Helper()
	if now := i.now(); now.Type != issueType || !slices.Equal(now.Assignees, assignees) {
		i.t.Fatalf("the type is %q and the assignees are %q, want %q and %q", now.Type, now.Assignees, issueType, assignees)
	}
}

func TestWhatWasLearnedIsWrittenOnceAndUndone(t *testing.T) {
	start := time.Now()
	r := newRig(t, withTeam)
	i := r.fileTriaged()
	i.apply("bug")
	i.wantLabels("bug", "area/cart")
	i.wantFields("Bug", "ada")
	equal(t, "summary", i.Describe(new(wire.Written), &i.record.Written, false),
		"label acme/shop#1 with bug, area/cart, and assign acme/shop#1 to ada, and set the issue type of acme/shop#1 to Bug")

	// A later model's other answer changes nothing, nor does having none.
	writes := len(r.fake.Writes())
	i.Triaged.Families[0].Add = []string{"area/search"}
	i.apply("bug")
	i.Triaged = wire.Triaged{}
	i.apply("bug")
	equal(t, "writes", len(r.fake.Writes()), writes)

	equal(t, "undone", i.undo(start), "removed label bug, removed label area/cart, unassigned ada, took back the issue type | ")
	equal(t, "undone again", i.undo(start), " | ")
	i.wantLabels()
	i.wantFields("")
}

func TestNothingLearnedGoesOverAPersonsChoice(t *testing.T) {
	// With a personal token, the person may share Intake's login.
	for _, person := range []string{maintainer, githubfake.TokenUser} {
		t.Run(person, func(t *testing.T) {
			r := newRig(t, withTeam)
			chosen, cleared := r.fileTriaged(), r.fileTriaged()
			for number := 1; number <= 2; number++ {
				r.fake.Label(shop, number, maintainer, "Area/Billing")
				r.fake.Assign(shop, number, person, maintainer)
				r.fake.SetType(shop, number, person, "Task")
			}
			r.fake.Unlabel(shop, 2, person, "Area/Billing")
			r.fake.Unassign(shop, 2, person, maintainer)
			r.fake.SetType(shop, 2, person, "")
			chosen.apply()
			cleared.apply()
			if writes := r.fake.Writes(); len(writes) > 0 {
				t.Errorf("got %v", writes)
			}
		})
	}
}

func TestWhatAPersonUndidNeverReturns(t *testing.T) {
	start := time.Now()
	r := newRig(t, withTeam)
	i := r.fileTriaged()
	i.apply()
	r.fake.Unlabel(shop, 1, githubfake.TokenUser, "area/cart")
	r.fake.Unassign(shop, 1, githubfake.TokenUser, "ada")
	r.fake.SetType(shop, 1, githubfake.TokenUser, "Task")
	writes := len(r.fake.Writes())
	i.Triaged.IssueType = new("Feature")
	i.apply()
	equal(t, "choices on record", len(i.record.Written.Applied()), 1)
	equal(t, "undone", i.undo(start), " | the assignee, the issue type")
	i.record.Written = wire.Written{}
	i.apply()
	equal(t, "writes", len(r.fake.Writes()), writes)
}

func TestALearnedLabelIsNeverCreated(t *testing.T) {
	i := newRig(t, withTeam).fileTriaged()
	i.Triaged.Families[0].Add = []string{"area/renamed"}
	i.apply()
	i.wantLabels()
}

func TestAnAppKeepsItsLearnedLabelWhenTheRecordIsLost(t *testing.T) {
	i := newRig(t, asApp, withTeam).fileTriaged()
	i.apply("needs-triage")
	i.record.Written, i.Triaged.Families[0].Add = wire.Written{}, nil
	i.apply("bug")
	i.wantLabels("area/cart", "bug")
}

func TestWritesThatGitHubIgnoresAreReportedAndNotRecorded(t *testing.T) {
	r := newRig(t, withTeam)
	r.fake.SetRepo(githubfake.Repo{Name: shop, Labels: []string{"area/cart"}, TriageOnly: true})
	i := r.fileTriaged()
	if err := i.try(); !wire.IsPermanent(err) || !strings.Contains(err.Error(), "push access") {
		t.Errorf("got %v", err)
	}
	i.wantLabels("area/cart")
	if w := i.record.Written; w.Assignee.Name != "" || len(w.IssueTypes) > 0 {
		t.Errorf("the record is %+v", w)
	}
}

func TestTheIssueTypeFollowsTheTypeAndIsNoPersonsChoice(t *testing.T) {
	r := newBusRig(t, withTeam)
	i := r.fileTriaged()
	for _, name := range []string{"Bug", "Feature", "", "Bug"} {
		i.Triaged.IssueType = &name
		i.apply()
		i.wantFields(name, "ada")
	}
	for _, event := range r.poll() {
		if event.Update != nil || event.Origin.FormType != "" {
			t.Errorf("Intake's own issue type came back as %+v, %+v", event.Update, event.Origin)
		}
	}
	form := r.fileTriaged("enhancement")
	form.apply()
	form.wantFields("", "ada")
}

func TestATriagersOtherKindSettlesTheIssue(t *testing.T) {
	r := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.Labels = config.Labels{"bug": "C-bug"} })
	for label, settles := range map[string]bool{
		"kind/documentation": true, "Type: Chore": true, "documentation": true, "C-cleanup": true,
		"T-compiler": false, "area/docs": false, "type-checker": false, "priority/high": false, "regression": false,
	} {
		i := r.file()
		r.fake.Label(shop, i.Place.Number, "triager", label)
		i.apply("needs-triage")
		equal(t, label+" keeps needs-triage off", !slices.Contains(i.now().Labels, "needs-triage"), settles)
		i.apply("C-bug")
		equal(t, label+" keeps a type off", !slices.Contains(i.now().Labels, "C-bug"), settles)
	}
	byForm := r.file("kind/documentation")
	byForm.apply("needs-triage")
	byForm.wantLabels("kind/documentation", "needs-triage")
}
