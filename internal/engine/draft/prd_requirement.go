package draft

var wishWords = named("wish")

// requirement is a sentence split at its verb, so that two can be compared. Criteria quote it whole.
type requirement struct {
	// core is the sentence without its courtesies and reasons.
	core, condition, purpose span
	subject, modal, action   span
	// firm is set when the author says that it is wanted, and not just that it is so.
	firm, story, negated bool
}

func readRequirement(s span) requirement {
	s = s.skip(fillers)
	var r requirement
	if m := s.cut(s.from+2, s.to).findOpen(purposes); m.ok() {
		s, r.purpose = s.before(m), s.after(m).until(colon)
	}
	r.core = s
	if wish := s.find(storyWishes); wish.ok() && s.starts(storyOpenings) {
		r.subject, r.action, r.story, r.firm = s.cut(s.from+1, wish.from), s.after(wish).skip(theWordTo, abilities), true, true
		return r
	}
	if clause := s.until(comma); s.starts(conditions) && clause != s {
		r.condition, s = clause.skip(conditions), s.after(clause).skip(fillers)
	}
	wish := s.opening(wishWords, prohibitions)
	s, r.firm, r.negated = s.after(wish), wish.ok(), wish.is(prohibitions)
	modal := s.findOpen(modals)
	subject := s.before(modal)
	switch {
	case isImperative(s), r.firm && !modal.ok():
		r.action = s
	case modal.ok() && subject.len() <= 14 && !subject.has(auxiliaries):
		r.subject, r.modal, r.action = subject.trim(adverbs), modal, s.after(modal).skip(abilities)
		r.negated = modal.has(negations) || r.action.starts(negations) || subject.starts(negations)
		r.firm = r.firm || modal.is(obligations) && !s.at(speculations, modal.from).ok()
		if subject.last().is(speakers) {
			r.subject = span{}
		}
	}
	return r
}

// isCommand reports whether it has a verb and no subject, as "add a flag" and "we must keep it" do.
func (r *requirement) isCommand() bool { return r.action.ok() && !r.subject.ok() }

// grants reports whether it says what someone can do.
func (r *requirement) grants() bool {
	able := r.story || r.modal.is(abilities) || r.modal.rest().starts(abilities)
	return able && !r.negated && (r.story || r.subject.last().is(actors, theyWords))
}

// entity is the thing that it acts on.
func (r *requirement) entity() span {
	if noun := nounPhrase(r.subject); noun.ok() && !r.story && !r.subject.last().is(actors, theProduct) {
		return noun
	}
	rest := r.action.skip(adverbs, negations)
	if r.modal.ok() {
		rest = rest.after(rest.opening(verbs).or(rest.first()))
	} else {
		rest = rest.after(rest.opening(verbs))
	}
	noun := nounPhrase(rest)
	if noun.last().is(actors) {
		noun = nounPhrase(rest.after(noun)).or(noun)
	}
	return noun.or(nounPhrase(r.action)).or(nounPhrase(r.core))
}

// standsAlone reports whether it can be understood without the sentences around it.
func (r *requirement) standsAlone() bool {
	vague := r.subject.is(pronouns, determiners) || r.subject.starts(subordinates) || r.subject.has(speakers, contrasts)
	return r.action.ok() && !vague && !r.core.has(aLink, pointers) && r.core.len() > 1
}
