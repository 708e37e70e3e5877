package code

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const noPassage = -1

// clue is the plainest thing that ties a file to the item.
type clue struct {
	kind     clueKind
	strength float32
	// text is the item's own words.
	text    string
	passage int32
}

type clueKind uint8

const (
	noClue clueKind = iota
	frameClue
	messageClue
	lineClue
	namedClue
	pathClue
	moduleClue
)

// weakClue is the strength below which a clue says less than the words that match.
const weakClue = 0.2

func (s *search) note(file int32, c clue) {
	if c.strength >= weakClue && c.strength > s.clues[file].strength {
		s.clues[file] = c
	}
}

// explain says where in a file to look, and why.
func (s *search) explain(id int32) wire.Location {
	c, at := s.clues[id], wire.Location{Path: s.files[id].path}
	if !s.files[id].kind.ranked() {
		if c.kind == namedClue {
			at.Symbol = c.text
		}
		at.Why = s.why(c, s.files[id].first)
		return at
	}
	passage := c.passage
	switch {
	case c.kind == noClue || passage == noPassage:
		passage = s.bestPassage(id)
	case c.kind == namedClue && s.definedAt(passage).role == container:
		// A type is a wide place, so another passage may say more. Outside the type, its name is no reason.
		if passage = s.bestPassage(id); !s.isWithin(passage, s.definedAt(c.passage).name) {
			c = clue{}
		}
	}
	at.Why = s.why(c, passage)
	switch p := s.passages[passage]; {
	case p.symbol != noSymbol:
		at.Symbol, at.Line = s.symbols[p.symbol].fullName(), int(s.symbols[p.symbol].line)
		at.SymbolGuessed = c.kind == noClue || c.passage == noPassage
	case p.line > 1:
		at.Line = int(p.line)
	}
	return at
}

func (s *search) isWithin(passage int32, name string) bool {
	id := s.passages[passage].symbol
	return id != noSymbol && (s.symbols[id].name == name || s.symbols[id].owner == name)
}

// bestPassage favours a function, since a file's imports and a type's description match many words but are seldom at fault.
func (s *search) bestPassage(id int32) int32 {
	f, m := &s.files[id], &s.matches
	mostAll, mostSymbol := largest(m.all[f.first:f.end]), largest(m.symbol[f.first:f.end])
	top := scored{id: f.first}
	for p := f.first; p < f.end; p++ {
		score := m.all[p]/(mostAll+1e-6) + 0.3*m.symbol[p]/(mostSymbol+1e-6) + 0.5*min(m.named[p], 1) + min(m.quoted[p], 1)
		if symbol := s.passages[p].symbol; symbol == noSymbol {
			score *= 0.5
		} else if s.symbols[symbol].role != function {
			score *= 0.75
		}
		if score > top.score {
			top = scored{p, score}
		}
	}
	return top.id
}

func (s *search) why(c clue, passage int32) string {
	const longestQuote = 80
	switch c.kind {
	case frameClue:
		return "in the stack trace"
	case messageClue:
		if len(c.text) > longestQuote {
			c.text = text.Clip(c.text, longestQuote) + "…"
		}
		return `has the text "` + c.text + `"`
	case lineClue:
		return "has a line of the quoted code"
	case namedClue:
		return "defines " + c.text
	case pathClue:
		return "the text names the file"
	case moduleClue:
		return "the text names " + c.text
	}
	if said := s.tellingWords(inContent, passage); len(said) > 0 {
		return "mentions " + strings.Join(said, ", ")
	}
	if said := s.tellingWords(inName, s.files[s.passages[passage].file].first); len(said) > 0 {
		return "named for " + strings.Join(said, ", ")
	}
	return "near the code that matches"
}

// tellingWords lists the few words of the item that a passage has and that count most.
func (s *search) tellingWords(f field, passage int32) []string {
	const most = 3
	var found []scored
	for i := range s.terms {
		t := &s.terms[i]
		if weight := t.weight.all * t.rarity; weight > 0 && t.whole {
			found = append(found, scored{int32(i), weight})
		}
	}
	slices.SortStableFunc(found, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	var said []string
	var least float32
	for _, t := range found {
		word := s.terms[t.id].word
		overlaps := func(other string) bool {
			a, b := strings.ToLower(word), strings.ToLower(other)
			return strings.Contains(a, b) || strings.Contains(b, a)
		}
		if len(said) == most || t.score < least {
			break
		}
		if s.list(f, s.terms[t.id].term).has(passage) && !slices.ContainsFunc(said, overlaps) {
			said, least = append(said, word), max(least, t.score/4)
		}
	}
	return said
}

func (p postings) has(passage int32) bool {
	for id := range p.all() {
		if id >= passage {
			return id == passage
		}
	}
	return false
}
