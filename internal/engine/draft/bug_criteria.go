package draft

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

var (
	withoutWords = named("without")
	lookingSteps = named("looking-step")
)

// bugCriteria joins the report's setting and last step to each outcome that it names.
func (it *item) bugCriteria(faults []*excerpt) {
	given, when := it.setting()
	add := func(template, outcome string) {
		it.accept(it.say(template, "given", given, "when", cmp.Or(when, it.say("when-repeated")), "outcome", inQuotes(outcome)))
		if given = it.say("given-fix"); when != "" {
			given = it.say("given-again")
		}
	}
	before := len(it.out.ACCandidates)
	// With steps that the title does not give, even a short outcome such as "the modal closes" is worth a criterion.
	hasSteps := it.givesSteps()
	expected := 0
	for _, p := range it.ranked(it.expectationWorth) {
		if words := p.outcome(); expected < 2 && words != "" && (it.isNews(words) || hasSteps && expected == 0) {
			add("bug-then-expected", words)
			expected++
		}
	}
	if message := it.errorMessage(); message != "" {
		add("bug-then-no-error", message)
	}
	for _, p := range faults[:min(len(faults), 3)] {
		if it.title == nil && it.acceptWhenAndWhat(p.span) {
			break
		}
		// A message that is no more than "the export is broken" gives nothing to test.
		specific := it.title != nil || len(stems(p.span)) >= 3
		if words := p.outcome(); specific && !p.used && it.isNews(words) {
			add("bug-then-gone", words)
			break
		}
	}
	switch opening := it.opening(); {
	case len(it.out.ACCandidates) > before, !opening.ok(), !opening.fits(quoteBytes):
	case it.title != nil && hasSteps && it.titleTellsFault():
		add("bug-then-gone", verbatim(opening))
	case it.title != nil && it.acceptCase():
	case it.brief && !chats(opening) && (it.title == nil || it.titleTellsFault()):
		it.acceptWhenAndWhat(opening)
	}
	if len(it.out.ACCandidates) < 2 {
		it.acceptRemedy()
	}
	if sound := it.soundCase(); sound != "" && len(it.out.ACCandidates) > 0 {
		it.accept(it.say("bug-still-sound", "case", inQuotes(sound)))
	}
}

// acceptCase joins the fault or the request of a title to the sentence that tells the author's case.
func (it *item) acceptCase() bool {
	var template string
	switch t := it.title; {
	case it.titleTellsFault() && (it.Type == wire.Bug || t.has(symptoms)):
		template = "bug-case"
	case it.Type != wire.Bug && isRequest(t.span) && !t.asks():
		template = "idea-case"
	default:
		return false
	}
	for _, p := range it.ranked(it.caseWorth) {
		if it.isNews(p.quotation()) {
			it.accept(it.say(template, "case", inQuotes(p.quotation()), "outcome", inQuotes(verbatim(it.title.span))))
			return true
		}
	}
	return false
}

// caseWorth is how surely an excerpt tells what the author did, saw or needs, on the title's subject.
func (it *item) caseWorth(p *excerpt) float32 {
	const fewestWords = 7
	if p.len() < fewestWords || p.used || p.asks() || p.quotation() == "" || p.has(sideRemarks, allWell, ideaAsides, speculations) {
		return 0
	}
	score := p.Scores[report.Step] + p.Scores[report.Observed] + p.Scores[report.Motivation]
	complains, onSubject := p.has(symptoms, shortfalls), it.onSubject(p.span)
	picked := it.isQuoted(p, it.Report.Observed) || it.isQuoted(p, it.Report.Motivation)
	related := onSubject > 1 || onSubject > 0 && (complains || picked || p.tellsWhen())
	return bonus(score >= likely && related, score+bonus(complains, 1)+bonus(picked, 0.5)+bonus(p.tellsWhen(), 0.5))
}

// acceptRemedy quotes the change that a report's author proposes.
func (it *item) acceptRemedy() {
	for _, p := range it.ranked(it.requestWorth) {
		proposes := p.has(askingFor) || p.has(wishes) && p.Scores[report.Expected]+p.Scores[report.Request] >= 0.3
		if words := p.quotation(); proposes && !p.has(sideRemarks) && it.isNews(words) {
			it.accept(it.request(words))
			return
		}
	}
}

// givesSteps reports whether the steps that a criterion quotes say more than the title.
func (it *item) givesSteps() bool {
	steps, _ := it.steps()
	if len(steps) == 0 || it.title == nil {
		return len(steps) > 0
	}
	words := it.tellingWords(strings.Join(steps, ", "))
	return len(words)-shared(words, stems(it.title.span)) >= newWords
}

// acceptWhenAndWhat makes a criterion of one sentence that says both, quoting each half.
func (it *item) acceptWhenAndWhat(s span) bool {
	effect, cause := splitCondition(s)
	if !cause.ok() || effect.len() < 2 || refersBack(effect) {
		return false
	}
	it.accept(it.say("bug-then-gone", "given", it.say("given-fix"), "when", inQuotes(verbatimPart(cause)), "outcome", inQuotes(verbatimPart(effect))))
	return true
}

// verbatimPart is like verbatim, for a clause that may end before its line does.
func verbatimPart(s span) string {
	if rest := s.rest(); rest.ok() {
		return strings.TrimRight(strings.TrimSuffix(verbatim(s), verbatim(rest)), " ,;:-")
	}
	return verbatim(s)
}

// setting words where a tester starts and the last thing that they do. Without steps, when is "".
func (it *item) setting() (given, when string) {
	given = it.say("given-fix")
	if version := it.Report.Version; version.Probability >= likely && shortVersion().MatchString(version.Text) {
		given = it.say("given-version", "version", inQuotes(version.Text))
	}
	steps, hasCode := it.steps()
	switch n := len(steps); {
	case n > 2 && len(strings.Join(steps, " → ")) <= quoteBytes:
		return it.say("given-steps", "steps", inQuotes(strings.Join(steps[:n-1], " → "))), it.say("when-last-step", "step", inQuotes(steps[n-1]))
	case n > 1:
		return it.say("given-step", "step", inQuotes(steps[0])), it.say("when-last-step", "step", inQuotes(steps[n-1]))
	case n == 1:
		return given, it.say("when-step", "step", inQuotes(steps[0]))
	case hasCode:
		return given, it.say("when-code")
	}
	return given, ""
}

// shortVersion matches "4.2.0" and "VS Code version: 1.81", and no sentence or list of tools.
var shortVersion = text.LazyRegexp(`^(?:[\w.:]+ ){0,3}v?\d+\.\d[\w.-]{0,20}$`)

// errorLine matches what a program prints when it fails, from the word that says so.
var errorLine = text.LazyRegexp(`(?:\b[A-Za-z][\w.]*(?:Error|Exception)|\b(?i:(?:fatal |internal compiler |runtime )?error(?: [A-Z]+\d+|\[\w+\])?|panic|fatal)): ?\S.{4,}|\bAssertion .+ failed|\bAssertion failed: .+|\bundefined reference to .+|Check failed: .+|Segmentation fault.*`)

// errorMessage is the first whole error that the report pastes and its title does not, or "".
func (it *item) errorMessage() string {
	for _, p := range it.body {
		if p.Announced == report.Expected || p.Shape != report.Code && p.Label != report.Observed {
			continue
		}
		for line := range strings.Lines(clip(p.Text, 4*longestLine)) {
			if message := errorIn(line, p.Shape == report.Code); message != "" && it.isNews(message) {
				p.used = true
				return message
			}
		}
	}
	return ""
}

// errorIn finds an error's message in a line of output. In prose it must open the line.
func errorIn(line string, isCode bool) string {
	if !text.ContainsAny(line, "rror", "RROR", "xception", "anic", "atal", "failed", "fault", "undefined") {
		return ""
	}
	line = text.OneLine(ansi.Strip(strings.ToValidUTF8(line, "")))
	at := errorLine().FindStringIndex(line)
	if at == nil || !isCode && at[0] > 0 {
		return ""
	}
	before, message := line[:at[0]], line[at[0]:]
	isSource := text.ContainsAny(before, "print", "except", "raise ", "throw ", "catch", "log(", "// ", `("`, "('")
	if isSource || text.HasAnySuffix(message, "{", ",", "(", ":", ");") || text.ContainsAny(message, "/home/", "/Users/", `:\`, "://") {
		return ""
	}
	return atMost(clauseBytes, strings.TrimRight(message, ". *"))
}
