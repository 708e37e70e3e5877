package router

import (
	"fmt"
	"testing"

	"intake/internal/config"
	"intake/internal/engine/labels"
	"intake/internal/wire"
)

func TestOnlySureAnswersOfAnAppliedFamilyAreWritten(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Item, *config.Policy)
		want   string
	}{
		"applied":    {func(*Item, *config.Policy) {}, "[area/cart] [ada]"},
		"by default": {func(_ *Item, p *config.Policy) { p.Families, p.Assign = nil, config.Suggest }, "[] []"},
		"unsure": {func(i *Item, _ *config.Policy) {
			i.Intake.SuggestedLabels[0].Sure, i.Intake.SuggestedAssignees[0].Sure = false, false
		}, "[] []"},
		"decided":            {func(i *Item, _ *config.Policy) { i.Intake.Labels, i.Assigned = []string{"area/search"}, true }, "[] []"},
		"fallen back":        {func(i *Item, _ *config.Policy) { i.Learned.FallenBack = []string{"area/"} }, "[] [ada]"},
		"no longer reliable": {func(i *Item, _ *config.Policy) { i.Learned.Model.Assignees.Cutoff = 0 }, "[area/cart] []"},
		"a type's label":     {func(_ *Item, p *config.Policy) { p.Labels["bug"] = "area/cart" }, "[] [ada]"},
		"closed":             {func(i *Item, _ *config.Policy) { i.Intake.State = wire.Closed }, "[area/cart] []"},
		"a public secret":    {func(i *Item, _ *config.Policy) { i.Intake.Sensitive = true }, "[] []"},
		"a private secret":   {func(i *Item, _ *config.Policy) { i.Intake.Sensitive, i.Intake.Private = true, true }, "[area/cart] [ada]"},
	} {
		p := planner{Item: Item{
			Intake: &wire.Intake{
				State:              wire.Open,
				SuggestedLabels:    []wire.SuggestedLabel{{Name: "area/cart", Family: "area/", Sure: true}, {Name: "area/search", Family: "area/"}},
				SuggestedAssignees: []wire.SuggestedAssignee{{Name: "ada", Sure: true}, {Name: "bo"}},
			},
			Learned: Learned{Model: &labels.Model{
				Families:  []*labels.Family{{Name: "area/", Kind: labels.Prefixed, Labels: []string{"area/cart", "area/search"}, Cutoff: 0.8}},
				Assignees: &labels.Family{Cutoff: 0.8},
			}},
		}}
		policy := config.Policy{Labels: config.DefaultLabels(), Families: config.Families{"*": config.Apply}, Assign: config.Apply}
		test.change(&p.Item, &policy)
		triaged := p.triaged(policy)
		if got := fmt.Sprint(triaged.Labels(), triaged.Assignees); got != test.want || triaged.IssueType != nil {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
