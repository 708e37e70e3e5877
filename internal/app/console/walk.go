package console

import (
	"context"
	"slices"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
)

// NATS reads only forwards, so a walk steps back by windows of sequences. A
// window widens over sparse stretches, and narrows when it would hold too much.
const (
	firstWindow    = 512
	maxWindowItems = 1024
	maxWindowBytes = 16 << 20
)

// walk is a stretch of stored items, those with after < sequence < before.
type walk struct {
	subject       string
	after, before uint64
	budget        time.Duration
}

// newestFirst visits items until visit reports false or the budget is spent.
// It returns the next page's before, or 0 when nothing is left.
func (c *Console) newestFirst(ctx context.Context, w walk, visit func(item *store.Item, stored time.Time) bool) (uint64, error) {
	deadline := time.Now().Add(w.budget)
	for width := uint64(firstWindow); w.before > w.after+1; {
		from := w.before - min(width, w.before-w.after-1)
		window, whole, err := c.window(ctx, w.subject, from, w.before)
		if err != nil {
			return 0, err
		} else if !whole {
			width = max((w.before-from)/4, 1)
			continue
		}
		for _, m := range slices.Backward(window) {
			// One damaged item must not hide the rest; its own page names the fault.
			item, err := store.DecodeItem(m)
			if err == nil && item.MovedTo == "" && item.Life == nil && item.Intake.Type != "" && !visit(item, m.Time) {
				return m.Sequence, nil
			}
		}
		if len(window) < maxWindowItems/4 {
			width *= 2
		}
		if w.before = from; from > w.after+1 && time.Now().After(deadline) {
			return from, nil
		}
	}
	return 0, nil
}

func (c *Console) window(ctx context.Context, subject string, from, before uint64) (window []*bus.RawMessage, whole bool, err error) {
	size, whole := 0, true
	err = c.Bus.Scan(ctx, bus.OutStream, subject, from, func(m *bus.RawMessage) bool {
		if m.Sequence >= before {
			return false
		}
		whole = len(window) < maxWindowItems && size < maxWindowBytes
		window, size = append(window, m), size+len(m.Data)
		return whole
	})
	return window, whole, err
}

// everything is the walk over all the items stored so far.
func (c *Console) everything(ctx context.Context, budget time.Duration) (walk, error) {
	stream, err := c.Bus.StreamInfo(ctx, bus.OutStream)
	if err != nil {
		return walk{}, err
	}
	return walk{bus.ItemPrefix + ">", max(stream.FirstSequence, 1) - 1, stream.LastSequence + 1, budget}, nil
}
