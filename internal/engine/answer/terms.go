package answer

import (
	"strings"
	"sync"
	"unicode"

	"intake/internal/text"
)

const maxWord = 40

var stopWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(text.StopWords + " ll re ve am any anyone someone somebody hi hello hey thanks thank help possible know get got") {
		words[word] = true
	}
	return words
})

// EachWord visits the words that say something, in lower case. A name such as max_age gives its parts too.
func EachWord(s string, visit func(word string)) {
	stop := stopWords()
	emit := func(word string) {
		if word = strings.ToLower(word); len(word) > 1 && !stop[word] {
			visit(word)
		}
	}
	for name := range strings.FieldsFuncSeq(s, isSeparator) {
		if name = strings.Trim(name, "_"); len(name) > maxWord {
			continue
		}
		emit(name)
		if part, rest := text.CutPart(name); rest != "" {
			for ; part != "" || rest != ""; part, rest = text.CutPart(rest) {
				emit(part)
			}
		}
	}
}

func isSeparator(r rune) bool {
	if r < 0x80 {
		return !text.IsWordByte(byte(r))
	}
	return !unicode.IsLetter(r)
}
