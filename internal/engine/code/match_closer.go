package code

// What follows costs too much to do for every file, so it is done for the candidates.

// matchSymbols finds the defined name of several words that the item says most of, in any order.
func (s *search) matchSymbols(id int32) {
	f, of := &s.files[id], &s.of[id]
	for p := f.first; p < f.end; p++ {
		if s.matches[p].all <= 0 {
			continue
		}
		if symbol := s.definedAt(p); symbol != nil && symbol.parts != nil {
			title, all := s.saidOf(symbol.parts)
			of[symbolSaidTitle], of[symbolSaid] = max(of[symbolSaidTitle], title), max(of[symbolSaid], all)
		}
	}
}

// saidOf weighs the terms that the title has, and those that the item has. One that is missing costs much.
func (s *search) saidOf(terms []uint32) (title, all float32) {
	var titleShare, allShare float32
	each := 1 / float32(len(terms))
	for _, term := range terms {
		t := s.term(term)
		if t == nil {
			continue
		}
		all, allShare = all+t.rarity*min(t.weight.all, 1), allShare+each
		if t.said[inTitle] > 0 {
			title, titleShare = title+t.rarity, titleShare+each
		}
	}
	return title / s.rarest * titleShare * titleShare, all / s.rarest * allShare * allShare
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
