package labels

import (
	"cmp"
	"math"
	"slices"

	"intake/internal/engine/linear"
)

const (
	// maxExamples of the newest are enough for one fit, and bound its cost.
	maxExamples = 8000
	// absentPerPresent is how many issues without an optional family are read for each that has it.
	absentPerPresent = 8
	// What a label's score gains when the title or the body holds its name.
	namedInTitle, namedInBody = 2, 0.7
	// balance is how far rare labels are weighed up: 0 is not at all, and 1 is until all count the same.
	balance = 0.4
	// peopleHabit is how much an assignee's recent share counts before any word is read.
	peopleHabit = 0.5
	// An example's weight halves with each such share of the examples after it, or minHalfLife of them if that is more.
	halfLifeShare, minHalfLife = 0.5, 100
)

// predictor gives each of a family's labels a probability.
type predictor struct {
	// which tells the labels apart, and whether says if an optional family applies at all. Either may be nil.
	which, whether *linear.Linear
	names          []stems
	fitted         struct {
		// Recent is each label's share of the latest uses.
		Recent []float32 `json:"recent"`
		// NoneIsUsual is set when more issues go without the family than have any one of its labels.
		NoneIsUsual bool  `json:"none_is_usual,omitempty"`
		Curve       curve `json:"curve"`
	}
}

// example is an issue with the family's labels that people gave it, by their place in Family.Labels.
type example struct {
	*sample
	answers []int
	// present is also set when its only label is too rare to learn, or its assignee has left.
	present bool
}

// fit learns from examples, which are oldest first.
func fit(f *Family, examples []example) predictor {
	p := predictor{names: namesOf(f)}
	answered := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return len(e.answers) == 0 })
	answered = answered[max(0, len(answered)-maxExamples):]
	p.fitted.Recent = shares(answered, len(f.Labels), lately(answered))
	if len(f.Labels) > 1 && len(answered) > 0 {
		p.which = p.fitWhich(f, answered)
	}
	if f.Optional {
		p.whether = fitWhether(examples[max(0, len(examples)-maxExamples):])
		latest := examples[len(examples)*3/4:]
		present := float32(countPresent(latest))
		p.fitted.NoneIsUsual = float32(len(latest))-present >= present*slices.Max(p.fitted.Recent)
	}
	return p
}

// fade is the weight of example i of n, which halves with each halfLife examples after it.
func fade(i, n int, halfLife float64) float32 { return float32(math.Exp2(-float64(n-1-i) / halfLife)) }

// lately is the half-life, in examples, of what counts as the team's present habit.
func lately(answered []example) float64 { return max(20, 0.03*float64(len(answered))) }

// shares gives each label's faded share of the examples. None is 0.
func shares(examples []example, labels int, halfLife float64) []float32 {
	const unseen = 0.2
	counts, total := slices.Repeat([]float32{unseen}, labels), unseen*float32(labels)
	for i, e := range examples {
		weight := fade(i, len(examples), halfLife)
		for _, label := range e.answers {
			counts[label] += weight
			total += weight
		}
	}
	for label := range counts {
		counts[label] /= total
	}
	return counts
}

// fitWhich learns what the words add. An assignee is set against those who were busy
// at the time, so that a change of duty is not put down to words.
func (p *predictor) fitWhich(f *Family, answered []example) *linear.Linear {
	halfLife := max(minHalfLife, halfLifeShare*float64(len(answered)))
	overall, usual := shares(answered, len(f.Labels), math.Inf(1)), p.fitted.Recent
	step := max(10, len(answered)/40)
	fitting := make([]linear.Example, len(answered))
	for i, e := range answered {
		if f.Kind == People && i%step == 0 {
			usual = shares(answered[:min(len(answered), i+step)], len(f.Labels), lately(answered))
		}
		target, part := make([]float32, len(f.Labels)), 1/float32(len(e.answers))
		var rarity float32
		for _, label := range e.answers {
			target[label] = part
			rarity += part * float32(math.Pow(float64(overall[label])*float64(len(overall)), -balance))
		}
		fitting[i] = linear.Example{
			Features: e.features, Target: target, Weight: rarity * fade(i, len(answered), halfLife),
			Offset: p.beforeWords(f, e.sample, usual),
		}
	}
	return linear.Fit(fitting, linear.Options{Classes: len(f.Labels), C: 10, MinCount: 2, Epochs: 12})
}

// beforeWords scores what needs no examples of words: whether the text names a label, or how busy a person is.
// A label's recent share is left out, since it swings, and makes for sure mistakes when it does.
func (p *predictor) beforeWords(f *Family, s *sample, usual []float32) []float32 {
	scores := make([]float32, len(usual))
	for label, name := range p.names {
		if f.Kind == People {
			scores[label] = peopleHabit * float32(math.Log(float64(usual[label])))
		} else {
			scores[label] = namedInTitle*s.title.share(name) + namedInBody*s.body.share(name)
		}
	}
	return scores
}

// fitWhether reads all the examples that have the family, and an even sample of the rest.
func fitWhether(examples []example) *linear.Linear {
	present := countPresent(examples)
	stride := max(1, (len(examples)-present)/(absentPerPresent*max(present, minFamilyUses)))
	// The sample makes the family seem commoner than it is.
	sampled := []float32{0, float32(math.Log(float64(stride)))}
	halfLife := max(minHalfLife, halfLifeShare*float64(len(examples)))
	var fitting []linear.Example
	for i, e := range examples {
		one := linear.Example{Features: e.features, Offset: sampled, Weight: fade(i, len(examples), halfLife)}
		if e.present {
			one.Class = 1
		}
		if e.present || i%stride == 0 {
			fitting = append(fitting, one)
		}
	}
	return linear.Fit(fitting, linear.Options{Classes: 2, C: 3, MinCount: 3, Epochs: 5, Bias: 1})
}

// probabilities are not yet calibrated.
func (p *predictor) probabilities(f *Family, s *sample) []float64 {
	scores := p.beforeWords(f, s, p.fitted.Recent)
	if p.which != nil {
		p.which.Score(s.features, nil, scores)
	}
	probabilities := make([]float64, len(scores))
	linear.Softmax(scores, 1, probabilities)
	if p.whether != nil {
		var scores [2]float32
		var applies [2]float64
		p.whether.Score(s.features, nil, scores[:])
		linear.Softmax(scores[:], 1, applies[:])
		for label := range probabilities {
			probabilities[label] *= applies[1]
		}
	}
	return probabilities
}

// best lists up to count labels, the likeliest first.
func best(probabilities []float64, count int) []int {
	order := make([]int, len(probabilities))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(probabilities[b], probabilities[a]) })
	return order[:min(count, len(order))]
}

func countPresent(examples []example) (present int) {
	for _, e := range examples {
		count(&present, e.present)
	}
	return present
}
