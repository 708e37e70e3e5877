// Package code indexes what a repository's files hold, and ranks them by how likely an item is to need them changed.
//
// It does no I/O. An Index keeps paths, defined names and hashes of words, but none of the text.
package code

import (
	"encoding/binary"
	"iter"
	"strings"
)

// Index is the contents of a repository. It never changes, and is safe for concurrent use.
type Index struct {
	files []file
	// passages are in the order of their files and lines.
	passages []passage
	symbols  []symbol
	// termRows has a row for each key, in order: the key, and where its postings end.
	termRows []byte
	postings []byte

	derived
}

type file struct {
	path          string
	kind          kind
	commentLength int32

	// The rest is derived. The file's passages are those from first up to end.
	first, end int32
	length     int32
	// module is the path in parts, without its extension or a last part such as "index".
	module    []string
	nameTerms []uint32
	// users counts the other files that use a name which this one defines.
	users, testUsers int32
	functions        int32
	// Its compounds are those from firstCompound up to endCompound.
	firstCompound, endCompound int32
}

// passage is a definition, a piece of a long one, or the lines between two. Its length is in terms.
type passage struct{ file, symbol, line, length int32 }

const noSymbol = -1

type symbol struct {
	name, owner string
	line        int32
	role        role
}

func (s *symbol) fullName() string { return strings.TrimPrefix(s.owner+"."+s.name, ".") }

// About how many bytes each takes in memory, without its strings.
const fileBytes, passageBytes, symbolBytes = 400, 20, 48

// counts packs how often a passage has a term in its code, comments and strings. Each count stops at its mask.
type counts uint8

const (
	codeCount    counts = 0x0f
	commentCount counts = 0x30
	stringCount  counts = 0xc0
)

func (c counts) plusOne(mask counts) counts {
	if c&mask == mask {
		return c
	}
	return c + mask&-mask
}

func (c counts) code() int32    { return int32(c & codeCount) }
func (c counts) comment() int32 { return int32(c & commentCount >> 4) }
func (c counts) quoted() int32  { return int32(c >> 6) }

// Files is the number of files that were indexed.
func (x *Index) Files() int { return len(x.files) }

// Size is about how many bytes of memory the Index holds.
func (x *Index) Size() int {
	size := len(x.postings) + len(x.termRows)*3/2 + 8*len(x.uses) + x.compounds.bytes() + passageBytes*len(x.passages)
	for _, f := range x.files {
		size += fileBytes + len(f.path)
	}
	for _, s := range x.symbols {
		size += symbolBytes + len(s.name)
	}
	return size
}

// list is the postings of a term, or nil.
func (x *Index) list(f field, term uint32) postings { return x.listAt(int(x.byKey.Row(f.key(term)))) }

func (x *Index) listAt(row int) postings {
	if row < 0 {
		return nil
	}
	return x.postings[x.postingsFrom(row):x.postingsFrom(row+termBytes)]
}

// termBytes is the length of a row of termRows.
const termBytes = 8

// postingsFrom is where a row's postings start, which is where those of the row before it end.
func (x *Index) postingsFrom(row int) int {
	if row == 0 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(x.termRows[row-4:]))
}

// postings is a postingList's data.
type postings []byte

// all yields each passage that holds the term, in order.
func (p postings) all() iter.Seq2[int32, counts] {
	return func(yield func(int32, counts) bool) {
		id := int32(-1)
		for i := 0; i < len(p); i += 2 {
			if p[i] < 0x80 {
				id += int32(p[i])
			} else {
				step, size := binary.Uvarint(p[i:])
				id, i = id+int32(step), i+size-1
			}
			if !yield(id, counts(p[i+1])) {
				return
			}
		}
	}
}
