// Package meaning gives a text a vector that is much the same in any language,
// from a built-in table of word pieces. The table is read in place, so it costs nothing to start.
package meaning

import (
	_ "embed"
	"encoding/binary"
	"math"
	"unicode"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// Width is the length of a vector.
const Width = 96

const (
	// wordStart marks a piece that opens a word.
	wordStart = '▁'
	// longestPiece and longestWord are in letters. Without spaces, a word is a whole clause.
	longestPiece = 16
	longestWord  = 96
	maxPieces    = 160

	// A piece's key is the FNV-1a hash of its letters.
	hashSeed  = 2166136261
	hashPrime = 16777619
)

// The table is little-endian: the number of pieces and the width; for each value
// of a key's top 16 bits, its first piece; the sorted keys; a float32 scale for
// each piece; then Width int8 for each. training/tokens/distil.py writes it.
//
//go:embed tokens.table
var table []byte

const (
	startsAt = 8
	keysAt   = startsAt + 4*(1<<16+1)
)

var (
	pieces    = int(uint32At(0))
	scalesAt  = keysAt + 4*pieces
	vectorsAt = scalesAt + 4*pieces
)

func uint32At(offset int) uint32 { return binary.LittleEndian.Uint32(table[offset:]) }

func mix(key uint32, letter rune) uint32 { return (key ^ uint32(letter)) * hashPrime }

func find(key uint32) (piece int, found bool) {
	bucket := startsAt + 4*int(key>>16)
	for piece, end := int(uint32At(bucket)), int(uint32At(bucket+4)); piece < end; piece++ {
		if uint32At(keysAt+4*piece) == key {
			return piece, true
		}
	}
	return 0, false
}

// longestAt finds the longest piece that letters start with. Its length is 0 if there is none.
func longestAt(letters []rune) (piece, length int) {
	var keys [longestPiece]uint32
	key, count := uint32(hashSeed), min(len(letters), longestPiece)
	for i, letter := range letters[:count] {
		key = mix(key, letter)
		keys[i] = key
	}
	for length = count; length > 0; length-- {
		if piece, found := find(keys[length-1]); found {
			return piece, length
		}
	}
	return 0, 0
}

// touch reads where each word would be if it were one piece, as most are. With no branch that depends on
// that, the processor fetches many at once. The result only keeps the compiler from dropping the reads.
//
//go:noinline
func touch(tokens []text.Token) (sum uint32) {
	keys := make([]uint32, 0, maxPieces)
	for _, token := range tokens[:min(len(tokens), maxPieces)] {
		key := mix(hashSeed, wordStart)
		for i := range min(len(token.Text), longestPiece-1) {
			key = mix(key, rune(token.Text[i]|0x20))
		}
		keys = append(keys, key)
	}
	for _, key := range keys {
		sum += uint32At(keysAt + 4*int(uint32At(startsAt+4*int(key>>16))))
	}
	return sum
}

// Sum adds up the vectors of a text's first pieces. The zero value is ready for use.
type Sum struct {
	vector          [Width]float32
	pieces, unknown int
}

// Add reads more of the text: its words, question marks and exclamation marks.
func (s *Sum) Add(tokens []text.Token) {
	var buffer [longestWord]rune
	found := make([]int32, 0, maxPieces+longestWord)
	touch(tokens)
	for _, token := range tokens {
		switch {
		case s.pieces+len(found) >= maxPieces:
		case token.Text == "?" || token.Text == "？":
			found = s.appendPieces(found, append(buffer[:0], '?'))
		case token.Text == "!" || token.Text == "！":
			found = s.appendPieces(found, append(buffer[:0], '!'))
		case token.Kind == text.Word:
			letters := append(buffer[:0], wordStart)
			for _, letter := range token.Text {
				if len(letters) < longestWord {
					letters = append(letters, unicode.ToLower(letter))
				}
			}
			found = s.appendPieces(found, letters)
		}
	}
	s.addPieces(found)
}

func (s *Sum) appendPieces(found []int32, letters []rune) []int32 {
	for len(letters) > 0 {
		piece, length := longestAt(letters)
		switch {
		case length > 0:
			found = append(found, int32(piece))
		case letters[0] != wordStart:
			s.unknown++
		}
		letters = letters[max(length, 1):]
	}
	return found
}

// addPieces takes four at a time, so that the processor fetches their vectors together.
func (s *Sum) addPieces(found []int32) {
	s.pieces += len(found)
	for ; len(found) > 0; found = found[min(4, len(found)):] {
		var scales [4]float32
		var vectors [4]*[Width]byte
		for n := range vectors {
			piece := int(found[min(n, len(found)-1)])
			vectors[n] = (*[Width]byte)(table[vectorsAt+Width*piece:])
			if n < len(found) {
				scales[n] = math.Float32frombits(uint32At(scalesAt + 4*piece))
			}
		}
		a, b, c, d := vectors[0], vectors[1], vectors[2], vectors[3]
		for i, sum := range &s.vector {
			s.vector[i] = sum + scales[0]*linear.Signed[a[i]] + scales[1]*linear.Signed[b[i]] + scales[2]*linear.Signed[c[i]] + scales[3]*linear.Signed[d[i]]
		}
	}
}

// IsKnown reports whether the table holds the script that most of the text is in.
func (s *Sum) IsKnown() bool { return s.pieces > s.unknown }

// AppendTo appends the sum so far at unit length, or zeros if it is empty.
func (s *Sum) AppendTo(dst []float32) []float32 {
	squares := float32(1e-12)
	for _, value := range s.vector {
		squares += value * value
	}
	scale := float32(1 / math.Sqrt(float64(squares)))
	for _, value := range s.vector {
		dst = append(dst, value*scale)
	}
	return dst
}
