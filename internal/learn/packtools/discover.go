package packtools

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/engine/detect"
	"intake/internal/text"
)

// MaxMessages is how many distinct messages Discover compares. If there are more, it takes an even sample.
const MaxMessages = 4000

// The mean similarity below which two groups stay apart.
const (
	apartByWords   = 0.09
	apartByMeaning = 0.42
)

// Discovery is a set of candidate intents.
type Discovery struct {
	Messages  int         `json:"messages"` // those compared
	Intents   []Candidate `json:"intents"`  // the largest first
	Ungrouped int         `json:"ungrouped"`
}

// Candidate is a group of messages that say much the same.
type Candidate struct {
	Intent      string   `json:"intent" yaml:"intent"`
	Description string   `json:"description" yaml:"description"`
	Examples    []string `json:"examples" yaml:"examples"` // the most typical first
}

// Discover groups messages, and names each group of at least the given size after its distinctive words.
func Discover(ctx context.Context, messages []string, encoder detect.Encoder, smallest int) (*Discovery, error) {
	messages = distinct(messages)
	alike, err := detect.Similarities(ctx, messages, encoder)
	if err != nil {
		return nil, err
	}
	apart := float32(apartByWords)
	if encoder != nil {
		apart = apartByMeaning
	}
	groups := cluster(alike, apart)
	slices.SortStableFunc(groups, func(a, b []int) int { return len(b) - len(a) })
	found := &Discovery{Messages: len(messages), Intents: []Candidate{}}
	everywhere, taken := shares(messages), map[string]int{}
	for _, group := range groups {
		if len(group) < smallest {
			found.Ungrouped += len(group)
			continue
		}
		c := Candidate{Examples: typicalFirst(group, alike, messages)}
		inside, outside := shares(c.Examples), map[string]float64{}
		for word, share := range inside {
			outside[word] = (everywhere[word]*float64(len(messages)) - share*float64(len(group))) / float64(max(len(messages)-len(group), 1))
		}
		about := distinctive(inside, outside, 5)
		c.Description = fmt.Sprintf("%d messages about: %s", len(group), cmp.Or(strings.Join(about, ", "), "no one subject"))
		c.Intent = text.Clip(strings.ReplaceAll(strings.Join(append(about, "other", "messages")[:2], "."), "'", ""), 80)
		// A name that ends in .fallback would make the group the pack's fallback.
		if taken[c.Intent]++; taken[c.Intent] > 1 || strings.HasSuffix(c.Intent, ".fallback") {
			c.Intent += fmt.Sprintf("_%d", taken[c.Intent])
		}
		found.Intents = append(found.Intents, c)
	}
	return found, nil
}

// distinct returns the opening of each different message, on one line.
func distinct(messages []string) []string {
	var all []string
	seen := map[string]bool{"": true}
	for _, s := range messages {
		s = text.OneLine(text.Clip(s, 300))
		if key := plain(s); !seen[key] {
			all, seen[key] = append(all, s), true
		}
	}
	sample := make([]string, min(len(all), MaxMessages))
	for i := range sample {
		sample[i] = all[i*len(all)/len(sample)]
	}
	return sample
}

// cluster joins groups while their mean similarity is at least apart. It
// follows chains of nearest neighbours, which takes quadratic time.
func cluster(similarities [][]float32, apart float32) [][]int {
	alike, open := make([][]float32, len(similarities)), make([][]int, len(similarities))
	for i := range open {
		alike[i], open[i] = slices.Clone(similarities[i]), []int{i}
	}
	var closed [][]int
	for start := range open {
		for chain := []int{start}; len(chain) > 0 && open[start] != nil; {
			last := len(chain) - 1
			a, nearest := chain[last], -1
			if last > 0 {
				nearest = chain[last-1]
			}
			for b := range open {
				if b != a && open[b] != nil && (nearest < 0 || alike[a][b] > alike[a][nearest]) {
					nearest = b
				}
			}
			switch {
			case nearest < 0 || alike[a][nearest] < apart:
				closed, open[a], chain = append(closed, open[a]), nil, chain[:last]
			case last > 0 && nearest == chain[last-1]:
				share := float32(len(open[a])) / float32(len(open[a])+len(open[nearest]))
				for b := range open {
					alike[nearest][b] += share * (alike[a][b] - alike[nearest][b])
					alike[b][nearest] = alike[nearest][b]
				}
				open[nearest], open[a], chain = append(open[nearest], open[a]...), nil, chain[:max(last-1, 1)]
			default:
				chain = append(chain, nearest)
			}
		}
	}
	return closed
}

func typicalFirst(group []int, alike [][]float32, messages []string) []string {
	typical := map[int]float32{}
	for _, a := range group {
		for _, b := range group {
			typical[a] += alike[a][b]
		}
	}
	slices.SortStableFunc(group, func(a, b int) int { return cmp.Compare(typical[b], typical[a]) })
	texts := make([]string, len(group))
	for i, member := range group {
		texts[i] = messages[member]
	}
	return texts
}

// WritePack writes the candidates as a pack that can be used as it is.
func (d *Discovery) WritePack(w io.Writer) error {
	if _, err := fmt.Fprintln(w, "# A starter pack: rename the intents, and move or remove the examples that don't belong."); err != nil {
		return err
	}
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	return cmp.Or(encoder.Encode(map[string]any{"intents": d.Intents}), encoder.Close())
}
