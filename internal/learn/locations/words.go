package locations

import (
	"fmt"
	"slices"
	"strings"

	"intake/internal/engine/code"
	"intake/internal/text"
)

// CommonWords makes an unfitted model that knows how many issues have each common word. The rows need only a project and text.
// A word's share is the median of the projects', so that no project's own words count.
func CommonWords(rows []Row) (*code.Model, error) {
	const leastRows, leastShare, mostTokens = 50, 0.005, 600
	sizes, holders := map[string]int{}, map[string]map[string]int{}
	var tokens []text.Token
	for _, row := range rows {
		sizes[row.Project]++
		var stems []string
		tokens = text.AppendTokens(tokens[:0], row.Title+"\n"+row.Body, mostTokens)
		for _, token := range tokens {
			if token.Kind == text.Word && len(token.Text) > 1 {
				stems = append(stems, text.Stem(strings.ToLower(token.Text)))
			}
		}
		slices.Sort(stems)
		for _, stem := range slices.Compact(stems) {
			if holders[stem] == nil {
				holders[stem] = map[string]int{}
			}
			holders[stem][row.Project]++
		}
	}
	words := map[string]float32{}
	for stem, byProject := range holders {
		var shares []float64
		for project, size := range sizes {
			if size >= leastRows {
				shares = append(shares, float64(byProject[project])/float64(size))
			}
		}
		if len(shares) == 0 {
			return nil, fmt.Errorf("common words take a project with %d rows or more", leastRows)
		}
		if slices.Sort(shares); shares[len(shares)/2] >= leastShare {
			words[stem] = float32(rounded(shares[len(shares)/2]))
		}
	}
	return code.NewModel(words), nil
}
