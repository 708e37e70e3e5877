package alerts

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"strings"
	"time"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// maxCarried bounds the end of a request that is kept to be read before the next.
	maxCarried = 256 << 10
	// carryLife is how long after a request the next may continue its errors.
	carryLife = 15 * time.Second
	// carryTimeout bounds a read or write of a carry. Without one a split trace is two items, and nothing is lost.
	carryTimeout      = time.Second
	rememberedBatches = 64
)

// carry is the end of a sender's last request, from the first error that the
// next could continue. It is in the store because another process may get that request.
type carry struct {
	// Lines are masked.
	Lines string    `json:"lines,omitempty"`
	At    time.Time `json:"at"`
	// Open are those errors, by the number of their first line.
	Open map[int64]openError `json:"open,omitempty"`
	// Batches were stored whole. Read again after other lines, one would give other errors.
	Batches []string `json:"batches,omitempty"`

	// While a batch is read: Lines one by one, the batch's number for the first, and the numbers at which open errors begin.
	split []string
	first int64
	live  map[int64]bool
}

// openError says what became of an error at the end of a request.
type openError struct {
	// ID is the item that counts it, or will once its wait is over.
	ID      string `json:"id"`
	Episode string `json:"episode,omitempty"`
	// Hold names its heldTrace, if it has one.
	Hold string `json:"hold,omitempty"`
	// Due is when requests that add nothing to it stop carrying it.
	Due time.Time `json:"due,omitzero"`
}

// carryNote names a sender. Writers that share one are told apart by their records' fields.
func carryNote(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	forwarded, _, _ := strings.Cut(r.Header.Get("X-Forwarded-For"), ",")
	return "alerts carry " + wire.Hash(cmp.Or(forwarded, host), r.UserAgent(), r.URL.Query().Get("project"))
}

func (c *Connector) loadCarry(ctx context.Context, name string) (last carry) {
	ctx, cancel := context.WithTimeout(ctx, carryTimeout)
	defer cancel()
	if _, err := c.deps.State.Noted(ctx, name, &last); err != nil {
		c.deps.Log.Debug("the end of the last batch of logs was not read", "error", err)
		return carry{}
	}
	return last
}

// saveCarry follows the storing of b, so that a held trace is withdrawn only once its replacement is safe.
func (c *Connector) saveCarry(ctx context.Context, name string, last carry, b *batch) {
	if last.Lines == "" && b.next.Lines == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), carryTimeout)
	defer cancel()
	b.next.At, b.next.Batches = b.now, last.Batches
	if b.id != "" {
		b.next.Batches = append(last.Batches[max(len(last.Batches)-rememberedBatches+1, 0):], b.id)
	}
	err := c.deps.State.Note(ctx, name, b.next)
	for _, hold := range b.replaced {
		err = cmp.Or(c.withdraw(ctx, hold), err)
	}
	if err != nil {
		c.deps.Log.Warn("a trace that is split over requests may become two items", "error", err)
	}
}

// carryOver keeps all from the first live line that is within maxCarried of the end.
func carryOver(all string, live map[int64]bool) carry {
	number, rest := int64(0), all
	for line := range strings.Lines(all) {
		if live[number] && len(rest) <= maxCarried {
			break
		}
		number, rest = number+1, rest[len(line):]
	}
	if rest == "" {
		return carry{}
	}
	rest = strings.TrimSuffix(rest, "\n") + "\n"
	masked := text.Mask(rest)
	if strings.Count(masked, "\n") != strings.Count(rest, "\n") {
		return carry{} // a key of many lines was masked, so the numbers no longer fit
	}
	return carry{Lines: masked, Open: map[int64]openError{}, first: number, split: strings.Split(masked, "\n"), live: live}
}

func (c *carry) has(found *logs.Error) bool { return c.live[found.Offset] && found.Offset >= c.first }
