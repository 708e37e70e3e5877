package duplicate

import (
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

// notSubjects is by a term's key.
var notSubjects = sync.OnceValue(func() map[uint32]bool {
	keys := map[uint32]bool{}
	for _, w := range words().NotSubjects {
		keys[termOf(stemHash(w), word).key()] = true
	}
	return keys
})
