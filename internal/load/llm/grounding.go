package llm

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/text"
	"intake/internal/text/english"
)

// leastShare is how many of a line's content words must come from its source.
const leastShare = 0.25

var (
	// wordPattern keeps a path, a version or an identifier whole.
	wordPattern = text.LazyRegexp(`[\pL\pN_]+(?:(?:[./\\@'-]|::)[\pL\pN_]+)*`)
	wholeWord   = text.LazyRegexp(`[\pL\pN]+(?:_+[\pL\pN]+)*`)
	letters     = text.LazyRegexp(`\pL+`)
	address     = text.LazyRegexp(`\w+://\S+`)
	listNumber  = text.LazyRegexp(`(?m)^\s*\d+[.)]\s`)
)

// source is what the model was given, in the forms that a line is compared with.
type source struct {
	// text is in lower case.
	text                  string
	words, stems, figures map[string]bool
}

func normalize(s string) string { return strings.NewReplacer("’", "'", `\`, "/").Replace(s) }

func sourceOf(texts ...string) *source {
	whole := normalize(strings.Join(texts, "\n"))
	s := &source{text: strings.ToLower(whole), words: map[string]bool{}, stems: map[string]bool{}, figures: map[string]bool{}}
	for _, word := range wholeWord().FindAllString(s.text, -1) {
		s.words[word] = true
	}
	for _, word := range letters().FindAllString(whole, -1) {
		for s.stems[text.Stem(strings.ToLower(word))] = true; word != ""; {
			var part string
			part, word = text.CutPart(word)
			s.stems[text.Stem(strings.ToLower(part))] = true
		}
	}
	// A step's number and the digits of an address are no figures.
	for _, f := range figuresIn(listNumber().ReplaceAllString(address().ReplaceAllString(s.text, " "), " ")) {
		for _, form := range f.forms() {
			s.figures[form] = true
		}
	}
	return s
}

// grounds says what a line has that the source does not.
func (s *source) grounds(line string) error {
	line = normalize(line)
	for _, f := range figuresIn(strings.ToLower(line)) {
		if !s.figures[f.String()] && !f.isArticle {
			return errors.New("has a number that is not in the input")
		}
	}
	for _, at := range wordPattern().FindAllStringIndex(line, -1) {
		before, word := line[:at[0]], strings.TrimSuffix(line[at[0]:at[1]], "'s")
		var known bool
		if lead := literalLead().FindString(before); lead != "" {
			known = s.holds(strings.TrimLeft(lead, " (`\"'") + word)
		} else if inCode := strings.Count(before, "`")%2 == 1; inCode {
			known = s.holds(word)
		} else {
			known = s.knows(word, sentenceEnd().MatchString(before))
		}
		if !known {
			return errors.New("has a name or path that is not in the input")
		}
	}
	if s.shareOf(line) < leastShare {
		return errors.New("has too little to do with the input")
	}
	return nil
}

var (
	// literalLead is the start of a flag, an absolute path or a dot file.
	literalLead = text.LazyRegexp("(?:^|[ (`\"'])(?:--?|/|\\.)$")
	sentenceEnd = text.LazyRegexp(`(?:^|[.?!] )["“(]?$`)
)

// knows reports whether a word of prose is in the source, or is ordinary English.
func (s *source) knows(word string, startsSentence bool) bool {
	lower := strings.ToLower(word)
	switch {
	case isFigure(lower), neutral[word], s.words[lower]:
		return true
	case strings.ContainsAny(word, "./_@:"):
		return s.holds(word) || s.holds(strings.TrimSuffix(word, "s"))
	case strings.Contains(word, "-"):
		first, rest, _ := strings.Cut(word, "-")
		return s.holds(word) || s.knows(first, startsSentence) && s.knows(rest, false)
	case strings.ContainsFunc(word, unicode.IsDigit):
		return s.holds(word)
	case products[lower]:
		return false
	case word == lower:
		return english.IsWord(lower) || s.hasStemOf(lower)
	}
	// Any other capital makes a name, unless it only opens a sentence.
	_, size := utf8.DecodeRuneInString(word)
	if startsSentence && word[size:] == strings.ToLower(word[size:]) && (isOpener(lower) || s.hasStemOf(lower)) {
		return true
	}
	return s.words[lower+"s"] || s.words[strings.TrimSuffix(lower, "s")]
}

// hasStemOf reports whether the source has another form of a word. A short stem would let redis pass for red.
func (s *source) hasStemOf(word string) bool {
	return slices.ContainsFunc([]string{word, strings.TrimSuffix(word, "ion")}, func(form string) bool {
		stem := text.Stem(form)
		return len(stem) > 3 && s.stems[stem]
	})
}

// holds reports whether the source has a literal, in any case, and not merely as part of a longer word.
func (s *source) holds(literal string) bool {
	literal = strings.ToLower(literal)
	inWord := func(i int) bool {
		return i >= 0 && i < len(s.text) && (text.IsLetter(s.text[i]) || text.IsDigit(s.text[i]))
	}
	for from := 0; ; from++ {
		i := strings.Index(s.text[from:], literal)
		if i < 0 {
			return false
		}
		if from += i; !inWord(from-1) && !inWord(from+len(literal)) {
			return true
		}
	}
}

// shareOf is the part of a line's content words that the source has.
func (s *source) shareOf(line string) float64 {
	var all, shared float64
	for _, word := range letters().FindAllString(strings.ToLower(line), -1) {
		if stopWords[word] || word == "given" {
			continue
		}
		if all++; s.stems[text.Stem(word)] {
			shared++
		}
	}
	return shared / max(all, 1)
}
