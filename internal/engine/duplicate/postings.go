package duplicate

import (
	"math"
	"slices"
)

// postings lists the items that have each term. Terms share a fixed number of lists, so the vocabulary cannot grow without bound.
type postings map[uint32][]posting

// posting is an item's slot, and below it 8 bits of the term's weight there.
type posting uint32

const (
	postingLists = 1 << 18
	// longestPostings bounds a search and an edit, however many items are alike. A term that more items have finds only the latest.
	longestPostings = 512
)

func (p posting) slot() int32     { return int32(p >> 8) }
func (p posting) weight() float32 { return float32(p & 0xFF) }

func listOf(t term) uint32 { return t.key() >> kindBits % postingLists }

// add posts a term whose weight is from 0 to 1.
func (ps postings) add(t term, slot int32, weight float32, byAge func(a, b posting) int) {
	list := ps[listOf(t)]
	// The oldest quarter go at once, so that a common term does not shift its list for every item.
	if len(list) == longestPostings {
		slices.SortFunc(list, byAge)
		list = slices.Delete(list, 0, longestPostings/4)
	}
	ps[listOf(t)] = append(list, posting(slot)<<8|posting(min(1+weight*0xFF, 0xFF)))
}

func (ps postings) remove(t term, slot int32) {
	list := ps[listOf(t)]
	switch i := slices.IndexFunc(list, func(p posting) bool { return p.slot() == slot }); {
	case i < 0:
	case len(list) == 1:
		delete(ps, listOf(t))
	default:
		ps[listOf(t)] = slices.Delete(list, i, i+1)
	}
}

// holders counts the items that have each term, in all and in each project. Terms share its cells, and a full cell stays full.
type holders [1 << 21]uint16

func (h *holders) cell(t term, salt uint32) *uint16 { return &h[mix(t.key(), salt)%uint32(len(h))] }

// count adds change, which is 1 or -1, for an item of p.
func (h *holders) count(terms []term, p *project, change int) {
	for _, t := range terms {
		for _, cell := range [...]*uint16{h.cell(t, 0), h.cell(t, p.salt)} {
			if *cell < math.MaxUint16 {
				*cell = uint16(int(*cell) + change)
			}
		}
	}
}

// logs holds the natural logarithm of one more than each small count.
var logs = func() (table [1024]float32) {
	for i := range table {
		table[i] = float32(math.Log1p(float64(i)))
	}
	return table
}()

func log1p(n int) float32 {
	if n < len(logs) {
		return logs[n]
	}
	return float32(math.Log1p(float64(n)))
}

const leastRarity = 0.05

// rarities gives each term's inverse document frequency, as one project sees it.
type rarities struct {
	holders *holders
	salt    uint32
	// all and own are the logarithms of the number of items, and of the project's.
	all, own float32
}

func (x *Index) raritiesIn(p *project) rarities {
	// The unseen items keep a word that the first few items share from counting for nothing.
	const unseen = 20
	return rarities{x.holders, p.salt, log1p(len(x.slots) + unseen), log1p(len(p.moments) + unseen)}
}

// touch reads the terms' counts, so that the processor fetches them together. Its result only keeps the compiler from dropping the reads.
//
//go:noinline
func (r rarities) touch(terms []term) (sum uint16) {
	for _, t := range terms {
		sum += *r.holders.cell(t, 0) + *r.holders.cell(t, r.salt)
	}
	return sum
}

// of is low for a term that is common anywhere, or in the project. The two items that are being compared don't make it common there.
func (r rarities) of(t term) float32 {
	const genericShare = 0.5
	rarity := r.all - log1p(int(*r.holders.cell(t, 0)))
	if own := int(*r.holders.cell(t, r.salt)); own > 2 {
		rarity = min(rarity, r.own-log1p(own-2))
	}
	if t.kind() == generic {
		rarity *= genericShare
	}
	return max(rarity, leastRarity)
}
