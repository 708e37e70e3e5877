package draft

import "strings"

// occasion words what is done to see a defect, or is "" where the report does not say.
func (it *item) occasion(r defect) string {
	effect, action := splitCondition(r.headline)
	subject, attempt := subjectOf(effect), attemptOf(effect)
	switch {
	// In "X breaks, while Y works" the clause is the sound case.
	case action.ok() && (!isOccasion(action) || action.last().is(soundParts)):
		return ""
	case action.starts(afterWords):
		return it.say("when-after", "action", it.inline(action, phraseBytes))
	case isGerund(action):
		return it.say("when-doing", "action", it.inline(action, phraseBytes))
	case isClause(action):
		return it.inline(action, phraseBytes)
	case action.ok():
		return ""
	case len(r.steps) > 1 && isStep(r.steps[0]) && isStep(r.steps[len(r.steps)-1]):
		return it.say("when-followed", "first", quote(r.steps[0]), "last", quote(r.steps[len(r.steps)-1]))
	case len(r.steps) > 1:
		return it.say("when-steps")
	case r.action.ok() && r.action.starts(speakers, actors) && !r.action.has(backwards):
		return it.inline(r.action, phraseBytes)
	case subject.len() <= 4 && subject.last().has(flows, surfaces, anEndpoint, screenParts) && nounPhrase(subject) == subject:
		return it.say("when-checked", "noun", it.the(subject))
	case attempt.ok() && !r.printed && !attempt.has(speakers) && !attempt.has(possessives):
		return it.say("when-tried", "action", attempt.short(phraseBytes))
	}
	return ""
}

// isStep reports whether a step is a whole, short instruction, and not its outcome.
func isStep(s span) bool {
	return s.fits(nounBytes) && isImperative(s) && !s.has(symptoms, aLink) && !s.leadsOn() && !s.starts(stateVerbs)
}

func (it *item) bugCriteria(r defect) {
	if r.headline.len() < 2 {
		return
	}
	headline, occasion := quote(r.headline), it.occasion(r)
	when := occasion
	if when == "" {
		when = it.say("when-reproduced", "symptom", headline)
	}
	gone := func(symptom span) string {
		if occasion == "" {
			return it.say("bug-unreproducible", "symptom", quote(symptom))
		}
		return it.say("bug-gone", "when", when, "symptom", quote(symptom))
	}
	// A headline that wishes or asks does not tell what happens, so it cannot be said to stop.
	wishes := r.wish.form != noRequest || r.headline.has(obligations) || r.headline.asks()
	// A sentence from the middle of a story holds more than the symptom.
	story := r.headline.place != inTitle && (r.headline.len() > 24 || r.headline.has(pointers) || !it.brief || len(it.said) > 2 && (r.headline.has(speakers, contrasts) || r.headline.starts(backwards, prepositions)))
	effect, action := splitCondition(r.headline)
	fixing := r.headline.starts(workVerbs, addVerbs) && !r.headline.starts(flows, modifiers, httpMethods)
	tells := !wishes && !fixing && !story && (effect.has(symptoms) || isUndone(effect) || (effect.before(effect.findOpen(subordinates)).has(auxiliaries, finiteVerbs) || it.Doc.Title == "" && likelyVerb(effect).ok()) && !effect.has(modals, speakers) && (r.headline.place == inTitle || len(it.said) <= 3))
	fixed := ""
	if !story && !wishes && !r.printed && (!action.ok() || occasion != "") {
		fixed = it.opposite(effect)
	}
	switch {
	case r.wish.form != noRequest:
		it.accept(it.addressed(r.headline))
	case fixed != "":
		it.accept(it.say("bug-fixed", "when", when, "outcome", fixed))
	case !tells:
		it.accept(it.say("bug-addressed", "symptom", headline))
	case action.ok() && occasion != "" && effect.len() > 2 && (it.brief || isDeed(action)) && (action.to == r.headline.to || effect.to == r.headline.to):
		it.accept(gone(effect))
	default:
		it.accept(gone(r.headline))
	}
	if r.expected.ok() && r.expected.sentence != r.headline.sentence {
		it.accept(it.say("bug-expected", "when", when, "expected", quote(r.expected)))
	}
	if !r.expected.ok() && r.symptom.has(symptoms) && !repeats(r.symptom, r.headline) && (it.brief || r.symptom.len() <= 20 && !r.symptom.has(speakers, contrasts, conditions)) {
		it.accept(gone(r.symptom))
	}
	if it.out.Details.Reproducibility == "sometimes" && tells {
		it.accept(it.say("bug-sometimes", "symptom", headline))
	}
	if sound := it.stillSound(r); sound.ok() {
		it.accept(it.say("bug-still-sound", "case", quote(sound)))
	}
	// Where the title only names the matter, the body or its steps say what to check.
	if len(it.out.ACCandidates) == 1 && !tells && fixed == "" {
		if r.told.ok() && r.told.sentence != r.headline.sentence && r.told.len() <= 25 && !r.told.has(modals, conditions, contrasts, speakers) {
			it.accept(it.say("bug-unreproducible", "symptom", quote(r.told)))
		} else if len(r.steps) > 1 && !action.ok() && occasion != it.say("when-steps") {
			it.accept(it.say("bug-steps", "when", when))
		}
	}
	// A regression test is worth asking for only when the headline says what it would catch.
	if len(it.out.ACCandidates) == 1 && r.headline.len() <= 30 && !r.headline.has(docWords) && (tells || fixed != "") {
		it.accept(it.say("bug-test", "symptom", headline))
	}
}

// opposite turns a plain symptom round: "export doesn't work" gives "export
// works". Anything more involved gives "", and is quoted instead.
func (it *item) opposite(effect span) string {
	effect = effect.before(effect.findOpen(sinceWords)).trim(trailers)
	turn, words := earliest(it.rules.Opposites, effect)
	if turn == nil || it.triggers[frequencies[1].cue].find(effect).ok() || effect.len() > 16 || effect.until(comma).to < effect.to || effect.toks[words.from].aside || !words.whole() || effect.asks() {
		return ""
	}
	subject, rest := effect.before(words), effect.after(words)
	if subject.has(symptoms, auxiliaries, modals, negations, tangles, finiteVerbs) || rest.has(negations, tangles, auxiliaries, modals) || rest.has(turn.against) ||
		subject.last().is(modifiers, adverbs, prepositions, determiners) || subject.is(pronouns) && !subject.is(speakers) || subject.starts(workVerbs, addVerbs, prepositions) {
		return ""
	}
	// Turned round, an error's message ("x is not a function") and a list of causes ask for nonsense.
	if subject.ok() && (!movable(subject, 7) || strings.ContainsAny(subject.String(), "+=[")) || subject.has(adverbs, trailers) || rest.has(fragments) || rest.starts(adverbs) && !rest.is(adverbs) || dangles(rest) ||
		words.starts(auxiliaries) && rest.starts(determiners) {
		return ""
	}
	who := it.inline(subject, phraseBytes)
	// A title drops the article that a sentence needs.
	if nounPhrase(subject) == subject && subject.ok() && isLower(who[0]) && subject.last().has(flows, surfaces, screenParts, widgets) && !subject.has(aName, aProper) && !strings.HasSuffix(who, "s") && !strings.HasSuffix(subject.word(subject.from), "ing") {
		who = it.the(subject)
	}
	if !subject.ok() {
		if !words.is(inabilities) || !attemptOf(effect).ok() {
			return ""
		}
		who = it.say("someone")
	}
	return strings.TrimSpace(who + " " + fill(turn.Name, "subject", strings.ToLower(words.String())) + " " + rest.short(phraseBytes))
}
