package detect

import (
	"maps"
	"math"
	"slices"
)

// crowding is how alike a pack's intents are: the mean cosine between an
// intent's average example and the nearest other intent's. The same lead over
// a rival is worth less where intents differ by a detail.
func (x *wordIndex) crowding(intents [][]int) float32 {
	type entry struct {
		intent int
		value  float32
	}
	byDimension := map[int32][]entry{}
	nearest := make([]float32, len(intents))
	for intent, lessons := range intents {
		sum := map[int32]float32{}
		for _, lesson := range lessons {
			for _, id := range x.examples[lesson] {
				sum[id] += float32(math.Sqrt(float64(x.rarity[id] / x.lengths[lesson])))
			}
		}
		// A fixed order gives the same sums every time.
		dimensions, squares := slices.Sorted(maps.Keys(sum)), float32(1e-9)
		for _, dimension := range dimensions {
			squares += sum[dimension] * sum[dimension]
		}
		cosines := make([]float32, intent)
		for _, dimension := range dimensions {
			value := sum[dimension] / float32(math.Sqrt(float64(squares)))
			for _, earlier := range byDimension[dimension] {
				cosines[earlier.intent] += value * earlier.value
			}
			byDimension[dimension] = append(byDimension[dimension], entry{intent, value})
		}
		for earlier, cosine := range cosines {
			nearest[earlier], nearest[intent] = max(nearest[earlier], cosine), max(nearest[intent], cosine)
		}
	}
	var mean float32
	for _, cosine := range nearest {
		mean += cosine / float32(len(intents))
	}
	return mean
}
