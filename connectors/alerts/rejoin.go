package alerts

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/bus"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	heldQueue = "alerts-traces"
	// defaultTraceWait is longer than the second that Vector, Fluent Bit and OpenTelemetry's SDKs leave between batches.
	defaultTraceWait = 3 * time.Second
	// releaseMargin lets a request that came just in time withdraw the trace.
	releaseMargin = time.Second
)

// heldTrace is the beginning of a trace, stored as a job. A whole trace often has another id than
// its beginning, so the job publishes the Event only if no request has brought more of it by Due.
type heldTrace struct {
	Name  string     `json:"name"`
	Due   time.Time  `json:"due"`
	Event wire.Event `json:"event"`
}

func withdrawnNote(hold string) string { return "alerts withdrawn " + hold }

func (c *Connector) hold(ctx context.Context, held heldTrace) error {
	data, err := wire.Encode(held)
	if err != nil {
		return err
	}
	// A job is masked as text, which could take a quote with it.
	if !json.Valid([]byte(text.Mask(string(data)))) {
		return c.deps.Bus.Publish(ctx, held.Event)
	}
	return c.deps.Bus.Enqueue(ctx, heldQueue, "held", data)
}

func (c *Connector) withdraw(ctx context.Context, hold string) error {
	return c.deps.State.Note(ctx, withdrawnNote(hold), true)
}

func (c *Connector) release(ctx context.Context, data []byte) error {
	var held heldTrace
	if err := json.Unmarshal(data, &held); err != nil {
		return fmt.Errorf("read a held trace: %w", err)
	}
	if left := c.deps.Clock.Until(held.Due.Add(releaseMargin)); left > 0 {
		return wire.Later(fmt.Errorf("%w: the rest of a trace may come", bus.ErrBusy), left)
	}
	var withdrawn bool
	if _, err := c.deps.State.Noted(ctx, withdrawnNote(held.Name), &withdrawn); err != nil || withdrawn {
		return err
	}
	return c.deps.Bus.Publish(ctx, held.Event)
}

// wait holds an Event, whose episode keeps it from counting twice.
func (b *batch) wait(event wire.Event, wait time.Duration) openError {
	held := heldTrace{Name: wire.Hash(event.Origin.Episode, event.Body), Due: b.now.Add(wait), Event: event}
	b.held = append(b.held, held)
	return openError{ID: event.ID, Episode: event.Origin.Episode, Hold: held.Name, Due: held.Due}
}

// beginError stores or holds an error that begins at a line of this request, and that the next may continue.
func (c *Connector) beginError(b *batch, found *logs.Error, event wire.Event, line int64) {
	open := openError{ID: event.ID, Due: b.now.Add(c.traceWait)}
	if c.shouldWait(b, found) {
		event.Origin.Episode = wire.Hash(cmp.Or(b.id, rand.Text()), fmt.Sprint(line))
		open = b.wait(event, c.traceWait)
		b.receipt.Errors += found.Count
		if _, ok := b.counted[event.ID]; !ok {
			b.receipt.Items++
		}
	} else {
		b.count(event)
	}
	b.next.Open[found.Offset-b.next.first] = open
}

// shouldWait reports whether an open error is a trace that comes line by line and has not reached an evident end.
func (c *Connector) shouldWait(b *batch, found *logs.Error) bool {
	if c.traceWait == 0 || endsTraceback(found.Body) {
		return false
	}
	alone := c.openErrors(b.project, b.next.split[found.Offset-b.next.first])[0]
	return alone == nil || strings.Count(alone.Body, "\n") != strings.Count(found.Body, "\n")
}

// endsTraceback reports whether a Python trace has its last line, which names the exception.
func endsTraceback(body string) bool {
	entry := entryText(body)
	lines := strings.Split(entry, "\n")
	if len(lines) < 3 || !strings.Contains(entry, "Traceback (most recent call last)") {
		return false
	}
	return strings.HasPrefix(lines[len(lines)-2], " ") && !strings.HasPrefix(lines[len(lines)-1], " ")
}

// entryText is an error's body without its record's other fields.
func entryText(body string) string {
	entry, _, _ := strings.Cut(body, "\n\nFields: ")
	return entry
}

func grew(before, found *logs.Error) bool { return before != nil && before.Body != found.Body }

// subtractCarried takes the errors that an earlier request began out of all's counts, and completes those that have grown.
func (c *Connector) subtractCarried(b *batch, last carry, begun map[int64]*logs.Error, all []*logs.Error) {
	owed := map[string]int{}
	for _, before := range begun {
		owed[before.Fingerprint] += before.Count
	}
	for _, found := range all {
		before, open := begun[found.Offset], last.Open[found.Offset]
		if before == nil {
			continue
		}
		count := min(before.Count, found.Count)
		owed[before.Fingerprint] -= count
		if grew(before, found) {
			event := c.logEvent(found)
			event.Origin.Occurrences = count
			if open.Hold != "" && b.now.Before(open.Due) {
				owed[before.Fingerprint] -= before.Count - count // none of them was counted
				open = c.replaceHeld(b, open, found, event)
			} else {
				b.complete(open.ID, event)
				open = openError{ID: cmp.Or(open.ID, event.ID), Due: b.now.Add(c.traceWait)}
			}
		}
		if found.Count -= count; b.next.has(found) {
			b.next.Open[found.Offset-b.next.first] = open
		}
	}
	// One that ends far from the edge may have been counted together with an equal one.
	for _, found := range all {
		count := min(owed[found.Fingerprint], found.Count)
		owed[found.Fingerprint] -= count
		found.Count -= count
	}
}

// replaceHeld stores or holds a longer trace in place of its held beginning.
func (c *Connector) replaceHeld(b *batch, open openError, found *logs.Error, event wire.Event) openError {
	event.Origin.Episode = open.Episode
	b.replaced = append(b.replaced, open.Hold)
	if b.next.has(found) && c.shouldWait(b, found) {
		return b.wait(event, c.traceWait)
	}
	b.events = append(b.events, event)
	return openError{ID: event.ID, Due: b.now.Add(c.traceWait)}
}

// complete gives the whole text to the item that an error's beginning has become, and adds nothing to its count.
func (b *batch) complete(id string, whole wire.Event) {
	if id == "" {
		b.count(whole) // no item is known to have it
	} else if id != whole.ID {
		whole.ID, whole.Origin.Occurrences = id, 0
		b.events = append(b.events, whole)
	}
}
