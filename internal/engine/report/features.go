package report

import (
	"math/bits"
	"slices"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// How many tokens of a unit are read.
const (
	proseTokens = 60
	codeTokens  = 30
)

// Fields keep features apart. Stored models depend on their order.
const (
	fieldProse uint32 = iota + 1
	fieldCode
	fieldOpening
	fieldEnding
	fieldSuffix
	fieldShape
	fieldLength
	fieldTrait
	fieldTitle
	fieldLeadIn
	fieldBefore
	fieldAfter
	fieldHeading
	fieldKind
	fieldPlace
	fieldGuess
	fieldBest
	fieldCount
	fieldCue
	fieldPattern
	fieldStem
)

// traits are what a unit holds that its words do not show.
type traits uint32

const (
	hasVersion traits = 1 << iota
	hasLink
	hasReproLink
	hasImage
	hasCommand
	hasField
	hasInlineCode
	startsLower
	numTraits = iota
)

// Sample is a text as the models see it. Its methods give each model's inputs, for reading and for training alike.
type Sample struct {
	Units []Unit
	// Kind is the item's type. Only bug and idea are evidence.
	Kind   wire.Type
	tokens [][]text.Token
	traits []traits
	cues   []cueSet
	// classes holds the cue of each token of prose.
	classes [][]cue
	// echoes is how much of the title each unit repeats.
	echoes []float32
	// first holds each unit's scores by its own words, once they have been revised.
	first []Scores
	// absence holds each chance that the text lacks a part, once it has been needed.
	absence Scores
}

// NewSample splits a text into units.
func NewSample(doc *text.Doc, kind wire.Type, replies ...string) *Sample {
	units := split(doc, replies)
	s := &Sample{Units: units, Kind: kind, tokens: make([][]text.Token, len(units)), traits: make([]traits, len(units))}
	s.cues, s.classes = make([]cueSet, len(units)), make([][]cue, len(units))
	room := 0
	for i := range units {
		room += min(len(units[i].Text)/4+2, proseTokens)
	}
	all, classes := make([]text.Token, 0, room), make([]cue, 0, room)
	for i := range units {
		start, limit := len(all), proseTokens
		if units[i].Shape == Code {
			limit = codeTokens
		}
		all = text.AppendTokens(all, units[i].Text, limit)
		s.tokens[i] = all[start:len(all):len(all)]
		s.traits[i] = traitsOf(units[i].Text, s.tokens[i])
		if units[i].Shape != Code {
			classes = appendCues(classes[len(classes):], s.tokens[i])
			s.classes[i], s.cues[i] = classes, cuesOf(s.tokens[i], classes)
		}
	}
	s.echoes = s.titleEchoes()
	return s
}

// WithoutHeadings returns the sample as it would be had its author used no template.
func (s *Sample) WithoutHeadings() *Sample {
	bare := *s
	bare.Units = slices.Clone(s.Units)
	for i := range bare.Units {
		bare.Units[i].Heading, bare.Units[i].Announced = "", Other
	}
	return &bare
}

var reproHosts = []string{
	"codesandbox.io", "jsfiddle.net", "codepen.io", "stackblitz.com", "jsbin.com", "gist.github.com", "colab.research",
	"play.", "/play", "godbolt.org", "repl.it", "replit.com", "snack.expo", "repro",
}

func traitsOf(words string, tokens []text.Token) (found traits) {
	set := func(trait traits, holds bool) {
		if holds {
			found |= trait
		}
	}
	for _, token := range tokens {
		switch token.Kind {
		case text.Link:
			found |= hasLink
			set(hasReproLink, text.ContainsAny(token.Text, reproHosts...))
		case text.Mark:
			set(hasInlineCode, token.Text == "`")
		}
	}
	opening := text.Clip(words, maxQuote)
	set(hasVersion, holdsVersion(opening))
	set(hasImage, text.ContainsAny(opening, "![", "<img", "/assets/"))
	set(hasCommand, strings.HasPrefix(opening, "$ ") || found&hasInlineCode != 0 && strings.Contains(opening, " --"))
	set(hasField, isField(opening))
	set(startsLower, opening != "" && text.IsLower(opening[0]))
	return found
}

// holdsVersion spots digits on both sides of a dot.
func holdsVersion(s string) bool {
	for i := 1; i+1 < len(s); i++ {
		if s[i] == '.' && text.IsDigit(s[i-1]) && (text.IsDigit(s[i+1]) || s[i+1] == 'x') {
			return true
		}
	}
	return false
}

func flag(f *linear.Features, field uint32, values ...uint32) {
	key := field
	for _, value := range values {
		key = linear.Key(key, value)
	}
	f.Add(key, 0)
}

// magnitude puts counts in bins that double in width.
func magnitude(n int) uint32 { return uint32(bits.Len(uint(n))) }

// form is a unit's shape, with numbered items apart and a value for no unit at all.
func (s *Sample) form(i int) uint32 {
	switch {
	case i < 0 || i >= len(s.Units):
		return 100
	case s.Units[i].Numbered && s.Units[i].Shape == Item:
		return 101
	}
	return uint32(s.Units[i].Shape)
}

// Words collects the first model's features of unit i: its own words and shape, and little else.
func (s *Sample) Words(i int, f *linear.Features) {
	f.Reset()
	tokens := s.tokens[i]
	if s.Units[i].Shape == Code {
		f.AddWords(fieldCode, tokens, 0)
	} else {
		f.AddWords(fieldProse, tokens, 0)
	}
	f.EndGroup(1)

	s.addPattern(i, f)
	f.EndGroup(0.6)

	s.addOpening(i, f)
	f.EndGroup(0.5)

	// A line that ends in a colon says what the next unit is.
	if i > 0 && strings.HasSuffix(s.Units[i-1].Text, ":") {
		leadIn := s.tokens[i-1]
		f.AddWords(fieldLeadIn, leadIn[max(0, len(leadIn)-8):], 0)
	}
	f.EndGroup(0.5)

	// Stems let "crashed" share what was learned from "crashes".
	if s.Units[i].Shape != Code {
		var buffer [proseTokens]uint32
		for _, stem := range appendStems(buffer[:0], tokens) {
			flag(f, fieldStem, stem)
		}
	}
	f.EndGroup(0.5)

	s.addShape(i, f)
	f.EndFlags(0.2)
}

// addPattern adds the order of a sentence's cues, such as a condition, an action and then a failure.
func (s *Sample) addPattern(i int, f *linear.Features) {
	var last, beforeLast uint32
	for _, c := range s.classes[i] {
		if class := uint32(c); c != noCue {
			flag(f, fieldPattern, last, class)
			flag(f, fieldPattern, beforeLast, last, class)
			last, beforeLast = class, last
		}
	}
}

// addOpening adds how a unit starts and ends, and its words' endings, which show tense and mood.
func (s *Sample) addOpening(i int, f *linear.Features) {
	tokens := s.tokens[i]
	if len(tokens) == 0 {
		return
	}
	key := fieldOpening
	for _, token := range tokens[:min(3, len(tokens))] {
		key = linear.Key(key, token.Hash)
		f.Add(key, 0)
	}
	flag(f, fieldEnding, tokens[len(tokens)-1].Hash)
	for at, token := range tokens[:min(6, len(tokens))] {
		if n := len(token.Text); token.Kind == text.Word && n > 4 {
			flag(f, fieldSuffix, uint32(min(at, 2)), linear.Name(token.Text[n-2:]))
		}
	}
}

func (s *Sample) addShape(i int, f *linear.Features) {
	form := s.form(i)
	flag(f, fieldShape, form)
	s.cues[i].addTo(f)
	flag(f, fieldLength, form, magnitude(len(s.tokens[i])))
	for trait := range uint32(numTraits) {
		if s.traits[i]&(1<<trait) != 0 {
			flag(f, fieldTrait, trait)
			flag(f, fieldTrait, trait, magnitude(len(s.tokens[i])))
		}
	}
}

// titleEchoes gives the share of the title's longer words that each unit of the body repeats, in any form.
func (s *Sample) titleEchoes() []float32 {
	echoes := make([]float32, len(s.Units))
	if len(s.Units) == 0 || s.Units[0].Shape != Title {
		return echoes
	}
	title := appendStems(nil, s.tokens[0])
	var stems []uint32
	for i := 1; i < len(s.Units); i++ {
		stems = appendStems(stems[:0], s.tokens[i])
		for _, stem := range title {
			if slices.Contains(stems, stem) {
				echoes[i] += 1 / float32(len(title))
			}
		}
	}
	return echoes
}

// appendStems appends the first four letters of each word that has as many.
func appendStems(stems []uint32, tokens []text.Token) []uint32 {
	for _, token := range tokens {
		if w := token.Text; token.Kind == text.Word && len(w) >= 4 {
			stems = append(stems, uint32(w[0])<<24|uint32(w[1])<<16|uint32(w[2])<<8|uint32(w[3])|0x20202020)
		}
	}
	return stems
}
