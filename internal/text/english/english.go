// Package english tells ordinary words from names.
package english

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

// dictionary is common English words without names; docs/licenses/scowl.txt says where they are from.
//
//go:embed english.txt
var dictionary string

// softwareWords are ordinary in a report, and too new for the dictionary.
const softwareWords = `app async autocomplete backend boolean browser cache callback changelog checkbox codebase config configurable
	customizable dataset debug debugger deprecate deserialize desktop dialog download dropdown email endpoint filename filesystem frontend
	hardcode hostname inline installer iterable keybinding lifecycle linter localize login logout lookup maintainer metadata middleware
	namespace offline online parser plugin popup programmatically refactor regex repo reproducible runtime screenshot scrollbar serialize
	sidebar stylesheet sync timeout timestamp toggle toolbar tooltip upload username validator viewport webpage website whitespace
	workaround workflow workspace`

// Stems would be too loose for the dictionary, where redis would pass for red, so it has every form of a word.
var (
	englishWords = sync.OnceValue(func() map[string]bool {
		words := map[string]bool{}
		for word := range strings.FieldsSeq(dictionary) {
			words[word] = true
		}
		return words
	})
	softwareStems = stemsOf(softwareWords)
)

func stemsOf(words string) map[string]bool {
	stems := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		stems[text.Stem(word)] = true
	}
	return stems
}

// IsWord reports whether a lower-case word is an ordinary one, perhaps with a prefix.
func IsWord(word string) bool {
	word, _, _ = strings.Cut(strings.TrimSuffix(word, "n't"), "'")
	return slices.ContainsFunc([]string{"", "un", "non", "pre", "sub", "auto", "mis", "multi", "re"}, func(prefix string) bool {
		rest, ok := strings.CutPrefix(word, prefix)
		// A short rest would let redis pass.
		return ok && (prefix == "" || len(rest) > 3) && (englishWords()[rest] || softwareStems[text.Stem(rest)])
	}) || slices.Contains([]string{"ca", "wo", "non", "pre", "re", "multi"}, word)
}
