package engine_test

import (
	"testing"

	"intake/internal/engine"
	"intake/internal/wire"
)

func TestOnlyASettledIssueThatMayBeNamedAnswersAQuestion(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*wire.Intake, *wire.Duplicate)
		want int
	}{
		"closed as completed": {func(*wire.Intake, *wire.Duplicate) {}, 2},
		"for a bug":           {func(in *wire.Intake, _ *wire.Duplicate) { in.Type = wire.Bug }, 1},
		"open":                {func(_ *wire.Intake, d *wire.Duplicate) { d.State = wire.Open }, 1},
		"not planned":         {func(_ *wire.Intake, d *wire.Duplicate) { d.Resolution = wire.NotPlanned }, 1},
		"unlikely":            {func(_ *wire.Intake, d *wire.Duplicate) { d.Likely = false }, 1},
		"about security":      {func(_ *wire.Intake, d *wire.Duplicate) { d.Sensitive = true }, 1},
		"in another project":  {func(_ *wire.Intake, d *wire.Duplicate) { d.Project = "acme/vault" }, 1},
	} {
		in := wire.Intake{Project: "acme/shop", Verdict: wire.Verdict{Type: wire.Question, Sure: true}, Answers: []wire.Answer{{Path: "README.md"}, {Title: "stale"}}}
		earlier := wire.Duplicate{Project: "acme/shop", Title: "Refunds?", State: wire.Closed, Resolution: wire.Completed, Likely: true}
		c.edit(&in, &earlier)
		engine.SetDuplicates(&in, []wire.Duplicate{earlier})
		if len(in.Answers) != c.want || in.Answers[0].Path == "" || c.want == 2 && in.Answers[1].Title != earlier.Title {
			t.Errorf("%s: %+v", name, in.Answers)
		}
	}
}
