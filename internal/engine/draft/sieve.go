package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/text"
)

// sieve rules out, without taking it apart, most text that holds no phrase of some lists.
// It knows each phrase by the hash of one word, or of two in a row.
type sieve struct {
	telltales text.Table[struct{}]
	// open is set when a phrase has no word to be known by, so that any text may hold it.
	open bool
}

func mixLetter(hash uint32, c byte) uint32 { return (hash + uint32(c|0x20)) * 2654435761 }

func mixWords(first, second uint32) uint32 { return (first*31 + second) * 2654435761 }

// telltale hashes a phrase's last two plain words in a row, or else its longest one. It is 0 when there is none.
func telltale(phrase string, tokens []token) uint32 {
	var pair, single, previous uint32
	longest := 0
	for _, t := range tokens {
		// The lexicon takes "dont" for "don't", which the sieve would read as two words.
		word := phrase[t.start:t.end]
		if strings.HasSuffix(word, "nt") || lettersAt(word) < len(word) {
			previous = 0
			continue
		}
		var hash uint32
		for i := range len(word) {
			hash = mixLetter(hash, word[i])
		}
		if len(word) > longest {
			single, longest = hash, len(word)
		}
		if previous != 0 {
			pair = mixWords(previous, hash)
		}
		previous = hash
	}
	return cmp.Or(pair, single)
}

// sieveFor makes the sieve of the lists, in a sealed lexicon.
func (l *lexicon) sieveFor(ids ...list) *sieve {
	wanted := func(lists []list) bool {
		return slices.ContainsFunc(lists, func(id list) bool { return slices.Contains(ids, id) })
	}
	s := &sieve{open: slices.ContainsFunc(l.shapes, wanted) || wanted([]list{aDecimal})}
	// In a table that is mostly empty, a word is ruled out at once.
	s.telltales.Grow(1000)
	for n := range l.nodes.Values() {
		if wanted(l.sets[n.set].lists) {
			s.telltales.Put(uint64(n.telltale))
			s.open = s.open || n.telltale == 0
		}
	}
	return s
}

// passes reports whether prose may hold one of the phrases.
func (s *sieve) passes(prose string) bool {
	var previous uint32
	for i := 0; i < len(prose); i++ {
		var hash uint32
		for ; i < len(prose) && text.IsLetter(prose[i]); i++ {
			hash = mixLetter(hash, prose[i])
		}
		if hash == 0 {
			continue
		}
		if s.knows(hash) || s.knows(mixWords(previous, hash)) {
			return true
		}
		previous = hash
	}
	return s.open
}

func (s *sieve) knows(hash uint32) bool { return s.telltales.Get(uint64(hash)) != nil }
