package detect

import (
	"maps"
	"slices"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/engine/pack"
	"intake/internal/text/yamldoc"
	"intake/rules"
)

// vocabulary is rules/language.yaml: the words that every pack shares.
type vocabulary struct {
	Phrases  map[string]struct{ En, Ko string }
	Common   []string
	Numbers  map[string]int
	Booleans map[string]int
	Days     map[string]int
	Weekdays map[string]int
	Spans    map[string]int
	OffTopic []string `yaml:"off_topic"`
}

var language = yamldoc.Embedded[vocabulary](rules.FS, "language.yaml")

var commonStems = sync.OnceValue(func() map[uint32]bool {
	stems := map[uint32]bool{}
	for _, word := range language().Common {
		stems[linear.Name(ShortStem(word))] = true
	}
	return stems
})

// IsCommon reports whether a word says little about a text's subject.
func IsCommon(word string) bool { return commonStems()[linear.Name(ShortStem(word))] }

// say returns one of Intake's own phrases in the language of s.
func say(key, s string) string {
	phrase := language().Phrases[key]
	return pack.Phrase{English: phrase.En, Korean: phrase.Ko}.For(s)
}

// wordsOf makes a matcher for a table when it is first needed. A hit's Intent is the word's value.
func wordsOf(table func(*vocabulary) map[string]int) func() *pack.Matcher {
	return sync.OnceValue(func() *pack.Matcher {
		values := table(language())
		var patterns []*pack.Pattern
		for _, word := range slices.Sorted(maps.Keys(values)) {
			pattern := pack.Keyword(word)
			pattern.Intent = values[word]
			patterns = append(patterns, pattern)
		}
		return pack.NewMatcher(patterns)
	})
}
