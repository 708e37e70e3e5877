package github

import (
	"testing"
	"time"

	"intake/internal/wire"
)

// A later revision's record takes the place of the one that the chooser is shown, so it must tell the same.
func TestEveryRevisionReportsALabelThatOutranTheChoice(t *testing.T) {
	i := newRig(t).commented()
	i.Overrules = i.now().UpdatedAt.Add(-time.Minute)
	i.fake.Label(shop, i.Place.Number, maintainer, "question")
	i.Intake.Type, i.Intake.DecidedBy = wire.Idea, wire.ByPerson
	for _, i.Requested = range []bool{true, false} {
		wantText(t, wantSkip(t, i.try("enhancement")), `labelled it "question"`, true)
		i.wantLabels("question")
	}
}
