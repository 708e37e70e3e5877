package index

import (
	"context"
	"maps"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
)

const (
	allItems = bus.ItemPrefix + ">"
	// shortGap is the most sequences that are quicker to read whole than to have NATS pick the items from.
	shortGap = 2000
)

// feed keeps a table in step with the stream. It keeps what it has read when it fails, and goes on from there.
type feed struct {
	bus   *bus.Bus
	table *table

	// position is the sequence up to which every item has been read.
	position uint64
	// firsts holds, for each group of items that retention trims apart, a sequence before which it has none.
	firsts map[string]uint64
	// seen is the stream as it was when the table was last complete.
	seen bus.StreamInfo

	// These tell whether the stream is still the one that was read. The last two are of the last item read.
	created      time.Time
	reconnects   uint64
	lastSequence uint64
	lastStored   time.Time
}

func (f *feed) catchUp(ctx context.Context) error {
	stream, err := f.bus.StreamInfo(ctx, bus.OutStream)
	if err != nil {
		return err
	}
	if err := f.restartIfReplaced(ctx, stream); err != nil {
		return err
	}
	if stream.LastSequence == f.seen.LastSequence && stream.Messages == f.seen.Messages {
		return nil
	}
	f.seen = bus.StreamInfo{}
	// An item also leaves the start of its group when it changes. Looking before reading tells that from trimming.
	firsts, err := f.findFirsts(ctx, stream.LastSequence)
	if err != nil {
		return err
	}
	if err := f.readThrough(ctx, stream.LastSequence); err != nil {
		return err
	}
	for group, first := range firsts {
		if first > f.firsts[group] {
			f.table.trim(group, first)
		}
	}
	maps.Copy(f.firsts, firsts)
	f.table.settle()
	f.seen = stream
	return nil
}

// restartIfReplaced forgets everything if the stream was made anew, or may have lost its end in a crash and used those sequences again.
func (f *feed) restartIfReplaced(ctx context.Context, stream bus.StreamInfo) (err error) {
	reconnects := f.bus.Reconnects()
	isSame := stream.Created.Equal(f.created) && stream.LastSequence >= f.position
	if isSame && reconnects != f.reconnects {
		if isSame, err = f.holdsLastRead(ctx); err != nil {
			return err
		}
		f.position, f.seen = f.lastSequence, bus.StreamInfo{}
	}
	if !isSame {
		*f = feed{bus: f.bus, table: newTable(), firsts: map[string]uint64{}, created: stream.Created}
	}
	f.reconnects = reconnects
	return nil
}

func (f *feed) holdsLastRead(ctx context.Context) (bool, error) {
	if f.lastSequence == 0 {
		return false, nil
	}
	last, err := f.bus.MessageAt(ctx, bus.OutStream, f.lastSequence)
	return last != nil && last.Time.Equal(f.lastStored), err
}

// findFirsts gives the sequence of each group's first item, or for an empty group the one after end.
func (f *feed) findFirsts(ctx context.Context, end uint64) (map[string]uint64, error) {
	firsts := map[string]uint64{}
	for group, from := range f.firsts {
		first, err := f.bus.Next(ctx, bus.OutStream, group+"*", from)
		if err != nil {
			return nil, err
		}
		if firsts[group] = end + 1; first != nil {
			firsts[group] = first.Sequence
		}
	}
	return firsts, nil
}

// readThrough reads on past end while there is more, since a change moves an item there.
func (f *feed) readThrough(ctx context.Context, end uint64) error {
	for f.position < end {
		subject := allItems
		if end-f.position <= shortGap {
			subject = ">"
		}
		err := f.bus.Scan(ctx, bus.OutStream, subject, f.position+1, func(m *bus.RawMessage) bool {
			f.apply(m)
			return true
		})
		if err != nil || f.position >= end {
			return err
		}
		// The replica that answered may be behind.
		missed, err := f.bus.Next(ctx, bus.OutStream, allItems, f.position+1)
		if err != nil {
			return err
		}
		if missed == nil {
			f.position = end
		} else {
			f.apply(missed)
		}
	}
	return nil
}

func (f *feed) apply(m *bus.RawMessage) {
	if f.position = m.Sequence; !strings.HasPrefix(m.Subject, bus.ItemPrefix) {
		return
	}
	f.lastSequence, f.lastStored = m.Sequence, m.Time
	cut := strings.LastIndexByte(m.Subject, '.') + 1
	group, key := m.Subject[:cut], m.Subject[cut:]
	// One item that can't be read must not hide the rest. Asking for it by its id names the fault.
	item, err := store.DecodeItem(m)
	if err != nil || !isListed(item) {
		f.table.remove(key)
		return
	}
	if f.firsts[group] == 0 {
		f.firsts[group] = m.Sequence
	}
	f.table.put(item, NewRow(item, f.bus.Redact), group)
}

// dropPurged asks after each item whose subject is not among those stored, since it may only be newer than that list.
func (f *feed) dropPurged(ctx context.Context, stored map[string]uint64) error {
	defer f.table.settle()
	for key, e := range f.table.byKey {
		if stored[e.group+key] > 0 {
			continue
		}
		if m, err := f.bus.Last(ctx, bus.OutStream, e.group+key); err != nil {
			return err
		} else if m == nil {
			f.table.remove(key)
		}
	}
	return nil
}
