package scope

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

// names yields the words and identifiers of s.
func names(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(s); i++ {
			start := i
			for i < len(s) && text.IsNameByte(s[i]) {
				i++
			}
			if i > start && !yield(s[start:i]) {
				return
			}
		}
	}
}

// nameKey is a name without its case, separators and plural.
func nameKey(name string) string {
	return text.Stem(strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' || r == '.' {
			return -1
		}
		return r
	}, strings.ToLower(name)))
}

// pathWords lists the stems of the words in a piece of a path, each once.
func pathWords(s string) []string {
	var words []string
	for name := range names(s) {
		for part, rest := text.CutPart(name); part != "" || rest != ""; part, rest = text.CutPart(rest) {
			if word := text.Stem(strings.ToLower(part)); len(word) > 1 && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}

// commonWords are the stems of words that any issue and any repository may have, so they point to no file.
var commonWords = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text.StopWords + `
		actual add allow bad behavior behaviour broken bug call case change check code crash current default describe description
		detail environment error example exception expected fail failure fast feature find first fix following get go happen help improve
		info instead issue last less line make message missing new note possible problem proposal question reproduce result return run see
		seem set show slow step support take thank time try type unable value version work wrong
		app base client cmd com common core data file helper http https impl index init internal java js lib main misc mod net org pkg py
		server service src test ts util www`) {
		set[text.Stem(word)] = true
	}
	return set
})
