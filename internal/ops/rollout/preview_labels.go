package rollout

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/labels"
	"intake/internal/learn"
	"intake/internal/wire"
	"intake/router"
)

// Learn adds what the history teaches of the repository's own labels and assignees, and the settings that its figures support.
func (p *Preview) Learn(ctx context.Context, cfg *config.Config, history []connector.Issue) (err error) {
	oldestFirst := slices.SortedStableFunc(slices.Values(history), func(a, b connector.Issue) int {
		return cmp.Compare(a.Event.Origin.Place.Number, b.Event.Origin.Place.Number)
	})
	var rows []labels.Row
	for _, issue := range oldestFirst {
		if event := &issue.Event; event.Origin.Issue != nil && !router.Ignores(cfg, event) {
			facts := event.Origin.Issue
			rows = append(rows, labels.Row{Title: event.Title, Body: event.Body, CreatedAt: facts.CreatedAt, Labels: event.Labels, Assignees: facts.Assignees})
		}
	}
	if p.Learned, err = labels.Train(rows, labels.Options{Precision: cfg.Classify.Precision, Context: ctx}); err != nil {
		return err
	}
	typeLabels := config.DefaultLabels()
	typeLabels.Override(p.Labels)
	p.Families, p.Assign = config.Families{}, config.Suggest
	for _, f := range p.Learned.Families {
		// The type already decides these.
		isType := f.Has(typeLabels[string(wire.Bug)]) ||
			f.Kind == labels.YesOrNo && slices.ContainsFunc(slices.Collect(maps.Values(typeLabels)), f.Has)
		if p.Learned.Proves(f) && !isType {
			p.Families[f.Name] = config.Apply
		}
	}
	if p.Learned.Proves(p.Learned.Assignees) {
		p.Assign = config.Apply
	}
	return nil
}

func (p *Preview) reportFamilies(w io.Writer) error {
	switch m := p.Learned; {
	case m == nil:
		return nil
	case m.Rows < labels.MinRows:
		fmt.Fprintf(w, "\nLearning the repository's other labels takes %d issues or more.\n", labels.MinRows)
		return nil
	case m.IsEmpty():
		fmt.Fprintf(w, "\nNo label of these %d issues is used enough to learn.\n", m.Rows)
		return nil
	default:
		fmt.Fprintf(w, "\nThe team's own labels, learned from %d older issues and tried on the newest %d:\n", m.Rows-m.Tested, m.Tested)
		return learn.WriteFamilies(w, m)
	}
}
