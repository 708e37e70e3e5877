package draft

import (
	"path"
	"strings"

	"intake/internal/text"
)

// identify looks a line's tokens up, and corrects what their spelling alone suggested.
func (l *lexicon) identify(s string, toks []token) {
	for i := range toks {
		t := &toks[i]
		word := s[t.start:t.end]
		t.word = l.word(word)
		if t.after == stop && l.isIn(t.word, abbreviations) {
			t.after = space
		}
		if n := strings.IndexByte(word, '/'); n >= 0 && t.shape == plainShape && l.holds(sourceFolders, word[:n]) {
			t.shape = nameShape
		}
		if t.shape != nameShape && t.shape != endpointShape {
			continue
		}
		name := strings.Trim(word, "`")
		root, _, _ := strings.Cut(strings.TrimPrefix(name, "/"), "/")
		switch {
		case l.isIn(t.word, products):
			t.shape = plainShape
		case l.isFile(name):
			t.shape = fileShape
		// Slashes also stress a word, as in "/too/ slow".
		case l.runsOn(word), t.shape == endpointShape && l.holds(adverbs, strings.Trim(name, "/")):
			t.shape = plainShape
		case t.shape == endpointShape && (l.holds(systemFolders, root) || strings.HasPrefix(name, "/Users/")):
			t.shape = nameShape
		}
	}
}

// runsOn spots words whose full stop lacks its space, such as "now.but". Promise.all has an owner with a capital.
func (l *lexicon) runsOn(word string) bool {
	before, after := strings.TrimSuffix(word, path.Ext(word)), strings.TrimPrefix(path.Ext(word), ".")
	return l.holds(abbreviations, before) || l.holds(sentenceEnds, before) || l.holds(sentenceStarts, after) && text.IsLower(word[0])
}

func (l *lexicon) isFile(name string) bool {
	name, _, _ = strings.Cut(name, ":")
	dot := strings.LastIndexByte(name, '.')
	if dot < 1 || strings.ContainsAny(name, ` (*<="'`) || l.holds(products, name) {
		return false
	}
	extension := name[dot+1:]
	return l.holds(extensions, extension) && !text.IsUpper(extension[0])
}

// scan finds the hits of s, in order of where they start. It keeps them at the end of hits, which it returns.
func (l *lexicon) scan(s *sentence, hits []hit) []hit {
	first := len(hits)
	found := func(ids []list, from, to int) {
		for _, id := range ids {
			hits = append(hits, hit{id, int16(from), int16(to)})
			s.seen[uint32(id)/64%seenWords] |= 1 << (uint32(id) % 64)
		}
	}
	for i := range s.toks {
		t := &s.toks[i]
		t.hit = int32(len(hits) - first)
		if t.shape >= numberShape && t.shape <= linkShape {
			found(l.shapes[t.shape-numberShape], i, i+1)
		} else if t.upper && i > 0 && t.end-t.start > 1 && s.toks[i-1].after < colon {
			found(l.shapes[aProper-aNumber], i, i+1)
		}
		if t.shape == numberShape && t.after != glued && strings.Contains(s.text[t.start:t.end], ".") {
			found([]list{aDecimal}, i, i+1)
		}
		for at, j := t.word, i+1; at != nil; j++ {
			found(l.sets[at.set].lists, i, j)
			if j == len(s.toks) || s.toks[j-1].after >= comma || s.toks[j].word == nil || at.followers&s.toks[j].word.bit() == 0 {
				break
			}
			at = l.nodes.Get(at.edge(s.toks[j].word))
		}
	}
	s.hits = hits[first:]
	return hits
}
