package report

import "strings"

const (
	maxSteps = 20
	// inSteps is the probability from which a unit lengthens a run of steps.
	inSteps = 0.42
)

// steps quotes the run of units that holds the most evidence of steps.
func (m *Model) steps(s *Sample) []Quote {
	first, last := s.bestRun()
	if first < 0 {
		if first = m.bestUnit(s, Step); first < 0 {
			return nil
		}
		last = first
	}
	// A numbered list is quoted whole, since a step that is left out may be the one that matters.
	for s.continuesList(first) {
		first--
	}
	for s.continuesList(last + 1) {
		last++
	}
	// A last step such as "Run this:" needs what it introduces, and "Output:" is no step.
	switch isLeadIn := s.Units[last].Shape == Sentence && strings.HasSuffix(s.Units[last].Text, ":"); {
	case isLeadIn && s.introducesNext(last) && s.Units[last+1].Scores[Step] > s.Units[last+1].Scores[Observed]:
		last++
	case isLeadIn && last > first && len(s.tokens[last]) < 6:
		last--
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

// continuesList reports whether unit i and the one before are in one numbered list.
func (s *Sample) continuesList(i int) bool {
	return s.joins(i) && s.Units[i].Shape == Item && s.Units[i].Numbered && s.Units[i].Heading == s.Units[i-1].Heading
}

// bestRun finds the consecutive units whose evidence of steps adds up to the most, or returns -1.
func (s *Sample) bestRun() (first, last int) {
	first, last = -1, -1
	var start int
	var sum, top float32
	for i := range s.Units {
		if s.Units[i].Shape == Title {
			continue
		}
		if sum -= s.breakBefore(i); sum <= 0 {
			start, sum = i, 0
		}
		if sum += s.stepEvidence(i); sum > top {
			first, last, top = start, i, sum
		}
	}
	return first, last
}

// stepEvidence is above 0 for a unit that belongs in the steps. A long one needs a higher probability, since it would bury the others.
func (s *Sample) stepEvidence(i int) float32 {
	unit := &s.Units[i]
	length := float32(min(len(unit.Text), fullQuote)) / fullQuote
	return unit.Scores[Step] - inSteps - 0.15*length
}

// breakBefore is the evidence that a run must make up for to go on into unit i.
func (s *Sample) breakBefore(i int) float32 {
	switch {
	case i == 0 || s.joins(i) || strings.HasSuffix(s.Units[i-1].Text, ":"):
		return 0
	case s.Units[i].Shape == Sentence && s.Units[i-1].Shape == Item && s.Units[i].Depth == 0:
		return 0.5 // prose after a list is mostly its outcome
	}
	return 0.05
}
