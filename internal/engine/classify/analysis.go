package classify

import (
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// The window: how much of each part is read, so that cost does not grow with the text.
const (
	openingTokens  = 30  // after the head
	pairTokens     = 120 // of prose; past them only word prefixes and cues count
	decisiveTokens = 40
	headTokens     = 32
	proseTokens    = 300
	formTokens     = 64
	codeTokens     = 80
	blockBytes     = 4000
	maxBlocks      = 400
	verbatimTokens = 600
)

// analysis is one text taken apart. It is reused, so it hardly allocates.
type analysis struct {
	// tags are the title's leading "[Bug]" or "proposal:".
	tags []text.Token
	// prose is the author's words. Its first head tokens are the title, or
	// else the first sentence, so that a message reads like an issue.
	prose []text.Token
	head  int
	// entries has the lexicon's entry for each token of prose.
	entries []*entry
	// form is headings and bold prompts, and code is code blocks.
	form, code []text.Token

	titled bool
	// cued is set when a phrase of type.yaml is in the prose.
	cued     bool
	shape    shape
	features linear.Features
	meaning  []float32
	// notes describes each feature's origin, for evidence.
	notes []note
	// contributions is scratch space for evidence.
	contributions []reason
}

// shape counts a text's structure.
type shape struct {
	bytes, headings, items, numbered, codeBlocks, tables int
}

func (a *analysis) read(doc *text.Doc, words *lexicon) {
	a.form, a.code, a.shape = a.form[:0], a.code[:0], shape{}
	whole, blocks := doc.Title, doc.Blocks
	if whole == "" && startsWithTitle(blocks) {
		whole, blocks = blocks[0].Text, blocks[1:]
	}
	tag, title := words.cutTag(whole)
	a.tags = text.AppendTokens(a.tags[:0], tag, 12)
	a.prose = text.AppendTokens(a.prose[:0], text.Clip(title, blockBytes), headTokens)
	a.head, a.titled = len(a.prose), whole != ""
	for _, block := range blocks[:min(len(blocks), maxBlocks)] {
		a.readBlock(block)
	}
	if a.head == 0 {
		if len(a.prose) == 0 {
			a.prose = append(a.prose, a.code...)
		}
		if len(a.prose) == 0 {
			a.prose = append(a.prose, a.form...)
		}
		a.head = sentenceLength(a.prose)
	}
	a.entries = words.lookUp(a.entries, a.prose)
}

// startsWithTitle spots a pasted issue: a line that is no sentence, with more below it.
func startsWithTitle(blocks []text.Block) bool {
	if len(blocks) < 2 || blocks[0].Template {
		return false
	}
	first := blocks[0]
	if first.Kind == text.Heading {
		return first.Level == 1
	}
	return first.Kind == text.Paragraph && !first.Quoted && len(first.Text) <= 160 && strings.Count(first.Text, " ") >= 2 &&
		!strings.Contains(first.Text, "\n") && !strings.ContainsAny(first.Text[len(first.Text)-1:], ".:,!")
}

func (a *analysis) readBlock(block text.Block) {
	if block.Template {
		return
	}
	content := text.Clip(block.Text, blockBytes)
	switch {
	case block.Kind == text.Code:
		a.shape.codeBlocks++
		a.code = text.AppendTokens(a.code, content, min(codeTokens/2, codeTokens-len(a.code)))
		return
	case block.Kind == text.Heading:
		a.shape.headings++
		if len(a.prose) > 0 || block.Level > 1 {
			a.form = text.AppendTokens(a.form, content, formTokens-len(a.form))
			return
		}
	case block.Kind == text.Item:
		a.shape.items++
		if block.Number > 0 {
			a.shape.numbered++
		}
	case strings.HasPrefix(content, "|"):
		a.shape.tables++
	case strings.HasPrefix(content, "**"):
		if prompt, rest, ok := strings.Cut(content[2:], "**"); ok && len(a.prose) > 0 && (rest == "" || rest[0] == '\n') {
			a.shape.headings++
			a.form, content = text.AppendTokens(a.form, prompt, formTokens-len(a.form)), rest
		}
	}
	a.shape.bytes += len(content)
	a.addProse(content)
}

// addProse appends the tokens of content, without the markup that differs from one source to the next.
func (a *analysis) addProse(content string) {
	kept := len(a.prose)
	a.prose = text.AppendTokens(a.prose, content, proseTokens-kept)
	added := a.prose[kept:]
	for i := 0; i < len(added); i++ {
		switch token := added[i]; {
		case token.Kind == text.Mark && strings.Contains("*_`|#\\", token.Text):
		case token.Text == "@" && i+1 < len(added) && added[i+1].Kind == text.Word:
			i++
		default:
			a.prose[kept] = token
			kept++
		}
	}
	a.prose = a.prose[:kept]
}

// sentenceLength ends a first sentence after a few words, so that a greeting is not all of it.
func sentenceLength(tokens []text.Token) int {
	tokens = tokens[:min(len(tokens), headTokens)]
	for i, token := range tokens {
		if i >= 8 && (token.Text == "." || token.Text == "?" || token.Text == "!") {
			return i + 1
		}
	}
	return len(tokens)
}

// cutTag splits off leading tags that name a kind of issue, such as "[Bug]" or "feat(api):".
func (l *lexicon) cutTag(title string) (tag, rest string) {
	var buffer [8]text.Token
	end := 0
	for range 3 {
		rest := strings.TrimLeft(title[end:], " :-")
		closer := ":"
		if strings.HasPrefix(rest, "[") {
			closer = "]"
		}
		length := strings.Index(text.Clip(rest, 32), closer) + 1
		if length == 0 || !l.isTag(text.AppendTokens(buffer[:0], rest[:length], len(buffer)), closer == "]") {
			break
		}
		end = len(title) - len(rest) + length
	}
	if end == 0 {
		return "", title
	}
	return title[:end], strings.TrimLeft(title[end:], " :-")
}

// isTag reports whether tokens, up to a scope in parentheses, are tag words alone. In brackets one is enough.
func (l *lexicon) isTag(tokens []text.Token, bracketed bool) bool {
	found := false
	for _, token := range tokens {
		if token.Text == "(" {
			break
		}
		if token.Kind == text.Word && !l.entry(token).isTag && !bracketed {
			return false
		}
		found = found || l.entry(token).isTag
	}
	return found
}
