package draft

// role is what a section of an item is for.
type role uint8

const (
	noRole role = iota
	excluded
	environment
	expected
	steps
	actual
	acceptance
	background
	goals
	design
	proposal
	requirements
	impact
	summary
)

// roleWords lists the headings of each role. The first that fits wins.
var roleWords = [...]list{
	excluded:     named("section-excluded"),
	environment:  named("section-environment"),
	expected:     named("section-expected"),
	steps:        named("section-steps"),
	actual:       named("section-actual"),
	acceptance:   named("section-acceptance"),
	background:   named("section-background"),
	goals:        named("section-goals"),
	design:       named("section-design"),
	proposal:     named("section-proposal"),
	requirements: named("section-requirements"),
	impact:       named("section-impact"),
	summary:      named("section-summary"),
}

// Lines that act as headings rank below Markdown's six levels.
const (
	boldLevel  = 7
	labelLevel = 8
)

// section is the text under one heading.
type section struct {
	heading span
	level   int
	role    role
	// topic is the nearest heading that names a subject and not a role.
	topic span
	// inline is set for "Expected: …", which ends with its paragraph.
	inline bool
	// depth is that of the list item that opened it, or 0.
	depth int
}

// roleOf finds the role whose phrase covers most of a heading, and how many words are left over.
func roleOf(heading span) (best role, spare int) {
	heading = heading.skip(aNumber, aVersion)
	longest := 0
	for r := excluded; r <= summary; r++ {
		for m := range heading.each(roleWords[r]) {
			// "In" and "Out" are headings only on their own.
			if m.len() > longest && (m.len() > 1 || m.len() == heading.len() || m.isContent(m.from) || m.is(subordinates)) {
				best, longest = r, m.len()
			}
		}
	}
	return best, heading.len() - longest
}

// open starts a section. One whose heading says nothing of its role takes its parent's.
func (o *outline) open(heading span, level int, r role, inline bool) {
	var sibling section
	for n := len(o.sections); n > 1 && o.sections[n-1].level >= level; n-- {
		sibling, o.sections = o.sections[n-1], o.sections[:n-1]
	}
	parent := o.sections[len(o.sections)-1]
	s := section{heading: heading, level: level, role: r, topic: parent.topic, inline: inline}
	if heading.ok() && heading.place == inItem {
		s.depth = heading.level
	}
	switch {
	case (parent.role == excluded || parent.role == background && r == requirements) && parent.level > 1 && parent.level < boldLevel:
		s.role = parent.role
	case r != noRole:
	case level >= boldLevel && sibling.level == level && sibling.role == requirements:
		s.role, s.topic = requirements, heading
	default:
		s.role, s.topic = parent.role, heading
	}
	o.sections = append(o.sections, s)
}

// closeDeeper ends the sections that were opened within an earlier item, such as a requirement's own "Acceptance criteria:".
func (o *outline) closeDeeper(depth int) {
	for n := len(o.sections); o.sections[n-1].depth > depth; n-- {
		o.sections = o.sections[:n-1]
	}
}

// closeInline ends the section that a label opened on its own line.
func (o *outline) closeInline() {
	if n := len(o.sections); o.sections[n-1].inline {
		o.sections = o.sections[:n-1]
	}
}
