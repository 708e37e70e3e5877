package github

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"intake/connectors/github/settings"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestAPassing404LosesNoWrite(t *testing.T) {
	for _, app := range []bool{false, true} {
		// The repository vanishes after so many writes, for so many calls.
		for writes := range 4 {
			for _, calls := range []int{1, 2, 0} {
				t.Run(fmt.Sprint(app, writes, calls), func(t *testing.T) {
					r := newRig(t, func(r *rig, cfg *settings.Config) {
						if app {
							asApp(r, cfg)
						}
					})
					vanish := func(githubfake.Call) {
						if len(r.fake.Writes()) == writes {
							r.fake.Inject(githubfake.Fault{Repo: shop, Status: http.StatusNotFound, Times: calls})
						}
					}
					i := r.file()
					i.Create = true
					vanish(githubfake.Call{})
					r.fake.OnWrite(vanish)
					for _, label := range []string{"bug", "enhancement"} {
						if err := i.try(label); err != nil {
							wantLater(t, err)
							r.fake.Heal()
							i.apply(label)
						}
						i.wantLabels(label)
						wantText(t, i.onlyComment().Body, i.Intake.Type.Title(), true)
						i.Intake.Type = wire.Idea
					}
				})
			}
		}
	}
}

func TestAWriteToAMissingRepositoryEndsAsADeadLetter(t *testing.T) {
	i := newRig(t).file()
	i.Place.Number = 9
	wantText(t, wantSkip(t, i.try("bug")), "is gone", true)
	i.Place.Repo, i.Intake.Revision = "acme/missing", time.Now().UnixMilli()
	wantLater(t, i.try("bug"))
	i.Intake.Revision -= 2 * hiddenPatience.Milliseconds()
	equal(t, "permanent", wire.IsPermanent(i.try("bug")), true)
}

func TestIssuesThatAreOffAreNotGone(t *testing.T) {
	r := newRig(t)
	filed := r.file()
	r.fake.SetRepo(githubfake.Repo{Name: shop, IssuesOff: true})
	for _, i := range []*item{r.alert("disk"), filed} {
		err := i.try("bug")
		equal(t, "permanent", wire.IsPermanent(err), true)
		wantText(t, err.Error(), "turn issues on", true)
	}
}

func TestTheTriageRoleAppliesOnlyLabelsThatExist(t *testing.T) {
	r := newRig(t)
	r.fake.SetRepo(githubfake.Repo{Name: shop, TriageOnly: true, Labels: []string{"bug"}})
	r.alert("disk").apply("bug")
	equal(t, "an opened issue's labels", fmt.Sprint(r.fake.Issue(shop, 1).Labels), "[bug]")

	i := r.file()
	i.Create = true
	err := i.try("bug", "urgent")
	equal(t, "permanent", wire.IsPermanent(err), true)
	wantText(t, err.Error(), `lacks the labels ["urgent"], and the token's owner has the Triage role`, true)
	i.wantLabels("bug")
	i.onlyComment()

	failures := slices.DeleteFunc(r.Check(t.Context()), func(f wire.Finding) bool { return f.OK })
	wantText(t, fmt.Sprint(failures), "cannot create these labels: compliance, enhancement", true)
}

func TestOneInstallationsLimitPausesNoOther(t *testing.T) {
	const elsewhere = "other/site"
	r := newBusRig(t, asApp)
	r.fake.Inject(githubfake.Fault{Repo: shop, Writes: true, Times: 1, Status: http.StatusForbidden, Reset: time.Hour})
	wantLater(t, r.file().try("bug"))

	second := rigOn(t, r.fake, r.bus, r.store, asApp)
	wantLater(t, second.file().try("bug"))
	d := r.fake.Open(elsewhere, "reporter", "Title", "")
	place := wire.Place{Connector: connectorName, Repo: elsewhere, Number: d.Number}
	i := second.newItem(wire.Action{Kind: wire.Annotate.On(connectorName), Place: place, Intake: sampleIntake(d.ID)})
	i.apply("bug")
	i.wantLabels("bug")
}

func TestNoWriteFollowsARefusedSave(t *testing.T) {
	r := newRig(t)
	overtaken := errors.New("overtaken")
	filed, opened := r.file(), r.alert("disk")
	filed.Create = true
	for _, step := range []struct {
		item   *item
		labels []string
		kind   wire.Type
	}{
		{filed, nil, wire.Bug}, {filed, []string{"bug"}, wire.Bug}, {filed, nil, wire.Bug}, {filed, nil, wire.Idea},
		{opened, nil, wire.Bug}, {opened, nil, wire.Idea},
	} {
		i, before := step.item, len(r.fake.Writes())
		i.Labels, i.Intake.Type = step.labels, step.kind
		err := r.Apply(t.Context(), &i.Action, &i.record.Written, func() error { return overtaken })
		equal(t, "the error is passed up", errors.Is(err, overtaken), true)
		equal(t, "writes", len(r.fake.Writes()), before)
		i.apply(step.labels...)
		equal(t, "writes once it is saved", len(r.fake.Writes()), before+1)
	}
}

func TestAnotherRepositorysFilesStayOutOfAPublicOne(t *testing.T) {
	const vault = "acme/vault"
	r := newRig(t, func(r *rig, cfg *settings.Config) { *cfg = r.fake.Config(shop, vault) })
	r.fake.SetRepo(githubfake.Repo{Name: shop})
	r.fake.SetRepo(githubfake.Repo{Name: vault, Private: true})
	draftFromVault := func(i *item) *item {
		in := &i.Intake
		in.Project, in.Private, in.Profile = vault, true, "secret"
		in.ScopeHints, in.Owners, in.ACCandidates = []string{"secret.go"}, []string{"@secret"}, []string{"secret.go works"}
		in.Details.Spec, in.Facets = "Change secret.go", map[string]wire.Facet{"area": {Value: new("secret")}}
		in.Duplicates = []wire.Duplicate{{ID: "secret", Likely: true, Private: true}}
		return i
	}
	opened := draftFromVault(r.alert("disk"))
	opened.apply("bug", "area/secret", "from-ops")
	opened.Intake.Count = 2
	opened.apply("bug", "area/secret", "from-ops")
	equal(t, "labels", fmt.Sprint(r.fake.Issue(shop, 1).Labels), "[bug from-ops]")
	wantText(t, r.fake.Issue(shop, 1).Body, "Disk full", true)

	// These two were decided while the issue was private, and follow it to the public repository.
	d := r.fake.Open(vault, "reporter", "Title", "")
	r.fake.Transfer(vault, d.Number, maintainer, shop)
	for _, verb := range []wire.Verb{wire.Annotate, wire.Say} {
		place := wire.Place{Connector: connectorName, Repo: vault, Number: d.Number}
		draftFromVault(r.newItem(wire.Action{Kind: verb.On(connectorName), Place: place, Create: true, Text: "See secret.go", Intake: sampleIntake(d.ID)})).apply()
	}
	equal(t, "comments", len(r.fake.Issue(shop, 2).Comments), 2)
	wantText(t, fmt.Sprint(r.fake.Issues(shop)), "secret", false)

	private := draftFromVault(r.alert("again"))
	private.Place.Repo = vault
	private.apply()
	wantText(t, r.fake.Issue(vault, 2).Body, "secret.go", true)
}
