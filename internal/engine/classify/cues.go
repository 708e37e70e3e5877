package classify

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/internal/wire"
)

const rulesFile = "type.yaml"

// cue is a named list of phrases that point to a type. The model learns a
// weight for the cue and one for its type, so a phrase or a whole cue that
// training never saw still counts.
type cue struct {
	name     string
	key      uint32
	class    int
	decisive bool
}

type phrase struct {
	// second repeats hashes[1], if there is one. Few phrases match that far.
	second uint32
	hashes []uint32
	cue    *cue
}

// entry is what type.yaml says of one word.
type entry struct {
	// phrases are those that start with it.
	phrases                     []phrase
	isTag, isEnglish, isForeign bool
}

// lexicon is type.yaml, by the hash of a token.
type lexicon struct{ text.Table[entry] }

var unlisted entry

func (l *lexicon) entry(token text.Token) *entry { return cmp.Or(l.Get(uint64(token.Hash)), &unlisted) }

func (l *lexicon) editAll(words []string, change func(*entry)) {
	for _, hash := range hashesOf(strings.Join(words, " ")) {
		change(l.Put(uint64(hash)))
	}
}

func loadLexicon(rules fs.FS) (*lexicon, error) {
	data, err := fs.ReadFile(rules, rulesFile)
	if err != nil {
		return nil, err
	}
	var file struct {
		Name             string
		Cues             map[string][]string
		Decisive, Tags   []string
		English, Foreign []string
	}
	if err := yamldoc.Decode(rulesFile, data, &file); err != nil {
		return nil, err
	}
	if len(file.Cues) == 0 {
		return nil, fmt.Errorf("%s has no cues; start from a copy of the one that ships", rulesFile)
	}
	words := &lexicon{}
	words.editAll(file.Tags, func(e *entry) { e.isTag = true })
	words.editAll(file.English, func(e *entry) { e.isEnglish = true })
	words.editAll(file.Foreign, func(e *entry) { e.isForeign = true })
	for _, name := range slices.Sorted(maps.Keys(file.Cues)) {
		prefix, _, _ := strings.Cut(name, ".")
		kind, ok := wire.ParseType(prefix)
		if !ok {
			return nil, fmt.Errorf("%s: the cue %q must start with a type, as security.attack does", rulesFile, name)
		}
		c := &cue{name, linear.Name(strings.ToLower(name)), Class(kind), slices.Contains(file.Decisive, name)}
		for _, written := range file.Cues[name] {
			hashes := hashesOf(written)
			if len(hashes) == 0 {
				return nil, fmt.Errorf("%s: the cue %q has an empty phrase", rulesFile, name)
			}
			e := words.Put(uint64(hashes[0]))
			e.phrases = append(e.phrases, phrase{hashes[min(1, len(hashes)-1)], hashes, c})
		}
	}
	for _, name := range file.Decisive {
		if file.Cues[name] == nil {
			return nil, fmt.Errorf("%s: decisive names %q, which is not a cue", rulesFile, name)
		}
	}
	return words, nil
}

func hashesOf(written string) []uint32 {
	var hashes []uint32
	for _, token := range text.AppendTokens(nil, written, len(written)) {
		hashes = append(hashes, token.Hash)
	}
	return hashes
}

// lookUp returns each token's entry, in the memory of entries.
func (l *lexicon) lookUp(entries []*entry, tokens []text.Token) []*entry {
	entries = entries[:0]
	for _, token := range tokens {
		entries = append(entries, l.entry(token))
	}
	return entries
}

// match calls found with each phrase in tokens, given their entries.
func match(tokens []text.Token, entries []*entry, found func(c *cue, at, length int)) {
	for at := range tokens {
		for _, p := range entries[at].phrases {
			end := at + len(p.hashes)
			if end > len(tokens) || p.second != tokens[min(at+1, end-1)].Hash {
				continue
			}
			if slices.EqualFunc(p.hashes, tokens[at:end], func(hash uint32, t text.Token) bool { return hash == t.Hash }) {
				found(p.cue, at, len(p.hashes))
			}
		}
	}
}
