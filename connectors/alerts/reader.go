package alerts

import (
	"math"
	"strings"
	"time"

	"intake/connectors/alerts/internal/logs"
)

const (
	// lineGap is the time that a lineReader pretends lies between two lines. It is over twice the longest that the parser waits for one.
	lineGap = 2 * time.Minute
	// nearEdge is for how many lines from a request's edge errors are kept apart.
	nearEdge = 2000
)

// lineReader gives a parser lines, with their numbers as offsets. The parser counts equal errors together,
// but two that are equal so far may go on differently, so those at the edge of a request are taken one by one.
type lineReader struct {
	*logs.Parser
	next int64
}

func (c *Connector) newLineReader(project string) *lineReader {
	return &lineReader{Parser: c.newParser(project)}
}

func lineTime(number int64) time.Time { return time.Unix(number*int64(lineGap/time.Second), 0) }

// read returns the errors that end within lines.
func (r *lineReader) read(lines string) (ended []*logs.Error) {
	start := r.next
	for line := range strings.Lines(lines) {
		continuing := r.next < start+nearEdge && r.Unsettled(math.MaxInt64) < start
		r.Line(line, r.next, lineTime(r.next))
		if r.next++; continuing {
			ended = append(ended, r.Take()...)
		}
	}
	return append(ended, r.Take()...)
}

// end returns the errors that more lines could have continued.
func (r *lineReader) end() (open []*logs.Error) {
	for number := max(r.Unsettled(r.next), r.next-nearEdge); number < r.next; number++ {
		r.Settle(lineTime(number).Add(lineGap / 2))
		open = append(open, r.Take()...)
	}
	r.End()
	return append(open, r.Take()...)
}

// openErrors are the errors that lines end in the middle of, by the number of their first line.
func (c *Connector) openErrors(project, lines string) map[int64]*logs.Error {
	reader, open := c.newLineReader(project), map[int64]*logs.Error{}
	reader.read(lines)
	for _, found := range reader.end() {
		open[found.Offset] = found
	}
	return open
}

// unfinishedLines counts back to the beginning of what is unfinished for certain, though it may
// not be an error yet: a Python trace without its last line, or a piece of a long line.
func (c *Connector) unfinishedLines(body string) int64 {
	const lookBack = 16 << 10
	if len(body) > lookBack {
		_, body, _ = strings.Cut(body[len(body)-lookBack:], "\n")
	}
	parser, number := c.newParser(""), int64(0)
	for line := range strings.Lines(body) {
		parser.Line(line, number, time.Time{})
		number++
	}
	parser.Settle(time.Time{}.Add(time.Nanosecond))
	return number - parser.Unsettled(number)
}
