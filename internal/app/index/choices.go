package index

import (
	"context"
	"maps"
	"slices"
	"strings"
)

// Count is how many items have a value.
type Count struct {
	Name  string `json:"name"`
	Items int    `json:"items"`
}

// Choices are the values that a filter can take, each list in the order of the alphabet.
type Choices struct {
	Projects []Count `json:"projects"`
	Sources  []Count `json:"sources"`
	Labels   []Count `json:"labels"`
}

// Choices counts the projects, sources and labels of the items that match.
func (x *Index) Choices(ctx context.Context, q Query) (Choices, error) {
	projects, sources, labels := tally{}, tally{}, tally{}
	err := x.Each(ctx, q, func(row *Row) {
		projects[row.Project]++
		sources[row.Source]++
		for _, label := range row.Labels {
			labels[label]++
		}
	})
	return Choices{projects.counts(strings.ToLower), sources.counts(strings.Clone), labels.counts(strings.ToLower)}, err
}

type tally map[string]int

// counts joins the names that a filter takes for the same.
func (t tally) counts(key func(string) string) []Count {
	delete(t, "")
	joined := map[string]Count{}
	for _, name := range slices.Sorted(maps.Keys(t)) {
		joined[key(name)] = Count{name, joined[key(name)].Items + t[name]}
	}
	counts := make([]Count, 0, len(joined))
	for _, name := range slices.Sorted(maps.Keys(joined)) {
		counts = append(counts, joined[name])
	}
	return counts
}
