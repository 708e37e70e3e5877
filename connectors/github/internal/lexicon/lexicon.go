// Package lexicon knows GitHub's customary words: what a repository's own label
// names, such as kind/bug or "Type: Feature", stand for, and how a review says
// no more than "LGTM". Its knowledge is rules/github.yaml.
package lexicon

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"intake/internal/config"
	"intake/internal/text/yamldoc"
	"intake/internal/wire"
	"intake/rules"
)

type meaning struct {
	// key is a type, or config.NeedsTriage.
	key  string
	rank int
}

type rulesFile struct {
	Prefixes     []string
	Names        map[string][]string
	KindPrefixes []string `yaml:"kind_prefixes"`
	OtherKinds   []string `yaml:"other_kinds"`
	Approvals    []string

	PriorityWords  []string `yaml:"priority_words"`
	PriorityLevels []string `yaml:"priority_levels"`
}

var load = yamldoc.Embedded[rulesFile](rules.FS, "github.yaml")

var meanings = sync.OnceValue(func() map[string]meaning {
	file, known := load(), map[string]meaning{}
	for key, names := range file.Names {
		for rank, name := range names {
			known[name] = meaning{key, rank}
			for _, prefix := range file.Prefixes {
				known[prefix+" "+name] = meaning{key, rank}
			}
		}
	}
	return known
})

func lookUp(label string) (meaning, bool) {
	m, ok := meanings()[strings.Join(wordsOf(label), " ")]
	return m, ok
}

func wordsOf(label string) (words []string) {
	for field := range strings.FieldsSeq(strings.ToLower(label)) {
		if shortcode := len(field) > 2 && field[0] == ':' && strings.HasSuffix(field, ":"); !shortcode {
			words = append(words, strings.FieldsFunc(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })...)
		}
	}
	return words
}

// IsKind reports whether a label says what kind an issue is. names are the repository's type labels.
func IsKind(label string, names config.Labels) bool {
	words, file := wordsOf(label), load()
	if m, known := lookUp(label); known {
		return m.key != config.NeedsTriage && hasKindPrefix(label, names)
	}
	return slices.Contains(file.OtherKinds, strings.Join(words, " ")) || hasKindPrefix(label, names)
}

// hasKindPrefix takes "kind/" and "Type:" anywhere. A prefix that may mean something else, as T- may
// mean a team, counts only where the bug label has it.
func hasKindPrefix(label string, names config.Labels) bool {
	prefixOf := func(label string) string {
		if end := strings.IndexAny(label, "/:-"); end > 0 && end < len(label)-1 {
			return strings.Join(wordsOf(label[:end]), " ")
		}
		return ""
	}
	prefix := prefixOf(label)
	if prefix != "" && prefix == prefixOf(names[string(wire.Bug)]) {
		return slices.Contains(load().Prefixes, prefix)
	}
	return slices.Contains(load().KindPrefixes, prefix) && strings.ContainsAny(label, "/:")
}

// TypeOf tells which type a label or an issue type is the name of.
func TypeOf(name string) (wire.Type, bool) {
	m, _ := lookUp(name)
	return wire.ParseType(m.key)
}

// Suggest picks, of a repository's labels, one for each type that it has any
// for: the most used, and among equals the plainest.
func Suggest(labels []string, uses map[string]int) config.Labels {
	chosen := config.Labels{}
	for _, label := range labels {
		m, ok := lookUp(label)
		if !ok {
			continue
		}
		best, taken := chosen[m.key]
		rival, _ := lookUp(best)
		if !taken || uses[label] > uses[best] || uses[label] == uses[best] && m.rank < rival.rank {
			chosen[m.key] = label
		}
	}
	return chosen
}

// OnlyApproves reports whether text holds nothing but the words and emoji of an "LGTM".
func OnlyApproves(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !slices.Contains(load().Approvals, word) {
			return false
		}
	}
	return true
}
