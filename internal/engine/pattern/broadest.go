package pattern

import (
	"encoding/hex"

	"intake/internal/text"
)

// Broadest is the key that an error would get if it came only now, with all the slots that have shown themselves.
// It is empty if the error's shape is not remembered.
func (m *Miner) Broadest(scope, title, body string) string {
	head := text.Clip(title, maxTitle)
	parts := split(head)
	shapeID := hashOf(scope, origin(body), title[len(head):], outline(parts))

	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.shapes.has(shapeID) {
		return ""
	}
	slots := m.shapes.obtain(shapeID).slots
	key := m.keyOf(shapeID, &shape{slots: slots[len(slots)-1:]}, namesOf(parts))
	return hex.EncodeToString(key[:])
}
