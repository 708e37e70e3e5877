package classify

import (
	"slices"
	"unicode"

	"intake/internal/engine/linear"
	"intake/internal/engine/meaning"
	"intake/internal/text"
	"intake/internal/wire"
)

// maxCharacters is how much is read of a script whose words are not set apart.
const maxCharacters = 300

// foreignFeatures are a text's words and parts of words. They leave out its
// length and layout, which would drown the little that is known of each language.
func foreignFeatures(s *Sample) *linear.Features {
	f, head := &linear.Features{}, s.prose[:s.head]
	opening := s.prose[:min(len(s.prose), pairTokens)]
	addPairs(f, fieldTag, s.tags, tagNote)
	f.EndGroup(1)
	f.AddWords(fieldHead, head, 0)
	f.EndGroup(0.7)
	f.AddLetters(fieldLetters, head, 0, 3, 5)
	addCharacters(f, fieldHeadCharacters, head)
	f.EndGroup(1.5)
	f.AddWords(fieldProse, opening, 0)
	f.EndGroup(0.7)
	f.AddLetters(fieldPrefix, opening, 0, 4, 4)
	addCharacters(f, fieldCharacters, opening)
	f.EndGroup(1.5)
	return f
}

// addCharacters adds the characters of Chinese, Japanese and Korean, alone and in pairs, since a token there is a whole phrase.
func addCharacters(f *linear.Features, field uint32, tokens []text.Token) {
	left := maxCharacters
	for at, token := range tokens {
		var previous uint32
		for _, r := range token.Text {
			if left == 0 || !isUnspaced(r) {
				previous = 0
				continue
			}
			key := linear.Key(field, uint32(r))
			f.Add(key, at)
			f.Add(linear.Key(previous, key), at)
			previous, left = key, left-1
		}
	}
}

func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

// readMeaning gives the text's vector: that of its head, that of its opening, and its style.
// It reports whether the table knows the script.
func (a *analysis) readMeaning() bool {
	var sum meaning.Sum
	sum.Add(a.prose[:a.head])
	a.meaning = sum.AppendTo(a.meaning[:0])
	sum.Add(a.prose[a.head:min(len(a.prose), pairTokens)])
	a.meaning = append(sum.AppendTo(a.meaning), float32(a.style()))
	return sum.IsKnown()
}

// amongTaught turns scores into log-probabilities among the types that a layer has seen, and says nothing of the others.
func amongTaught(scores Scores, taught []wire.Type) Scores {
	for class, t := range wire.Types {
		if !slices.Contains(taught, t) {
			scores[class] += RuledOut
		}
	}
	logSoftmax(scores[:])
	for class, t := range wire.Types {
		if !slices.Contains(taught, t) {
			scores[class] = 0
		}
	}
	return scores
}
