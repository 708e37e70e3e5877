package report

import (
	"math"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// Candidate is a unit of the body that could be quoted for a part.
type Candidate struct {
	Unit int
	// Inputs are those of the model that chooses among the candidates.
	Inputs []float32
}

// Candidates lists the units that may be quoted for a part. The units must have their scores.
func (s *Sample) Candidates(part Label) (candidates []Candidate) {
	earlier, counterpart := 0, s.counterpart(part)
	for start, end := 0, 0; start < len(s.Units); start = end {
		for end < len(s.Units) && s.Units[end].Block == s.Units[start].Block {
			end++
		}
		for i := start; i < end; i++ {
			if s.Units[i].Shape != Title && s.isCandidate(i, part) && s.readability(i, part) > 0 {
				inputs := append(s.choiceInputs(i, part, end-start, earlier), s.shareOf(counterpart, i))
				candidates = append(candidates, Candidate{i, inputs})
				earlier += int(bit(s.says(i, part) >= likely))
			}
		}
	}
	return candidates
}

// counterpart is the unit most likely to be the other half of what happened and what was expected, or -1. The two tend to share words.
func (s *Sample) counterpart(part Label) int {
	other, best, top := Expected, -1, float32(likely)
	if part == Expected {
		other = Observed
	}
	for i := range s.Units {
		if unit := &s.Units[i]; unit.Shape != Title && unit.Scores[other] > top {
			best, top = i, unit.Scores[other]
		}
	}
	return best
}

// shareOf is how many of another unit's stems unit i repeats, from 0 to 1.
func (s *Sample) shareOf(other, i int) (share float32) {
	if other < 0 || other == i {
		return 0
	}
	var theirs, own [proseTokens]uint32
	stems, repeated := appendStems(theirs[:0], s.tokens[other]), appendStems(own[:0], s.tokens[i])
	for _, stem := range stems {
		share += float32(bit(slices.Contains(repeated, stem))) / float32(len(stems))
	}
	return share
}

// trouble are the cues of a sentence that says that something is wrong.
const trouble = 1<<cueFailure | 1<<cueNegation | 1<<cueContrast

// choiceInputs describes unit i, which is in a paragraph of so many units and follows so many that are likely to say the part.
func (s *Sample) choiceInputs(i int, part Label, paragraph, earlier int) []float32 {
	unit, p := &s.Units[i], s.says(i, part)
	log := func(x float32) float32 { return float32(math.Log(float64(x))) }
	inputs := make([]float32, 0, 80)
	inputs = append(inputs, 2*log(p), 4*p, -log(1.02-p), s.echoes[i], float32(i)/float32(len(s.Units)),
		log(float32(paragraph))/2, log(float32(1+earlier))/2, log(float32(1+len(s.tokens[i])))/2)
	inputs = append(inputs, unit.Scores[:Request]...)
	for _, at := range [...]int{i - 1, i + 1} {
		var beside Scores
		if at >= 0 && at < len(s.Units) && s.Units[at].Shape != Title {
			beside = s.Units[at].Scores
		}
		inputs = append(inputs, beside[:Request]...)
	}
	for _, holds := range [...]bool{
		unit.Shape == Code, unit.Shape == Item, unit.Quoted, earlier == 0, s.echoes[i] > 0,
		s.joins(i), s.joins(i + 1), s.leansBack(i), s.form(i-1) == uint32(Title), s.form(i+1) == uint32(Code),
		unit.Announced == part, unit.Announced != part && unit.Announced != Other,
		strings.HasSuffix(unit.Text, ":"), strings.HasSuffix(unit.Text, "?"), strings.HasSuffix(unit.Text, "."),
		s.cues[i]&trouble != 0, s.cues[i]&(trouble|1<<cueFine) == 1<<cueFine, s.cues[i]&(trouble|1<<cueEvidence) == 1<<cueEvidence,
		s.introducesNext(i) && s.Units[i+1].Scores[part] >= likely, s.introducesNext(i) && s.Units[i+1].Scores[Step] >= likely,
		unit.Shape == Code && namesFailure(text.Clip(unit.Text, maxQuote)), s.echoes[i] >= 0.5,
	} {
		inputs = append(inputs, float32(bit(holds))/2)
	}
	for trait := range numTraits {
		inputs = append(inputs, float32(s.traits[i]>>trait&1)/2)
	}
	for cue := range numCueBits {
		inputs = append(inputs, float32(s.cues[i]>>cue&1)/2)
	}
	return inputs
}

// bestUnit returns the body's best unit for a part, or else the title, or else -1.
func (m *Model) bestUnit(s *Sample, part Label) int {
	best, top := -1, float32(0)
	for _, c := range s.Candidates(part) {
		// Most reports do not say what was expected, and then the likeliest sentence is still a wrong one.
		if part == Expected && !s.plainlyExpects(c.Unit) && m.chanceAbsent(s, part) >= likely {
			continue
		}
		if worth := m.merit(c, part) * s.readability(c.Unit, part); worth > top {
			best, top = c.Unit, worth
		}
	}
	switch {
	case s.titleSaysItBetter(part, best):
		return 0
	case best < 0 && part == Version:
		return s.versionInPassing()
	case best < 0 && part == Expected:
		return slices.IndexFunc(s.Units, contrastsOutcomes)
	}
	return best
}

func (s *Sample) plainlyExpects(i int) bool {
	unit := &s.Units[i]
	return unit.Announced == Expected || s.cues[i]&(1<<cueDuty|1<<cueWish) != 0 || unit.Scores[Request] >= leastQuoted[Expected]
}

// contrastsOutcomes spots "It opens the list instead of the entry", which also says what was expected.
func contrastsOutcomes(unit Unit) bool {
	return unit.Shape != Code && unit.Shape != Title && text.ContainsAny(unit.Text, "instead of ", "rather than ")
}

// needsMore spots a unit that says nothing alone: output, or the words that lead up to some.
func (s *Sample) needsMore(i int) bool {
	unit := &s.Units[i]
	leadsToCode := s.form(i+1) == uint32(Code) && !text.HasAnySuffix(unit.Text, ".", "!", "?")
	return unit.Shape == Code || leadsToCode
}

// merit compares the candidates for one of the Checked parts.
func (m *Model) merit(c Candidate, part Label) float32 {
	var scores [2]float32
	m.Choice[slices.Index(Checked[:], part)].Score(nil, c.Inputs, scores[:])
	return float32(math.Exp(float64(scores[1] - scores[0])))
}

// asking are the cues of a sentence that asks for something.
const asking = 1<<cueDuty | 1<<cueWish | wouldPlease | opensWithChange | opensWithAction

// request is the unit that best says what is wanted, or -1. A title nearly always does, so the body must do so surely.
func (s *Sample) request() int {
	const surely, possibly = 0.65, 0.3
	best, top := -1, float32(possibly)
	if s.hasTitle() && s.Units[0].Roles[Wanted] >= likely {
		best, top = 0, surely
	} else if s.hasTitle() {
		top = likely
	}
	for i := range s.Units {
		unit := &s.Units[i]
		if worth := unit.Roles[Wanted] * s.readability(i, Request); unit.Shape != Title && worth > top {
			best, top = i, worth
		}
	}
	if best < 0 {
		return slices.IndexFunc(s.Units, func(unit Unit) bool { return unit.Announced == Request && unit.Label == Request && unit.Shape != Code })
	}
	return best
}

func (s *Sample) hasTitle() bool { return len(s.Units) > 0 && s.Units[0].Shape == Title }

// titleSaysItBetter compares the title with the body's best unit, which is -1 if there is none.
func (s *Sample) titleSaysItBetter(part Label, best int) bool {
	switch {
	case !s.hasTitle() || part == Step || part == Version:
		return false
	case part == Expected && s.cues[0]&asking == 0:
		return false
	}
	return s.says(0, part) >= likely && (best < 0 || part == Observed && s.isAside(best))
}

// isAside spots a doubtful sentence that has nothing of the title and names no trouble, such as "This began in March."
func (s *Sample) isAside(i int) bool {
	const inDoubt = 0.4
	unit := &s.Units[i]
	return unit.Shape != Code && unit.Scores[Observed] < inDoubt && s.echoes[i] == 0 && s.cues[i]&(trouble|1<<cueShown) == 0
}

// isCandidate reports whether unit i is likely enough to be quoted. A doubtful one must not be plainly something else.
func (s *Sample) isCandidate(i int, part Label) bool {
	p, unit := s.says(i, part), &s.Units[i]
	switch {
	case p < leastQuoted[part]:
		return false
	case p >= 0.45:
		return true
	case part == Step:
		return unit.Shape != Code || unit.Scores[Step] > unit.Scores[Observed]
	case part == Version:
		return unit.Shape != Code || unit.Announced == Version
	case part == Expected && s.needsMore(i):
		return s.plainlyExpects(i)
	case part == Expected:
		const expecting = 1<<cueDuty | 1<<cueWish | 1<<cueContrast | 1<<cueChange | 1<<cueNegation
		return s.cues[i]&expecting != 0 || p >= 0.25
	}
	return true
}

// says is the probability that unit i can be quoted for a part. What a bug report asks for is what it expects, and the reverse holds for an idea.
func (s *Sample) says(i int, part Label) float32 {
	scores := &s.Units[i].Scores
	if part == Expected && s.Kind == wire.Bug || part == Request && s.Kind == wire.Idea {
		return min(scores[Expected]+scores[Request], 1)
	}
	return scores[part]
}

// readability is how much a unit tells a maintainer when it is quoted alone, from 0 to 1.
func (s *Sample) readability(i int, part Label) float32 {
	unit, has := &s.Units[i], s.traits[i]
	if part == Version {
		return s.versionReadability(i)
	}
	words := strings.Count(text.Clip(unit.Text, fullQuote), " ") + 1
	worth := float32(1)
	switch {
	case unit.Shape == Code && text.HasAnyPrefix(unit.Text, "at ", "}"):
		worth = 0.3 // the middle of a trace or a program
	case unit.Shape == Code:
		worth = 0.89 * float32(bit(part < Request && unit.Scores[part] >= codeAsPart))
	case part == Step && has&hasReproLink != 0:
	case has&hasImage != 0 && words < 8, has&hasLink != 0 && words <= 2, len(unit.Text) < 3:
		return 0
	case words < 3 && (part >= Request || unit.Announced != part && (unit.Heading != "" || has&hasField != 0)):
		return 0 // the answer to some other question of a form
	case words == 1:
		worth = 0.3
	case words < 4 || len(unit.Text) > maxQuote:
		worth = 0.75
	case strings.HasSuffix(unit.Text, ":") && !s.introducesNext(i):
		worth = 0.6 // what it introduces is a picture, or is not there
	}
	if part == Request && words < 6 {
		worth *= 0.6
	}
	return worth
}
