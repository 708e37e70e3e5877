// Package linear is a linear classifier over hashed features: collecting the
// features, fitting the weights, storing them and calibrating the scores. It
// knows classes only by number. The same examples always give the same bytes,
// and a fitted model is safe for concurrent use.
package linear

import (
	"math/bits"
	"slices"
	"unicode"

	"intake/internal/text"
)

// Features is the set of features of one text, in groups. Within a group each
// feature is weighed by its rarity, and the group is scaled to a fixed length,
// so a long body cannot drown a title. The zero value is ready for use, and a
// Reset one collects without allocating.
type Features struct {
	keys    []uint32
	origins []int32
	groups  []group
	seen    []uint32 // open addressing over keys; 0 is a free slot
}

type group struct {
	end    int
	weight float32
	flags  bool
}

// Key joins two hashes into one; their order matters.
func Key(a, b uint32) uint32 {
	h := (uint64(a)<<32 | uint64(b)) * 0x9E3779B97F4A7C15
	h ^= h >> 32
	return uint32(h * 0xD6E8FEB86659FD93 >> 32)
}

// Name hashes a name, for use with Key.
func Name(name string) uint32 {
	var h uint32
	for i := range len(name) {
		h = Key(h, uint32(name[i]))
	}
	return h
}

// Reset empties f and keeps its memory.
func (f *Features) Reset() {
	// The next text is likely to be of this one's size, and only that much need be cleared.
	f.makeRoom()
	f.keys, f.origins, f.groups = f.keys[:0], f.origins[:0], f.groups[:0]
}

// makeRoom empties seen, and sizes it for over twice the keys.
func (f *Features) makeRoom() {
	size := max(512, 2<<bits.Len(uint(len(f.keys))))
	f.seen = slices.Grow(f.seen[:0], size)[:size]
	clear(f.seen)
}

// Clone returns a compact copy to fit or score; nothing can be added to it.
func (f *Features) Clone() *Features {
	return &Features{keys: slices.Clone(f.keys), groups: slices.Clone(f.groups)}
}

// Extend returns a copy of f that takes more groups, in fields of their own.
func (f *Features) Extend() *Features {
	origins := make([]int32, len(f.keys), len(f.keys)+1024)
	copy(origins, f.origins)
	return &Features{keys: slices.Clone(f.keys), origins: origins, groups: slices.Clone(f.groups)}
}

// Add puts a feature, made with Key, in the open group; a repeat counts once.
// Origin is the caller's note of where it came from, which Explain hands back.
func (f *Features) Add(key uint32, origin int) {
	if 2*len(f.keys) >= len(f.seen) {
		f.makeRoom()
		for _, old := range f.keys {
			f.remember(old)
		}
	}
	if key != 0 && f.remember(key) {
		f.keys, f.origins = append(f.keys, key), append(f.origins, int32(origin))
	}
}

func (f *Features) remember(key uint32) (isNew bool) {
	mask := uint32(len(f.seen) - 1)
	for slot := key & mask; ; slot = (slot + 1) & mask {
		switch f.seen[slot] {
		case key:
			return false
		case 0:
			f.seen[slot] = key
			return true
		}
	}
}

// EndGroup closes the open group and gives it the length weight.
func (f *Features) EndGroup(weight float32) {
	f.groups = append(f.groups, group{end: len(f.keys), weight: weight})
}

// EndFlags closes the open group unscaled: each of its features has the value weight.
func (f *Features) EndFlags(weight float32) {
	f.groups = append(f.groups, group{end: len(f.keys), weight: weight, flags: true})
}

// AddWords adds each token and each pair of neighbours under field, which keeps
// them apart from the same words elsewhere. Token i has the origin first+i.
func (f *Features) AddWords(field uint32, tokens []text.Token, first int) {
	previous := Key(field, 0)
	for i, token := range tokens {
		key := Key(field, token.Hash)
		f.Add(key, first+i)
		f.Add(Key(previous, token.Hash), first+i)
		previous = key
	}
}

// AddLetters adds each word's runs of shortest to longest letters, in lower
// case and with the word's edges counted as letters.
func (f *Features) AddLetters(field uint32, tokens []text.Token, first, shortest, longest int) {
	var buffer [24]uint32
	for i, token := range tokens {
		if token.Kind != text.Word {
			continue
		}
		letters := append(buffer[:0], ' ')
		for _, r := range token.Text {
			if len(letters) == len(buffer)-1 {
				break
			}
			letters = append(letters, uint32(unicode.ToLower(r)))
		}
		letters = append(letters, ' ')
		for start := range letters {
			run := uint32(0)
			for n, letter := range letters[start:min(start+longest, len(letters))] {
				if run = run*0x01000193 + letter; n+1 >= shortest {
					f.Add(Key(field, run), first+i)
				}
			}
		}
	}
}

// Doubled returns f followed by a copy of f under field.
// A model fitted on these learns what all fields share and what is each one's own.
func (f *Features) Doubled(field uint32) *Features {
	both := &Features{keys: slices.Concat(f.keys, f.keys), origins: slices.Concat(f.origins, f.origins), groups: slices.Concat(f.groups, f.groups)}
	for i, key := range f.keys {
		both.keys[len(f.keys)+i] = Key(field, key)
	}
	for i, g := range f.groups {
		both.groups[len(f.groups)+i] = group{len(f.keys) + g.end, g.weight, g.flags}
	}
	return both
}

// Flat returns a view of f in which every feature is a flag of value 1.
func (f *Features) Flat() *Features {
	return &Features{keys: f.keys, origins: f.origins, groups: []group{{len(f.keys), 1, true}}}
}
