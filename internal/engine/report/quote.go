package report

import (
	"strings"

	"intake/internal/text"
)

const (
	// maxQuote is the most bytes of a quote, and a quote takes in more sentences only up to fullQuote.
	maxQuote  = 500
	fullQuote = 320
	// likely is the probability from which a unit is taken to say a part without further evidence.
	likely = 0.5
	// goesOnSaying is the probability from which a neighbour joins a quote.
	goesOnSaying = 0.7
)

// leastQuoted is the probability below which even the best unit is not quoted.
var leastQuoted = Scores{Observed: 0.15, Expected: 0.18, Step: 0.22, Version: 0.15, Request: 0.3}

func (m *Model) quoteParts(s *Sample, r *Report) {
	if r.Request = s.quote(s.request(), Request); onlyAsks(s.Kind) {
		return
	}
	// Whether a part is absent is the costlier question, so it comes second.
	quote := func(part Label) Quote {
		if best := m.bestUnit(s, part); best >= 0 && !r.Lacks(part) {
			return s.quote(best, part)
		}
		return Quote{}
	}
	r.Observed, r.Expected, r.Version = quote(Observed), quote(Expected), quote(Version)
	if steps := m.steps(s); len(steps) > 0 && !r.Lacks(Step) {
		r.Steps = steps
	}
}

// quote takes the unit that says a part best, with the neighbours that go on saying it.
func (s *Sample) quote(best int, part Label) Quote {
	if best < 0 {
		return Quote{}
	}
	first, last, size := best, best, len(s.Units[best].Text)
	fits := func(i int) bool { return size+len(s.Units[i].Text) <= fullQuote }
	for s.joins(first) && fits(first-1) && s.goesOn(first-1, part) && (s.leansBack(first) || part == Version) {
		first--
		size += len(s.Units[first].Text)
	}
	for s.joins(last+1) && fits(last+1) && s.goesOn(last+1, part) {
		last++
		size += len(s.Units[last].Text)
	}
	if s.introducesNext(last) && (part == Request || s.Units[last+1].Scores[part] >= max(leastQuoted[part], s.Units[last+1].Scores[Step])) {
		last++
	}
	return s.passage(first, last, part)
}

// leansBack reports whether a unit opens with a word that needs the sentence before it.
func (s *Sample) leansBack(i int) bool {
	return text.HasAnyPrefix(s.Units[i].Text, "It ", "It's ", "This ", "That ", "They ", "These ", "But ", "However", "Instead", "So ", "And ", "Then ", "Also", "Especially ", "Otherwise", "but ", "and ")
}

func (s *Sample) goesOn(i int, part Label) bool {
	return s.Units[i].Scores[part] >= goesOnSaying && s.traits[i]&hasImage == 0
}

// introducesNext reports whether unit i is unfinished without the next, as "It fails with:" is.
func (s *Sample) introducesNext(i int) bool {
	return i+1 < len(s.Units) && s.Units[i].Shape != Code && strings.HasSuffix(s.Units[i].Text, ":") &&
		s.Units[i+1].Heading == s.Units[i].Heading && s.traits[i+1]&hasImage == 0
}

// passage joins units into a Quote. Only a single unit that is too long is cut.
func (s *Sample) passage(first, last int, part Label) Quote {
	var q Quote
	for i := first; i <= last; i++ {
		unit := &s.Units[i]
		words, separator := firstLines(unit.Text), "\n"
		if unit.Shape == Code && part == Observed {
			words = firstLines(fromFailure(unit.Text))
		} else if unit.Shape != Code {
			words, separator = WithBackticks(text.OneLine(text.Clip(unit.Text, 2*maxQuote))), " "
		}
		if i > first && len(q.Text)+len(words) >= maxQuote {
			break
		}
		if i == first {
			separator = ""
		} else if separator == " " && !text.HasAnySuffix(q.Text, ".", "!", "?", ":", ",", ";") {
			separator = "; "
		}
		q.Text += separator + shorten(words, maxQuote)
		q.Probability, q.Units = max(q.Probability, s.says(i, part)), append(q.Units, i)
	}
	return q
}

var jiraSpan = text.LazyRegexp(`\{\{([^{}\s](?:[^{}]*[^{}\s])?)\}\}`)

// WithBackticks writes Jira's inline code as Markdown's. Braces in a sentence that has backticks are a template's.
func WithBackticks(sentence string) string {
	if !strings.Contains(sentence, "{{") || strings.Contains(sentence, "`") {
		return sentence
	}
	return jiraSpan().ReplaceAllString(sentence, "`$1`")
}

// announcesFailure tells "error: ..." from "0 errors" and "-Wno-error".
var announcesFailure = text.LazyRegexp(`(?i)(error|exception)( ?\[?[a-z]*\d+\]?)?[:)\]]|\b(panic|fatal|assertion|segmentation fault)`)

// fromFailure skips the lines of a long log that come before the first one to announce a failure, or else to name one.
func fromFailure(log string) string {
	const searched = 16 << 10
	if len(log) <= fullQuote {
		return log
	}
	at, named := 0, -1
	for line := range strings.Lines(text.Clip(log, searched)) {
		if namesFailure(line) {
			if announcesFailure().MatchString(line) {
				return log[at:]
			}
			if named < 0 {
				named = at
			}
		}
		at += len(line)
	}
	return log[max(named, 0):]
}

var namesFailure = text.NewPhrasesFold("error", "exception", "panic", "fatal", "assert", "fail", "segmentation").In

// firstLines keeps the whole lines of code that fit a quote.
func firstLines(code string) string {
	if len(code) <= fullQuote {
		return strings.TrimSpace(code)
	}
	if end := strings.LastIndexByte(code[:fullQuote], '\n'); end > fullQuote/4 {
		return strings.TrimSpace(code[:end]) + "\n…"
	}
	return shorten(code, fullQuote)
}

// shorten cuts s between words, and marks the cut.
func shorten(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	s = text.Clip(s, limit-len(" …"))
	if end := strings.LastIndexByte(s, ' '); end > limit/2 {
		s = s[:end]
	}
	return s + " …"
}
