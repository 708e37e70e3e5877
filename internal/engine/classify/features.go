package classify

import (
	"math/bits"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// Fields keep a word in one part of the text apart from the same word in another.
// Stored models depend on these numbers.
const (
	fieldTag = iota + 1
	fieldHead
	fieldLetters
	fieldProse
	fieldOpening
	fieldForm
	fieldCode
	fieldPrefix
	fieldHeadCue
	fieldCue
	fieldFormCue
	fieldRepeatedCue
	fieldShape
	fieldEdge
	fieldOutline
	fieldVerbatim
	fieldVerbatimStart
	fieldVerbatimOpening
	fieldLine
	fieldDecisive
	fieldHeadCharacters
	fieldCharacters
)

// A feature's origin is a token of prose, or from firstNote up an entry of notes.
const (
	noOrigin  = -1
	verbatim  = -2 // somewhere in the raw body
	firstNote = 1 << 16
	tagNote   = firstNote
)

// note is the origin of features that do not come from one word of prose.
type note struct {
	what   string
	tokens []text.Token
}

func (a *analysis) note(what string, tokens []text.Token) int {
	a.notes = append(a.notes, note{what, tokens})
	return firstNote + len(a.notes) - 1
}

// extract turns the analysis into features. The groups' weights were chosen by cross-validation over projects.
func (a *analysis) extract(words *lexicon) {
	f := &a.features
	f.Reset()
	a.notes = a.notes[:0]
	head := a.prose[:a.head]

	origin := a.note("title tag", a.tags)
	for _, tag := range a.tags {
		if tag.Kind == text.Word {
			f.Add(linear.Key(fieldTag, tag.Hash), origin)
		}
	}
	f.EndGroup(0.25)

	f.AddWords(fieldHead, head, 0)
	f.EndGroup(0.9)
	f.AddLetters(fieldLetters, head, 0, 4, 5)
	f.EndGroup(0.8)
	f.AddWords(fieldProse, a.prose[:min(len(a.prose), pairTokens)], 0)
	f.EndGroup(1.3)
	// The same opening means one thing under a title and another in a message.
	f.AddWords(linear.Key(fieldOpening, a.style()), a.prose[:min(len(a.prose), a.head+openingTokens)], 0)
	f.EndGroup(0.9)
	for i, token := range a.prose {
		if token.Kind == text.Word {
			f.Add(linear.Key(fieldPrefix, prefixHash(token)), i)
		}
	}
	f.EndGroup(0.9)
	addPairs(f, fieldForm, a.form, a.note("its headings", nil))
	f.EndGroup(0.5)
	addPairs(f, fieldCode, a.code, a.note("its code or output", nil))
	f.EndGroup(0.3)

	a.addOutline()
	f.EndGroup(0.3)
	a.addCues(words)
	a.addShape()
	f.EndFlags(0.14)

	addCharacters(f, fieldHeadCharacters, head)
	f.EndGroup(1.5)
	addCharacters(f, fieldCharacters, a.prose)
	f.EndGroup(2)
}

// style tells an issue from a message.
func (a *analysis) style() uint32 {
	if a.titled {
		return 1
	}
	return 2
}

// addFlag adds a feature that counts for every text, and again for texts of this style.
func (a *analysis) addFlag(field, key uint32, origin int) {
	key = linear.Key(field, key)
	a.features.Add(key, origin)
	a.features.Add(linear.Key(key, a.style()), origin)
}

// prefixHash hashes a word's first letters, which joins "optimize" and "optimisation".
func prefixHash(token text.Token) uint32 {
	var hash uint32
	for i := range min(len(token.Text), 5) {
		hash = hash*131 + uint32(token.Text[i]|0x20)
	}
	return hash
}

// addPairs adds each token and each pair of neighbours, all with one origin.
func addPairs(f *linear.Features, field uint32, tokens []text.Token, origin int) {
	var previous uint32
	for _, token := range tokens {
		key := linear.Key(field, token.Hash)
		f.Add(key, origin)
		f.Add(linear.Key(previous, key), origin)
		previous = key
	}
}

const layout = "the layout of its first lines"

// addOutline adds the opening's run of word shapes and marks, which tells a log from a sentence in any vocabulary.
func (a *analysis) addOutline() {
	origin := a.note(layout, nil)
	var run uint32
	for _, token := range a.prose[:min(len(a.prose), 60)] {
		outline := token.Hash
		if token.Kind == text.Word {
			outline = 'a'
			for i := 1; i < len(token.Text); i++ {
				if c := token.Text[i]; 'A' <= c && c <= 'Z' {
					outline = 'A' + uint32(token.Text[1]>>5&1)
				}
			}
		}
		run = run<<8 | outline&0xff
		a.features.Add(linear.Key(fieldOutline, run&0xffffff), origin)
	}
}

// addCues adds two groups: every cue by where it stands, then the types of the decisive ones near the start.
func (a *analysis) addCues(words *lexicon) {
	var counts, decisive [NumTypes]int
	add := func(field uint32, c *cue, origin int) {
		a.addFlag(field, c.key, origin)
		a.features.Add(linear.Key(field, uint32(c.class)), origin)
	}
	match(a.prose, a.entries, func(c *cue, at, length int) {
		origin := a.note(c.name, a.prose[at:at+length])
		add(fieldCue, c, origin)
		if at < a.head {
			add(fieldHeadCue, c, origin)
		}
		if c.decisive && at < decisiveTokens && decisive[c.class] == 0 {
			decisive[c.class] = origin
		}
		if counts[c.class]++; counts[c.class] > 1 {
			a.addFlag(fieldRepeatedCue, uint32(c.class+NumTypes*min(counts[c.class], 4)), origin)
		}
	})
	a.cued = counts != [NumTypes]int{}
	var buffer [formTokens]*entry
	match(a.tags, words.lookUp(buffer[:], a.tags), func(c *cue, _, _ int) {
		add(fieldCue, c, tagNote)
		add(fieldHeadCue, c, tagNote)
		add(fieldTag, c, tagNote)
	})
	match(a.form, words.lookUp(buffer[:], a.form), func(c *cue, at, length int) { add(fieldFormCue, c, a.note(c.name, a.form[at:at+length])) })
	a.features.EndFlags(0.17)
	for class, origin := range decisive {
		if origin != 0 {
			a.features.Add(linear.Key(fieldDecisive, uint32(class)), origin)
		}
	}
	a.features.EndFlags(0.6)
}

func (a *analysis) addShape() {
	flag := func(what string) { a.addFlag(fieldShape, linear.Name(what), a.note(what, nil)) }
	// Each doubling adds a flag, so near counts share most of theirs.
	count := func(what string, n int) {
		key, origin := linear.Name(what), a.note(what, nil)
		for step := range bits.Len(uint(n)) {
			a.addFlag(fieldShape, linear.Key(key, uint32(step)), origin)
		}
	}
	a.features.Add(linear.Key(fieldShape, 0), noOrigin)
	a.features.Add(linear.Key(fieldShape, a.style()), noOrigin)
	count("its length", a.shape.bytes/32)
	count("its sections", a.shape.headings)
	count("its lists", a.shape.items)
	count("its numbered lists", a.shape.numbered/2)
	count("its code blocks", min(a.shape.codeBlocks, 2))
	count("its tables", min(a.shape.tables, 2))
	if a.head > 0 {
		a.addFlag(fieldEdge, a.prose[0].Hash, 0)
		if a.prose[a.head-1].Text == "?" {
			flag("it opens with a question")
		}
		if a.prose[len(a.prose)-1].Text == "?" {
			flag("it ends with a question")
		}
	}
}

// withVerbatim adds the raw body to a sample's features. Templates,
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
