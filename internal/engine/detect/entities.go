package detect

import (
	"slices"
	"strings"
	"time"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

type span struct{ start, end int }

func (a span) overlaps(b span) bool { return a.start < b.end && b.start < a.end }

// mention is a place where a text gives an entity's value.
type mention struct {
	span
	value any
}

// finder finds entities in one text, and remembers which words are taken.
type finder struct {
	pack  *pack.Pack
	text  string
	now   time.Time
	taken []span
	found map[string][]mention
}

func (f *finder) isFreeText(slot pack.Slot) bool {
	return slot.Entity == pack.FreeText || !f.pack.Defines(slot.Entity)
}

// within returns the slot's value in a part of the text that is known to hold it, or nil.
func (f *finder) within(slot pack.Slot, at span) any {
	if !f.isFreeText(slot) {
		part := finder{pack: f.pack, text: f.text[at.start:at.end], now: f.now}
		mentions := append(yesOrNo(slot.Wordings, part.text), part.mentions(slot.Entity)...)
		for i := range mentions {
			mentions[i].start += at.start
			mentions[i].end += at.start
		}
		return f.take(mentions)
	}
	if value := unquote(f.text[at.start:at.end]); value != "" {
		return value
	}
	return nil
}

func unquote(s string) string {
	s = strings.TrimRight(strings.TrimSpace(s), " ?!.,")
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"`", "`"}, {"“", "”"}} {
		if inner, ok := strings.CutPrefix(s, quotes[0]); ok && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSuffix(inner, quotes[1])
		}
	}
	return s
}

// take returns the value of the first mention whose words are free, or nil.
func (f *finder) take(mentions []mention) any {
	for _, m := range mentions {
		if !slices.ContainsFunc(f.taken, m.overlaps) {
			f.taken = append(f.taken, m.span)
			return m.value
		}
	}
	return nil
}

// mentions returns an entity's mentions in the text's order; of two that overlap, the earlier or longer.
func (f *finder) mentions(name string) []mention {
	if all, ok := f.found[name]; ok {
		return all
	}
	var all []mention
	switch entity := f.pack.Entities[name]; {
	case name == pack.Number:
		// The 5 of "March 5" is not a quantity.
		others := slices.Concat(f.mentions(pack.Date), f.mentions(pack.Email))
		all = slices.DeleteFunc(numbers(f.text), func(m mention) bool {
			return slices.ContainsFunc(others, func(other mention) bool { return other.overlaps(m.span) })
		})
	case name == pack.Date:
		all = dates(f.text, f.now)
	case name == pack.Email:
		all = emails(f.text)
	case name == pack.Boolean:
		all = yesOrNo(booleanWords(), f.text)
	case entity.Forms != nil:
		all = f.composites(entity)
	default:
		for _, hit := range entity.Matcher.All(f.text) {
			if !hit.Regex {
				all = append(all, mention{span{hit.Start, hit.End}, entity.Values[hit.Intent]})
			} else if !joined(f.text, hit.Start) && !joined(f.text, hit.End) {
				all = append(all, mention{span{hit.Start, hit.End}, f.text[hit.Start:hit.End]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b mention) int {
		if a.start != b.start {
			return a.start - b.start
		}
		return b.end - a.end
	})
	apart := all[:0]
	for _, m := range all {
		if len(apart) == 0 || !m.overlaps(apart[len(apart)-1].span) {
			apart = append(apart, m)
		}
	}
	if f.found == nil {
		f.found = map[string][]mention{}
	}
	f.found[name] = apart
	return apart
}

func (f *finder) composites(entity *pack.Entity) []mention {
	var all []mention
	for _, form := range entity.Forms {
		for start := range len(f.text) {
			if joined(f.text, start) || isGap(f.text[start]) {
				continue
			}
			if m, ok := f.follow(form, start); ok {
				all = append(all, m)
			}
		}
	}
	return all
}

func isGap(c byte) bool { return c <= ' ' || c == ',' }

// follow reads a form's parts from start on, with spaces or commas between them.
func (f *finder) follow(form []pack.Part, start int) (mention, bool) {
	at := start
	var parts map[string]any
	for _, part := range form {
		for word := range strings.FieldsSeq(strings.ReplaceAll(part.Words, ",", " ")) {
			at = f.skipGap(at)
			if end := at + len(word); end > len(f.text) || !strings.EqualFold(f.text[at:end], word) {
				return mention{}, false
			}
			at += len(word)
		}
		if part.Words != "" {
			continue
		}
		mentions := f.mentions(part.Entity)
		i, ok := slices.BinarySearchFunc(mentions, f.skipGap(at), func(m mention, at int) int { return m.start - at })
		if !ok {
			return mention{}, false
		}
		if parts == nil {
			parts = map[string]any{}
		}
		parts[part.Name], at = mentions[i].value, mentions[i].end
	}
	parts["text"] = f.text[start:at]
	return mention{span{start, at}, parts}, true
}

func (f *finder) skipGap(at int) int {
	for at < len(f.text) && isGap(f.text[at]) {
		at++
	}
	return at
}

// joined reports whether the place at is inside a run of ASCII letters and digits.
func joined(s string, at int) bool {
	return at > 0 && at < len(s) && isAlphanumeric(s[at-1]) && isAlphanumeric(s[at])
}

func isAlphanumeric(c byte) bool { return text.IsDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' }
