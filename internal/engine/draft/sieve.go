package draft

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// sieve rules out, without taking it apart, most text that holds no phrase of some lists.
// It knows each phrase by the hash of one word.
type sieve struct {
	words [1 << 14]bool
	// open is set when a phrase has no word to be known by, so that any text may hold it.
	open bool
}

func mixLetter(hash uint32, c byte) uint32 { return (hash + uint32(c|0x20)) * 2654435761 }

// telltale hashes a phrase's longest word of plain letters, and is 0 when there is none.
func telltale(phrase string, tokens []token) (hash uint32) {
	longest := ""
	for _, t := range tokens {
		// The lexicon takes "dont" for "don't", which the sieve would read as two words.
		word := phrase[t.start:t.end]
		if len(word) > len(longest) && !strings.HasSuffix(word, "nt") && lettersAt(word) == len(word) {
			longest = word
		}
	}
	for i := range len(longest) {
		hash = mixLetter(hash, longest[i])
	}
	return hash
}

// sieveFor makes the sieve of the lists, in a sealed lexicon.
func (l *lexicon) sieveFor(ids ...list) *sieve {
	wanted := func(lists []list) bool {
		return slices.ContainsFunc(lists, func(id list) bool { return slices.Contains(ids, id) })
	}
	s := &sieve{open: slices.ContainsFunc(l.shapes, wanted) || wanted([]list{aDecimal})}
	for _, n := range l.nodes {
		if wanted(n.lists) {
			s.words[n.telltale>>18], s.open = true, s.open || n.telltale == 0
		}
	}
	return s
}

// passes reports whether prose may hold one of the phrases.
func (s *sieve) passes(prose string) bool {
	var hash uint32
	for i := range len(prose) {
		if text.IsLetter(prose[i]) {
			hash = mixLetter(hash, prose[i])
		} else if hash != 0 && s.words[hash>>18] {
			return true
		} else {
			hash = 0
		}
	}
	return s.open || hash != 0 && s.words[hash>>18]
}
