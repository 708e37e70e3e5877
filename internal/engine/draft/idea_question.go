package draft

import (
	"strings"

	"intake/internal/text"
)

var (
	vagueWords  = named("vague")
	detailWords = named("detail")
)

// wish is what an idea is about: its title or first sentence, without "can we" and the like.
func (it *item) wish() span {
	return it.opening().skip(fillers, wishes).trim(trailers).or(it.opening())
}

// isVague reports whether an idea says too little to build from. Its author will be asked
// in public, so one that is long, has code or is in another language is never vague.
func (it *item) isVague() bool {
	const mostWords, enoughDetail = 45, 4
	words := 0
	for _, s := range it.said {
		words += s.len()
	}
	if words > mostWords || len(it.code) > 0 || !it.Report.English {
		return false
	}
	// A picture or a link may well hold the answer.
	if it.title != nil && strings.Contains(it.Doc.Body, "://") {
		return false
	}
	return it.detail()+words/14 < enoughDetail
}

// detail scores what makes a short idea concrete: names, figures, quoted words and parts of a screen.
func (it *item) detail() int {
	var specifics, details, vague int
	for _, s := range it.said {
		specifics += s.count(aName, aFile, anEndpoint, aVersion, aNumber)
		if text.ContainsAny(s.text, `"`, "“", " '") {
			specifics++
		}
		details += s.count(detailWords)
		// "…, that opens the menu" says what it does.
		if clause := s.find(thatWords).rest(); clause.len() > 2 && strings.HasSuffix(clause.first().String(), "s") {
			details += 2
		}
		vague += s.count(vagueWords)
	}
	score := 2*min(specifics, 2) + min(details, 4) - 2*min(vague, 1)
	if isImperative(it.opening()) {
		score++
	}
	// "Show the number in the subject of the email" points at things that exist.
	score += 2 * min(max(it.wish().count(definites)-1, 0), 2)
	if it.match(trivialWork).ok() || it.wish().has(aVersion) {
		score += 2
	}
	// An issue's author who names a function, or adds a sentence to the title, has been specific.
	if it.title != nil && (it.wish().has(aName, aFile) || len(it.out.ACCandidates) > 0) {
		score += 3
	}
	// An upgrade to a version needs few words.
	if sc, cause := it.findScenario(); sc != nil && sc.Name == "E" && cause.has(aNumber, aVersion) {
		score += 4
	}
	return score
}

// question asks for the one unknown that most constrains the design.
func (it *item) question() string {
	wish := it.wish()
	if !wish.ok() {
		return it.say("ask-anything")
	}
	subject := inQuotes(wish.short(phraseBytes))
	if sc, _ := it.findScenario(); sc != nil && sc.Ask != "" {
		return fill(sc.Ask, "subject", subject)
	}
	for _, topic := range it.rules.Topics {
		if it.isTopic(wish, wish.find(topic.words)) && !it.firstOf(topic.against).ok() {
			return fill(topic.Ask, "subject", subject)
		}
	}
	return it.say("ask-example", "subject", subject)
}

// isTopic reports whether a word is what a wish is about. "Typed search attributes" is not about search.
func (it *item) isTopic(wish, word span) bool {
	const longestWish = 12
	switch next := wish.after(word); {
	case !word.ok(), wish.len() > longestWish, wish.has(aName, aFile):
		return false
	case it.title == nil, word.is(vagueWords):
		return true
	// "Sizes in weekly reports" only says where.
	case wish.before(word).has(duringWords):
		return false
	default:
		acts := word.from == wish.from && word.is(verbs) && !it.title.starts(verbs)
		return acts || !next.ok() || !next.isContent(next.from) || next.starts(widgets, emptyNouns)
	}
}
