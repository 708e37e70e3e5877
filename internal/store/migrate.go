package store

import (
	"context"
	"encoding/json"

	"intake/internal/bus"
)

// EachItem visits a source's items, the longest unchanged first. It passes over those that can't be read.
func (s *Store) EachItem(ctx context.Context, source string, visit func(*Item)) error {
	return asOutage("read items", s.bus.Scan(ctx, bus.OutStream, ItemSubjects(source), 1, func(m *bus.RawMessage) bool {
		if item, err := DecodeItem(m); err == nil && item.Intake.Source == source {
			visit(item)
		}
		return true
	}))
}

// PutOnce is Put unless the name has a value already. Either way it reads what is kept into a pointer, so a fleet agrees on it.
func (s *Store) PutOnce(ctx context.Context, name string, value, into any) error {
	var kept json.RawMessage
	err := update(ctx, s, name, func(stored *json.RawMessage) (err error) {
		if *stored == nil {
			*stored, err = json.Marshal(value)
		}
		kept = *stored
		return err
	})
	if err != nil {
		return err
	}
	return json.Unmarshal(kept, into)
}
