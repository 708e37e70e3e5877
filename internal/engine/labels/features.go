package labels

import (
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

const (
	maxTitleTokens = 60
	maxBodyTokens  = 600
	maxBodyBytes   = 8 << 10
	// openingTokens of a title often name the part of the product, as in "cmd/go: …".
	openingTokens = 6
)

var (
	anywhere = linear.Name("anywhere")
	inTitle  = linear.Name("title")
	opening  = linear.Name("opening")
	letters  = linear.Name("letters")
	pairs    = linear.Name("pairs")
)

// sample is an issue's text as the model reads it. A feature's origin is its place in tokens.
type sample struct {
	features *linear.Features
	tokens   []text.Token
	// titleEnd is where the body starts in tokens.
	titleEnd int
	// title and body hold the stems of their words, and of the parts of their identifiers.
	title, body stems
}

func newSample() *sample { return &sample{features: &linear.Features{}} }

// samples are for Suggest, which keeps none.
var samples = sync.Pool{New: func() any { return newSample() }}

func read(title, body string) *sample { return newSample().read(title, body) }

// read replaces the sample's text. It weighs the groups of features as suited the public histories.
func (s *sample) read(title, body string) *sample {
	s.features.Reset()
	s.tokens = text.AppendTokens(s.tokens[:0], title, maxTitleTokens)
	s.titleEnd = len(s.tokens)
	s.tokens = text.AppendTokens(s.tokens, text.Clip(body, maxBodyBytes), maxBodyTokens)
	head, rest, f := s.tokens[:s.titleEnd], s.tokens[s.titleEnd:], s.features

	s.title = addStems(f, inTitle, head, 0)
	f.AddWords(inTitle, head, 0)
	f.EndGroup(1.1)
	start := opening
	for i, token := range head[:min(len(head), openingTokens)] {
		start = linear.Key(start, token.Hash)
		f.Add(start, i)
	}
	f.EndGroup(0.7)
	f.AddLetters(letters, head, 0, 3, 5)
	f.EndGroup(1)
	addStems(f, anywhere, head, 0)
	s.body = addStems(f, anywhere, rest, s.titleEnd)
	f.EndGroup(1)
	for i := 1; i < len(rest); i++ {
		f.Add(linear.Key(linear.Key(pairs, rest[i-1].Hash), rest[i].Hash), s.titleEnd+i)
	}
	f.EndGroup(0.7)
	return s
}

// stems are hashes, in the order of the text.
type stems []uint32

func stemOf(word string) uint32 { return linear.Name(text.Stem(strings.ToLower(word))) }

// addStems adds each word and, for an identifier such as TableView, each part.
func addStems(f *linear.Features, field uint32, tokens []text.Token, first int) stems {
	found := make(stems, 0, len(tokens))
	for i, token := range tokens {
		if token.Kind != text.Word {
			continue
		}
		add := func(word string) {
			found = append(found, stemOf(word))
			f.Add(linear.Key(field, found[len(found)-1]), first+i)
		}
		add(token.Text)
		for part, rest := text.CutPart(token.Text); part != "" && part != token.Text; part, rest = text.CutPart(rest) {
			add(part)
		}
	}
	return found
}

// namesOf gives the stems of each label's name, without the family's prefix. People have none.
func namesOf(f *Family) []stems {
	names := make([]stems, len(f.Labels))
	if f.Kind == People {
		return names
	}
	for i, label := range f.Labels {
		if f.Kind == Prefixed {
			label = label[min(len(label), len(strings.TrimSpace(f.Name))):]
		}
		for _, token := range text.AppendTokens(nil, label, maxTitleTokens) {
			if token.Kind == text.Word {
				names[i] = append(names[i], stemOf(token.Text))
			}
		}
	}
	return names
}

// share is how much of a name the text holds.
func (s stems) share(name stems) float32 {
	var held float32
	for _, stem := range name {
		if slices.Contains(s, stem) {
			held++
		}
	}
	return held / float32(max(len(name), 1))
}
