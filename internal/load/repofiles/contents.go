package repofiles

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"intake/internal/load/atomicfile"
)

// The cache keeps the indexes that were used last, within these bounds.
const (
	cachedIndexes = 32
	cachedBytes   = 512 << 20
)

// DefaultCacheDir is in the user's cache directory, or "" if there is none.
func DefaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "intake", "repos")
}

// Index indexes the files as they are now. It keeps the result in cacheDir, unless that is "" or cannot be written.
// It fails only past a limit.
func (c *Checkout) Index(cacheDir string) (*Index, error) {
	absolute, _ := filepath.Abs(c.dir)
	name := sha256.Sum256([]byte(absolute))
	cache := filepath.Join(cacheDir, fmt.Sprintf("%x.index", name[:12]))
	if cacheDir != "" {
		if index := c.cached(cache); index != nil {
			return index, nil
		}
	}
	into, stamp := newIndexer(standardLimits), newStamp()
	for path, content := range c.contents() {
		stamp.add(path, content)
		if err := into.add(path, content); err != nil {
			return nil, err
		}
	}
	index := into.index(Source{})
	if cacheDir != "" && os.MkdirAll(cacheDir, 0o700) == nil {
		_ = atomicfile.Write(cache, 0o600, func(w io.Writer) error {
			_, err := w.Write(append(stamp.Sum(nil), index.encode()...))
			return err
		})
		trimCache(cacheDir)
	}
	return index, nil
}

// cached is nil unless the file is whole and was made from the same contents. Sizes and times would miss some edits.
func (c *Checkout) cached(file string) *Index {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil
	}
	stamp := newStamp()
	for path, content := range c.contents() {
		stamp.add(path, content)
	}
	encoded, isCurrent := bytes.CutPrefix(data, stamp.Sum(nil))
	if !isCurrent {
		return nil
	}
	_ = os.Chtimes(file, time.Time{}, time.Now())
	index, _ := decodeIndex(encoded)
	return index
}

// contents yields the files that an index wants, in a buffer that it reuses. It follows no link, and passes over what it cannot read.
func (c *Checkout) contents() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		var buffer bytes.Buffer
		index := newIndexer(standardLimits)
		for _, path := range c.paths {
			name := filepath.Join(c.dir, path)
			if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() || !index.wants(path, info.Size()) {
				continue
			}
			if readInto(&buffer, name) == nil && !yield(path, buffer.Bytes()) {
				return
			}
		}
	}
}

func readInto(buffer *bytes.Buffer, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	buffer.Reset()
	_, err = buffer.ReadFrom(io.LimitReader(file, standardLimits.file))
	return err
}

// stamp is a hash of all that an index depends on: the files, and the build that reads them.
type stamp struct{ *xxhash.Digest }

func newStamp() stamp {
	s := stamp{xxhash.New()}
	if build, ok := debug.ReadBuildInfo(); ok {
		s.add(build.String(), nil)
	}
	return s
}

func (s stamp) add(path string, content []byte) {
	fmt.Fprintf(s, "%s\x00%d\x00", path, len(content))
	_, _ = s.Write(content)
}

func trimCache(dir string) {
	entries, _ := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for i, file := range files {
		if size += file.Size(); i >= cachedIndexes || size > cachedBytes {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}
