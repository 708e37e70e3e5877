package draft

import (
	"strings"

	"intake/internal/text"
)

// place is the kind of line that a sentence stands in.
type place uint8

const (
	inProse place = iota
	inTitle
	inHeading
	inItem
	inRow
	inCode
)

const (
	seenWords = 16
	// longestSentence splits endless lines, which bounds every search within a sentence.
	longestSentence = 96
	// A title of up to longestTitle words is one sentence, whatever its full stops.
	longestTitle = 24
	longestLabel = 12
	// lineCost is what a line takes of the budget besides its words, since it takes memory too.
	lineCost = 12
	// longestLine is the most bytes that wrapped lines are joined into.
	longestLine = 4 << 10
	// longestPhrase is the most bytes read of a cell or a label, which may be read once for each row.
	longestPhrase = 512
)

type sentence struct {
	text string
	toks []token
	hits []hit
	seen [seenWords]uint64 // a filter over the lists in hits
	// lead is how many tokens are a tag or a label, such as "[Bug]" or "Expected:".
	lead int

	place         place
	role          role
	section       span // its heading
	topic         span
	line          int // sentences of one line share it
	level, number int // as in text.Block
	quoted        bool
	unticked      bool
	cells         []string
}

func (s *sentence) mayHold(id list) bool {
	return s.seen[uint32(id)/64%seenWords]&(1<<(uint32(id)%64)) != 0
}

// isAccount reports whether the author says this of the matter itself.
func (s *sentence) isAccount() bool {
	return !s.unticked && s.role != excluded && s.role != environment && s.body().ok()
}

func (s *sentence) all() span  { return span{s, 0, len(s.toks)} }
func (s *sentence) body() span { return s.all().cut(s.lead, len(s.toks)) }
func (s *sentence) asks() bool { return s != nil && s.toks[len(s.toks)-1].after == query }

var (
	titleTags   = named("title-tag")
	boilerplate = named("boilerplate")
)

// outline reads an item into sentences, each with the role of its section.
type outline struct {
	words     *lexicon
	sentences []*sentence
	// code is the text of code blocks and of lines that look like code.
	code []string
	// budget is how many more tokens are read.
	budget int

	sections []section
	lines    int
	// jira is set once a heading shows Jira's markup, where "#" numbers a list.
	jira  bool
	toks  []token
	hits  []hit
	store []sentence
}

// reset empties o and keeps its buffers.
func (o *outline) reset(lex *lexicon, budget int) {
	clear(o.store)
	clear(o.code)
	*o = outline{
		words: lex, budget: budget, sentences: o.sentences[:0], code: o.code[:0],
		sections: append(o.sections[:0], section{}), toks: o.toks[:0], hits: o.hits[:0], store: o.store[:0],
	}
}

// read splits a line of plain text into sentences, without adding them to the outline.
func (o *outline) read(line string, like sentence) []sentence {
	if len(line) > longestLine*16 {
		line = clip(line, longestLine*16)
	}
	base := len(o.toks)
	o.toks = tokenize(o.toks, line)
	toks := o.toks[base:]
	o.words.identify(line, toks)
	o.budget -= len(toks) + lineCost
	o.lines++
	like.text, like.line = line, o.lines

	first := len(o.store)
	for from, i := 0, 0; i < len(toks); i++ {
		// The dot of "2. Goals" or "R1. Users can" ends no sentence.
		numbered := i == 0 && isDigit(line[toks[0].end-1])
		if i+1 == len(toks) || i+1-from == longestSentence || toks[i].after >= stop && !numbered && like.place != inRow && (like.place != inTitle || len(toks) > longestTitle) {
			like.toks, from = toks[from:i+1], i+1
			o.store = append(o.store, like)
		}
	}
	read := o.store[first:]
	for i := range read {
		o.hits = o.words.scan(&read[i], o.hits)
	}
	return read
}

// phrase reads a short text, such as a label or a table's cell, as one span.
func (o *outline) phrase(s string) span {
	if read := o.read(o.words.plain(clip(s, longestPhrase)), sentence{place: inRow}); len(read) > 0 {
		return read[0].all()
	}
	return span{}
}

func (o *outline) addTitle(title string) {
	title = o.words.plain(strings.ReplaceAll(clip(title, longestLine), "\n", " "))
	read := o.read(title, sentence{place: inTitle})
	for i := range read {
		s := &read[i]
		if i == 0 {
			s.lead = titleLead(s)
		}
		o.sentences = append(o.sentences, s)
	}
}

// titleLead counts the tokens of "[Bug] ", "feat: " and "net/http: ".
func titleLead(s *sentence) int {
	lead := 0
	for rest := s.text; strings.HasPrefix(rest, "[") && strings.Contains(rest, "]"); {
		_, rest, _ = strings.Cut(rest, "]")
		rest = strings.TrimLeft(rest, " :-")
		for lead < len(s.toks) && int(s.toks[lead].start) < len(s.text)-len(rest) {
			lead++
		}
	}
	for range 3 {
		rest := s.all().cut(lead, len(s.toks))
		prefix := rest.until(colon)
		if !prefix.ok() || s.toks[prefix.to-1].after != colon || rest.len()-prefix.len() < 2 && !prefix.is(titleTags) || prefix.len() > 2 && !prefix.is(titleTags) || prefix.has(errorWords) && !prefix.is(titleTags) || isErrorName(prefix) {
			break
		}
		lead += prefix.len()
	}
	if lead >= len(s.toks) {
		return 0
	}
	return lead
}

func isErrorName(s span) bool {
	name := s.last().String()
	return strings.HasSuffix(name, "Error") || strings.HasSuffix(name, "Exception")
}

// addBlocks reads the body. In a plan, an unticked box is work to do, though it states nothing.
func (o *outline) addBlocks(blocks []text.Block, isPlan bool) {
	for _, block := range blocks {
		if o.budget <= 0 {
			return
		}
		like := sentence{level: block.Level, number: block.Number, quoted: block.Quoted, unticked: block.Unticked}
		switch {
		case block.Kind == text.Code:
			o.code = append(o.code, block.Text)
		case block.Kind == text.Heading && o.jira:
			like.place = inItem
			o.addLines(block.Text, like)
		case block.Kind == text.Heading:
			o.addHeading(block)
		case block.Template && (!isPlan || !block.Unticked):
		default:
			if block.Kind == text.Item {
				like.place = inItem
			}
			o.addLines(block.Text, like)
		}
	}
}

func (o *outline) addHeading(block text.Block) {
	// A line of dashes under a paragraph makes all of it a heading.
	if before, last, ok := strings.Cut(block.Text, "\n"); ok || len(before) > 2*longestToken {
		o.addLines(before+"\n"+last, sentence{})
		return
	}
	read := o.read(o.words.plain(block.Text), sentence{place: inHeading, level: block.Level})
	if len(read) == 0 {
		return
	}
	r, spare := roleOf(read[0].all())
	if spare > 3 && !read[0].asks() || spare > 0 && block.Level == 1 && o.lines <= 2 || unitID(read[0].all()).ok() {
		r = noRole
	}
	o.open(read[0].all(), block.Level, r, false)
	if r == noRole && !read[0].asks() {
		o.keep(read[:1])
	}
}

// addLines adds a paragraph or list item, joining the lines that were only wrapped.
func (o *outline) addLines(block string, like sentence) {
	for block != "" && o.budget > 0 {
		var line string
		line, block = cutWrapped(block)
		if line == "" {
			continue
		}
		if heading, level := cutJiraHeading(line); level > 0 {
			o.jira, like = true, sentence{quoted: like.quoted}
			o.addHeading(text.Block{Text: heading, Level: max(level, 2)})
			continue
		}
		if o.jira {
			line = jiraCode.Replace(line)
		}
		this := like
		if rest, bullet, number := cutBullet(line); bullet {
			line, this.place, this.level, this.number = rest, inItem, max(like.level, 1), number
		} else {
			line = rest
		}
		if line != "" {
			o.addLine(line, this)
		}
		like.place, like.number = inProse, 0
	}
	o.closeInline()
}

// cutWrapped cuts off a block's first line, joined with those that only carry it on.
func cutWrapped(block string) (line, rest string) {
	line, rest, _ = strings.Cut(block, "\n")
	parts := []string{strings.TrimSpace(line)}
	for length := len(parts[0]); rest != "" && length < longestLine; {
		next, after, _ := strings.Cut(rest, "\n")
		if next = strings.TrimSpace(next); !wraps(parts[len(parts)-1], next) {
			break
		}
		parts, rest, length = append(parts, next), after, length+1+len(next)
	}
	return strings.Join(parts, " "), rest
}

func (o *outline) addLine(raw string, like sentence) {
	line := o.words.plain(raw)
	if line == "" {
		return
	}
	if like.cells = cells(line); like.cells != nil {
		like.place = inRow
	} else if looksLikeCode(line) {
		o.code = append(o.code, line)
		return
	}
	read := o.read(line, like)
	if len(read) == 0 {
		return
	}
	if like.place == inRow {
		// A long row is several sentences. Were the cells in each, each would have them all read again.
		for i := 1; i < len(read); i++ {
			read[i].cells = nil
		}
		o.keep(read)
		return
	}
	o.keep(o.cutLabel(read, isBold(raw)))
}

// cutLabel opens a section when a line is a heading in all but Markdown, or
// starts with a label, and returns the sentences that say something more.
func (o *outline) cutLabel(read []sentence, bold bool) []sentence {
	s := &read[0]
	all := s.all()
	label := all.until(colon)
	if label.len() == 1 && label.has(aNumber, aVersion) {
		label = all.cut(0, all.after(label).until(colon).to)
	}
	var r role
	var spare int
	// Most lines are too long to be a label, unless a form asks them.
	if label.len() <= longestLabel || s.asks() {
		r, spare = roleOf(label)
	}
	alone := label.to == all.to && len(read) == 1
	colonEnds := strings.HasSuffix(s.text, ":")
	switch {
	case r != noRole && (spare == 0 && (label.to < all.to || s.toks[all.to-1].after != stop) || spare <= 3 && (bold || colonEnds && alone && s.place != inItem) || s.asks() && label.len() > 2*spare && label.len() > 3 || bold && s.asks()):
		if s.place == inItem && s.number == 0 && alone && !colonEnds && !bold {
			return read
		}
		level := labelLevel
		if bold {
			level = boldLevel
		}
		o.open(label, level, r, !alone && !bold && r != steps && !colonEnds)
		if s.lead = label.to; label.to == all.to {
			read = read[1:]
		}
		if bold {
			return nil
		}
	case s.place != inItem && len(read) == 1 && (bold && all.len() <= 10 || alone && s.level == 0 && isTitleLine(all)):
		s.place, s.level = inHeading, labelLevel
		if bold {
			s.level = boldLevel
		}
		if current := o.sections[len(o.sections)-1]; bold || current.role != steps && current.role != actual && current.role != expected && current.role != environment {
			o.open(all, s.level, noRole, false)
		} else {
			s.place, s.level = inProse, 0
		}
	}
	return read
}

// isTitleLine reports whether a bare line reads as a heading: a few capitalised words, and no verb.
func isTitleLine(line span) bool {
	line = line.skip(aNumber, aVersion)
	if !line.ok() || line.len() > 3 || line.toks[line.to-1].after >= stop || line.has(auxiliaries, modals, aNumber, aLink) || line.len() > 1 && line.starts(verbs) || line.starts(yesWords) {
		return false
	}
	return line.toks[line.from].upper && (line.toks[line.to-1].upper || strings.HasSuffix(line.text, ":"))
}

func (o *outline) keep(read []sentence) {
	current := &o.sections[len(o.sections)-1]
	for i := range read {
		s := &read[i]
		if !s.all().has(boilerplate) {
			s.role, s.section, s.topic = current.role, current.heading, current.topic
			o.sentences = append(o.sentences, s)
		}
	}
}
