package learn

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// startsArray tells a JSON array of rows from a title such as "[Export]". It waits for no more input than that takes.
func startsArray(r *bufio.Reader) bool {
	opened := false
	for n := 1; ; n++ {
		start, err := r.Peek(n)
		if err != nil {
			return false
		}
		switch c := start[n-1]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
		case c == '[' && !opened:
			opened = true
		default:
			return opened && (c == '{' || c == ']')
		}
	}
}

// lineCounter keeps what a decoder has read ahead, to tell on which line an offset is.
type lineCounter struct {
	io.Reader
	ahead    bytes.Buffer
	offset   int64
	newlines int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	if c.ahead.Len() > MaxRowBytes {
		return 0, fmt.Errorf("a row is longer than %d MB", MaxRowBytes>>20)
	}
	n, err := c.Reader.Read(p)
	c.ahead.Write(p[:n])
	return n, err
}

// lineAt must be given offsets in rising order.
func (c *lineCounter) lineAt(offset int64) int {
	c.newlines += bytes.Count(c.ahead.Next(int(offset-c.offset)), []byte("\n"))
	c.offset = offset
	return c.newlines + 1
}

// readArrays streams the rows of a JSON array, or of one array after another, as a tool that pages writes them.
func readArrays(r io.Reader, emit func(Row, error) bool) error {
	lines := &lineCounter{Reader: r}
	decoder := json.NewDecoder(lines)
	place := 0
	broken := func(err error) error {
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		return fmt.Errorf("the JSON array cannot be read at row %d: %w", place+1, err)
	}
	for {
		if opening, err := decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil || opening != json.Delim('[') {
			return broken(errors.New("something else follows its end"))
		}
		for decoder.More() {
			var raw json.RawMessage
			if err := decoder.Decode(&raw); err != nil {
				return broken(err)
			}
			place++
			row, err := decodeRow(raw)
			row.Line, row.place = lines.lineAt(decoder.InputOffset()-int64(len(raw))), place
			if lines.lineAt(decoder.InputOffset()); !emit(row, err) {
				return nil
			}
		}
		if _, err := decoder.Token(); err != nil {
			return broken(err)
		}
	}
}
