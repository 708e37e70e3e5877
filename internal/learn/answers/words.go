// Package answers makes and measures the two models that find a question's answer in the docs.
package answers

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"intake/internal/engine/answer"
	"intake/internal/text"
)

const (
	maxWords = 12000
	// minTexts is how many texts must have a word for it to get a vector.
	minTexts = 4
)

// An Embedder gives each text's vector.
type Embedder interface {
	EmbedAll(context.Context, []string) ([][]float32, error)
}

// Distil makes the word table from the commonest stems of texts. A word's vector starts as the encoder's
// for the word alone, and is then moved so that the sum over each of the sentences comes near the encoder's for that.
func Distil(ctx context.Context, encoder Embedder, texts, sentences []string) ([]answer.Word, error) {
	words, forms := vocabulary(texts)
	if len(words) == 0 || len(sentences) == 0 {
		return nil, errors.New("there is too little text to learn words from")
	}
	vectors, err := encoder.EmbedAll(ctx, slices.Concat(forms, sentences))
	if err != nil {
		return nil, err
	}
	alone, targets := vectors[:len(words)], vectors[len(words):]
	centre(alone)
	centre(targets)
	components := principalComponents(vectors, answer.Dimensions)
	for i, vector := range vectors {
		vectors[i] = make([]float32, len(components))
		for d, component := range components {
			vectors[i][d] = dot(vector, component)
		}
		normalise(vectors[i])
	}
	fitToSentences(alone, usesOf(words, sentences), targets)
	for i := range words {
		normalise(alone[i])
		copy(words[i].Vector[:], alone[i])
	}
	return words, nil
}

// A use is a word's part in a sentence.
type use struct {
	sentence int
	weight   float32
}

func usesOf(words []answer.Word, sentences []string) [][]use {
	rows := map[string]int{}
	for i, word := range words {
		rows[word.Stem] = i
	}
	uses := make([][]use, len(words))
	for i, sentence := range sentences {
		var used []int
		var total float64
		answer.EachWord(sentence, func(word string) {
			if row, known := rows[text.Stem(word)]; known && !slices.Contains(used, row) {
				used, total = append(used, row), total+words[row].Rarity
			}
		})
		for _, row := range used {
			uses[row] = append(uses[row], use{i, float32(math.Sqrt(words[row].Rarity / total))})
		}
	}
	return uses
}

// fitToSentences is ridge regression towards the vectors as they start, a word at a time. It uses up targets.
func fitToSentences(vectors [][]float32, uses [][]use, targets [][]float32) {
	// A sum of related words is longer than a unit, so the targets are too.
	const rounds, penalty, targetLength = 3, 0.7, 1.7
	residuals := targets
	for _, residual := range residuals {
		addScaled(residual, residual, targetLength-1)
	}
	moved := make([][]float32, len(vectors))
	for word, vector := range vectors {
		moved[word] = make([]float32, len(vector))
		for _, u := range uses[word] {
			addScaled(residuals[u.sentence], vector, -u.weight)
		}
	}
	for range rounds {
		for word, vector := range vectors {
			gradient, curvature := make([]float32, len(vector)), float32(penalty)
			addScaled(gradient, moved[word], -penalty)
			for _, u := range uses[word] {
				addScaled(gradient, residuals[u.sentence], u.weight)
				curvature += u.weight * u.weight
			}
			addScaled(vector, gradient, 1/curvature)
			addScaled(moved[word], gradient, 1/curvature)
			for _, u := range uses[word] {
				addScaled(residuals[u.sentence], gradient, -u.weight/curvature)
			}
		}
	}
}

func vocabulary(texts []string) (words []answer.Word, forms []string) {
	textsWith, uses := map[string]int{}, map[string]int{}
	for _, s := range texts {
		stems := map[string]bool{}
		answer.EachWord(s, func(word string) {
			if stem := text.Stem(word); !stems[stem] && isPlainWord(word) {
				stems[stem] = true
				textsWith[stem]++
				uses[word]++
			}
		})
	}
	usual := map[string]string{}
	for _, word := range commonestFirst(uses) {
		stem := text.Stem(word)
		usual[stem] = cmp.Or(usual[stem], word)
	}
	for _, stem := range commonestFirst(textsWith) {
		if textsWith[stem] >= minTexts && len(words) < maxWords {
			words = append(words, answer.Word{Stem: stem, Rarity: math.Log(float64(len(texts)) / float64(textsWith[stem]))})
			forms = append(forms, usual[stem])
		}
	}
	return words, forms
}

// isPlainWord admits small letters with a few digits, such as s3 and 404, and no compound names.
func isPlainWord(word string) bool {
	const longest, longestWithDigits = 16, 4
	if text.HasDigit(word) && len(word) > longestWithDigits {
		return false
	}
	return len(word) <= longest && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func centre(vectors [][]float32) {
	mean := make([]float32, len(vectors[0]))
	for _, vector := range vectors {
		addScaled(mean, vector, 1/float32(len(vectors)))
	}
	for _, vector := range vectors {
		addScaled(vector, mean, -1)
	}
}

// principalComponents finds the n directions in which centred vectors vary most, by orthogonal iteration.
func principalComponents(vectors [][]float32, n int) [][]float32 {
	const rounds = 30
	size := len(vectors[0])
	covariance := make([][]float32, size)
	for d := range covariance {
		covariance[d] = make([]float32, size)
	}
	for _, vector := range vectors {
		for d, value := range vector {
			addScaled(covariance[d], vector, value)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	components := make([][]float32, n)
	for i := range components {
		for range size {
			components[i] = append(components[i], float32(random.NormFloat64()))
		}
	}
	for range rounds {
		for i, component := range components {
			next := make([]float32, size)
			for d, row := range covariance {
				next[d] = dot(row, component)
			}
			for _, earlier := range components[:i] {
				addScaled(next, earlier, -dot(next, earlier))
			}
			normalise(next)
			components[i] = next
		}
	}
	return components
}

func dot(a, b []float32) (sum float32) {
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}

func addScaled(dst, src []float32, factor float32) {
	for i, value := range src {
		dst[i] += factor * value
	}
}

func normalise(vector []float32) {
	length := max(float32(math.Sqrt(float64(dot(vector, vector)))), math.SmallestNonzeroFloat32)
	for i := range vector {
		vector[i] /= length
	}
}
