package classify

import (
	"strings"

	"intake/internal/text"
)

// summaryBytes bounds the encoder's work, which grows faster than its text.
const summaryBytes = 700

// summary is what the encoder reads: the title and the author's first sentences, or code where there is little else.
func summary(doc *text.Doc) string {
	var out strings.Builder
	out.WriteString(text.Clip(doc.Title, summaryBytes))
	add := func(block text.Block) {
		out.WriteByte('\n')
		out.WriteString(text.Clip(block.Text, max(summaryBytes-out.Len(), 0)))
	}
	for _, block := range doc.Blocks {
		if out.Len() < summaryBytes && !block.Template && block.Kind != text.Code && (doc.Title == "" || isSentences(block)) {
			add(block)
		}
	}
	for _, block := range doc.Blocks {
		if out.Len() <= 100 && block.Kind == text.Code {
			add(block)
		}
	}
	words := strings.Fields(out.String())
	for i, word := range words {
		if strings.Contains(word, "://") {
			words[i] = "link"
		}
	}
	return strings.Join(words, " ")
}

// isSentences tells an issue's prose from its headings, checklists and version lines.
func isSentences(block text.Block) bool {
	if block.Kind == text.HTML || block.Kind == text.Heading || block.Kind == text.Item && block.Text[0] == '[' {
		return false
	}
	return strings.Count(block.Text, " ") >= 4*(1+strings.Count(block.Text, "\n"))
}
