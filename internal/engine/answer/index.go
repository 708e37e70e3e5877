// Package answer finds the section of a repository's README and docs that answers a question.
//
// It does no I/O, says nothing unless it is likely right, and is safe for concurrent use.
package answer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/linear"
)

// Limits. A larger file is left out, and so are the files that come once the index is full.
const (
	MaxFileBytes = 1 << 20
	// MaxIndexBytes bounds an Index's Size.
	MaxIndexBytes = 64 << 20
)

const (
	storedKind    = "intake docs index"
	storedVersion = 1
)

// Builder takes a repository's files one at a time. Its zero value is ready, for one goroutine.
type Builder struct {
	sections []section
	size     int
}

// Wants reports whether Add would use a file. Its path is slash-separated and relative to the root.
func (b *Builder) Wants(path string, size int64) bool {
	return size > 0 && size <= MaxFileBytes && b.size < MaxIndexBytes && formatOf(path) != notDocs
}

// Add indexes a file that it Wants, and keeps nothing of content.
func (b *Builder) Add(path string, content []byte) {
	if !b.Wants(path, int64(len(content))) || bytes.IndexByte(content, 0) >= 0 {
		return
	}
	for _, s := range parse(strings.Clone(path), content) {
		if b.size += s.size(); b.size > MaxIndexBytes {
			return
		}
		b.sections = append(b.sections, s)
	}
}

// Size is that of the Index so far.
func (b *Builder) Size() int { return b.size }

// Build gives the Index, which does not depend on the files' order. The Builder is not used after it.
func (b *Builder) Build() *Index {
	slices.SortStableFunc(b.sections, func(x, y section) int { return cmp.Compare(x.Path, y.Path) })
	return newIndex(b.sections)
}

// Index holds a repository's docs by section. It is immutable, and a nil Index holds none.
type Index struct {
	sections []section
	// search is made for the first question, which many repositories never get.
	search func() *search
}

func newIndex(sections []section) *Index {
	return &Index{sections, sync.OnceValue(func() *search { return newSearch(sections) })}
}

// Sentences gives each section's heading and sentences, to learn words from.
func (ix *Index) Sentences() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, s := range ix.sections {
			all := []string{s.title()}
			for _, p := range s.Passages {
				all = append(all, sentences(p.Prose)...)
			}
			if !yield(all) {
				return
			}
		}
	}
}

// Size estimates the bytes of memory that the Index holds once it has answered a question.
func (ix *Index) Size() int {
	if ix == nil {
		return 0
	}
	size := 0
	for i := range ix.sections {
		size += ix.sections[i].size()
	}
	return size
}

func (s *section) size() int {
	const perSection, perPassage, perByte = 600, 64, 2
	size := perSection
	for _, heading := range s.Headings {
		size += len(heading)
	}
	for _, p := range s.Passages {
		size += perPassage + perByte*(len(p.Prose)+len(p.Code)) + len(p.Row)
	}
	return size
}

// Encode gives the Index as versioned bytes. They hold only the sections' text, so they outlast a change of ranking.
func (ix *Index) Encode() []byte {
	var sections []section
	if ix != nil {
		sections = ix.sections
	}
	data, _ := json.Marshal(sections) // they hold only strings
	return linear.Seal(storedKind, storedVersion, data)
}

// Decode reads what Encode wrote.
func Decode(data []byte) (*Index, error) {
	parts, err := linear.Unseal(storedKind, storedVersion, data)
	if err != nil {
		return nil, fmt.Errorf("the index of the docs: %w", err)
	}
	var sections []section
	if len(parts) != 1 || json.Unmarshal(parts[0], &sections) != nil {
		return nil, errors.New("the index of the docs is malformed")
	}
	return newIndex(sections), nil
}
