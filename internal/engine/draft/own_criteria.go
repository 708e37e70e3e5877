package draft

import (
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
)

var (
	criteriaHeadings = named("criteria-heading")
	pledges          = named("pledge")
)

// ownCriteria adds the acceptance criteria that the author wrote, and then the author's open tasks.
func (it *item) ownCriteria() {
	var tasks []*excerpt
	for _, p := range it.body {
		switch {
		case !p.ok() || p.Quoted:
		case p.all().starts(givenWords) && it.acceptScenario(p):
		case it.isOwnCriterion(p):
			it.acceptOwn("own-criterion", p)
		case p.Shape == report.Task && !p.Ticked && !p.has(pledges):
			tasks = append(tasks, p)
		}
	}
	for _, p := range tasks {
		it.acceptOwn("own-task", p)
	}
}

// isOwnCriterion reports whether an excerpt opens an item or a paragraph under a heading such as "Acceptance criteria".
func (it *item) isOwnCriterion(p *excerpt) bool {
	if p.Shape == report.Item && p.prev != nil && p.prev.Block == p.Block || p.used {
		return false
	}
	return it.label(p.Heading).has(criteriaHeadings) || p.Shape != report.Sentence && it.label(p.listIntro()).has(criteriaHeadings)
}

// label reads a heading or a list's introduction, once for all the excerpts under it.
func (it *item) label(words string) span {
	s, ok := it.labels[words]
	if !ok && words != "" {
		s = it.phrase(words)
		it.labels[words] = s
	}
	return s
}

// listIntro is the line that ends in a colon above a list, or "".
func (p *excerpt) listIntro() string {
	for p != nil && (p.Shape == report.Item || p.Shape == report.Task) {
		p = p.prev
	}
	if p == nil || !p.leadsOn() {
		return ""
	}
	return p.Text
}

func (it *item) acceptOwn(template string, p *excerpt) {
	words := atMost(2*quoteBytes, verbatim(p.all()))
	if words == "" || p.all().len() < 2 || p.leadsOn() || p.has(aLink) {
		return
	}
	p.used = true
	it.isNews(words)
	it.accept(it.say(template, "given", it.say("given"), "words", inQuotes(words)))
}

// acceptScenario adds a "Given …, when …, then …" as it stands, on one line or several.
func (it *item) acceptScenario(first *excerpt) bool {
	lines := []*excerpt{first}
	for p := first.next; p != nil && p.ok() && p.all().starts(whenWords, thenWords, andOr); p = p.next {
		lines = append(lines, p)
	}
	var clauses []string
	for _, p := range lines {
		clauses = append(clauses, verbatim(p.all()))
	}
	words := strings.Join(clauses, ", ")
	_, rest, hasWhen := strings.Cut(strings.ToLower(words), " when ")
	if !hasWhen || !strings.Contains(rest, " then ") || !text.HasAnyPrefix(words, "Given ", "given ", "GIVEN ") || len(words) > 2*quoteBytes {
		return false
	}
	for _, p := range lines {
		p.used = true
	}
	it.isNews(words)
	it.accept("Given" + words[len("Given"):])
	return true
}

// withAuthorsCriteria drafts a type whose criteria are templates. The author's own criteria
// come before those, and what an issue asks for or complains of comes after.
func withAuthorsCriteria(draft func(*item)) func(*item) {
	return func(it *item) {
		it.readExcerpts()
		it.ownCriteria()
		draft(it)
		if it.title == nil {
			return
		}
		for _, criterion := range it.out.ACCandidates {
			it.isNews(criterion)
		}
		it.ideaCriteria()
	}
}
