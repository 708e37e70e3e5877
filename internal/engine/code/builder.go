package code

import (
	"encoding/binary"
	"maps"
	"path"
	"slices"
	"strings"
)

// Builder makes an Index of files that are added one at a time, in any order. It keeps none of their text.
// The zero value is ready for use, by one goroutine.
type Builder struct {
	index Index
	lists map[uint32]*postingList
	// recent saves splitting and stemming a word each time it is seen.
	recent map[string][]*postingList
	bytes  int
}

// postingList is the passages that hold a term: for each, its distance from the last, and then its counts.
type postingList struct {
	data []byte
	last int32
}

// Wants reports whether Add may index a file, so that others need not be read.
func (b *Builder) Wants(file string, size int64) bool {
	return size > 0 && size <= MaxFileBytes && kindOf(file) != leftOut
}

// Add indexes a file, whose path is slash-separated and relative to the root. It passes over
// one that is not wanted, or is binary, minified or generated.
func (b *Builder) Add(name string, content []byte) {
	k := kindOf(name)
	if !b.Wants(name, int64(len(content))) || !isWritten(content, k) {
		return
	}
	if b.lists == nil {
		b.lists, b.recent = map[uint32]*postingList{}, map[string][]*postingList{}
	}
	b.index.files = append(b.index.files, file{path: strings.Clone(name), kind: k})
	b.bytes += len(name) + fileBytes
	b.startPassage(noSymbol, 1)
	b.post(inName, termsOf(nameOf(name))...)
	b.post(inFolder, termsOf(path.Dir(name))...)
	if k == doc {
		b.addWords(string(content), codeCount)
		return
	}
	reader := fileReader{Builder: b, lexer: lexer{syntax: syntaxes[strings.ToLower(path.Ext(name))]}, whole: !k.ranked()}
	reader.readAll(string(content))
}

// Size is about how many bytes of memory the Builder holds. The Index takes less.
func (b *Builder) Size() int {
	const perList = 64
	return b.bytes + perList*len(b.lists)
}

// Build returns the Index, and empties the Builder.
func (b *Builder) Build() *Index {
	x := b.index
	x.termRows = make([]byte, 0, termBytes*len(b.lists))
	for _, key := range slices.Sorted(maps.Keys(b.lists)) {
		x.postings = append(x.postings, b.lists[key].data...)
		x.termRows = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(x.termRows, key), uint32(len(x.postings)))
	}
	*b = Builder{}
	x.derive()
	return &x
}

func (b *Builder) startPassage(symbol, line int32) {
	b.index.passages = append(b.index.passages, passage{file: int32(len(b.index.files) - 1), symbol: symbol, line: line})
	b.bytes += passageBytes
}

func (b *Builder) list(key uint32) *postingList {
	list := b.lists[key]
	if list == nil {
		list = &postingList{last: -1}
		b.lists[key] = list
	}
	return list
}

// count notes one more of a term in the current passage.
func (b *Builder) count(list *postingList, where counts) {
	if current := int32(len(b.index.passages) - 1); list.last != current {
		list.data = append(binary.AppendUvarint(list.data, uint64(current-list.last)), 0)
		list.last = current
		b.bytes += 4
	}
	last := &list.data[len(list.data)-1]
	*last = byte(counts(*last).plusOne(where))
}

func (b *Builder) post(f field, terms ...uint32) {
	for _, term := range terms {
		b.count(b.list(f.key(term)), codeCount)
	}
}

func (b *Builder) addWords(s string, where counts) {
	const mostRecent = 1 << 15
	length := int32(0)
	for _, word := range words(s) {
		lists, ok := b.recent[word]
		if !ok {
			if len(b.recent) == mostRecent {
				clear(b.recent)
			}
			var terms [8]uint32
			for _, term := range appendTerms(terms[:0], word) {
				lists = append(lists, b.list(inContent.key(term)))
			}
			b.recent[strings.Clone(word)] = lists
		}
		for _, list := range lists {
			b.count(list, where)
		}
		length += int32(len(lists))
	}
	b.index.passages[len(b.index.passages)-1].length += length
	if where == commentCount {
		b.index.files[len(b.index.files)-1].commentLength += length
	}
}

// nameOf is the last part of a file's module.
func nameOf(file string) string {
	module := moduleOf(file)
	return module[len(module)-1]
}
