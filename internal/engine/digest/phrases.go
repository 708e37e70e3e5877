package digest

import (
	"maps"
	"slices"
	"strings"

	"intake/internal/engine/duplicate"
	"intake/internal/text"
	"intake/internal/text/english"
)

// titleWord keeps a version such as 1.3 whole.
var titleWord = text.LazyRegexp(`\d+(?:\.\d+)+|[\pL\pM\pN_]+(?:['’]\pL+)?`)

// phrase is the stem of one word, or the sorted stems of two that follow each other but for words that name no subject.
type phrase struct{ first, second string }

func (p phrase) isPair() bool { return p.second != "" }

// span is where something stands in a title.
type span struct{ start, end int }

// phrasesOf finds each phrase's first place in a title.
func phrasesOf(title string) map[phrase]span {
	found := map[phrase]span{}
	add := func(p phrase, at span) {
		if _, has := found[p]; !has {
			found[p] = at
		}
	}
	var last string
	var lastStart int
	for _, at := range titleWord().FindAllStringIndex(title, -1) {
		word := strings.ToLower(title[at[0]:at[1]])
		if !namesSubject(word) {
			continue
		}
		stem := text.Stem(word)
		if !text.IsDigit(word[0]) {
			add(phrase{first: stem}, span{at[0], at[1]})
		}
		if last != "" && last != stem {
			add(phrase{min(last, stem), max(last, stem)}, span{lastStart, at[1]})
		}
		last, lastStart = stem, at[0]
	}
	return found
}

func namesSubject(word string) bool {
	word = strings.ReplaceAll(word, "’", "'")
	word, _, _ = strings.Cut(word, "'")
	return len(word) > 1 && duplicate.NamesSubject(word)
}

func isName(word string) bool { return !english.IsWord(strings.ToLower(word)) }

// spell gives a phrase as most of the titles write it, with the words around it that they all share.
func spell(p phrase, items []*Item) string {
	uses := map[string][]*Item{}
	for _, it := range items {
		at := phrasesOf(it.Title)[p]
		written := strings.ToLower(it.Title[at.start:at.end])
		uses[written] = append(uses[written], it)
	}
	commonest := slices.MaxFunc(slices.Sorted(maps.Keys(uses)), func(a, b string) int { return len(uses[a]) - len(uses[b]) })
	title := uses[commonest][0].Title
	isShared := func(at span) bool {
		words := strings.ToLower(title[at.start:at.end])
		return !slices.ContainsFunc(items, func(it *Item) bool { return !strings.Contains(strings.ToLower(it.Title), words) })
	}
	// A word belongs to the name if it names a subject, or is a step of a path such as x/tools.
	belongs := func(word []int, edge int) bool {
		return title[edge] == '/' || namesSubject(strings.ToLower(title[word[0]:word[1]]))
	}
	at, words := phrasesOf(title)[p], titleWord().FindAllStringIndex(title, -1)
	for _, word := range slices.Backward(words) {
		if wider := (span{word[0], at.end}); word[0] < at.start && belongs(word, word[1]) && isShared(wider) {
			at = wider
		}
	}
	for _, word := range words {
		if wider := (span{at.start, word[1]}); word[1] > at.end && belongs(word, word[0]-1) && isShared(wider) {
			at = wider
		}
	}
	return title[at.start:at.end]
}
