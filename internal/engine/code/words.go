package code

import (
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// field keeps the same word apart in the index by where it stood. Stored indexes depend on the numbers.
type field uint32

const (
	inContent    field = iota + 1
	inDefinition       // a word of a defined name
	inName             // a word of the file's name
	inFolder           // a word of its folders
	asDefinition       // a whole defined name
	asPhrase           // three words in a row, in a string
	asLine             // a whole line of code
)

func (f field) key(term uint32) uint32 { return linear.Key(uint32(f), term) }

// longestWord is the length past which a word is a hash or encoded data.
const longestWord = 64

// words yields the words and identifiers of s, with their offsets. Scripts without spaces yield each pair of characters.
func words(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i < len(s); {
			end := wordEnd(s, i)
			next := end
			if end == i {
				next, end = pairEnd(s, i)
			}
			if end > i && end-i <= longestWord && !text.IsDigit(s[i]) && !yield(i, s[i:end]) {
				return
			}
			i = next
		}
	}
}

func wordEnd(s string, i int) int {
	for i < len(s) {
		if s[i] < utf8.RuneSelf {
			if !text.IsWordByte(s[i]) {
				break
			}
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if !unicode.IsLetter(r) || isUnspaced(r) {
			break
		}
		i += size
	}
	return i
}

// pairEnd gives the end of the character at i, and that of a pair of unspaced characters there, or i.
func pairEnd(s string, i int) (next, end int) {
	if s[i] < utf8.RuneSelf {
		return i + 1, i
	}
	first, size := utf8.DecodeRuneInString(s[i:])
	if second, more := utf8.DecodeRuneInString(s[i+size:]); isUnspaced(first) && isUnspaced(second) {
		return i + size, i + size + more
	}
	return i + size, i
}

func isUnspaced(r rune) bool {
	return r >= 0x3040 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

var stopWords = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text.StopWords) {
		set[word] = true
	}
	return set
})

// wholeTerm is the same for QuerySet, query_set and querysets, and for the two words query and set.
func wholeTerm(words ...string) uint32 {
	lower := make([]byte, 0, longestWord)
	for _, word := range words {
		lower = appendLower(lower, word)
	}
	return linear.Name(text.Stem(string(lower)))
}

// appendLower appends a word in lower case, without its underscores.
func appendLower(dst []byte, word string) []byte {
	for _, r := range word {
		switch {
		case r >= utf8.RuneSelf:
			dst = utf8.AppendRune(dst, unicode.ToLower(r))
		case text.IsUpper(byte(r)):
			dst = append(dst, byte(r)|0x20)
		case r != '_':
			dst = append(dst, byte(r))
		}
	}
	return dst
}

// appendTerms appends the term of each part of a word, and last, if it has several parts, that of the whole.
func appendTerms(terms []uint32, word string) []uint32 {
	parts, lower := 0, make([]byte, 0, longestWord)
	for part, rest := text.CutPart(word); part != "" || rest != ""; part, rest = text.CutPart(rest) {
		if part != "" {
			parts++
		}
		if lower = appendLower(lower[:0], part); len(lower) > 1 && !stopWords()[string(lower)] {
			terms = append(terms, linear.Name(text.Stem(string(lower))))
		}
	}
	if parts > 1 {
		terms = append(terms, wholeTerm(word))
	}
	return terms
}

// termsOf lists the terms of every word in s.
func termsOf(s string) (terms []uint32) {
	for _, word := range words(s) {
		terms = appendTerms(terms, word)
	}
	return terms
}

// phrase is three words in a row, and where they lie.
type phrase struct {
	term       uint32
	start, end int
}

func phrases(s string) iter.Seq[phrase] {
	return func(yield func(phrase) bool) {
		var hashes [2]uint32
		var starts [2]int
		count := 0
		for at, word := range words(s) {
			// The letter of %s or \n is not a word of the message.
			if at > 0 && (s[at-1] == '%' || s[at-1] == '\\') {
				continue
			}
			hash := linear.Name(word)
			if count++; count >= 3 && !yield(phrase{linear.Key(linear.Key(hashes[0], hashes[1]), hash), starts[0], at + len(word)}) {
				return
			}
			hashes, starts = [2]uint32{hashes[1], hash}, [2]int{starts[1], at}
		}
	}
}

// lineTerm stands for a line of code, if it is long enough to be told from others.
func lineTerm(line string) (uint32, bool) {
	const shortest, longest = 24, 200
	line = strings.TrimSpace(strings.TrimLeft(line, " \t+->"))
	if len(line) < shortest || len(line) > longest {
		return 0, false
	}
	return linear.Name(line), true
}
