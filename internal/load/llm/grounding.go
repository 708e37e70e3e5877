package llm

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// plainWords may be brought in freely, even with a capital at the start of a sentence.
var plainWords = strings.Fields(`a after all also an and any are as at be before but by can could do does each every for from given has have how
	if in is it its may must no not of on once one only or should so that the their them then there these they this to was we
	were what when where whether which while who why will with would you your`)

var numberWords = strings.Fields(`zero two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty
	seventy eighty ninety hundred thousand million billion half twice double dozen percent
	ms millisecond milliseconds second seconds minute minutes hour hours day days week weeks month months year years kb mb gb tb`)

// words splits s at spaces and punctuation, and keeps paths, versions, mentions and identifiers whole.
func words(s string) []string {
	var all []string
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`./\_-@#:%'’`, r)
	}) {
		word = strings.TrimSuffix(strings.TrimSuffix(strings.Trim(word, ".-:'’"), "'s"), "’s")
		if word != "" {
			all = append(all, word)
		}
	}
	return all
}

// isExact reports whether word is a number, a unit, a path or an identifier, which no rewording may change.
func isExact(word string) bool {
	return strings.ContainsAny(word, `./\_@#`) || strings.ContainsFunc(word, unicode.IsDigit) ||
		strings.ContainsFunc(word[1:], unicode.IsUpper) || slices.Contains(numberWords, strings.ToLower(word))
}

// vocabulary holds the words of an item and its plain draft, in lower case.
type vocabulary map[string]bool

func vocabularyOf(texts ...string) vocabulary {
	v := vocabulary{}
	for _, s := range texts {
		for _, word := range words(strings.ToLower(s)) {
			v[word] = true
			v[opening(word)] = true
		}
	}
	return v
}

// opening is a prefix that stands for all the forms of a word. The star keeps it from passing for a word itself.
func opening(word string) string { return word[:min(len(word), 4)] + "*" }

// check says how worded is more than a rewording of plain. Its errors quote no text, because the item may be private.
func (v vocabulary) check(plain, worded string) error {
	if err := checkForm(plain, worded); err != nil {
		return err
	}
	all, foreign := words(worded), 0
	for _, word := range all {
		lower := strings.ToLower(word)
		switch {
		case v[lower] || slices.Contains(plainWords, lower):
		case isExact(word) || word != lower:
			return errors.New("has a name, number or path that is not in the input")
		case !v[opening(lower)]:
			foreign++
		}
	}
	if 4*foreign > len(all) {
		return fmt.Errorf("has %d words in %d that are not in the input", foreign, len(all))
	}
	kept, meant, lost := vocabularyOf(worded), 0, 0
	for _, word := range words(plain) {
		lower := strings.ToLower(word)
		if isExact(word) && !kept[lower] {
			return errors.New("drops a name, number or path")
		}
		if !slices.Contains(plainWords, lower) {
			if meant++; !kept[opening(lower)] {
				lost++
			}
		}
	}
	if 2*lost > meant {
		return errors.New("says something else")
	}
	if denies(plain) != denies(worded) {
		return errors.New("adds or drops a negation")
	}
	return nil
}

func checkForm(plain, worded string) error {
	switch {
	case worded == "":
		return errors.New("is missing")
	case len(worded) > 2*len(plain)+40:
		return errors.New("is far longer than the draft")
	case isCriterion(plain) && !isCriterion(worded):
		return errors.New("is not Given, when, then")
	case strings.Count(plain, "?") != strings.Count(worded, "?"):
		return errors.New("changes the number of questions")
	}
	return nil
}

func isCriterion(s string) bool {
	rest, given := strings.CutPrefix(strings.ToLower(s), "given ")
	_, rest, _ = strings.Cut(rest, " when ")
	return given && strings.Contains(rest, " then ")
}

func denies(s string) bool {
	return slices.ContainsFunc(words(strings.ToLower(s)), func(word string) bool {
		return slices.Contains([]string{"no", "not", "never", "cannot", "without", "none", "nothing"}, word) ||
			strings.HasSuffix(word, "n't") || strings.HasSuffix(word, "n’t")
	})
}
