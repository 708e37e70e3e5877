package index

import (
	"encoding/binary"
	"slices"
)

// textID numbers the texts from 1, in the order that they were added. An edit makes a new text.
type textID uint32

// postings says where each word stands in each text.
type postings struct {
	lists map[word]*list
	// isLive is indexed by textID. The words of a text that is not stay until compact.
	isLive []bool
	dead   int
}

// list holds one varint for each occurrence of a word, in order. With its low bit clear, that is the
// step to a later text, and another varint follows with the position; set, it is the step to a later position.
type list struct {
	data     []byte
	text     textID
	position uint32
}

func newPostings() *postings { return &postings{lists: map[word]*list{}, isLive: []bool{false}} }

func (l *list) add(text textID, position uint32) {
	if cap(l.data)-len(l.data) < 2*binary.MaxVarintLen32 && len(l.data) > 64 {
		// append would leave up to half of a list unused.
		l.data = append(make([]byte, 0, len(l.data)+len(l.data)/4), l.data...)
	}
	if text == l.text {
		l.data = binary.AppendUvarint(l.data, uint64(position-l.position)<<1|1)
	} else {
		l.data = binary.AppendUvarint(binary.AppendUvarint(l.data, uint64(text-l.text)<<1), uint64(position))
	}
	l.text, l.position = text, position
}

// reader walks a list.
type reader list

func (r *reader) varint() uint32 {
	if first := r.data[0]; first < 0x80 {
		r.data = r.data[1:]
		return uint32(first)
	}
	value, size := binary.Uvarint(r.data)
	r.data = r.data[size:]
	return uint32(value)
}

func (r *reader) next() bool {
	if len(r.data) == 0 {
		return false
	}
	if step := r.varint(); step&1 == 1 {
		r.position += step >> 1
	} else {
		r.text += textID(step >> 1)
		r.position = r.varint()
	}
	return true
}

// seek moves to the first occurrence at or after a position of a text.
func (r *reader) seek(text textID, position uint32) bool {
	for r.text < text || r.text == text && r.position < position {
		if !r.next() {
			return false
		}
	}
	return true
}

// add indexes the first maxWords words of a text's fields. No phrase spans two fields.
func (p *postings) add(fields ...string) textID {
	text, position := textID(len(p.isLive)), uint32(0)
	p.isLive = append(p.isLive, true)
	for gaps, field := range fields {
		for w := range wordsOf(field) {
			if position == maxWords {
				return text
			}
			l := p.lists[w]
			if l == nil {
				l = &list{}
				p.lists[w] = l
			}
			l.add(text, position+uint32(gaps))
			position++
		}
	}
	return text
}

func (p *postings) remove(text textID) {
	p.isLive[text] = false
	p.dead++
}

// isWasteful reports whether a fifth of the texts are removed ones.
func (p *postings) isWasteful() bool { return p.dead*5 > len(p.isLive) }

// compact drops the words of removed texts, and returns the new number of each text that is left.
func (p *postings) compact() (renumbered []textID) {
	renumbered = make([]textID, len(p.isLive))
	fresh := newPostings()
	for text, isLive := range p.isLive {
		if isLive {
			renumbered[text] = textID(len(fresh.isLive))
			fresh.isLive = append(fresh.isLive, true)
		}
	}
	for w, l := range p.lists {
		r := reader{data: l.data}
		for *l = (list{}); r.next(); {
			if text := renumbered[r.text]; text != 0 {
				l.add(text, r.position)
			}
		}
		if len(l.data) > 0 {
			fresh.lists[w] = l
		}
	}
	*p = *fresh
	return renumbered
}

// find counts, for each textID, how many of the phrases it holds.
func (p *postings) find(phrases [][]word) []uint8 {
	found := make([]uint8, len(p.isLive))
	for _, phrase := range phrases {
		p.findPhrase(phrase, found)
	}
	return found
}

// findPhrase follows the rarest word, and looks for the others beside it. It reads each list at most once.
func (p *postings) findPhrase(phrase []word, found []uint8) {
	type part struct {
		reader
		offset uint32
	}
	parts := make([]part, len(phrase))
	for i, w := range phrase {
		l := p.lists[w]
		if l == nil {
			return
		}
		parts[i] = part{reader{data: l.data}, uint32(i)}
	}
	slices.SortFunc(parts, func(a, b part) int { return len(a.data) - len(b.data) })
	rarest, others := &parts[0], parts[1:]
	for counted := textID(0); rarest.next(); {
		if rarest.text == counted || rarest.position < rarest.offset {
			continue
		}
		start, whole := rarest.position-rarest.offset, true
		for i := 0; i < len(others) && whole; i++ {
			other := &others[i]
			if !other.seek(rarest.text, start+other.offset) {
				return
			}
			whole = other.text == rarest.text && other.position == start+other.offset
		}
		if whole {
			counted = rarest.text
			found[counted]++
		}
	}
}
