package text_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/text"
)

func TestPhrasesFindsWhatASearchForEachWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.StringMatching(`[abA é]{1,6}`), 0, 150).Draw(t, "list")
		s := rapid.StringMatching(`[abAB é]{0,30}`).Draw(t, "text")
		phrases, fold := text.NewPhrases(list...), func(s string) string { return s }
		if rapid.Bool().Draw(t, "fold") {
			phrases, fold = text.NewPhrasesFold(list...), strings.ToLower
		}
		var got, want []int
		for n, end := range phrases.All(s) {
			got = append(got, end*len(list)+n)
		}
		for end := range len(s) + 1 {
			for n, phrase := range list {
				if strings.HasSuffix(fold(s)[:end], fold(phrase)) {
					want = append(want, end*len(list)+n)
				}
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) || phrases.In(s) != (len(want) > 0) {
			t.Fatalf("found %v, not %v", got, want)
		}
	})
}
