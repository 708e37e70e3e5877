package linear

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestAnIndexFindsWhatASearchFinds(t *testing.T) {
	const stride = 6
	// Small keys share a cell, and spread ones do not.
	key := rapid.OneOf(rapid.Uint32Range(0, 40), rapid.Just[uint32](math.MaxUint32), rapid.Map(rapid.Uint32Range(0, 200), func(n uint32) uint32 { return Key(1, n) }))
	testkit.Property(t, func(t *rapid.T) {
		held := slices.Compact(slices.Sorted(slices.Values(rapid.SliceOfN(key, 0, 150).Draw(t, "held"))))
		var rows []byte
		for _, k := range held {
			rows = append(le.AppendUint32(rows, k), 0, 0)
		}
		x, asked := NewIndex(rows, stride), append(rapid.SliceOf(key).Draw(t, "asked"), held...)
		for i, got := range x.Rows(nil, asked) {
			if want := max(int32(slices.Index(held, asked[i])*stride), -1); got != want || x.Row(asked[i]) != want {
				t.Fatalf("key %d: Rows gives %d and Row %d, want %d", asked[i], got, x.Row(asked[i]), want)
			}
		}
	})
}
