package split

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/engine/draft"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// excerptBytes bounds what a ticket copies, so that 60 of them fit in one message.
	excerptBytes = 4000
	// soughtBytes is how much of a unit's text it takes to find its block.
	soughtBytes = 60
)

var (
	checkbox   = text.LazyRegexp(`^\[[ xX]\]\s+`)
	tickedMark = text.LazyRegexp(`^(?:\[[xX]\]|✅|~~)`)
	boldStart  = text.LazyRegexp(`^\*\*.+?\*\*`)
	emphasis   = strings.NewReplacer("**", "")
)

// excerpt is the part of a document that belongs to one unit.
type excerpt struct {
	// name is the unit's own heading, and headings are those above.
	name     string
	headings []string
	notes    []wire.Note
	ticked   bool
	// leads is set if the unit is only the bold start of a paragraph, whose rest is the first note.
	leads bool
}

// fold keeps only letters and digits, so that text matches whatever markup it had.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, s)
}

// plain is a line without the markup that a ticket cannot show.
func plain(s string) string {
	return text.OneLine(emphasis.Replace(checkbox().ReplaceAllString(s, "")))
}

// outline is a document's blocks, with the one at which each unit starts, or -1.
type outline struct {
	blocks []text.Block
	folded []string
	starts []int
	title  int
}

func excerptsOf(doc *text.Doc, passages []draft.Passage) []excerpt {
	o := outline{blocks: doc.Blocks, title: titleBlock(doc.Blocks)}
	for _, b := range doc.Blocks {
		o.folded = append(o.folded, fold(b.Text))
	}
	from := 0
	for i := range passages {
		start := o.find(&passages[i], from)
		o.starts, from = append(o.starts, start), max(from, start)
	}
	excerpts := make([]excerpt, len(passages))
	for i, start := range o.starts {
		if start >= 0 {
			excerpts[i] = o.excerpt(start, &passages[i])
		}
	}
	return excerpts
}

// find gives the block that holds a unit: its own heading if it has one.
func (o *outline) find(p *draft.Passage, from int) int {
	id, sought := fold(p.ID), text.Clip(fold(p.Text), soughtBytes)
	for i := from; i < len(o.blocks); i++ {
		switch b := &o.blocks[i]; {
		case b.Kind == text.Code:
		case b.Kind == text.Heading:
			if id != "" && (strings.HasPrefix(o.folded[i], id+sought) || strings.HasPrefix(o.folded[i], id+fold(p.Topic)) && p.Topic != "") {
				return i
			}
		// A list item is one unit, so a later unit with the same opening is in a later item.
		case b.Kind == text.Item && slices.Contains(o.starts, i) && strings.HasPrefix(o.folded[i], sought):
		case strings.Contains(o.folded[i], sought):
			return i
		}
	}
	return -1
}

func (o *outline) excerpt(start int, p *draft.Passage) excerpt {
	own := &o.blocks[start]
	e := excerpt{headings: o.headings(start), ticked: own.Kind == text.Item && tickedMark().MatchString(own.Text)}
	depth, room := 0, excerptBytes
	add := func(note wire.Note) {
		if room -= len(note.Text); room >= 0 && fold(note.Text) != "" {
			e.notes = append(e.notes, note)
		}
	}
	switch {
	case own.Kind == text.Heading:
		_, name, _ := strings.Cut(plain(own.Text), p.ID)
		e.name = strings.TrimLeft(name, " :.-–—)")
	case isTable(own):
		for _, cell := range otherCells(own.Text, p) {
			add(wire.Note{Text: cell, Depth: 1})
		}
		return e
	case o.isShared(start):
		return e
	default:
		depth = own.Level
		add(wire.Note{Text: rest(plain(own.Text), p.Text)})
		e.leads = len(e.notes) > 0 && fold(boldStart().FindString(own.Text)) == fold(p.Text)
	}
	for i := start + 1; i < len(o.blocks) && o.continues(start, i); i++ {
		// The sentence that stands for a heading's unit is the ticket's text.
		if b := &o.blocks[i]; own.Kind == text.Heading && b.Kind != text.Code && strings.Contains(o.folded[i], fold(p.Text)) {
			add(wire.Note{Text: rest(plain(b.Text), p.Text)})
		} else if b.Kind != text.HTML {
			add(noteOf(b, depth))
		}
	}
	if room < 0 {
		e.notes = append(e.notes, wire.Note{Text: "…"})
	}
	return e
}

// isShared reports whether a block holds more than one unit.
func (o *outline) isShared(block int) bool {
	first := slices.Index(o.starts, block)
	return slices.Contains(o.starts[first+1:], block)
}

// continues reports whether a block still belongs to the unit that starts at an earlier one.
func (o *outline) continues(start, block int) bool {
	own, b := &o.blocks[start], &o.blocks[block]
	switch {
	case slices.Contains(o.starts, block):
		return false
	case own.Kind == text.Heading:
		return b.Kind != text.Heading || b.Level > own.Level
	case b.Kind == text.Heading:
		return false
	case own.Kind == text.Item:
		return b.Level > own.Level || b.Level == own.Level && b.Kind != text.Item
	}
	// A paragraph keeps the list or code that it leads on to, and its criteria.
	return b.Kind == text.Code || b.Level > own.Level || isCriteriaLabel(plain(b.Text))
}

// headings are those that a block stands under, the outermost first, without the document's title.
func (o *outline) headings(block int) (above []string) {
	const belowAll = 7
	level := belowAll
	if own := &o.blocks[block]; own.Kind == text.Heading {
		level = own.Level
	}
	for i := block - 1; i >= 0; i-- {
		if b := &o.blocks[i]; b.Kind == text.Heading && b.Level < level {
			if level = b.Level; i != o.title {
				above = slices.Insert(above, 0, unnumbered(text.Clip(plain(b.Text), titleBytes)))
			}
		}
	}
	return above
}

// titleBlock is the only heading of the first level, or -1.
func titleBlock(blocks []text.Block) int {
	isTop := func(b text.Block) bool { return b.Kind == text.Heading && b.Level == 1 }
	first := slices.IndexFunc(blocks, isTop)
	if slices.ContainsFunc(blocks[first+1:], isTop) {
		return -1
	}
	return first
}

func noteOf(b *text.Block, depth int) wire.Note {
	switch {
	case b.Kind == text.Code, isTable(b):
		return wire.Note{Text: b.Text, Verbatim: true}
	case b.Kind == text.Item:
		return wire.Note{Text: plain(b.Text), Depth: b.Level - depth}
	case b.Kind == text.Heading:
		return wire.Note{Text: strings.TrimSuffix(plain(b.Text), ":") + ":"}
	}
	return wire.Note{Text: plain(b.Text)}
}

// rest is what a block says after a sentence of its own.
func rest(block, sentence string) string {
	sought := fold(sentence)
	var folded strings.Builder
	for i, r := range block {
		if strings.HasSuffix(folded.String(), sought) {
			return strings.TrimLeft(block[i:], " .,;:!)`\"”'’*_")
		}
		folded.WriteString(fold(string(r)))
	}
	return ""
}

func isTable(b *text.Block) bool {
	return b.Kind == text.Paragraph && strings.HasPrefix(b.Text, "|") && strings.Contains(b.Text, "\n")
}

// otherCells gives the rest of a unit's row, each cell under its column's name.
func otherCells(table string, p *draft.Passage) (said []string) {
	cells := func(row string) []string { return strings.Split(strings.Trim(row, "| "), "|") }
	rows, sought := strings.Split(table, "\n"), text.Clip(fold(p.Text), soughtBytes)
	i := slices.IndexFunc(rows[1:], func(row string) bool { return strings.Contains(fold(row), sought) })
	names, row := cells(rows[0]), cells(rows[i+1])
	if i < 0 || len(names) != len(row) {
		return nil
	}
	shown := []string{"", fold(p.Text), fold(p.ID), fold(p.Topic)}
	for n, cell := range row {
		if !slices.Contains(shown, fold(cell)) {
			said = append(said, plain(names[n])+": "+plain(cell))
		}
	}
	return said
}
