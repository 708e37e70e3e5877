package alerts

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"intake/internal/wire"
)

// timeStamp matches a time of day, or a Unix time in seconds or finer.
var timeStamp = regexp.MustCompile(`\d\d:\d\d:\d\d|\b[12]\d{9}(\d{3}){0,3}\b`)

// stampWithin is how far from either end of a batch a time is looked for.
const stampWithin = 16 << 10

// batchID is the same for a batch and its retry. Without a time in it, the same
// text may well be the same error again, so such a batch has no id.
func batchID(r *http.Request, body string) string {
	key := r.Header.Get("Idempotency-Key")
	stamped := timeStamp.MatchString(body[:min(len(body), stampWithin)]) || timeStamp.MatchString(body[max(len(body)-stampWithin, 0):])
	if key == "" && !stamped {
		return ""
	}
	return wire.Hash(key, r.URL.Query().Get("project"), body)
}

// batch is one request's logs, read after the end of the same sender's last request.
type batch struct {
	id, project string
	now         time.Time
	receipt     logReceipt

	events []wire.Event
	// counted finds an item's Event among events.
	counted map[string]int
	// held are the traces that now begin to wait, and replaced names those whose wait this batch ends.
	held     []heldTrace
	replaced []string
	next     carry
}

// storeLogs stores a request's errors.
func (c *Connector) storeLogs(r *http.Request, body string) (logReceipt, error) {
	ctx, name := r.Context(), carryNote(r)
	if err := c.loadAliases(ctx); err != nil {
		return logReceipt{}, err
	}
	last := c.loadCarry(ctx, name)
	b := &batch{id: batchID(r, body), project: r.URL.Query().Get("project"), now: c.deps.Clock.Now(), counted: map[string]int{}}
	if slices.Contains(last.Batches, b.id) {
		c.readBatch(b, carry{}, body) // only for the receipt
		return b.receipt, nil
	}
	c.readBatch(b, last, body)
	if err := c.storeBatch(ctx, b); err != nil {
		return logReceipt{}, err
	}
	c.saveCarry(ctx, name, last, b)
	return b.receipt, nil
}

func (c *Connector) storeBatch(ctx context.Context, b *batch) error {
	for _, held := range b.held {
		if err := c.hold(ctx, held); err != nil {
			return err
		}
	}
	if len(b.events) == 0 {
		return nil
	}
	return c.deps.Bus.Publish(ctx, b.events...)
}

// readBatch finds what is new in body. Lines take the place of offsets, because masking the carried ones keeps their number.
func (c *Connector) readBatch(b *batch, last carry, body string) {
	reader := c.newLineReader(b.project)
	if !hasOneRecordPerLine(body) {
		reader.Body(body)
		b.receipt.Lines, b.receipt.Skipped = reader.Lines, reader.Skipped
		for _, found := range reader.Take() {
			b.count(c.logEvent(found))
		}
		return
	}
	if b.now.Sub(last.At) > carryLife {
		last = carry{}
	}
	reader.read(last.Lines) // what ends in them was stored with the last request
	carried, lines, skipped := reader.next, reader.Lines, reader.Skipped
	ended, open := reader.read(body), reader.end()
	b.receipt.Lines, b.receipt.Skipped = reader.Lines-lines, reader.Skipped-skipped

	all, begun := last.Lines+body, c.openErrors(b.project, last.Lines)
	live := map[int64]bool{reader.next - c.unfinishedLines(all): true}
	// A trace that follows a lone line may be another error, unless that line looks cut from a running log.
	running := b.id != "" && strings.HasSuffix(body, "\n")
	for _, found := range open {
		if !running && begun[found.Offset] == nil && !strings.Contains(entryText(found.Body), "\n") {
			continue
		}
		live[found.Offset] = begun[found.Offset] == nil || grew(begun[found.Offset], found) || b.now.Before(last.Open[found.Offset].Due)
	}
	b.next = carryOver(all, live)
	c.subtractCarried(b, last, begun, slices.Concat(ended, open))

	for i, found := range slices.Concat(ended, open) {
		if found.Count == 0 {
			continue
		}
		event := c.logEvent(found)
		if isNew := i >= len(ended) && begun[found.Offset] == nil; isNew && b.next.has(found) {
			c.beginError(b, found, event, found.Offset-carried)
		} else {
			b.count(event)
		}
	}
}

// count adds occurrences that are stored at once. The batch has one Event per item, which a retry repeats exactly.
func (b *batch) count(event wire.Event) {
	b.receipt.Errors += event.Origin.Occurrences
	if i, ok := b.counted[event.ID]; ok {
		b.events[i].Origin.Occurrences += event.Origin.Occurrences
		return
	}
	event.Origin.Episode = b.id
	b.receipt.Items++
	b.counted[event.ID], b.events = len(b.events), append(b.events, event)
}
