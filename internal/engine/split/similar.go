package split

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
)

// sameRequirement is the likeness from which a new wording is taken for an edit of an old one.
const sameRequirement = 0.6

// stems are a text's distinct words, sorted. Short ones are mostly grammar, and are left out.
func stems(s string) []string {
	var found []string
	for _, word := range strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(word) > 3 {
			found = append(found, text.Stem(word))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func countShared(a, b []string) (n int) {
	for _, word := range a {
		if _, found := slices.BinarySearch(b, word); found {
			n++
		}
	}
	return n
}

// Reworded pairs new titles with the old ones that they are edits of, the most alike first. It maps a new one's index to an old one's.
func Reworded(old, now []string) map[int]int {
	type pair struct {
		old, now int
		likeness float64
	}
	var pairs []pair
	for i := range old {
		a := stems(old[i])
		for j := range now {
			b := stems(now[j])
			if likeness := 2 * float64(countShared(a, b)) / float64(max(len(a)+len(b), 1)); likeness >= sameRequirement {
				pairs = append(pairs, pair{i, j, likeness})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	matched, taken := map[int]int{}, map[int]bool{}
	for _, p := range pairs {
		if _, has := matched[p.now]; !has && !taken[p.old] {
			matched[p.now], taken[p.old] = p.old, true
		}
	}
	return matched
}
