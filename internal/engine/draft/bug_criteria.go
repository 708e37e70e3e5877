package draft

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/text/trace"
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
		if words := p.outcome(); !p.used && it.isSpecific(p) && it.isNews(words) {
			add("bug-then-gone", words)
			break
		}
	}
	if len(it.out.ACCandidates) == before {
		switch opening := it.opening(); {
		case it.title != nil && it.acceptFault():
		case !opening.ok(), !opening.fits(quoteBytes), it.title != nil && !it.titleTellsFault():
		case it.title != nil && hasSteps:
			add("bug-then-gone", verbatim(opening))
		case it.title != nil && (it.acceptCase() || it.acceptFrame()):
		case it.brief && !chats(opening):
			it.acceptWhenAndWhat(opening)
		}
	}
	if len(it.out.ACCandidates) < 2 {
		it.acceptRemedy()
	}
	if sound := it.soundCase(); sound != "" && len(it.out.ACCandidates) > 0 {
		it.accept(it.say("bug-still-sound", "case", inQuotes(sound)))
	}
}

// acceptFault quotes a sentence that names a fault in the title's subject, though the model is less sure of it.
func (it *item) acceptFault() bool {
	for _, p := range it.ranked(it.complaintWorth) {
		if words := p.quotation(); words != "" && it.isNews(words) {
			given, when := it.setting()
			it.accept(it.say("bug-then-gone", "given", given, "when", cmp.Or(when, it.say("when-repeated")), "outcome", inQuotes(words)))
			return true
		}
	}
	return false
}

func (it *item) complaintWorth(p *excerpt) float32 {
	if p.used || p.asks() || p.Label == report.Alternative || p.has(sideRemarks, shoulds, expecting, wishes, proposals, askingFor, allWell, ideaAsides) {
		return 0
	}
	score := p.Scores[report.Observed] + p.Scores[report.Motivation]
	objects := it.Type == wire.Bug && p.all().starts(contrasts) && p.Scores[report.Observed] >= 0.7
	// Outside a bug report, a "not" or a "never" is as often part of the design.
	related := it.onSubject(p.span) > 1 && !refersBack(p.span) || it.Type == wire.Bug && it.onSubject(p.span) > 0
	return bonus(p.has(symptoms) && score >= 0.3 && related || objects, score)
}

// acceptCase joins the title's fault to the sentence that tells when it shows.
func (it *item) acceptCase() bool {
	for _, p := range it.ranked(it.caseWorth) {
		if words := p.quotation(); words != "" && it.isNews(words) {
			it.accept(it.say("bug-case", "case", inQuotes(words), "outcome", inQuotes(verbatim(it.title.span))))
			return true
		}
	}
	return false
}

func (it *item) caseWorth(p *excerpt) float32 {
	const fewestWords = 6
	if p.len() < fewestWords || p.asks() || p.has(sideRemarks, shoulds, wishes, allWell, askingFor) {
		return 0
	}
	acts := p.starts(doing) || p.tellsDeed() && !p.starts(verbs, captions)
	related := p.Announced == report.Step || it.onSubject(p.span) > 0
	describes := p.Scores[report.Observed] >= likely && it.onSubject(p.span) > 1
	score := p.Scores[report.Step] + p.Scores[report.Observed]
	return bonus(score >= likely && (acts && related || describes), score+bonus(acts, 1))
}

// acceptFrame names the line at which a pasted trace fails, when the title has already told its error.
func (it *item) acceptFrame() bool {
	sig := trace.Find(it.Doc.Body)
	if sig == nil || sig.Class == "" || sig.File == "" || sig.Line == 0 {
		return false
	}
	it.accept(it.say("signal-place", "place", placeOf(sig), "failure", tidy(sig.Class)))
	return true
}

// acceptRemedy quotes the change that a report's author proposes.
func (it *item) acceptRemedy() {
	for _, p := range it.body {
		if !p.has(askingFor) && !p.has(wishes) || p.has(ideaAsides, speculations, sideRemarks) {
			continue
		}
		proposes := p.has(askingFor) || p.Scores[report.Expected]+p.Scores[report.Request] >= 0.3
		if words := p.quotation(); proposes && !p.used && it.isNews(words) {
			it.accept(it.say("idea-request", "given", it.say("given-fix"), "request", inQuotes(words)))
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

// isSpecific rules out a message that is no more than "the export is broken".
func (it *item) isSpecific(p *excerpt) bool { return it.title != nil || len(stems(p.span)) >= 3 }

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
	if version := it.version(); version != "" {
		given = it.say("given-version", "version", inQuotes(version))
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

// version is the report's version or environment, if that is short, without a build's details in brackets.
func (it *item) version() string {
	for _, i := range it.Report.Version.Units {
		unit := &it.Report.Units[i]
		words, _, _ := strings.Cut(it.lex.plain(text.OneLine(text.Clip(unit.Text, longestPhrase))), " (")
		s := it.phrase(words)
		if unit.Shape == report.Code || unit.Label != report.Version || len(words) > nounBytes || !s.has(aVersion, aDecimal) || s.has(speakers, aLink, auxiliaries) {
			continue
		}
		if heading := it.phrase(unit.Heading); s.len() == 1 && heading.len() > 1 && heading.len() <= 3 {
			return heading.String() + " " + verbatim(s)
		}
		return verbatim(s)
	}
	return ""
}

// errorLine matches what a program prints when it fails, from the word that says so.
var errorLine = text.LazyRegexp(`(?:\b[A-Za-z][\w.]*(?:Error|Exception)|\b(?i:(?:fatal |internal compiler |runtime )?error(?: [A-Z]+\d+|\[\w+\])?|panic|fatal)): ?\S.{4,}|\bAssertion .+ failed|\bAssertion failed: .+|\bundefined reference to .+|Check failed: .+|Segmentation fault.*`)

// errorMessage is the first whole error that the report pastes and its title does not, or "".
func (it *item) errorMessage() string {
	const mostLines = 400
	lines := 0
	for _, p := range it.body {
		if p.Announced == report.Expected || p.Shape != report.Code && p.Label != report.Observed {
			continue
		}
		for line := range strings.Lines(p.Text) {
			if lines++; lines > mostLines {
				return ""
			}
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
	if len(line) > 2*longestPhrase || !text.ContainsAny(line, "rror", "RROR", "xception", "anic", "atal", "failed", "fault", "undefined") {
		return ""
	}
	line = text.OneLine(ansi.Strip(strings.ToValidUTF8(line, "")))
	at := errorLine().FindStringIndex(line)
	if at == nil || !isCode && at[0] > 1 {
		return ""
	}
	before, message := line[:at[0]], line[at[0]:]
	isSource := text.ContainsAny(before, "print", "except", "raise ", "throw ", "catch", "log(", "// ", `("`, "('") || text.HasAnySuffix(message, "{", ",", "(", ":", ");")
	if isSource || text.ContainsAny(message, "/home/", "/Users/", `:\`, "://") {
		return ""
	}
	if len(message) > clauseBytes {
		message, _, _ = strings.Cut(message, ". ")
	}
	if !isCode {
		message = strings.Trim(message, "`*")
	}
	return atMost(clauseBytes, strings.TrimRight(message, ". "))
}
