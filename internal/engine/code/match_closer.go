package code

import (
	"slices"

	"intake/internal/text"
)

// What follows costs too much to do for every file, so it is done for the candidates.

// compounds are the names of several words that ranked files define. Their words are numbered, so that matching them needs no search.
type compounds struct {
	names []compound
	words []int32
	// numbers are by term, and start at 1.
	numbers text.Table[int32]
	count   int32
}

// compound is a name that a passage defines. Its words are those from first up to end.
type compound struct{ passage, first, end int32 }

func (c *compounds) add(f *file, passage int32, terms []uint32) {
	first := int32(len(c.words))
	for _, term := range terms {
		number := c.numbers.Put(uint64(term))
		if *number == 0 {
			c.count++
			*number = c.count
		}
		c.words = append(c.words, *number)
	}
	if f.endCompound == 0 {
		f.firstCompound = int32(len(c.names))
	}
	c.names = append(c.names, compound{passage, first, int32(len(c.words))})
	f.endCompound = int32(len(c.names))
}

// sort orders each file's names by their length, so that the processor foresees where each ends.
func (c *compounds) sort(files []file) {
	for _, f := range files {
		slices.SortStableFunc(c.names[f.firstCompound:f.endCompound], func(a, b compound) int { return int(a.end - a.first - (b.end - b.first)) })
	}
}

func (c *compounds) bytes() int { return 12*len(c.names) + 4*len(c.words) + 48*int(c.count) }

// saidWord is what a word of a compound weighs in the title and in the whole item, and 1 for each of them that has it.
type saidWord struct{ title, all, inTitle, inAll float32 }

// weighWords must be called before matchSymbols.
func (s *search) weighWords() {
	for i := range s.terms {
		t := &s.terms[i]
		if number := s.compounds.numbers.Get(uint64(t.term)); number != nil {
			titled := flag(t.said[inTitle] > 0)
			s.saidWords[*number] = saidWord{titled * t.rarity, t.rarity * min(t.weight.all, 1), titled, 1}
		}
	}
}

// matchSymbols finds the defined name of several words that the item says most of, in any order. A word that is missing costs much.
func (s *search) matchSymbols(id int32) {
	var mostTitle, mostAll float32
	for _, name := range s.compounds.names[s.files[id].firstCompound:s.files[id].endCompound] {
		var sum saidWord
		each := 1 / float32(name.end-name.first)
		for _, number := range s.compounds.words[name.first:name.end] {
			said := &s.saidWords[number]
			sum = saidWord{sum.title + said.title, sum.all + said.all, sum.inTitle + said.inTitle*each, sum.inAll + said.inAll*each}
		}
		title, all := sum.title/s.rarest*sum.inTitle*sum.inTitle, sum.all/s.rarest*sum.inAll*sum.inAll
		if (title > mostTitle || all > mostAll) && s.matches.all[name.passage] > 0 {
			mostTitle, mostAll = max(mostTitle, title), max(mostAll, all)
		}
	}
	s.of[id][symbolSaidTitle], s.of[id][symbolSaid] = mostTitle, mostAll
}

// matchFileName finds how much of a file's name the item says.
func (s *search) matchFileName(id int32) {
	name, of := nameOf(s.files[id].path), &s.of[id]
	t, rare := s.term(wholeTerm(name)), float32(1)
	if t == nil {
		return
	}
	if t.rarity > 0 {
		rare = t.rarity / s.rarest
	}
	rare /= sqrt(float32(len(s.byModule[name])))
	of[fileSaidTitle], of[fileSaid] = rare*t.weight.title, rare*min(t.weight.all, 2)/2
}
