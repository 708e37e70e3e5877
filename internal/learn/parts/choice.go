package parts

import (
	"intake/internal/engine/linear"
	"intake/internal/engine/report"
)

// maxCompared is how many right units of a text are compared, each with twice as many wrong ones.
const maxCompared = 4

// fitChoice learns to put a unit that lies in a part before one of the same text that does not.
func fitChoice(texts []*labelled, part report.Label) *linear.Linear {
	var examples []linear.Example
	for _, t := range texts {
		right, wrong := t.candidates(part)
		weight := float32(sentenceWeight)
		if t.row.byTemplate() {
			weight = sectionWeight
		}
		for _, better := range right {
			for _, worse := range wrong {
				gap := make([]float32, len(better.Inputs))
				for i := range gap {
					gap[i] = better.Inputs[i] - worse.Inputs[i]
				}
				examples = append(examples, linear.Example{Dense: gap, Class: 1, Weight: weight / float32(len(right)*len(wrong))})
			}
		}
	}
	return linear.Fit(examples, choiceOptions)
}

// candidates sorts the units that could be quoted for a part by whether they lie in it.
func (t *labelled) candidates(part report.Label) (right, wrong []report.Candidate) {
	truth := setOf(words(t.row.Parts[part.String()]))
	if len(truth) == 0 {
		return nil, nil
	}
	for _, c := range t.sample.Candidates(part) {
		if shareIn(words(t.sample.Units[c.Unit].Text), truth) >= hitShare {
			right = append(right, c)
		} else {
			wrong = append(wrong, c)
		}
	}
	return right[:min(len(right), maxCompared)], wrong[:min(len(wrong), 2*maxCompared)]
}
