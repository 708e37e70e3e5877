package bus

import (
	"crypto/rand"
	"sync/atomic"
)

// trimmedSubject is where a process says that it has applied retention. No stream stores it.
const trimmedSubject = "intake.sys.trimmed"

// TrimTurns lets one process of a fleet apply retention for all, without a lease, which a full store could not hold.
type TrimTurns struct {
	bus   *Bus
	name  string
	heard atomic.Bool
	// Stop ends the listening.
	Stop func()
}

// TrimTurns listens for the other processes. If it cannot, every turn is this one's.
func (b *Bus) TrimTurns() *TrimTurns {
	t := &TrimTurns{bus: b, name: rand.Text()}
	t.Stop, _ = b.Watch(trimmedSubject, func(m *RawMessage) {
		if string(m.Data) != t.name {
			t.heard.Store(true)
		}
	})
	return t
}

// IsMine is false if another process has finished a turn since the last call, unless this one has met a full store.
func (t *TrimTurns) IsMine() bool {
	return !t.heard.Swap(false) || t.bus.outOfStorage.Load() || t.bus.wasJustRefused()
}

// Finished spares the others their next turn.
func (t *TrimTurns) Finished() { t.bus.Announce(trimmedSubject, []byte(t.name)) }
