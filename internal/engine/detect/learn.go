package detect

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/engine/pack"
	"intake/internal/text"
)

const (
	// maxTokens is how much of an example or a text the model reads.
	maxTokens = 64
	// maxCells bounds examples × intents, which decides the time and memory that training takes.
	maxCells = 20_000_000
)

// sample is one example. Its class is an intent's place, or the number of intents for off-topic text.
type sample struct {
	text  string
	class int
	// general marks Intake's own off-topic text, as opposed to the pack's.
	general bool
}

// learned is the model trained on a pack's examples.
type learned struct {
	samples       []sample
	byClass       [][]int // places in samples
	index         *wordIndex
	intentOverlap float32
	encoder       Encoder
	fitted
	scratch sync.Pool
}

// fitted is the part that is slow to make, and so is cached.
type fitted struct {
	words *linear.Linear
	// These two are nil without an encoder.
	meaning *linear.Linear
	vectors []byte // int8, the samples one after another
}

// learn returns nil for a pack without examples.
func learn(ctx context.Context, p *pack.Pack, config Config) (*learned, error) {
	samples := samplesOf(p)
	if samples == nil {
		return nil, nil
	}
	if len(samples)*len(p.Intents) > maxCells {
		return nil, fmt.Errorf("%d examples times %d intents is past the limit of %d; split the pack", len(samples), len(p.Intents), maxCells)
	}
	l := &learned{samples: samples, byClass: make([][]int, len(p.Intents)+1), index: newWordIndex(samples), encoder: config.Encoder}
	for i, sample := range samples {
		if !sample.general || !l.covers(sample.text) {
			l.byClass[sample.class] = append(l.byClass[sample.class], i)
		}
	}
	l.intentOverlap = l.index.intentOverlap(l.byClass[:len(p.Intents)])
	return l, l.fitCached(ctx, p, config.Cache)
}

func samplesOf(p *pack.Pack) []sample {
	if !slices.ContainsFunc(p.Intents, func(intent pack.Intent) bool { return len(intent.Examples) > 0 }) {
		return nil
	}
	var samples []sample
	for class, intent := range p.Intents {
		for _, example := range intent.Examples {
			samples = append(samples, sample{text: text.Clip(example.Text, MaxTextBytes), class: class})
		}
		for _, pattern := range intent.Patterns {
			if !pattern.Regex && pattern.Weight >= pack.StrongWeight {
				samples = append(samples, sample{text: pattern.Text, class: class})
			}
		}
	}
	for _, example := range p.OffTopic {
		samples = append(samples, sample{text: text.Clip(example.Text, MaxTextBytes), class: len(p.Intents)})
	}
	for _, s := range language().OffTopic {
		samples = append(samples, sample{text: s, class: len(p.Intents), general: true})
	}
	return samples
}

// covers reports whether the pack has an example so like s that s can't stand for off-topic text.
func (l *learned) covers(s string) bool {
	q := l.index.query(nil, text.AppendTokens(nil, s, maxTokens))
	return slices.ContainsFunc(l.byClass[:len(l.byClass)-1], func(places []int) bool {
		return l.index.compare(q, places).nearest > 0.5
	})
}

var (
	wordField   = linear.Name("word")
	letterField = linear.Name("letters")
	pairField   = linear.Name("pair")
)

// collect finds a text's features: words and neighbouring pairs, runs of letters, and words a little apart.
func collect(f *linear.Features, tokens []text.Token) {
	f.Reset()
	f.AddWords(wordField, tokens, 0)
	f.EndGroup(0.6)
	f.AddLetters(letterField, tokens, 0, 2, 5)
	f.EndGroup(0.7)
	var buffer [maxTokens]uint32
	stems := appendStems(buffer[:0], tokens)
	for i, a := range stems {
		for _, b := range stems[i+1 : min(i+5, len(stems))] {
			f.Add(linear.Key(pairField, linear.Key(min(a, b), max(a, b))), i)
		}
	}
	f.EndGroup(0.4)
}

func (l *learned) fit(ctx context.Context) error {
	vectors, err := l.embedSamples(ctx)
	if err != nil {
		return fmt.Errorf("encoding the examples: %w", err)
	}
	// However few the pack's examples are, general text counts only as much as a few intents.
	general := len(language().OffTopic)
	generalWeight := min(1, 5*float32(len(l.samples)-general)/float32(len(l.byClass)-1)/float32(general))
	var words, meanings []linear.Example
	var f linear.Features
	for class, places := range l.byClass {
		for _, i := range places {
			example := linear.Example{Class: class}
			if l.samples[i].general {
				example.Weight = generalWeight
			}
			if vectors != nil {
				meanings = append(meanings, linear.Example{Class: class, Weight: example.Weight, Dense: vectors[i]})
			}
			collect(&f, text.AppendTokens(nil, l.samples[i].text, maxTokens))
			example.Features = f.Clone()
			words = append(words, example)
		}
	}
	var fits sync.WaitGroup
	if vectors != nil {
		fits.Go(func() {
			l.meaning = linear.Fit(meanings, linear.Options{Classes: len(l.byClass), C: 80, Epochs: 8})
		})
	}
	l.words = linear.Fit(words, linear.Options{Classes: len(l.byClass), C: 60, Epochs: 6})
	fits.Wait()
	return ctx.Err()
}

// vectorScale maps the parts of a unit vector, which stay well below 0.3, to int8.
const vectorScale = 400

func (l *learned) embedSamples(ctx context.Context) ([][]float32, error) {
	if l.encoder == nil {
		return nil, nil
	}
	texts := make([]string, len(l.samples))
	for i, sample := range l.samples {
		texts[i] = text.Clip(sample.text, encodedBytes)
	}
	vectors, err := l.encoder.EmbedAll(ctx, texts)
	for _, vector := range vectors {
		for _, x := range vector {
			l.vectors = append(l.vectors, byte(int8(min(max(math.Round(float64(x)*vectorScale), -127), 127))))
		}
	}
	return vectors, err
}
