package llm

import (
	"strings"

	"intake/internal/text"
	"intake/internal/text/english"
)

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
	return stopWords[word] || openers[word] || isInflected && english.IsWord(word)
}
