package duplicate

import (
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/rules"
)

type wordLists struct {
	Generic     []string
	NotSubjects []string `yaml:"not-subjects"`
	Particles   string
	Unfilled    []string
}

var words = yamldoc.Embedded[wordLists](rules.FS, "duplicates.yaml")

type wordClass uint8

const (
	stopWord wordClass = iota + 1
	genericWord
)

// wordClasses is by the hash of a stem.
var wordClasses = sync.OnceValue(func() map[uint32]wordClass {
	classes := map[uint32]wordClass{}
	for _, w := range words().Generic {
		classes[stemHash(w)] = genericWord
	}
	for w := range strings.FieldsSeq(text.StopWords) {
		classes[stemHash(w)] = stopWord
	}
	return classes
})

// NamesSubject is false for a stop word, and for one such as "fix" that says only that something is wrong or wanted.
func NamesSubject(word string) bool { return wordClasses()[stemHash(word)] == 0 }

var (
	notSubjects   = sync.OnceValue(func() map[uint32]bool { return keysOf(words().NotSubjects) })
	unfilledWords = sync.OnceValue(func() map[uint32]bool { return keysOf(words().Unfilled) })
)

// keysOf gives the keys of the words' terms.
func keysOf(list []string) map[uint32]bool {
	var set termSet
	for _, w := range list {
		set.addStem(w, titleBit)
	}
	keys := map[uint32]bool{}
	for _, t := range set.terms {
		keys[t.key()] = true
	}
	return keys
}

// titleTags matches what a form puts before the author's words, such as "[Bug]:" or "cmd/go:".
var titleTags = text.LazyRegexp(`^(?:[^\pL\[]*\[[^\]]{0,30}\])*(?:\s*\S+(?: \pL+)?:(?:\s|$))?`)

// isUnfilled reports whether a title is still what a form offered.
func isUnfilled(title string) bool {
	var set termSet
	set.read(title[len(titleTags().FindString(title)):], titleBit)
	return !slices.ContainsFunc(set.terms, func(t term) bool { return !unfilledWords()[t.key()] })
}
