package tail

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/text"
)

const (
	// entryTimeout is how long an entry waits for another line.
	entryTimeout = 1500 * time.Millisecond
	// lineTimeout is how long a last line waits for its line break.
	lineTimeout = 10 * time.Second
)

// reader follows one log, whatever its file comes to be called.
type reader struct {
	// Cursor is where a restart resumes. It stays before any entry that is still open.
	Cursor
	// at is how far the parser has been fed.
	at     Position
	file   *os.File
	info   fs.FileInfo
	parser *logs.Parser
	// overlong is set within a line whose beginning has been taken.
	overlong bool
	// active is when the file last matched the pattern or grew.
	active time.Time
}

// read feeds the parser the whole lines of one buffer, and reports whether more is waiting.
// With last set, nothing is kept waiting.
func (r *reader) read(buffer []byte, now time.Time, last bool) (more bool, err error) {
	var n int
	if r.file != nil {
		if n, err = r.file.ReadAt(buffer, r.at.Offset); err != nil && !errors.Is(err, io.EOF) {
			return false, err
		}
		if n > 0 && !r.at.isIn(r.file) {
			return false, nil // truncated since it was checked; the next poll finds the copy
		}
	}
	more = n == len(buffer)
	if n > 0 {
		taken := r.feed(buffer[:n], now, more, last || now.Sub(r.info.ModTime()) > lineTimeout)
		if taken > 0 {
			r.at, r.active = positionAt(r.file, r.at.Offset+int64(taken)), now
		}
	}
	if last && !more {
		r.parser.End()
	} else {
		r.parser.Settle(now.Add(-entryTimeout))
	}
	if offset := r.parser.Unsettled(r.at.Offset); offset == r.at.Offset {
		r.Position = r.at
	} else if offset != r.Offset && r.file != nil {
		r.Position = positionAt(r.file, offset)
	}
	return more, nil
}

// feed passes on the lines of chunk and returns how many bytes it took.
func (r *reader) feed(chunk []byte, now time.Time, full, final bool) (taken int) {
	mark, newline := r.encoding()
	for taken < len(chunk) {
		length := lineLength(chunk[taken:], newline)
		ended := length > 0
		if !ended {
			if full && taken > 0 || !full && !final {
				break
			}
			length = len(chunk) - taken
		}
		if !r.overlong {
			r.parser.Line(decode(mark, chunk[taken:taken+length]), r.at.Offset+int64(taken), now)
		}
		r.overlong = !ended && full
		taken += length
	}
	return taken
}

// encoding returns a UTF-16 file's byte-order mark, and a line break as the file writes it.
func (r *reader) encoding() (mark, newline []byte) {
	mark = make([]byte, 2)
	_, _ = r.file.ReadAt(mark, 0) // a shorter file has no mark
	switch string(mark) {
	case "\xff\xfe":
		return mark, []byte("\n\x00")
	case "\xfe\xff":
		return mark, []byte("\x00\n")
	}
	return nil, []byte("\n")
}

// lineLength includes the line break; it is 0 when there is none.
func lineLength(data, newline []byte) int {
	for from := 0; ; {
		i := bytes.Index(data[from:], newline)
		if i < 0 {
			return 0
		}
		if (from+i)%len(newline) == 0 {
			return from + i + len(newline)
		}
		from += i + 1
	}
}

func decode(mark, line []byte) string {
	if mark == nil {
		return strings.ToValidUTF8(string(line), "\ufffd")
	}
	decoded, _ := io.ReadAll(text.Reader(io.MultiReader(bytes.NewReader(mark), bytes.NewReader(line)))) // memory doesn't fail
	return string(decoded)
}

func (r *reader) close() {
	if r.file != nil {
		r.file.Close()
		r.file, r.info = nil, nil
	}
}

// markSize is how much of a file's beginning, and of the bytes before an offset, identify it.
const markSize = 512

// Position is a place in a log. Its checksums find that log again under another
// name, and tell it from a new one that has its name or its inode.
type Position struct {
	Offset int64  `json:"offset"`
	Head   uint32 `json:"head"`
	Before uint32 `json:"before"`
}

func positionAt(file io.ReaderAt, offset int64) Position {
	n := min(offset, markSize)
	return Position{Offset: offset, Head: checksum(file, 0, n), Before: checksum(file, offset-n, n)}
}

// checksum covers the bytes that can be read; fewer than n give another sum.
func checksum(file io.ReaderAt, offset, n int64) uint32 {
	var buffer [markSize]byte
	read, _ := file.ReadAt(buffer[:n], offset)
	return crc32.ChecksumIEEE(buffer[:read])
}

func (p Position) isIn(file io.ReaderAt) bool { return positionAt(file, p.Offset) == p }
