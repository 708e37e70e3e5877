package store

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"intake/internal/bus"
	"intake/internal/wire"
)

// NewerAction finds the newest Action of a later revision of the item for the
// same place, or nil. A held one does not count, since it writes nothing.
func (s *Store) NewerAction(ctx context.Context, item *Item, than *wire.Action) (*wire.Action, error) {
	key := NewRecord(than).Key()
	for _, sequence := range slices.Backward(item.Copies) {
		m, err := s.bus.MessageAt(ctx, bus.OutStream, sequence)
		if err != nil {
			return nil, asOutage("read an item's Actions", err)
		}
		var action wire.Action
		if m == nil || !strings.HasPrefix(m.Subject, bus.ActionPrefix) || json.Unmarshal(m.Data, &action) != nil {
			continue
		}
		if action.Intake.Revision <= than.Intake.Revision {
			break
		}
		if !action.Held && NewRecord(&action).Key() == key {
			return &action, nil
		}
	}
	return nil, nil
}
