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
	origin int
	push   float32
}

// evidence names what moved the answer most, by the model's own weights.
func (c *Classifier) evidence(r *reading, s *Sample, in Input, result Result) []string {
	lines := make([]string, 0, maxEvidence+2)
	if s.doubt != "" {
		return append(lines, "unsure: "+s.doubt)
	}
	class, rival := Class(result.Type), Class(result.Alternatives[0].Type)
	if result.traced {
		lines = append(lines, "structure: a stack trace or an error line")
	}
	if in.FormType == result.Type {
		lines = append(lines, "the issue form's label")
	}
	reasons, meaning := r.reasons(result.layers, s, class, rival)
	var quoted []string
	for _, why := range reasons {
		if len(lines) >= maxEvidence {
			break
		}
		line, words := r.describe(why.origin, c.words)
		said := words != "" && slices.ContainsFunc(quoted, func(q string) bool { return overlaps(q, words) })
		// Layout tells a reader something only about a log.
		idle := line == "structure: "+layout && result.Type != wire.Signal
		if line != "" && !idle && !said && !slices.Contains(lines, line) {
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

// reasons sums each origin's push through the layers, strongest first, and the encoder's.
func (r *reading) reasons(layers []*Layer, s *Sample, class, rival int) (reasons []reason, meaning float32) {
	template := r.note("this project's template and wording", nil)
	r.pushes = append(r.pushes[:0], make([]reason, len(r.prose)+len(r.notes))...)
	reasons = r.pushes
	weight := float32(1)
	for _, layer := range slices.Backward(layers) {
		blend := layer.blend(s)
		layer.Words.Explain(layer.Features(s), class, rival, func(origin int, push float32) {
			switch origin {
			case noOrigin:
				return
			case verbatim:
				origin = template
			}
			place := origin
			if origin >= firstNote {
				place += len(r.prose) - firstNote
			}
			reasons[place] = reason{origin, reasons[place].push + weight*blend.Words*push}
		})
		if blend.Sentence != 0 {
			var scores Scores
			layer.Sentence.Score(nil, layer.Dense(s), scores[:])
			meaning += weight * blend.Sentence * (scores[class] - scores[rival])
		}
		weight *= blend.Below
	}
	var strongest float32
	for _, why := range reasons {
		strongest = max(strongest, why.push)
	}
	reasons = slices.DeleteFunc(reasons, func(why reason) bool { return why.push <= strongest/8 })
	slices.SortStableFunc(reasons, func(a, b reason) int { return cmp.Compare(b.push, a.push) })
	return reasons, meaning
}

// describe words an origin for people, and returns the text that it quotes.
func (r *reading) describe(origin int, lexicon *lexicon) (line, words string) {
	if origin < firstNote {
		if r.prose[origin].Kind != text.Word {
			return "", ""
		}
		// A token's features include the pair that ends in it.
		start := origin
		if origin > 0 && origin != r.head && r.prose[origin-1].Kind == text.Word {
			start--
		}
		if start == origin && lexicon.english[r.prose[origin].Hash] {
			return "", ""
		}
		words = quote(r.prose[start : origin+1])
		return fmt.Sprintf("words: %q", words), words
	}
	n := r.notes[origin-firstNote]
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
