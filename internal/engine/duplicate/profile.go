package duplicate

import (
	"iter"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// LongestBody is how many bytes of a body are read. A history need store no more.
const LongestBody = 4 << 10

const (
	longestTitle = 300
	// titlePairs is how many pairs of neighbouring title words can find an item.
	titlePairs = 6
)

// profile is what the index keeps of an item's text.
type profile struct {
	digest uint64
	// terms has the title's first, in their order.
	terms   []term
	inTitle uint8
	// fingerprint is the hash of its error's fingerprint, or 0.
	fingerprint uint32
	citesIssue  bool
}

// line is a line of a body. Its hash leaves out digits, so that it is the same in every filled-in template.
type line struct {
	text       string
	hash       uint32
	isTemplate bool
}

func linesOf(body string) []line {
	lines := make([]line, 0, strings.Count(body, "\n")+1)
	for s := range strings.Lines(body) {
		var hash uint32
		for i := range len(s) {
			if c := s[i]; text.IsNameByte(c) && !text.IsDigit(c) {
				hash = hash*16777619 ^ uint32(c)
			}
		}
		if s = strings.TrimSpace(s); s != "" {
			lines = append(lines, line{text: s, hash: hash})
		}
	}
	return lines
}

// heading is the title, or else the opening of a chat message.
func heading(title, body string) string {
	if title == "" {
		title, _, _ = strings.Cut(strings.TrimLeft(body, "` \r\n"), "\n")
	}
	return text.Clip(title, longestTitle)
}

// readProfile reads a template's lines last, so that the author's own words are the ones that fit.
func readProfile(title, body string, lines []line) profile {
	set := termSets.Get().(*termSet)
	defer termSets.Put(set)
	set.reset()
	set.read(heading(title, body), titleBit)
	p := profile{inTitle: uint8(len(set.terms)), citesIssue: citesAnIssue(title) || citesAnIssue(body)}
	if title == "" {
		set.readJoinedVerbs(heading(title, body))
	}
	for _, l := range lines {
		if !l.isTemplate {
			set.read(l.text, inProse)
		}
	}
	for _, l := range lines {
		if l.isTemplate {
			set.read(l.text, inTemplate)
		}
	}
	p.terms = slices.Clone(set.terms)

	const telling = 20 // bytes of a message
	if signal := trace.Find(body); signal != nil && (signal.File != "" || signal.Test != "" || len(signal.Message) > telling) {
		p.fingerprint = hashOf(signal.Fingerprint())
	}
	return p
}

// citesAnIssue looks for #123 or SHOP-123. A frame's number is shorter, and an advisory's id goes on.
func citesAnIssue(s string) bool {
	const fewestDigits = 3
	for i := 1; i < len(s); i++ {
		isKey := s[i] == '-' && i >= 3 && text.IsUpper(s[i-1]) && text.IsUpper(s[i-2]) && text.IsUpper(s[i-3])
		if s[i] != '#' && !isKey {
			continue
		}
		rest := strings.TrimLeft(s[i+1:], "0123456789")
		goesOn := rest != "" && (rest[0] == '-' || text.IsWordByte(rest[0]))
		if len(s[i+1:])-len(rest) >= fewestDigits && !goesOn {
			return true
		}
	}
	return false
}

func (p *profile) title() []term { return p.terms[:p.inTitle] }

// finders yields each term and phrase that can find the item, with its weight. The phrases find an old item whose every word is common.
func (p *profile) finders() iter.Seq2[term, float32] {
	const pairWeight, wholeWeight = 1, 6
	return func(yield func(term, float32) bool) {
		for _, t := range p.terms {
			if weight := t.weights().text; t.inTitle() || t&countBits > inTemplate {
				if !yield(t, weight) {
					return
				}
			}
		}
		var whole uint32
		for i, t := range p.title() {
			whole += mix(t.key(), 1)
			if i > 0 && i <= titlePairs && !yield(termOf(mix(p.terms[i-1].key(), t.key()), word), pairWeight) {
				return
			}
		}
		for _, hash := range [...]uint32{whole, p.fingerprint, uint32(p.digest)} {
			if hash != 0 && len(p.terms) > 0 && !yield(termOf(hash, word), wholeWeight) {
				return
			}
		}
	}
}
