// Package text turns what people paste into what the engine reads: Markdown
// into prose, code and template, prose into tokens, and credentials into masks.
package text

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	gmtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Kind is what a Block is.
type Kind uint8

// The kinds of Block.
const (
	Paragraph Kind = iota // a table is a paragraph whose lines hold "|"
	Heading
	Item // a list item's own text, without its marker
	Code
	HTML // raw HTML other than comments, such as <details>
)

// Block is a run of lines. Text keeps line breaks and inline Markdown.
type Block struct {
	Kind Kind
	Text string
	// Level is a heading's level, or how deep in lists any other block is.
	Level int
	// Number is an ordered list item's place, or 0.
	Number int
	Quoted bool
	// Template marks words that an issue template wrote, not the author: a
	// pledge to tick, an unanswered prompt, "Security impact: none".
	Template bool
	// Unticked marks an option that the author left unticked. It is Template too.
	Unticked bool
}

// Doc is an item's text, parsed once for classifying, ranking and drafting.
type Doc struct {
	// Title and Body are the input, as valid UTF-8 with LF line ends and plain spaces.
	Title, Body string
	Blocks      []Block

	// findings holds the results of OncePerDoc.
	findings sync.Map
}

// OncePerDoc returns a function that keeps what read finds in a Doc for the next caller. None may change it.
func OncePerDoc[T any](read func(*Doc) T) func(*Doc) T {
	return func(doc *Doc) T {
		found, ok := doc.findings.Load(&read)
		if !ok {
			found, _ = doc.findings.LoadOrStore(&read, read(doc))
		}
		return found.(T)
	}
}

// Inline Markdown stays in the text, so only the block parsers run.
var markdown = goldmark.New(goldmark.WithParser(parser.NewParser(
	parser.WithBlockParsers(blockParsers()...),
	parser.WithInlineParsers(util.Prioritized(passOver{}, 0)),
))).Parser()

// passOver takes a block's whole text as one inline node, or goldmark would still walk each byte.
type passOver struct{}

func (passOver) Trigger() []byte { return []byte{' '} }

func (passOver) Parse(_ ast.Node, block gmtext.Reader, _ parser.Context) ast.Node {
	for line, _ := block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		block.AdvanceLine()
	}
	return ast.NewText()
}

// maxDepth bounds nesting (a list takes two levels), because goldmark's work on
// a line grows with the depth. Deeper markers stay in the text.
const maxDepth = 16

// shallow opens a quote or list only above maxDepth.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader gmtext.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	if depth > maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, pc)
}

func blockParsers() []util.PrioritizedValue {
	parsers := parser.DefaultBlockParsers()
	for i, p := range parsers {
		if p.Value == parser.NewBlockquoteParser() || p.Value == parser.NewListParser() {
			parsers[i].Value = shallow{p.Value.(parser.BlockParser)}
		}
	}
	return parsers
}

func clean(s string) string {
	if strings.IndexByte(s, '\r') >= 0 {
		s = strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
	}
	// Editors put these where a space was typed, and Markdown would then see no heading or list.
	s = strings.ReplaceAll(s, "\u00a0", " ")
	if utf8.ValidString(s) {
		return s
	}
	return strings.ToValidUTF8(s, "\uFFFD")
}

// Parse splits an item's text into blocks.
func Parse(title, body string) *Doc {
	doc := &Doc{Title: strings.TrimSpace(clean(title)), Body: clean(body)}
	source := []byte(firstLines(doc.Body, maxLines))
	root := markdown.Parse(gmtext.NewReader(source))
	doc.Blocks = make([]Block, 0, 2*root.ChildCount())
	doc.collect(root, source, Block{})
	keepTasks(doc.Blocks)
	markUnanswered(doc.Blocks)
	doc.Blocks = appendMarked(doc.Blocks, Block{Kind: Code, Text: strings.TrimSpace(doc.Body[len(source):])})
	return doc
}

// maxLines bounds goldmark's memory, which grows with lines times depth. Later lines are one block of code.
const maxLines = 40000

func firstLines(s string, count int) string {
	if len(s) <= count {
		return s
	}
	end := 0
	for line := range strings.Lines(s) {
		if count--; count < 0 {
			break
		}
		end += len(line)
	}
	return s[:end]
}

// collect appends the blocks under parent; within carries their list and quote context.
func (d *Doc) collect(parent ast.Node, source []byte, within Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		block := within
		switch node := node.(type) {
		case *ast.List:
			block.Kind, block.Level = Item, within.Level+1
			for item, n := node.FirstChild(), max(node.Start, 1); item != nil; item, n = item.NextSibling(), n+1 {
				if block.Number = 0; node.IsOrdered() {
					block.Number = n
				}
				d.collect(item, source, block)
			}
			continue
		case *ast.Blockquote:
			block.Quoted = true
			d.collect(node, source, block)
			continue
		case *ast.Heading:
			block.Kind, block.Level = Heading, node.Level
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			block.Kind = Code
		case *ast.HTMLBlock:
			if node.HTMLBlockType == ast.HTMLBlockType2 {
				continue
			}
			block.Kind = HTML
		}
		block.Text = strings.TrimRight(d.join(node.Lines(), source), " \t\n")
		d.Blocks = appendMarked(d.Blocks, block)
		// Only an item's first block is the item itself.
		within.Kind, within.Number = Paragraph, 0
	}
}

// join returns the lines as one string, without a copy when they follow each other in the body.
func (d *Doc) join(lines *gmtext.Segments, source []byte) string {
	if lines.Len() == 0 {
		return ""
	}
	start := lines.At(0).Start
	end := start
	for i := range lines.Len() {
		line := lines.At(i)
		if line.Start != end || line.Padding > 0 {
			return string(lines.Value(source))
		}
		end = line.Stop
	}
	return d.Body[start:end]
}
