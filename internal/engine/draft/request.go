package draft

import "strings"

var (
	givenWords    = named("given")
	whenWords     = named("when")
	thenWords     = named("then")
	storyOpenings = named("story")
	purposes      = named("purpose")
	reasons       = named("reason")
	wishAbility   = named("wish-ability")
	wishAction    = named("wish-action")
	wishThing     = named("wish-thing")
	wishClause    = named("wish-clause")
	wishAfter     = named("wish-after")
	obligations   = named("obligation")
	abilities     = named("ability")
	letVerbs      = named("let-verb")
	addVerbs      = named("add-verb")
	workVerbs     = named("work-verb")
	prohibitions  = named("prohibition")
	nounMakers    = named("noun-maker")
	supportFor    = named("support-for")
	sureVerbs     = named("sure-verb")
	nounVerbs     = named("noun-verb")
	widgets       = named("widget")
	speculations  = named("speculation")
	storyWishes   = named("story-wish")
	pleas         = named("plea")
	likenings     = named("likening")
	speakers      = named("speaker")
)

// form is the way that a sentence asks for something.
type form uint8

const (
	noRequest form = iota
	gherkin        // Given …, when …, then …
	ability        // admins can export invoices
	rule           // the link must expire
	command        // add a flag
	thing          // dark mode would be nice
)

// request is a sentence taken apart as a wish, a story or a requirement.
type request struct {
	form form
	// core is the request without its opening courtesies and its reasons.
	core span
	// source is the request as the author opened it.
	source span
	// subject is who has the ability, or what the rule binds.
	subject, modal span
	// action is the verb phrase, or for a thing the noun phrase.
	action             span
	condition, purpose span
	// firm is set when the author says that it is wanted, and not just that it is so.
	firm  bool
	story bool
	// remote is set for a request deep in a long text, whose grammar is the least sure.
	remote  bool
	negated bool
}

var wishForms = []list{wishAbility, wishAction, wishThing, wishClause}

func parseRequest(s span) request {
	s = s.skip(fillers)
	var r request
	if s.starts(givenWords) && s.has(whenWords) && s.has(thenWords) {
		return request{form: gherkin, core: s, action: s.after(s.find(thenWords)), firm: true}
	}
	s = s.skip(thenWords)
	whole := s
	if m := s.opening(storyOpenings); m.ok() {
		if wish := s.find(storyWishes); wish.ok() && wish.from-m.to <= 10 {
			r.subject, r.story, r.firm = s.cut(m.from+1, wish.from), true, true
			s = s.cut(wish.from, s.to)
		}
	} else if m := s.opening(conditions); m.ok() {
		if clause := s.until(comma); clause.len() > 2 && clause.to < s.to {
			r.condition, s = clause.after(m), s.after(clause).skip(fillers, thenWords)
		} else if main := mainClause(s.after(m)); main.ok() {
			r.condition, s = s.cut(m.to, main.from), main
		}
	}
	s = fromWish(s)
	from := s.from
	s, opened := r.cutWishes(s)
	if m := s.cut(s.from+2, s.to).findOpen(purposes); m.ok() {
		s, r.purpose = s.before(m), s.after(m).until(colon)
	}
	if m := s.cut(s.from+2, s.to).findOpen(reasons); m.ok() && !m.leadUp(1, comma).is(andOr, likenings) {
		s = s.before(m)
	}
	s = s.trim(trailers)
	if but := s.cut(s.from+2, s.to).findOpen(contrasts); opened == wishAbility && but.ok() && s.after(but).has(negations) {
		s = s.before(but)
	}
	if m := s.findOpen(wishAfter); m.ok() && m.from > s.from && !r.firm && !s.before(m).is(pronouns, determiners) && !s.before(m).has(auxiliaries, pronouns) && s.after(m).len() < 3 {
		s, opened, r.firm = s.before(m).trim(backwards), wishThing, true
	}
	if r.core = s; r.story || r.condition.ok() && !r.firm {
		r.core = whole.cut(whole.from, s.to)
	}
	if s.ok() {
		r.source = whole.cut(min(from, r.core.from), s.to)
		r.parseBody(s, opened)
	}
	return r
}

// mainClause is the demand in "a user leaves we must …", which follows its condition with no comma.
func mainClause(s span) span {
	modal := s.findOpen(obligations)
	if !modal.ok() {
		return span{}
	}
	for i := modal.from - 1; i >= max(s.from+3, modal.from-4); i-- {
		if s.at(pronouns, i).ok() && i == modal.from-1 || s.at(definites, i).ok() && s.isContent(i-1) {
			return s.cut(i, s.to)
		}
	}
	return span{}
}

// fromWish drops what comes before a wish that starts a later clause.
func fromWish(s span) span {
	if !s.has(wishForms...) {
		return s
	}
	for i := s.from; i < s.to; i++ {
		rest := s.cut(i, s.to)
		opens := i == s.from || i <= s.from+4 && s.starts(prepositions) || s.toks[i-1].after >= comma || s.at(conjunctions, i-1).ok() || s.before(rest).ending(fillers).ok()
		if m := rest.opening(wishForms...); m.ok() && !s.toks[i].aside && (opens && (i == s.from || m.len() > 1 && !m.starts(determiners) && m.has(pronouns)) || m.len() > 3 && m.has(pronouns)) {
			return rest
		}
	}
	return s
}

// cutWishes drops openings such as "could we" and "be able to", and says which came last.
func (r *request) cutWishes(s span) (span, list) {
	opened := list(-1)
	for m := s.opening(wishForms...); m.ok() && m.to < s.to && m.whole(); m = s.opening(wishForms...) {
		for _, id := range wishForms {
			if m.is(id) {
				opened = id
				break
			}
		}
		s, r.firm = s.after(m).skip(fillers), true
	}
	return s, opened
}

func (r *request) parseBody(s span, opened list) {
	if m := s.opening(prohibitions); m.ok() && (s.after(m).starts(verbs) && !s.after(m).starts(stateVerbs, talkVerbs) || m.from > 0 && m.to < s.to && s.isContent(m.to) && m.leadUp(1, comma).is(trailers)) {
		r.form, r.action, r.negated, r.firm = command, s.after(m), true, true
		return
	}
	if m := s.opening(negations); opened == wishAction && m.ok() && m.to < s.to {
		r.form, r.action, r.negated, r.core = command, s.after(m), true, r.source
		return
	}
	modal := mainModal(s)
	switch {
	case opened == wishAbility && (r.story || !s.starts(addVerbs, workVerbs, letVerbs)):
		r.form, r.action = ability, s
	case opened == wishThing && (!modal.ok() || r.story):
		r.form, r.action = thing, s
	case opened == wishAction || opened == wishAbility || isImperative(s):
		r.form, r.action = command, s
		r.parseLet()
	case modal.ok():
		r.parseModal(s, modal)
	case s.starts(supportFor):
		r.form, r.action, r.firm = thing, s, r.firm || s.place == inTitle
	case r.firm:
		r.form, r.action = thing, span{}
	}
}

// mainModal is the modal verb of s's main clause.
func mainModal(s span) span {
	modal := s.findOpen(modals)
	if subject := s.before(modal); !modal.ok() || subject.len() > 14 || subject.has(subordinates) && subject.has(auxiliaries, pronouns) || subject.len() > 1 && subject.has(auxiliaries) {
		return span{}
	}
	return modal
}

// isImperative reports whether s opens with a verb, and not with a noun that is spelled like one.
func isImperative(s span) bool {
	verb := s.skip(adverbs).opening(verbs)
	if !verb.ok() || verb.to == s.to || !verb.whole() || s.toks[verb.from].aside || s.toks[verb.to-1].after >= colon {
		return false
	}
	rest := s.after(verb)
	// "Support for X" is a noun, and "SELECT x" is code.
	if word := s.word(s.from); (rest.starts(nounMakers) || rest.starts(widgets) && !verb.is(addVerbs, letVerbs) && verb.is(flows)) && !verb.is(workVerbs) || len(word) > 2 && isUpper(word[1]) {
		return false
	}
	if rest.starts(determiners) {
		return true
	}
	// In "ignore rules apply to skills" the verb comes third.
	if rest.len() > 2 && strings.HasSuffix(rest.word(rest.from), "s") && rest.isContent(rest.from) && !verb.is(letVerbs) && rest.toks[rest.from].after == space {
		if next := rest.at(verbs, rest.from+1); next.ok() && !next.is(nounVerbs, widgets) && next.rest().starts(prepositions, determiners) && !strings.HasSuffix(rest.word(rest.from), "ss") {
			return false
		}
	}
	clause := rest.before(rest.find(subordinates)).until(comma)
	clause = clause.before(clause.find(conjunctions))
	return !clause.findOpen(modals).or(clause.findOpen(auxiliaries)).or(clause.findOpen(sureVerbs)).ok() && !rest.starts(finiteVerbs, negations) || rest.starts(actors) && verb.is(letVerbs)
}

// parseLet turns "allow admins to export" and "add a way to export" into abilities.
func (r *request) parseLet() {
	if m := r.action.opening(addVerbs); m.ok() {
		if way := r.action.after(m).opening(wishAbility); way.ok() && way.to < r.action.to {
			r.form, r.action = ability, r.action.after(way)
		}
		return
	}
	m := r.action.opening(letVerbs)
	rest := r.action.after(m)
	actor := rest.cut(rest.from, rest.from+4).find(actors)
	if action := rest.after(actor).skip(theWordTo); m.ok() && actor.ok() && action.starts(verbs) && !rest.before(actor).has(prepositions) {
		r.form, r.subject, r.action = ability, rest.cut(rest.from, actor.to), action
	}
}

func (r *request) parseModal(s, modal span) {
	subject := s.before(modal)
	// "For exports, the file must …" and "Note: it must …" have their subject last.
	for part := subject.until(comma); part.to < subject.to && (subject.starts(prepositions) || subject.after(part).starts(andOr) && part.len() > 2 || subject.toks[part.to-1].after == colon); part = subject.until(comma) {
		subject = subject.after(part)
	}
	// A bracket that is left at its start belonged to what was cut.
	for subject.len() > 1 && subject.from > s.from && subject.toks[subject.from].aside && !subject.toks[subject.to-1].aside {
		subject.from++
	}
	if subject.ok() && subject.toks[subject.to-1].after == colon {
		subject = span{}
	}
	action := s.after(modal)
	r.subject, r.modal = subject.skip(andOr).trim(adverbs), modal
	r.negated = modal.has(negations) || action.skip(adverbs).starts(negations) || action.starts(negations) || subject.starts(negations)
	r.firm = r.firm || modal.is(obligations) && !s.at(speculations, modal.from).ok()
	if r.form, r.action = rule, action; !action.ok() {
		r.form = noRequest
	}
	// "Must support exports" has the product as its subject.
	if rest := action.skip(negations); !subject.ok() && r.firm && rest.starts(verbs) && !rest.starts(stateVerbs) && !s.asks() {
		r.form, r.action = command, rest
	}
	able := action.skip(adverbs).opening(abilities)
	person := r.subject.last().is(actors) || isAgentNoun(r.subject.last().String()) && (able.ok() || modal.is(abilities))
	if person && r.subject.len() <= 5 && !r.subject.has(subordinates) && !r.subject.starts(prepositions) && !r.negated && (modal.is(abilities) && !action.starts(auxiliaries) || able.ok()) && action.after(able).ok() {
		r.form, r.action = ability, action.after(able)
	}
}

// isAgentNoun spots plurals such as "dispatchers" and "inspectors".
func isAgentNoun(word string) bool {
	return len(word) > len("filters") && (strings.HasSuffix(word, "ers") || strings.HasSuffix(word, "ors") || strings.HasSuffix(word, "ists")) && !strings.HasSuffix(word, "meters")
}

// noun is the entity that a request is about.
func (r *request) noun() span {
	if r.form == thing || r.form == noRequest || r.form == gherkin {
		return nounPhrase(r.action.or(r.core))
	}
	if r.form == rule && !r.subject.last().is(actors, theProduct) {
		if noun := nounPhrase(r.subject); noun.ok() {
			return noun
		}
	}
	return object(r.action).or(nounPhrase(r.action)).or(nounPhrase(r.subject))
}

// wording is the request as it can be quoted: "search were smarter" needs its "it would be nice if".
func (r *request) wording() span {
	if r.form == thing && !r.action.ok() {
		return r.source.or(r.core)
	}
	return r.core
}

// standsAlone reports whether a request can be understood without the sentences around it.
func (r *request) standsAlone() bool {
	switch {
	case r.form == noRequest, r.core.has(aLink), r.core.starts(pleas), r.core.len() < 2, r.core.leadsOn() && r.core.len() < 5, r.core.last().is(abbreviations):
		return false
	case r.form == rule:
		return r.subject.ok() && !r.subject.is(pronouns, determiners) && !r.subject.starts(subordinates) && !r.subject.has(speakers, contrasts) && !r.subject.last().is(conjunctions) && !r.core.has(pointers)
	}
	return r.noun().ok() && !r.core.has(pointers)
}
