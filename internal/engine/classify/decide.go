package classify

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

const (
	// formBoost is what an issue form's label adds to its type's score: about three times the odds.
	formBoost = 1.1
	// nearTie is how close a more conservative type must come to win.
	nearTie = 0.05
	// unreadableSharpness flattens the probabilities of a text that the model cannot read.
	unreadableSharpness = 0.4
	// plainFailure is how likely a text must be a bug or a signal before a trace decides between them.
	plainFailure = 0.8
	// traceBytes is how far into the body a stack trace is looked for.
	traceBytes = 8 << 10
	// mentionBytes is the longest message in which an error that is only mentioned is the whole point.
	mentionBytes = 300
	// RuledOut is added to the score of a type that a team does not use.
	RuledOut = -100
)

// Decide gives a sample's answer, without evidence. It does not read in.Doc or in.Project.
func (c *Classifier) Decide(s *Sample, in Input) Result {
	run := c.model.score(s)
	scores, unused := run.final, run.unused
	if class := Class(in.FormType); class >= 0 {
		scores[class] += formBoost
	}
	for class, t := range wire.Types {
		if slices.Contains(unused, t) {
			scores[class] += RuledOut
		}
	}
	result := Result{layers: run.layers, unreadable: run.unreadable}
	p := result.probabilities[:]
	sharpness := 1.0
	if run.unreadable != "" {
		sharpness = unreadableSharpness
	}
	linear.Softmax(scores[:], sharpness, p)

	// A failure that comes with its stack trace is a signal.
	bug, signal, failure := Class(wire.Bug), Class(wire.Signal), Class(wire.Signal)
	if slices.Contains(unused, wire.Signal) {
		failure = bug
	}
	gather := func(classes ...int) {
		sum := 0.0
		for _, class := range classes {
			sum, p[class] = sum+p[class], 0
		}
		p[failure], result.traced = sum, true
	}
	switch first := wire.Types[rank(p)[0]]; {
	case (first == wire.Chatter || first == wire.Feedback) && showsFailure(s.doc):
		// The model judged the few words around the trace, such as "fyi".
		gather(bug, signal, Class(wire.Chatter), Class(wire.Feedback))
	case p[bug]+p[signal] >= plainFailure && failure == signal && holdsTrace(s.doc):
		gather(bug, signal)
	case p[bug]+p[signal] >= plainFailure && first == wire.Signal && showsFailure(s.doc):
		gather(bug, signal)
	}

	order := rank(p)
	overruled := in.NoChatter && wire.Types[order[0]] == wire.Chatter
	if overruled {
		order[0], order[1] = order[1], order[0]
	}
	best := order[0]
	result.Type, result.Confidence, result.Evidence = wire.Types[best], rounded(p[best]), []string{}
	result.Sure = run.unreadable == "" && !overruled && p[best] >= CutoffAt(run.cutoffs, c.opts.Precision, best)
	result.Alternatives = make([]wire.Alternative, 3)
	for i, class := range order[1:4] {
		result.Alternatives[i] = wire.Alternative{Type: wire.Types[class], Confidence: rounded(p[class])}
	}

	if run.beforeHistory != nil {
		result.keepConcerns(*run.beforeHistory, sharpness)
	}
	return result
}

// holdsTrace reports whether the body holds a stack trace, or is a message that opens with an error's class
// or says on which line one was thrown.
func holdsTrace(doc *text.Doc) bool {
	if doc.Title == "" && len(doc.Body) <= mentionBytes {
		if mentioned := trace.Mentioned(doc.Body); mentioned.Class != "" && mentioned.Line > 0 {
			return true
		}
	}
	found := trace.InOpening(doc, traceBytes)
	if found == nil {
		return false
	}
	return len(found.Frames) >= 2 || doc.Title == "" && found.Class != "" && strings.HasPrefix(doc.Body, found.Class)
}

// showsFailure asks less than holdsTrace: one frame under an error will do.
func showsFailure(doc *text.Doc) bool {
	found := trace.InOpening(doc, traceBytes)
	return found != nil && len(found.Frames) > 0 && (found.Class != "" || found.Message != "") || holdsTrace(doc)
}

// rank orders the classes by probability, but puts first the most conservative of those that nearly tie.
func rank(p []float64) (order [NumTypes]int) {
	for class := range order {
		order[class] = class
	}
	slices.SortStableFunc(order[:], func(a, b int) int { return cmp.Compare(p[b], p[a]) })
	top := p[order[0]]
	for i := 1; i < NumTypes && top-p[order[i]] <= nearTie; i++ {
		if winner := order[i]; winner < order[0] {
			copy(order[1:], order[:i])
			order[0] = winner
		}
	}
	return order
}

func rounded(p float64) float64 { return math.Round(p*1e4) / 1e4 }

// CutoffAt is the least confidence that is sure. With no fitted cutoff it is the precision itself.
func CutoffAt(cutoffs []Cutoff, precision float64, class int) float64 {
	for _, cutoff := range cutoffs {
		if cutoff.Precision >= precision-1e-9 {
			return cutoff.Confidence[class]
		}
	}
	return precision
}
