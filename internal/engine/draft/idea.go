package draft

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/wire"
)

var (
	noAnswers  = named("no-answer")
	sizings    = named("sizing")
	wishes     = named("request-wording")
	ideaAsides = named("idea-aside")
	askingFor  = named("asking-for")
)

const mostRequests = 3

func (it *item) idea() {
	it.readExcerpts()
	it.readAnswer()
	it.ownCriteria()
	detailed := len(it.out.ACCandidates) > 0
	spec := it.ideaCriteria()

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

// ideaCriteria adds a criterion for each sentence that asks for something, and returns those sentences.
// The first starts from what is lacking today, where the author tells it.
func (it *item) ideaCriteria() (spec []string) {
	for _, p := range it.body {
		if p.used && len(spec) < mostRequests {
			spec = append(spec, verbatim(p.all()))
		}
	}
	var requests []string
	wanted := it.outcomes(report.Wanted, mostRequests)
	for _, p := range it.body {
		if !slices.Contains(wanted, p) && !it.opensMessage(p) || it.isBareWish(p) {
			continue
		}
		words := p.outcome()
		// A request that goes on from the last one is given with it, in its place.
		if last := len(requests) - 1; last >= 0 && p.prev.used && strings.HasPrefix(words, requests[last]) {
			p.used, requests[last] = true, words
		} else if it.isNews(words) {
			p.used, requests = true, append(requests, words)
		}
	}
	lacks := it.cast(report.Fault, likely)
	for n, words := range requests {
		if n == 0 && len(lacks) > 0 && it.isNews(lacks[0].outcome()) {
			it.accept(it.say("idea-case", "case", inQuotes(lacks[0].outcome()), "outcome", inQuotes(words)))
		} else {
			it.accept(it.say("idea-request", "given", it.say("given"), "request", inQuotes(words)))
		}
	}
	// Where only the title asks, or nothing does, the body may still tell the trouble.
	if len(it.out.ACCandidates) == 0 && !it.acceptCase() && it.title != nil {
		for _, p := range it.outcomes(report.Fault, 1) {
			if p.has(symptoms) && it.isNews(p.outcome()) {
				it.accept(it.say("idea-shortfall", "given", it.say("given"), "today", inQuotes(p.outcome())))
			}
		}
	}
	return append(spec, requests...)
}

// opensMessage spots the first sentence of an idea that has no title. It stands in for one, so it needs less evidence.
func (it *item) opensMessage(p *excerpt) bool {
	return it.Type == wire.Idea && it.title == nil && p.ok() && p.span == it.opening() && p.Roles[report.Wanted] >= asCircumstance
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
	isApart := it.titleAsks() || len(narrowing) == 0 || len(it.reply) > 0 || it.title != nil && len(narrowing) == 1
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
