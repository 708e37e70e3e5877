package draft

import (
	"fmt"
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
	// nodes has each word by its wordKey, and each longer phrase by its edge.
	nodes  text.Table[node]
	lastID uint32
	sets   []listSet
	// within maps a list to those that include it.
	within map[list][]list
	// shapes holds the lists that each shape of token is in, from aNumber on.
	shapes [][]list
}

// node is a word, or the start of a phrase.
type node struct {
	id uint32
	// set is the place in sets of the lists with a phrase that ends here, and telltale what a sieve knows that phrase by.
	set, telltale uint32
	// followers has the bit of each word that carries on a phrase from here.
	followers uint32
}

func (n *node) bit() uint32 { return 1 << (n.id % 32) }

// edge is the key of the node that a word leads to.
func (n *node) edge(word *node) uint64 { return uint64(n.id)<<32 | uint64(word.id) }

// listSet is some lists, for all the phrases that are in just those.
type listSet struct {
	lists []list
	// grown is the latest set that was made by adding a list to this one.
	grown uint32
}

// hit is a phrase of a list, at tokens from up to to.
type hit struct {
	list     list
	from, to int16
}

func newLexicon() *lexicon {
	l := &lexicon{
		lists: make(map[string]list, 1600), within: map[list][]list{}, count: list(len(listNames)),
		sets: make([]listSet, 1, 8000),
	}
	l.nodes.Grow(18000)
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
	for i := range l.sets {
		l.sets[i].lists = widen(l.sets[i].lists)
	}
	for id := aNumber; id <= aProper; id++ {
		l.shapes = append(l.shapes, widen([]list{id}))
	}
}

func (l *lexicon) insert(id list, phrase string) {
	var buffer [8]token
	tokens := appendTokens(buffer[:0], phrase)
	if len(tokens) == 0 {
		return
	}
	key := wordKey(phrase[tokens[0].start:tokens[0].end])
	for _, t := range tokens[1:] {
		word := *l.put(wordKey(phrase[t.start:t.end]))
		at := l.put(key)
		at.followers |= word.bit()
		key = at.edge(&word)
	}
	if n := l.put(key); !l.isIn(n, id) {
		n.set, n.telltale = l.setWith(n.set, id), telltale(phrase, tokens)
	}
}

// put finds or makes a node. The next one may move it.
func (l *lexicon) put(key uint64) *node {
	n := l.nodes.Put(key)
	if n.id == 0 {
		l.lastID++
		n.id = l.lastID
	}
	return n
}

// setWith is a set with one more list. Lists are filled one by one, so the latest such set is mostly the one.
func (l *lexicon) setWith(set uint32, id list) uint32 {
	if grown := l.sets[l.sets[set].grown].lists; len(grown) == 0 || grown[len(grown)-1] != id {
		l.sets[set].grown = uint32(len(l.sets))
		l.sets = append(l.sets, listSet{lists: append(slices.Clip(l.sets[set].lists), id)})
	}
	return l.sets[set].grown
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

func (l *lexicon) word(s string) *node { return l.nodes.Get(wordKey(s)) }

func (l *lexicon) isIn(n *node, id list) bool {
	return n != nil && slices.Contains(l.sets[n.set].lists, id)
}

// holds reports whether a single word is in a list.
func (l *lexicon) holds(id list, word string) bool { return l.isIn(l.word(word), id) }
