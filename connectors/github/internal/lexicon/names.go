package lexicon

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// Find gives the labels that a person may mean by a name. It is the whole of one, with any letter
// case, emoji and punctuation, or else what follows a prefix: "cart" may mean "area/cart".
func Find(labels []string, name string) []string {
	said := wordsOf(name)
	for _, matches := range []func(label string) bool{
		func(label string) bool { return strings.EqualFold(label, name) },
		func(label string) bool {
			return len(said) > 0 && !hasSign(label+name) && slices.Equal(wordsOf(label), said)
		},
		func(label string) bool {
			prefix := strings.IndexAny(label, "/:")
			return len(said) > 0 && !hasSign(label+name) && prefix > 0 && slices.Equal(wordsOf(label[prefix+1:]), said)
		},
	} {
		if found := filter(labels, matches); len(found) > 0 {
			return found
		}
	}
	return nil
}

// hasSign reports whether a name has punctuation that is part of a word, as in C++ and C#.
func hasSign(name string) bool { return strings.ContainsAny(name, "+#") }

func filter(labels []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !keep(label) })
}

// Priorities picks a repository's priority labels: those that say "priority", or else such as P1 and P-high.
func Priorities(labels []string) []string {
	file := load()
	named := filter(labels, func(label string) bool {
		words, level := wordsOf(label), levelOf(label)
		saysPriority := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(file.PriorityWords, word) })
		return saysPriority && len(level) > 0 && (slices.Contains(file.PriorityWords, words[0]) || isLevel(level[0]))
	})
	short := filter(labels, func(label string) bool {
		words, level := wordsOf(label), levelOf(label)
		return len(level) > 0 && (words[0] == "p" || words[0] == "p"+level[0]) && isLevel(level[0])
	})
	if len(named) >= len(short) {
		return named
	}
	return short
}

func isLevel(word string) bool {
	return text.IsDigits(word) || slices.Contains(load().PriorityLevels, word)
}

// levelOf is a priority's words without those that say that it is one: "1" for P1, "high" for priority/high.
func levelOf(name string) (level []string) {
	for _, word := range wordsOf(name) {
		if number := strings.TrimPrefix(word, "p"); text.IsDigits(number) {
			level = append(level, number)
		} else if word != "p" && !slices.Contains(load().PriorityWords, word) {
			level = append(level, word)
		}
	}
	return level
}

// FindPriority gives those of the priorities that a person may mean, by all of a level or some of its words.
func FindPriority(priorities []string, name string) []string {
	said := levelOf(name)
	if whole := filter(priorities, func(label string) bool { return slices.Equal(levelOf(label), said) }); len(whole) > 0 || len(said) == 0 {
		return whole
	}
	return filter(priorities, func(label string) bool {
		return len(filter(said, func(word string) bool { return slices.Contains(levelOf(label), word) })) == len(said)
	})
}
