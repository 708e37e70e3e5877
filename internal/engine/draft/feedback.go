package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

var (
	preserving    = triggered("keeps-behavior")
	changing      = triggered("changes-behavior")
	refactorWords = named("refactor")
	tidyWords     = named("tidy")
	docWords      = named("documentation")
	thanks        = named("thanks")
	suggestions   = named("suggestion")
	behaviorWords = named("behavior")
	swapVerbs     = named("swap-verb")
	runtimeWords  = named("runtime-word")
	adviceWords   = named("advice")
	challenges    = named("challenge")
	objections    = named("objection")
	defences      = named("defence")
	alsoWords     = named("also")
	deferrals     = named("deferral")
	outcomeVerbs  = named("outcome-verb")
	codeAreas     = named("code-area")
	vagueAreas    = named("vague-area")
	codeUnits     = named("code-unit")
)

// longReview is how many sentences make a review a document, which describes and praises before it advises.
const longReview = 24

func (it *item) feedback() {
	it.readExcerpts()
	it.dropLocation()
	it.ownCriteria()
	points := it.ranked(it.pointWorth)
	if len(points) == 0 && it.title != nil && isRequest(it.title.span) {
		points = []*excerpt{it.title}
	}
	d := &it.out.Details
	d.Direction, d.Kind = wire.Unknown, wire.Unknown
	if len(it.said) > longReview {
		// Only the first point's words say which kind of change it is, and where.
		it.said = it.said[:1]
		if len(points) > 0 {
			it.said = []span{points[0].span}
		}
	}
	d.Targets = it.targets()
	if len(points) > 0 {
		d.Direction, d.Kind = points[0].short(quoteBytes), it.feedbackKind(points[0].span)
	}
	it.feedbackCriteria(points)
	if d.Kind != "refactor" {
		it.widen(wire.Standard, wire.Medium)
	}
}

// pointWorth ranks a reviewer's sentences. A demand or an objection is the point, and the rest argues for it.
func (it *item) pointWorth(p *excerpt) float32 {
	if p.len() < 2 || p.Quoted || p.starts(thanks) && !p.has(contrasts) || p.until(comma).has(deferrals) {
		return 0
	}
	demands := p.has(wishes, shoulds) && !p.has(smallTalk) || hasOrder(p.span)
	if len(it.said) > longReview {
		advised := it.phrase(p.Heading).has(adviceWords)
		return bonus(demands && p.quotation() != "", bonus(advised, 1)+bonus(p.has(shoulds), 0.5))
	}
	objects := p.has(objections) || p.asks() && (p.starts(challenges) || p.prev == nil)
	orders := hasOrder(p.span) && p.Shape != report.Item
	return 0.1 + 0.2*p.Scores[report.Request] +
		bonus(demands, 1) + bonus(objects, 0.9) + bonus(p.has(suggestions, refactorWords), 0.5) + bonus(orders, 0.3)
}

// hasOrder reports whether any clause of s opens with an order.
func hasOrder(s span) bool {
	for ; s.ok(); s = s.after(s.until(comma)) {
		if isImperative(s.skip(fillers, prohibitions)) {
			return true
		}
	}
	return false
}

// feedbackCriteria quotes the points that ask for a change. A remark that only observes gives none.
func (it *item) feedbackCriteria(points []*excerpt) {
	d := &it.out.Details
	// Of several names in a remark, some are what to use and not what to change.
	subject := it.say("reviewed-code")
	named := len(d.Targets) == 1 || len(it.paths) > 0
	if named {
		subject = d.Targets[0]
	}
	for i, p := range points[:min(len(points), mostRequests)] {
		asksForChange := p.has(wishes, shoulds) || hasOrder(p.span) || i == 0 && p.has(suggestions, objections, refactorWords)
		words := p.quotation()
		// On a line of code, "this" is that line.
		if p.isWhole() && (named || len(it.body) == 1) {
			words = cmp.Or(words, verbatim(p.span))
		}
		if asksForChange && words != "" && !p.used && it.isNews(words) {
			it.accept(it.say("feedback-followed", "subject", subject, "direction", inQuotes(words)))
		}
	}
	if d.Kind == "refactor" && named && !points[0].has(docWords) {
		it.accept(it.say("feedback-refactor", "subject", subject))
	}
}

// dropLocation takes the path:line that a review comment starts with out of its prose.
func (it *item) dropLocation() {
	it.said = slices.DeleteFunc(it.said, func(s span) bool {
		if s.len() != 1 || s.line > 2 || !s.has(aFile, aName) || strings.Contains(s.String(), " ") {
			return false
		}
		file, _, _ := strings.Cut(bare(s), ":")
		it.paths = append(it.paths, file)
		return true
	})
}

var lineSuffix = text.LazyRegexp(`:\d.*`)

// targets lists the files and classes that a reviewer names.
func (it *item) targets() []string {
	found := []string{}
	for _, name := range slices.Concat(it.paths, it.names(aFile, mostNames), it.names(aName, mostNames), it.names(anEndpoint, 2)) {
		found = appendNew(found, lineSuffix().ReplaceAllString(name, ""), mostNames)
	}
	// One plain word names a class too, in "the Invoice class", or an area, in "the billing module".
	for _, s := range it.said {
		for m := range s.each(codeUnits) {
			name := m.leadUp(1, comma)
			if !name.ok() || !name.isContent(name.from) || name.has(products, aName, aFile) {
				continue
			}
			isArea := m.is(codeAreas) && name.leadUp(1, comma).is(definites) && !name.has(emptyNouns, vagueAreas)
			if name.has(aProper) || isArea && len(found) == 0 {
				found = appendNew(found, name.String(), mostNames)
			}
		}
	}
	return found
}

// feedbackKind tells a refactoring from a change of behaviour. The reviewer's
// own word on it wins, then the point, then the rest of the comment.
func (it *item) feedbackKind(point span) string {
	refactors := point.findOpen(refactorWords)
	change := it.match(changing)
	changeInPoint := it.triggers[changing].find(point).ok() && (!point.skip(wishes).starts(refactorWords) || point.has(alsoWords))
	switch {
	// A remark that explains why the code is as it is asks for no change.
	case point.has(defences) && !point.has(suggestions, objections):
		return wire.Unknown
	case it.match(preserving).ok(), point.cut(point.from, point.from+5).has(docWords):
		return "refactor"
	case change.has(behaviorWords), changeInPoint, change.ok() && !refactors.ok():
		return "behavior"
	case point.after(point.until(colon)).or(point).skip(wishes).starts(outcomeVerbs) && !point.has(tidyWords, refactorWords):
		return "behavior"
	case it.firstOf(refactorWords).ok():
		return "refactor"
	}
	return it.kindByWords(point)
}

// kindByWords weighs the words about the code's form against those about what it does.
func (it *item) kindByWords(point span) string {
	// One word of form in a longer remark than this is there by chance.
	const wordsPerSign = 24
	form, effect, words := 0, 0, 0
	if point.skip(wishes).starts(swapVerbs) || point.has(swapVerbs) && point.has(aName) {
		form++
	}
	for _, s := range it.said {
		s = s.skip(fillers)
		words += s.len()
		form += s.count(tidyWords)
		// A reason tells what the code does already.
		effect += s.before(s.findOpen(sinceWords)).count(runtimeWords)
	}
	switch {
	case effect > form:
		return "behavior"
	case form > 0 && words <= wordsPerSign*form:
		return "refactor"
	}
	return wire.Unknown
}
