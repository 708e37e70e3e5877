package rank

import (
	"iter"
	"slices"
	"strings"
	"sync"
)

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
func isLower(c byte) bool { return c >= 'a' && c <= 'z' }
func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// nameBytes are those of a word or an identifier, in any script.
var nameBytes = func() (set [256]bool) {
	for i := range set {
		c := byte(i)
		set[c] = isLower(c) || isUpper(c) || isDigit(c) || c == '_' || c >= 0x80
	}
	return set
}()

// names yields the words and identifiers of s.
func names(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(s); i++ {
			start := i
			for i < len(s) && nameBytes[s[i]] {
				i++
			}
			if i > start && !yield(s[start:i]) {
				return
			}
		}
	}
}

// cutPart cuts the first part off an identifier: HTTP off HTTPServer, order off order_id.
func cutPart(name string) (part, rest string) {
	for i := range len(name) {
		if name[i] == '_' {
			return name[:i], name[i+1:]
		}
		if i > 0 && isUpper(name[i]) && (isLower(name[i-1]) || i+1 < len(name) && isLower(name[i+1]) && name[i+1:] != "s") {
			return name[:i], name[i:]
		}
	}
	return name, ""
}

// root drops the endings of plurals and verbs from a lower-case word, so that caches, cached and caching meet.
func root(word string) string {
	if len(word) < 4 {
		return word
	}
	switch n := len(word); {
	case n > 4 && (word[n-3:] == "ies" || word[n-3:] == "ied"):
		return word[:n-3]
	case word[n-1] == 's' && word[n-2] != 's' && word[n-2] != 'u':
		word = word[:n-1]
	}
	n := len(word)
	switch {
	case n > 6 && word[n-3:] == "ing":
		n -= 3
	case n > 5 && word[n-2:] == "ed":
		n -= 2
	case n > 4 && (word[n-1] == 'e' || word[n-1] == 'y'):
		return word[:n-1]
	default:
		return word
	}
	if word[n-1] == word[n-2] && word[n-1] != 's' && word[n-1] != 'l' {
		n--
	}
	return word[:n]
}

// nameKey is a name without its case, separators and plural.
func nameKey(name string) string {
	return root(strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' || r == '.' {
			return -1
		}
		return r
	}, strings.ToLower(name)))
}

// pathWords lists the roots of the words in a piece of a path, each once.
func pathWords(s string) []string {
	var words []string
	for name := range names(s) {
		for part, rest := cutPart(name); part != "" || rest != ""; part, rest = cutPart(rest) {
			if word := root(strings.ToLower(part)); len(word) > 1 && !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}

// grammarWords say nothing about any subject.
const grammarWords = `
	a about after again all also always an and any are as at be because been before being both but by can cannot could did do does
	doesn don each even every for from had has have how if in into is isn it its just like may me more most must my need never no not
	now of off on once one only or other our out over please same should since so some still such than that the their them then
	there these they this to too two under until up us use used using very via want was way we were what when where which while who why
	will with without would you your`

// commonWords are the roots of words that any issue and any repository may have, so they point to no file.
var commonWords = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(grammarWords + `
		actual add allow bad behavior behaviour broken bug call case change check code crash current default describe description
		detail environment error example exception expected fail failure fast feature find first fix following get go happen help improve
		info instead issue last less line make message missing new note possible problem proposal question reproduce result return run see
		seem set show slow step support take thank time try type unable value version work wrong
		app base client cmd com common core data file helper http https impl index init internal java js lib main misc mod net org pkg py
		server service src test ts util www`) {
		set[root(word)] = true
	}
	return set
})
