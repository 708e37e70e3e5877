package text

import (
	"iter"
	"math/bits"
	"strings"
)

// Phrases finds any of a list of strings in one pass over a text, where ContainsAny takes a pass for each.
type Phrases struct {
	list       []string
	ignoreCase bool
	// endings says, for each byte and each of a phrase's last four places, which phrases can have that byte there.
	// Phrase n has the bit n%64.
	endings [256][4]uint64
}

// NewPhrases finds the phrases as they are written.
func NewPhrases(list ...string) *Phrases { return newPhrases(list, false) }

// NewPhrasesFold finds them with their ASCII letters in either case.
func NewPhrasesFold(list ...string) *Phrases { return newPhrases(list, true) }

func newPhrases(list []string, ignoreCase bool) *Phrases {
	p := &Phrases{list: list, ignoreCase: ignoreCase}
	for n, phrase := range list {
		bit := uint64(1) << (n % 64)
		for place := range 4 {
			switch at := len(phrase) - 4 + place; {
			case at < 0:
				for c := range p.endings {
					p.endings[c][place] |= bit
				}
			case ignoreCase && IsLetter(phrase[at]):
				p.endings[phrase[at]^0x20][place] |= bit
				fallthrough
			default:
				p.endings[phrase[at]][place] |= bit
			}
		}
	}
	return p
}

// All yields each phrase in s by its place in the list, with where it ends, from left to right.
func (p *Phrases) All(s string) iter.Seq2[int, int] {
	return func(yield func(n, end int) bool) {
		for end, maybe := p.next(s, 0); maybe != 0; end, maybe = p.next(s, end) {
			for ; maybe != 0; maybe &= maybe - 1 {
				for n := bits.TrailingZeros64(maybe); n < len(p.list); n += 64 {
					if p.ends(s[:end], p.list[n]) && !yield(n, end) {
						return
					}
				}
			}
		}
	}
}

// next returns the first place beyond after at which some phrases may end, and their bits.
func (p *Phrases) next(s string, after int) (end int, maybe uint64) {
	one, two, three := ^uint64(0), ^uint64(0), ^uint64(0)
	for i := max(after-3, 0); i < len(s); i++ {
		places := &p.endings[s[i]]
		one, two, three, maybe = places[0], one&places[1], two&places[2], three&places[3]
		if maybe != 0 && i >= after {
			return i + 1, maybe
		}
	}
	return len(s), 0
}

func (p *Phrases) ends(s, phrase string) bool {
	if p.ignoreCase {
		return hasSuffixFold(s, phrase)
	}
	return strings.HasSuffix(s, phrase)
}

// In reports whether s holds one of the phrases.
func (p *Phrases) In(s string) bool {
	for range p.All(s) {
		return true
	}
	return false
}
