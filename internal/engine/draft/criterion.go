package draft

import (
	"strings"

	"intake/internal/wire"
)

var (
	placeWords   = named("place-preposition")
	definites    = named("definite")
	stateVerbs   = named("state-verb")
	onlyWords    = named("only")
	documents    = named("this-document")
	restrictions = named("restriction")
	offers       = named("offer")
	talkVerbs    = named("talk-verb")
	backwards    = named("back-reference")
)

// criterion words a request as Given, when, then. It moves the author's
// clauses and never inflects them; what it cannot place, it quotes.
func (it *item) criterion(r request, topic span) string {
	if r.form == gherkin {
		return "G" + r.core.short(2 * clauseBytes)[1:]
	}
	given := it.say("given")
	if topic = topic.skip(aNumber, aVersion); topic.ok() && topic.fits(nounBytes) {
		given = it.say("given-topic", "topic", quote(topic))
	}
	action, condition := r.action, r.condition
	if m := action.cut(action.from+1, action.to).findOpen(conditions); !condition.ok() && r.form != thing && isPlainCondition(action, m) {
		action, condition = action.before(m), action.after(m)
	}
	when := it.say("when-delivered")
	// In "it would be helpful to new users" the "to" opens no action.
	verbless := r.form == command && r.firm && !r.negated && !r.action.skip(adverbs).starts(verbs)
	if !r.story && (r.remote || verbless && it.Type != wire.PRD) {
		return it.done(r.source)
	}
	if !isPlainRequest(r, action, condition) {
		return it.quoted(r, given)
	}
	if noun := r.noun(); condition.ok() {
		when = it.inline(condition, phraseBytes)
	} else if isChecked(r, noun) {
		when = it.say("when-checked", "noun", it.the(noun))
	}
	slots := []string{"given", given, "when", when, "action", it.inline(action, clauseBytes)}

	switch {
	case r.form == ability:
		return it.abilityCriterion(r, action, condition, slots)
	case r.form == rule && r.subject.ok():
		return it.say("rule", append(slots, "rule", it.inline(r.subject.all().cut(r.subject.from, action.to), clauseBytes))...)
	case r.form == command && r.negated:
		return it.say("forbidden", slots...)
	case r.form == command && action.starts(addVerbs):
		if text := it.thingCriterion(action.after(action.opening(addVerbs)), slots); text != "" && !condition.ok() {
			return text
		}
	case r.form == command && isBehaviour(r, action) && !false:
		return it.say("behaviour", slots...)
	case r.form == thing && r.story && action.ok():
		return it.storyCriterion(r, slots)
	case r.form == thing && !r.story:
		if text := it.thingCriterion(action, slots); text != "" {
			return text
		}
	}
	if r.form == noRequest && it.Type == wire.PRD && isStatement(r.core) {
		return it.say("rule", append(slots, "rule", it.inline(r.core, clauseBytes))...)
	}
	return it.quoted(r, given)
}

// isPlainRequest reports whether a request's parts are simple enough to be moved about.
func isPlainRequest(r request, action, condition span) bool {
	const longestAction, longestCondition = 24, 14
	switch {
	case r.story || r.form == noRequest:
		return true
	case condition.ok() && (!movable(condition, longestCondition) || condition.has(speakers) && r.form != ability || condition.has(modals)):
		return false
	// "The icons need to be updated" names a task, and no state to check.
	case r.form == rule && (!movable(r.subject, 10) || r.subject.until(comma) != r.subject || r.subject.starts(verbs) && r.subject.len() > 3 || r.subject.has(thatWords) && r.subject.has(definites, documents) || r.modal.has(theWordTo) && action.starts(auxiliaries) || action.has(speakers)):
		return false
	}
	return movable(action, longestAction)
}

// quoted is the criterion that only quotes a request.
func (it *item) quoted(r request, given string) string {
	switch {
	case r.form == command && (r.action.starts(workVerbs, addVerbs) || it.Type != wire.PRD && (r.firm || !r.action.starts(nounVerbs))):
		return it.done(r.core)
	case it.Type != wire.PRD:
		return it.addressed(r.wording())
	}
	return it.say("holds", "given", given, "when", it.say("when-delivered"), "request", quote(r.core))
}

// addressed is the criterion for words that cannot be taken apart.
func (it *item) addressed(s span) string {
	return it.say("addressed", "given", it.say("given"), "request", quote(s))
}

// done is the criterion for a command that cannot be taken apart.
func (it *item) done(s span) string {
	return it.say("done", "given", it.say("given"), "request", quote(s))
}

// isBehaviour reports whether a command is for the product to carry out. "Download link …"
// may be no command at all, and "upload files" is for a user.
func isBehaviour(r request, action span) bool {
	verb := action.opening(verbs)
	// "Cache keys do not match" is a whole sentence, whose first word only looks like a verb.
	return verb.ok() && !action.starts(workVerbs) && !action.has(speakers) && action.until(colon) == action && !action.before(action.find(subordinates)).has(auxiliaries) &&
		(!verb.is(nounVerbs) || r.firm || action.after(verb).starts(determiners, actors))
}

// isStatement reports whether s is a plain clause, such as "sessions expire after an hour".
func isStatement(s span) bool {
	subject := nounPhrase(s)
	verb := s.after(subject)
	return subject.ok() && s.skip(determiners).from == subject.from && s.until(colon) == s && s.toks[subject.to-1].after == space && !s.has(speakers, documents) && s.fits(clauseBytes) &&
		verb.len() > 1 && (verb.starts(auxiliaries, finiteVerbs) || verb.skip(adverbs).starts(verbs) && strings.HasSuffix(subject.String(), "s"))
}

// isChecked reports whether a request's noun is what a tester would look at.
func isChecked(r request, noun span) bool {
	switch {
	case r.form == noRequest || !isSureNoun(noun):
		return false
	case r.form == rule:
		return noun == r.subject.skip(determiners)
	}
	// A title leaves out the articles that show where a noun starts.
	return noun.leadUp(1, comma).is(determiners) || noun.is(aName, aFile, anEndpoint) && !strings.Contains(noun.String(), " ") || noun.place != inTitle && isPlural(noun.last().String())
}

// isSureNoun reports whether a phrase is plainly a noun, which a lone word with no article may not be.
func isSureNoun(noun span) bool {
	if !noun.ok() || noun.len() > 3 || isGerund(noun) || isGerund(noun.last()) && noun.len() > 1 && !noun.last().is(flows) || isPastTense(noun.last()) || noun.last().is(emptyNouns) || !noun.whole() || strings.ContainsAny(noun.String(), "'/=[") && !noun.is(anEndpoint, aFile) {
		return false
	}
	// In "dynamic activity and workflow classes" the noun is yet to come.
	if next := noun.rest(); next.ok() && (noun.toks[noun.to-1].after >= comma || !next.starts(prepositions, modals, subordinates)) {
		return false
	}
	return !noun.toks[noun.from].aside && !noun.has(finiteVerbs) && (!noun.starts(verbs) || !noun.leadUp(1, comma).is(theWordTo)) &&
		(noun.len() > 1 || noun.has(aName, aFile, anEndpoint, flows) || noun.leadUp(1, comma).is(determiners) && !noun.leadUp(1, comma).is(subordinates) || strings.HasSuffix(noun.String(), "s"))
}

// isPlainCondition reports whether "when …" can move to the front and mean the
// same. It cannot in "only when", "check if" or "when possible".
func isPlainCondition(s, when span) bool {
	clause := s.after(when)
	return when.ok() && clause.len() > 1 && !clause.starts(prepositions) && clause.until(comma).to == clause.to && !clause.has(conjunctions, modals) &&
		!s.before(when).ending(onlyWords).ok() && !s.before(when).has(subordinates) && s.before(when).len() > 1 && s.before(when).len() <= 12 && !when.leadUp(16, colon).has(restrictions)
}

func (it *item) abilityCriterion(r request, action, condition span, slots []string) string {
	actor := it.say("someone")
	if r.subject.ok() {
		actor = it.inline(r.subject, phraseBytes)
	}
	slots = append(slots, "actor", actor, "purpose", it.inline(r.purpose, phraseBytes))
	switch {
	case r.subject.starts(onlyWords):
		return it.say("ability-only", append(slots, "others", it.inline(r.subject.skip(onlyWords), phraseBytes))...)
	case r.story && (condition.ok() || action.starts(stateVerbs)):
		return it.say("story-state", slots...)
	case r.story && r.purpose.ok() && !r.purpose.starts(verbs):
		return it.say("story", slots...)
	case r.story:
		return it.say("story-bare", slots...)
	case !r.subject.ok() && action.has(speakers):
		return it.say("own-ability", slots...)
	case condition.ok() || action.starts(stateVerbs):
		return it.say("ability-state", slots...)
	}
	return it.say("ability", slots...)
}

// storyCriterion words "I want X" and "I want X to do Y".
func (it *item) storyCriterion(r request, slots []string) string {
	actor := it.inline(r.subject, phraseBytes)
	to := r.action.findOpen(theWordTo)
	if wanted := r.action.before(to); to.ok() && wanted.starts(definites) && r.action.after(to).starts(verbs) {
		return it.say("story-rule", "actor", actor, "when", slots[3], "thing", it.inline(wanted, phraseBytes), "action", r.action.after(to).short(clauseBytes))
	} else if to.ok() && (!wanted.starts(determiners) || wanted.starts(definites) || r.action.after(to).starts(verbs)) {
		// "A visit to restore my session" may be a thing, or what a thing must do.
		return it.quoted(r, slots[1])
	}
	return it.say("story-thing", append(slots, "actor", actor)...)
}

// thingCriterion says that something now exists, or nothing when wanted is no plain noun phrase.
func (it *item) thingCriterion(wanted span, slots []string) string {
	if !movable(wanted, wanted.len()) || isGerund(wanted) && wanted.after(wanted.first()).starts(determiners) {
		return ""
	}
	// Neither "no dispatch" nor a title's bare "example" is a thing on offer.
	if wanted.starts(negations) || wanted.len() == 1 && wanted.place == inTitle && !wanted.is(aName) && !isPlural(wanted.String()) {
		return ""
	}
	main := wanted.before(wanted.find(subordinates))
	if !nounPhrase(main).ok() || wanted.starts(andOr, prepositions, pronouns, backwards) || wanted.has(conjunctions) && wanted.has(backwards) || main.has(auxiliaries, modals) || wanted.has(speakers) || main.after(main.find(andOr)).starts(verbs) && main.has(andOr) {
		return ""
	}
	for m := range main.each(placeWords) {
		place := wanted.after(m)
		if m.from == wanted.from || !m.whole() || m.toks[m.from].aside || !m.is(theWordTo) && !place.starts(determiners) {
			continue
		}
		if place.starts(verbs) && m.is(theWordTo) && place.len() > 1 && !place.last().is(surfaces, detailWords) {
			break
		}
		if noun := nounPhrase(place); noun.to == place.to && noun.from == place.skip(determiners).from && !place.has(prepositions, abbreviations) && wanted.before(m).until(comma).to == m.from && !isPastTense(wanted.before(m).last()) && (place.starts(definites) || place.has(aName, aFile, aProper, flows, surfaces)) {
			return it.say("thing-in-place", append(slots, "thing", it.thing(wanted.before(m)), "place", it.the(place))...)
		}
		if m.is(theWordTo) {
			return ""
		}
	}
	return it.say("thing", append(slots, "thing", it.thing(wanted))...)
}

// thing quotes what a title names with no article, since a sentence would need one.
func (it *item) thing(s span) string {
	if head := nounPhrase(s).last(); s.place != inTitle || s.starts(determiners, supportFor) || s.is(aName) || isPlural(head.String()) {
		return it.inline(s, clauseBytes)
	}
	return "“" + s.short(clauseBytes) + "”"
}

// requests lists what the author asks for in the given sentences, each thing once.
func (it *item) requests(sentences []span, limit int) []request {
	var found []request
	for _, s := range sentences {
		if len(found) == limit {
			break
		}
		asking := s.role == proposal || s.role == expected || s.role == acceptance || s.role == requirements
		if s.role == steps || s.role == actual || s.quoted && len(found) > 0 || !s.mayAsk() {
			continue
		}
		r := parseRequest(s)
		// A bare imperative in prose is as often a step to reproduce as a request.
		plain := r.form == command && (asking || s.place == inTitle || s.sentence == it.said[0].sentence || r.action.starts(addVerbs, letVerbs) && s.number == 0)
		// "Anyone can read it" tells what is so, unless it stands where wishes do.
		plain = plain || r.form == ability && (asking || r.core.starts(letVerbs) && s.line <= 2) && it.Type != wire.Security
		if !r.firm && !plain || !r.standsAlone() || s.asks() && r.form == rule || r.core.len() > 45 {
			continue
		}
		// Further into an idea, "authors need to …" tells of today's trouble.
		if it.Type == wire.Idea && !asking && s.line > 2 && r.form == rule && !r.modal.starts(priorityVerbs[1]) {
			continue
		}
		if !asking && s.sentence != it.said[0].sentence && !it.onTopic(r) || r.action.starts(talkVerbs) || s.place != inTitle && s.has(offers) || leans(r.core) && s.place != inTitle {
			continue
		}
		later := s.place != inTitle && s.sentence != it.said[0].sentence
		if later && !it.isSureRequest(r, s, asking) {
			continue
		}
		r.remote = later && !it.brief
		if i := indexRepeated(found, r); i < 0 {
			found = append(found, r)
		} else if r.core.len() > found[i].core.len()+2 && r.core.len() < 25 {
			found[i] = r
		}
	}
	return found
}

// isSureRequest reports whether a sentence after the first is part of what is asked for,
// and no option, aside or account of today.
func (it *item) isSureRequest(r request, s span, asking bool) bool {
	switch {
	case !movable(r.core, 30) || r.core.leadsOn() || r.subject.starts(backwards, conditions) && r.subject.len() < 3 && !it.brief:
		return false
	// "You could do it before, but now …" tells of today.
	case r.form == command && r.core.has(contrasts) && r.core.has(symptoms):
		return false
	case it.brief:
		return true
	case r.form == rule && !r.modal.is(obligations), r.form == command && !r.firm && r.action.starts(stateVerbs) && !r.action.starts(auxiliaries):
		return false
	case s.has(wavering) || s.asks() || r.core.has(speakers, contrasts) && !r.story || r.form == command && !r.firm && r.action.starts(nounVerbs) && !r.action.after(r.action.first()).starts(determiners):
		return false
	}
	return asking || r.source.before(r.core).find(modals).or(r.modal).starts(shoulds) && (it.about(r.core, 2) || it.Type == wire.Compliance) || r.form == command && !r.firm && it.about(r.core, 2) || r.story
}

// onTopic tells a request from what the author only tells of wanting, by the words that it shares with the headline.
func (it *item) onTopic(r request) bool {
	headline := it.headline()
	if headline.place != inTitle || it.Type == wire.Compliance && r.core.all().has(mandates, complianceTopics) && r.form != ability {
		return true
	}
	n := shared(stems(r.core), stems(headline))
	return n > 1 || n == 1 && r.form != ability && !r.core.has(speakers)
}

// leans reports whether a short clause rests on "it" or "this", whose meaning is elsewhere.
func leans(s span) bool {
	m := s.find(backwards)
	return m.ok() && len(stems(s.before(m))) < 3 && (m.is(pronouns) || m.to == s.to || !s.isContent(m.to)) || len(stems(s)) < 3 && s.line > 2
}

// mayAsk rules out most sentences before they are parsed.
func (s span) mayAsk() bool {
	return s.has(modals, wishAbility, wishAction, wishThing, wishClause, wishAfter, givenWords, prohibitions) || s.skip(fillers).starts(verbs, conditions)
}

func indexRepeated(found []request, r request) int {
	for i := range found {
		if repeats(found[i].core, r.core) {
			return i
		}
	}
	return -1
}

// acceptRequests adds a criterion for each of the first few things asked for.
func (it *item) acceptRequests(found []request) {
	for _, r := range found {
		it.accept(it.criterion(r, span{}))
	}
}

// sentenceOf ends text with a full stop and starts it with a capital.
func sentenceOf(text string) string {
	if first, _, _ := strings.Cut(text, " "); text != "" && isLower(text[0]) && first == strings.ToLower(first) && !strings.ContainsAny(first, "./_-(") {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text + "."
}

var modifiers = named("modifier")

func isPastTense(word span) bool { return strings.HasSuffix(word.String(), "ed") }

func firstOfSection(said []span, s span) *sentence {
	for _, other := range said {
		if other.section == s.section {
			return other.sentence
		}
	}
	return nil
}
