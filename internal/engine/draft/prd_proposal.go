package draft

import "slices"

var (
	proposing = named("proposing")
	abstracts = named("abstract")
	musings   = named("musing")
)

// longProposal is how many sentences make a document one that argues as well as asks.
const longProposal = 24

// leadWithSummary reads an RFC, which lists no requirements. Its summary says
// what it asks for, and a "should" further down counts only if it is about that.
func (c *collector) leadWithSummary() {
	lead := c.summarySentence()
	if !lead.ok() {
		return
	}
	about := slices.Concat(stems(lead), stems(c.headline()))
	c.found = slices.DeleteFunc(c.found, func(found candidate) bool {
		s := found.text
		return s.sentence == lead.sentence || s.place == inProse && (s.has(musings) || s.skip(fillers).starts(backwards) || shared(stems(s), about) < 2)
	})
	c.found = slices.Insert(c.found, 0, candidate{text: lead, tier: stated})
}

// summarySentence is the sentence of a summary that proposes something, or else its first.
func (c *collector) summarySentence() span {
	var first span
	for _, s := range c.said[:min(len(c.said), longProposal)] {
		if s.role != summary || s.place != inProse || s.len() < 5 || s.asks() || s.has(aLink) {
			continue
		}
		if s.has(proposing) || isImperative(s) {
			return s
		}
		if r := parseRequest(s); r.firm && r.standsAlone() {
			return s
		}
		// A whole clause there tells how things are today; a bare phrase names what is new.
		if s.section.has(abstracts) && s.sentence == firstOfSection(c.said, s) && !s.before(s.find(subordinates)).has(auxiliaries, finiteVerbs, modals) {
			first = first.or(s)
		}
	}
	return first
}
