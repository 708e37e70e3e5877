package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	symptoms          = named("symptom")
	errorWords        = named("error-word")
	sinceWords        = named("since")
	flows             = named("flow")
	inabilities       = named("inability")
	doing             = named("doing")
	tangles           = named("tangle")
	modifiers         = named("modifier")
	expecting         = named("expecting")
	wideBugs          = named("wide-bug")
	greetings         = named("report-opening")
	fixWords          = named("fix")
	emptyExpectations = named("empty-expectation")
	fragments         = named("fragment")
	contrasts         = named("contrast")
	possessives       = named("possessive")
	outcomes          = named("outcome-opening")
	exhibits          = named("exhibit")
	turns             = named("turn")
	preludes          = named("prelude")
	allWell           = named("all-well")
	shoulds           = named("should")
	avoidances        = named("avoidance")
	retrials          = named("retrial")
	workarounds       = named("workaround")
	soundCases        = named("sound-case")
	midst             = named("midst")
	duringWords       = named("during")
	upshots           = named("upshot")
	linkingVerbs      = named("linking-verb")
	remedyWords       = named("remedy")
	captions          = named("caption")
	failures          = named("failure")
	troubles          = named("trouble")
	machineVerbs      = named("machine-verb")
	pastTimes         = named("past-time")
	worksElsewhere    = triggered("works-elsewhere")
)

// defect is what a bug's author tells.
type defect struct {
	// headline names the defect, and symptom describes it; they may be one sentence.
	headline, symptom, expected span
	// told is the body's first sentence about a symptom.
	told span
	// action is what the user did, as a clause that can follow "when".
	action span
	steps  []span
	// printed is set when the headline is a program's message, which the report also pastes.
	printed bool
	// wish is set when the headline says what should happen instead.
	wish request
}

func (it *item) bug() {
	r := it.readReport()
	d := &it.out.Details
	d.Symptom = orUnknown(r.symptom.short(clauseBytes))
	d.Flow = orUnknown(it.flow(r))
	d.Reproducibility = it.reproducibility()
	d.Boundary = it.boundary(r)
	if it.firstOf(wideBugs).ok() {
		it.widen(wire.Standard, wire.Medium)
	}
	if it.Repo != nil && len(it.code) > 0 {
		it.findTrace()
	}
	it.bugCriteria(r)
}

func (it *item) readReport() defect {
	var r defect
	var told, observed span
	// A numbered list after "possible fixes" holds no steps.
	remedies := false
	for _, s := range it.said {
		if s.place != inItem {
			remedies = s.place != inTitle && s.has(remedyWords)
		}
		remedies = remedies || s.section.has(remedyWords)
		s = s.skip(fillers, greetings).trim(trailers)
		switch {
		case !s.ok(), s.place != inTitle && s.role != steps && s.has(workarounds, soundCases) && len(it.said) > 2:
		case s.role == steps && (s.place == inItem || s.starts(verbs) && isImperative(s)) || s.number > 0 && (s.role == noRole || s.role == summary || s.role == background) && s.starts(verbs) && !remedies:
			if (len(r.steps) == 0 || r.steps[len(r.steps)-1].line != s.line) && !s.starts(captions) {
				r.steps = append(r.steps, s)
			}
		case s.role == expected:
			// "It does not load. I expected it to" tells the defect first.
			open := !r.expected.ok() || r.expected.has(negations) && !r.expected.has(obligations, expecting) && s.has(obligations, expecting)
			if open && it.isExpectation(s) && (quotable(s) || s.len() == 2 && !s.has(aLink, pointers)) && !s.asks() && !s.has(emptyExpectations) && !s.last().is(subordinates, conjunctions, determiners) && (!s.has(aFile, aName) || s.has(functionWords...) || s.has(finiteVerbs)) {
				r.expected = s
			}
		case s.role == actual && quotable(s) && !chats(s) && !s.starts(fragments) && !isScrap(s) && it.observes(s, observed):
			observed = s
		case !told.ok() && it.tellsFault(s) && s.place != inTitle && !s.quoted && !s.has(obligations) && quotable(s) && !chats(s) && !isScrap(s) && !s.has(retrials) && !s.find(symptoms).leadUp(2, comma).has(avoidances):
			told = s
		}
	}
	r.headline = it.headline().skip(greetings).trim(trailers)
	// In "We moved the repository. But the links point to the old one", the fault follows the turn.
	if len(it.said) > 1 && !told.ok() && it.Doc.Title == "" && it.said[1].starts(contrasts) && quotable(it.said[1]) && !it.said[1].asks() {
		told = it.said[1].skip(fillers)
	}
	// "Customers are being charged twice" opens with the symptom, whatever its words.
	complains := r.headline.starts(actors) && r.headline.has(auxiliaries) && !r.headline.has(modals, doing) && r.headline.len() > 5 && !r.headline.asks() && !observed.ok() && !told.starts(contrasts, pronouns, conjunctions)
	if !r.headline.ok() || r.headline.place != inTitle && !complains || r.headline.len() < 3 && !r.headline.has(symptoms) {
		r.headline = told.or(observed).or(r.headline)
	}
	if h := r.headline; h.ok() && h.place != inTitle && h != told && h != observed && !complains && it.isPreamble(h) {
		r.headline = span{}
	}
	// A name that looked like a tag is the subject of "vibrate(); does not work".
	if r.headline.starts(auxiliaries, modals) && !r.headline.asks() && r.headline.leadUp(1, stop).has(aName) {
		r.headline.from--
	}
	// Some titles name the fix and not the fault.
	r.headline = r.headline.skip(fixWords)
	r.printed = r.headline.len() > 2 && slices.ContainsFunc(it.code, func(code string) bool { return strings.Contains(code, r.headline.String()) })
	if wish := parseRequest(r.headline); wish.form == rule && wish.modal.is(shoulds) && !wish.subject.has(symptoms) || wish.form == command && !wish.negated && !isUndone(r.headline) && !r.headline.before(r.headline.findOpen(doing)).has(symptoms) && (!r.headline.has(symptoms) || r.headline.starts(workVerbs) && !r.headline.starts(flows, nounVerbs, modifiers)) {
		r.wish = wish
	}
	// "Don't cache errors" forbids the defect, so it is not what must stop happening.
	if h := r.headline; h.starts(prohibitions) && h.place == inTitle && !h.after(h.opening(prohibitions)).starts(stateVerbs) {
		r.wish = request{form: command, core: h, negated: true}
	}
	related := told.len() <= 30 && shared(stems(told), stems(r.headline)) > 1
	if it.brief || observed.ok() && observed.len() <= 30 && (it.about(observed, 2) && (observed.len() <= 20 || observed.has(symptoms)) || observed.has(symptoms) && observed.len() > 4 && observed.sentence == firstOfSection(it.said, observed) && !observed.starts(conditions)) {
		r.symptom = observed
	}
	if related {
		r.told = told
	}
	if (r.wish.form != noRequest || r.headline.len() < 5 && !r.headline.has(symptoms)) && (it.brief && (it.about(told, 1) || !told.has(speakers, wavering)) || related || !r.headline.ok()) {
		r.symptom = r.symptom.or(told)
	}
	if r.wish.form == noRequest {
		r.symptom = r.symptom.or(r.headline)
	}
	if !r.expected.ok() {
		r.expected = it.statedExpectation()
	}
	if !related && (!it.brief || told.ok() && told.line > 2) {
		told = span{}
	}
	for _, s := range [...]span{told, r.symptom, r.headline} {
		if _, action := splitCondition(s); isDeed(action) || it.brief && isOccasion(action) && isClause(action) && (s.sentence == r.headline.sentence || action.len() <= 8) {
			r.action = action
		}
	}
	return r
}

// isOccasion reports whether a clause can stand alone after "when".
func isOccasion(clause span) bool {
	const longestOccasion = 14
	return movable(clause, longestOccasion) && !clause.has(modals, contrasts) && !clause.starts(symptoms, negations) && !isPastTense(clause.first()) && !clause.has(errorWords)
}

// isClause reports whether s has a subject and a verb.
func isClause(s span) bool {
	return s.starts(pronouns, determiners) || s.cut(s.from, s.from+2).has(actors) || s.after(s.first()).has(auxiliaries, finiteVerbs)
}

// isDeed reports whether a clause tells what someone does, and not how things stand.
func isDeed(clause span) bool {
	return isOccasion(clause) && (isGerund(clause) || clause.starts(afterWords) || clause.starts(speakers, actors) && !clause.has(negations, auxiliaries))
}

// isExpectation rules out what authors also put under "expected": the defect again, and what they did.
func (it *item) isExpectation(s span) bool {
	const longestExpectation = 35
	if s.len() > longestExpectation || dangles(s) || chats(s) {
		return false
	}
	if s.has(shoulds, expecting) {
		return true
	}
	narrates := s.has(speakers, nowWords) && !it.brief || isPastTense(s.first()) && s.after(s.first()).starts(theWordTo, determiners)
	restates := s.has(symptoms) && it.headline().has(symptoms) && !s.has(negations) && it.about(s, 2)
	return !narrates && !restates
}

// isPreamble reports whether a message's first sentence only greets, asks or gives background.
func (it *item) isPreamble(s span) bool {
	switch {
	case chats(s):
		return !s.has(symptoms) || !s.asks()
	case (it.tellsFault(s) || s.has(troubles)) && quotable(s):
		return false
	}
	return !it.brief || s.has(aLink, pointers) || len(it.said) > 2 && s.len() < 5 || len(it.said) > 1 && s.starts(speakers) && !s.starts(determiners) && !s.has(upshots)
}

// tellsFault reports whether s names a symptom. In a long message, words such as "empty" and "never" are there by chance.
func (it *item) tellsFault(s span) bool {
	if it.brief || it.Doc.Title != "" {
		return s.has(symptoms)
	}
	return s.findOpen(failures).ok()
}

// isScrap spots the few words that are left between two pasted logs, such as "on the server".
func isScrap(s span) bool {
	// So is a sentence whose subject was a block of code.
	if s.starts(auxiliaries, finiteVerbs) && !s.toks[s.from].upper && s.line > 1 && s.from == 0 {
		return true
	}
	return s.len() <= 5 && s.starts(prepositions, conjunctions) && !s.has(symptoms, auxiliaries, finiteVerbs)
}

// isUndone spots "… not propagated", which tells of a fault though its first word may be a verb.
func isUndone(s span) bool {
	not := s.before(s.findOpen(subordinates)).findOpen(negations)
	return not.ok() && isPastTense(not.rest().first())
}

// observes reports whether a sentence under "actual" tells the defect better than the one found so far.
// Such a section often opens with background, or with the part that works.
func (it *item) observes(s, found span) bool {
	const longestOutcome = 25
	switch {
	case found.ok():
		return !found.has(symptoms) && s.has(symptoms) && s.all().starts(turns)
	case s.has(symptoms):
		return true
	}
	return s.sentence == firstOfSection(it.said, s) && s.len() <= longestOutcome && !s.has(speakers) && s.until(colon) == s &&
		!s.all().starts(preludes) && (!s.has(allWell) || s.has(contrasts, negations, onlyWords))
}

func firstOfSection(said []span, s span) *sentence {
	for _, other := range said {
		if other.section == s.section {
			return other.sentence
		}
	}
	return nil
}

// statedExpectation finds "it should …" or "I expected …" in a report with no section for it.
func (it *item) statedExpectation() span {
	for _, s := range it.said[:min(len(it.said), scenarioReach)] {
		if s.role == steps || s.asks() || s.quoted || !s.has(obligations, expecting) || !quotable(s) || s.len() > 35 {
			continue
		}
		// "This revision should show it" tells how to see the defect.
		if s.has(exhibits) {
			continue
		}
		if m := s.findOpen(expecting); m.ok() && s.after(m).len() > 1 && (m.starts(speakers) || m.from == s.from) {
			return s.cut(m.from, s.to).before(s.after(m).findOpen(contrasts))
		}
		for rest := s; rest.ok(); {
			clause := rest.until(comma)
			if r := parseRequest(rest); r.form == rule && r.firm && r.modal.is(shoulds) && r.modal.from < clause.to && r.subject.ok() && !r.subject.has(speakers, symptoms, conjunctions, finiteVerbs, subordinates) && r.action.len() > 1 &&
				!r.action.cut(r.action.from, r.action.from+2).has(symptoms) && (it.brief || it.about(r.core, 2) && !r.subject.is(backwards) && !s.has(wavering)) {
				return r.core.before(r.action.findOpen(contrasts))
			}
			rest = rest.after(clause).skip(conjunctions)
		}
	}
	return span{}
}
