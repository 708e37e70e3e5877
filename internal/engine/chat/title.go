// Package chat finds the point in what people say: a message's title, in its author's own words, and the replies that add to it.
//
// The report model says which sentence makes the point, and rules/chat.yaml what is only said around it.
package chat

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

const (
	// A title of up to longest characters is kept whole. A longer one is cut at a joint, if that leaves shortest.
	shortest, longest = 30, 100
	// One without a joint is kept whole up to longestUncut.
	longestUncut = 150
	// A message makes its point within its first bytes and sentences.
	maxBytes, maxCandidates = 4 << 10, 12
	// enoughWords is the length from which a sentence can stand alone.
	enoughWords = 5
)

// candidate is a sentence without its padding.
type candidate struct {
	text  string
	score float64
}

// Title gives a title for a text of a type, or "" if it holds neither words nor an error.
func Title(body string, kind wire.Type) string {
	body = text.Clip(body, maxBytes)
	candidates := candidatesIn(report.Read(text.Parse("", body), kind), kind)
	best := 0
	for i, c := range candidates {
		if c.score > candidates[best].score {
			best = i
		}
	}
	saysLittle := len(candidates) == 0 || isThin(candidates[best].text)
	if signal := trace.Find(body); signal != nil && saysLittle {
		if headline := strings.Trim(signal.Class+": "+text.OneLine(signal.Message), ": "); headline != "" {
			return shorten(headline)
		}
	}
	if len(candidates) == 0 {
		return ""
	}
	return finish(shorten(withContext(candidates, best)))
}

// withContext joins a sentence that needs the one before it to that one, where both fit.
func withContext(candidates []candidate, at int) string {
	chosen := candidates[at].text
	if leans(chosen) && at > 0 {
		room := max(longest-len(chosen)-len(": "), longest/2)
		return shortenTo(candidates[at-1].text, room) + ": " + lowerFirst(chosen)
	}
	if next := at + 1; next < len(candidates) && leans(candidates[next].text) && len(chosen) <= longest/2 {
		if both := chosen + ": " + lowerFirst(candidates[next].text); len(both) <= longest && !isThin(candidates[next].text) {
			return both
		}
	}
	return chosen
}

func candidatesIn(r *report.Report, kind wire.Type) (candidates []candidate) {
	for i := range r.Units {
		unit := &r.Units[i]
		if unit.Shape == report.Code {
			continue
		}
		for _, sentence := range sentences(plain(unit.Text)) {
			point, announced := unpad(sentence)
			if !strings.ContainsFunc(point, unicode.IsLetter) || len(candidates) == maxCandidates {
				continue
			}
			score := weigh(point, unit, kind, len(candidates))
			if announced {
				score *= 2
			}
			candidates = append(candidates, candidate{point, score})
		}
	}
	return candidates
}

// weigh prefers a sentence that states the fault or the wish, comes early, and can be read alone.
func weigh(sentence string, unit *report.Unit, kind wire.Type, place int) float64 {
	complains := max(unit.Scores[report.Observed], unit.Roles[report.Fault])
	asks := max(unit.Scores[report.Request], unit.Roles[report.Wanted])
	var fit float32
	switch kind {
	case wire.Bug, wire.Signal, wire.Performance, wire.Security:
		fit = max(complains, asks/2)
	case wire.Idea, wire.PRD:
		fit = max(asks, complains/2)
	default:
		fit = max(asks, complains)
	}
	score := (0.3 + float64(fit)) * min(float64(wordCount(sentence))/enoughWords, 1) / (1 + 0.25*float64(place))
	if leans(sentence) {
		score *= 0.7
	}
	return score
}

// wordCount takes a few letters of a script without spaces for a word.
func wordCount(s string) int {
	return max(len(strings.Fields(s)), utf8.RuneCountInString(s)/8, (len(s)-utf8.RuneCountInString(s))/6)
}

// isThin reports whether a sentence only points at something else, as "I get this on startup" does.
func isThin(sentence string) bool {
	points := slices.ContainsFunc(strings.Fields(strings.ToLower(sentence)), func(word string) bool { return word == "this" || word == "following" })
	return wordCount(sentence) < enoughWords-1 || points && wordCount(sentence) < 2*enoughWords
}

func leans(sentence string) bool { return patterns().leaning.MatchString(sentence) }

func shorten(s string) string { return shortenTo(s, longest) }

// shortenTo cuts at the last joint that fits, or else between words.
func shortenTo(s string, limit int) string {
	if utf8.RuneCountInString(s) > limit {
		s = text.OneLine(aside().ReplaceAllString(s, ""))
	}
	letters := []rune(s)
	if len(letters) <= limit {
		return s
	}
	head := string(letters[:limit])
	for _, at := range slices.Backward(patterns().joint.FindAllStringIndex(s, -1)) {
		if at[0] <= len(head) && at[0] >= shortest && !isOnlyCondition(s[:at[0]]) {
			return trimEnd(s[:at[0]])
		}
	}
	if limit == longest && len(letters) <= longestUncut {
		// A long title is better than one that stops short of its point.
		return s
	}
	cut := head[:max(strings.LastIndexByte(head, ' '), 0)]
	return trimEnd(cmp.Or(cut, head)) + "…"
}

var (
	aside     = text.LazyRegexp(` \([^()]*\)`)
	condition = text.LazyRegexp(`(?i)^(?:when|whenever|if|after|since|every time)\b[^,]*$`)
)

// isOnlyCondition reports whether a cut would leave "when I save" without what happens then.
func isOnlyCondition(s string) bool { return condition().MatchString(s) }

var article = text.LazyRegexp(`^(?:[Tt]he|[Aa]n?) (\S+ )`)

// finish gives a sentence the form of a title.
func finish(s string) string {
	first, rest, _ := strings.Cut(s, " ")
	isQuestion := text.ContainsFold(words().Asking, first) && !strings.HasPrefix(rest, "to ")
	if isQuestion && !strings.HasSuffix(s, "…") {
		s += "?"
	}
	if !text.HasAnyPrefix(rest, "few ", "lot ", "couple ") {
		s = article().ReplaceAllString(s, "$1")
	}
	return upperFirst(s)
}

// upperFirst leaves a name such as iOS or user_id as it is.
func upperFirst(s string) string {
	first, _, _ := strings.Cut(s, " ")
	isName := strings.ContainsFunc(first, func(r rune) bool { return unicode.IsUpper(r) || strings.ContainsRune("_./(", r) })
	if r, size := utf8.DecodeRuneInString(s); !isName {
		return string(unicode.ToUpper(r)) + s[size:]
	}
	return s
}

func lowerFirst(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToLower(r)) + s[size:]
}
