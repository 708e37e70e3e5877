package repofiles

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/dustin/go-humanize"
)

// Archive is one commit's files, as a gzipped tar with all of them under one folder.
type Archive struct {
	io.ReadCloser
	// Size is in bytes, or negative if it is not known.
	Size int64
	// FilesURL is the page under which the host shows that commit's files.
	FilesURL string
	// Public is set if anyone can read the repository.
	Public bool
}

// limits bound the reading of one repository, in bytes.
type limits struct {
	archive, unpacked int64
	// A larger file is left out. indexed is the sum of the files that are not.
	file, indexed int64
}

var standardLimits = limits{archive: 256 << 20, unpacked: 1 << 30, file: 1 << 20, indexed: 256 << 20}

// maxPath is the longest path that is indexed.
const maxPath = 1024

// errTooLarge is the cause when a repository is past a limit.
var errTooLarge = errors.New("past the limit")

func tooLarge(what string, limit int64) error {
	return fmt.Errorf("%s is %w of %s", what, errTooLarge, humanize.IBytes(uint64(limit)))
}

// unpack gives each regular file to the indexer as it arrives. Nothing goes to disk.
func unpack(archive *Archive, into *indexer) error {
	limit := into.limits
	tooLong := tooLarge("the archive", limit.archive)
	if archive.Size > limit.archive {
		return tooLong
	}
	unzipped, err := gzip.NewReader(&boundedReader{archive, limit.archive, tooLong})
	if err != nil {
		return err
	}
	tooFull := tooLarge("the unpacked archive", limit.unpacked)
	unpacked := &boundedReader{unzipped, limit.unpacked, tooFull}
	for entries := tar.NewReader(unpacked); ; {
		header, err := entries.Next()
		switch {
		case errors.Is(err, io.EOF):
			// The checksum comes last.
			_, err = io.Copy(io.Discard, unpacked)
			return err
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return err
		case header.Size > unpacked.left:
			return tooFull
		}
		if path, ok := pathOf(header); ok && into.wants(path, header.Size) {
			if err := into.read(path, header.Size, entries); err != nil {
				return err
			}
		}
	}
}

// pathOf is a regular file's path below the top folder. Links, devices and paths that lead elsewhere have none.
func pathOf(header *tar.Header) (string, bool) {
	_, path, isBelow := strings.Cut(header.Name, "/")
	return path, header.Typeflag == tar.TypeReg && isBelow && fs.ValidPath(header.Name) && len(path) <= maxPath
}

// boundedReader fails past its limit, where io.LimitReader would seem to end.
type boundedReader struct {
	from io.Reader
	left int64
	err  error
}

func (b *boundedReader) Read(p []byte) (int, error) {
	n, err := b.from.Read(p)
	if b.left -= int64(n); b.left < 0 {
		return 0, b.err
	}
	return n, err
}
