package classify

import (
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
	hashes []uint32
	cue    *cue
}

// lexicon is type.yaml, indexed by each phrase's first token.
type lexicon struct {
	phrases map[uint32][]phrase
	tags    map[uint32]bool
	english map[uint32]bool
	foreign map[uint32]bool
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
	words := &lexicon{map[uint32][]phrase{}, wordSet(file.Tags), wordSet(file.English), wordSet(file.Foreign)}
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
			words.phrases[hashes[0]] = append(words.phrases[hashes[0]], phrase{hashes, c})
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

func wordSet(words []string) map[uint32]bool {
	set := map[uint32]bool{}
	for _, hash := range hashesOf(strings.Join(words, " ")) {
		set[hash] = true
	}
	return set
}

// match calls found with each phrase in tokens.
func (l *lexicon) match(tokens []text.Token, found func(c *cue, at, length int)) {
	for at, token := range tokens {
		for _, p := range l.phrases[token.Hash] {
			end := min(at+len(p.hashes), len(tokens))
			if slices.EqualFunc(p.hashes, tokens[at:end], func(hash uint32, t text.Token) bool { return hash == t.Hash }) {
				found(p.cue, at, len(p.hashes))
			}
		}
	}
}
