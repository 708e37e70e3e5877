package text_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/text"
)

func TestATableAnswersAsAMapDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var table text.Table[int]
		counts := map[uint64]int{}
		for _, key := range rapid.SliceOfN(rapid.Uint64Max(1<<63), 0, 300).Draw(t, "keys") {
			if got := table.Get(key); (got == nil) != (counts[key] == 0) || got != nil && *got != counts[key] {
				t.Fatalf("%d is not there %d times", key, counts[key])
			}
			*table.Put(key)++
			counts[key]++
		}
		if values := slices.Collect(table.Values()); len(values) != len(counts) {
			t.Fatalf("%d values for %d keys", len(values), len(counts))
		}
	})
}
