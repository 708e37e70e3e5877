package draft

import (
	"slices"
	"strings"
	"sync"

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
	return !s.unticked && s.role != excluded && s.role != environment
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
	arena     *arena
	sentences []*sentence
	// code is the text of code blocks and of lines that look like code.
	code []string
	// budget is how many more tokens are read.
	budget int

	sections []section
	lines    int
	// jira is set once a heading shows Jira's markup, where "#" numbers a list.
	jira bool
}

// arena holds an outline's sentences. A draft keeps only strings, so the next one can use the same memory.
type arena struct {
	toks      []token
	hits      []hit
	sentences []sentence
	read      []*sentence
}

var arenas = sync.Pool{New: func() any { return new(arena) }}

// newOutline makes an outline that must be released.
func (l *lexicon) newOutline() outline { return outline{words: l, arena: arenas.Get().(*arena)} }

// release ends the use of the outline's sentences and spans.
func (o *outline) release() {
	a := o.arena
	*a = arena{a.toks[:0], a.hits[:0], a.sentences[:0], a.read[:0]}
	arenas.Put(a)
}

// read splits a line of plain text into sentences, without adding them to the outline.
func (o *outline) read(line string, like sentence) []*sentence {
	line = clip(line, longestLine*16)
	a := o.arena
	firstToken, firstRead := len(a.toks), len(a.read)
	a.toks = appendTokens(a.toks, line)
	toks := a.toks[firstToken:]
	o.words.identify(line, toks)
	o.budget -= len(toks) + lineCost
	o.lines++
	like.text, like.line = line, o.lines

	single := like.place == inRow || like.place == inTitle && len(toks) <= longestTitle
	for from, i := 0, 0; i < len(toks); i++ {
		// The dot of "2. Goals" or "R1. Users can" ends no sentence.
		numbered := i == 0 && text.IsDigit(line[toks[0].end-1])
		ends := toks[i].after >= stop && !numbered && !single
		if ends || i+1 == len(toks) || i+1-from == longestSentence {
			a.sentences = append(a.sentences, like)
			s := &a.sentences[len(a.sentences)-1]
			s.toks, from = toks[from:i+1], i+1
			a.hits = o.words.scan(s, a.hits)
			// The cells of a long row are its first sentence's.
			a.read, like.cells = append(a.read, s), nil
		}
	}
	return slices.Clip(a.read[firstRead:])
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
	if o.sentences = o.read(title, sentence{place: inTitle}); len(o.sentences) > 0 {
		o.sentences[0].lead = titleLead(o.sentences[0])
	}
}

// titleLead counts the tokens of "[Bug] ", "feat: " and "net/http: ".
func titleLead(s *sentence) int {
	rest, tags := s.all(), len(bracketedTags().FindString(s.text))
	for rest.len() > 1 && int(s.toks[rest.from].start) < tags {
		rest.from++
	}
	for {
		prefix := rest.until(colon)
		isArea := prefix.len() <= 2 && rest.len()-prefix.len() > 1 && !prefix.has(errorWords) && !isErrorName(prefix)
		isTag := isArea || prefix.is(titleTags)
		if prefix == rest || s.toks[prefix.to-1].after != colon || !isTag {
			return rest.from
		}
		rest = rest.after(prefix)
	}
}

var bracketedTags = text.LazyRegexp(`^(?:\[[^\]]*\][ :-]*)*`)

func isErrorName(s span) bool { return text.HasAnySuffix(s.last().String(), "Error", "Exception") }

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
		case block.Template && (!isPlan || !block.Unticked):
		case block.Kind == text.Item, block.Kind == text.Heading && o.jira:
			if like.place = inItem; isPlan {
				o.closeDeeper(block.Level)
			}
			o.addLines(block.Text, like)
		// A line of dashes under a paragraph makes all of it a heading.
		case block.Kind == text.Heading && !strings.Contains(block.Text, "\n"):
			o.addHeading(block.Text, block.Level)
		default:
			o.addLines(block.Text, like)
		}
	}
}

func (o *outline) addHeading(heading string, level int) {
	read := o.read(o.words.plain(heading), sentence{place: inHeading, level: level})
	if len(read) == 0 {
		return
	}
	s := read[0]
	r, spare := roleOf(s.all())
	isTitle := spare > 0 && level == 1 && o.lines <= 2
	if isTitle || spare > 3 && !s.asks() || unitID(s.all()).ok() {
		r = noRole
	}
	o.open(s.all(), level, r, false)
	if r == noRole && !s.asks() {
		o.keep(read[:1])
	}
}

// addLines adds a paragraph or list item, joining the lines that were only wrapped.
func (o *outline) addLines(block string, like sentence) {
	lines := make([]string, 0, 8)
	for line := range strings.SplitSeq(block, "\n") {
		lines = append(lines, strings.TrimSpace(line))
	}
	for len(lines) > 0 && o.budget > 0 {
		n := 1
		for size := len(lines[0]); n < len(lines) && size < longestLine && wraps(lines[n-1], lines[n]); n++ {
			size += len(lines[n])
		}
		line := strings.Join(lines[:n], " ")
		lines = lines[n:]
		if isJiraHeading(line) {
			o.jira = true
			o.addHeading(line[len("h1."):], max(int(line[1]-'0'), 2))
		} else {
			o.addLine(line, like)
		}
		like.place, like.number = inProse, 0
	}
	o.closeInline()
}

func (o *outline) addLine(raw string, like sentence) {
	raw, isItem, number := cutBullet(raw)
	if isItem {
		like.place, like.level, like.number = inItem, max(like.level, 1), number
	}
	if o.jira {
		raw = jiraCode.Replace(raw)
	}
	line := o.words.plain(raw)
	switch like.cells = cells(line); {
	case like.cells != nil:
		like.place = inRow
		o.keep(o.read(line, like))
	case looksLikeCode(line):
		o.code = append(o.code, line)
	default:
		if read := o.read(line, like); len(read) > 0 {
			o.keep(o.cutLabel(read, isBold(raw)))
		}
	}
}

// cutLabel opens a section when a line is a heading in all but Markdown, or
// starts with a label, and returns the sentences that say something more.
func (o *outline) cutLabel(read []*sentence, bold bool) []*sentence {
	s, all := read[0], read[0].all()
	label, level := all.before(all.skip(aNumber, aVersion).until(colon).rest()), labelLevel
	if bold {
		level = boldLevel
	}
	r, spare := roleOf(label)
	alone := label == all && len(read) == 1
	standsOut := bold || alone && all.leadsOn() && s.place != inItem
	isFormsQuestion := s.asks() && (bold || label.len() > max(2*spare, 3))
	isLabel := spare == 0 && s.toks[label.to-1].after != stop
	switch {
	case r != noRole && (isLabel || isFormsQuestion || standsOut && spare <= 3):
		o.open(label, level, r, !alone && !bold && r != steps)
		s.lead = label.to
	case s.place == inItem, len(read) > 1:
	case bold && all.len() <= 10, alone && isTitleLine(all) && !o.inAnswer():
		s.place, s.level = inHeading, level
		o.open(all, level, noRole, false)
	}
	return read
}

// inAnswer reports whether the section is one where a few capitalised words are an answer, and no heading.
func (o *outline) inAnswer() bool {
	return slices.Contains([]role{steps, actual, expected, environment}, o.sections[len(o.sections)-1].role)
}

// isTitleLine reports whether a bare line reads as a heading: a few capitalised words.
func isTitleLine(line span) bool {
	line = line.skip(aNumber, aVersion)
	if !line.ok() || line.len() > 3 || line.level > 0 || line.has(aNumber, yesWords) {
		return false
	}
	first, last := line.toks[line.from], line.toks[line.to-1]
	return first.upper && last.after < stop && (last.upper || line.leadsOn())
}

func (o *outline) keep(read []*sentence) {
	current := &o.sections[len(o.sections)-1]
	for _, s := range read {
		if s.body().ok() && !s.all().has(boilerplate) {
			s.role, s.section, s.topic = current.role, current.heading, current.topic
			o.sentences = append(o.sentences, s)
		}
	}
}
