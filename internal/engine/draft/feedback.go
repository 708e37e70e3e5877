package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	preserving    = triggered("keeps-behavior")
	changing      = triggered("changes-behavior")
	refactorWords = named("refactor")
	tidyWords     = named("tidy")
	attributions  = named("attribution")
	docWords      = named("documentation")
	thanks        = named("thanks")
	suggestions   = named("suggestion")
	behaviorWords = named("behavior")
	swapVerbs     = named("swap-verb")
	runtimeWords  = named("runtime-word")
	adviceWords   = named("advice")
	challenges    = named("challenge")
	objections    = named("objection")
	whyWords      = named("why")
	deferrals     = named("deferral")
	outcomeVerbs  = named("outcome-verb")
	defences      = named("defence")
	alsoWords     = named("also")
	codeAreas     = named("code-area")
	vagueAreas    = named("vague-area")
	codeUnits     = named("code-unit")
)

func (it *item) feedback() {
	d := &it.out.Details
	it.dropLocation()
	var r request
	var others []request
	if len(it.said) <= longReview {
		r = it.direction()
	} else if points := it.reviewPoints(); len(points) > 0 {
		r, others = points[0], points[1:]
		// Only the first point's words say which kind of change it is, and where.
		it.said = slices.DeleteFunc(it.said, func(s span) bool { return s.line != r.core.line })
	} else {
		it.said = it.said[:1]
	}
	d.Targets = it.targets()
	d.Direction = orUnknown(r.core.short(clauseBytes))
	d.Kind = wire.Unknown
	// A remark that explains why the code is as it is asks for no change.
	defends := r.form == noRequest && r.core.has(defences) && !r.core.has(suggestions, objections) && !r.core.asks()
	if r.core.ok() && !defends {
		d.Kind = it.feedbackKind(r)
	}

	// Of several names in a remark, some are what to use and not what to change.
	subject := it.say("reviewed-code")
	named := len(d.Targets) == 1 || len(d.Targets) > 1 && (len(it.paths) > 0 || it.firstOf(aFile).ok())
	if named {
		subject = d.Targets[0]
	}
	point := quote(r.core)
	if whole := it.wholeRemark(); r.core.ok() && whole != "" && (r.form == noRequest || leans(r.core)) {
		point = "“" + whole + "”"
		if r.form == noRequest && !r.core.has(suggestions, objections, whyWords, challenges) {
			d.Direction = whole
		}
	}
	slots := []string{"subject", subject, "direction", point}
	if d.Kind == wire.Unknown && r.core.ok() {
		it.ask(it.say("feedback-question", slots...))
		// Until someone says, a plain demand takes the more careful path.
		if r.firm && r.form != noRequest && !r.action.starts(talkVerbs) && len(it.said) == 1 && !r.core.all().has(wavering) {
			d.Kind = "behavior"
		}
	}
	switch {
	case r.core.ok() && r.core.asks() && r.form == noRequest:
		it.accept(it.say("feedback-answered", slots...))
	case r.core.ok() && r.form == noRequest && d.Kind == wire.Unknown:
		it.accept(it.say("feedback-noted", slots...))
	case r.core.ok():
		it.accept(it.say("feedback-followed", slots...))
	}
	for _, other := range others {
		it.accept(it.say("feedback-followed", "subject", it.say("reviewed-code"), "direction", quote(other.core)))
	}
	switch {
	case !r.core.ok(), r.core.has(docWords), len(others) > 0, r.core.asks() && r.form == noRequest && !r.core.has(refactorWords):
	case d.Kind == "refactor" && named:
		it.accept(it.say("feedback-refactor", slots...))
	case d.Kind == "refactor" && (r.form != noRequest || len(d.Targets) > 0 || r.core.has(refactorWords, suggestions) || it.match(preserving).ok()):
		it.accept(it.say("feedback-refactor-bare", slots...))
	// A test can be written only for a change that the reviewer is sure of.
	case r.core.has(smallTalk, objections) || r.core.asks() && r.form != command || (r.core.has(wavering) || r.action.starts(refactorWords)) && !it.triggers[changing].find(r.core).ok():
	case d.Kind == "behavior" && (r.form != noRequest && (r.core.has(outcomeVerbs, runtimeWords) || it.match(changing).ok() || r.form == command && it.firstOf(runtimeWords).ok()) && !r.action.starts(talkVerbs) && len(it.out.OpenQuestions) == 0 || (r.form != noRequest || r.core.has(suggestions)) && it.triggers[changing].find(r.core).ok()):
		it.accept(it.say("new-test", "request", quote(r.core)))
	}
	if d.Kind != "refactor" || len(others) > 0 {
		it.widen(wire.Standard, wire.Medium)
	}
}

// wholeRemark is a short comment of several sentences, of which no one alone may be its point.
func (it *item) wholeRemark() string {
	if len(it.said) < 2 {
		return ""
	}
	first, last := it.said[0], it.said[len(it.said)-1]
	if first.line != last.line || len(first.text) > clauseBytes {
		return ""
	}
	return strings.TrimSuffix(first.text, ".")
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

// targets lists the files and classes that a reviewer names.
func (it *item) targets() []string {
	found := []string{}
	for _, name := range slices.Concat(it.paths, it.names(aFile, mostNames), it.names(aName, mostNames), it.names(anEndpoint, 2)) {
		if file, line, ok := strings.Cut(name, ":"); ok && digitsAt(line) > 0 {
			name = file
		}
		found = appendNew(found, name, mostNames)
	}
	// One plain word names a class too, in "the Invoice class", or an area, in "the billing module".
	for _, s := range it.said {
		for m := range s.each(codeUnits) {
			name := m.leadUp(1, comma)
			if (name.has(aProper) || len(found) == 0 && name.ok() && name.leadUp(1, comma).is(definites) && m.is(codeAreas) && !name.has(modifiers, emptyNouns, vagueAreas)) && name.isContent(name.from) && !name.has(products, aName, aFile) {
				found = appendNew(found, name.String(), mostNames)
			}
		}
	}
	return found
}

// direction is what the reviewer asks for, or failing that what the reviewer remarks.
func (it *item) direction() request {
	var remark request
	heaviest := 0
	said := it.said
	// A review's title is its pull request's, and no advice.
	if len(it.paths) > 0 && len(said) > 1 && said[0].place == inTitle {
		said = said[1:]
		it.said = it.said[1:]
	}
	for _, s := range said {
		if m := s.findOpen(attributions); m.ok() && s.after(m).len() > 2 && s.before(m).len() <= 7 && !s.before(m).has(modals) && !s.after(m).starts(prepositions, vagueWords) && (!s.after(m).starts(backwards) || !s.cut(m.to+1, m.to+2).has(refactorWords)) {
			s = s.after(m).skip(thatWords)
		}
		if but := s.findOpen(contrasts); s.starts(thanks) && s.after(but).len() > 2 && but.ok() {
			s = s.after(but)
		}
		if s.starts(thanks) || s.until(comma).has(deferrals) && s.until(comma).len() <= 6 && (remark.core.ok() || s.until(comma) == s) {
			continue
		}
		s = s.skip(fillers)
		// "Any reason this is public?" is the point, and what follows only argues for it.
		if s.asks() && s.starts(challenges) && s.len() > 3 {
			return request{core: s}
		}
		for rest := s; rest.ok(); rest = rest.after(rest.until(comma)) {
			r := parseRequest(rest)
			if r.core.len() > 1 && !r.core.toks[r.core.from].aside && (r.firm || r.form == command && (rest.from == s.from || rest.toks[rest.from-1].after == colon || r.action.starts(refactorWords, tidyWords))) {
				// The reviewer's hedges and reasons are part of the point, so they stay where they fit.
				if r.core = rest; s.fits(clauseBytes) {
					r.core = s
				}
				return r
			}
		}
		if weight := remarkWeight(s); s.len() > 1 && weight > heaviest && (heaviest == 0 || !s.starts(reasons)) {
			remark, heaviest = request{core: s}, weight
		}
	}
	return remark
}

// remarkWeight ranks a reviewer's remarks. An objection or a suggestion is the point, and the rest argues for it.
func remarkWeight(s span) int {
	const point = 20
	// What is in brackets only argues for the point.
	if aside := s.until(comma); aside.to < s.to && s.toks[aside.to].aside && s.toks[s.to-1].aside {
		s = aside
	}
	switch weight := len(stems(s)); {
	case s.has(objections):
		return weight + 2*point
	case s.has(suggestions), s.has(attributions) && s.has(refactorWords), s.asks() && s.starts(whyWords):
		return weight + point
	default:
		return weight
	}
}

// longReview is how many sentences make a review a document, which describes and praises before it advises.
const longReview = 24

// reviewPoints is a long review's first advice: what stands under its recommendations, or else what it says should be done.
func (it *item) reviewPoints() []request {
	const mostPoints = 3
	var points []request
	for _, recommended := range [...]bool{true, false} {
		for _, s := range it.said {
			if (s.role == proposal || s.section.has(adviceWords) || s.until(colon).is(adviceWords)) != recommended || s.place == inRow || s.asks() || s.quoted {
				continue
			}
			advice := s
			if label := s.until(colon); label.len() <= 5 && label.to < s.to && (label.len() <= 2 || !isImperative(s)) {
				advice = s.after(label)
			}
			if advice.len() < 4 || !advice.mayAsk() {
				continue
			}
			r := parseRequest(advice)
			if (r.firm || recommended && r.form == command) && r.standsAlone() && !s.leadsOn() && indexRepeated(points, r) < 0 {
				if r.core = advice; len(points) < mostPoints {
					points = append(points, r)
				}
			}
		}
		if len(points) > 0 {
			break
		}
	}
	return points
}

// feedbackKind tells a refactoring from a change of behaviour. The reviewer's
// own word on it wins, then the direction, then the rest of the comment.
func (it *item) feedbackKind(r request) string {
	refactors := r.core.has(refactorWords)
	change := it.match(changing)
	switch {
	case it.match(preserving).ok(), r.core.cut(r.core.from, r.core.from+5).has(docWords):
		return "refactor"
	case change.ok() && (!refactors || change.sentence == r.core.sentence && change.from >= r.core.from && !r.action.starts(refactorWords) || change.has(behaviorWords) || change.all().cut(change.from-1, change.from+1).has(alsoWords)):
		return "behavior"
	case !refactors && r.form == command && r.action.starts(outcomeVerbs) && !r.core.has(tidyWords):
		return "behavior"
	case refactors, it.firstOf(refactorWords).ok():
		return "refactor"
	}
	// With no plain sign, it depends on whether the words are about the code's form or about what it does.
	form, effect, words := 0, 0, 0
	if r.action.starts(swapVerbs) || r.core.has(swapVerbs) && r.core.has(aName) && r.core.has(suggestions) {
		form++
	}
	for _, s := range it.said {
		s = s.skip(fillers)
		words += s.len()
		for range s.each(tidyWords) {
			form++
		}
		// A reason tells what the code does already.
		for range s.before(s.findOpen(sinceWords)).each(runtimeWords) {
			effect++
		}
	}
	switch {
	case effect > form && (effect > 1 || r.form != noRequest || !it.said[0].asks()):
		return "behavior"
	// A change that hangs on a condition is more than a change of form.
	case r.form == command && r.action.findOpen(conditions).rest().len() > 3 && form == 1:
	// One such word in a long remark is there by chance.
	case form > 0 && form >= effect && words <= 24*form && (!r.action.starts(addVerbs) || object(r.action).has(tidyWords) && !object(r.action).has(errorWords)):
		return "refactor"
	}
	return wire.Unknown
}
