package draft

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/text"
)

// list is a set of phrases from the rules.
type list int32

// listNames holds the lists that the code refers to; a list's value is its index.
var listNames []string

func named(name string) list {
	listNames = append(listNames, name)
	return list(len(listNames) - 1)
}

// These lists hold no phrases: a token is in them by its shape.
var (
	aNumber    = named("number")
	aVersion   = named("version")
	aName      = named("name")
	aFile      = named("file")
	anEndpoint = named("endpoint")
	aLink      = named("link")
	aProper    = named("proper")
	aDecimal   = named("decimal")
)

var (
	extensions     = named("extension")
	systemFolders  = named("system-folder")
	sourceFolders  = named("source-folder")
	products       = named("product")
	abbreviations  = named("abbreviation")
	sentenceEnds   = named("sentence-end")
	sentenceStarts = named("sentence-start")
)

// lexicon finds every phrase of every list in one pass over a sentence. It is a trie of words.
type lexicon struct {
	lists map[string]list
	count list
	// words has each word's node by its wordKey, and next the node that a word leads to from another.
	words map[uint64]int32
	next  map[[2]int32]int32
	nodes []node
	// within maps a list to those that include it.
	within map[list][]list
	// shapes holds the lists that each shape of token is in, from aNumber on.
	shapes [][]list
}

type node struct {
	lists []list // those with a phrase that ends here
	more  bool
	// telltale is what a sieve knows that phrase by.
	telltale uint32
}

// hit is a phrase of a list, at tokens from up to to.
type hit struct {
	list     list
	from, to int16
}

func newLexicon() *lexicon {
	l := &lexicon{
		lists: make(map[string]list, 1600), within: map[list][]list{}, count: list(len(listNames)),
		words: make(map[uint64]int32, 5500), next: make(map[[2]int32]int32, 10000), nodes: make([]node, 1, 15000),
	}
	for id, name := range listNames {
		l.lists[name] = list(id)
	}
	return l
}

// list finds or makes the list of that name; an empty name makes one of its own.
func (l *lexicon) list(name string) list {
	id, ok := l.lists[name]
	if !ok {
		id = l.count
		l.count++
		if name != "" {
			l.lists[name] = id
		}
	}
	return id
}

// add puts comma-separated phrases in a list. "log(|s) (in|on)" stands for
// four, and "$name" for all of another list.
func (l *lexicon) add(id list, phrases string) error {
	for entry := range strings.SplitSeq(phrases, ",") {
		entry = strings.TrimSpace(entry)
		budget := mostExpansions
		if err := l.expand(id, entry, &budget); err != nil {
			return fmt.Errorf("%q %w", entry, err)
		}
	}
	return nil
}

const mostExpansions = 1000

func (l *lexicon) expand(id list, phrase string, budget *int) error {
	shut := strings.IndexByte(phrase, ')')
	open := strings.LastIndexByte(phrase[:max(shut, 0)], '(')
	if *budget--; *budget < 0 {
		return fmt.Errorf("stands for too many phrases; split it")
	}
	if open >= 0 {
		for choice := range strings.SplitSeq(phrase[open+1:shut], "|") {
			if err := l.expand(id, phrase[:open]+choice+phrase[shut+1:], budget); err != nil {
				return err
			}
		}
		return nil
	}
	name, includes := strings.CutPrefix(phrase, "$")
	var inner list
	var known bool
	if includes {
		inner, known = l.lists[name]
	}
	switch {
	case shut >= 0 || strings.IndexByte(phrase, '(') >= 0 || strings.IndexByte(phrase, '|') >= 0:
		return fmt.Errorf("has unbalanced brackets; write choices as (a|b)")
	case includes && !known:
		return fmt.Errorf("names no list of words")
	case includes:
		l.within[inner] = append(l.within[inner], id)
	default:
		l.insert(id, phrase)
	}
	return nil
}

// seal puts each phrase in the lists that include its own. Nothing is added after it.
func (l *lexicon) seal() {
	widen := func(lists []list) []list {
		for i := 0; i < len(lists); i++ {
			for _, outer := range l.within[lists[i]] {
				if !slices.Contains(lists, outer) {
					lists = append(lists, outer)
				}
			}
		}
		return lists
	}
	for i := range l.nodes {
		l.nodes[i].lists = widen(l.nodes[i].lists)
	}
	for id := aNumber; id <= aProper; id++ {
		l.shapes = append(l.shapes, widen([]list{id}))
	}
}

func (l *lexicon) insert(id list, phrase string) {
	at := int32(0)
	var buffer [8]token
	tokens := appendTokens(buffer[:0], phrase)
	for _, t := range tokens {
		key := wordKey(phrase[t.start:t.end])
		word := l.words[key]
		if word == 0 {
			word = l.grow()
			l.words[key] = word
		}
		if at == 0 {
			at = word
			continue
		}
		edge := [2]int32{at, word}
		l.nodes[at].more = true
		if at = l.next[edge]; at == 0 {
			at = l.grow()
			l.next[edge] = at
		}
	}
	if n := &l.nodes[at]; at != 0 && !slices.Contains(n.lists, id) {
		n.lists, n.telltale = append(n.lists, id), telltale(phrase, tokens)
	}
}

func (l *lexicon) grow() int32 {
	l.nodes = append(l.nodes, node{})
	return int32(len(l.nodes) - 1)
}

// wordKey is the 64-bit FNV-1a hash of a word in lower case, with "n't" as "nt".
func wordKey(word string) uint64 {
	key := uint64(14695981039346656037)
	for i, r := range word {
		switch {
		case r >= 'a' && r <= 'z':
		case r != '\'' && r != '’':
			r = unicode.ToLower(r)
		case strings.EqualFold(word[i+utf8.RuneLen(r):], "t"):
			continue
		default:
			r = '\''
		}
		key = (key ^ uint64(r)) * 1099511628211
	}
	return key
}

func (l *lexicon) word(s string) int32 { return l.words[wordKey(s)] }

// holds reports whether a single word is in a list.
func (l *lexicon) holds(id list, word string) bool {
	return slices.Contains(l.nodes[l.word(word)].lists, id)
}

// identify looks a line's tokens up, and corrects what their spelling alone suggested.
func (l *lexicon) identify(s string, toks []token) {
	for i := range toks {
		t := &toks[i]
		word := s[t.start:t.end]
		t.word = l.word(word)
		if t.after == stop && slices.Contains(l.nodes[t.word].lists, abbreviations) {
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
		case slices.Contains(l.nodes[t.word].lists, products):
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
		for at, j := t.word, i+1; at != 0; j++ {
			n := &l.nodes[at]
			found(n.lists, i, j)
			if !n.more || j == len(s.toks) || s.toks[j-1].after >= comma || s.toks[j].word == 0 {
				break
			}
			at = l.next[[2]int32{at, s.toks[j].word}]
		}
	}
	s.hits = hits[first:]
	return hits
}
