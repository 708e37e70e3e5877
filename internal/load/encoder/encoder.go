// Package encoder turns text into sentence vectors with all-MiniLM-L6-v2 on
// ONNX Runtime.
//
// The runtime is a C library, so only a build with the tag "encoder" can open
// an Encoder; in any other, Open says how to get one. An Encoder is safe for
// concurrent use, and reads at most the first 256 word pieces of a text.
package encoder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Size is the length of a vector.
const Size = 384

// network is the loaded model.
type network interface {
	// run takes texts of equal length, end to end. It returns Size numbers per piece for the last layer, then for each inner one.
	run(pieces []int64, texts int) ([][]float32, error)
	close() error
}

// Encoder is an open model.
type Encoder struct {
	id       string
	tokenize func(text string) []int64

	mu      sync.RWMutex
	network network // nil once closed
}

// Open loads the model in dir, which PullModel filled or which is a Hugging Face snapshot.
func Open(dir string) (*Encoder, error) {
	e, err := load(dir)
	if err != nil {
		return nil, err
	}
	// Another model may load and still be of no use.
	if _, err := e.Embed("hello"); err != nil {
		return nil, errors.Join(fmt.Errorf("the model in %s does not run: %w", dir, err), e.Close())
	}
	return e, nil
}

// ID differs between models, so that a cache of vectors can tell them apart.
func (e *Encoder) ID() string { return e.id }

// Embed returns the mean of the text's word-piece vectors, at unit length.
func (e *Encoder) Embed(text string) ([]float32, error) {
	vectors, err := e.embed(e.tokenize(text), 1)
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// Describe returns Embed's vector followed by those of the inner layers. The last layer
// is trained to tell what a text is about; the inner ones keep more of how it is said.
func (e *Encoder) Describe(text string) ([]float32, error) {
	layers, err := e.run(e.tokenize(text), 1)
	if err != nil {
		return nil, err
	}
	vector := make([]float32, 0, len(layers)*Size)
	for _, states := range layers {
		vector = append(vector, pool(states)...)
	}
	return vector, nil
}

// EmbedAll is Embed for many texts, in batches and on every core.
func (e *Encoder) EmbedAll(ctx context.Context, texts []string) ([][]float32, error) {
	const piecesPerBatch = 512
	pieces := make([][]int64, len(texts))
	byLength := map[int][]int{} // texts of one length need no padding
	for i, text := range texts {
		pieces[i] = e.tokenize(text)
		byLength[len(pieces[i])] = append(byLength[len(pieces[i])], i)
	}
	vectors := make([][]float32, len(texts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for length, places := range byLength {
		for batch := range slices.Chunk(places, piecesPerBatch/length) {
			group.Go(func() error {
				if err := ctx.Err(); err != nil {
					return err
				}
				var joined []int64
				for _, i := range batch {
					joined = append(joined, pieces[i]...)
				}
				embedded, err := e.embed(joined, len(batch))
				for j, vector := range embedded {
					vectors[batch[j]] = vector
				}
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return vectors, nil
}

func (e *Encoder) run(pieces []int64, texts int) ([][]float32, error) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	if e.network == nil {
		return nil, errors.New("the encoder is closed")
	}
	return e.network.run(pieces, texts)
}

func (e *Encoder) embed(pieces []int64, texts int) ([][]float32, error) {
	layers, err := e.run(pieces, texts)
	if err != nil {
		return nil, err
	}
	var vectors [][]float32
	for text := range slices.Chunk(layers[0], len(layers[0])/texts) {
		vectors = append(vectors, pool(text))
	}
	return vectors, nil
}

func pool(states []float32) []float32 {
	vector := make([]float32, Size)
	for piece := range slices.Chunk(states, Size) {
		for i, x := range piece {
			vector[i] += x
		}
	}
	squares := 1e-12
	for _, x := range vector {
		squares += float64(x * x)
	}
	scale := float32(1 / math.Sqrt(squares))
	for i := range vector {
		vector[i] *= scale
	}
	return vector
}

// Close frees the model, after the calls in progress. It does nothing to a nil or closed Encoder.
func (e *Encoder) Close() error {
	if e == nil {
		return nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	open := e.network
	if e.network = nil; open == nil {
		return nil
	}
	return open.close()
}
