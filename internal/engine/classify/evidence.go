package classify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const maxEvidence = 5

// reason is an origin of features, and how far they moved the answer ahead of the runner-up.
type reason struct {
	origin       int
	contribution float32
}

// evidence names what moved the answer most, by the model's own weights.
func (c *Classifier) evidence(a *analysis, s *Sample, in Input, result Result) []string {
	lines := make([]string, 0, maxEvidence+2)
	if result.unreadable != "" {
		return append(lines, "unsure: "+result.unreadable)
	}
	class, rival := Class(result.Type), Class(result.Alternatives[0].Type)
	if result.traced {
		lines = append(lines, "structure: a stack trace or an error line")
	}
	if in.FormType == result.Type {
		lines = append(lines, "the issue form's label")
	}
	if next := result.Alternatives[0]; next.Confidence > result.Confidence && next.Type != wire.Chatter {
		lines = append(lines, fmt.Sprintf("near tie: %s is a little likelier, but %s is worse to miss", next.Type, result.Type))
	}
	reasons, meaning := a.reasons(result.layers, s, class, rival)
	var quoted []string
	for _, why := range reasons {
		if len(lines) >= maxEvidence {
			break
		}
		line, words := a.describe(why.origin)
		repeated := words != "" && slices.ContainsFunc(quoted, func(q string) bool { return overlaps(q, words) })
		// Layout tells a reader something only about a log.
		uninformative := line == "structure: "+layout && result.Type != wire.Signal
		if line != "" && !uninformative && !repeated && !slices.Contains(lines, line) {
			lines, quoted = append(lines, line), append(quoted, words)
		}
	}
	if meaning > 0.5 {
		lines = append(lines, "meaning: close to other "+string(result.Type)+" texts")
	}
	if len(lines) == 0 {
		lines = append(lines, "nothing in the text points to one type")
	}
	return lines
}

func overlaps(a, b string) bool {
	return slices.ContainsFunc(strings.Fields(a), func(word string) bool { return slices.Contains(strings.Fields(b), word) })
}

// reasons sums each origin's contribution over the layers, strongest first. It returns that of the vectors separately.
func (a *analysis) reasons(layers []*Layer, s *Sample, class, rival int) (reasons []reason, meaning float32) {
	template := a.note("this project's template and wording", nil)
	a.contributions = append(a.contributions[:0], make([]reason, len(a.prose)+len(a.notes))...)
	reasons = a.contributions
	weight := float32(1)
	for _, layer := range slices.Backward(layers) {
		blend := layer.blend(s)
		share := weight * blend.Words
		add := func(origin int, contribution float32) {
			switch origin {
			case noOrigin:
				return
			case verbatim:
				origin = template
			}
			place := origin
			if origin >= firstNote {
				place += len(a.prose) - firstNote
			}
			reasons[place] = reason{origin, reasons[place].contribution + share*contribution}
		}
		layer.Words.Explain(layer.Features(s), class, rival, add)
		if layer.Concern != nil && ConcernOf(class) != ConcernOf(rival) {
			share = weight * blend.Concern
			layer.Concern.Explain(s.Features, ConcernOf(class), ConcernOf(rival), add)
		}
		if layer.Kind == OtherLanguages && layer.Meaning != nil {
			var scores Scores
			layer.Meaning.Score(nil, s.Meaning, scores[:])
			meaning += weight * blend.Meaning * (scores[class] - scores[rival])
		}
		if blend.Sentence != 0 {
			var scores Scores
			layer.Sentence.Score(nil, layer.Dense(s), scores[:])
			meaning += weight * blend.Sentence * (scores[class] - scores[rival])
		}
		weight *= blend.Below
	}
	var strongest float32
	for _, why := range reasons {
		strongest = max(strongest, why.contribution)
	}
	reasons = slices.DeleteFunc(reasons, func(why reason) bool { return why.contribution <= strongest/8 })
	slices.SortStableFunc(reasons, func(x, y reason) int { return cmp.Compare(y.contribution, x.contribution) })
	return reasons, meaning
}

// describe puts an origin into words, and returns the text that it quotes.
func (a *analysis) describe(origin int) (line, words string) {
	if origin < firstNote {
		if a.prose[origin].Kind != text.Word {
			return "", ""
		}
		// A token's features include the pair that ends in it.
		start := origin
		if origin > 0 && origin != a.head && a.prose[origin-1].Kind == text.Word {
			start--
		}
		// A common word, or a letter such as the unit in "requests/s", tells a reader nothing alone.
		if start == origin && (a.entries[origin].isEnglish || len(a.prose[origin].Text) == 1) {
			return "", ""
		}
		words = quote(a.prose[start : origin+1])
		return fmt.Sprintf("words: %q", words), words
	}
	n := a.notes[origin-firstNote]
	words = quote(n.tokens)
	switch {
	case origin == tagNote:
		return fmt.Sprintf("title tag: %q", words), words
	case words != "":
		return fmt.Sprintf("pattern %s: %q", n.what, words), words
	}
	return "structure: " + n.what, ""
}

func quote(tokens []text.Token) string {
	var out strings.Builder
	for i, token := range tokens {
		if i > 0 && token.Kind != text.Mark && tokens[i-1].Kind != text.Mark {
			out.WriteByte(' ')
		}
		out.WriteString(text.Clip(token.Text, 40))
	}
	return strings.ToLower(out.String())
}
