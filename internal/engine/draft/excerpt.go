package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
)

var (
	standIns    = named("stand-in")
	vagueThings = named("vague-reference")
	emptyIt     = named("empty-it")
	exhibits    = named("shown-thing")
	following   = named("following")
	leadIns     = named("lead-in")
	stockWords  = named("stock-word")
	sequels     = named("sequel")
)

const (
	// mostExcerpts bounds the work: a report says what it is about early.
	mostExcerpts = 150
	// quoteBytes is the longest quotation. A longer sentence is left out, never cut.
	quoteBytes = 400
	// newWords is how many content words a quotation must add to the title.
	newWords = 2
	likely   = 0.5
)

// excerpt is a unit of the report, with its words looked up. Code has no words.
type excerpt struct {
	span
	*report.Unit
	prev, next *excerpt
	// used is set once a criterion quotes it.
	used bool
	// worth is its score in the latest ranking.
	worth float32
}

// readExcerpts looks up the words of the report's units.
func (it *item) readExcerpts() {
	units := it.Report.Units[:min(len(it.Report.Units), mostExcerpts)]
	all := make([]excerpt, len(units))
	it.body, it.labels = make([]*excerpt, 0, len(units)), map[string]span{}
	for i := range units {
		p := &all[i]
		if p.Unit = &units[i]; p.Shape != report.Code {
			p.span = it.phrase(it.readable(p.Unit))
		}
		if p.Shape == report.Title {
			p.span = withoutTag(p.span)
			it.title = p
			continue
		}
		p.span = withoutLeadIn(p.span)
		if n := len(it.body); n > 0 {
			p.prev = it.body[n-1]
			if p.prev.wrapsInto(p) {
				p.prev.span = withoutLeadIn(it.phrase(p.prev.text + " " + p.text))
				continue
			}
			p.prev.next = p
		}
		it.body = append(it.body, p)
	}
	it.subject = stems(it.opening())
}

var bareLink = text.LazyRegexp(`\bhttps?://\S*[^\s.,;:)]`)

// readable is a unit's words on one line, without markup. A sentence that makes its point around a link keeps a gap there.
func (it *item) readable(unit *report.Unit) string {
	words := withoutClutter(it.lex.plain(report.WithBackticks(text.OneLine(text.Clip(unit.Text, longestLine)))))
	if max(unit.Roles[report.Wanted], unit.Roles[report.Fault]) >= asWitnessed && strings.Count(words, "://") == 1 {
		return bareLink().ReplaceAllLiteralString(words, "…")
	}
	return words
}

// withoutLeadIn drops a "So," or an "I noticed that", but not the first word of "Now that" or "Note that".
func withoutLeadIn(s span) span {
	if rest := s.skip(fillers, greetings, leadIns); !rest.starts(thatWords) || !rest.ok() || rest.toks[rest.from].upper {
		return rest
	}
	return s
}

// clutter is what a sentence reads as well without: a link in brackets or after its end, and an opening smiley.
var clutter = text.LazyRegexp(` ?\((?:see )?https?://[^\s)]*\)|([.:]) https?://\S+$|^[:;]-?[DP)] `)

func withoutClutter(sentence string) string {
	if !text.HasAnyPrefix(sentence, ":", ";") && !text.ContainsAny(sentence, "(http", "(see http", ". http", ": http") {
		return sentence
	}
	return clutter().ReplaceAllString(sentence, "$1")
}

// wrapsInto spots a long line that stops in mid-sentence, before a word with a capital.
func (p *excerpt) wrapsInto(next *excerpt) bool {
	const fullLine = 66
	if !p.ok() || !next.ok() || p.Block != next.Block || p.Label == report.Version {
		return false
	}
	return len(p.Text) >= fullLine && len(p.text) <= phraseBytes && text.IsLower(p.text[len(p.text)-1]) && !next.starts(sentenceStarts, verbs)
}

// withoutTag is a title without its "[Bug]" or "net/http:", unless that is its subject.
func withoutTag(title span) span {
	if !title.ok() {
		return title
	}
	if rest := title.cut(titleLead(title.sentence), title.to); !rest.starts(auxiliaries) {
		return rest
	}
	return title
}

// verbatim is s to the end of its line, with the signs that are in no word, and without a full stop.
func verbatim(s span) string {
	if !s.ok() {
		return ""
	}
	start := int(s.toks[s.from].start)
	if s.from == 0 {
		start = 0
	} else if s.toks[s.from-1].after != glued {
		start = max(strings.LastIndexByte(s.text[:start], ' ')+1, int(s.toks[s.from-1].end))
	}
	return strings.TrimLeft(strings.TrimRight(s.text[start:], " .,;:!"), " ,:")
}

func inQuotes(words string) string { return "“" + words + "”" }

// isWhole reports whether an excerpt is a complete thought of a size to quote, with nothing in it that is elsewhere on the page.
func (p *excerpt) isWhole() bool {
	if !p.ok() || len(p.text) > quoteBytes || p.Quoted {
		return false
	}
	unpaired := strings.Count(p.text, "`")%2 == 1 || strings.Count(verbatim(p.span), "(") != strings.Count(p.text, ")")
	if unpaired || text.ContainsAny(p.text, "![", "](", "://", "```", "/home/", "/Users/", "/usr/") || strings.Count(p.text, "|") > 1 {
		return false
	}
	onlyOffers := p.has(offers) && !p.has(askingFor)
	return !onlyOffers && !p.has(pointers, smallTalk) && !dangles(p.span) && !p.isUnfinished()
}

// isUnfinished tells "It fails with:" from a whole sentence that ends in a colon because a picture or a log follows.
func (p *excerpt) isUnfinished() bool {
	const fewestWords = 7
	if !p.leadsOn() {
		runsIntoCode := p.next != nil && p.next.Shape == report.Code && p.Shape == report.Sentence && text.IsLetter(p.Text[len(p.Text)-1])
		return runsIntoCode && (!p.isContent(p.to-1) || p.last().is(exhibits, finiteVerbs))
	}
	opensList := p.next != nil && p.next.Shape == report.Item && p.Shape != report.Item
	endsOpen := !p.isContent(p.to-1) || p.last().is(exhibits, errorWords, finiteVerbs)
	return opensList || endsOpen || p.len() < fewestWords || p.has(following)
}

// refersBack reports whether s rests on a word such as "this", whose meaning is in another sentence.
func refersBack(s span) bool {
	if s.has(vagueThings) || s.starts(sequels) {
		return true
	}
	// A sentence that opens with its verb has its subject elsewhere.
	if s.starts(auxiliaries) && !s.starts(pronouns, prohibitions) && !s.asks() && !s.toks[s.from].upper {
		return true
	}
	const opening = 5
	for m := range s.each(standIns) {
		early := m.from-s.from < opening && len(stems(s.before(m))) < 2
		if early && !s.at(emptyIt, m.from).ok() && !namesNoun(m) {
			return true
		}
	}
	return false
}

// namesNoun tells "this button" from "this fails".
func namesNoun(m span) bool {
	noun := m.rest().first()
	return m.is(determiners) && noun.ok() && noun.isContent(noun.from) && !noun.is(finiteVerbs, symptoms, sureVerbs, happenings)
}

// quotation is an excerpt as it can be read away from its page, or "". It takes in
// the sentence that it refers back to, or the line of code that it leads to.
func (p *excerpt) quotation() string {
	const fewestWords = 3
	switch {
	case p.len() < fewestWords:
		return ""
	case p.leadsOn() && p.withCode() != "":
		return p.withCode()
	case !p.isWhole():
		return ""
	case !refersBack(p.span):
		return verbatim(p.span)
	}
	before := p.prev
	if before == nil || before.Block != p.Block || before.len() < fewestWords || !before.isWhole() || refersBack(before.span) {
		return ""
	}
	return atMost(quoteBytes, strings.TrimSuffix(verbatim(before.span)+".", "?.")+" "+verbatim(p.all()))
}

// withCode completes a sentence that ends in a colon, if one short line of code follows.
func (p *excerpt) withCode() string {
	if p.next == nil || p.next.command() == "" || p.has(aLink, smallTalk) || refersBack(p.span) {
		return ""
	}
	return atMost(quoteBytes, verbatim(p.span)+": "+p.next.command())
}

// command is a block of code that is one short line, in backticks, or "".
func (p *excerpt) command() string {
	line := strings.TrimSpace(p.Text)
	if p.Shape != report.Code || len(line) > phraseBytes || text.ContainsAny(line, "\n", "`", "://", "\x1b") {
		return ""
	}
	return "`" + strings.ToValidUTF8(line, "") + "`"
}

func atMost(limit int, words string) string {
	if len(words) > limit {
		return ""
	}
	return words
}

var wellWishing = named("well-wishing")

// opening is the title, or else a message's first sentence of substance.
func (it *item) opening() span {
	if it.title != nil {
		return it.title.span
	}
	for _, p := range it.body {
		if p.len() > 1 && !p.skip(fillers).starts(wellWishing) {
			return p.span
		}
	}
	return span{}
}

// onSubject counts the content words that s shares with the title.
func (it *item) onSubject(s span) int { return shared(stems(s), it.subject) }

// isNews reports whether a quotation says something that the title and the criteria so far do not. If so, it is remembered.
func (it *item) isNews(quotation string) bool {
	if it.told == nil && it.title != nil && it.title.ok() {
		it.told = stems(it.title.all())
	}
	words := it.tellingWords(quotation)
	if len(words)-shared(words, it.told) < newWords {
		return false
	}
	it.told = append(it.told, words...)
	return true
}

// tellingWords is the content words of a text, without those that any request or report has.
func (it *item) tellingWords(words string) []string {
	return slices.DeleteFunc(stems(it.phrase(words)), func(word string) bool { return it.lex.holds(stockWords, word) })
}

// ranked lists the excerpts of the body that are worth more than 0, the best first.
func (it *item) ranked(worth func(*excerpt) float32) []*excerpt {
	var found []*excerpt
	for _, p := range it.body {
		if !p.ok() {
			continue
		}
		if p.worth = worth(p); p.worth > 0 {
			found = append(found, p)
		}
	}
	slices.SortStableFunc(found, func(a, b *excerpt) int { return cmp.Compare(b.worth, a.worth) })
	return found
}

// bonus is weight if the condition holds, and otherwise 0.
func bonus(condition bool, weight float32) float32 {
	if condition {
		return weight
	}
	return 0
}

// outcome quotes what happens or should. In answer to a form's question on that, "it" needs no explaining.
func (p *excerpt) outcome() string {
	asked := p.Announced == report.Expected || p.Announced == report.Observed && p.opensSection()
	if asked && p.isWhole() && p.len() > 1 && !p.has(vagueThings) && !p.starts(sequels) {
		return verbatim(p.span)
	}
	return p.quotation()
}

func (p *excerpt) opensSection() bool { return p.prev == nil || p.prev.Heading != p.Heading }
