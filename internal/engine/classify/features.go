package classify

import (
	"math/bits"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// Fields keep a word in one part of the text apart from the same word in another.
// Stored models depend on these numbers.
const (
	fieldTag = iota + 1
	fieldHead
	fieldLetters
	fieldProse
	fieldOpening
	fieldForm
	fieldCode
	fieldStem
	fieldHeadCue
	fieldCue
	fieldFormCue
	fieldRepeatedCue
	fieldShape
	fieldEdge
	fieldOutline
	fieldVerbatim
	fieldVerbatimStart
	fieldVerbatimOpening
	fieldLine
	fieldDecisive
)

// A feature's origin is a token of prose, or from firstNote up an entry of notes.
const (
	noOrigin  = -1
	verbatim  = -2 // somewhere in the body as it stands
	firstNote = 1 << 16
	tagNote   = firstNote
)

// note is the origin of features that do not come from one word of prose.
type note struct {
	what   string
	tokens []text.Token
}

func (r *reading) note(what string, tokens []text.Token) int {
	r.notes = append(r.notes, note{what, tokens})
	return firstNote + len(r.notes) - 1
}

// extract turns the reading into features. The groups' weights were chosen by cross-validation over projects.
func (r *reading) extract(words *lexicon) {
	f := &r.features
	f.Reset()
	r.notes = r.notes[:0]
	head := r.prose[:r.head]

	origin := r.note("title tag", r.tags)
	for _, tag := range r.tags {
		if tag.Kind == text.Word {
			f.Add(linear.Key(fieldTag, tag.Hash), origin)
		}
	}
	f.EndGroup(0.25)

	f.AddWords(fieldHead, head, 0)
	f.EndGroup(0.9)
	f.AddLetters(fieldLetters, head, 0, 4, 5)
	f.EndGroup(0.8)
	f.AddWords(fieldProse, r.prose[:min(len(r.prose), pairTokens)], 0)
	f.EndGroup(1.3)
	// The same opening means one thing under a title and another in a message.
	f.AddWords(linear.Key(fieldOpening, r.style()), r.prose[:min(len(r.prose), r.head+openingTokens)], 0)
	f.EndGroup(0.9)
	for i, token := range r.prose {
		if token.Kind == text.Word {
			f.Add(linear.Key(fieldStem, stem(token)), i)
		}
	}
	f.EndGroup(0.9)
	addPairs(f, fieldForm, r.form, r.note("its headings", nil))
	f.EndGroup(0.5)
	addPairs(f, fieldCode, r.code, r.note("its code or output", nil))
	f.EndGroup(0.3)

	r.addOutline()
	f.EndGroup(0.3)
	r.addCues(words)
	r.addShape()
	f.EndFlags(0.14)
}

// style tells an issue from a message.
func (r *reading) style() uint32 {
	if r.titled {
		return 1
	}
	return 2
}

// addFlag adds a feature that counts for every text, and again for texts of this style.
func (r *reading) addFlag(field, key uint32, origin int) {
	key = linear.Key(field, key)
	r.features.Add(key, origin)
	r.features.Add(linear.Key(key, r.style()), origin)
}

// stem hashes a word's first letters, which joins "optimize" and "optimisation".
func stem(token text.Token) uint32 {
	var hash uint32
	for i := range min(len(token.Text), 5) {
		hash = hash*131 + uint32(token.Text[i]|0x20)
	}
	return hash
}

// addPairs adds each token and each pair of neighbours, all with one origin.
func addPairs(f *linear.Features, field uint32, tokens []text.Token, origin int) {
	var previous uint32
	for _, token := range tokens {
		key := linear.Key(field, token.Hash)
		f.Add(key, origin)
		f.Add(linear.Key(previous, key), origin)
		previous = key
	}
}

const layout = "the layout of its first lines"

// addOutline adds the opening's run of word shapes and marks, which tells a log from a sentence in any vocabulary.
func (r *reading) addOutline() {
	origin := r.note(layout, nil)
	var run uint32
	for _, token := range r.prose[:min(len(r.prose), 60)] {
		outline := token.Hash
		if token.Kind == text.Word {
			outline = 'a'
			for i := 1; i < len(token.Text); i++ {
				if c := token.Text[i]; 'A' <= c && c <= 'Z' {
					outline = 'A' + uint32(token.Text[1]>>5&1)
				}
			}
		}
		run = run<<8 | outline&0xff
		r.features.Add(linear.Key(fieldOutline, run&0xffffff), origin)
	}
}

// addCues adds two groups: every cue by where it stands, then the types of the decisive ones near the start.
func (r *reading) addCues(words *lexicon) {
	var counts, decisive [NumTypes]int
	add := func(field uint32, c *cue, origin int) {
		r.addFlag(field, c.key, origin)
		r.features.Add(linear.Key(field, uint32(c.class)), origin)
	}
	words.match(r.prose, func(c *cue, at, length int) {
		origin := r.note(c.name, r.prose[at:at+length])
		add(fieldCue, c, origin)
		if at < r.head {
			add(fieldHeadCue, c, origin)
		}
		if c.decisive && at < decisiveTokens && decisive[c.class] == 0 {
			decisive[c.class] = origin
		}
		if counts[c.class]++; counts[c.class] > 1 {
			r.addFlag(fieldRepeatedCue, uint32(c.class+NumTypes*min(counts[c.class], 4)), origin)
		}
	})
	r.cued = counts != [NumTypes]int{}
	words.match(r.tags, func(c *cue, _, _ int) {
		add(fieldCue, c, tagNote)
		add(fieldHeadCue, c, tagNote)
		add(fieldTag, c, tagNote)
	})
	words.match(r.form, func(c *cue, at, length int) { add(fieldFormCue, c, r.note(c.name, r.form[at:at+length])) })
	r.features.EndFlags(0.17)
	for class, origin := range decisive {
		if origin != 0 {
			r.features.Add(linear.Key(fieldDecisive, uint32(class)), origin)
		}
	}
	r.features.EndFlags(0.6)
}

func (r *reading) addShape() {
	flag := func(what string) { r.addFlag(fieldShape, linear.Name(what), r.note(what, nil)) }
	// Each doubling adds a flag, so near counts share most of theirs.
	count := func(what string, n int) {
		key, origin := linear.Name(what), r.note(what, nil)
		for step := range bits.Len(uint(n)) {
			r.addFlag(fieldShape, linear.Key(key, uint32(step)), origin)
		}
	}
	r.features.Add(linear.Key(fieldShape, 0), noOrigin)
	r.features.Add(linear.Key(fieldShape, r.style()), noOrigin)
	count("its length", r.shape.bytes/32)
	count("its sections", r.shape.headings)
	count("its lists", r.shape.items)
	count("its numbered lists", r.shape.numbered/2)
	count("its code blocks", min(r.shape.codeBlocks, 2))
	count("its tables", min(r.shape.tables, 2))
	if r.head > 0 {
		r.addFlag(fieldEdge, r.prose[0].Hash, 0)
		if r.prose[r.head-1].Text == "?" {
			flag("it opens with a question")
		}
		if r.prose[len(r.prose)-1].Text == "?" {
			flag("it ends with a question")
		}
	}
}
