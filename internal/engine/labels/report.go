package labels

import (
	"math"
	"slices"
)

// Report is how a family did on issues that it had not learned from.
type Report struct {
	// Issues is how many there were, and Labelled how many of them people gave one of the family's labels.
	Issues   int `json:"issues"`
	Labelled int `json:"labelled"`
	// Judged are those that show what is right: all for an optional family, and otherwise the labelled.
	Judged int `json:"judged"`
	// Right counts the judged where the best answer was right, and InThree the labelled where one of the best three was.
	Right   int `json:"right"`
	InThree int `json:"in_three"`
	// Usual is the team's commonest answer of late, or "" if that is no label.
	Usual        string `json:"usual"`
	UsualRight   int    `json:"usual_right"`
	UsualInThree int    `json:"usual_in_three"`
	// BeatsUsual is set when the lead over the usual answer is more than chance would give.
	BeatsUsual bool `json:"beats_usual"`
	// Sure counts the judged that Intake would have labelled, and SureUnjudged the others.
	Sure         int `json:"sure"`
	SureRight    int `json:"sure_right"`
	SureUnjudged int `json:"sure_unjudged"`
}

// SurePrecision is the share of sure answers that were right, or 0 without any.
func (r Report) SurePrecision() float64 { return float64(r.SureRight) / float64(max(r.Sure, 1)) }

func count(n *int, when bool) {
	if when {
		*n++
	}
}

// judge answers the examples with the family as it stands.
func (f *Family) judge(examples []example) (r Report, guesses []guess) {
	recent := make([]float64, len(f.Labels))
	for label, share := range f.fitted.Recent {
		recent[label] = float64(share)
	}
	usual := best(recent, maxAssignees)
	if !f.fitted.NoneIsUsual {
		r.Usual = f.Labels[usual[0]]
	}
	var wins, losses int
	for _, e := range examples {
		isAnswer := func(label int) bool { return slices.Contains(e.answers, label) }
		probabilities := f.probabilities(f, e.sample)
		top := best(probabilities, maxAssignees)
		confidence := f.fitted.Curve.at(probabilities[top[0]])
		sure := f.isSure(confidence)
		r.Issues++
		if !e.present && !f.Optional {
			count(&r.SureUnjudged, sure)
			continue
		}
		right, usualRight := isAnswer(top[0]), isAnswer(usual[0])
		guesses = append(guesses, guess{probabilities[top[0]], right})
		count(&r.Sure, sure)
		count(&r.SureRight, sure && right)
		if f.Optional && confidence < likely {
			right = !e.present
		}
		if f.fitted.NoneIsUsual {
			usualRight = !e.present
		}
		r.Judged++
		count(&r.Labelled, e.present)
		count(&r.Right, right)
		count(&r.UsualRight, usualRight)
		count(&r.InThree, slices.ContainsFunc(top, isAnswer))
		count(&r.UsualInThree, slices.ContainsFunc(usual, isAnswer))
		count(&wins, right && !usualRight)
		count(&losses, usualRight && !right)
	}
	// A sign test: chance gives such a lead one time in twenty.
	r.BeatsUsual = float64(wins-losses) > 1.64*math.Sqrt(float64(wins+losses))
	return r, guesses
}

func (f *Family) isSure(confidence float64) bool { return f.CanBeSure() && confidence >= f.Cutoff }

// Evaluate gives a copy of the model whose reports are about rows, which it should not have learned from.
func (m *Model) Evaluate(rows []Row) *Model {
	samples := readAll(rows)
	evaluate := func(f Family) *Family {
		f.Report, _ = f.judge(f.examples(rows, samples))
		return &f
	}
	evaluated := *m
	evaluated.Tested, evaluated.Families = len(rows), nil
	for _, f := range m.Families {
		evaluated.Families = append(evaluated.Families, evaluate(*f))
	}
	if m.Assignees != nil {
		evaluated.Assignees = evaluate(*m.Assignees)
	}
	return &evaluated
}

// fellShort reports whether the sure answers missed a precision by more than chance would have them.
func (r Report) fellShort(precision float64) bool {
	sure := float64(r.Sure)
	return precision*sure-float64(r.SureRight) > 1.64*math.Sqrt(sure*precision*(1-precision))
}

// Proves reports whether the newest issues alone show that a family's sure answers are fit to write. The family may be nil.
func (m *Model) Proves(f *Family) bool {
	const minShown, tolerance = 10, 0.03
	if f == nil || !f.CanBeSure() {
		return false
	}
	// Where the team labels few issues, those few say little about the rest.
	checkedEnough := f.Report.Sure >= max(minShown, f.Report.SureUnjudged/2)
	return checkedEnough && f.Report.SurePrecision() >= m.Precision-tolerance
}
