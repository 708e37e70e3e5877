package trace

import (
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

// clueWords are four bytes each. Every line that can begin a report has one of them, a colour
// code or a source file's line number, so the scanner can leap over prose without reading it.
var clueWords = []string{
	// Classes, panics and stacks.
	"Erro", "xcep", "Fail", "rowa", "pani", "aceb", "orou", ", li", ":lin", "php(", "n li", " RAC",
	// Compilers and linters.
	"ror:", "ror[", "  er", "  wa", "r TS", "r CS",
	// Log levels, plain, in JSON and in logfmt.
	"ERRO", "ERR]", "ERR ", "FATA", "FTL]", "CRIT", "SEVE", "PANI", "EMER", "ALER", "ror]", "\terr", "\tfat",
	`"Fat`, `"Cri`, `"err`, `"fat`, `"cri`, `"eme`, `"ale`, `l":5`, `l":6`, `vel"`, "=err", "=fat", "=cri", "=eme", "=ale",
	// Test runners.
	"FAIL", "aili", "t ok", "_ te", "_ Te", "#tes", ") te", "st::", "t --", "t Ca", "e ab", "PASS", "SKIP", "= RU", "✕ ", "✖ ", "● ", "› ",
}

type clueSet struct {
	words []uint32
	// maybe has an entry set for each word's hash, and for some other words'.
	maybe [1 << 12]bool
}

func clueHash(word uint32) uint32 { return word * 2654435761 >> 20 }

var clues = sync.OnceValue(func() *clueSet {
	set := &clueSet{}
	for _, w := range clueWords {
		word := uint32(w[0])<<24 | uint32(w[1])<<16 | uint32(w[2])<<8 | uint32(w[3])
		set.words = append(set.words, word)
		set.maybe[clueHash(word)] = true
	}
	slices.Sort(set.words)
	return set
})

// nextClue returns an offset in the first line of s that has a clue, or -1.
func nextClue(s string) int {
	set := clues()
	var window uint32
	for i := range len(s) {
		c := s[i]
		window = window<<8 | uint32(c)
		if set.maybe[clueHash(window)] {
			if _, found := slices.BinarySearch(set.words, window); found {
				return i
			}
		}
		if c == '\x1b' || c == ':' && i+1 < len(s) && (text.IsDigit(s[i+1]) || s[i+1] == '[' || strings.HasPrefix(s[i:], ": (")) &&
			languageOf(s[max(0, i-10):i]) != "" {
			return i
		}
	}
	return -1
}

// linesBefore returns where the line starts that is n lines above the one with s[i].
func linesBefore(s string, i, n int) int {
	for ; n >= 0 && i >= 0; n-- {
		i = strings.LastIndexByte(s[:i], '\n')
	}
	return i + 1
}
