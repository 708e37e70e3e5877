package report

import (
	"intake/internal/engine/linear"
	"intake/internal/text"
)

// Answers reports whether a reply says anything to the point. A promise to look, thanks, a vote and a nudge do not.
func (m *Model) Answers(reply string) bool {
	f := scratch.Get().(*linear.Features)
	defer scratch.Put(f)
	s := NewSample(&text.Doc{}, "", reply)
	for i := range s.Units {
		if s.Units[i].Shape == Code || s.traits[i]&(hasImage|hasReproLink) != 0 {
			return true
		}
		if s.ReplyWords(i, f); chance(m.Reply, f, nil) >= likely {
			return true
		}
	}
	return false
}

// ReplyWords collects the features that show whether unit i of a reply is to the point.
func (s *Sample) ReplyWords(i int, f *linear.Features) {
	f.Reset()
	f.AddWords(fieldProse, s.tokens[i], 0)
	f.EndGroup(1)
	f.AddLetters(fieldSuffix, s.tokens[i], 0, 4, 4)
	f.EndGroup(0.5)
	flag(f, fieldLength, magnitude(len(s.tokens[i])))
	flag(f, fieldTrait, uint32(s.traits[i]&^startsLower))
	f.EndFlags(0.2)
}
