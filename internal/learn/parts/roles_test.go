package parts

import (
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine/linear"
	"intake/internal/engine/report"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func TestRolesAreJoinedToTheirSentences(t *testing.T) {
	const fault = "The total ignores the coupon."
	issue := Row{ID: "shop#1", Title: "Wrong total", Body: "I love this shop. " + fault, Label: wire.Bug}
	roles := Row{Of: issue.ID, LabelledBy: "model", Roles: map[string]string{fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(fault))): "fault"}}
	texts, err := castRows(report.Builtin(), []Row{roles, issue})
	testkit.Must(t, err)
	if want := []roleTarget{{}, {}, {report.Fault: 1}}; len(texts) != 1 || !slices.Equal(texts[0].targets, want) {
		t.Errorf("got %+v, want the targets %v", texts, want)
	}
	if _, err := TrainRoles(report.Builtin(), []Row{roles}); err == nil || !strings.Contains(err.Error(), issue.ID) {
		t.Errorf("roles without their text: %v", err)
	}
}

// castByOthers gives each issue the roles of a model that learned nothing from its project's owner.
func castByOthers(texts []cast) {
	const roleFolds = 5
	foldOf := func(t cast) int {
		if t.row.byModel() {
			return -1
		}
		owner, _, _ := strings.Cut(t.row.Project, "/")
		return int(linear.Name(owner) % roleFolds)
	}
	for held := range roleFolds {
		roles := fitRoles(slices.DeleteFunc(slices.Clone(texts), func(t cast) bool { return foldOf(t) == held }))
		for _, t := range texts {
			if foldOf(t) == held {
				t.sample.Cast(roles)
			}
		}
	}
}

func TestAccuracyOfRoles(t *testing.T) {
	if os.Getenv("INTAKE_TEST_ACCURACY") == "" {
		t.Skip("trains five models: set INTAKE_TEST_ACCURACY=1")
	}
	texts, err := castRows(report.Builtin(), trainingRows(t))
	testkit.Must(t, err)
	castByOthers(texts)
	// From this probability a draft quotes a sentence after "then".
	const cutoff = 0.55
	for _, role := range []report.Role{report.Wanted, report.Fault} {
		var present, called, right float64
		for _, text := range texts {
			for i, unit := range text.sample.Units {
				if text.row.byModel() || unit.Shape == report.Title || text.targets[i] == (roleTarget{}) {
					continue
				}
				has, isCalled := text.targets[i][role] > 0, unit.Roles[role] >= cutoff
				present, called, right = present+float64(class(has)), called+float64(class(isCalled)), right+float64(class(has && isCalled))
			}
		}
		t.Logf("role %d: precision %.2f, recall %.2f, of %.0f sentences", role, right/called, right/present, present)
		if right < 0.75*called || right < 0.5*present {
			t.Errorf("role %d: want a precision of 0.75 and a recall of 0.5", role)
		}
	}
}
