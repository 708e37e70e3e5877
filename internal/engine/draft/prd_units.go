package draft

import (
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
	trackers        = named("tracker")
	setAside        = named("set-aside")
	theyWords       = named("they")
	declined        = named("wont-mark")
	futures         = named("future")
)

// candidate is text that may be a requirement.
type candidate struct {
	text span
	// id is the document's own name for it, such as FR-2, and number its place in a list.
	id     string
	number int
	topic  span
	// notes is what else is said of it: later sentences, sub-items, a table's other cells.
	notes []span
	// after is a table's "depends on" cell.
	after span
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

const mostNotes = 12

// unitID is the "FR-1" or "R2" that s starts with.
func unitID(s span) span {
	first := s.first()
	if s.starts(idPrefixes) && s.cut(s.from+1, s.to).starts(aNumber) && s.len() > 2 && s.toks[s.from+1].after >= colon {
		return s.cut(s.from, s.from+2)
	}
	word := first.String()
	letters := len(word) - len(strings.TrimLeft(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_"))
	if letters == 0 || letters == len(word) || strings.Trim(word[letters:], "0123456789.") != "" || len(word) > 16 || first.is(products, priorities[0].marks, priorities[1].marks, priorities[2].marks) {
		return span{}
	}
	if s.toks[s.from].after >= comma || strings.Contains(word, "-") || s.len() == 1 || s.toks[s.from+1].upper {
		return first
	}
	return span{}
}

// collector walks a document's sentences and gathers its candidates.
type collector struct {
	*item
	found []candidate
	// owner is the candidate that deeper lines belong to, or -1; heading is set when it is a heading.
	owner   int
	heading span
	// label is a list item that only names its sub-items' topic.
	label   span
	columns []list
	hasList bool
}

func (it *item) candidates() []candidate {
	c := collector{item: it, owner: -1}
	for i := 0; i < len(it.sentences); i++ {
		s := it.sentences[i]
		if s.place != inRow {
			c.columns = nil
		}
		switch {
		case s.place == inTitle && len(it.sentences) > 1, s.role == excluded, s.role == environment, s.role == background, !s.body().ok():
		case s.place == inRow:
			c.row(s)
		case s.place == inHeading:
			c.addHeading(s)
		default:
			story, used := c.joinStory(i)
			i += used
			c.line(story, it.sentences[i+1:])
		}
	}
	if !c.hasList && (len(c.sentences) > longProposal || len(c.found) == 0 && it.headline().ok() && it.headline().place != inTitle) {
		c.leadWithSummary()
	}
	// A proposal with no requirements in it is one requirement, which its title names.
	if headline := it.headline(); len(c.found) == 0 && headline.len() > 1 && headline.place == inTitle {
		c.add(headline, implied)
	}
	var counts [noTier]int
	for _, found := range c.found {
		counts[found.tier]++
	}
	best := stated
	if !c.hasList {
		best = listed
	}
	if !c.hasList && (counts[stated]+counts[listed] < 2 || counts[stated]+counts[listed] < epicUnits && len(c.sentences) > 60) {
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

// joinStory makes one sentence of a story that is written a clause a line.
func (c *collector) joinStory(i int) (s span, extra int) {
	s = c.sentences[i].body()
	if !s.starts(storyOpenings) {
		return s, 0
	}
	text := s.String()
	for _, next := range c.sentences[i+1 : min(i+3, len(c.sentences))] {
		if !next.all().starts(storyWishes, purposes) {
			break
		}
		clause := next.all().String()
		if next.all().starts(purposes) {
			clause = strings.ToLower(clause[:1]) + clause[1:]
		}
		text, extra = text+", "+clause, extra+1
	}
	if extra == 0 {
		return s, 0
	}
	like := *s.sentence
	like.lead, like.seen = 0, [seenWords]uint64{}
	return c.read(text, like)[0].all(), extra
}

func (c *collector) add(s span, t tier) {
	found := candidate{text: s, number: s.number, topic: c.label.or(s.topic), tier: t}
	if s.starts(aNumber, aVersion) && s.len() > 2 && s.toks[s.from+1].upper {
		found.id, found.text = s.first().String(), s.after(s.first())
	}
	if id := unitID(found.text); id.ok() && id.to < s.to {
		found.id, found.text = id.String(), s.after(id)
	}
	for _, p := range priorities {
		if m := found.text.opening(p.marks); m.ok() && m.to < s.to && (isMark(m) || m.toks[m.to-1].after == colon) {
			found.text = found.text.after(m)
		}
	}
	if found.topic.ok() && (found.topic.sentence == c.sentences[0] || found.topic.place == inHeading && found.topic.level == 1) {
		found.topic = span{}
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
	if id := unitID(s.all()); id.ok() && s.all().after(id).ok() && (s.role == requirements || s.role == noRole && c.lex.holds(idPrefixes, strings.Trim(id.first().String(), "0123456789-._"))) {
		c.add(s.all(), stated)
		c.found[c.owner].topic, c.heading, c.hasList = span{}, s.all(), true
	}
}

func (c *collector) line(s span, following []*sentence) {
	if c.heading.ok() && (s.topic.ok() && s.topic.line >= c.heading.line) {
		c.underHeading(s)
		return
	}
	c.heading = span{}
	if c.owner >= 0 {
		owner := c.found[c.owner].text
		// "Authors: …" describes the last requirement, and "Authors must …" is the next.
		attribute := s.starts(dependsWords) || s.starts(priorityLabels, metadata) && !s.until(colon).has(modals)
		sameItem := owner.place == inItem && s.level >= owner.level && (s.line == owner.line && (!s.has(obligations) || s.starts(obligations) && s.has(afterWords, blocksWords)) || s.level > owner.level || s.place != inItem && s.line != owner.line)
		// What follows "FR-1 …" on its line belongs to it, unless it is the next requirement.
		sameItem = sameItem || s.line == owner.line && !unitID(s).ok() && (c.found[c.owner].id != "" && !s.has(obligations) || s.is(priorities[0].marks, priorities[1].marks, priorities[2].marks))
		if sameItem || attribute && s.section == owner.section {
			c.note(s)
			return
		}
	}
	if c.label.ok() && s.level <= c.label.level {
		c.label = span{}
	}
	if s.asks() || s.until(colon).is(metadata) || isReference(s) || s.len() < 2 && s.role != requirements {
		return
	}
	if s.place == inItem && !c.label.ok() && s.len() <= 5 && !s.has(modals) && !unitID(s).ok() && len(following) > 0 && following[0].level > s.level && following[0].place == inItem {
		c.label, c.owner = s, -1
		return
	}
	if t := c.tierOf(s); t != noTier {
		c.add(s, t)
	}
}

// isReference spots a line such as "Tracking issue: #12".
func isReference(s span) bool {
	label, value, _ := strings.Cut(s.String(), ": ")
	return s.cut(s.from, s.from+3).has(trackers) && strings.Count(label, " ") <= 2 && strings.Contains(value, "#") && !strings.Contains(value, " ")
}

// underHeading lets the first real statement under "US-1: Magic link" stand for it.
func (c *collector) underHeading(s span) {
	owner := &c.found[c.owner]
	if label := s.until(colon); label.len() <= 2 && label.to < s.to && !label.is(priorityLabels, dependsWords) {
		s = s.after(label)
	}
	if owner.text.place == inHeading && s.role != acceptance && s.mayAsk() {
		if r := parseRequest(s); (r.firm || r.form == ability || r.modal.is(priorities[2].verbs) && c.isShort()) && r.standsAlone() {
			owner.notes = append(owner.notes, owner.text.all())
			owner.text, owner.topic = s, owner.text
			return
		}
	}
	c.note(s)
}

func (c *collector) tierOf(s span) tier {
	id := unitID(s)
	var r request
	if s.mayAsk() || id.ok() {
		r = parseRequest(s.after(id))
	}
	// In a PRD, and only there, "users can export" is a demand.
	r.firm = r.firm || r.form == ability || r.form == rule && r.negated && r.subject.last().is(actors) && c.isShort() && len(c.found) > 0
	firm := r.firm && (r.form == rule && r.subject.ok() || r.form == ability || r.form == gherkin || r.story || r.form == command && (r.negated || r.source.before(r.core).has(obligations)))
	item, open := s.place == inItem, s.role == noRole || s.role == proposal || s.role == summary && c.isShort()
	leadsList := !item && s.leadsOn()
	switch {
	case leadsList || s.has(aLink) && s.len() < 8 || s.role == steps || s.role == actual || s.has(setAside) && !item:
		return noTier
	case s.role == requirements && (item || id.ok()), open && id.ok() && (firm || r.form == command):
		c.hasList = true
		return stated
	case s.role == summary && open && firm && !r.story:
		return listed
	case r.story, s.role == requirements && ((r.firm || r.form == command || r.form == rule && s.len() < 20) && (r.standsAlone() || r.form == rule && r.firm) || c.isBareLine(s)), open && firm && (item || r.standsAlone()):
		return stated
	// In a brief spec, "they should …" and "we also want …" carry on from the last requirement.
	case open && !item && c.isShort() && len(c.found) > 0 && r.firm && !r.core.has(pointers) && (r.form == rule && r.subject.is(theyWords) || r.form == thing && r.action.ok()):
		return stated
	case open && item && (s.role == proposal || r.form != noRequest && s.len() > 2 || c.isShort()):
		return listed
	case item && s.len() > 2 && (s.role == goals || s.role == acceptance || s.role == expected), r.firm && r.standsAlone(), (r.form == command && s.role == summary || r.form == rule && s.role == proposal && r.modal.is(futures)) && r.standsAlone():
		return implied
	}
	return noTier
}

// isShort reports whether the document is so brief that all of it is about what to build.
func (c *collector) isShort() bool { return len(c.sentences) <= 16 }

// isBareLine spots a list whose bullets were lost in pasting: a sentence alone on its line.
func (c *collector) isBareLine(s span) bool {
	return !c.hasList && s.len() > 2 && s.len() < 14 && s.toks[0].start == 0 && int(s.toks[s.to-1].end)+2 > len(s.text) && !s.starts(pronouns) && !s.has(pointers)
}

// row reads a table: its header says which cells hold the requirement, its priority and its dependencies.
func (c *collector) row(s *sentence) {
	if c.heading.ok() {
		return
	}
	if c.columns == nil {
		c.columns = make([]list, len(s.cells))
		for i, cell := range s.cells {
			header := c.phrase(cell)
			for _, id := range [...]list{dependsColumns, priorityColumns, textColumns, nameColumns} {
				if c.columns[i] == 0 && header.has(id) && (id != nameColumns || !slices.Contains(c.columns, id)) {
					c.columns[i] = id
				}
			}
		}
		return
	}
	found := candidate{topic: s.topic, tier: noTier}
	var name span
	for i, text := range s.cells[:min(len(s.cells), len(c.columns))] {
		switch cell := c.phrase(text); {
		case !cell.ok():
		case i == 0 && (unitID(cell) == cell || cell.is(aNumber, aVersion)):
			found.id = cell.String()
		case c.columns[i] == dependsColumns:
			found.after = cell
		case c.columns[i] == priorityColumns:
			if cell.starts(declined) {
				return
			}
			found.notes = append(found.notes, cell)
		case c.columns[i] == nameColumns:
			name = cell
		case c.columns[i] == textColumns && cell.len() > found.text.len():
			found.text = cell
		}
	}
	if found.text.ok() && name.ok() {
		found.topic = name
	}
	found.text = found.text.or(name)
	if found.text.ok() && (s.role == requirements || (s.role == noRole || s.role == proposal || s.role == summary) && (slices.Contains(c.columns, priorityColumns) || found.id != "" || found.text.has(obligations))) {
		found.tier, c.hasList = stated, true
		c.found, c.owner = append(c.found, found), -1
	}
}
