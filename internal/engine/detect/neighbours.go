package detect

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// wordIndex compares a text with examples by the rare words that they share.
type wordIndex struct {
	ids      map[uint32]int32 // by stem
	rarity   []float32        // by id, squared
	unknown  float32
	examples [][]int32 // the ids of each sample's stems
	lengths  []float32
}

// appendStems appends a hash of each word that is the same for its common inflections.
func appendStems(stems []uint32, tokens []text.Token) []uint32 {
	for _, token := range tokens {
		switch token.Kind {
		case text.Word:
			stems = append(stems, linear.Name(ShortStem(token.Text)))
		case text.Number, text.Link:
			stems = append(stems, token.Hash)
		}
	}
	return stems
}

// ShortStem returns the first letters of a word's stem, in lower case.
func ShortStem(word string) string {
	word = text.TrimEndings(strings.ToLower(word))
	letters := 0
	for i, r := range word {
		if letters >= 6 {
			return word[:i]
		}
		// A Korean word is mostly a stem of two syllables and its endings.
		if letters++; r > unicode.MaxLatin1 && unicode.Is(unicode.Hangul, r) {
			letters += 2
		}
	}
	return word
}

func newWordIndex(samples []sample) *wordIndex {
	x := &wordIndex{ids: map[uint32]int32{}, examples: make([][]int32, len(samples)), lengths: make([]float32, len(samples))}
	var tokens []text.Token
	var stems []uint32
	var counts []int
	for i, sample := range samples {
		tokens = text.AppendTokens(tokens[:0], sample.text, maxTokens)
		stems = appendStems(stems[:0], tokens)
		slices.Sort(stems)
		for _, stem := range slices.Compact(stems) {
			id, ok := x.ids[stem]
			if !ok {
				id = int32(len(counts))
				x.ids[stem], counts = id, append(counts, 0)
			}
			counts[id]++
			x.examples[i] = append(x.examples[i], id)
		}
	}
	// A word that a small pack's own examples repeat is a key word, not a common one.
	rarity := func(count int) float32 {
		r := math.Log(float64(len(samples)+1) / float64(max(count, 4)))
		return float32(r * r)
	}
	x.unknown = rarity(0)
	for _, count := range counts {
		x.rarity = append(x.rarity, rarity(count))
	}
	// A few examples can't show that "where is my" is common and "parcel" is not.
	for stem := range commonStems() {
		id, ok := x.ids[stem]
		if !ok {
			id = int32(len(x.rarity))
			x.ids[stem], x.rarity = id, append(x.rarity, x.unknown)
		}
		x.rarity[id] = min(x.rarity[id], x.unknown/10)
	}
	for i, ids := range x.examples {
		for _, id := range ids {
			x.lengths[i] += x.rarity[id]
		}
	}
	return x
}

// query is a text's distinct stems.
type query struct {
	places []uint8 // by id: 1 + the stem's place in ids, or 0
	ids    []int32 // those that the index knows; at most maxTokens
	length float32
}

// query reuses the memory of q, which may be nil.
func (x *wordIndex) query(q *query, tokens []text.Token) *query {
	if q == nil {
		q = &query{places: make([]uint8, len(x.rarity))}
	}
	for _, id := range q.ids {
		q.places[id] = 0
	}
	q.ids, q.length = q.ids[:0], 0
	var buffer [maxTokens]uint32
	for _, stem := range appendStems(buffer[:0], tokens) {
		if id, ok := x.ids[stem]; !ok {
			q.length += x.unknown
		} else if q.places[id] == 0 {
			q.ids, q.length = append(q.ids, id), q.length+x.rarity[id]
			q.places[id] = uint8(len(q.ids))
		}
	}
	return q
}

// similarity is how a text compares with one class's examples.
type similarity struct {
	nearest float32 // the cosine with the nearest example
	example int     // its place in the samples
	covered float32 // the share of the text's words, by rarity, that any of them holds
}

func (x *wordIndex) compare(q *query, samples []int) similarity {
	var l similarity
	var seen uint64
	for _, i := range samples {
		var shared float32
		for _, id := range x.examples[i] {
			if place := q.places[id]; place != 0 {
				shared, seen = shared+x.rarity[id], seen|1<<(place-1)
			}
		}
		if shared*shared > l.nearest*l.nearest*q.length*x.lengths[i] {
			l.nearest, l.example = shared/float32(math.Sqrt(float64(q.length*x.lengths[i]))), i
		}
	}
	for place, id := range q.ids {
		if seen&(1<<place) != 0 {
			l.covered += x.rarity[id] / q.length
		}
	}
	return l
}

// vectorSimilarity returns the cosine of vector with the nearest of the samples, and its mean over the nearest three.
func (l *learned) vectorSimilarity(vector []float32, samples []int) (nearest, near float32) {
	if len(samples) == 0 {
		return 0, 0
	}
	cosines := make([]float32, len(samples))
	for n, i := range samples {
		var dot float32
		for j, x := range l.vectors[i*len(vector):][:len(vector)] {
			dot += vector[j] * float32(int8(x))
		}
		cosines[n] = dot / vectorScale
	}
	top := best(cosines, 3)
	for _, n := range top {
		near += cosines[n] / float32(len(top))
	}
	return cosines[top[0]], near
}

// intentOverlap is how alike a pack's intents are: the mean cosine between an
// intent's average example and the nearest other intent's. The same margin over
// a rival is worth less where intents differ by a detail.
func (x *wordIndex) intentOverlap(intents [][]int) float32 {
	type entry struct {
		intent int
		value  float32
	}
	byDimension := map[int32][]entry{}
	nearest := make([]float32, len(intents))
	for intent, samples := range intents {
		sum := map[int32]float32{}
		for _, sample := range samples {
			for _, id := range x.examples[sample] {
				sum[id] += float32(math.Sqrt(float64(x.rarity[id] / x.lengths[sample])))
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
