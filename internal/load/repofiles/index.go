package repofiles

import (
	"bytes"
	"encoding/gob"
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"github.com/klauspost/compress/s2"

	"intake/internal/engine/answer"
	"intake/internal/engine/code"
	"intake/internal/engine/scope"
)

// indexHeader starts an encoded Index, and holds the version of its format.
const indexHeader = "intake index 1\n"

// Source says what an Index was made from.
type Source struct {
	Commit string
	// FilesURL is the page under which a host shows that commit's files, if one is known.
	FilesURL string
	// Public is set if anyone could read them.
	Public bool
}

// Index is what Intake keeps of a repository's contents: its code and its docs.
type Index struct {
	Source
	code *code.Index
	docs *answer.Index
	size int64

	joined atomic.Pointer[joined]
}

// joined is the last result of Join.
type joined struct{ names, whole *scope.Repo }

func newIndex(source Source, code *code.Index, docs *answer.Index) *Index {
	return &Index{Source: source, code: code, docs: docs, size: int64(code.Size() + docs.Size())}
}

// Size is about how many bytes of memory the Index takes.
func (x *Index) Size() int64 { return x.size }

func (x *Index) commit() string {
	if x == nil {
		return ""
	}
	return x.Commit
}

// Join gives a Repo with these names and the Index's contents. It leaves names as it is.
func (x *Index) Join(names *scope.Repo) *scope.Repo {
	last := x.joined.Load()
	if last == nil || last.names != names {
		last = &joined{names, names.Clone().WithCode(x.code).WithDocs(x.docs, x.FilesURL)}
		x.joined.Store(last)
	}
	return last.whole
}

// encodedIndex follows indexHeader, compressed. Each part has a version of its own.
type encodedIndex struct {
	Source     Source
	Code, Docs []byte
}

func (x *Index) encode() []byte {
	out := bytes.NewBufferString(indexHeader)
	compressed := s2.NewWriter(out, s2.WriterConcurrency(1))
	// Writes to memory do not fail.
	_ = gob.NewEncoder(compressed).Encode(encodedIndex{x.Source, x.code.Bytes(), x.docs.Encode()})
	_ = compressed.Close()
	return out.Bytes()
}

// decodeIndex refuses damaged data, by the compression's checksums, and another version.
func decodeIndex(data []byte) (*Index, error) {
	compressed, ok := bytes.CutPrefix(data, []byte(indexHeader))
	if !ok {
		return nil, errors.New("it is damaged, or from another release")
	}
	var parts encodedIndex
	if err := gob.NewDecoder(s2.NewReader(bytes.NewReader(compressed))).Decode(&parts); err != nil {
		return nil, err
	}
	codeIndex, codeErr := code.Open(parts.Code)
	docs, docsErr := answer.Decode(parts.Docs)
	if err := errors.Join(codeErr, docsErr); err != nil {
		return nil, err
	}
	return newIndex(parts.Source, codeIndex, docs), nil
}

// indexer feeds both builders, one file at a time.
type indexer struct {
	limits limits
	code   code.Builder
	docs   answer.Builder

	indexed int64
	buffer  []byte
	// site, if set, is shared with the indexes that are being built beside this one, and held is this one's part of it.
	site *site
	held int64
}

func newIndexer(limit limits) *indexer { return &indexer{limits: limit} }

func (x *indexer) wants(path string, size int64) bool {
	return size <= x.limits.file && (x.code.Wants(path, size) || x.docs.Wants(path, size))
}

// read indexes a file that is wanted.
func (x *indexer) read(path string, size int64, from io.Reader) error {
	x.buffer = slices.Grow(x.buffer[:0], int(size))[:size]
	if _, err := io.ReadFull(from, x.buffer); err != nil {
		return err
	}
	return x.add(path, x.buffer)
}

func (x *indexer) add(path string, content []byte) error {
	if x.indexed += int64(len(content)); x.indexed > x.limits.indexed {
		return tooLarge("the size of the code and docs", x.limits.indexed)
	}
	x.code.Add(path, content)
	x.docs.Add(path, content)
	if x.code.Size() > MaxMemory {
		return tooLarge("the index", MaxMemory)
	}
	if x.site != nil && !x.hold(int64(x.code.Size()+x.docs.Size())) {
		return errors.New("too many repositories were being indexed at once")
	}
	return nil
}

// hold changes this index's part of the site's memory, and reports whether all parts fit. One that is alone always does.
func (x *indexer) hold(size int64) bool {
	all := x.site.used.Add(size - x.held)
	x.held = size
	return all <= x.site.memory || all == size
}

func (x *indexer) index(source Source) *Index {
	return newIndex(source, x.code.Build(), x.docs.Build())
}
