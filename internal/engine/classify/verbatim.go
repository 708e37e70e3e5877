package classify

import (
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// withVerbatim adds the body as it stands to a sample's features. Templates,
// comments and version lines mislead across projects, but within one they tell much.
func withVerbatim(s *Sample) *linear.Features {
	f := s.Features.Extend()
	var buffer [verbatimTokens]text.Token
	body := text.Clip(s.doc.Body, 2*blockBytes)
	tokens := text.AppendTokens(buffer[:0], body, len(buffer))
	for i, token := range tokens {
		if token.Kind == text.Number {
			tokens[i].Hash = linear.Name(token.Text)
		}
	}
	add := func(field uint32, count int, weight float32) {
		addPairs(f, field, tokens[:min(count, len(tokens))], verbatim)
		f.EndGroup(weight)
	}
	add(fieldVerbatimStart, 20, 2)
	add(fieldVerbatimOpening, 70, 2)
	add(fieldVerbatim, verbatimTokens, 3)
	count := 0
	for line := range strings.Lines(body) {
		if count++; count <= maxBlocks {
			f.Add(linear.Key(fieldLine, linear.Name(text.Clip(strings.TrimSpace(line), 80))), verbatim)
		}
	}
	f.EndGroup(1.4)
	return f
}
