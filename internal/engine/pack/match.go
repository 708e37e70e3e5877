package pack

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Hit is a place where a pattern matched: text[Start:End].
type Hit struct {
	*Pattern
	Start, End int
}

// Matcher finds a set of patterns in text. It is safe for concurrent use.
type Matcher struct {
	patterns []*Pattern
	keywords trie
	open     []bool // by pattern: the keyword may end inside a word
	regexes  prefilter
}

// NewMatcher indexes patterns.
func NewMatcher(patterns []*Pattern) *Matcher {
	m := &Matcher{patterns: patterns, keywords: newTrie(), open: make([]bool, len(patterns))}
	for i, p := range patterns {
		if p.Regex {
			m.regexes.add(p, int32(i))
			continue
		}
		stem, starred := strings.CutSuffix(p.Text, "*")
		labels := []rune(strings.Join(strings.Fields(strings.Map(fold, stem)), " "))
		if len(labels) == 0 {
			continue
		}
		m.open[i] = starred || !inWord(labels[len(labels)-1])
		m.keywords.add(labels, int32(i))
	}
	return m
}

// Patterns returns what the matcher looks for.
func (m *Matcher) Patterns() []*Pattern { return m.patterns }

// First returns the first place of each pattern that text holds, in the text's order.
func (m *Matcher) First(text string) []Hit {
	return m.find(&search{text: text, found: make([]uint64, len(m.patterns)/64+1)})
}

// All returns every place of every pattern, in the text's order and longest first. Places may overlap.
func (m *Matcher) All(text string) []Hit { return m.find(&search{text: text}) }

// search is the state of one call.
type search struct {
	text  string
	hits  []Hit
	found []uint64 // a bit a pattern; nil when every place is wanted
}

func (s *search) done(pattern int32) bool {
	return s.found != nil && s.found[pattern/64]&(1<<(pattern%64)) != 0
}

func (m *Matcher) note(s *search, pattern int32, start, end int) {
	if s.found != nil {
		s.found[pattern/64] |= 1 << (pattern % 64)
	}
	s.hits = append(s.hits, Hit{m.patterns[pattern], start, end})
}

func (m *Matcher) find(s *search) []Hit {
	if len(m.keywords.ends) > 1 {
		m.findKeywords(s)
	}
	m.findRegexes(s)
	slices.SortStableFunc(s.hits, func(a, b Hit) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return b.End - a.End
	})
	return s.hits
}

func (m *Matcher) findKeywords(s *search) {
	text, within := s.text, false
	for i := 0; i < len(text); {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
		}
		word := inWord(r)
		if r > ' ' && (!within || !word) {
			m.walk(s, i)
		}
		within = word
		for i += size; word && i < len(text) && asciiWord[text[i]]; i++ {
		}
	}
}

// walk notes the keywords that begin at start.
func (m *Matcher) walk(s *search, start int) {
	var node int32
	var last rune
	for i := start; i < len(s.text); {
		r, size := rune(s.text[i]), 1
		if r < utf8.RuneSelf {
			r = rune(asciiFold[r])
		} else {
			r, size = utf8.DecodeRuneInString(s.text[i:])
			r = fold(r)
		}
		if i += size; r == ' ' && last == ' ' {
			continue
		}
		if node, last = m.keywords.next(node, r), r; node == 0 {
			return
		}
		for _, pattern := range m.keywords.ends[node] {
			if !s.done(pattern) && (m.open[pattern] || endsWord(s.text[i:])) {
				m.note(s, pattern, start, i)
			}
		}
	}
}

// endsWord reports whether a word ends before rest: "user" does in "user's", but "can" doesn't in "can't".
func endsWord(rest string) bool {
	r, size := utf8.DecodeRuneInString(rest)
	if r == '\'' || r == '’' {
		return len(rest) == size || asciiFold[rest[size]] != 't'
	}
	return !inWord(r)
}

// asciiWord and asciiFold are inWord and fold for a byte; a byte of a longer character is left alone.
var asciiWord, asciiFold = func() (word [256]bool, folded [256]byte) {
	for b := range folded {
		folded[b] = byte(b)
		if r := rune(b); r < utf8.RuneSelf {
			word[b] = r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r)
			folded[b] = byte(fold(r))
		}
	}
	return word, folded
}()

// inWord reports whether r is part of a word, in a script that marks where words end.
func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiWord[r]
	}
	return unicode.IsLetter(r) && !unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func fold(r rune) rune {
	switch {
	case r == '-' || unicode.IsSpace(r):
		return ' '
	case r == '’':
		return '\''
	}
	return unicode.ToLower(r)
}

// trie maps strings of runes to pattern numbers. Its edges share one hash
// table, so a step is a multiplication and a load whatever the alphabet.
type trie struct {
	edges []edge    // open addressing; the length is a power of two
	ends  [][]int32 // by node; node 0 is the root
}

type edge struct {
	from, to int32
	label    rune
}

func newTrie() trie { return trie{edges: make([]edge, 16), ends: make([][]int32, 1)} }

func (t *trie) slot(from int32, label rune) *edge {
	mask := uint64(len(t.edges) - 1)
	for i := (uint64(from)<<21 ^ uint64(label)) * 0x9E3779B97F4A7C15 >> 36; ; i++ {
		if e := &t.edges[i&mask]; e.to == 0 || e.from == from && e.label == label {
			return e
		}
	}
}

// next returns 0 where no string goes on with label.
func (t *trie) next(from int32, label rune) int32 { return t.slot(from, label).to }

func (t *trie) add(labels []rune, pattern int32) {
	var node int32
	for _, label := range labels {
		if 3*len(t.ends) > len(t.edges) {
			t.grow()
		}
		e := t.slot(node, label)
		if e.to == 0 {
			*e = edge{from: node, to: int32(len(t.ends)), label: label}
			t.ends = append(t.ends, nil)
		}
		node = e.to
	}
	t.ends[node] = append(t.ends[node], pattern)
}

func (t *trie) grow() {
	old := t.edges
	t.edges = make([]edge, 2*len(old))
	for _, e := range old {
		if e.to != 0 {
			*t.slot(e.from, e.label) = e
		}
	}
}
