// Package logs finds the errors in a log and counts those that are the same.
//
// It reads JSON, logfmt and plain lines, bare or in a shipper's wrapper. Lines
// become entries, so that a trace is one; entries below error level are
// dropped; and the rest are tallied under a fingerprint that ignores times, ids,
// numbers and credentials. Time is linear in the input, and memory is bounded.
package logs

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/text"
)

const (
	// MaxLine is the longest line that is read; the rest of it is dropped.
	MaxLine = 1 << 20
	// maxStreams bounds the writers that can each be in the middle of an entry.
	maxStreams = 256
	// tracebackTimeout is how much longer a Python trace may pause: without its last line it has no name.
	tracebackTimeout = 30 * time.Second
)

// Parser reads one log. It is not safe for concurrent use.
type Parser struct {
	// Lines counts the lines and records read, and Skipped those that were broken.
	Lines, Skipped int

	labels  []string
	open    map[string]*entry
	pieces  map[string]*piece
	tally   tally
	offset  int64
	touched time.Time
}

// piece is the beginning of a line that a container runtime split.
type piece struct {
	text   strings.Builder
	offset int64
}

// NewParser makes a Parser that keeps the named fields as labels. project says
// whose error an entry with those labels is; projects never share a fingerprint.
func NewParser(labels []string, project func(labels map[string]string) string) *Parser {
	return &Parser{labels: labels, open: map[string]*entry{}, pieces: map[string]*piece{}, tally: tally{project: project}}
}

// Line reads the line that begins at offset.
func (p *Parser) Line(line string, offset int64, now time.Time) {
	p.offset, p.touched = offset, now
	if line = strings.TrimRight(line, "\r\n"); startsArray(line) && strings.HasSuffix(line, "}]") {
		p.values(line)
	} else {
		p.read(line)
	}
}

func (p *Parser) read(line string) {
	if line != "" {
		p.Lines++
	}
	// A writer that doesn't append leaves a run of NUL after its file is truncated.
	r := record{text: strings.TrimLeft(line, "\x00\ufeff")}
	if !p.join(&r) {
		return
	}
	if !r.unwrap(p.labels) || isBinary(r.text) {
		p.Skipped++
		return
	}
	if r.partial && !p.join(&r) {
		return
	}
	r.text = strings.ReplaceAll(r.text, "\x00", "")
	if strings.Contains(r.text, "\x1b") {
		r.text = ansi.Strip(r.text)
	}
	first, rest, several := strings.Cut(r.text, "\n")
	if several && cmp.Or(r.level, r.fallback) == noLevel {
		for line := range strings.SplitSeq(r.text, "\n") {
			p.add(&r, strings.TrimRight(line, "\r"))
		}
		return
	}
	e := p.add(&r, strings.TrimRight(first, "\r"))
	if several {
		for line := range strings.SplitSeq(rest, "\n") {
			line = strings.TrimRight(line, "\r")
			e.append(line, shapeOf(line))
		}
	}
}

// isBinary ignores the NUL that ends a C string.
func isBinary(text string) bool { return strings.Contains(strings.TrimRight(text, "\x00"), "\x00") }

// join puts split lines together, and reports whether r is now a whole one.
func (p *Parser) join(r *record) bool {
	if !r.partial {
		r.stripTransport()
	}
	held := p.pieces[r.stream]
	if held == nil {
		if !r.partial || len(p.pieces) >= maxStreams {
			r.partial = false
			return true
		}
		held = &piece{offset: p.offset}
		p.pieces[r.stream] = held
	}
	held.text.WriteString(text.Clip(r.text, MaxLine-held.text.Len()))
	if r.partial {
		return false
	}
	r.text = held.text.String()
	delete(p.pieces, r.stream)
	return true
}

// add gives a line to its stream's entry, or begins the next entry with it.
func (p *Parser) add(r *record, text string) *entry {
	l := readLine(r, text)
	e := p.open[r.stream]
	if e == nil || !e.takes(l) {
		if e != nil {
			p.tally.add(e)
		} else if len(p.open) >= maxStreams {
			p.closeOldest()
		}
		e = newEntry(r, l, p.offset)
		p.open[r.stream] = e
	}
	e.touched, e.serial = p.touched, p.Lines
	return e
}

func (p *Parser) closeOldest() {
	p.close(func(e *entry) bool { return e.serial <= p.Lines-maxStreams/2 })
}

func (p *Parser) close(ended func(*entry) bool) {
	streams := slices.SortedFunc(maps.Keys(p.open), func(a, b string) int { return p.open[a].serial - p.open[b].serial })
	for _, stream := range streams {
		if e := p.open[stream]; ended(e) {
			p.tally.add(e)
			delete(p.open, stream)
		}
	}
}

// Settle ends the entries that have had no line since the given time.
func (p *Parser) Settle(since time.Time) {
	p.close(func(e *entry) bool {
		if e.inTraceback {
			return e.touched.Before(since.Add(-tracebackTimeout))
		}
		return e.touched.Before(since)
	})
}

// End ends every entry, because no more lines will come.
func (p *Parser) End() {
	for _, stream := range slices.Sorted(maps.Keys(p.pieces)) {
		held := p.pieces[stream]
		p.add(&record{stream: stream}, held.text.String())
	}
	clear(p.pieces)
	p.close(func(*entry) bool { return true })
}

// Unsettled is the offset from which a new Parser must read so that no open entry is lost.
func (p *Parser) Unsettled(end int64) int64 {
	for _, e := range p.open {
		end = min(end, e.offset)
	}
	for _, held := range p.pieces {
		end = min(end, held.offset)
	}
	return end
}

// Take returns the errors of the entries that ended since the last call, in order of appearance.
func (p *Parser) Take() []*Error { return p.tally.take() }
