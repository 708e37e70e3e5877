package llm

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
	englishWords  = sync.OnceValue(func() map[string]bool { return setOf(dictionary) })
	softwareStems = stemsOf(softwareWords)
)

func stemsOf(words string) map[string]bool {
	stems := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		stems[text.Stem(word)] = true
	}
	return stems
}

var (
	stopWords = setOf(text.StopWords)
	// products are names that are also English words, so the source must have them as they are.
	products = setOf(`android angular apple azure chrome docker electron flask flutter java mac oracle pandas python react ruby rust
		safari slack swift windows yarn`)
	// openers are the verbs of a spec, and the first words of a summary that are not stop words.
	openers = setOf(`accept add adding allow although apply assert avoid build change check create define despite disable display document
		during either enable ensure errors expose extend fix give given handle hide however implement improve include instead introduce
		keep let limit make many move neither nothing offer otherwise prevent provide put raise reconsider reject remove rename replace
		report require restore return run send set several show skip sometimes stop store support those today treat trim unless update
		users using validate version warn whenever whether within write`)
	// neutral words look like names or paths, and name nothing in particular.
	neutral = setOf(`I API APIs CLI ID IDs OS UI URL URLs and/or e.g i.e`)
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// isOpener reports whether a word that starts a sentence is plainly no name. A noun could be one: Ledger, Sentry.
func isOpener(word string) bool {
	isInflected := text.HasAnySuffix(word, "ed", "ly") || strings.HasSuffix(word, "ing") && len(word) > len("spring")
	return stopWords[word] || openers[word] || isInflected && isEnglish(word)
}

// isEnglish reports whether a lower-case word is an ordinary one, perhaps with a prefix.
func isEnglish(word string) bool {
	word, _, _ = strings.Cut(strings.TrimSuffix(word, "n't"), "'")
	return slices.ContainsFunc([]string{"", "un", "non", "pre", "sub", "auto", "mis", "multi", "re"}, func(prefix string) bool {
		rest, ok := strings.CutPrefix(word, prefix)
		// A short rest would let redis pass.
		return ok && (prefix == "" || len(rest) > 3) && (englishWords()[rest] || softwareStems[text.Stem(rest)])
	}) || slices.Contains([]string{"ca", "wo", "non", "pre", "re", "multi"}, word)
}
