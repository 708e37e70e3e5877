package draft

import (
	"regexp"
	"slices"
	"strings"
)

var (
	textColumns     = named("column-text")
	nameColumns     = named("column-name")
	priorityColumns = named("column-priority")
	dependsColumns  = named("column-depends")
	idPrefixes      = named("id-prefix")
	metadata        = named("metadata")
	setAside        = named("set-aside")
	theyWords       = named("they")
	declined        = named("wont-mark")
	proposing       = named("proposing")
	musings         = named("musing")

	idShape = regexp.MustCompile(`^[A-Z_-]{1,8}[0-9.]{1,8}$`)
)

// passage is some of the author's words, with the subject that they stand under.
type passage struct{ text, topic span }

// candidate is text that may be a requirement.
type candidate struct {
	passage
	// id is the document's own name for it, such as FR-2, and number its place in a list.
	id     string
	number int
	// notes is what else is said of it: later sentences, sub-items, a table's other cells.
	notes []span
	// after is a table's "depends on" cell, and check the author's first acceptance criterion for it.
	after span
	check passage
	tier
}

// tier is how surely a candidate is a requirement. Lower tiers count only where the higher are empty.
type tier uint8

const (
	stated  tier = iota // under a requirements heading, with an id, as a story, or with "must"
	listed              // in some other list
	implied             // a goal, an acceptance criterion or part of the design
	noTier
)

const (
	mostNotes = 12
	// All of a document of shortSpec sentences is about what to build. One of longProposal argues as well.
	shortSpec    = 16
	longProposal = 24
)

// unitID is the "FR-1" or "R2" that s starts with.
func unitID(s span) span {
	first, rest := s.first(), s.after(s.first())
	if s.starts(idPrefixes) && rest.starts(aNumber) && rest.until(colon) == rest.first() && rest.len() > 1 {
		return s.cut(s.from, s.from+2)
	}
	if !s.ok() || !s.toks[s.from].upper || !idShape.MatchString(s.word(s.from)) || first.is(products) || first.is(priorityMarks...) {
		return span{}
	}
	if s.until(comma) == first || strings.Contains(s.word(s.from), "-") || s.toks[rest.from].upper {
		return first
	}
	return span{}
}

// collector walks a document's sentences and gathers its candidates.
type collector struct {
	*item
	found []candidate
	// own holds the author's acceptance criteria and open tasks.
	own []passage
	// owner is the candidate that deeper lines belong to, or -1; heading is set when it is a heading.
	owner   int
	heading span
	// label is a list item that only names its sub-items' topic.
	label   span
	columns []list
	hasList bool
}

func (it *item) candidates() (found []candidate, own []passage) {
	c := collector{item: it, owner: -1}
	for i := 0; i < len(it.sentences); i++ {
		s := it.sentences[i]
		if s.place != inRow {
			c.columns = nil
		}
		switch {
		case s.place == inTitle, s.role == excluded, s.role == environment, s.role == background, !s.body().ok():
		case s.place == inRow:
			c.row(s)
		case s.place == inHeading:
			c.addHeading(s)
		default:
			text, joined := c.joinClauses(i)
			c.noteOwn(text, i > 0 && it.sentences[i-1].line == s.line)
			i += joined
			c.line(text, it.sentences[i+1:])
		}
	}
	if !c.hasList && (len(c.sentences) > longProposal || len(c.found) == 0) {
		c.leadWithSummary()
	}
	// A proposal with no requirements in it is one requirement, which its title names.
	if headline := it.headline(); len(c.found) == 0 && headline.len() > 1 && headline.place == inTitle {
		c.add(headline, implied)
	}
	return c.surest(), c.own
}

// surest keeps the best tiers' candidates, each once.
func (c *collector) surest() []candidate {
	// Beside a list of criteria, a test case only checks one of them again.
	isCase := func(found candidate) bool { return found.text.role == acceptance && isGivenWhenThen(found.text) }
	if others := slices.DeleteFunc(slices.Clone(c.found), isCase); countCriteria(others) > 1 {
		c.found = others
	}
	var counts [noTier]int
	for _, found := range c.found {
		counts[found.tier]++
	}
	best := listed
	if c.hasList {
		best = stated
	} else if counts[stated]+counts[listed] < 2 {
		best = implied
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(c.found, func(found candidate) bool {
		key := strings.ToLower(found.text.String())
		drop := found.tier > best || seen[key]
		seen[key] = seen[key] || !drop
		return drop
	})
}

func countCriteria(all []candidate) (n int) {
	for _, found := range all {
		if found.text.role == acceptance && found.text.place == inItem {
			n++
		}
	}
	return n
}

// leadWithSummary reads an RFC, which lists no requirements. Its summary says
// what it asks for, and a "should" further down counts only if it is about that.
func (c *collector) leadWithSummary() {
	opening := c.said[:min(len(c.said), longProposal)]
	i := slices.IndexFunc(opening, func(s span) bool {
		plain := s.role == summary && s.place == inProse && s.len() >= 5 && !s.asks()
		return plain && (s.has(proposing) || isImperative(s))
	})
	if i < 0 {
		return
	}
	lead := opening[i]
	about := slices.Concat(stems(lead), stems(c.headline()))
	c.found = slices.DeleteFunc(c.found, func(found candidate) bool {
		s := found.text
		return s.sentence == lead.sentence || s.place == inProse && (s.has(musings) || shared(stems(s), about) < 2)
	})
	c.found = slices.Insert(c.found, 0, candidate{passage: passage{text: lead}})
}

// joinClauses makes one sentence of a story, or of Given, when, then, that is written a clause a line.
func (c *collector) joinClauses(i int) (s span, joined int) {
	s = c.sentences[i].body()
	text, goesOn := s.String(), []list{storyWishes, purposes}
	if s.starts(givenWords) && !s.has(thenWords) {
		goesOn = []list{whenWords, thenWords, andOr}
	} else if !s.starts(storyOpenings) {
		return s, 0
	}
	for _, next := range c.sentences[i+1 : min(i+6, len(c.sentences))] {
		if !next.all().starts(goesOn...) {
			break
		}
		text, joined = text+", "+c.inline(next.all()), joined+1
	}
	if joined == 0 {
		return s, 0
	}
	like := *s.sentence
	like.lead = 0
	return c.read(text, like)[0].all(), joined
}

// noteOwn keeps an acceptance criterion or an open task. A criterion that stands under a unit is that unit's.
func (c *collector) noteOwn(s span, midLine bool) {
	criterion := s.role == acceptance && (s.place == inItem || s.has(obligations)) || isGivenWhenThen(s)
	if midLine || s.len() < 3 || s.leadsOn() || !criterion && !s.unticked {
		return
	}
	own := passage{s, c.label.or(s.topic)}
	if criterion && c.owner >= 0 {
		owner := &c.found[c.owner]
		underStory := owner.text.starts(storyOpenings) && (s.section.ok() && s.section.place != inHeading || s.topic.ok())
		nested := owner.text.place == inItem && s.level > owner.text.level
		if !owner.check.text.ok() && (c.heading.ok() || underStory || nested) {
			owner.check = own
		}
	}
	c.own = append(c.own, own)
}

func (c *collector) add(s span, t tier) {
	found := candidate{passage: passage{s, c.label.or(s.topic)}, number: s.number, tier: t}
	if s.starts(aNumber, aVersion) && s.len() > 2 && s.toks[s.from+1].upper {
		found.id, found.text = s.first().String(), s.after(s.first())
	}
	if id := unitID(found.text); id.ok() && id.to < s.to {
		found.id, found.text = id.String(), s.after(id)
	}
	if m := found.text.opening(priorityMarks...); m.ok() && m.to < s.to && isMark(m) {
		found.text = found.text.after(m)
	}
	c.found, c.owner = append(c.found, found), len(c.found)
}

func (c *collector) note(s span) {
	if owner := &c.found[c.owner]; len(owner.notes) < mostNotes {
		owner.notes = append(owner.notes, s.all())
	}
}

// addHeading takes "FR-1: Sign-up page" as a requirement, with everything under it as its notes.
func (c *collector) addHeading(s *sentence) {
	if c.heading.ok() && s.level > c.heading.level {
		return
	}
	c.heading, c.label, c.owner = span{}, span{}, -1
	id := unitID(s.all())
	known := s.role == requirements || c.lex.holds(idPrefixes, strings.Trim(id.first().String(), "0123456789-._"))
	if id.ok() && id.rest().ok() && known {
		c.add(s.all(), stated)
		c.found[c.owner].topic, c.heading, c.hasList = span{}, s.all(), true
	}
}

func (c *collector) line(s span, following []*sentence) {
	if c.heading.ok() && s.topic.ok() && s.topic.line >= c.heading.line {
		c.underHeading(s)
		return
	}
	if c.heading = (span{}); c.owner >= 0 && c.found[c.owner].goesOnIn(s) {
		c.note(s)
		return
	}
	if c.label.ok() && s.level <= c.label.level {
		c.label = span{}
	}
	hasSubItems := len(following) > 0 && following[0].place == inItem && following[0].level > s.level
	onlyNames := s.place == inItem && s.len() <= 5 && !s.has(modals) && !unitID(s).ok()
	switch t := c.tierOf(s); {
	case hasSubItems && onlyNames && !c.label.ok():
		c.label, c.owner = s, -1
	case t != noTier:
		c.add(s, t)
	}
}

// goesOnIn reports whether s says more of a candidate, and is not the next one.
func (c *candidate) goesOnIn(s span) bool {
	inList := c.text.place == inItem
	switch {
	// "Authors: …" describes the last requirement, and "Authors must …" is the next.
	case s.section == c.text.section && (s.starts(dependsWords) || s.until(colon).is(priorityLabels, metadata)):
		return true
	case s.line != c.text.line:
		return inList && (s.level > c.text.level || s.level == c.text.level && s.place != inItem)
	}
	return s.is(priorityMarks...) || (inList || c.id != "") && !unitID(s).ok() && !s.after(s.first()).has(obligations)
}

// underHeading lets the first real statement under "US-1: Magic link" stand for it.
func (c *collector) underHeading(s span) {
	if label := s.until(colon); label.len() <= 2 && label.to < s.to && !label.is(priorityLabels, dependsWords) {
		s = s.after(label)
	}
	owner, r := &c.found[c.owner], readRequirement(s)
	if owner.text.place == inHeading && s.role != acceptance && r.subject.ok() && r.standsAlone() {
		owner.text, owner.topic, s = s, owner.text, owner.text
	}
	c.note(s)
}

// isNoRequirement spots a question, a line that leads on to a list, and one such as "Tracking issue: #12".
func isNoRequirement(s span) bool {
	_, value, _ := strings.Cut(s.String(), ": ")
	switch {
	case s.asks(), s.until(colon).is(metadata), s.role == steps, s.role == actual, s.len() < 2 && s.role != requirements:
		return true
	case s.starts(documents) && s.has(obligations), s.has(aLink) && s.len() < 8, strings.Contains(value, "#") && !strings.Contains(value, " "):
		return true
	}
	return s.place != inItem && (s.leadsOn() || s.has(setAside))
}

func (c *collector) tierOf(s span) tier {
	if isNoRequirement(s) {
		return noTier
	}
	id, isItem, short := unitID(s), s.place == inItem, len(c.sentences) <= shortSpec
	r := readRequirement(s.after(id))
	// In a PRD, and only there, "users can export" is a demand.
	firm := r.firm || r.grants() || short && r.negated || isGivenWhenThen(s)
	// In a short spec, "they should …" carries on from the last requirement.
	whole := isItem || r.standsAlone() || short && r.subject.is(theyWords)
	open := s.role == noRole || s.role == proposal || s.role == summary && short
	binding := s.has(modals) || short && len(c.found) > 0
	switch {
	case s.role == requirements && (isItem || id.ok()), open && id.ok() && r.action.ok():
		c.hasList = true
		return stated
	case s.role == summary && open && firm && !r.story:
		return listed
	case r.story, s.role == requirements && (r.standsAlone() || c.isBareLine(s)):
		return stated
	// "We would like to …" opens a spec, and only later adds to it.
	case open && firm && whole && binding:
		return stated
	case open && isItem && (s.role == proposal || r.action.ok() || short):
		return listed
	case isItem && (s.role == goals || s.role == acceptance || s.role == expected), r.firm && r.standsAlone():
		return implied
	}
	return noTier
}

// isBareLine spots a list whose bullets were lost in pasting: a sentence alone on its line.
func (c *collector) isBareLine(s span) bool {
	alone := s.toks[0].start == 0 && int(s.toks[s.to-1].end)+2 > len(s.text)
	terse := s.len() > 2 && s.len() < 14
	return alone && terse && !c.hasList && !s.has(pointers, speakers)
}

// row reads a table: its header says which cells hold the requirement, its priority and its dependencies.
func (c *collector) row(s *sentence) {
	kinds := []list{dependsColumns, priorityColumns, textColumns, nameColumns}
	if c.columns == nil {
		for _, cell := range s.cells {
			header := c.phrase(cell)
			i := slices.IndexFunc(kinds, func(id list) bool { return header.has(id) })
			c.columns = append(c.columns, append([]list{0}, kinds...)[i+1])
		}
		return
	}
	var id string
	cells := map[list]span{}
	for i, text := range s.cells[:min(len(s.cells), len(c.columns))] {
		if cell := c.phrase(text); i == 0 && (unitID(cell) == cell || cell.is(aNumber, aVersion)) {
			id = cell.String()
		} else if cell.len() > cells[c.columns[i]].len() {
			cells[c.columns[i]] = cell
		}
	}
	name, priority := cells[nameColumns], cells[priorityColumns]
	found := candidate{passage: passage{cells[textColumns].or(name), name}, id: id, after: cells[dependsColumns], notes: []span{priority}}
	if found.text == name || !name.ok() {
		found.topic = s.topic
	}
	open := s.role == noRole || s.role == proposal || s.role == summary
	marked := priority.ok() || id != "" || found.text.has(obligations)
	if wanted := s.role == requirements || open && marked; wanted && found.text.ok() && !priority.starts(declined) && !c.heading.ok() {
		c.found, c.owner, c.hasList = append(c.found, found), -1, true
	}
}
