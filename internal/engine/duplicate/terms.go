package duplicate

import (
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"intake/internal/text"
)

// A term is a stem, a name or a number, packed with its use in one text. From the top, its bits are
// 23 of a hash, 3 for its kind, 1 that is set if the title has it, and 5 that count it in the body, in quarters.
type term uint32

const (
	kindShift      = 6
	kindBits       = 3
	titleBit  term = 1 << 5
	countBits      = titleBit - 1
)

type kind uint32

const (
	word kind = iota
	// generic is a word such as "fix" or "failure", which names no subject.
	generic
	number
	// name is too long for a word, as the name of a test or a class often is.
	name
	// version is a number with dots.
	version
	// letters is two neighbouring letters of a script without spaces.
	letters
	kinds
)

// What one occurrence counts, in quarters.
const (
	inProse    = 4
	inTemplate = 1
)

const maxTerms = 160

func termOf(hash uint32, k kind) term { return term(hash<<(kindShift+kindBits) | uint32(k)<<kindShift) }

// key is the same for a term in every text.
func (t term) key() uint32   { return uint32(t) >> kindShift }
func (t term) kind() kind    { return kind(t.key() & (1<<kindBits - 1)) }
func (t term) inTitle() bool { return t&titleBit != 0 }

// weights are a term's in the whole text and in the body alone. They grow ever slower with repetition.
type weights struct{ text, body float32 }

var weightTable = func() (table [2 * titleBit]weights) {
	damp := func(count float64) float32 { return float32(min(count, 1) + math.Log(max(count, 1))) }
	for count := range countBits + 1 {
		inBody := float64(count) / inProse
		table[count] = weights{damp(inBody), damp(inBody)}
		table[count|titleBit] = weights{1 + damp(inBody+1), damp(inBody)}
	}
	return table
}()

func (t term) weights() weights { return weightTable[t&(titleBit|countBits)] }

// termSet is a small open-addressed table, which is much cheaper than a map.
type termSet struct {
	at    [1024]uint8 // an index into terms, plus one
	terms []term
}

var termSets = sync.Pool{New: func() any { return new(termSet) }}

func (s *termSet) reset() {
	clear(s.at[:])
	s.terms = s.terms[:0]
}

// cell is where t is in the table, or would go.
func (s *termSet) cell(t term) *uint8 {
	i := t.key() >> kindBits % uint32(len(s.at))
	for s.at[i] != 0 && s.terms[s.at[i]-1].key() != t.key() {
		i = (i + 1) % uint32(len(s.at))
	}
	return &s.at[i]
}

// index is t's place among the terms, or -1.
func (s *termSet) index(t term) int { return int(*s.cell(t)) - 1 }

// add merges t into the set, unless that is full.
func (s *termSet) add(t term) {
	switch cell := s.cell(t); {
	case *cell != 0:
		had := &s.terms[*cell-1]
		*had = *had&^countBits | t&titleBit | min(*had&countBits+t&countBits, countBits)
	case len(s.terms) < maxTerms:
		s.terms = append(s.terms, t)
		*cell = uint8(len(s.terms))
	}
}

// read adds the terms of line. Use is titleBit, or what an occurrence counts.
func (s *termSet) read(line string, use term) {
	var previous rune // the letter before, in a script without spaces
	for line != "" && len(s.terms) < maxTerms {
		r, size := utf8.DecodeRuneInString(line)
		switch {
		case isUnspaced(r) && strings.ContainsRune(words().Particles, r):
			line = line[size:]
			continue
		case isUnspaced(r):
			if previous != 0 {
				s.add(termOf(mix(uint32(previous), uint32(r)), letters) | use)
			}
			previous, line = r, line[size:]
			continue
		case isInWord(r):
			size = wordLength(line)
			s.readWord(line[:size], use)
		case r == '"' && quotedNumber(line) > 0: // a value in an error message, which differs each time
			size = quotedNumber(line)
		}
		previous, line = 0, line[size:]
	}
}

func (s *termSet) readWord(w string, use term) {
	if digits := strings.TrimLeft(w, "vV"); digits != "" && text.IsDigit(digits[0]) {
		// A body's short numbers are those of lists and lines.
		if strings.Contains(digits, ".") {
			s.add(termOf(hashOf(digits), version) | use)
		} else if use == titleBit || len(digits) > 2 {
			s.add(termOf(hashOf(digits), number) | use)
		}
		return
	}
	if first, rest := text.CutPart(w); rest == "" {
		s.addStem(first, use)
		return
	}
	// The whole is hashed as a word is, so that ZooKeeper meets Zookeeper.
	s.addStem(w, use)
	if use != titleBit {
		use = (use + 1) / 2
	}
	for w != "" {
		var part string
		part, w = text.CutPart(w)
		s.addStem(part, use)
	}
}

func (s *termSet) addStem(w string, use term) {
	if len(w) < 2 && (use != titleBit || w == "") {
		return
	}
	switch hash := stemHash(w); wordClasses()[hash] {
	case stopWord:
	case genericWord:
		s.add(termOf(hash, generic) | use)
	default:
		s.add(termOf(hash, kindOf(w)) | use)
	}
}

func kindOf(w string) kind {
	const longestWord = 14
	if len(w) > longestWord && text.IsWordByte(w[0]) {
		return name
	}
	return word
}

func stemHash(w string) uint32 { return hashOf(text.Stem(strings.ToLower(w))) }

// wordLength is that of the word that starts s. A version is one word.
func wordLength(s string) int {
	for i, r := range s {
		inVersion := r == '.' && i > 0 && text.IsDigit(s[i-1]) && i+1 < len(s) && text.IsDigit(s[i+1])
		if !inVersion && (!isInWord(r) || isUnspaced(r)) {
			return i
		}
	}
	return len(s)
}

// quotedNumber is the length of the number in quotes that starts s, or 0.
func quotedNumber(s string) int {
	rest := strings.TrimLeft(s[1:], "0123456789")
	if len(rest) == len(s)-1 || !strings.HasPrefix(rest, `"`) {
		return 0
	}
	return len(s) - len(rest) + 1
}

func isInWord(r rune) bool {
	if r < utf8.RuneSelf {
		return text.IsWordByte(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsMark(r)
}

// isUnspaced reports whether r is of a script whose words run together, or take their endings without a break.
func isUnspaced(r rune) bool {
	const firstThai, longVowel = 0xE00, 'ー'
	return r >= firstThai && (r == longVowel || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai))
}

// hashOf is FNV-1a, without underscores, and mixed so that its low bits can index a table.
func hashOf(s string) uint32 {
	hash := uint32(2166136261)
	for i := range len(s) {
		if s[i] != '_' {
			hash = (hash ^ uint32(s[i])) * 16777619
		}
	}
	return hash ^ hash>>15
}

func mix(a, b uint32) uint32 {
	hash := (a*0x9E3779B1 ^ b) * 0x85EBCA6B
	return hash ^ hash>>15
}
