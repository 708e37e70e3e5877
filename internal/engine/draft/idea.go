package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	vagueWords  = named("vague")
	trivialWork = triggered("trivial-work")
	wideWork    = triggered("wide-work")
	smallWork   = named("small-work")
	largeWork   = named("large-work")
	narrowWords = named("narrowing")
	optIns      = named("opt-in")
	additions   = named("addition")
	noAnswers   = named("no-answer")
	sizings     = named("sizing")
	gestures    = named("gesture")
	inquiries   = named("inquiry")
	detailWords = named("detail")
)

func (it *item) idea() {
	it.readAnswer()
	asked := it.requests(it.said, 3)
	wish := request{core: it.headline().trim(trailers)}
	switch titled := wish.core.len() > 1 && wish.core.place == inTitle; {
	case len(asked) > 0 && (!titled || asked[0].core.place == inTitle || repeats(asked[0].core, wish.core)):
		wish = asked[0]
	case (titled || wish.core.len() > 2 && quotable(wish.core) && !wish.core.starts(pleas)) && len(asked) < 3:
		asked = slices.Insert(asked, 0, wish)
	}
	it.acceptRequests(asked)

	d := &it.out.Details
	answered := strings.TrimSpace(it.Answer) != ""
	if !answered && (it.Asked != "" || !it.concrete(asked)) {
		d.Question = cmp.Or(it.Asked, it.question(wish))
		it.ask(d.Question)
		if len(it.out.ACCandidates) == 1 && wish.standsAlone() && !wish.core.has(vagueWords) {
			it.accept(it.counterpart(wish))
		}
		return
	}
	it.out.Profile = it.estimate(wish)
	it.answerCriteria(wish)
	if use := it.describedUse(wish); use.ok() {
		it.accept(it.say("idea-use", "use", quote(use)))
	}
	if len(it.out.ACCandidates) == 1 {
		it.accept(it.counterpart(wish))
	}
	d.Spec = it.spec(wish, asked)
}

func (it *item) readAnswer() {
	for line := range strings.Lines(clip(it.Answer, longestLine)) {
		// A reply by mail or with GitHub's quote button repeats the question.
		if line = strings.TrimSpace(strings.ToValidUTF8(line, "")); line == "" || line[0] == '>' || strings.HasPrefix(line, "```") {
			continue
		}
		line, _, _ = cutBullet(line)
		read := it.read(it.lex.plain(line), sentence{role: proposal})
		for i := range read {
			if s := read[i].all().skip(fillers).trim(trailers); s.ok() && !s.starts(noAnswers) {
				it.reply = append(it.reply, s)
			}
		}
	}
}

// concrete reports whether an idea already says enough to build from: it names
// things, gives figures or an example, or describes the behaviour at length.
func (it *item) concrete(asked []request) bool {
	const enough = 4
	var score, words, specifics, details, vague int
	for _, s := range it.said {
		words += s.len()
		for _, id := range [...]list{aName, aFile, anEndpoint, aVersion, aNumber} {
			for range s.each(id) {
				specifics++
			}
		}
		if specifics < 2 && (strings.Contains(s.text, `"`) || strings.Contains(s.text, "“") || strings.Contains(s.text, " '")) {
			specifics++
		}
		// "…, that opens the menu" says what it does.
		if m := s.find(thatWords); m.rest().len() > 2 && m.rest().isContent(m.to) && strings.HasSuffix(m.word(m.to), "s") {
			details += 2
		}
		for range s.each(detailWords) {
			details++
		}
		if s.has(vagueWords) {
			vague++
		}
		if s.role == acceptance {
			score += 2
		}
	}
	score += 2*min(specifics, 2) + min(details, 4) + min(words/14, 4) + max(len(asked)-1, 0) + 2*min(len(it.code), 1)
	if len(asked) > 0 && asked[0].form == command && !asked[0].firm {
		score++
	}
	// "Show the number in the subject of the email" points at things that exist.
	if len(asked) > 0 && asked[0].form != thing {
		pointed := 0
		for range asked[0].core.each(definites) {
			pointed++
		}
		score += 2 * min(max(pointed-1, 0), 2)
	}
	if it.match(trivialWork).ok() || it.headline().has(aVersion) || it.headline().find(products).rest().starts(aNumber) {
		score += 2
	}
	// A change to one column or field says all of itself in a few words.
	if sc, _ := it.findScenario(); sc != nil && (sc.Name == "B" || sc.Name == "C") && words > 6 {
		score += 2
	}
	// So does an upgrade that names its version.
	if sc, cause := it.findScenario(); sc != nil && sc.Name == "E" && cause.has(aNumber, aVersion) {
		score += enough
	}
	if words < 40 {
		score -= 2 * min(vague, 1)
	}
	return score >= enough
}

// topic is the first topic of the rules that the wish touches and the text has not settled.
func (it *item) topic(wish request) *entry {
	for i := range it.rules.Topics {
		if t := &it.rules.Topics[i]; isTopic(wish, wish.core.find(t.words)) && !it.firstOf(t.against).ok() {
			return t
		}
	}
	return nil
}

// isTopic reports whether a word is what a wish is about. "Typed search attributes" is not about search.
func isTopic(wish request, word span) bool {
	const longestWish = 12
	if !word.ok() || wish.core.len() > longestWish || wish.core.has(aName, aFile) {
		return false
	}
	// "Sizes in weekly reports" only says where.
	if word.place == inTitle && wish.core.before(word).has(duringWords) && !word.is(vagueWords) {
		return false
	}
	next := wish.core.after(word)
	acts := word.from == wish.action.from || word.is(verbs) && word.leadUp(1, comma).is(theWordTo, modals)
	return !next.ok() || !next.isContent(next.from) || next.starts(widgets, emptyNouns) || acts || word.is(vagueWords) || word.place != inTitle && wish.form != noRequest
}

// question asks for the one unknown that most constrains the design.
func (it *item) question(wish request) string {
	if !wish.core.ok() {
		return it.say("ask-anything")
	}
	subject := "“" + wish.wording().short(phraseBytes) + "”"
	if sc, _ := it.findScenario(); sc != nil && sc.Ask != "" {
		return fill(sc.Ask, "subject", subject)
	}
	if t := it.topic(wish); t != nil {
		return fill(t.Ask, "subject", subject)
	}
	return it.say("ask-example", "subject", subject)
}

// estimate sizes the work: one file is TRIVIAL, up to three with no schema change PATCH.
func (it *item) estimate(wish request) string {
	matches := func(t trigger, text []span) bool {
		return slices.ContainsFunc(text, func(s span) bool {
			m := it.triggers[t].find(s)
			// A "single-file mode" is a feature, and no estimate.
			if m.ok() && t == trivialWork && m.len() == 2 && m.toks[m.from].after == glued && m.rest().ok() && m.rest().isContent(m.to) && !m.rest().starts(workVerbs) {
				return false
			}
			return m.ok() && !m.leadUp(4, comma).has(denials) && !isDeniedAfter(m)
		})
	}
	// The answer knows more than the first wish did.
	opening := slices.Concat(it.reply, it.said[:min(len(it.said), 3)])
	files := len(it.names(aFile, 4))
	narrowed := slices.ContainsFunc(it.reply, func(s span) bool { return s.has(smallWork) || s.all().has(narrowWords) })
	switch {
	case files > 3 || matches(wideWork, it.reply):
		return wire.Standard
	case files <= 1 && matches(trivialWork, it.reply), files == 1 && slices.ContainsFunc(it.reply, func(s span) bool { return s.has(aFile) && !s.has(additions) }):
		return wire.Trivial
	case (matches(wideWork, opening) || it.calledLarge()) && !narrowed:
		return wire.Standard
	case files <= 1 && matches(trivialWork, it.said[:min(len(it.said), 1)]) && (wish.form != noRequest || it.brief && it.Doc.Title == "") && !wish.action.starts(letVerbs):
		return wire.Trivial
	case files == 1 && len(it.said) <= 3 && len(it.reply) == 0 && wish.core.find(aFile).ok() && wish.core.find(aFile).leadUp(1, comma).is(placeWords) && wish.form == command && !wish.core.has(additions):
		return wire.Trivial
	case narrowed, wish.noun().last().has(smallWork) && wish.form != noRequest, wish.core.has(aFile) && files == 1:
		return wire.Patch
	case it.brief && wish.form != noRequest && (files > 0 || wish.core.has(smallWork) || it.Doc.Title == "" && slices.ContainsFunc(opening, func(s span) bool { return s.has(smallWork) })):
		return wire.Patch
	}
	return wire.Standard
}

// calledLarge reports whether the author says that the work is large.
func (it *item) calledLarge() bool {
	m := it.firstOf(largeWork)
	return m.ok() && !m.leadUp(4, comma).has(denials)
}

// answerCriteria adds what the author's answer settles.
func (it *item) answerCriteria(wish request) {
	it.out.ACCandidates = it.out.ACCandidates[:min(len(it.out.ACCandidates), max(1, 3-len(it.reply)))]
	for _, s := range it.reply {
		if len(it.out.ACCandidates) == 3 {
			return
		}
		// "It only touches theme.css" sizes the work, and is nothing to test.
		if s.has(sizings) && len(it.reply) > 1 {
			continue
		}
		if r := parseRequest(s); r.form != noRequest && (r.form != command || r.firm || !r.action.starts(nounVerbs)) && (r.firm || r.form == command || r.form == ability) && r.standsAlone() {
			it.accept(it.criterion(r, span{}))
		} else if !s.asks() && wish.core.ok() {
			it.accept(it.say("idea-answer", "wish", "“"+wish.core.short(phraseBytes)+"”", "answer", quote(s)))
		}
	}
}

// describedUse is a brief idea's account of the new thing at work: "Clicking it copies the link".
func (it *item) describedUse(wish request) span {
	if len(it.said) > 3 || wish.form != command {
		return span{}
	}
	for _, s := range it.said[min(1, len(it.said)):] {
		if s.starts(gestures) && (s.has(finiteVerbs) || likelyVerb(s).ok()) && quotable(s) && !s.has(modals, symptoms, nowWords) && s.fits(clauseBytes) {
			return s
		}
	}
	return span{}
}

// counterpart is a second criterion for a lone wish: what holds without a new
// option, or a test for behaviour that the first criterion spells out.
func (it *item) counterpart(wish request) string {
	switch noun := wish.noun(); {
	case wish.core.has(docWords) || !wish.core.ok() || wish.core.asks() && wish.form == noRequest || wish.action.starts(inquiries):
		return ""
	case it.out.Profile == wire.Trivial && !noun.last().is(optIns):
		return it.say("idea-alone", "wish", quote(wish.wording()))
	case noun.last().is(optIns) && (wish.form == thing || wish.action.starts(addVerbs)):
		return it.say("idea-unused", "option", it.the(noun))
	case wish.form == noRequest || wish.form != ability && wish.action.starts(workVerbs) || it.onlyQuotes(wish):
		return ""
	}
	return it.say("new-test", "request", quote(wish.wording()))
}

// onlyQuotes reports whether the first criterion could do no more than quote the wish.
func (it *item) onlyQuotes(wish request) bool {
	first := it.out.ACCandidates[0]
	return first == it.addressed(wish.wording()) || first == it.done(wish.core) || first == it.done(wish.source)
}

// spec is the wish, up to two sentences that narrow it, and its size.
func (it *item) spec(wish request, asked []request) string {
	var parts []string
	switch {
	case wish.form == command && wish.action.starts(verbs) && !wish.negated && !isUndone(wish.core):
		parts = append(parts, sentenceOf(wish.core.short(clauseBytes)))
	case wish.core.ok():
		parts = append(parts, it.say("spec-wish", "wish", quote(wish.wording())))
	}
	narrowing := it.reply
	for _, r := range asked {
		if r.core != wish.core && r.source.ok() && !r.core.asks() {
			narrowing = append(slices.Clip(narrowing), r.source)
		}
	}
	for i, s := range narrowing[:min(len(narrowing), 2)] {
		text := s.short(clauseBytes)
		// A long answer's later sentences share the last place.
		for j := 2; i == 1 && j < len(it.reply) && len(text) < clauseBytes; j++ {
			text += "; " + it.inline(it.reply[j], clauseBytes)
		}
		if i == 0 && len(it.reply) > 0 && !s.has(modals, auxiliaries) && !isImperative(s) {
			parts = append(parts, it.say("spec-answer", "answer", it.inline(s, clauseBytes)))
		} else {
			parts = append(parts, sentenceOf(text))
		}
	}
	if len(parts) == 0 {
		parts = append(parts, it.say("spec-nothing"))
	}
	return strings.Join(parts, " ")
}

// closeSpec ends an idea's spec with its size, which a scenario may have widened.
func (it *item) closeSpec() {
	if d := &it.out.Details; d.Spec != "" {
		d.Spec += " " + it.say("spec-"+strings.ToLower(it.out.Profile))
	}
}
