package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/wire"
)

var (
	noAnswers   = named("no-answer")
	sizings     = named("sizing")
	gestures    = named("gesture")
	wishes      = named("request-wording")
	shortfalls  = named("shortfall")
	proposals   = named("proposal")
	nowadays    = named("nowadays")
	ideaAsides  = named("idea-aside")
	relatives   = named("relative")
	askingFor   = named("asking-for")
	changeNotes = named("change-note")
)

const mostRequests = 3

func (it *item) idea() {
	it.readExcerpts()
	it.readAnswer()
	it.ownCriteria()
	detailed := len(it.out.ACCandidates) > 0
	spec := it.ideaCriteria()
	if len(it.out.ACCandidates) == 0 && it.title != nil {
		it.acceptCase() // Some ideas have their request in the title, and only the trouble in the body.
	}

	d := &it.out.Details
	answered := strings.TrimSpace(it.Answer) != ""
	if !answered && (it.Asked != "" || !detailed && it.isVague()) {
		d.Question = cmp.Or(it.Asked, it.question())
		it.ask(d.Question)
		return
	}
	it.out.Profile = it.estimate()
	d.Spec = it.spec(append(spec, it.answerCriteria()...))
}

func (it *item) readAnswer() {
	for line := range strings.Lines(clip(it.Answer, longestLine)) {
		// A reply by mail or with GitHub's quote button repeats the question.
		if line = strings.TrimSpace(strings.ToValidUTF8(line, "")); line == "" || line[0] == '>' || strings.HasPrefix(line, "```") {
			continue
		}
		line, _, _ = cutBullet(line)
		for _, read := range it.read(it.lex.plain(line), sentence{role: proposal}) {
			if s := read.all().skip(fillers).trim(trailers); s.ok() && !s.starts(noAnswers) {
				it.reply = append(it.reply, s)
			}
		}
	}
}

// isRequest reports whether a sentence is worded as one: a wish, a demand or an order.
func isRequest(s span) bool { return s.has(wishes, shoulds) || isImperative(s) }

// requestWorth is how surely an excerpt says what is wanted.
func (it *item) requestWorth(p *excerpt) float32 {
	score := p.Scores[report.Request] + p.Scores[report.Expected]
	announced := p.Announced == report.Request || p.Announced == report.Expected
	switch {
	case p.used, p.Ticked, p.Announced == report.Alternative, p.Label == report.Alternative, p.Label == report.Version:
		return 0
	case it.isQuoted(p, it.Report.Request) && p.has(wishes, shoulds, askingFor, proposals) && !p.has(ideaAsides):
		return 1 + score
	case p.has(speculations, ideaAsides), p.asks() && !p.has(wishes, askingFor):
		return 0
	case it.Type == wire.Idea && (it.title == nil && p.span == it.opening() || it.brief && p.starts(gestures)):
		return 2
	case p.find(wishes).has(shortfalls) && !p.has(shoulds), onlyDescribes(p.span):
		return 0
	case p.has(wishes, shoulds, askingFor), p.starts(changeNotes) && !p.has(negations) && it.onSubject(p.span) > 0:
		score += 0.2 + bonus(it.onSubject(p.span) > 0 && !p.has(sideRemarks), 0.2)
	case isImperative(p.span) && p.Label != report.Step && !p.starts(lookingSteps):
		score += bonus(it.onSubject(p.span) > 0, 0.15)
	case p.has(proposals) && !p.has(shortfalls, symptoms):
		score += 0.1
	case p.has(shortfalls, symptoms, speakers, nowWords):
		return 0
	// A plain statement is a request only where a form asks for one, or the model is sure.
	case (!announced || !p.opensSection()) && score < 0.85:
		return 0
	}
	score += bonus(announced, 0.3) + 0.1*float32(min(it.onSubject(p.span), 3)) - bonus(p.has(wavering), 0.1)
	return bonus(score >= 0.55, score)
}

// onlyDescribes spots the "should" of "files that should be skipped", which demands nothing.
func onlyDescribes(s span) bool {
	lead := s.before(s.find(shoulds))
	inClause := lead.last().is(thatWords) || lead.has(relatives)
	return s.has(shoulds) && inClause && !s.has(wishes, askingFor) && !isImperative(s)
}

// shortfallWorth is how surely an excerpt tells what is wrong today, which the change must end.
func (it *item) shortfallWorth(p *excerpt) float32 {
	score := p.Scores[report.Motivation] + p.Scores[report.Observed]
	tellsToday := p.has(shortfalls) || p.has(symptoms, nowadays) && it.onSubject(p.span) > 1
	if p.used || p.asks() || score < 0.4 || !tellsToday {
		return 0
	}
	if it.requestWorth(p) > 0 || p.has(shoulds, sideRemarks, ideaAsides) || p.starts(conditions) || it.onSubject(p.span) == 0 {
		return 0
	}
	return score + 0.1*float32(min(it.onSubject(p.span), 3))
}

// ideaCriteria adds a criterion for each sentence that asks for something, and returns those sentences.
func (it *item) ideaCriteria() (spec []string) {
	for _, p := range it.body {
		if p.used && len(spec) < mostRequests {
			spec = append(spec, verbatim(p.all()))
		}
	}
	requests := slices.DeleteFunc(it.ranked(it.requestWorth), func(p *excerpt) bool { return p.quotation() == "" })
	requests = requests[:min(len(requests), mostRequests)]
	// The best are given in the author's order.
	for _, p := range it.body {
		if !slices.Contains(requests, p) || it.isBareWish(p) {
			continue
		}
		words := p.quotation()
		// A request that goes on from the last one is given with it, in its place.
		if words != verbatim(p.span) && p.prev != nil && p.prev.used {
			earlier := it.request(verbatim(p.prev.span))
			it.out.ACCandidates = slices.DeleteFunc(it.out.ACCandidates, func(c string) bool { return c == earlier })
			it.accept(it.request(words))
			p.used, spec = true, append(spec, verbatim(p.span))
		} else if it.isNews(words) {
			it.accept(it.request(words))
			p.used, spec = true, append(spec, words)
		}
	}
	for _, p := range it.ranked(it.shortfallWorth) {
		if words := p.quotation(); len(it.out.ACCandidates) < mostRequests && words != "" && it.isNews(words) {
			it.accept(it.say("idea-shortfall", "given", it.say("given"), "today", inQuotes(words)))
			break
		}
	}
	return spec
}

func (it *item) request(words string) string {
	return it.say("idea-request", "given", it.say("given"), "request", inQuotes(words))
}

// isBareWish spots a message such as "can we add dark mode?", which has nothing to test yet.
func (it *item) isBareWish(p *excerpt) bool {
	return it.title == nil && p.span == it.opening() && len(it.tellingWords(p.text)) < 5 && it.isVague()
}

// answerCriteria adds what the author's answer settles, and returns its sentences.
func (it *item) answerCriteria() (spec []string) {
	for _, s := range it.reply {
		words := s.short(quoteBytes)
		spec = append(spec, words)
		// "It only touches theme.css" sizes the work, and is nothing to test.
		onlySizes := s.has(sizings) && len(it.reply) > 1
		if !onlySizes && !s.asks() && s.fits(quoteBytes) && it.wish().ok() {
			it.accept(it.say("idea-answer", "given", it.say("given"), "wish", inQuotes(it.wish().short(phraseBytes)), "answer", inQuotes(words)))
		}
	}
	return spec
}

// spec is the wish and up to three sentences that narrow it, all the author's. A title alone is no spec.
func (it *item) spec(narrowing []string) string {
	const mostSentences = 4
	if len(narrowing) == 0 && it.title != nil {
		return ""
	}
	var sentences []string
	// A message's first sentence is among those that narrow it, unless they are an answer's.
	isApart := it.title != nil || len(narrowing) == 0 || len(it.reply) > 0
	if opening := it.opening(); isApart && opening.fits(quoteBytes) {
		words := verbatim(opening)
		if wish := it.wish(); it.title == nil && isImperative(wish) {
			words = strings.TrimSuffix(verbatim(wish), "?")
		}
		narrowing = slices.Insert(narrowing, 0, words)
	}
	for _, words := range narrowing {
		sentences = appendNew(sentences, it.asSentence(words), mostSentences)
	}
	return strings.Join(sentences, " ")
}

// asSentence ends words with a full stop, and gives them a capital unless they open with a name.
func (it *item) asSentence(words string) string {
	if first, _, _ := strings.Cut(words, " "); it.lex.holds(verbs, first) || it.lex.holds(sentenceStarts, first) {
		words = strings.ToUpper(words[:1]) + words[1:]
	}
	if words == "" || strings.HasSuffix(words, "?") {
		return words
	}
	return words + "."
}

// closeSpec gives a spec of one sentence its size, once a scenario has had its say on that.
func (it *item) closeSpec() {
	d := &it.out.Details
	small := it.out.Profile == wire.Trivial || it.out.Profile == wire.Patch
	if d.Spec != "" && small && !strings.Contains(d.Spec, ". ") {
		d.Spec += " " + it.say("spec-"+strings.ToLower(it.out.Profile))
	}
}
