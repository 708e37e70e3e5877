package report

import (
	"strings"
	"unicode"

	"intake/internal/text"
)

// maxUnits bounds the work on one text or reply. What follows is not read.
const maxUnits = 1000

// splitter turns blocks into units.
type splitter struct {
	units []Unit
	limit int
	// next holds what the coming units share: their heading, block and reply.
	next Unit
	// inPledge is set under a heading whose section is the form's own.
	inPledge bool
}

// split returns the title and the body, and then the replies, as units without labels.
func split(doc *text.Doc, replies []string) []Unit {
	s := splitter{units: make([]Unit, 0, min(2*len(doc.Blocks)+4, maxUnits))}
	if doc.Title != "" {
		s.units = append(s.units, Unit{Text: doc.Title, Shape: Title})
	}
	s.addDoc(doc)
	for i, reply := range replies {
		s.next, s.inPledge = Unit{Block: s.next.Block, Reply: i + 1}, false
		s.addDoc(text.Parse("", reply))
	}
	return s.units
}

func (s *splitter) addDoc(doc *text.Doc) {
	s.limit = len(s.units) + maxUnits
	blocks := fromJira(doc).Blocks
	for i, block := range blocks {
		if s.isFull() {
			return
		}
		s.next.Shape, s.next.Depth, s.next.Numbered, s.next.Quoted = Sentence, block.Level, block.Number > 0, block.Quoted
		switch {
		case block.Quoted && s.next.Reply > 0: // it quotes the question
		case isJiraItem(blocks, i):
			s.next.Shape, s.next.Numbered = Item, true
			s.addProse(block.Text)
		case block.Kind == text.Heading:
			s.addHeading(block.Text)
		case s.isOwnTask(block):
			s.addItem(block.Text)
		case block.Template:
			if prompt, _, _ := strings.Cut(block.Text, "\n"); isHeadingLine(prompt) {
				s.setHeading(prompt)
			}
		case block.Kind == text.Code && s.asksForProse() && readsAsProse(block.Text):
			s.addProse(block.Text)
		case block.Kind == text.Code:
			s.addCode(block.Text)
		case block.Kind == text.HTML:
			s.addHTML(block.Text)
		case block.Kind == text.Item:
			s.addItem(block.Text)
		default:
			s.addProse(block.Text)
		}
	}
}

// isOwnTask tells work that the author lists from a form's options: it is under no heading, and follows
// neither a label such as "Browser:" nor a ticked option.
func (s *splitter) isOwnTask(block text.Block) bool {
	if !block.Unticked || block.Kind != text.Item || s.next.Heading != "" {
		return false
	}
	if len(s.units) == 0 {
		return true
	}
	last := &s.units[len(s.units)-1]
	isLabel := last.Shape == Sentence && strings.Count(last.Text, " ") < 2
	return !isLabel && !last.Ticked
}

// asksForProse reports whether a fence may be the form's doing: some put one around every answer.
func (s *splitter) asksForProse() bool {
	return s.next.underHeading == 0 && s.next.Announced != Other && s.next.Announced != Version
}

func (s *splitter) isFull() bool { return len(s.units) >= s.limit }

// isJiraItem spots Jira's numbered list, which Markdown takes for a run of top headings.
func isJiraItem(blocks []text.Block, i int) bool {
	isTop := func(i int) bool {
		return i >= 0 && i < len(blocks) && blocks[i].Kind == text.Heading && blocks[i].Level == 1
	}
	return isTop(i) && (isTop(i-1) || isTop(i+1)) && !isBareHeading(blocks[i].Text)
}

// addHeading keeps as prose what an author wrote on the heading's own line.
func (s *splitter) addHeading(heading string) {
	_, rest, labelled := cutLabel(heading)
	isStatement := len(heading) > longestHeading || strings.Contains(heading, "\n") || isField(heading) && text.HasDigit(heading) && isKnownHeading(heading)
	if labelled && rest != "" || isStatement {
		s.next.Depth = 0
		s.addProse(heading)
		return
	}
	s.setHeading(heading)
}

func (s *splitter) setHeading(heading string) {
	s.next.Heading, s.next.underHeading = strings.Trim(heading, emphasis+":"), 0
	s.next.Announced, _ = announced(heading)
	s.inPledge = isPledgeHeading(heading)
}

func (s *splitter) addItem(item string) {
	task, ticked, isTask := cutBox(item)
	switch {
	case !isTask:
		s.next.Shape = Item
		s.addProse(item)
	case (ticked || holdsTasks(s.next.Heading)) && !isPlaceholder(task):
		s.next.Block++
		s.next.Shape, s.next.Ticked = Task, ticked
		s.add(task)
		s.next.Ticked = false
	}
}

func (s *splitter) addCode(code string) {
	if code = strings.Trim(code, "\n"); len(code) > longestHeading || !isPlaceholder(code) {
		s.next.Block++
		s.next.Shape = Code
		s.add(code)
		s.next.Shape = Sentence
		s.next.underHeading++
	}
}

var layoutTag = text.LazyRegexp(`(?s)<summary>.*?</summary>|<!--.*?-->|</?(?:details|p|br|div|ul|ol|li|h[1-6])\b[^>]*>`)

var inlineTag = text.LazyRegexp(`</?(?:a|b|i|em|strong|span|code|pre)\b[^>]*>`)

func (s *splitter) addHTML(html string) {
	s.addProse(inlineTag().ReplaceAllLiteralString(layoutTag().ReplaceAllLiteralString(html, "\n"), ""))
}

// addProse reads a paragraph or a list item by lines, because people put headings, lists and code in one without marking them.
func (s *splitter) addProse(prose string) {
	s.next.Block++
	var run lineRun
	at, labelled := 0, false
	for raw := range strings.Lines(prose) {
		at += len(raw)
		line := strings.TrimSpace(raw)
		if line == "" || s.isFull() {
			continue
		}
		end := at - len(raw) + len(strings.TrimRightFunc(raw, unicode.IsSpace))
		isCode := looksLikeCode(line) || run.isCode && strings.Count(line, " ") < 4 && strings.ContainsAny(line, ":=(")
		rest, numbered, marked := cutMarker(line)
		label, value, hasLabel := cutLabel(rest)
		isHeading := !isCode && isHeadingLine(rest) && (!s.next.Numbered || isKnownHeading(rest))
		startsAnew := isHeading || hasLabel || marked
		if !startsAnew && run.takes(line, isCode) {
			run.end, run.last = end, line
			continue
		}
		s.addRun(prose, run)
		run = lineRun{}
		if startsAnew {
			s.next.Block++
		}
		switch {
		case isHeading:
			s.setHeading(rest)
			s.next.Shape, s.next.Numbered, labelled = Sentence, false, false
			continue
		case hasLabel:
			s.setHeading(label)
			s.next.Shape, s.next.Numbered, labelled = Sentence, false, true
		case marked:
			s.next.Shape, s.next.Numbered = Item, numbered
		}
		if value != "" {
			run = lineRun{start: end - len(value), end: end, last: line, isCode: isCode && !hasLabel}
		}
	}
	s.addRun(prose, run)
	// A label with its answer on the same line speaks for its own paragraph alone.
	if labelled && !strings.HasSuffix(prose, ":") {
		s.setHeading("")
	}
}

// lineRun is a stretch of lines that belong together: wrapped prose, or code.
type lineRun struct {
	start, end int
	last       string
	isCode     bool
}

func (r lineRun) takes(line string, isCode bool) bool {
	return r.last != "" && isCode == r.isCode && (isCode || continues(r.last, line))
}

func (s *splitter) addRun(prose string, run lineRun) {
	rest := strings.TrimSpace(prose[run.start:run.end])
	if run.isCode {
		s.addCode(rest)
		return
	}
	before := len(s.units)
	for rest != "" && !s.isFull() {
		var sentence string
		sentence, rest = cutSentence(rest)
		if !isPlaceholder(sentence) && (!isTemplateEnding(sentence) || s.followsItem()) {
			s.add(sentence)
		}
	}
	if len(s.units) > before && s.next.Shape == Sentence && run.end == len(prose) {
		s.next.underHeading++
	}
}

func (s *splitter) followsItem() bool {
	return len(s.units) > 0 && s.units[len(s.units)-1].Shape != Title && s.units[len(s.units)-1].Heading == s.next.Heading
}

func (s *splitter) add(words string) {
	// An author may go on writing below the form's last question, so only short answers and boxes are the form's.
	if s.inPledge && (s.next.Shape == Task || s.next.underHeading == 0 && strings.Count(words, " ") < 5) {
		return
	}
	unit := s.next
	unit.Text = words
	s.units = append(s.units, unit)
}
