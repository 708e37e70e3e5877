package report

import (
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// maxQuote is the most bytes of a quote, and a quote takes in more sentences only up to fullQuote.
	maxQuote  = 500
	fullQuote = 320
	maxSteps  = 12
	// likely is the probability from which a unit is taken to say a part without further evidence.
	likely = 0.5
	// goesOnSaying is the probability from which a neighbour joins a quote.
	goesOnSaying = 0.7
	// inSteps is the probability from which a unit lengthens a run of steps.
	inSteps = 0.45
)

// leastQuoted is the probability below which even the best unit is not quoted.
var leastQuoted = Scores{Observed: 0.15, Expected: 0.18, Step: 0.22, Version: 0.15, Request: 0.3, Motivation: 0.4}

func (s *Sample) quoteParts(r *Report) {
	for _, part := range []struct {
		label Label
		quote *Quote
	}{{Observed, &r.Observed}, {Expected, &r.Expected}, {Version, &r.Version}, {Request, &r.Request}, {Motivation, &r.Motivation}} {
		if !r.Lacks(part.label) {
			*part.quote = s.quote(part.label)
		}
	}
	if !r.Lacks(Step) {
		r.Steps = s.steps()
	}
}

// quote picks the unit that says a part best, with the neighbours that go on saying it.
func (s *Sample) quote(part Label) Quote {
	best := s.bestUnit(part)
	if best < 0 {
		return Quote{}
	}
	first, last, size := best, best, len(s.Units[best].Text)
	fits := func(i int) bool { return size+len(s.Units[i].Text) <= fullQuote }
	for s.joins(first) && fits(first-1) && s.goesOn(first-1, part) && (s.leansBack(first) || part == Version) {
		first--
		size += len(s.Units[first].Text)
	}
	for s.joins(last+1) && fits(last+1) && s.goesOn(last+1, part) {
		last++
		size += len(s.Units[last].Text)
	}
	if s.introducesNext(last) && s.Units[last+1].Scores[part] >= leastQuoted[part] {
		last++
	}
	return s.passage(first, last, part)
}

// leansBack reports whether a unit opens with a word that needs the sentence before it.
func (s *Sample) leansBack(i int) bool {
	return text.HasAnyPrefix(s.Units[i].Text, "It ", "It's ", "This ", "That ", "They ", "These ", "But ", "However", "Instead", "So ", "And ", "Then ", "Also", "but ", "and ")
}

func (s *Sample) goesOn(i int, part Label) bool {
	return s.Units[i].Scores[part] >= goesOnSaying && s.traits[i]&hasImage == 0
}

// introducesNext reports whether unit i is unfinished without the next, as "It fails with:" is.
func (s *Sample) introducesNext(i int) bool {
	return i+1 < len(s.Units) && s.Units[i].Shape != Code && strings.HasSuffix(s.Units[i].Text, ":") &&
		s.Units[i+1].Heading == s.Units[i].Heading && s.traits[i+1]&hasImage == 0
}

// bestUnit returns the body's best unit for a part, or else the title, or else -1.
func (s *Sample) bestUnit(part Label) int {
	best, top := -1, float32(0)
	for i := range s.Units {
		p := s.says(i, part)
		if worth := p * s.readability(i, part); p >= leastQuoted[part] && worth > top {
			best, top = i, worth
		}
	}
	return best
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
	case unit.Shape == Title && part == Request:
		// An idea's title nearly always asks, so it is better than a sentence that only might.
		return 0.42 * float32(bit(s.says(i, part) >= leastQuoted[part]))
	case unit.Shape == Title:
		return 0.14 * float32(bit(s.says(i, part) >= likely))
	case unit.Shape == Code:
		worth = 0.85 * float32(bit(part < Request && unit.Scores[part] >= codeAsPart))
	case part == Step && has&hasReproLink != 0:
	case has&hasImage != 0 && words < 8, has&hasLink != 0 && words <= 2, len(unit.Text) < 3:
		return 0
	case words < 3 && part >= Request:
		return 0
	case words == 1:
		worth = 0.3
	case words < 4 || len(unit.Text) > maxQuote:
		worth = 0.75
	case strings.HasSuffix(unit.Text, ":"):
		worth = 0.8
	}
	// A sentence that says one part alone is a clearer quote than one that is also a step.
	if part != Step {
		worth *= 1 - 0.3*unit.Scores[Step]
	}
	if s.joins(i) && s.leansBack(i) {
		worth *= 0.9
	}
	return worth
}

func (s *Sample) versionReadability(i int) float32 {
	unit := &s.Units[i]
	worth := float32(1)
	switch opening := text.Clip(unit.Text, maxQuote); {
	case unit.Shape == Title || s.traits[i]&hasImage != 0:
		return 0
	case !text.HasDigit(opening):
		worth = 0.3 * float32(bit(unit.Scores[Version] >= likely))
	case s.traits[i]&hasVersion == 0:
		worth = 0.75
	}
	// A form asks for the product's own version before those of the system and the tools.
	for before := i - 1; before >= max(0, i-4); before-- {
		if s.Units[before].Label == Version && s.traits[before]&hasVersion != 0 {
			worth *= 0.9
		}
	}
	return worth
}

// steps quotes the run of units that holds the most evidence of steps.
func (s *Sample) steps() []Quote {
	first, last := s.bestRun()
	if first < 0 {
		if first = s.bestUnit(Step); first < 0 || s.Units[first].Shape == Title {
			return nil
		}
		last = first
	}
	var steps []Quote
	for i := first; i <= last && len(steps) < maxSteps; i++ {
		start := i
		for i < last && s.Units[i].Shape == Item && s.Units[i+1].Block == s.Units[i].Block {
			i++
		}
		if s.traits[start]&hasImage == 0 || s.Units[start].Shape == Item {
			steps = append(steps, s.passage(start, i, Step))
		}
	}
	return steps
}

// bestRun finds the consecutive units whose probabilities of being steps most exceed inSteps, or returns -1.
func (s *Sample) bestRun() (first, last int) {
	first, last = -1, -1
	var start int
	var sum, top float32
	for i := range s.Units {
		if sum <= 0 {
			start, sum = i, 0
		}
		if s.Units[i].Shape == Title {
			continue
		}
		if sum += s.Units[i].Scores[Step] - inSteps; sum > top {
			first, last, top = start, i, sum
		}
	}
	return first, last
}

// passage joins units into a Quote. Only a single unit that is too long is cut.
func (s *Sample) passage(first, last int, part Label) Quote {
	var q Quote
	for i := first; i <= last; i++ {
		unit := &s.Units[i]
		words, separator := firstLines(unit.Text), "\n"
		if unit.Shape != Code {
			words, separator = text.OneLine(text.Clip(unit.Text, 2*maxQuote)), " "
		}
		if i > first && len(q.Text)+len(words) >= maxQuote {
			break
		}
		if i == first {
			separator = ""
		} else if separator == " " && !text.HasAnySuffix(q.Text, ".", "!", "?", ":", ",", ";") {
			separator = "; "
		}
		q.Text += separator + shorten(words, maxQuote)
		q.Probability, q.Units = max(q.Probability, s.says(i, part)), append(q.Units, i)
	}
	return q
}

// firstLines keeps the whole lines of code that fit a quote.
func firstLines(code string) string {
	if len(code) <= fullQuote {
		return strings.TrimSpace(code)
	}
	if end := strings.LastIndexByte(code[:fullQuote], '\n'); end > fullQuote/4 {
		return strings.TrimSpace(code[:end]) + "\n…"
	}
	return shorten(code, fullQuote)
}

// shorten cuts s between words, and marks the cut.
func shorten(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	s = text.Clip(s, limit-len(" …"))
	if end := strings.LastIndexByte(s, ' '); end > limit/2 {
		s = s[:end]
	}
	return s + " …"
}
