package report

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// Checked are the parts whose absence is judged, in the order of Model.Absent.
var Checked = [...]Label{Observed, Expected, Step, Version}

// confidentlyAbsent is the probability from which a part is said to be absent. A wrong question costs more than a missed one.
var confidentlyAbsent = Scores{Observed: 0.7, Expected: 0.9, Step: 0.48, Version: 0.8}

// wholeTokens is how many words of a text the models of absence read.
const wholeTokens = 200

// Whole collects the features that show whether the text lacks a part, and appends its dense inputs to dense. The units must have their scores.
func (s *Sample) Whole(part Label, f *linear.Features, dense []float32) []float32 {
	f.Reset()
	var best, second, sum, inTitle, inAction, inProse float32
	var all traits
	var cues cueSet
	var words, items int
	for i := range s.Units {
		unit := &s.Units[i]
		if unit.Shape != Code && words < wholeTokens {
			f.AddWords(fieldProse, s.tokens[i], 0)
		}
		words += len(s.tokens[i])
		all |= s.traits[i]
		if unit.Shape != Title {
			cues |= s.cues[i]
		}
		items += int(bit(unit.Numbered))
		if p := unit.Scores[part]; unit.Shape == Title {
			inTitle = p
		} else {
			best, second, sum = max(best, p), max(second, min(best, p)), sum+p
			if s.tellsAction(i) {
				inAction = max(inAction, 0.5+p)
			}
			if unit.Shape != Code {
				inProse += p
			}
		}
	}
	f.EndGroup(0.7)
	flag(f, fieldLength, magnitude(words))
	cues.addTo(f)
	flag(f, fieldCount, magnitude(items))
	for trait := range uint32(numTraits) {
		if all&(1<<trait) != 0 {
			flag(f, fieldTrait, trait)
		}
	}
	f.EndFlags(0.3)
	return append(dense, 2*best, second, min(sum, 4)/2, inTitle, float32(min(words, 30))/15,
		inAction, min(inProse, 2), float32(math.Log(float64(best)+0.02))/2)
}

// Gives reports whether the text plainly holds a part, whatever its words: under the part's own heading, or in a form that only that part takes.
func (s *Sample) Gives(part Label) bool {
	for i := range s.Units {
		unit, has := &s.Units[i], s.traits[i]
		isFilledIn := unit.Announced == part && (len(s.tokens[i]) > 4 || has&(hasLink|hasVersion) != 0 || unit.Shape != Sentence)
		var isPlain bool
		switch part {
		case Step:
			isPlain = has&(hasReproLink|hasCommand) != 0 || unit.Shape == Code && unit.Scores[Step] >= codeAsPart || s.tellsAction(i) && unit.Scores[Step] >= actionAsStep
		case Observed:
			isPlain = unit.Shape == Code && unit.Label == Observed || has&hasImage != 0
		case Version:
			isPlain = has&hasVersion != 0 && unit.Shape != Code
		}
		if isFilledIn || isPlain {
			return true
		}
	}
	return false
}

// tellsAction spots "when I ...", "after saving ..." and "I tried ...", whatever the verb.
func (s *Sample) tellsAction(i int) bool {
	return s.Units[i].Shape != Title && s.cues[i]&(actsInPerson|actsUnderCondition|doesUnderCondition) != 0
}

// actionAsStep is the probability from which a sentence that tells an action counts as steps.
const actionAsStep = 0.25

// codeAsPart is the probability from which a block of code counts as a part: as a sample to run, say, and not only output.
const codeAsPart = 0.3

// chanceAbsent is the probability that the text lacks one of the Checked parts.
func (m *Model) chanceAbsent(s *Sample, part Label) float32 {
	if s.absence[part] == 0 {
		f := scratch.Get().(*linear.Features)
		defer scratch.Put(f)
		var buffer [8]float32
		s.absence[part] = chance(m.Absent[slices.Index(Checked[:], part)], f, s.Whole(part, f, buffer[:0]))
	}
	return s.absence[part]
}

// Lacks reports whether Intake is confident that a part is absent. It can be true of the Checked parts.
func (r *Report) Lacks(part Label) bool {
	if !r.English || !slices.Contains(Checked[:], part) {
		return false
	}
	s := r.sample
	isEvident := slices.ContainsFunc(s.Units, func(u Unit) bool { return u.Shape != Title && u.Scores[part] >= evident })
	switch {
	case s.Gives(part), isEvident && part != Observed, r.model.chanceAbsent(s, part) < confidentlyAbsent[part]:
		return false
	case part == Step:
		return !s.needsNoSteps()
	}
	return part != Expected || !slices.ContainsFunc(s.Units, contrastsOutcomes)
}

// evident is the probability from which one unit settles that its part is there.
const evident = 0.85

// isEnglish reports whether the model knows most of the prose's plain words. A text with no words counts as English.
func (m *Model) isEnglish(s *Sample) bool {
	const enough, unknown = 80, 255
	var familiar, strange int
	for i := 0; i < len(s.Units) && familiar+strange < enough; i++ {
		// A template's English words say nothing of the language that its author wrote in.
		if s.Units[i].Shape == Code || s.Units[i].Announced == Version {
			continue
		}
		for at, token := range s.tokens[i] {
			first, _ := utf8.DecodeRuneInString(token.Text)
			switch {
			case token.Kind != text.Word:
			case first > unicode.MaxLatin1:
				// Some scripts put no spaces between words.
				strange += 1 + len(token.Text)/6
			case len(token.Text) < 3 || at > 0 && !text.IsLower(token.Text[0]):
			case m.Words.Rarity(linear.Key(fieldProse, token.Hash)) < unknown:
				familiar++
			default:
				strange++
			}
		}
	}
	return 2*strange <= familiar
}
