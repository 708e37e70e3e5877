package labels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	maxAssignees = 3
	maxQuoted    = 3
	// likely is the confidence from which a label of an optional family is the answer.
	likely = 0.5
	// worthListing is the confidence from which a runner-up, or a label on its own, is listed.
	worthListing = 0.25
)

// Suggest gives the best label of each family and up to three assignees, each list best first. A nil Model gives none.
func (m *Model) Suggest(title, body string) (labels []wire.SuggestedLabel, assignees []wire.SuggestedAssignee) {
	if m.IsEmpty() {
		return nil, nil
	}
	s := samples.Get().(*sample).read(title, body)
	defer samples.Put(s)
	for _, f := range m.Families {
		for i, a := range f.answer(s, 2) {
			if a.confidence >= worthListing || i == 0 && f.Kind != YesOrNo {
				labels = append(labels, wire.SuggestedLabel{
					Name: f.Labels[a.label], Family: f.Name, Confidence: a.confidence, Sure: a.sure, Evidence: f.evidence(s, a),
				})
			}
		}
	}
	slices.SortStableFunc(labels, func(a, b wire.SuggestedLabel) int { return cmp.Compare(b.Confidence, a.Confidence) })
	if f := m.Assignees; f != nil {
		for _, a := range f.answer(s, maxAssignees) {
			assignees = append(assignees, wire.SuggestedAssignee{
				Name: f.Labels[a.label], Confidence: a.confidence, Sure: a.sure, Why: strings.Join(f.evidence(s, a), "; "),
			})
		}
	}
	return labels, assignees
}

type answer struct {
	// rival is the label against which the evidence is weighed.
	label, rival int
	confidence   float64
	sure         bool
}

// answer lists the best labels. Only the first can be sure, since only its confidence was measured.
func (f *Family) answer(s *sample, count int) []answer {
	probabilities := f.probabilities(f, s)
	order := best(probabilities, count+1)
	first := f.fitted.Curve.at(probabilities[order[0]])
	var answers []answer
	for i, label := range order[:min(count, len(order))] {
		a := answer{label: label, rival: order[len(order)-1], confidence: first, sure: i == 0 && f.isSure(first)}
		if a.rival == label {
			a.rival = order[0]
		}
		if i > 0 {
			a.confidence = probabilities[label] * min(1, first/probabilities[order[0]])
		}
		a.confidence = math.Round(a.confidence*1000) / 1000
		answers = append(answers, a)
	}
	return answers
}

// evidence quotes the words that counted most, and says how usual the answer is.
func (f *Family) evidence(s *sample, a answer) []string {
	if f.Optional && a.confidence < worthListing/2 {
		return []string{"probably none of this family applies"}
	}
	var lines []string
	if s.title.share(f.names[a.label]) == 1 {
		lines = append(lines, "the title names it")
	}
	quoted := f.tellingWords(s, a)
	share := math.Round(100 * float64(f.fitted.Recent[a.label]))
	if len(quoted) > 0 && f.Kind == People {
		lines = append(lines, "was given issues with words like "+strings.Join(quoted, ", "))
	} else if len(quoted) > 0 {
		lines = append(lines, "the team put it on issues with words like "+strings.Join(quoted, ", "))
	}
	switch {
	case f.Kind == People && share > 0:
		lines = append(lines, fmt.Sprintf("has had %.0f%% of the latest assignments", share))
	case len(lines) > 0:
	case f.Optional, share == 0:
		lines = append(lines, "nothing in the text points to it")
	default:
		lines = append(lines, fmt.Sprintf("no word stands out; it is %.0f%% of this family's latest labels", share))
	}
	return lines
}

var stopWords = strings.Fields(text.StopWords)

func (f *Family) tellingWords(s *sample, a answer) []string {
	pushes := make([]float64, len(s.tokens))
	add := func(origin int, push float32) { pushes[origin] += float64(push) }
	if f.which != nil {
		f.which.Explain(s.features, a.label, a.rival, add)
	}
	if f.whether != nil {
		f.whether.Explain(s.features, 1, 0, add)
	}
	var quoted []string
	// minPush keeps out words that hardly moved the score, or far less than one already quoted.
	minPush := 0.15
	for len(quoted) < maxQuoted && len(pushes) > 0 {
		at := slices.Index(pushes, slices.Max(pushes))
		if pushes[at] < minPush {
			break
		}
		token := s.tokens[at]
		word := `"` + text.Clip(token.Text, 40) + `"`
		if isTelling(token) && !text.ContainsFold(quoted, word) {
			quoted, minPush = append(quoted, word), max(minPush, pushes[at]/3)
		}
		pushes[at] = 0
	}
	return quoted
}

func isTelling(token text.Token) bool {
	plain := !text.ContainsAny(token.Text, "'", "’") && !text.ContainsFold(stopWords, token.Text)
	return token.Kind == text.Word && len(token.Text) > 1 && plain
}
