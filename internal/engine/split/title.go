package split

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/engine/draft"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// A title over titleBytes stops at a clause if it can, and one over longTitleBytes anywhere.
	titleBytes     = 90
	longTitleBytes = 130
	// A title of fewer than leastWords says too little without its section, and a clause that short is not cut at.
	leastWords = 4
)

var (
	numbering = text.LazyRegexp(`^(?:[^\pL\pN` + "`" + `]+\s|\d+(?:\.\d+)*[.)]?\s)+`)
	// demand is the opening of "The system must …", whose rest is an order.
	demand      = text.LazyRegexp(`(?i)^(?:the )?(?:system|app|application|product|tool|service|platform|project|we) (?:must|shall|should|will|needs? to) (\pL{3,} .+)`)
	wishOfThing = text.LazyRegexp(`^((?:the|my|each|every) (?:\S+ ){0,5}?\S+) to (\pL.+)`)
	// meansTo ends a phrase whose "to" is its own, as in "the option to" and "my data tied to".
	meansTo = text.LazyRegexp(`(?:ability|option|access|link|way|[^e]ed|sent)$`)
	// negation marks a heading such as "What we will not track", without which its items say the opposite.
	negation = text.LazyRegexp(`(?i)\b(?:not|never)\b|n['’]t\b`)
	// clauseEnds are where a long sentence may stop, the strongest first.
	clauseEnds = [][]string{
		{"; ", " — ", " – ", " - ", ": ", ". "},
		{" so that ", ", so ", " in order to ", " because ", " to ensure ", " (", ", which ", ", including ", ", with ", ", but "},
	}
	// weakEnds lose part of the meaning, and are still better than the middle of a phrase.
	weakEnds = []string{", and ", " while ", " without ", " using ", " instead of ", " rather than ", " based on ", " when "}
)

// unnumbered is a heading without its "3.2" or its emoji.
func unnumbered(heading string) string {
	return strings.TrimSuffix(numbering().ReplaceAllString(heading, ""), ":")
}

// title says what to do in a line. name is the unit's own heading, and topic what it stands under, if that says anything.
func title(p *draft.Passage, name, topic string) string {
	line := gist(p)
	isFragment := wordCount(line) < leastWords || line == p.Text && startsLower(line)
	switch {
	case name != "" && wordCount(name) < leastWords-1 && p.Wish != "":
		line = name + ": " + line
	case name != "":
		line = name
	case negation().MatchString(topic), isFragment && topic != "" && len(topic+line) < titleBytes:
		line = topic + ": " + line
	}
	return capitalized(shortened(line))
}

// gist is a requirement without the frame that every story or criterion has.
func gist(p *draft.Passage) string {
	if p.Wish != "" && wordCount(p.Wish) > 1 {
		return asStatement(p.Wish)
	}
	if m := givenThen().FindStringSubmatch(p.Text); m != nil {
		return m[1]
	}
	if m := demand().FindStringSubmatch(p.Text); m != nil && !text.HasAnyPrefix(strings.ToLower(m[1]), "not ", "have ", "also ") {
		return m[1]
	}
	if p.Label != "" && len(p.Text) > titleBytes && wordCount(p.Label) >= leastWords {
		return p.Label
	}
	return p.Text
}

// asStatement turns the "the list to be sorted" of "I want …" into "the list should be sorted".
func asStatement(wish string) string {
	if m := wishOfThing().FindStringSubmatch(wish); m != nil && !meansTo().MatchString(m[1]) {
		return m[1] + " should " + m[2]
	}
	return wish
}

// shortened ends a long line at a clause if it can, and otherwise between words.
func shortened(line string) string {
	if len(line) <= titleBytes {
		return line
	}
	for _, ends := range clauseEnds {
		if cut := lastCut(line, ends); cut > 0 {
			return strings.TrimRight(line[:cut], ",")
		}
	}
	if len(line) <= longTitleBytes {
		return line
	}
	for _, ends := range [][]string{weakEnds, {" "}} {
		if cut := lastCut(line, ends); cut > 0 {
			return strings.TrimRight(line[:cut], ",:;") + " …"
		}
	}
	return text.Clip(line, titleBytes) + "…"
}

// lastCut finds the last of the marks within a title's length that is outside brackets, quotes and code, or gives 0.
func lastCut(line string, marks []string) int {
	for i := titleBytes; i > 0; i-- {
		if head := line[:i]; text.HasAnyPrefix(line[i:], marks...) && wordCount(head) >= leastWords && isBalanced(head) {
			return i
		}
	}
	return 0
}

func isBalanced(s string) bool {
	pairsUp := strings.Count(s, "`")%2 == 0 && strings.Count(s, `"`)%2 == 0
	return pairsUp && strings.Count(s, "(") == strings.Count(s, ")")
}

func wordCount(s string) int { return len(strings.Fields(s)) }

func startsLower(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLower(first)
}

// capitalized leaves a first word that is a name in code, such as iOS or max_size.
func capitalized(s string) string {
	word, _, _ := strings.Cut(s, " ")
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) && r != '-' && r != ',' }) {
		return s
	}
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// tellApart gives tickets with one title their sections, or else more of their text.
func tellApart(tickets []wire.Ticket) {
	for _, longer := range []func(*wire.Ticket) string{
		func(t *wire.Ticket) string { return strings.TrimPrefix(t.Section+": "+t.Title, ": ") },
		func(t *wire.Ticket) string { return capitalized(text.Clip(t.Text, 2*titleBytes)) },
	} {
		counts := map[string]int{}
		for i := range tickets {
			counts[tickets[i].Title]++
		}
		for i := range tickets {
			if t := &tickets[i]; counts[t.Title] > 1 {
				t.Title = longer(t)
			}
		}
	}
}
