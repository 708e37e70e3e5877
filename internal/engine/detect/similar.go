package detect

import (
	"context"
	"slices"
	"sync"

	"intake/internal/text"
)

// Similarities returns the cosine of every two texts: by meaning, or by their rare words if encoder is nil.
func Similarities(ctx context.Context, texts []string, encoder Encoder) ([][]float32, error) {
	cosine := wordCosines(texts)
	if encoder != nil {
		vectors, err := encoder.EmbedAll(ctx, texts)
		if err != nil {
			return nil, err
		}
		cosine = func(a, b int) (dot float32) {
			for i, x := range vectors[a] {
				dot += x * vectors[b][i]
			}
			return dot
		}
	}
	all := make([][]float32, len(texts))
	for a := range all {
		all[a] = make([]float32, len(texts))
		for b := range a {
			all[a][b] = cosine(a, b)
			all[b][a] = all[a][b]
		}
	}
	return all, ctx.Err()
}

// wordCosines is quickest when called with the same a many times in a row.
func wordCosines(texts []string) func(a, b int) float32 {
	var samples []sample
	for _, s := range slices.Concat(texts, language().OffTopic) {
		samples = append(samples, sample{text: s})
	}
	index := newWordIndex(samples)
	var q *query
	current := -1
	return func(a, b int) float32 {
		if a != current {
			q, current = index.query(q, text.AppendTokens(nil, texts[a], maxTokens)), a
		}
		return index.compare(q, []int{b}).nearest
	}
}

// Memoize returns an encoder that keeps the vectors of EmbedAll, for learning
// from the same examples many times. It returns nil for nil.
func Memoize(encoder Encoder) Encoder {
	if encoder == nil {
		return nil
	}
	return &memoized{Encoder: encoder}
}

type memoized struct {
	Encoder
	vectors sync.Map
}

func (r *memoized) Embed(s string) ([]float32, error) {
	if vector, ok := r.vectors.Load(s); ok {
		return vector.([]float32), nil
	}
	return r.Encoder.Embed(s)
}

func (r *memoized) EmbedAll(ctx context.Context, texts []string) ([][]float32, error) {
	fresh := slices.DeleteFunc(slices.Clone(texts), func(s string) bool {
		_, known := r.vectors.Load(s)
		return known
	})
	vectors, err := r.Encoder.EmbedAll(ctx, fresh)
	if err != nil {
		return nil, err
	}
	for i, s := range fresh {
		r.vectors.Store(s, vectors[i])
	}
	vectors = make([][]float32, len(texts))
	for i, s := range texts {
		vectors[i], _ = r.Embed(s)
	}
	return vectors, nil
}
