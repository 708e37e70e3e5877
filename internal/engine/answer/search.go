package answer

import (
	"net/url"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// search finds a section by the words of its heading.
type search struct{ byHeading map[string][]int }

func newSearch(sections []section) *search {
	s := &search{map[string][]int{}}
	for i, section := range sections {
		if n := len(section.Headings); n > 0 {
			key := keyOf(section.Headings[n-1])
			s.byHeading[key] = append(s.byHeading[key], i)
		}
	}
	return s
}

func keyOf(s string) string {
	var stems []string
	EachWord(s, func(word string) { stems = append(stems, text.Stem(word)) })
	return strings.Join(stems, " ")
}

// Find gives the sections that answer a question, best first. With filesURL, the address under which
// a host shows the repository's files, each has a link.
func (ix *Index) Find(question *text.Doc, filesURL string) []wire.Answer {
	if ix == nil {
		return nil
	}
	key := keyOf(question.Title + " " + text.Clip(question.Body, maxHeading))
	found := ix.search().byHeading[key]
	if len(found) != 1 || !strings.Contains(key, " ") {
		return nil
	}
	s := &ix.sections[found[0]]
	answer := wire.Answer{Title: s.Headings[len(s.Headings)-1], Path: s.Path, Excerpt: text.Clip(s.Passages[0].Prose, maxHeading)}
	if filesURL != "" {
		answer.URL = strings.TrimSuffix(filesURL, "/") + (&url.URL{Path: "/" + s.Path, Fragment: s.Anchor}).String()
	}
	return []wire.Answer{answer}
}
