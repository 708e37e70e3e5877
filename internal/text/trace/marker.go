package trace

import (
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

// markerWords are four bytes each. Every line that can begin a report has one of them, a colour
// code or a source file's line number, so the scanner can skip prose without reading it.
var markerWords = []string{
	// Classes, panics and stacks.
	"Erro", "xcep", "Fail", "rowa", "pani", "aceb", "orou", ", li", ":lin", "php(", "n li", " RAC",
	"** (", ".pl ", ".pm ", ".t l", ".cgi", "psgi", ".cs:", ".vb:",
	// Compilers and linters.
	"ror:", "ror[", "  er", "  wa", "r TS", "r CS",
	// Log levels, plain, in JSON and in logfmt.
	"ERRO", "ERR]", "ERR ", "FATA", "FTL]", "CRIT", "SEVE", "PANI", "EMER", "ALER", "ror]", "\terr", "\tfat",
	`"Fat`, `"Cri`, `"err`, `"fat`, `"cri`, `"eme`, `"ale`, `l":5`, `l":6`, `vel"`, "=err", "=fat", "=cri", "=eme", "=ale",
	// Test runners.
	"FAIL", "aili", "t ok", "_ te", "_ Te", "#tes", ") te", "st::", "t --", "t Ca", "e ab", "PASS", "SKIP", "= RU", "✕ ", "✖ ", "● ", "› ",
}

type markerSet struct {
	words []uint32
	// maybe has an entry set for each word's hash, and for some other words'.
	maybe [1 << 12]bool
}

func markerHash(word uint32) uint32 { return word * 2654435761 >> 20 }

var markers = sync.OnceValue(func() *markerSet {
	set := &markerSet{}
	for _, w := range markerWords {
		word := uint32(w[0])<<24 | uint32(w[1])<<16 | uint32(w[2])<<8 | uint32(w[3])
		set.words = append(set.words, word)
		set.maybe[markerHash(word)] = true
	}
	slices.Sort(set.words)
	return set
})

// nextMarker returns an offset in the first line of s that has a marker, or -1.
func nextMarker(s string) int {
	set := markers()
	var window uint32
	for i := range len(s) {
		c := s[i]
		window = window<<8 | uint32(c)
		if set.maybe[markerHash(window)] {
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
