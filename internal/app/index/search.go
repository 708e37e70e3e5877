package index

import (
	"hash/maphash"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/wire"
)

const (
	// maxWords bounds an item's share of memory. Later words are not searched.
	maxWords = 4000
	// The limits of a search bound its time.
	maxSearchBytes = 1024
	maxSearchWords = 32
)

// word is a hash, so that the Index holds no text. At 64 bits, two words are not expected ever to share one.
type word uint64

var wordSeed = maphash.MakeSeed()

// wordsOf splits a text into runs of letters and digits, ignoring letter case.
// In a script without spaces each character is a word, so a search for several is a phrase.
func wordsOf(s string) iter.Seq[word] {
	return func(yield func(word) bool) {
		letters := make([]byte, 0, 64)
		end := func() bool {
			more := len(letters) == 0 || yield(word(maphash.Bytes(wordSeed, letters)))
			letters = letters[:0]
			return more
		}
		for _, r := range s {
			inWord, alone := kindOf(r)
			if (alone || !inWord) && !end() {
				return
			}
			if inWord {
				letters = utf8.AppendRune(letters, unicode.ToLower(r))
			}
			if alone && !end() {
				return
			}
		}
		end()
	}
}

func kindOf(r rune) (inWord, alone bool) {
	if r < utf8.RuneSelf {
		return unicode.IsLetter(r) || unicode.IsDigit(r), false
	}
	inWord = unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !unicode.Is(unicode.Variation_Selector, r)
	return inWord, inWord && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// search is what an item must hold all of.
type search struct {
	// phrases include the single words.
	phrases [][]word
	issues  []issue
}

// issue is #12, or owner/repo#12.
type issue struct {
	project string
	number  int
}

// names reports whether the Row is that issue, or the item for which Intake opened it.
func (i issue) names(row *Row) bool {
	return i.is(row.Project, row.Number) || slices.ContainsFunc(row.Links, func(link wire.Link) bool { return i.is(link.Repo, link.Number) })
}

func (i issue) is(project string, number int) bool {
	return i.number == number && (i.project == "" || strings.EqualFold(i.project, project))
}

var (
	issueName   = regexp.MustCompile(`^([^#]*)#([1-9]\d{0,8})$`)
	plainQuotes = strings.NewReplacer("“", `"`, "”", `"`)
)

// parseSearch takes a name such as cart.total or max_retries as a phrase, and ends a quotation that was left open.
func parseSearch(query string) (s search, _ error) {
	if len(query) > maxSearchBytes {
		return s, refuse("the search is longer than %d bytes", maxSearchBytes)
	}
	for i, part := range strings.Split(plainQuotes.Replace(query), `"`) {
		if quoted := i%2 == 1; quoted {
			s.addPhrase(part)
			continue
		}
		for _, term := range strings.Fields(part) {
			s.addTerm(term)
		}
	}
	if len(slices.Concat(s.phrases...))+len(s.issues) > maxSearchWords {
		return s, refuse("the search has more than %d words", maxSearchWords)
	}
	if len(s.phrases)+len(s.issues) == 0 && strings.Trim(query, "\"“” \t") != "" {
		// Only punctuation finds nothing, where no filter would find everything.
		s.phrases = [][]word{{0}}
	}
	return s, nil
}

func (s *search) addTerm(term string) {
	match := issueName.FindStringSubmatch(term)
	if match == nil {
		s.addPhrase(term)
		return
	}
	number, _ := strconv.Atoi(match[2]) // nine digits fit
	s.issues = append(s.issues, issue{match[1], number})
}

func (s *search) addPhrase(phrase string) {
	if words := slices.Collect(wordsOf(phrase)); len(words) > 0 {
		s.phrases = append(s.phrases, words)
	}
}
