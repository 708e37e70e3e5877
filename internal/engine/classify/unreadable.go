package classify

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

const notEnglish = "it does not read as English"

// unreadable says why a model that learned from English cannot be sure of this text, or returns "".
func (a *analysis) unreadable(known func(text.Token) bool) string {
	var total, english, foreign, garbled int
	for i, token := range a.prose {
		first, _ := utf8.DecodeRuneInString(token.Text)
		switch {
		case first == utf8.RuneError:
			garbled++
		case token.Kind != text.Word:
			continue
		case a.entries[i].isEnglish:
			english++
		case first > unicode.MaxLatin1:
			// Some scripts put no spaces between words.
			foreign += 1 + len(token.Text)/9
		case a.entries[i].isForeign:
			foreign++
		}
		total++
	}
	switch {
	case total == 0:
		return "it has no words"
	case foreign > max(english, 1) && 6*foreign >= total || foreign >= total:
		return notEnglish
	case 3*garbled > total || 8*english < total && !a.cued && a.isUnfamiliar(known):
		return "it does not read as English words"
	}
	return ""
}

// isUnfamiliar reports whether the model knows under half of the words, single letters aside.
func (a *analysis) isUnfamiliar(known func(text.Token) bool) bool {
	balance := 0
	for _, token := range a.prose {
		switch {
		case token.Kind != text.Word || len(token.Text) == 1:
		case known(token):
			balance++
		case strings.ToLower(token.Text[1:]) == token.Text[1:] || balance == 0:
			// A name in camel case is expected to be new.
			balance--
		}
	}
	return balance <= 0
}

// knows reports whether any layer that serves the sample has a weight for the word.
func (m *Model) knows(s *Sample, word text.Token) bool {
	for _, layer := range m.Layers {
		if layer.serves(s.Project) && layer.Words.Rarity(linear.Key(fieldProse, word.Hash)) < math.MaxFloat32 {
			return true
		}
	}
	return false
}
