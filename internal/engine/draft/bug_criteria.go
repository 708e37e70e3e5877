package draft

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/engine/report"
	"intake/internal/text"
)

var (
	lookingSteps = named("looking-step")
)

// bugCriteria joins the report's setting and last step to each outcome that it names.
func (it *item) bugCriteria() {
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
	for n, p := range it.outcomes(report.Wanted, 2) {
		if it.isNews(p.outcome()) || hasSteps && n == 0 {
			add("bug-then-expected", p.outcome())
		}
	}
	if message := it.errorMessage(); message != "" {
		add("bug-then-no-error", message)
	}
	for _, p := range it.outcomes(report.Fault, 2) {
		if it.title == nil && it.acceptWhenAndWhat(p.span) {
			break
		}
		// A message that is no more than "the export is broken" gives nothing to test.
		specific := it.title != nil || len(stems(p.span)) >= 3
		if isStep := strings.Contains(when, p.outcome()); specific && !isStep && it.isNews(p.outcome()) {
			add("bug-then-gone", p.outcome())
			break
		}
	}
	switch opening := it.opening(); {
	case len(it.out.ACCandidates) > before, !opening.ok(), !opening.fits(quoteBytes):
	case hasSteps && it.titleTellsFault():
		add("bug-then-gone", verbatim(opening))
	case it.acceptCase(), it.acceptCall():
	case it.brief && !chats(opening) && (it.title == nil || it.titleTellsFault()):
		it.acceptWhenAndWhat(opening)
	}
	if sound := it.soundCase(); sound != "" && len(it.out.ACCandidates) > 0 {
		it.accept(it.say("bug-still-sound", "case", inQuotes(sound)))
	}
}

// acceptCall joins the fault of a title to the line of code that shows it.
func (it *item) acceptCall() bool {
	if !it.titleTellsFault() {
		return false
	}
	call := cmp.Or(it.failingCall(), it.failingCommand())
	if call != "" {
		when := it.say("when-call", "call", call)
		it.accept(it.say("bug-then-gone", "given", it.say("given-fix"), "when", when, "outcome", inQuotes(verbatim(it.title.span))))
	}
	return call != ""
}

// acceptCase joins the fault or the request of a title to the sentence that tells the author's case.
func (it *item) acceptCase() bool {
	var template string
	switch {
	case it.titleTellsFault():
		template = "bug-case"
	case it.titleAsks():
		template = "idea-case"
	default:
		return false
	}
	circumstance := it.circumstance()
	if circumstance != "" {
		it.accept(it.say(template, "case", inQuotes(circumstance), "outcome", inQuotes(verbatim(it.title.span))))
	}
	return circumstance != ""
}

// failingCommand is the report's last step that is one line of code, in backticks, or "".
func (it *item) failingCommand() string {
	for _, p := range slices.Backward(it.body) {
		if command := p.command(); command != "" && p.Scores[report.Step] >= asOutcome && it.isNews(strings.Trim(command, "`")) {
			return command
		}
	}
	return ""
}

// failingCall is the line of the author's own code that uses a name from the title, in backticks, or "".
func (it *item) failingCall() string {
	for name := range it.title.each(aName) {
		called := bare(name)
		called = called[strings.LastIndexAny(called, ".:")+1:]
		for _, p := range it.body {
			if len(called) < 3 || p.Shape != report.Code || p.Scores[report.Step] < p.Scores[report.Observed] {
				continue
			}
			for line := range strings.Lines(clip(p.Text, 4*longestLine)) {
				line = text.OneLine(strings.ToValidUTF8(line, ""))
				isWhole := strings.Count(line, "(") == strings.Count(line, ")") && !text.ContainsAny(line, "`", "\x1b", "/")
				if strings.Contains(line, called+"(") && isWhole && len(line) <= clauseBytes && it.isNews(line) {
					return "`" + line + "`"
				}
			}
		}
	}
	return ""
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

// errorLine matches the start of what a program prints when it fails, from the word that says so.
var errorLine = text.LazyRegexp(`(?:\b[A-Za-z][\w.]*(?:Error|Exception)|\b(?i:(?:fatal |internal compiler |runtime )?error(?: [A-Z]+\d+|\[\w+\])?|panic|fatal)): ?\S.{4}|\bAssertion .+ failed|\bAssertion failed: .|\bundefined reference to .|Check failed: .|Segmentation fault`)

var errorMarks = text.NewPhrasesFold("error ", "error:", "error[", "exception:", "panic:", "fatal:", "assertion ", "undefined reference", "check failed:", "segmentation fault")

// mayBeError spares most lines the slow errorLine.
func mayBeError(line string) bool {
	for n, end := range errorMarks.All(line) {
		// The first mark needs a code, as in "error TS2304:".
		if code := line[end:]; n > 0 || strings.HasPrefix(code[wordAt(code):], ":") {
			return true
		}
	}
	return false
}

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
		if message := p.announcedError(); message != "" && it.isNews(message) {
			p.used = true
			return message
		}
	}
	return ""
}

// announcedError is the one line of output that follows words such as "I get this error:", or "".
func (p *excerpt) announcedError() string {
	if p.command() == "" || p.prev == nil || !p.prev.leadsOn() || !p.prev.has(errorWords) || p.Scores[report.Step] >= likely {
		return ""
	}
	if message := strings.Trim(p.command(), "`"); !text.ContainsAny(message, privatePlaces...) {
		return message
	}
	return ""
}

// privatePlaces mark a path on the reporter's machine, or a link.
var privatePlaces = []string{"/home/", "/Users/", `:\`, "://"}

// errorIn finds an error's message in a line of output. In prose it must open the line.
func errorIn(line string, isCode bool) string {
	if strings.Contains(line, "\x1b") {
		line = ansi.Strip(strings.ToValidUTF8(line, ""))
	}
	if !mayBeError(line) {
		return ""
	}
	line = text.OneLine(strings.ToValidUTF8(line, ""))
	at := errorLine().FindStringIndex(line)
	if at == nil || !isCode && at[0] > 0 {
		return ""
	}
	before, message := line[:at[0]], line[at[0]:]
	isSource := text.ContainsAny(before, "print", "except", "raise ", "throw ", "catch", "log(", "// ", `("`, "('")
	if isSource || text.HasAnySuffix(message, "{", ",", "(", ":", ");") || text.ContainsAny(message, privatePlaces...) {
		return ""
	}
	return atMost(clauseBytes, strings.TrimRight(message, ". *"))
}
