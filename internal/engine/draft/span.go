package draft

import (
	"strings"

	"intake/internal/text"
)

// span is a run of a sentence's tokens. Drafts are made of spans, which is
// what keeps them in the author's words. The zero span is "not found", and
// every method accepts it.
type span struct {
	*sentence
	from, to int
}

func (s span) ok() bool { return s.to > s.from }
func (s span) len() int { return max(s.to-s.from, 0) }

func (s span) cut(from, to int) span {
	if from, to = max(from, s.from), min(to, s.to); from >= to {
		return span{}
	}
	return span{s.sentence, from, to}
}

// before is s up to a part of it, or all of s when there is no such part.
func (s span) before(part span) span {
	if !part.ok() {
		return s
	}
	return s.cut(s.from, part.from)
}

// after is s beyond a part of it, or all of s when there is no such part.
func (s span) after(part span) span {
	if !part.ok() {
		return s
	}
	return s.cut(part.to, s.to)
}

func (s span) first() span { return s.cut(s.from, s.from+1) }
func (s span) last() span  { return s.cut(s.to-1, s.to) }

func (s span) word(i int) string { return s.text[s.toks[i].start:s.toks[i].end] }

// at is the longest phrase of a list that starts at token i.
func (s span) at(id list, i int) span {
	if i < s.from || i >= s.to {
		return span{}
	}
	end := 0
	for _, h := range s.hits[s.toks[i].hit:] {
		if int(h.from) != i {
			break
		}
		if h.list == id && int(h.to) <= s.to {
			end = int(h.to)
		}
	}
	return s.cut(i, end)
}

// opening is the longest phrase of any of the lists that s starts with.
func (s span) opening(ids ...list) span {
	var best span
	for _, id := range ids {
		if m := s.at(id, s.from); m.len() > best.len() {
			best = m
		}
	}
	return best
}

func (s span) starts(ids ...list) bool { return s.opening(ids...).ok() }

// is reports whether all of s is one phrase of the lists.
func (s span) is(ids ...list) bool { return s.ok() && s.opening(ids...).to == s.to }

// ending is the longest phrase of a list that s ends with.
func (s span) ending(id list) span {
	for i := max(s.from, s.to-6); i < s.to; i++ {
		if m := s.at(id, i); m.to == s.to {
			return m
		}
	}
	return span{}
}

// find is the first phrase of a list in s.
func (s span) find(id list) span {
	if !s.ok() || !s.mayHold(id) {
		return span{}
	}
	for _, h := range s.hits[s.toks[s.from].hit:] {
		if h.list == id && int(h.to) <= s.to {
			return s.at(id, int(h.from))
		}
	}
	return span{}
}

func (s span) findLast(id list) (last span) {
	for m := range s.each(id) {
		last = m
	}
	return last
}

// findOpen is the first phrase of a list that is outside quotes and brackets and no part of a hyphenated word.
func (s span) findOpen(id list) span {
	for m := s.find(id); m.ok(); m = s.after(m).find(id) {
		if !s.toks[m.from].aside && m.whole() {
			return m
		}
	}
	return span{}
}

func (s span) whole() bool {
	return s.toks[s.to-1].after != glued && (s.from == 0 || s.toks[s.from-1].after != glued)
}

func (s span) has(ids ...list) bool {
	for _, id := range ids {
		if s.find(id).ok() {
			return true
		}
	}
	return false
}

// each yields the phrases of a list in s.
func (s span) each(id list) func(func(span) bool) {
	return func(yield func(span) bool) {
		for m := s.find(id); m.ok() && yield(m); m = s.after(m).find(id) {
		}
	}
}

var ofWords = named("of")

// skip drops the phrases of the lists that s starts with, but leaves "instead of" and its like whole.
func (s span) skip(ids ...list) span {
	for m := s.opening(ids...); m.ok() && m.toks[m.to-1].after != glued && !s.after(m).starts(ofWords); m = s.opening(ids...) {
		s = s.after(m)
	}
	return s
}

// trim drops the phrases of a list that s ends with.
func (s span) trim(id list) span {
	for m := s.ending(id); m.ok() && m.whole(); m = s.ending(id) {
		s = s.before(m)
	}
	return s
}

// until is s up to the first punctuation at least as strong as g.
func (s span) until(g gap) span {
	for i := s.from; i < s.to; i++ {
		if s.toks[i].after >= g && (!s.toks[i].aside || i+1 == s.to || !s.toks[i+1].aside) {
			return s.cut(s.from, i+1)
		}
	}
	return s
}

// leadUp is the words of its sentence just before s: at most n, and none across punctuation as strong as g.
func (s span) leadUp(n int, g gap) span {
	from := s.from
	for from > 0 && s.from-from < n && s.toks[from-1].after < g {
		from--
	}
	return span{s.sentence, from, s.from}
}

// rest is the words of its sentence after s.
func (s span) rest() span {
	if !s.ok() {
		return span{}
	}
	return s.all().after(s)
}

func (s span) or(other span) span {
	if s.ok() {
		return s
	}
	return other
}

// String is the text that s covers, with its quotes and brackets paired.
func (s span) String() string {
	if !s.ok() {
		return ""
	}
	start, end := int(s.toks[s.from].start), int(s.toks[s.to-1].end)
	for _, pair := range [...]struct{ open, shut string }{{`"`, `"`}, {"“", "”"}, {"'", "'"}, {"[", "]"}, {"<", ">"}, {"(", ")"}, {"{", "}"}} {
		text := s.text[start:end]
		opens := strings.HasSuffix(s.text[:start], pair.open)
		if !opens && !strings.Contains(text, pair.open) {
			continue
		}
		open, shut := strings.Count(text, pair.open), strings.Count(text, pair.shut)
		if pair.open == pair.shut {
			open, shut = countQuotes(text, pair.open[0])
		}
		// In `"a" and "b"` the marks at both ends are outside the span.
		bothOutside := pair.open == pair.shut && shut == open && strings.HasPrefix(s.text[end:], pair.shut)
		if opens && shut > 0 && (shut > open || bothOutside) {
			start, open = start-len(pair.open), open+1
		}
		if n := strings.Index(s.text[end:min(end+8, len(s.text))], pair.shut); open > shut && n >= 0 && !strings.Contains(s.text[end:end+n], " ") {
			end += n + len(pair.shut)
		} else if open > shut && (pair.open == "(" || pair.open == `"` && (open+shut)%2 == 1) {
			return s.text[start:end] + pair.shut
		}
	}
	return s.text[start:end]
}

// countQuotes tells opening straight quotes from closing ones, and both from apostrophes.
func countQuotes(words string, quote byte) (open, shut int) {
	for i := range len(words) {
		switch {
		case words[i] != quote:
		case i == 0 || words[i-1] == ' ' || words[i-1] == '(' || words[i-1] == '=':
			open++
		case i+1 == len(words) || !text.IsNameByte(words[i+1]):
			shut++
		}
	}
	return open, shut
}

// short is s in at most limit bytes. It is cut between words, so no name or number changes.
func (s span) short(limit int) string {
	if s.fits(limit) {
		return s.String()
	}
	to := s.to
	for to > s.from+1 && (!s.cut(s.from, to).fits(limit) || s.toks[to-1].after == glued) {
		to--
	}
	if part := s.cut(s.from, to); part.fits(limit) {
		return part.String() + " …"
	}
	return "…"
}

func (s span) fits(limit int) bool {
	return !s.ok() || int(s.toks[s.to-1].end-s.toks[s.from].start) <= limit
}

// clip cuts text to at most limit bytes, between words.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return text[:strings.LastIndexByte(text[:limit], ' ')+1] + "…"
}

// count is how many phrases of the lists are in s.
func (s span) count(ids ...list) (n int) {
	for _, id := range ids {
		for range s.each(id) {
			n++
		}
	}
	return n
}
