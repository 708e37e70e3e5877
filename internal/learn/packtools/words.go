// Package packtools helps a pack's author: it checks a pack, proposes more
// examples, finds the intents that get mixed up, and groups unlabelled messages
// into new ones. The same input always gives the same advice.
package packtools

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/rules"
)

// wording is rules/variations.yaml.
type wording struct {
	Openers       []string
	Verbs         []string
	Endings       map[string][]string
	Context       map[string][]string
	Synonyms      [][]string
	Abbreviations map[string]string
	Indirect      map[string][]string
	Samples       map[string][]string
}

var variationRules = yamldoc.Embedded[wording](rules.FS, "variations.yaml")

// words returns a text's words and numbers in lower case.
func words(s string) []string {
	var all []string
	for _, token := range text.AppendTokens(nil, text.Clip(s, detect.MaxTextBytes), detect.MaxTextBytes) {
		if token.Kind != text.Mark {
			all = append(all, strings.ToLower(token.Text))
		}
	}
	return all
}

// plain is the same for two texts that differ only in letter case and punctuation.
func plain(s string) string { return cmp.Or(strings.Join(words(s), " "), s) }

// shares returns, for each word that says something, the share of texts that hold it.
func shares(texts []string) map[string]float64 {
	all := map[string]float64{}
	for _, s := range texts {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(words(s)))) {
			if len(word) > 2 && (word[0] < '0' || word[0] > '9') && !detect.IsCommon(word) {
				all[word] += 1 / float64(len(texts))
			}
		}
	}
	return all
}

// distinctive returns up to n words that are much more common inside than outside, with no two of one stem.
func distinctive(inside, outside map[string]float64, n int) []string {
	lead := func(word string) float64 { return inside[word] - 2*outside[word] }
	ranked := slices.SortedFunc(maps.Keys(inside), func(a, b string) int {
		return cmp.Or(cmp.Compare(lead(b), lead(a)), cmp.Compare(a, b))
	})
	var chosen []string
	for _, word := range ranked {
		sameStem := func(other string) bool { return detect.ShortStem(other) == detect.ShortStem(word) }
		if len(chosen) < n && lead(word) > 0 && !slices.ContainsFunc(chosen, sameStem) {
			chosen = append(chosen, word)
		}
	}
	return chosen
}

func textsOf(examples []pack.Example) []string {
	texts := make([]string, len(examples))
	for i, example := range examples {
		texts[i] = example.Text
	}
	return texts
}
